/* examples/bs-gomoku/game.c: moving back and forth in a game.
 *
 * Invariant: the history of `future`, if there is one, starts with that of `board`. */
#include "game.h"

bool game_engine_is_due(const game *self)
{
    return !bs_board_over(self->board) && (self->engine_sides & (int)bs_board_turn(self->board));
}

static void forget_future(game *self)
{
    bs_board_free(self->future);
    self->future = NULL;
}

const char *game_play(game *self, bs_point move)
{
    if (bs_board_play(self->board, move) != BS_OK)
        return bs_board_error(self->board)->message;
    forget_future(self);
    return NULL;
}

const char *game_undo(game *self)
{
    int last_mover = BOTH_SIDES ^ (int)bs_board_turn(self->board);
    size_t plies = self->engine_sides & last_mover ? 2 : 1;

    if (bs_board_move_count(self->board) < plies)
        return "you have no move to take back";
    if (!self->future && bs_board_copy(&self->future, self->board, NULL, NULL) != BS_OK)
        return bs_strerror(BS_ENOMEM);
    while (plies-- > 0)
        bs_board_undo(self->board);
    return NULL;
}

static bool step_forward(game *self)
{
    size_t next = bs_board_move_count(self->board);

    return next < bs_board_move_count(self->future) &&
           bs_board_play(self->board, bs_board_history(self->future)[next]) == BS_OK;
}

const char *game_redo(game *self)
{
    if (!step_forward(self))
        return "there is no move to play again";
    if (game_engine_is_due(self))
        step_forward(self);
    return NULL;
}

void game_restart(game *self)
{
    forget_future(self);
    bs_board_reset(self->board);
}

void game_end(game *self)
{
    forget_future(self);
    thinker_end(&self->engine);
    bs_board_free(self->board);
}
