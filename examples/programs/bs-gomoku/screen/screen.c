/* examples/programs/bs-gomoku/screen/screen.c: the event loop of the full screen: poll the engine,
 * draw, and handle a key.
 *
 * The engine searches in the background, so keys act at once. Keys and clicks become the same
 * command lines that the line mode takes.
 *
 * Invariant: a running search is of the game as it now is; any change cancels it. */
#include "screen.h"

#include "bs-gomoku/play/saving.h"
#include "layout.h"
#include "new_game_form.h"
#include "summary.h"
#include "text_pages.h"

#include <ctype.h>
#include <signal.h>
#include <string.h>
#include <time.h>

/* In milliseconds: the wait for a key while the engine thinks and while it does not, a frame of the
 * spinner, and the least time before the engine's move is shown. A move that came at once would be
 * hard to tell from the player's own. */
enum { BUSY_TIMEOUT = 25, IDLE_TIMEOUT = 500, FRAME_TIME = 150, MIN_TURN_TIME = 250 };

typedef struct session {
    view view;
    turn_search search;
    bool hinting;    /* The search is for a hint. */
    int64_t started; /* When it began. */
    bool leaving;
} session;

static int64_t milliseconds_now(void)
{
    struct timespec now;

    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

/* Moves the game's message to the screen, as a sentence unless it starts with a point. */
static void show_message(view *shown, bool alert)
{
    char *notice = memcpy(shown->notice, shown->game->message, MESSAGE_SIZE);

    if (notice[0] && !isdigit((unsigned char)notice[1]))
        notice[0] = (char)toupper((unsigned char)notice[0]);
    shown->alert = alert;
    shown->game->message[0] = '\0';
}

/* Reports why the engine cannot go on, and leaves it to the player to try again. */
static void pause_on_error(view *shown)
{
    shown->paused = true;
    show_message(shown, true);
}

static void move_cursor(view *shown, bs_point point)
{
    int size = bs_board_size(shown->game->board);

    if (point.column >= 0 && point.column < size && point.row >= 0 && point.row < size)
        shown->cursor = shown->focus = point;
}

static void cancel_search(session *self)
{
    engine_turn unused;
    evaluation unseen;

    if (self->search.running) {
        turn_search_stop(&self->search);
        turn_search_finish(&self->search, self->view.game, &unused, &unseen);
    }
}

/* Cancels what was about the old position, brings the last move into sight, and saves. */
static void on_game_changed(session *self)
{
    view *shown = &self->view;
    const bs_board *board = shown->game->board;
    size_t moves = bs_board_move_count(board);
    int size = bs_board_size(board);

    cancel_search(self);
    shown->hint.count = 0;
    if (moves == 0 || shown->cursor.column >= size || shown->cursor.row >= size)
        move_cursor(shown, (bs_point){size / 2, size / 2});
    if (moves > 0 && !bs_point_is_pass(bs_board_history(board)[moves - 1]))
        shown->focus = bs_board_history(board)[moves - 1];
    show_message(shown, !autosave_game(shown->game));
}

static void start_search(session *self, bool hint)
{
    self->hinting = hint;
    self->started = milliseconds_now();
    if (!turn_search_start(&self->search, self->view.game, hint))
        pause_on_error(&self->view);
}

/* Shows a finished search's turn as a hint, or plays it. */
static void use_turn(session *self, const engine_turn *found)
{
    view *shown = &self->view;
    game *current = shown->game;
    phrase actor = describe_actor(current);
    phrase said = self->hinting ? describe_hint(found) : describe_turn(found);

    if (self->hinting) {
        shown->hint = *found;
        if (found->count > 0)
            move_cursor(shown, found->moves[0]);
        game_say(current, "Hint: %s", said.text);
        show_message(shown, false);
    } else if (play_engine_turn(found, current)) {
        /* The advice on what to do next matters more, where there is any. */
        if (game_stage(current) == BS_STAGE_PLAY && !bs_board_over(current->board) &&
            current->engine_players != BOTH_SIDES)
            game_say(current, "%s %s.", found->decides ? "The engine" : actor.text, said.text);
        on_game_changed(self);
    } else {
        pause_on_error(shown);
    }
}

/* Collects a search that has ended, and starts one if it is the engine's turn. */
static void poll_engine(session *self)
{
    view *shown = &self->view;
    int64_t spent = milliseconds_now() - self->started;
    engine_turn found;

    shown->frame = self->search.running ? (int)(spent / FRAME_TIME) : 0;
    if (self->search.running && turn_search_poll(&self->search, &shown->evaluation) &&
        (self->hinting || spent >= MIN_TURN_TIME)) {
        bool succeeded = turn_search_finish(&self->search, shown->game, &found, &shown->evaluation);

        if (succeeded)
            use_turn(self, &found);
        else
            pause_on_error(shown);
    }
    if (!self->search.running && !shown->paused && game_engine_is_due(shown->game))
        start_search(self, false);
    shown->thinking = self->search.running;
}

/* Completes an abbreviated command and runs it, with the pages that only the screen has. */
static outcome run_line(game *current, const char *line)
{
    const game_command *completed = complete_command(line);
    char whole[LINE_SIZE + 16];

    (void)snprintf(whole, sizeof whole, "%s%s", completed ? completed->name : "",
                   completed ? line + strcspn(line, " ") : line);
    current->message[0] = '\0';
    if (strcmp(whole, "new") == 0)
        return ask_for_new_game(current);

    outcome result = run_command(current, whole);
    if (result == WANTS_HELP)
        return show_help();
    return result == WANTS_MOVES ? show_moves(current) : result;
}

/* Runs a line, and updates the view by its outcome. */
static void command(session *self, const char *line)
{
    view *shown = &self->view;
    game *current = shown->game;
    outcome result = run_line(current, line);

    if (result == CHANGED) {
        /* The engine's evaluation stays up while it works out its answer to a move. */
        if (current->redo_board || !game_engine_is_due(current))
            shown->evaluation.choice.length = 0;
        shown->paused = current->engine_players == BOTH_SIDES && current->redo_board;
        on_game_changed(self);
        return;
    }
    show_message(shown, result == REFUSED);
    if (result == WANTS_HINT && !self->search.running)
        start_search(self, true);
    self->leaving = result == WANTS_TO_QUIT;
}

/* A command that takes a file is put on the line, with the usual file, for the player to
 * confirm. */
static void submit(session *self, const char *line)
{
    view *shown = &self->view;
    const game_command *completed = complete_command(line);

    if (completed && !strchr(line, ' ') && strstr(completed->operands, "FILE")) {
        (void)snprintf(shown->typed, sizeof shown->typed, "%s %s", completed->name,
                       shown->game->file);
        game_say(shown->game, "Enter confirms the file, and Esc cancels.");
        show_message(shown, false);
    } else {
        command(self, line);
    }
}

static void play_at_cursor(session *self)
{
    char name[BS_POINT_TEXT_SIZE];

    command(self, bs_point_text(self->view.cursor, name));
}

/* Enter and Space submit the typed line. With none, they start a new game, pause the engine or play
 * at the cursor. */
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
    } else if (shown->paused || shown->game->engine_players == BOTH_SIDES) {
        cancel_search(self);
        shown->paused = !shown->paused;
        shown->notice[0] = '\0';
    } else {
        play_at_cursor(self);
    }
}

