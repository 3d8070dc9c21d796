/* lib/gomoku/board/lines.c: derives the pattern tables from the rules.
 *
 * Only a five is defined outright. Every other shape is found by memoised recursion, trying each
 * next stone on the line, so a rule's quirks, such as Caro's closed ends, need no code here.
 *
 * Invariant: each step of the recursion adds a stone, so it ends. A key is a ray written out, with
 * two bits for each point. */
#include "gomoku/board/lines.h"

#include "base/compiler.h"
#include "base/thread.h"

#include <assert.h>

enum {
    UNKNOWN = UINT8_MAX, /* A shape that has not been derived yet. */
    PATTERN_REACH = 4    /* How far a pattern sees each way. */
};

_Static_assert(BSI_RAYS <= UINT8_MAX + 1, "a ray is numbered in a byte");

static bsi_rays rays;
static uint16_t key_of[BSI_RAYS];
static uint16_t patterns[BSI_RAYS][BSI_RAYS];
static uint8_t threats[2][BSI_CODES]; /* Without fouls, and with them. */
static bsi_lines lines[BSI_RULES];

static unsigned point_of(unsigned key, int i)
{
    return key >> 2 * i & 3;
}

static unsigned with_point(unsigned key, int i, unsigned point)
{
    return (key & ~(3U << 2 * i)) | point << 2 * i;
}

/* Walls off the points after the first that blocks both colours. */
static unsigned cut(unsigned key)
{
    unsigned seen = 0;

    for (int i = 0; i < BSI_REACH; i++) {
        if (seen == BSI_WALL)
            key = with_point(key, i, BSI_WALL);
        seen |= point_of(key, i);
    }
    return key;
}

/* Numbers the keys that a cut leaves as they are, and gives every other key the number of its
 * cut. */
static void build_rays(void)
{
    int count = 0;

    for (unsigned key = 0; key < BSI_LENGTH(rays.of_key); key++) {
        if (cut(key) == key) {
            rays.of_key[key] = (uint8_t)count;
            key_of[count++] = (uint16_t)key;
        }
    }
    assert(count == BSI_RAYS);
    for (unsigned key = 0; key < BSI_LENGTH(rays.of_key); key++)
        rays.of_key[key] = rays.of_key[cut(key)];
    for (int ray = 0; ray < BSI_RAYS; ray++) {
        for (int i = 0; i < BSI_REACH; i++) {
            rays.points[ray][i] = (uint8_t)point_of(key_of[ray], i);
            rays.empty[ray] |= (uint8_t)((rays.points[ray][i] == BS_EMPTY) << i);
            rays.after[0][i][ray] = rays.of_key[with_point(key_of[ray], i, BS_BLACK)];
            rays.after[1][i][ray] = rays.of_key[with_point(key_of[ray], i, BS_WHITE)];
        }
    }
}

/* The ray as a pattern sees it, with the colours exchanged if `exchange`. Sets *stones if there
 * are any in view. */
static uint8_t shorten(int ray, bool exchange, bool *stones)
{
    unsigned key = with_point(0, PATTERN_REACH, BSI_WALL);
    unsigned seen = 0;

    for (int i = 0; i < PATTERN_REACH; i++) {
        unsigned point = rays.points[ray][i];

        seen |= point;
        if (seen == BSI_WALL) {
            point = BSI_WALL;
        } else if (point != BS_EMPTY) {
            point = exchange ? bsi_opponent((bs_colour)point) : point;
            *stones = true;
        }
        key = with_point(key, i, point);
    }
    return rays.of_key[key];
}

static void name_pattern(int a, int b, int pattern)
{
    patterns[a][b] = patterns[b][a] = (uint16_t)pattern;
}

/* Numbers the patterns in pairs, each with its twin of exchanged colours. The weights of the
 * network depend on this order. */
