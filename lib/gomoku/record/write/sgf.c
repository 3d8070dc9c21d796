/* lib/gomoku/record/write/sgf.c: the SGF writer, which gives strict FF[4] however loose its
 * input was.
 *
 * A node's values are grouped by name and given the form of their type. A value that FF[4] has
 * no room for, or that its form does not say in full, goes to the private list KEPT as
 * "NAME=value". The tree is walked by its parent links, and a node takes time in proportion to
 * its values.
 *
 * Invariant: what is written reads back as a record that is written the same again. */
#include "gomoku/record/write/sgf.h"

#include "gomoku/record/rule.h"
#include "gomoku/record/syntax/scan.h"
#include "gomoku/record/write/ff4.h"

#include <assert.h>

enum { NODES_ON_A_LINE = 12, MOST_PRIVATE_NAMES = 64, POINT_KINDS = 3 };

_Static_assert(BSI_FF4_LABELS - BSI_FF4_STONES + 1 == POINT_KINDS,
               "each kind has a table of owners");

static const char kept_name[] = "KEPT";

/* Set-up may not share a node with a move, so stones get one before it, and the turn one after. */
typedef enum part { BEFORE_MOVE = 1, WITH_MOVE = 2, AFTER_MOVE = 4 } part;

/* The values of the node in hand that have one name, and so are written as one property. */
typedef struct group {
    const char *name;
    const bsi_ff4_property *property;
    int first; /* BSI_NO_VALUE for a rule that no one of several values gives. */
} group;

typedef struct groups {
    group at[BSI_FF4_PROPERTIES + MOST_PRIVATE_NAMES];
    size_t count;
    size_t private_count;
} groups;

typedef struct sgf_writer {
    bsi_sink *out;
    const bs_record *record;
    int on_line; /* The nodes written since the variation opened. */
    bs_node node;
    groups own;        /* Those of `node`. */
    bs_node info_node; /* The node of this path that has its game information, or BS_NO_NODE. */
    /* For stones, marks and labels, the node's last value to cover each point that any covers. */
    int owners[POINT_KINDS][BS_RECORD_MAX_SIZE][BS_RECORD_MAX_SIZE];
    bool undecoded; /* Some text is not UTF-8. */
} sgf_writer;

static const char *name_of(const sgf_writer *sgf, int value)
{
    return sgf->record->strings + sgf->record->values[value].name;
}

static const char *text_of(const sgf_writer *sgf, int value)
{
    return sgf->record->strings + sgf->record->values[value].text;
}

static int next_of(const sgf_writer *sgf, int value)
{
    return sgf->record->values[value].next;
}

static int first_of(const sgf_writer *sgf, bs_node node)
{
    return sgf->record->nodes[node].value;
}

static const group *find_group(const groups *all, const char *name)
{
    for (size_t i = 0; i < all->count; i++)
        if (strcmp(all->at[i].name, name) == 0)
            return &all->at[i];
    return NULL;
}

static bool has_place(const groups *all, bsi_ff4_place place)
{
    for (size_t i = 0; i < all->count; i++)
        if (all->at[i].property->place == place)
            return true;
    return false;
}

