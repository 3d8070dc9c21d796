/* lib/gomoku/engine/pv.c: extends a principal variation that the search left short.
 *
 * The search ends a line where a win is plain to see, at a hit in the transposition table, or at a
 * move that failed high, but a reader wants the rest. It comes from the table, the threats and the
 * quiescence search. A side for which nothing was good enough plays its likeliest move.
 *
 * Invariant: a move is added for the winner only if it is sure to win in the plies that are left.
 */
#include "gomoku/engine/pv.h"

#include "gomoku/board/threats.h"
#include "gomoku/engine/movepicker.h"
#include "gomoku/engine/quiescence.h"

/* The picker's first move `among` some points, or among all for NULL. */
static int pick_first(bsi_worker *worker, const bsi_cells *among)
{
    bsi_move_picker picker = {.defences = among,
                              .moves = worker->stack[worker->position.ply].moves};

    return bsi_next_move(&picker, worker);
}

int bsi_unsearched_move(bsi_worker *worker)
{
    bsi_position *position = &worker->position;
    unsigned threat = bsi_winning_threat(position);
    bsi_cells set;
    int cell;

    if (threat)
        return bsi_first_threat(position, position->turn, threat);
    if (bsi_find_defences(position, &set) && (cell = pick_first(worker, &set)))
        return cell;
    /* Nothing holds. Blocking the worst threat at least makes the opponent show the win. */
    cell = bsi_first_threat(position, bsi_opponent(position->turn), BSI_FIVE);
    if (!cell)
        cell = bsi_first_threat(position, bsi_opponent(position->turn), BSI_OPEN_FOUR);
    return cell && bsi_is_allowed(position, cell) ? cell : pick_first(worker, NULL);
}

/* The table's entry for the position, without its move if that cannot be played. */
static bsi_tt_entry stored_entry(bsi_worker *worker)
{
    bsi_position *position = &worker->position;
    bsi_tt_entry entry = bsi_worker_probe(worker);

    if (position->grid.at[entry.cell] != BS_EMPTY || !bsi_is_allowed(position, entry.cell))
        entry.cell = BSI_NO_CELL;
    return entry;
}

/* The next move of a line that proves nothing, or BSI_NO_CELL where the search went no further. */
static int expected_move(bsi_worker *worker)
{
    bool is_reply = worker->position.ply == 1;

    if (!is_reply && bsi_winning_threat(&worker->position))
        return BSI_NO_CELL;

    bsi_tt_entry entry = stored_entry(worker);
    if (entry.cell)
        return entry.cell;
    if (is_reply || entry.depth > 0 || bsi_faces_four(&worker->position))
        return bsi_unsearched_move(worker);
    return BSI_NO_CELL;
}

/* A move that is sure to keep a win within `plies`, or BSI_NO_CELL if none is plain to see. */
static int winning_move(bsi_worker *worker, int plies)
{
    bsi_position *position = &worker->position;
    unsigned threat = bsi_winning_threat(position);
    uint16_t blocks[BSI_MAX_BLOCKS];

    if (threat && bsi_plies_to_win(threat) <= plies)
        return bsi_first_threat(position, position->turn, threat);
    if (bsi_faces_four(position))
        return bsi_list_blocks(position, blocks) == 1 ? blocks[0] : BSI_NO_CELL;

    bsi_tt_entry entry = stored_entry(worker);
    if (entry.cell && entry.bound & BSI_BOUND_LOWER && entry.score >= bsi_win_at(plies))
        return entry.cell;

    int needed = threat ? 0 : bsi_quiescence_vcf(worker);
    return needed && needed <= plies ? worker->stack[position->ply].line[0] : BSI_NO_CELL;
}

void bsi_extend_pv(bsi_worker *worker, bsi_pv *line)
{
    bsi_position *position = &worker->position;
    int proven = abs(bs_score_plies(line->score));
    int plies = proven ? proven : line->depth;

    assert(position->ply == 0 && line->length > 0);
    while (position->ply < plies && position->ply < BSI_MAX_SEARCH_PLY && position->empty > 0) {
        if (position->ply == line->length) {
            int left = plies - position->ply;
            /* The winner plays the five, so it is to move when the plies left are odd. */
            bool loser = proven && left % 2 == 0;
            int next = loser    ? bsi_unsearched_move(worker)
                       : proven ? winning_move(worker, left)
                                : expected_move(worker);

            if (!next && !loser)
                break;
            assert((size_t)line->length < BSI_LENGTH(line->cells));
            line->cells[line->length++] = (uint16_t)next;
        }

        int cell = line->cells[position->ply];
        if (bsi_threat_at(position, position->turn, cell) & BSI_FIVE)
            break;
        bsi_position_play(position, cell);
    }
    while (position->ply > 0)
        bsi_worker_undo(worker);
}