static void build_patterns(void)
{
    uint8_t plain[BSI_RAYS];
    uint8_t exchanged[BSI_RAYS];
    bool stones[BSI_RAYS] = {false};
    int count = 2;

    for (int ray = 0; ray < BSI_RAYS; ray++) {
        plain[ray] = shorten(ray, false, &stones[ray]);
        exchanged[ray] = shorten(ray, true, &stones[ray]);
    }
    for (int a = 0; a < BSI_RAYS; a++) {
        for (int b = 0; b < BSI_RAYS; b++) {
            if ((stones[a] || stones[b]) && !patterns[plain[a]][plain[b]]) {
                name_pattern(exchanged[a], exchanged[b], count + 1);
                name_pattern(plain[a], plain[b], count);
                count += 2;
            }
            patterns[a][b] = patterns[plain[a]][plain[b]];
        }
    }
    assert(count == BSI_PATTERNS);
}

/* How many of a point's four lines have `shape`, from the sum of their codes. */
static unsigned count_shapes(unsigned code, bsi_shape shape)
{
    return code / bsi_code(shape) % 5;
}

/* The threat that a sum of codes makes. Whether two threes are real cannot be told from the lines
 * alone, so every point that looks forbidden is only marked for a closer look. */
static unsigned classify(unsigned code, bool fouls)
{
    unsigned threes = count_shapes(code, BSI_SHAPE_THREE);
    unsigned open_fours = count_shapes(code, BSI_SHAPE_OPEN_FOUR);
    unsigned fours = count_shapes(code, BSI_SHAPE_FOUR) + open_fours;
    bool foul = count_shapes(code, BSI_SHAPE_FOUL) > 0;

    if (count_shapes(code, BSI_SHAPE_FIVE))
        return BSI_FIVE;
    if (fouls && (foul || fours >= 2 || threes >= 2))
        return BSI_MAYBE_FOUL | (foul || fours ? BSI_FOUR_PLUS : BSI_THREE);
    if (open_fours || fours >= 2)
        return BSI_OPEN_FOUR;
    if (fours && threes)
        return BSI_FOUR_THREE;
    if (fours)
        return count_shapes(code, BSI_SHAPE_TWO) ? BSI_FOUR_PLUS : BSI_FOUR;
    if (threes)
        return threes >= 2 ? BSI_DOUBLE_THREE : BSI_THREE;
    return 0;
}

static void build_shared(void)
{
    build_rays();
    build_patterns();
    for (unsigned code = 0; code < BSI_CODES; code++) {
        threats[0][code] = (uint8_t)classify(code, false);
        threats[1][code] = (uint8_t)classify(code, true);
    }
}

/* The chain that a stone of `colour` would be in, between the rays `a` and `b`. */
static bsi_chain chain_between(int a, int b, bs_colour colour)
{
    uint8_t row[2 * BSI_REACH + 3];
    uint8_t *centre = &row[BSI_REACH + 1];

    memset(row, BSI_WALL, sizeof row);
    for (int i = 0; i < BSI_REACH; i++) {
        centre[i + 1] = rays.points[a][i];
        centre[-i - 1] = rays.points[b][i];
    }
    return bsi_chain_through(centre, 1, colour);
}

static bsi_shape shape_of(bs_rule rule, bs_colour colour, int a, int b);

/* The set of shapes that `colour` is left with after one more stone of `mover`. */
static unsigned shapes_after(bs_rule rule, bs_colour colour, bs_colour mover, int a, int b)
{
    unsigned shapes = 0;

    for (int i = 0; i < BSI_REACH; i++) {
        const uint8_t *after = rays.after[bsi_index(mover)][i];

        if (rays.empty[a] >> i & 1)
            shapes |= 1U << shape_of(rule, colour, after[a], b);
        if (rays.empty[b] >> i & 1)
            shapes |= 1U << shape_of(rule, colour, a, after[b]);
    }
    return shapes;
}