/* Whether the node in hand may have one more property, under this name. */
static bool has_room(const sgf_writer *sgf, const char *name, const bsi_ff4_property *property)
{
    bool moves = sgf->record->nodes[sgf->node].colour != BS_EMPTY;

    switch (property->place) {
    case BSI_FF4_ROOT:
        return sgf->node == BS_ROOT_NODE;
    case BSI_FF4_GAME_INFO:
        return sgf->info_node == BS_NO_NODE;
    case BSI_FF4_MOVE:
        return moves;
    case BSI_FF4_MOVE_VERDICT:
        return moves && !has_place(&sgf->own, property->place);
    case BSI_FF4_POSITION_VERDICT:
        return !has_place(&sgf->own, property->place);
    default:
        return property->type != BSI_FF4_PRIVATE ||
               (sgf->own.private_count < MOST_PRIVATE_NAMES && strcmp(name, kept_name) != 0 &&
                !name[strspn(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")]);
    }
}

/* Of the root's values of RU, from `first` on, the one that says what they all do together. */
static int deciding_rule(const sgf_writer *sgf, int first)
{
    bs_rule rule;
    bs_status status = bsi_record_stated_rule(sgf->record, &rule, NULL);

    if (status == BS_DONE || !bs_record_text(sgf->record, BS_ROOT_NODE, "RU", 1))
        return first;
    for (int i = first; status == BS_OK && i != BSI_NO_VALUE; i = next_of(sgf, i))
        if (strcmp(name_of(sgf, i), "RU") == 0 && bsi_rule_named(text_of(sgf, i), &rule))
            return i;
    return BSI_NO_VALUE;
}

/* Opens a group for the value, unless it has one or FF[4] allows none here. */
static void add_group(sgf_writer *sgf, int value, const bsi_ff4_property *property)
{
    const char *name = name_of(sgf, value);

    if (find_group(&sgf->own, name) || !has_room(sgf, name, property))
        return;
    if (sgf->node == BS_ROOT_NODE && strcmp(name, "RU") == 0)
        value = deciding_rule(sgf, value);
    assert(sgf->own.count < BSI_LENGTH(sgf->own.at));
    sgf->own.at[sgf->own.count++] = (group){name, property, value};
    sgf->own.private_count += property->type == BSI_FF4_PRIVATE;
}

static bsi_ff4_value conformed(const sgf_writer *sgf, int value, bsi_ff4_type type)
{
    return bsi_ff4_conform(type, text_of(sgf, value), sgf->record->size);
}

/* The points of a valid value, if its type may use each only once. */
static bool area_of(const sgf_writer *sgf, bsi_ff4_value form, bsi_ff4_type type, bsi_area *area)
{
    return type >= BSI_FF4_STONES && form.valid &&
           bsi_scan_area(&form.text, sgf->record->size, type != BSI_FF4_LABELS, area);
}

/* Records the value as the latest to cover its points. */
static void claim_points(sgf_writer *sgf, int value, bsi_ff4_type type)
{
    bsi_area area;

    if (type >= BSI_FF4_STONES && area_of(sgf, conformed(sgf, value, type), type, &area))
        for (int x = (uint8_t)area.least.x; x <= area.most.x; x++)
            for (int y = (uint8_t)area.least.y; y <= area.most.y; y++)
                sgf->owners[type - BSI_FF4_STONES][x][y] = value;
}

/* The first of two passes over a node's values: decides what is written where. */
static void plan_node(sgf_writer *sgf, bs_node node)
{
    assert(bsi_is_node(sgf->record, node));
    sgf->node = node;
    sgf->own.count = sgf->own.private_count = 0;
    for (int i = first_of(sgf, node); i != BSI_NO_VALUE; i = next_of(sgf, i)) {
        const bsi_ff4_property *property = bsi_ff4_property_named(name_of(sgf, i));

        add_group(sgf, i, property);
        claim_points(sgf, i, property->type);
    }
    if (has_place(&sgf->own, BSI_FF4_GAME_INFO))
        sgf->info_node = node;
}

/* Writes text with SGF's escapes. `bare_colon` is as in a bsi_record_value. A "(" that opens a line
 * is escaped too, or it could pass for the start of another game.
 *
 * After an undecoded byte the backslash of "\]" could pass for the rest of a character. A soft line
 * break then keeps what follows from passing for more properties. */
static void put_text(sgf_writer *sgf, bsi_span text, int bare_colon, bool opens_line)
{
    bool after_high = false;
    int colons = 0;

    for (; text.at < text.end; text.at++) {
        char byte = *text.at;

        if (byte == ']' || byte == '\\' || (byte == ':' && bare_colon && ++colons != bare_colon) ||
            (byte == '(' && opens_line))
            bsi_put_byte(sgf->out, '\\');
        bsi_put_byte(sgf->out, byte);
        opens_line = byte == '\n' || byte == '\r';
        if (sgf->undecoded && after_high && byte == ']' && text.at + 1 < text.end &&
            !bsi_is_high(text.at[1])) {
            bsi_put(sgf->out, "\\\n");
            opens_line = true;
        }
        after_high = byte == '\\' ? after_high : bsi_is_high(byte);
    }
}

/* Writes a value in its FF[4] form. A composed value, such as the label "aa:text", has exactly one
 * bare colon, and plain text needs none escaped. */
static void put_form(sgf_writer *sgf, int value, bsi_ff4_type type, bsi_ff4_value form,
                     bool opens_line)
{
    int bare_colon = sgf->record->values[value].bare_colon;

    if (type == BSI_FF4_APPLICATION && bare_colon == 0)
        bare_colon = strchr(form.text.at, ':') ? 1 : -1;
    else if (type != BSI_FF4_APPLICATION && type != BSI_FF4_PRIVATE)
        bare_colon = type == BSI_FF4_LABELS || type == BSI_FF4_FIGURE;
    /* In undecoded text an added backslash could pass for the second byte of a character. */
    if (sgf->record->encoding[0] && bare_colon > 0 && sgf->record->values[value].bare_colon == 0)
        bare_colon = 0;
    put_text(sgf, *form.repaired ? bsi_span_of(form.repaired) : form.text, bare_colon, opens_line);
    if (type == BSI_FF4_APPLICATION && bare_colon < 0)
        bsi_put_byte(sgf->out, ':');
}

/* Whether no later value of the node takes a point from this one. */
static bool owns_its_points(const sgf_writer *sgf, int value, bsi_ff4_type type, bsi_ff4_value form)
{
    bsi_area area;

    if (area_of(sgf, form, type, &area))
        for (int x = (uint8_t)area.least.x; x <= area.most.x; x++)
            for (int y = (uint8_t)area.least.y; y <= area.most.y; y++)
                if (sgf->owners[type - BSI_FF4_STONES][x][y] != value)
                    return false;
    return true;
}

/* *name is written before a property's first value, and then becomes empty. */
static void open_value(bsi_sink *out, const char **name)
{
    bsi_put(out, *name);
    bsi_put_byte(out, '[');
    *name = "";
}

static void put_square(bsi_sink *out, int x, int y)
{
    bsi_put_byte(out, bsi_sgf_letter(x));
    bsi_put_byte(out, bsi_sgf_letter(y));
}

/* Writes, one by one, the points of a rectangle that no later value covers. */
static void put_points_left(sgf_writer *sgf, int value, bsi_ff4_type type, bsi_ff4_value form,
                            const char **name)
{
    bsi_area area;

    if (area_of(sgf, form, type, &area))
        for (int x = (uint8_t)area.least.x; x <= area.most.x; x++)
            for (int y = (uint8_t)area.least.y; y <= area.most.y; y++)
                if (sgf->owners[type - BSI_FF4_STONES][x][y] == value) {
                    open_value(sgf->out, name);
                    put_square(sgf->out, x, y);
                    bsi_put_byte(sgf->out, ']');
                }
}

/* A list takes all of the node's values under its name, and so does text, as lines. */
static bool takes_repeats(const group *property)
{
    return property->property->type >= BSI_FF4_TEXT;
}

/* Writes one property with its values. */
static void put_group(sgf_writer *sgf, const group *property)
{
    bsi_ff4_type type = property->property->type;
    const char *name = property->name;

    if (property->first == BSI_NO_VALUE)
        bsi_put_format(sgf->out, "%s[unclear]", name);
    for (int i = property->first; i != BSI_NO_VALUE;
         i = takes_repeats(property) ? next_of(sgf, i) : BSI_NO_VALUE) {
        if (strcmp(name_of(sgf, i), property->name) != 0)
            continue;

        bsi_ff4_value form = conformed(sgf, i, type);
        /* FF[4] allows one text to a property, so repeated ones become its lines. */
        bool joins = type == BSI_FF4_TEXT && i != property->first;
        if (!form.valid || !owns_its_points(sgf, i, type, form)) {
            put_points_left(sgf, i, type, form, &name);
            continue;
        }
        if (joins)
            bsi_put_byte(sgf->out, '\n');
        else
            open_value(sgf->out, &name);
        put_form(sgf, i, type, form, joins);
        bsi_put(sgf->out, type == BSI_FF4_TEXT ? "" : "]");
    }
    bsi_put(sgf->out, type == BSI_FF4_TEXT ? "]" : "");
}

static part part_of(const bsi_ff4_property *property)
{
    if (property->place != BSI_FF4_SETUP)
        return WITH_MOVE;
    return property->type == BSI_FF4_STONES ? BEFORE_MOVE : AFTER_MOVE;
}

/* The set of parts that a node's properties fall in. */
static int parts_of(const groups *all)
{
    int parts = 0;

    for (size_t i = 0; i < all->count; i++)
        parts |= (int)part_of(all->at[i].property);
    return parts;
}

static void put_groups(sgf_writer *sgf, int parts)
{
    for (size_t i = 0; i < sgf->own.count; i++)
        if (parts & (int)part_of(sgf->own.at[i].property))
            put_group(sgf, &sgf->own.at[i]);
}

/* Whether the standard properties say all that a value of the node in hand does. */
static bool is_represented(const sgf_writer *sgf, int value)
{
    const char *name = name_of(sgf, value);
    const bsi_ff4_property *property = bsi_ff4_property_named(name);
    const group *holder = find_group(&sgf->own, name);
    bsi_ff4_value form = conformed(sgf, value, property->type);

    /* An empty value of the wrong form says nothing, so it need not be kept. */
    if (!form.valid && bsi_is_blank(form.text))
        return true;
    return holder && holder->first != BSI_NO_VALUE && form.valid && form.whole &&
           owns_its_points(sgf, value, property->type, form) &&
           (takes_repeats(holder) || strcmp(text_of(sgf, value), text_of(sgf, holder->first)) == 0);
}

/* Writes KEPT, with each value that the other properties leave out. */
static void put_kept(sgf_writer *sgf)
{
    const char *name = kept_name;

    for (int i = first_of(sgf, sgf->node); i != BSI_NO_VALUE; i = next_of(sgf, i)) {
        if (is_represented(sgf, i))
            continue;
        open_value(sgf->out, &name);
        if (strcmp(name_of(sgf, i), kept_name) != 0)
            bsi_put_format(sgf->out, "%s=", name_of(sgf, i));
        put_text(sgf, bsi_span_of(text_of(sgf, i)), sgf->record->values[i].bare_colon, false);
        bsi_put_byte(sgf->out, ']');
    }
}

static void open_node(sgf_writer *sgf, bool variation)
{
    if (variation)
        sgf->on_line = 0;
    if (sgf->on_line++ % NODES_ON_A_LINE == 0)
        bsi_put_byte(sgf->out, '\n');
    bsi_put(sgf->out, variation ? "(;" : ";");
}

/* Writes a node, as up to three if it has both set-up and a move. */
static void put_node(sgf_writer *sgf, bs_node index)
{
    const bsi_record_node *node = &sgf->record->nodes[index];

    plan_node(sgf, index);

    int parts = parts_of(&sgf->own);
    if (node->colour == BS_EMPTY) {
        put_groups(sgf, parts);
        put_kept(sgf);
        return;
    }
    if (parts & BEFORE_MOVE) {
        put_groups(sgf, BEFORE_MOVE);
        open_node(sgf, false);
    }
    bsi_put(sgf->out, node->colour == BS_BLACK ? "B[" : "W[");
    if (node->square.x >= 0)
        put_square(sgf->out, node->square.x, node->square.y);
    bsi_put_byte(sgf->out, ']');
    put_groups(sgf, WITH_MOVE);
    put_kept(sgf);
    if (parts & AFTER_MOVE) {
        open_node(sgf, false);
        put_groups(sgf, AFTER_MOVE);
    }
}

/* A node needs parentheses if it has a sibling on either side. */
static bool is_variation(const bsi_record_node *nodes, bs_node node)
{
    return node != BS_ROOT_NODE &&
           nodes[nodes[node].parent].child != nodes[nodes[node].parent].last_child;
}

/* Closes the variations that end at the leaf `node`, and returns the next one to open. */
static bs_node close_variations(sgf_writer *sgf, bs_node node)
{
    const bsi_record_node *nodes = sgf->record->nodes;

    assert(nodes[node].child == BS_NO_NODE);
    for (; node != BS_ROOT_NODE; node = nodes[node].parent) {
        /* The next variation is on another path, which may have game information of its own. */
        if (node == sgf->info_node)
            sgf->info_node = BS_NO_NODE;
        if (is_variation(nodes, node))
            bsi_put_byte(sgf->out, ')');
        if (nodes[node].sibling != BS_NO_NODE)
            return nodes[node].sibling;
    }
    return BS_NO_NODE;
}

static bool is_all_utf8(const sgf_writer *sgf)
{
    for (bs_node node = BS_ROOT_NODE; (size_t)node < sgf->record->node_count; node++)
        for (int i = first_of(sgf, node); i != BSI_NO_VALUE; i = next_of(sgf, i))
            if (!bsi_is_utf8(bsi_span_of(text_of(sgf, i))))
                return false;
    return true;
}

/* A pre-order walk, which climbs back by parent links and so needs no stack. */
void bsi_put_sgf(bsi_sink *out, const bs_record *record)
{
    const bsi_record_node *nodes = record->nodes;
    sgf_writer sgf; /* Its tables are large, and each entry is written before it is read. */

    sgf.out = out;
    sgf.record = record;
    sgf.on_line = 0;
    sgf.info_node = BS_NO_NODE;
    sgf.undecoded = !is_all_utf8(&sgf);

    /* Text that was kept undecoded keeps the CA that it came with, if any. */
    const char *encoding = sgf.undecoded ? record->encoding : "UTF-8";
    bsi_put(out, "(;FF[4]GM[4]");
    if (*encoding)
        bsi_put_format(out, "CA[%s]", encoding);
    bsi_put_format(out, "SZ[%d]", record->size);
    put_node(&sgf, BS_ROOT_NODE);
    for (bs_node node = nodes[BS_ROOT_NODE].child; node != BS_NO_NODE;) {
        open_node(&sgf, is_variation(nodes, node));
        put_node(&sgf, node);
        node = nodes[node].child != BS_NO_NODE ? nodes[node].child : close_variations(&sgf, node);
    }
    bsi_put(out, ")\n");
}
