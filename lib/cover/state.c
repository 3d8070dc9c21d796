/* lib/cover/state.c: keeps each item's score in step with the set of live options.
 *
 * A move costs the spans of the columns that it closes, the entries of the options that die, and
 * one pass over the scores, which ends at the first item with two moves. With many items, floors
 * take the place of that pass. Undoing reads the trail.
 *
 * Invariant: between moves, unless the node is a dead end, every needy item has a score above 1. */
#include "cover/state.h"

#include "base/compiler.h"
#include "base/memory.h"

#include <string.h>

/* Once the givens leave a span on the trail for one option in this many, it is quicker to count the
 * options that live than those that died. */
enum { FEW_SPANS = 8 };

static size_t most_chosen(const bsi_cover_matrix *matrix)
{
    return matrix->plural_count ? matrix->usable : BSI_MIN(matrix->usable, matrix->primary);
}

/* A plural item comes back to a score of 1 with each option that it takes. */
static size_t most_forcing(const bsi_cover_matrix *matrix)
{
    return matrix->primary + 1 + (matrix->plural_count ? matrix->rows[matrix->options].first : 0);
}

/* The live options, the scores and the room, which come first in the block. */
static size_t position_bytes(const bsi_cover_matrix *matrix)
{
    return (matrix->words + (size_t)matrix->primary) * sizeof(uint64_t);
}

static void clear_floors(bsi_cover_state *state)
{
    if (state->floors.leaves)
        memset(state->floors.nodes, 0, 2 * state->floors.leaves * sizeof *state->floors.nodes);
}

static bool allocate(bsi_cover_state *state, const bsi_cover_matrix *matrix)
{
    size_t leaves = bsi_cover_floor_leaves(matrix->primary);
    size_t bytes = position_bytes(matrix) + (matrix->usable + 1) * sizeof *state->trail +
                   most_chosen(matrix) * sizeof *state->chosen +
                   most_forcing(matrix) * sizeof *state->forcing +
                   2 * leaves * sizeof *state->floors.nodes;

    *state = (bsi_cover_state){.matrix = matrix, .live = bsi_alloc(&matrix->allocator, bytes, 1)};
    if (!state->live)
        return false;
    state->scores = (void *)(state->live + matrix->words);
    state->room = (void *)(state->scores + matrix->primary);
    state->trail = (void *)(state->room + matrix->primary);
    state->chosen = (void *)(state->trail + matrix->usable + 1);
    state->forcing = (void *)(state->chosen + most_chosen(matrix));
    state->floors = (bsi_cover_floors){(void *)(state->forcing + most_forcing(matrix)), leaves};
    clear_floors(state);
    return true;
}

static bool reserve_depth(bsi_cover_state *state, size_t depth)
{
    if (depth <= state->depth_capacity)
        return true;

    bsi_cover_node *above = bsi_grow(&state->matrix->allocator, state->above,
                                     &state->depth_capacity, depth, sizeof *above);
    if (above)
        state->above = above;
    return above != NULL;
}

void bsi_cover_state_free(bsi_cover_state *state)
{
    bsi_free(&state->matrix->allocator, state->live);
    bsi_free(&state->matrix->allocator, state->above);
}

/* What an item's score has beyond its number of live options. */
static int32_t score_offset(uint32_t room, uint32_t slack)
{
    return room > slack ? 1 - (int32_t)(room - slack) : BSI_COVER_CONTENT;
}

/* How many a primary item has. */
static uint32_t live_options(const bsi_cover_state *state, uint32_t item)
{
    return (uint32_t)(state->scores[item] -
                      score_offset(state->room[item], state->matrix->slack[item]));
}

