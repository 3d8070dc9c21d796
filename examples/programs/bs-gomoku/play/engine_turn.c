/* examples/programs/bs-gomoku/play/thought.c: runs a search beside the program's own thread.
 *
 * bs_engine_start() would do for a move, but Swap2 and the exact search only block, so one thread
 * here serves all three. Until it is joined, only that thread uses the thinker, but to stop it. */
#include "engine_turn.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

static int publish(void *context, const bs_choice *choice)
{
    turn_search *self = context;

    pthread_mutex_lock(&self->lock);
    self->latest.choice = *choice;
    pthread_mutex_unlock(&self->lock);
    return 0;
}

static int publish_line(void *context, int rank, const bs_choice *choice)
{
    return rank == 0 ? publish(context, choice) : 0;
}

static bs_status plan_opening(turn_search *self)
{
    bs_swap2 turn;
    bs_status status = bs_engine_swap2(self->engine->engine, self->board, &turn);

    if (status < 0)
        return status;
    self->engine_turn =
        (engine_turn){bs_board_move_count(self->board) > 0, BS_ADD_TWO, turn.count, {{0}}};
    if (turn.colour != BS_EMPTY)
        self->engine_turn.decision = turn.colour == BS_BLACK ? BS_TAKE_BLACK : BS_TAKE_WHITE;
    memcpy(self->engine_turn.moves, turn.moves, sizeof turn.moves);
    return status;
}

static bs_status plan_move(turn_search *self)
{
    const bs_gomoku_minimax_options options = {sizeof options, .progress = publish,
                                               .context = self};
    bs_choice choice;
    bs_status status =
        self->engine->exact
            ? bs_gomoku_minimax_with(self->engine->minimax, self->board, &options, &choice)
            : bs_engine_search(self->engine->engine, self->board, &choice);

    if (status < 0)
        return status;
    self->engine_turn = (engine_turn){.count = 1, .moves = {choice.move}};
    publish(self, &choice);
    return status;
}

static void *think(void *context)
{
    turn_search *self = context;

    /* A stop that came too late for the last thought is still pending, and ends the first try. */
    do
        self->status = self->swap2 ? plan_opening(self) : plan_move(self);
    while (self->status == BS_STOPPED && !self->hurried);
    self->done = true;
    return NULL;
}

static void prepare_engine(turn_search *self, const game *current, bool hint)
{
    bs_engine *engine = self->engine->engine;
    int64_t seed = current->engine.seed;

    /* A weak level must not profit from what a hint found, nor a hint suffer from its blur. */
    if (current->engine.level < BS_MAX_LEVEL)
        bs_engine_clear(engine);
    bs_engine_set(engine, BS_OPT_LEVEL, hint ? BS_MAX_LEVEL : current->engine.level);
    if (seed != 0)
        bs_engine_set(engine, BS_OPT_SEED, seed ^ (current->restarts << 32));
    bs_engine_on_progress(engine, publish_line, self);
}

/* The new thread takes no signals: the handlers of ncurses must run where it draws. */
static bool start_thread(turn_search *self)
{
    sigset_t all;
    sigset_t before;
    pthread_attr_t attributes;

    if (pthread_attr_init(&attributes) != 0)
        return false;
    (void)pthread_attr_setstacksize(&attributes, 2 << 20); /* musl's default is too small. */
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    int error = pthread_create(&self->thread, &attributes, think, self);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    return error == 0;
}

static void release(turn_search *self)
{
    pthread_mutex_destroy(&self->lock);
    bs_board_free(self->board);
    free(self);
}

turn_search *turn_search_start(game *current, bool hint)
{
    turn_search *self = calloc(1, sizeof *self);
    bs_stage now = game_stage(current);

    if (!self || pthread_mutex_init(&self->lock, NULL) != 0) {
        free(self);
        game_say(current, "%s", bs_strerror(BS_ENOMEM));
        return NULL;
    }
    self->engine = &current->engine;
    self->swap2 = now == BS_STAGE_DECIDE ||
                  (now == BS_STAGE_PLACE && bs_board_move_count(current->board) == 0);
    self->latest.side = self->swap2 ? BS_WHITE : bs_board_turn(current->board);
    if (!current->engine.exact)
        prepare_engine(self, current, hint);

    bs_status status = bs_board_copy(&self->board, current->board, NULL, NULL);
    if (status == BS_OK && start_thread(self))
        return self;
    release(self);
    game_say(current, "%s", bs_strerror(status == BS_OK ? BS_ETHREAD : status));
    return NULL;
}

bool turn_search_poll(turn_search *self, evaluation *seen)
{
    bool done = self->done;

    pthread_mutex_lock(&self->lock);
    if (self->latest.choice.length > 0)
        *seen = self->latest;
    pthread_mutex_unlock(&self->lock);
    return done;
}

void turn_search_stop(turn_search *self)
{
    self->hurried = true;
    searcher_stop(self->engine);
}

bool turn_search_finish(turn_search *self, game *current, engine_turn *found, evaluation *seen)
{
    pthread_join(self->thread, NULL);

    bool succeeded = self->status >= 0 || game_say(current, "%s", searcher_error(self->engine));
    *found = self->engine_turn;
    *seen = self->latest;
    release(self);
    return succeeded;
}

bool play_engine_turn(const engine_turn *self, game *current)
{
    bool followed = !self->decides || game_decide(current, self->decision);

    for (int i = 0; followed && i < self->count; i++)
        followed = game_play(current, self->moves[i]);
    return followed;
}
