/* lib/cover/sparse/state.c: makes and undoes moves, keeping each item's degree in step with the
 * set of live options.
 *
 * Where dancing links unlink nodes and dancing cells swap them in sparse sets, this hides
 * options by clearing their bits, up to 64 at once, and pushes those bits on a trail. Undoing
 * pops the trail. A move costs the spans of the columns that it covers, the entries of the
 * options that it hides, and one pass over the degrees, which ends at the first item with two
 * moves. With many items, a tournament tree takes the place of that pass.
 *
 * Invariant: between moves, unless the node is a dead end, every uncovered item has a degree
 * above 1. */
#include "cover/sparse/state.h"

#include "base/compiler.h"
#include "base/memory.h"

#include <assert.h>
#include <string.h>

/* Once the givens leave a span on the trail for one option in this many, it is quicker to count the
 * options that are live than those that were hidden. */
enum { FEW_SPANS = 8 };

static size_t most_chosen(const bsi_cover_matrix *matrix)
{
    return matrix->multiple_count ? matrix->usable : BSI_MIN(matrix->usable, matrix->primary);
}

/* The most entries in `forcing`. An item with multiplicity comes back to a degree of 1 with each
 * option that it takes. */
static size_t most_forcing(const bsi_cover_matrix *matrix)
{
    return matrix->primary + 1 + (matrix->multiple_count ? matrix->rows[matrix->options].first : 0);
}

/* The size of the live set, the degrees and the bounds, which come first in the allocation. */
static size_t position_bytes(const bsi_cover_matrix *matrix)
{
    return (matrix->words + (size_t)matrix->primary) * sizeof(uint64_t);
}

static void clear_tournament(bsi_cover_state *state)
{
    if (state->tournament.leaves)
        memset(state->tournament.nodes, 0,
               2 * state->tournament.leaves * sizeof *state->tournament.nodes);
}

/* Makes one block and points the state's arrays into it. */
static bool allocate(bsi_cover_state *state, const bsi_cover_matrix *matrix)
{
    size_t leaves = bsi_cover_tournament_leaves(matrix->primary);
    size_t bytes = position_bytes(matrix) + (matrix->usable + 1) * sizeof *state->trail +
                   most_chosen(matrix) * sizeof *state->chosen +
                   most_forcing(matrix) * sizeof *state->forcing +
                   2 * leaves * sizeof *state->tournament.nodes;

    *state = (bsi_cover_state){.matrix = matrix, .live = bsi_alloc(&matrix->allocator, bytes, 1)};
    if (!state->live)
        return false;
    state->degrees = (void *)(state->live + matrix->words);
    state->bound = (void *)(state->degrees + matrix->primary);
    state->trail = (void *)(state->bound + matrix->primary);
    state->chosen = (void *)(state->trail + matrix->usable + 1);
    state->forcing = (void *)(state->chosen + most_chosen(matrix));
    state->tournament =
        (bsi_cover_tournament){(void *)(state->forcing + most_forcing(matrix)), leaves};
    clear_tournament(state);
    return true;
}

static bool reserve_depth(bsi_cover_state *state, size_t depth)
{
    if (depth <= state->depth_capacity)
        return true;

    bsi_cover_node *ancestors = bsi_grow(&state->matrix->allocator, state->ancestors,
                                         &state->depth_capacity, depth, sizeof *ancestors);
    if (ancestors)
        state->ancestors = ancestors;
    return ancestors != NULL;
}

void bsi_cover_state_free(bsi_cover_state *state)
{
    bsi_free(&state->matrix->allocator, state->live);
    bsi_free(&state->matrix->allocator, state->ancestors);
}

/* What an item's degree has beyond its number of live options. */
static int32_t degree_offset(uint32_t bound, uint32_t slack)
{
    return bound > slack ? 1 - (int32_t)(bound - slack) : BSI_COVER_COVERED;
}

/* How many live options a primary item has. */
static uint32_t live_options(const bsi_cover_state *state, uint32_t item)
{
    return (uint32_t)(state->degrees[item] -
                      degree_offset(state->bound[item], state->matrix->slack[item]));
}

