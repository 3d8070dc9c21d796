/* lib/gomoku/train/fit/samples.c: makes training samples by replaying games.
 *
 * It uses the engine's own position and move lists, so that training and play cannot disagree about
 * the inputs. Value targets are TD(lambda) returns. A sample takes about 2 kB.
 *
 * Invariant: a sample's points are consecutive in the set, with its moves first. */
#include "gomoku/train/fit/samples.h"

#include "gomoku/board/threats.h"
#include "gomoku/engine/movepicker.h"
#include "gomoku/engine/quiescence.h"
#include "gomoku/train/tool.h"

#include <assert.h>
#include <stdlib.h>

/* As much of an engine as the quiescence search needs. */
struct replay {
    bsi_worker worker;
    bsi_shared_state shared;
};

static struct replay *new_replay(void)
{
    struct replay *replay = aligned_alloc(_Alignof(struct replay), sizeof *replay);

    if (!replay)
        die("out of memory");
    memset(replay, 0, sizeof *replay);
    replay->shared.tuning = BSI_SHIPPED_TUNING;
    replay->shared.quiescence = true;
    bsi_run_begin(&replay->shared.control);
    replay->worker.shared = &replay->shared;
    replay->worker.meter = bsi_meter_of(&replay->shared.control);
    return replay;
}

static float logit_of(const game_move *move)
{
    return (float)bsi_undamped(move->score) / BSI_SCORE_PER_LOGIT;
}

/* Blends each score with the next target, from the end backwards. Later scores know more, but only
 * of the line that the best moves lead to, so an exploring move cuts the chain. */
static void find_targets(const game *g, float lambda, float *expected)
{
    for (int i = g->length - 1; i >= 0; i--) {
        const game_move *move = &g->moves[i];

        expected[i] = chance(logit_of(move));
        if (i + 1 < g->length && move->played == move->best && !bs_score_plies(move->score))
            expected[i] += lambda * (1 - expected[i + 1] - expected[i]);
    }
}

static void reserve(sample_set *set)
{
    if (set->count == set->capacity) {
        set->capacity = 2 * set->capacity + 1;
        set->samples = reallocate(set->samples, set->capacity, sizeof *set->samples);
    }
    if (set->point_count + BSI_MAX_POINTS > set->point_capacity) {
        set->point_capacity += set->point_capacity / 4 + BSI_MAX_POINTS;
        set->points = reallocate(set->points, set->point_capacity, sizeof *set->points);
    }
}

/* Writes the point after the set's last, and returns whether it sees any stone. */
static bool describe(sample_set *set, const bsi_position *position, int cell)
{
    sample_point *point = &set->points[set->point_count];
    bool active = false;

    assert(set->point_count < set->point_capacity && position->grid.at[cell] == BS_EMPTY);
    for (int direction = 0; direction < BSI_DIRECTIONS; direction++) {
        unsigned pattern = position->cell_states[cell].lines[direction].pattern;

        point->patterns[direction] = (uint16_t)(pattern ^ (pattern && position->turn == BS_WHITE));
        active |= pattern != 0;
    }
    point->cell = (uint16_t)cell;
    point->kind = (uint8_t)bsi_point_kind(position, cell);
    point->place = (unsigned)bsi_place(position->size, cell) & INT8_MAX;
    point->sharp = bsi_is_sharp(position, cell);
    for (int back = 0; back < 2; back++) {
        int recent = position->plies[BSI_MAX(position->ply - back, 0)].cell;

        point->offset_class[back] = bsi_offset_classes(recent)[cell];
    }
    return active;
}

/* Adds the sharp points that are not among `moves`, or else the quiet ones that see a stone. */
static void add_others(sample_set *set, const bsi_position *position, const bsi_cells *moves,
                       bool sharp)
{
    for (int row = 0; row < position->size; row++) {
        int first = bsi_cell((bs_point){0, row});

        for (int cell = first; cell < first + position->size; cell++)
            if (position->grid.at[cell] == BS_EMPTY && !bsi_cells_have(moves, cell) &&
                bsi_is_sharp(position, cell) == sharp)
                set->point_count += describe(set, position, cell);
    }
}

static void add_sample(sample_set *set, const game_move *move, bool unchecked, float expected)
{
    bsi_position *position = &set->replay->worker.position;
    uint16_t cells[BSI_MAX_POINTS] = {0};
    bsi_cells moves;

    if (!bsi_find_defences(position, &moves))
        moves = bsi_near_stones(position);
    /* Where every move loses, the choice among them says little. */
    if (!bsi_cells_have(&moves, move->best) || move->score <= -BSI_PROVEN)
        moves = (bsi_cells){{0}};
    reserve(set);

    int rival = bsi_cells_have(&moves, move->rival) ? move->rival : move->best;
    sample *s = &set->samples[set->count++];
    *s = (sample){.first = set->point_count,
                  .moves = bsi_cells_list(&moves, position->size, cells),
                  .head = bsi_head_of(position->rule, position->turn),
                  .quiet = !bsi_quiescence_vcf(&set->replay->worker),
                  .unchecked = unchecked,
                  .searched = logit_of(move),
                  .expected = expected};
    for (int i = 0; i < s->moves; i++, set->point_count++) {
        (void)describe(set, position, cells[i]);
        if (cells[i] == move->best)
            s->best = i;
        if (cells[i] == rival)
            s->rival = i;
    }
    add_others(set, position, &moves, true);
    s->readers = (int)(set->point_count - s->first);
    add_others(set, position, &moves, false);
    s->points = (int)(set->point_count - s->first);
}

void add_samples(sample_set *set, const game *g, float lambda)
{
    set->replay = set->replay ? set->replay : new_replay();

    bsi_position *position = &set->replay->worker.position;
    float expected[BSI_MAX_POINTS];
    bsi_grid grid;

    find_targets(g, lambda, expected);
    bsi_grid_clear(&grid, g->size);
    bsi_position_set(position, &grid, g->size, g->rule, BS_BLACK);
    for (int i = 0; i < g->length; i++) {
        if (g->moves[i].best && !bsi_winning_threat(position) && !bsi_faces_four(position))
            add_sample(set, &g->moves[i], i > 0 && !g->moves[i - 1].best, expected[i]);
        bsi_position_play(position, g->moves[i].played);
    }
}

void free_samples(sample_set *set)
{
    free(set->samples);
    free(set->points);
    free(set->replay);
    *set = (sample_set){0};
}