/* Works a shape out from the rule, or from the shapes that one more stone would give. */
static bsi_shape derive_shape(bs_rule rule, bs_colour colour, int a, int b)
{
    /* Each shape, and what one more stone can make of it. The strongest come first. */
    static const bsi_shape leads_to[][2] = {
        {BSI_SHAPE_THREE, BSI_SHAPE_OPEN_FOUR}, {BSI_SHAPE_CLOSED_THREE, BSI_SHAPE_FOUR},
        {BSI_SHAPE_TWO, BSI_SHAPE_THREE},       {BSI_SHAPE_CLOSED_TWO, BSI_SHAPE_CLOSED_THREE},
        {BSI_SHAPE_ONE, BSI_SHAPE_TWO},         {BSI_SHAPE_ONE, BSI_SHAPE_CLOSED_TWO}};
    bsi_chain chain = chain_between(a, b, colour);

    if (bsi_chain_wins(rule, colour, chain))
        return BSI_SHAPE_FIVE;
    if (chain.length > 5 && bsi_has_fouls(rule, colour))
        return BSI_SHAPE_FOUL;

    /* A line that can become a five is a four, and an open one if no block brings it lower. An open
     * four that is not one unbroken chain is two fours, which Renju forbids. */
    unsigned next = shapes_after(rule, colour, colour, a, b);
    if (next & 1U << BSI_SHAPE_FIVE) {
        unsigned blocked = shapes_after(rule, colour, bsi_opponent(colour), a, b);

        if (blocked & ((1U << BSI_SHAPE_FOUR) - 1))
            return BSI_SHAPE_FOUR;
        return chain.length < 4 && bsi_has_fouls(rule, colour) ? BSI_SHAPE_FOUL
                                                               : BSI_SHAPE_OPEN_FOUR;
    }
    for (size_t i = 0; i < BSI_LENGTH(leads_to); i++)
        if (next & 1U << leads_to[i][1])
            return leads_to[i][0];
    return BSI_SHAPE_DEAD;
}

/* The shape that `colour` would make between two rays. The table itself is the memo. */
static bsi_shape shape_of(bs_rule rule, bs_colour colour, int a, int b)
{
    uint8_t *shape = &lines[rule].of[a][b].shape[bsi_index(colour)];

    if (*shape == UNKNOWN) {
        *shape = (uint8_t)derive_shape(rule, colour, a, b);
        lines[rule].of[b][a].shape[bsi_index(colour)] = *shape;
    }
    assert(*shape < BSI_SHAPES);
    return (bsi_shape)*shape;
}

static void build_rule(bs_rule rule)
{
    bsi_lines *table = &lines[rule];

    table->rays = &rays;
    /* Only under freestyle does the point beyond a five never matter. */
    table->reach = (1U << (rule == BS_FREESTYLE ? BSI_REACH - 1 : BSI_REACH)) - 1;
    for (unsigned white = 0; white < BSI_SHAPES; white++) {
        for (unsigned black = 0; black < BSI_SHAPES; black++) {
            table->codes[white][black][0] = (uint16_t)bsi_code(black);
            table->codes[white][black][1] = (uint16_t)bsi_code(white);
        }
    }
    memset(table->of, UNKNOWN, sizeof table->of);
    for (bs_colour colour = BS_BLACK; colour <= BS_WHITE; colour++) {
        table->threats[bsi_index(colour)] = threats[bsi_has_fouls(rule, colour)];
        for (int a = 0; a < BSI_RAYS; a++) {
            for (int b = 0; b < BSI_RAYS; b++) {
                table->of[a][b].pattern = patterns[a][b];
                (void)shape_of(rule, colour, a, b);
            }
        }
    }
}

const bsi_lines *bsi_lines_of(bs_rule rule)
{
    static bsi_once once;
    static bsi_mutex lock = BSI_MUTEX_INIT;

    assert((unsigned)rule < BSI_RULES);
    bsi_call_once(&once, build_shared);
    bsi_lock(&lock);
    if (!lines[rule].rays)
        build_rule(rule);
    bsi_unlock(&lock);
    return &lines[rule];
}
