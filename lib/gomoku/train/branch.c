/* lib/gomoku/train/branch.c: draws a position from the tree of a search.
 *
 * In a game nearly every move has survived a search, so a network that learns from games alone
 * trusts that the last move left no hidden win. In a search's tree no move has been checked. The
 * tree is read back from the transposition table, by a random walk that favours the deeper
 * branches, as they hold more of the nodes.
 *
 * Invariant: the walk leaves the engine's position at its root. */
#include "gomoku/train/branch.h"

#include "gomoku/board/threats.h"
#include "gomoku/engine/movepicker.h"
#include "gomoku/train/tool.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

enum {
    LATEST_ROOT = 70, /* Moves. Later ones are mostly of dead draws. */
    CLOSE = 300,      /* A score further than this from the root's decides few choices. */
    LEAST_PLIES = 3,
    MOST_PLIES = 40
};

static const double growth_per_ply = 1.7;

/* Plays a move and, as the table holds no position with a four, the blocks that it forces. */
static void advance(bsi_position *position, int cell)
{
    uint16_t blocks[BSI_MAX_BLOCKS];

    bsi_position_play(position, cell);
    while (!bsi_winning_threat(position) && bsi_faces_four(position) &&
           bsi_list_blocks(position, blocks) > 0 && bsi_is_allowed(position, blocks[0]))
        bsi_position_play(position, blocks[0]);
}

static void retreat(bsi_position *position, int ply)
{
    while (position->ply > ply)
        bsi_position_undo(position);
}

/* A move that the search tried here, or BSI_NO_CELL, by weighted reservoir sampling. */
static int searched_move(bsi_worker *worker, uint64_t *random)
{
    bsi_position *position = &worker->position;
    bsi_cells near = bsi_near_stones(position);
    uint16_t cells[BSI_MAX_POINTS];
    int ply = position->ply;
    int chosen = BSI_NO_CELL;
    uint32_t total = 0;

    for (int i = bsi_cells_list(&near, position->size, cells); i-- > 0;) {
        advance(position, cells[i]);

        bsi_tt_entry entry = bsi_worker_probe(worker);
        retreat(position, ply);
        if (!entry.bound || !bsi_is_allowed(position, cells[i]))
            continue;

        uint32_t nodes = (uint32_t)fmin(pow(growth_per_ply, (double)entry.depth / BSI_PLY), 1e6);
        total += nodes;
        if (bsi_random_below(random, total) < nodes)
            chosen = cells[i];
    }
    return chosen;
}

/* Plays the moves of a walk on `board`, and returns whether it ends in a position of interest. */
static bool walk(bsi_worker *worker, int score, bs_board *board, uint64_t *random)
{
    bsi_position *position = &worker->position;

    assert(position->ply == 0);
    for (int cell; position->ply < MOST_PLIES && (cell = searched_move(worker, random));)
        advance(position, cell);

    int change = bsi_worker_probe(worker).eval.value - (position->ply % 2 ? -score : score);
    bool wanted = position->ply >= LEAST_PLIES && abs(change) <= CLOSE;
    for (int ply = 1; ply <= position->ply; ply++)
        (void)bs_board_play(board, bsi_point(position->plies[ply].cell));
    retreat(position, 0);
    return wanted && !bs_board_over(board);
}

bs_board *new_branch(bs_engine *engine, const game *g, uint64_t *random)
{
    int root = (int)bsi_random_below(random, LATEST_ROOT);
    bs_choice choice;

    if (root >= g->length || !g->moves[root].best || abs(g->moves[root].score) > BSI_DECIDED)
        return NULL;

    bs_board *board = new_board(g->rule, g->size);
    for (int i = 0; i < root; i++)
        (void)bs_board_play(board, bsi_point(g->moves[i].played));
    (void)bs_engine_clear(engine);
    think(engine, board, &choice);
    if (walk(engine->threads[0].worker, choice.score, board, random))
        return board;
    bs_board_free(board);
    return NULL;
}
