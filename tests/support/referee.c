/* An AND/OR search over every legal move. It uses no threat or evaluation of the engine's, so it is
 * an independent check of the wins that the engine and the solver claim. */
#include "support/referee.h"

#include "support/games.h"

static bool is_playable(const bs_board *board, bs_point point)
{
    return bsi_on_board(board, point) && !bs_board_stone(board, point) &&
           (board->turn == BS_WHITE || !bs_board_foul(board, point));
}

int list_legal(const bs_board *board, bs_point moves[BS_BOARD_MAX_POINTS])
{
    int count = 0;

    for (bs_point at = {0, 0}; at.row < board->size; at.row++)
        for (at.column = 0; at.column < board->size; at.column++)
            if (is_playable(board, at))
                moves[count++] = at;
    if (count == 0)
        moves[count++] = (bs_point){-1, -1};
    return count;
}

bool is_legal(const bs_board *board, bs_point move)
{
    bs_point moves[BS_BOARD_MAX_POINTS];

    if (!bs_point_is_pass(move))
        return is_playable(board, move);
    return list_legal(board, moves) == 1 && bs_point_is_pass(moves[0]);
}

bool wins_after(bs_board *board, bs_point move, bs_colour colour, int plies)
{
    REQUIRE_ON(board, bs_board_play(board, move) == BS_OK);

    bool wins = wins_within(board, colour, plies - 1);
    bs_board_undo(board);
    return wins;
}

bool wins_within(bs_board *board, bs_colour colour, int plies)
{
    /* The move that last decided a node so far from the end is tried first, only to save time. */
    static bs_point deciders[BS_BOARD_MAX_POINTS];
    bs_point moves[BS_BOARD_MAX_POINTS];
    bool attacking = board->turn == colour;

    if (bs_board_over(board) || plies < (attacking ? 1 : 2))
        return bs_board_winner(board) == colour;
    if (attacking && plies > 2 && wins_within(board, colour, plies - 2))
        return true;

    bs_point first = deciders[plies];
    if (is_playable(board, first) && wins_after(board, first, colour, plies) == attacking)
        return attacking;
    for (int i = list_legal(board, moves); i-- > 0;) {
        if (!same_point(moves[i], first) &&
            wins_after(board, moves[i], colour, plies) == attacking) {
            deciders[plies] = moves[i];
            return attacking;
        }
    }
    return !attacking;
}