/* Works out the scores from the live options and the room alone. */
static void score_afresh(bsi_cover_state *state)
{
    const bsi_cover_matrix *matrix = state->matrix;
    const uint32_t *entries = matrix->entries;
    int32_t *scores = state->scores;
    bsi_cover_key key = {0, 0};
    uint32_t live = 0;

    for (size_t item = 0, count = matrix->primary; item < count; item++)
        scores[item] = score_offset(state->room[item], matrix->slack[item]);
    for (size_t word = 0; word < matrix->words; word++) {
        for (uint64_t bits = state->live[word]; bits; bits &= bits - 1, live++) {
            size_t option = word * 64 + bsi_lowest_bit(bits);
            bsi_cover_row row = matrix->rows[option];

            for (size_t i = row.first; i < row.secondary; i++)
                scores[entries[i]]++;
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
        state->room[item] = matrix->room[item];
        state->at.room += matrix->room[item];
        state->at.needy += matrix->room[item] > matrix->slack[item];
    }
    score_afresh(state);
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
    copy->blame = state->blame;
    copy->depth = state->depth;
    memcpy(copy->live, state->live, position_bytes(state->matrix));
    memcpy(copy->trail, state->trail, state->at.trail * sizeof *state->trail);
    memcpy(copy->chosen, state->chosen, state->at.chosen * sizeof *state->chosen);
    if (copy->above)
        memcpy(copy->above, state->above, state->depth * sizeof *state->above);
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

/* Takes the options on the trail after `first` off the scores. This is the inner loop, so it notes
 * forcing items and dead ends without a branch. */
static void lower_scores(bsi_cover_state *state, uint32_t first)
{
    const bsi_cover_matrix *matrix = state->matrix;
    const uint32_t *entries = matrix->entries;
    const bsi_cover_span *end = state->trail + state->at.trail;
    int32_t *scores = state->scores;
    uint32_t *forcing = state->forcing + state->forcing_count;
    bsi_cover_key key = state->at.key;
    uint32_t live = state->at.live;
    int32_t signs = 0;

    for (trail_reader dead = {state->trail + first, state->trail[first].bits}; dead.span < end;) {
        uint32_t option = read_option(&dead);
        bsi_cover_row row = matrix->rows[option];

        for (size_t i = row.first; i < row.secondary; i++) {
            uint32_t item = entries[i];
            int32_t spare = --scores[item] - 1;

            *forcing = item;
            forcing += spare == 0;
            signs |= spare;
        }
        key -= matrix->keys[option];
        live--;
    }
    state->forcing_count = (uint32_t)(forcing - state->forcing);
    state->at.key = key;
    state->at.live = live;
    state->at.moves &= signs < 0 ? 0 : UINT32_MAX;
}

/* Moves a live option to the trail, leaving the scores for later. */
static void strike(bsi_cover_state *state, size_t option)
{
    state->live[option / 64] ^= bsi_bit(option);
    state->trail[state->at.trail++] = (bsi_cover_span){bsi_bit(option), (uint32_t)(option / 64)};
}

/* Strikes the item's live options, apart from those of a `shade` other than 0. */
BSI_INLINE void close_item(bsi_cover_state *state, uint32_t item, uint32_t shade)
{
    const bsi_cover_matrix *matrix = state->matrix;
    const bsi_cover_span *end = matrix->spans + matrix->starts[item + 1];
    const bsi_cover_span *spared = matrix->spans + matrix->starts[shade];
    const bsi_cover_span *spared_end = matrix->spans + matrix->starts[shade + 1];
    uint64_t *live = state->live;
    bsi_cover_span *trail = state->trail + state->at.trail;

    for (const bsi_cover_span *span = matrix->spans + matrix->starts[item]; span < end; span++) {
        uint32_t word = span->word;
        uint64_t bits = span->bits & live[word];

        if (shade && spared < spared_end && spared->word == word)
            bits &= ~spared++->bits;
        live[word] ^= bits;
        trail->bits = bits;
        trail->word = word;
        trail += bits != 0;
    }
    state->at.trail = (uint32_t)(trail - state->trail);
}

static void rule_out(bsi_cover_state *state, size_t option)
{
    strike(state, option);
    lower_scores(state, state->at.trail - 1);
}

/* Chooses an option and strikes those that clash with it, leaving their scores for later. */
BSI_INLINE void take(bsi_cover_state *state, uint32_t option)
{
    const bsi_cover_matrix *matrix = state->matrix;
    bsi_cover_row row = matrix->rows[option];

    state->chosen[state->at.chosen++] = option;
    state->at.room -= row.secondary - row.first;
    strike(state, option);
    for (size_t i = row.first; i < row.secondary; i++) {
        uint32_t item = matrix->entries[i];
        uint32_t room = --state->room[item];
        uint32_t slack = matrix->slack[item];

        state->scores[item] += room == slack ? BSI_COVER_CONTENT : room > slack;
        state->at.needy -= room == slack;
        /* In a chain of forced choices, many a full item has no other option left to strike. */
        if (!room && state->scores[item] > BSI_COVER_CONTENT + 1)
            close_item(state, item, 0);
    }
    for (size_t i = row.secondary; i < matrix->rows[option + 1].first; i++)
        close_item(state, matrix->entries[i], matrix->shades[i]);
}

static void choose(bsi_cover_state *state, uint32_t option)
{
    uint32_t first = state->at.trail;

    take(state, option);
    lower_scores(state, first);
}

/* The item's live option after the first `skipped`. */
static uint32_t live_option(bsi_cover_state *state, uint32_t item, uint32_t skipped)
{
    const bsi_cover_matrix *matrix = state->matrix;

    for (const bsi_cover_span *span = matrix->spans + matrix->starts[item];; span++) {
        for (uint64_t bits = span->bits & state->live[span->word]; bits; bits &= bits - 1) {
            uint32_t option = span->word * 64 + bsi_lowest_bit(bits);

            if (!skipped--)
                return option;
            if (state->room[item] > 1) /* Otherwise closing the item does it. */
                rule_out(state, option);
        }
    }
}

static void lower_floors(bsi_cover_state *state, size_t option)
{
    const uint32_t *entries = state->matrix->entries;
    bsi_cover_row row = state->matrix->rows[option];

    for (size_t i = row.first; i < row.secondary; i++)
        bsi_cover_lower_floor(state->floors, entries[i], state->scores[entries[i]]);
}

static uint32_t lowest_by_floors(bsi_cover_state *state)
{
    for (; state->floored < state->at.trail; state->floored++) {
        bsi_cover_span span = state->trail[state->floored];

        for (; span.bits; span.bits &= span.bits - 1)
            lower_floors(state, span.word * 64 + bsi_lowest_bit(span.bits));
    }
    return bsi_cover_first_lowest(state->floors, state->scores, state->matrix->primary);
}

static void pick_item(bsi_cover_state *state)
{
    const int32_t *scores = state->scores;
    uint32_t item = state->at.first_needy;

    while (scores[item] >= BSI_COVER_CONTENT)
        item++;
    state->at.first_needy = item;

    uint32_t best = item;
    int32_t fewest = scores[item];
    uint32_t end = state->matrix->primary;

    if (state->floors.leaves)
        end = BSI_MIN(end, item + BSI_COVER_BLOCK);
    for (item++; item < end && fewest > 2; item++) {
        if (scores[item] < fewest) {
            fewest = scores[item];
            best = item;
        }
    }
    if (state->floors.leaves && fewest > 2) {
        best = lowest_by_floors(state);
        fewest = scores[best];
    }
    state->at.item = state->blame ? bsi_cover_most_blamed(state->blame, scores, best) : best;
    state->at.moves = (uint32_t)fewest;
}

/* Makes the forced choices, and works out the moves of the node that they lead to. */
static void settle(bsi_cover_state *state)
{
    for (uint32_t i = 0; i < state->forcing_count && state->at.moves; i++)
        if (state->scores[state->forcing[i]] == 1)
            choose(state, live_option(state, state->forcing[i], 0));
    if (!state->at.moves && state->blame)
        bsi_cover_blame_items(state->blame, state->forcing, state->forcing_count);
    state->forcing_count = 0;
    if (!state->at.moves)
        return;
    if (state->at.needy)
        pick_item(state);
    else
        state->at.moves = state->at.live ? 2 : BS_SOLVED;
}

static bool is_live(const bsi_cover_state *state, size_t option)
{
    return state->live[option / 64] & bsi_bit(option);
}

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

static void find_forcing(bsi_cover_state *state)
{
    uint32_t *forcing = state->forcing;
    int32_t signs = 0;

    for (uint32_t item = 0, count = state->matrix->primary; item < count; item++) {
        int32_t spare = state->scores[item] - 1;

        *forcing = item;
        forcing += spare == 0;
        signs |= spare;
    }
    state->forcing_count = (uint32_t)(forcing - state->forcing);
    state->at.moves &= signs < 0 ? 0 : UINT32_MAX;
}

void bsi_cover_start(bsi_cover_state *state, const bsi_cover_state *blank,
                     const bs_cover_given *given)
{
    memcpy(state->live, blank->live, position_bytes(blank->matrix));
    state->at = blank->at;
    state->at.moves = 1;
    for (size_t i = 0; i < given->excluded_count; i++)
        if (is_live(state, given->excluded[i]))
            strike(state, given->excluded[i]);
    for (size_t i = 0; i < given->forced_count && state->at.moves; i++)
        force(state, given->forced[i]);
    if (state->at.trail > state->matrix->usable / FEW_SPANS)
        score_afresh(state);
    else
        lower_scores(state, 0);
    clear_floors(state);
    find_forcing(state);
    settle(state);
    state->at.trail = state->floored = 0;
}

static uint32_t first_live_option(bsi_cover_state *state)
{
    while (!state->live[state->at.first_word])
        state->at.first_word++;
    return state->at.first_word * 64 + bsi_lowest_bit(state->live[state->at.first_word]);
}

bool bsi_cover_apply(bsi_cover_state *state, uint32_t move)
{
    if (!reserve_depth(state, state->depth + 1))
        return false;
    state->above[state->depth++] = state->at;
    if (state->at.needy)
        choose(state, live_option(state, state->at.item, move));
    else if (move == 0)
        choose(state, first_live_option(state));
    else
        rule_out(state, first_live_option(state));
    settle(state);
    return true;
}

static void revive(bsi_cover_state *state, uint32_t first)
{
    const uint32_t *entries = state->matrix->entries;
    const bsi_cover_row *rows = state->matrix->rows;
    const bsi_cover_span *end = state->trail + state->at.trail;
    int32_t *scores = state->scores;

    for (trail_reader dead = {state->trail + first, state->trail[first].bits}; dead.span < end;) {
        state->live[dead.span->word] |= dead.bits;

        bsi_cover_row row = rows[read_option(&dead)];
        for (size_t i = row.first; i < row.secondary; i++)
            scores[entries[i]]++;
    }
}

static void give_back(bsi_cover_state *state, size_t option)
{
    const bsi_cover_matrix *matrix = state->matrix;
    bsi_cover_row row = matrix->rows[option];

    for (uint32_t i = row.first; i < row.secondary; i++) {
        uint32_t item = matrix->entries[i];
        uint32_t room = state->room[item]++;
        uint32_t slack = matrix->slack[item];

        state->scores[item] -= room == slack ? BSI_COVER_CONTENT : room > slack;
    }
}

/* Only the items of the options that were given back can have lower scores than before. */
static void restore_floors(bsi_cover_state *state, const bsi_cover_node *parent)
{
    state->floored = BSI_MIN(state->floored, parent->trail);
    for (uint32_t i = parent->chosen; i < state->at.chosen; i++)
        lower_floors(state, state->chosen[i]);
}

void bsi_cover_undo(bsi_cover_state *state)
{
    const bsi_cover_node *parent = &state->above[--state->depth];

    revive(state, parent->trail);
    for (uint32_t i = parent->chosen; i < state->at.chosen; i++)
        give_back(state, state->chosen[i]);
    if (state->floors.leaves)
        restore_floors(state, parent);
    state->at = *parent;
}

bsi_cover_key bsi_cover_state_key(const bsi_cover_state *state)
{
    const bsi_cover_matrix *matrix = state->matrix;
    bsi_cover_key key = state->at.key;

    for (uint32_t i = 0; i < matrix->plural_count; i++) {
        uint32_t item = matrix->plural[i];

        key += bsi_cover_item_term(item, state->room[item], matrix->slack[item],
                                   live_options(state, item));
    }
    return key;
}