/* Works out the degrees and the key from the live options and the bounds alone. */
static void recount_degrees(bsi_cover_state *state)
{
    const bsi_cover_matrix *matrix = state->matrix;
    const uint32_t *entries = matrix->entries;
    int32_t *degrees = state->degrees;
    bsi_cover_key key = {0, 0};
    uint32_t live = 0;

    for (size_t item = 0, count = matrix->primary; item < count; item++)
        degrees[item] = degree_offset(state->bound[item], matrix->slack[item]);
    for (size_t word = 0; word < matrix->words; word++) {
        for (uint64_t bits = state->live[word]; bits; bits &= bits - 1, live++) {
            size_t option = word * 64 + bsi_lowest_bit(bits);
            bsi_cover_row row = matrix->rows[option];

            for (size_t i = row.first; i < row.secondary; i++)
                degrees[entries[i]]++;
            key += matrix->keys[option];
        }
    }
    state->at.key = key;
    state->at.live = live;
}

bool bsi_cover_state_init(bsi_cover_state *state, const bsi_cover_matrix *matrix)
{
    if (!allocate(state, matrix))
        return false;
    memset(state->live, 0, matrix->words * sizeof *state->live);
    for (uint32_t option = 0; option < matrix->options; option++)
        if (matrix->rows[option].first != matrix->rows[option].secondary)
            state->live[option / 64] |= bsi_bit(option);
    for (uint32_t item = 0; item < matrix->primary; item++) {
        state->bound[item] = matrix->bound[item];
        state->at.bound += matrix->bound[item];
        state->at.uncovered += matrix->bound[item] > matrix->slack[item];
    }
    recount_degrees(state);
    return true;
}

bool bsi_cover_state_clone(bsi_cover_state *copy, const bsi_cover_state *state)
{
    if (!allocate(copy, state->matrix))
        return false;
    if (!reserve_depth(copy, state->depth)) {
        bsi_cover_state_free(copy);
        return false;
    }
    copy->at = state->at;
    copy->weights = state->weights;
    copy->depth = state->depth;
    memcpy(copy->live, state->live, position_bytes(state->matrix));
    memcpy(copy->trail, state->trail, state->at.trail * sizeof *state->trail);
    memcpy(copy->chosen, state->chosen, state->at.chosen * sizeof *state->chosen);
    if (copy->ancestors)
        memcpy(copy->ancestors, state->ancestors, state->depth * sizeof *state->ancestors);
    return true;
}

/* Goes through the options on a stretch of the trail. Most spans have one or two, which a loop for
 * each would mispredict. It reads, but never uses, the span after the last. */
typedef struct trail_reader {
    const bsi_cover_span *span;
    uint64_t bits;
} trail_reader;

BSI_INLINE uint32_t read_option(trail_reader *reader)
{
    uint32_t option = reader->span->word * 64 + bsi_lowest_bit(reader->bits);
    uint64_t rest = reader->bits & (reader->bits - 1);
    uint64_t spent = rest == 0;

    reader->bits = rest | (reader->span[1].bits & -spent);
    reader->span += spent;
    return option;
}

/* Takes the options on the trail after `first` off the degrees. This is the inner loop, so it notes
 * forcing items and dead ends without a branch. */
static void lower_degrees(bsi_cover_state *state, uint32_t first)
{
    const bsi_cover_matrix *matrix = state->matrix;
    const uint32_t *entries = matrix->entries;
    const bsi_cover_span *end = state->trail + state->at.trail;
    int32_t *degrees = state->degrees;
    uint32_t *forcing = state->forcing + state->forcing_count;
    bsi_cover_key key = state->at.key;
    uint32_t live = state->at.live;
    int32_t signs = 0;

    for (trail_reader dead = {state->trail + first, state->trail[first].bits}; dead.span < end;) {
        uint32_t option = read_option(&dead);
        bsi_cover_row row = matrix->rows[option];

        for (size_t i = row.first; i < row.secondary; i++) {
            uint32_t item = entries[i];
            int32_t spare = --degrees[item] - 1;

            *forcing = item;
            forcing += spare == 0;
            signs |= spare;
        }
        key -= matrix->keys[option];
        live--;
    }
    state->forcing_count = (uint32_t)(forcing - state->forcing);
    assert(state->forcing_count < most_forcing(matrix));
    state->at.key = key;
    state->at.live = live;
    /* `signs` is negative if some degree has fallen to 0, which makes the node a dead end. */
    state->at.moves &= signs < 0 ? 0 : UINT32_MAX;
}

