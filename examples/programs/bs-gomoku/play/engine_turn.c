/* examples/programs/bs-gomoku/play/engine_turn.c: starts, polls and finishes the search for a turn.
 *
 * The library runs three kinds of search in the background: the engine's for a move, the engine's
 * for a turn of Swap2, and the exact search. This file picks the one that is due.
 *
 * Invariant: a search is finished before the next one starts. */
#include "engine_turn.h"

#include <assert.h>
#include <string.h>

static void prepare_engine(const game *current, bool hint)
{
    bs_engine *engine = current->engine.engine;
    int64_t seed = current->engine.seed;

    /* A weak level must not profit from what a hint found, nor a hint suffer from its noise. */
    if (current->engine.level < BS_MAX_LEVEL)
        bs_engine_clear(engine);
    bs_engine_set(engine, BS_OPT_LEVEL, hint ? BS_MAX_LEVEL : current->engine.level);
    if (seed != 0)
        bs_engine_set(engine, BS_OPT_SEED, seed ^ (current->restarts << 32));
}

bool turn_search_start(turn_search *self, game *current, bool hint)
{
    searcher *engine = &current->engine;
    const bs_board *board = current->board;
    bs_stage stage = game_stage(current);
    /* Where a person has begun placing stones, the engine adds the rest as ordinary moves. */
    bool swap2 =
        stage == BS_STAGE_DECIDE || (stage == BS_STAGE_PLACE && bs_board_move_count(board) == 0);
    bs_status status;

    assert(!self->running && !(swap2 && engine->exact));
    if (engine->exact) {
        status = bs_gomoku_minimax_start(engine->minimax, board, NULL);
    } else {
        prepare_engine(current, hint);
        status = (swap2 ? bs_engine_start_swap2 : bs_engine_start)(engine->engine, board);
    }
    *self = (turn_search){.running = status == BS_OK,
                          .swap2 = swap2,
                          .decides = stage == BS_STAGE_DECIDE,
                          .side = swap2 ? BS_WHITE : bs_board_turn(board),
                          .engine = engine};
    return self->running || game_say(current, "%s", searcher_error(engine));
}

bool turn_search_poll(const turn_search *self, evaluation *seen)
{
    evaluation latest = {.side = self->side};

    assert(self->running);
    bs_status status = self->engine->exact
                           ? bs_gomoku_minimax_poll(self->engine->minimax, &latest.choice)
                           : bs_engine_poll(self->engine->engine, &latest.choice);
    /* Before its first depth a search offers some legal move, with no score behind it. */
    if (latest.choice.length > 0 && (latest.choice.depth > 0 || self->swap2))
        *seen = latest;
    return status != BS_OK;
}

void turn_search_stop(const turn_search *self)
{
    assert(self->running);
    searcher_stop(self->engine);
}

static bs_status finish_swap2(const turn_search *self, engine_turn *found, evaluation *seen)
{
    bs_swap2 turn = {0};
    bs_status status = bs_engine_finish_swap2(self->engine->engine, &turn);

    bs_engine_poll(self->engine->engine, &seen->choice);
    *found = (engine_turn){.decides = self->decides, .decision = BS_ADD_TWO, .count = turn.count};
    if (turn.colour != BS_EMPTY)
        found->decision = turn.colour == BS_BLACK ? BS_TAKE_BLACK : BS_TAKE_WHITE;
    _Static_assert(sizeof found->moves == sizeof turn.moves, "a whole turn must fit");
    memcpy(found->moves, turn.moves, sizeof turn.moves);
    return status;
}

static bs_status finish_move(const turn_search *self, engine_turn *found, evaluation *seen)
{
    bs_status status = self->engine->exact
                           ? bs_gomoku_minimax_finish(self->engine->minimax, &seen->choice)
                           : bs_engine_finish(self->engine->engine, &seen->choice);

    *found = (engine_turn){.count = 1, .moves = {seen->choice.move}};
    return status;
}

bool turn_search_finish(turn_search *self, game *current, engine_turn *found, evaluation *seen)
{
    assert(self->running);
    self->running = false;
    *seen = (evaluation){.side = self->side};

    bs_status status = (self->swap2 ? finish_swap2 : finish_move)(self, found, seen);
    return status >= 0 || game_say(current, "%s", searcher_error(self->engine));
}

bool play_engine_turn(const engine_turn *turn, game *current)
{
    bool played = !turn->decides || game_decide(current, turn->decision);

    for (int i = 0; played && i < turn->count; i++)
        played = game_play(current, turn->moves[i]);
    return played;
}
