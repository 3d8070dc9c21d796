/* lib/gomoku/engine/timeman.c: saves the time that a deeper search would waste.
 *
 * A search ends early if it has only one move, if it has seen to the end of the game, or a few
 * depths after all its lines were proven.
 *
 * Invariant: this asks whether there is a deadline but never reads the clock, so it is repeatable.
 */
#include "gomoku/engine/timeman.h"

#include "gomoku/board/threats.h"
#include "gomoku/engine/movepicker.h"

enum {
    DEPTHS_AFTER_PROOF = 4, /* To find a quicker win or a slower loss. */
    ONLY_MOVE_DEPTH = 6     /* Enough to give a forced move a score, when time is what counts. */
};

static bool has_one_move(bsi_position *position)
{
    uint16_t blocks[BSI_MAX_BLOCKS];

    return position->empty == 1 || bsi_only_centre_allowed(position) ||
           (bsi_faces_four(position) && bsi_list_blocks(position, blocks) == 1);
}

bool bsi_should_stop_early(bsi_worker *worker, const bsi_pv *lines, int count,
                           int *depths_since_proof)
{
    int depth = lines[0].depth;
    int longest = 0;

    assert(count > 0 && worker->position.ply == 0);
    if (depth >= ONLY_MOVE_DEPTH && worker->shared->control.deadline != BSI_NEVER &&
        has_one_move(&worker->position))
        return true;
    for (int i = 0; i < count; i++) {
        int plies = abs(bs_score_plies(lines[i].score));

        /* Reductions shorten lines, so a full board needs more depth than it has points. */
        if (!plies)
            return depth > 2 * worker->position.empty;
        longest = BSI_MAX(longest, plies);
    }
    return depth >= longest || ++*depths_since_proof > DEPTHS_AFTER_PROOF;
}