static bool is_live(const bsi_cover_state *state, size_t option)
{
    return state->live[option / 64] & bsi_bit(option);
}

/* Moves a live option to the trail, leaving the degrees for later. */
static void hide(bsi_cover_state *state, size_t option)
{
    assert(is_live(state, option) && state->at.trail < state->matrix->usable);
    state->live[option / 64] ^= bsi_bit(option);
    state->trail[state->at.trail++] = (bsi_cover_span){bsi_bit(option), (uint32_t)(option / 64)};
}

/* Hides the item's live options: Knuth's cover. With a `color` other than 0 it spares those of
 * that colour: his purify. */
BSI_INLINE void cover_item(bsi_cover_state *state, uint32_t item, uint32_t color)
{
    const bsi_cover_matrix *matrix = state->matrix;
    const bsi_cover_span *end = matrix->spans + matrix->starts[item + 1];
    const bsi_cover_span *spared = matrix->spans + matrix->starts[color];
    const bsi_cover_span *spared_end = matrix->spans + matrix->starts[color + 1];
    uint64_t *live = state->live;
    bsi_cover_span *trail = state->trail + state->at.trail;

    for (const bsi_cover_span *span = matrix->spans + matrix->starts[item]; span < end; span++) {
        uint32_t word = span->word;
        uint64_t bits = span->bits & live[word];

        if (color && spared < spared_end && spared->word == word)
            bits &= ~spared++->bits;
        live[word] ^= bits;
        trail->bits = bits;
        trail->word = word;
        trail += bits != 0;
    }
    state->at.trail = (uint32_t)(trail - state->trail);
    assert(state->at.trail <= matrix->usable);
}

/* Rules a live option out, and updates the degrees. */
static void exclude(bsi_cover_state *state, size_t option)
{
    hide(state, option);
    lower_degrees(state, state->at.trail - 1);
}

/* Chooses an option and hides those that clash with it, leaving the degrees for later. */
BSI_INLINE void take(bsi_cover_state *state, uint32_t option)
{
    const bsi_cover_matrix *matrix = state->matrix;
    bsi_cover_row row = matrix->rows[option];

    assert(state->at.chosen < most_chosen(matrix));
    state->chosen[state->at.chosen++] = option;
    state->at.bound -= row.secondary - row.first;
    hide(state, option);
    for (size_t i = row.first; i < row.secondary; i++) {
        uint32_t item = matrix->entries[i];
        uint32_t bound = --state->bound[item];
        uint32_t slack = matrix->slack[item];

        assert(bound < matrix->bound[item]);
        /* An item that reaches its lower bound is covered. One still below it needs an option
         * fewer, which raises its degree. */
        state->degrees[item] += bound == slack ? BSI_COVER_COVERED : bound > slack;
        state->at.uncovered -= bound == slack;
        /* In a chain of forced choices, a full item often has no other option left to hide. */
        if (!bound && state->degrees[item] > BSI_COVER_COVERED + 1)
            cover_item(state, item, 0);
    }
    for (size_t i = row.secondary; i < matrix->rows[option + 1].first; i++)
        cover_item(state, matrix->entries[i], matrix->colors[i]);
}

/* Adds a live option to the solution, and updates the degrees. */
static void choose(bsi_cover_state *state, uint32_t option)
{
    uint32_t first = state->at.trail;

    take(state, option);
    lower_degrees(state, first);
}

/* The item's live option after the first `skipped`, which are ruled out so that no solution is
 * found twice. */
static uint32_t live_option(bsi_cover_state *state, uint32_t item, uint32_t skipped)
{
    const bsi_cover_matrix *matrix = state->matrix;

    for (const bsi_cover_span *span = matrix->spans + matrix->starts[item];; span++) {
        assert(span < matrix->spans + matrix->starts[item + 1]);
        for (uint64_t bits = span->bits & state->live[span->word]; bits; bits &= bits - 1) {
            uint32_t option = span->word * 64 + bsi_lowest_bit(bits);

            if (!skipped--)
                return option;
            if (state->bound[item] > 1) /* Otherwise covering the item does it. */
                exclude(state, option);
        }
    }
}

