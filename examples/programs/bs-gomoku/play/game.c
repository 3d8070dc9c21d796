/* examples/programs/bs-gomoku/play/game.c: moving back and forth in a game, by moves and Swap2's
 * picks.
 *
 * Invariant: the history of `future`, if there is one, starts with that of `board`. */
#include "game.h"

#include <boardsearch/gomoku/record.h>

#include <stdarg.h>

const char *sides_name(int sides)
{
    return sides == BOTH_SIDES ? "both" : bs_colour_name((bs_colour)sides);
}

stage game_stage(const game *self)
{
    return opening_stage(&self->opening, self->board);
}

int game_engine_colours(const game *self)
{
    return opening_swap(&self->opening, self->engine_seats);
}

bool game_engine_is_due(const game *self)
{
    return !bs_board_over(self->board) &&
           (self->engine_seats & (int)opening_seat_due(&self->opening, self->board));
}

bool game_say(game *self, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    (void)vsnprintf(self->message, sizeof self->message, format, arguments);
    va_end(arguments);
    bs_strip_controls(self->message);
    return false;
}

static void forget_future(game *self)
{
    bs_board_free(self->future);
    self->future = NULL;
    self->opening.known = self->opening.made;
}

bool game_play(game *self, bs_point move)
{
    if (game_stage(self) == PICKING)
        return game_say(self, "first choose %s",
                        self->opening.made == 0 ? "black, white or two" : "black or white");
    if (game_stage(self) == PLACING && bs_point_is_pass(move))
        return game_say(self, "the opening has no passes");
    if (bs_board_play(self->board, move) != BS_OK)
        return game_say(self, "%s", bs_board_error(self->board)->message);
    forget_future(self);
    return true;
}

bool game_pick(game *self, pick wanted)
{
    if (game_stage(self) != PICKING)
        return game_say(self, "there is no Swap2 choice to make; \"engine\" changes sides");
    if (wanted == ADD_TWO && self->opening.made > 0)
        return game_say(self, "choose black or white");
    self->opening.picks[self->opening.made++] = wanted;
    forget_future(self);
    return true;
}

static bool step_back(game *self)
{
    if (!opening_just_picked(&self->opening, self->board))
        return bs_board_undo(self->board) == BS_OK;
    self->opening.made--;
    return true;
}

static bool step_forward(game *self)
{
    size_t next = bs_board_move_count(self->board);

    if (game_stage(self) == PICKING && self->opening.made < self->opening.known) {
        self->opening.made++;
        return true;
    }
    return next < bs_board_move_count(self->future) &&
           bs_board_play(self->board, bs_board_history(self->future)[next]) == BS_OK;
}

/* A game of the engine with itself goes a step at a time. */
static bool is_resting_place(const game *self)
{
    return self->engine_seats == BOTH_SIDES || !game_engine_is_due(self);
}

bool game_undo(game *self)
{
    int steps = 0;

    if (!self->future && bs_board_copy(&self->future, self->board, NULL, NULL) != BS_OK)
        return game_say(self, "%s", bs_strerror(BS_ENOMEM));
    for (; step_back(self); steps++)
        if (is_resting_place(self))
            return true;
    while (steps-- > 0)
        step_forward(self);
    return game_say(self, "you have no move to take back");
}

bool game_redo(game *self)
{
    if (!step_forward(self))
        return game_say(self, "there is no move to play again");
    while (!is_resting_place(self) && step_forward(self))
        continue;
    return true;
}

static shelved_game shelve(const game *self)
{
    return (shelved_game){self->board,        self->future,       self->opening,
                          self->engine_seats, self->engine.level, self->history};
}

static void take_up(game *self, const shelved_game *shelved)
{
    self->board = shelved->board;
    self->future = shelved->future;
    self->opening = shelved->opening;
    self->engine_seats = shelved->engine_seats;
    self->engine.level = shelved->level;
    self->history = shelved->history;
}

static void discard(shelved_game shelved)
{
    bs_board_free(shelved.board);
    bs_board_free(shelved.future);
    history_free(&shelved.history);
}

void game_replace(game *self, bs_board *board)
{
    shelved_game old = shelve(self);

    take_up(self,
            &(shelved_game){.board = board, .engine_seats = old.engine_seats, .level = old.level});
    if (!old.board || count_stones(old.future ? old.future : old.board) == 0) {
        discard(old);
        return;
    }
    discard(self->previous);
    self->previous = old;
    game_say(self, "Type \"previous\" to return to the last game.");
}

bool game_return(game *self)
{
    shelved_game now = shelve(self);

    if (!self->previous.board)
        return game_say(self, "there is no previous game; \"undo\" takes back a move");
    take_up(self, &self->previous);
    self->previous = now;
    return true;
}

bool game_restart(game *self, int size, bs_rule rule, bool swap2)
{
    bs_board *board;
    bs_error error;

    if (swap2 && self->engine.exact)
        return game_say(self, "Swap2 does not go with --minimax");
    if (bs_board_new(&board, size, rule, NULL, &error) != BS_OK)
        return game_say(self, "%s", error.message);
    game_replace(self, board);
    self->opening.swap2 = swap2;
    self->restarts++;
    return true;
}

void game_end(game *self)
{
    discard(shelve(self));
    discard(self->previous);
    thinker_end(&self->engine);
}