/* Adds a byte to the typed line, or erases a UTF-8 character. The cursor follows a point as it is
 * typed. */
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
        move_cursor(shown, point);
}

/* Acts on a click on a button or a point, which comes as the key that view.h gives it. */
static void click(session *self, int key)
{
    int point = key - FIRST_POINT;

    self->view.typed[0] = '\0';
    if (key >= FIRST_COMMAND) {
        submit(self, game_commands[key - FIRST_COMMAND].name);
    } else if (key >= FIRST_DECISION) {
        command(self, decision_name(key - FIRST_DECISION));
    } else {
        move_cursor(&self->view, (bs_point){point % BS_BOARD_MAX_SIZE, point / BS_BOARD_MAX_SIZE});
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

/* Handles one key. A printable one is a shortcut only while nothing has been typed. */
static void press(session *self, int key)
{
    view *shown = &self->view;
    int across = (key == PRESSED_RIGHT) - (key == PRESSED_LEFT);
    int up = (key == PRESSED_UP) - (key == PRESSED_DOWN);

    if (across || up || key == PRESSED_ESCAPE)
        shown->notice[0] = '\0';
    if (key == PRESSED_ESCAPE && !*shown->typed && self->search.running)
        turn_search_stop(&self->search);

    if (across || up)
        move_cursor(shown, (bs_point){shown->cursor.column + across, shown->cursor.row + up});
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
    on_game_changed(&self);
    while (!self.leaving) {
        poll_engine(&self);
        draw_game(&self.view);
        press(&self, terminal_key(self.search.running ? BUSY_TIMEOUT : IDLE_TIMEOUT));
    }
    cancel_search(&self);

    int signal_number = terminal_close();
    print_summary(current);
    if (signal_number)
        raise(signal_number);
    return true;
}