/* Tells the tournament the degrees of an option's items. */
static void report_degrees(bsi_cover_state *state, size_t option)
{
    const uint32_t *entries = state->matrix->entries;
    bsi_cover_row row = state->matrix->rows[option];

    for (size_t i = row.first; i < row.secondary; i++)
        bsi_cover_tournament_lower(state->tournament, entries[i], state->degrees[entries[i]]);
}

/* Reports what has been hidden since the last query, and asks for the winner. */
static uint32_t mrv_by_tournament(bsi_cover_state *state)
{
    for (; state->reported < state->at.trail; state->reported++) {
        bsi_cover_span span = state->trail[state->reported];

        for (; span.bits; span.bits &= span.bits - 1)
            report_degrees(state, span.word * 64 + bsi_lowest_bit(span.bits));
    }
    return bsi_cover_tournament_winner(state->tournament, state->degrees, state->matrix->primary);
}

/* Sets the item to branch on. No degree is below 2 here, so the first 2 ends the pass. */
static void choose_mrv_item(bsi_cover_state *state)
{
    const int32_t *degrees = state->degrees;
    uint32_t item = state->at.first_uncovered;

    while (degrees[item] >= BSI_COVER_COVERED)
        item++;
    state->at.first_uncovered = item;

    uint32_t best = item;
    int32_t fewest = degrees[item];
    uint32_t end = state->matrix->primary;

    if (state->tournament.leaves)
        end = BSI_MIN(end, item + BSI_COVER_BLOCK);
    for (item++; item < end && fewest > 2; item++) {
        if (degrees[item] < fewest) {
            fewest = degrees[item];
            best = item;
        }
    }
    if (state->tournament.leaves && fewest > 2) {
        best = mrv_by_tournament(state);
        fewest = degrees[best];
    }
    assert(fewest >= 2 && fewest < BSI_COVER_COVERED);
    state->at.item = state->weights ? bsi_cover_heaviest(state->weights, degrees, best) : best;
    state->at.moves = (uint32_t)fewest;
}

/* Unit propagation: makes the forced choices, and works out the moves of the node that they lead
 * to. */
static void propagate(bsi_cover_state *state)
{
    for (uint32_t i = 0; i < state->forcing_count && state->at.moves; i++)
        if (state->degrees[state->forcing[i]] == 1)
            choose(state, live_option(state, state->forcing[i], 0));
    if (!state->at.moves && state->weights)
        bsi_cover_weights_bump(state->weights, state->forcing, state->forcing_count);
    state->forcing_count = 0;
    if (!state->at.moves)
        return;
    if (state->at.uncovered)
        choose_mrv_item(state);
    else
        state->at.moves = state->at.live ? 2 : BS_SOLVED;
}

/* Chooses a given option. One that is neither live nor chosen makes the root a dead end. */
static void force(bsi_cover_state *state, size_t option)
{
    if (is_live(state, option)) {
        take(state, (uint32_t)option);
        return;
    }
    for (uint32_t i = state->at.chosen; i-- > 0;)
        if (state->chosen[i] == option)
            return;
    state->at.moves = 0;
}

/* Lists the items of degree 1 at the root, and makes it a dead end if any has less. */
static void find_forcing(bsi_cover_state *state)
{
    uint32_t *forcing = state->forcing;
    int32_t signs = 0;

    for (uint32_t item = 0, count = state->matrix->primary; item < count; item++) {
        int32_t spare = state->degrees[item] - 1;

        *forcing = item;
        forcing += spare == 0;
        signs |= spare;
    }
    state->forcing_count = (uint32_t)(forcing - state->forcing);
    state->at.moves &= signs < 0 ? 0 : UINT32_MAX;
}

#ifndef NDEBUG
/* Whether each primary item's degree agrees with a count of its column. */
static bool degrees_are_exact(const bsi_cover_state *state)
{
    const bsi_cover_matrix *matrix = state->matrix;

    for (uint32_t item = 0; item < matrix->primary; item++) {
        uint32_t count = 0;

        for (uint32_t i = matrix->starts[item]; i < matrix->starts[item + 1]; i++)
            count += (uint32_t)__builtin_popcountll(matrix->spans[i].bits &
                                                    state->live[matrix->spans[i].word]);
        if (count != live_options(state, item))
            return false;
    }
    return true;
}
#endif

