/* examples/programs/bs-gomoku/play/game.c: plays, takes back and repeats the steps of a game, which
 * are moves and the decisions of Swap2.
 *
 * The first undo keeps a copy of the whole game, from which redo reads. Any new step discards it.
 *
 * Invariant: `opening` fits `board`, and the steps of the redo copy start with theirs. */
#include "game.h"

#include <boardsearch/gomoku/record.h>

#include <assert.h>
#include <stdarg.h>

const char *sides_name(int sides)
{
    return sides == BOTH_SIDES ? "both" : bs_colour_name((bs_colour)sides);
}

const char *decision_name(int decision)
{
    return bs_decision_name((bs_decision)decision);
}

bs_opening new_opening(bool swap2)
{
    return (bs_opening){.size = sizeof(bs_opening),
                        .rule = swap2 ? BS_OPENING_SWAP2 : BS_OPENING_FREE};
}

bs_turn game_turn(const game *self)
{
    bs_turn turn = {.black = BS_FIRST_PLAYER};
    bs_status status = bs_opening_turn(&self->opening, self->board, &turn, NULL);

    assert(status == BS_OK);
    (void)status;
    return turn;
}

bs_stage game_stage(const game *self)
{
    return game_turn(self).stage;
}

bool game_is_swap2(const game *self)
{
    return self->opening.rule == BS_OPENING_SWAP2;
}

int game_map_sides(const game *self, int sides)
{
    bool one_side = sides == BS_BLACK || sides == BS_WHITE;

    return one_side && game_turn(self).black == BS_SECOND_PLAYER ? BOTH_SIDES - sides : sides;
}

int game_engine_colours(const game *self)
{
    return game_map_sides(self, self->engine_players);
}

bool game_engine_is_due(const game *self)
{
    return !bs_board_over(self->board) && (self->engine_players & (int)game_turn(self).player);
}

int count_stones(const bs_board *board)
{
    int size = bs_board_size(board);
    int stones = 0;

    for (int i = 0; i < size * size; i++)
        stones += bs_board_stone(board, (bs_point){i % size, i / size}) != BS_EMPTY;
    return stones;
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

static void clear_redo(game *self)
{
    bs_board_free(self->redo_board);
    self->redo_board = NULL;
}

bool game_play(game *self, bs_point move)
{
    bs_turn turn = game_turn(self);
    bs_error error;

    if (turn.stage == BS_STAGE_DECIDE)
        return game_say(self, "first choose %s",
                        turn.allowed & 1U << BS_ADD_TWO ? "black, white or two" : "black or white");
    if (bs_opening_play(&self->opening, self->board, move, &error) != BS_OK)
        return game_say(self, "%s", error.message);
    clear_redo(self);
    return true;
}

bool game_decide(game *self, bs_decision decision)
{
    if (game_stage(self) != BS_STAGE_DECIDE)
        return game_say(self, "there is no Swap2 choice to make; \"engine\" changes sides");
    if (bs_opening_decide(&self->opening, self->board, decision, NULL) != BS_OK)
        return game_say(self, "choose black or white");
    clear_redo(self);
    return true;
}

/* Repeats the next decision or move of those that were taken back, if there is one. */
static bool step_forward(game *self)
{
    size_t move = bs_board_move_count(self->board);
    int decision = self->opening.decision_count;

    if (!self->redo_board)
        return false;
    if (game_stage(self) == BS_STAGE_DECIDE)
        return decision < self->redo_opening.decision_count &&
               bs_opening_decide(&self->opening, self->board,
                                 self->redo_opening.decisions[decision], NULL) == BS_OK;
    return move < bs_board_move_count(self->redo_board) &&
           bs_board_play(self->board, bs_board_history(self->redo_board)[move]) == BS_OK;
}

/* Undo and redo stop at a person's turn, or after every step when the engine plays itself. */
static bool stops_undo(const game *self)
{
    return self->engine_players == BOTH_SIDES || !game_engine_is_due(self);
}

bool game_undo(game *self)
{
    int steps = 0;

    if (!self->redo_board) {
        if (bs_board_copy(&self->redo_board, self->board, NULL, NULL) != BS_OK)
            return game_say(self, "%s", bs_strerror(BS_ENOMEM));
        self->redo_opening = self->opening;
    }
    for (; bs_opening_undo(&self->opening, self->board, NULL) == BS_OK; steps++)
        if (stops_undo(self))
            return true;
    /* No earlier step was a person's, so go back to where the game was. */
    while (steps-- > 0)
        step_forward(self);
    return game_say(self, "you have no move to take back");
}

bool game_redo(game *self)
{
    if (!step_forward(self))
        return game_say(self, "there is no move to play again");
    while (!stops_undo(self) && step_forward(self))
        continue;
    return true;
}

static game_state get_state(const game *self)
{
    return (game_state){self->board,        self->opening,        self->redo_board,
                        self->redo_opening, self->engine_players, self->engine.level,
                        self->history};
}

static void set_state(game *self, const game_state *state)
{
    self->board = state->board;
    self->redo_board = state->redo_board;
    self->opening = state->opening;
    self->redo_opening = state->redo_opening;
    self->engine_players = state->engine_players;
    self->engine.level = state->level;
    self->history = state->history;
}

static void free_state(game_state state)
{
    bs_board_free(state.board);
    bs_board_free(state.redo_board);
    history_free(&state.history);
}

void game_replace(game *self, bs_board *board)
{
    game_state old = get_state(self);

    set_state(self, &(game_state){.board = board,
                                  .opening = new_opening(false),
                                  .engine_players = old.engine_players,
                                  .level = old.level});
    /* A game without a stone is not worth returning to. */
    if (!old.board || count_stones(old.redo_board ? old.redo_board : old.board) == 0) {
        free_state(old);
        return;
    }
    free_state(self->previous);
    self->previous = old;
    game_say(self, "Type \"previous\" to return to the last game.");
}

bool game_switch_to_previous(game *self)
{
    game_state now = get_state(self);

    if (!self->previous.board)
        return game_say(self, "there is no previous game; \"undo\" takes back a move");
    set_state(self, &self->previous);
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
    self->opening = new_opening(swap2);
    self->restarts++;
    return true;
}

void game_destroy(game *self)
{
    free_state(get_state(self));
    free_state(self->previous);
    searcher_destroy(&self->engine);
}
