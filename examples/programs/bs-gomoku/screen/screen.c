/* examples/programs/bs-gomoku/screen/screen.c: the full-screen game's loop: draw, read a key, and
 * see how the engine is getting on.
 *
 * Invariant: a running thought is about the game as it now is; any change ends it. */
#include "screen.h"

#include "bs-gomoku/play/saving.h"
#include "pages.h"
#include "view.h"

#include <ctype.h>
#include <signal.h>
#include <string.h>
#include <time.h>

/* In milliseconds. An answer that came at once would be hard to tell from the player's own move. */
enum { BUSY_TICK = 25, IDLE_TICK = 500, FRAME_TIME = 150, LEAST_TURN = 250 };

typedef struct session {
    view view;
    thought *thought; /* Or NULL. */
    bool hinting;
    int64_t started;
    bool leaving;
} session;

static int64_t milliseconds_now(void)
{
    struct timespec now;

    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

/* Moves the game's message to the screen, as a sentence unless it starts with a point. */
static void announce(view *shown, bool alert)
{
    char *notice = memcpy(shown->notice, shown->game->message, MESSAGE_SIZE);

    if (notice[0] && !isdigit((unsigned char)notice[1]))
        notice[0] = (char)toupper((unsigned char)notice[0]);
    shown->alert = alert;
    shown->game->message[0] = '\0';
}

/* Reports why the engine cannot go on, and leaves it to the player to try again. */
static void halt(view *shown)
{
    shown->paused = true;
    announce(shown, true);
}

static void aim(view *shown, bs_point point)
{
    int size = bs_board_size(shown->game->board);

    if (point.column >= 0 && point.column < size && point.row >= 0 && point.row < size)
        shown->cursor = shown->focus = point;
}

static void drop_thought(session *self)
{
    plan unused;
    outlook unseen;

    if (self->thought) {
        thought_hurry(self->thought);
        thought_finish(self->thought, self->view.game, &unused, &unseen);
    }
    self->thought = NULL;
}

static void note_change(session *self)
{
    view *shown = &self->view;
    const bs_board *board = shown->game->board;
    size_t moves = bs_board_move_count(board);
    int size = bs_board_size(board);

    drop_thought(self);
    shown->hint.count = 0;
    if (moves == 0 || shown->cursor.column >= size || shown->cursor.row >= size)
        aim(shown, (bs_point){size / 2, size / 2});
    if (moves > 0 && !bs_point_is_pass(bs_board_history(board)[moves - 1]))
        shown->focus = bs_board_history(board)[moves - 1];
    announce(shown, !autosave_game(shown->game));
}

static void start_thought(session *self, bool hint)
{
    self->thought = thought_start(self->view.game, hint);
    self->hinting = hint;
    self->started = milliseconds_now();
    if (!self->thought)
        halt(&self->view);
}

static void use_plan(session *self, const plan *found)
{
    view *shown = &self->view;
    game *current = shown->game;
    phrase actor = describe_actor(current);
    phrase said = self->hinting ? describe_hint(found) : describe_turn(found);

    if (self->hinting) {
        shown->hint = *found;
        if (found->count > 0)
            aim(shown, found->moves[0]);
        game_say(current, "Hint: %s", said.text);
        announce(shown, false);
    } else if (plan_follow(found, current)) {
        /* The advice on what to do next matters more, where there is any. */
        if (game_stage(current) == PLAYING && !bs_board_over(current->board) &&
            current->engine_seats != BOTH_SIDES)
            game_say(current, "%s %s.", found->picks ? "The engine" : actor.text, said.text);
        note_change(self);
    } else {
        halt(shown);
    }
}

static void attend_to_engine(session *self)
{
    view *shown = &self->view;
    int64_t spent = milliseconds_now() - self->started;
    plan found;

    shown->frame = self->thought ? (int)(spent / FRAME_TIME) : 0;
    if (self->thought && thought_poll(self->thought, &shown->outlook) &&
        (self->hinting || spent >= LEAST_TURN)) {
        bool succeeded = thought_finish(self->thought, shown->game, &found, &shown->outlook);

        self->thought = NULL;
        if (succeeded)
            use_plan(self, &found);
        else
            halt(shown);
    }
    if (!self->thought && !shown->paused && game_engine_is_due(shown->game))
        start_thought(self, false);
    shown->thinking = self->thought != NULL;
}

static outcome run_line(game *current, const char *line)
{
    const order *meant = order_starting(line);
    char whole[LINE_SIZE + 16];

    (void)snprintf(whole, sizeof whole, "%s%s", meant ? meant->name : "",
                   meant ? line + strcspn(line, " ") : line);
    current->message[0] = '\0';
    if (strcmp(whole, "new") == 0)
        return ask_for_new_game(current);

    outcome result = obey(current, whole);
    if (result == WANTS_HELP)
        return show_help();
    return result == WANTS_MOVES ? show_moves(current) : result;
}

static void command(session *self, const char *line)
{
    view *shown = &self->view;
    game *current = shown->game;
    outcome result = run_line(current, line);

    if (result == CHANGED) {
        /* The engine's view stays up while it works out its answer to a move. */
        if (current->future || !game_engine_is_due(current))
            shown->outlook.choice.length = 0;
        shown->paused = current->engine_seats == BOTH_SIDES && current->future;
        note_change(self);
        return;
    }
    announce(shown, result == REFUSED);
    if (result == WANTS_HINT && !self->thought)
        start_thought(self, true);
    self->leaving = result == WANTS_TO_QUIT;
}

/* An order that takes a file is put on the line, with the usual file, for the player to confirm. */
static void submit(session *self, const char *line)
{
    view *shown = &self->view;
    const order *meant = order_starting(line);

    if (meant && !strchr(line, ' ') && strstr(meant->operands, "FILE")) {
        (void)snprintf(shown->typed, sizeof shown->typed, "%s %s", meant->name, shown->game->file);
        game_say(shown->game, "Enter confirms the file, and Esc cancels.");
        announce(shown, false);
    } else {
        command(self, line);
    }
}

static void play_at_cursor(session *self)
{
    char name[BS_POINT_TEXT_SIZE];

    command(self, bs_point_text(self->view.cursor, name));
}

static void confirm(session *self, int key)
{
    view *shown = &self->view;
    char line[LINE_SIZE];
    size_t length = strlen(shown->typed);

    while (length > 0 && shown->typed[length - 1] == ' ')
        length--;
    (void)snprintf(line, sizeof line, "%.*s", (int)length, shown->typed);
    shown->typed[0] = '\0';
    if (length > 0) {
        submit(self, line);
    } else if (bs_board_over(shown->game->board) && key == PRESSED_ENTER) {
        command(self, "new");
    } else if (shown->paused || shown->game->engine_seats == BOTH_SIDES) {
        drop_thought(self);
        shown->paused = !shown->paused;
        shown->notice[0] = '\0';
    } else {
        play_at_cursor(self);
    }
}

/* The cursor follows a point as it is typed. */
static void edit(view *shown, int key)
{
    size_t length = strlen(shown->typed);
    bs_point point;

    if (key == PRESSED_ERASE) {
        while (length > 0 && (shown->typed[--length] & 0xc0) == 0x80)
            continue;
    } else if (length < sizeof shown->typed - 1) {
        shown->typed[length++] = (char)key;
    }
    shown->typed[length] = '\0';
    if (bs_point_parse(shown->typed, &point, NULL, NULL) == BS_OK)
        aim(shown, point);
}

static void click(session *self, int key)
{
    int point = key - FIRST_POINT;

    self->view.typed[0] = '\0';
    if (key >= FIRST_ORDER) {
        submit(self, orders[key - FIRST_ORDER].name);
    } else if (key >= FIRST_PICK) {
        command(self, pick_name(key - FIRST_PICK));
    } else {
        aim(&self->view, (bs_point){point % BS_BOARD_MAX_SIZE, point / BS_BOARD_MAX_SIZE});
        play_at_cursor(self);
    }
}

/* Keys that start no point or command act at once. Returns whether this was one. */
static bool use_shortcut(session *self, int key)
{
    phrase level = {""};

    phrase_add(&level, "level %d", (int)self->view.game->engine.level + (key == '+' ? 1 : -1));
    if (key == '<' || key == '>')
        command(self, key == '<' ? "undo" : "redo");
    else if (key == '+' || key == '-')
        command(self, level.text);
    else if (key == '?')
        command(self, "help");
    else if (key == ' ')
        confirm(self, key);
    else
        return false;
    return true;
}

static void press(session *self, int key)
{
    view *shown = &self->view;
    int across = (key == PRESSED_RIGHT) - (key == PRESSED_LEFT);
    int up = (key == PRESSED_UP) - (key == PRESSED_DOWN);

    if (across || up || key == PRESSED_ESCAPE)
        shown->notice[0] = '\0';
    if (key == PRESSED_ESCAPE && !*shown->typed && self->thought)
        thought_hurry(self->thought);

    if (across || up)
        aim(shown, (bs_point){shown->cursor.column + across, shown->cursor.row + up});
    else if (key == PRESSED_ESCAPE)
        shown->typed[0] = '\0';
    else if (key == PRESSED_ENTER)
        confirm(self, key);
    else if (key == TERMINAL_ENDED)
        self->leaving = true;
    else if (key >= FIRST_TARGET)
        click(self, key);
    else if (key == PRESSED_ERASE ||
             (key < PRESSED_NOTHING && (*shown->typed || !use_shortcut(self, key))))
        edit(shown, key);
}

bool play_on_screen(game *current)
{
    int middle = bs_board_size(current->board) / 2;
    session self = {
        .view = {.game = current, .cursor = {middle, middle}, .focus = {middle, middle}}};

    if (!terminal_open())
        return false;
    note_change(&self);
    while (!self.leaving) {
        attend_to_engine(&self);
        draw_game(&self.view);
        press(&self, terminal_key(self.thought ? BUSY_TICK : IDLE_TICK));
    }
    drop_thought(&self);

    int signal_number = terminal_close();
    print_farewell(current);
    if (signal_number)
        raise(signal_number);
    return true;
}