void bsi_cover_start(bsi_cover_state *state, const bsi_cover_state *initial,
                     const bs_cover_given *given)
{
    assert(state->matrix == initial->matrix && state->depth == 0);
    memcpy(state->live, initial->live, position_bytes(initial->matrix));
    state->at = initial->at;
    state->at.moves = 1;
    for (size_t i = 0; i < given->excluded_count; i++)
        if (is_live(state, given->excluded[i]))
            hide(state, given->excluded[i]);
    for (size_t i = 0; i < given->forced_count && state->at.moves; i++)
        force(state, given->forced[i]);
    if (state->at.trail > state->matrix->usable / FEW_SPANS)
        recount_degrees(state);
    else
        lower_degrees(state, 0);
    clear_tournament(state);
    find_forcing(state);
    propagate(state);
    assert(degrees_are_exact(state));
    /* The root is never undone, so its trail can go. */
    state->at.trail = state->reported = 0;
}

static uint32_t first_live_option(bsi_cover_state *state)
{
    assert(state->at.live > 0);
    while (!state->live[state->at.first_word])
        state->at.first_word++;
    return state->at.first_word * 64 + bsi_lowest_bit(state->live[state->at.first_word]);
}

bool bsi_cover_apply(bsi_cover_state *state, uint32_t move)
{
    assert(state->at.moves != BS_SOLVED && move < state->at.moves);
    assert(state->forcing_count == 0);
    if (!reserve_depth(state, state->depth + 1))
        return false;
    state->ancestors[state->depth++] = state->at;
    if (state->at.uncovered)
        choose(state, live_option(state, state->at.item, move));
    else if (move == 0)
        choose(state, first_live_option(state));
    else
        exclude(state, first_live_option(state));
    propagate(state);
    return true;
}

/* Makes the options on the trail after `first` live again, and adds them to the degrees. */
static void unhide(bsi_cover_state *state, uint32_t first)
{
    const uint32_t *entries = state->matrix->entries;
    const bsi_cover_row *rows = state->matrix->rows;
    const bsi_cover_span *end = state->trail + state->at.trail;
    int32_t *degrees = state->degrees;

    for (trail_reader dead = {state->trail + first, state->trail[first].bits}; dead.span < end;) {
        state->live[dead.span->word] |= dead.bits;

        bsi_cover_row row = rows[read_option(&dead)];
        for (size_t i = row.first; i < row.secondary; i++)
            degrees[entries[i]]++;
    }
}

/* Undoes what take() did to the items of a chosen option. */
static void restore_bounds(bsi_cover_state *state, size_t option)
{
    const bsi_cover_matrix *matrix = state->matrix;
    bsi_cover_row row = matrix->rows[option];

    for (uint32_t i = row.first; i < row.secondary; i++) {
        uint32_t item = matrix->entries[i];
        uint32_t bound = state->bound[item]++;
        uint32_t slack = matrix->slack[item];

        state->degrees[item] -= bound == slack ? BSI_COVER_COVERED : bound > slack;
    }
}

/* Undoing lowers the degrees only of the items of the options that are no longer chosen. */
static void restore_tournament(bsi_cover_state *state, const bsi_cover_node *parent)
{
    state->reported = BSI_MIN(state->reported, parent->trail);
    for (uint32_t i = parent->chosen; i < state->at.chosen; i++)
        report_degrees(state, state->chosen[i]);
}

void bsi_cover_undo(bsi_cover_state *state)
{
    assert(state->depth > 0);

    const bsi_cover_node *parent = &state->ancestors[--state->depth];

    assert(parent->trail < state->at.trail && parent->chosen <= state->at.chosen);
    unhide(state, parent->trail);
    for (uint32_t i = parent->chosen; i < state->at.chosen; i++)
        restore_bounds(state, state->chosen[i]);
    if (state->tournament.leaves)
        restore_tournament(state, parent);
    state->at = *parent;
}

bsi_cover_key bsi_cover_state_key(const bsi_cover_state *state)
{
    const bsi_cover_matrix *matrix = state->matrix;
    bsi_cover_key key = state->at.key;

    for (uint32_t i = 0; i < matrix->multiple_count; i++) {
        uint32_t item = matrix->multiple[i];

        key += bsi_cover_item_zobrist(item, state->bound[item], matrix->slack[item],
                                      live_options(state, item));
    }
    return key;
}
