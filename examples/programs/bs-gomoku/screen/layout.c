/* examples/programs/bs-gomoku/screen/layout.c: lays the screen out, and draws the title, the
 * message, the prompt and the buttons.
 *
 * As the screen shrinks it gives up the roomy grid, blank lines, the panel, the title and the
 * buttons, and last of all scrolls the board. */
#include "layout.h"

#include "bs-gomoku/print.h"
#include "grid.h"
#include "panel.h"

#include <string.h>

enum {
    GAP = 3, /* Between the board and the panel. */
    FOOTER_WIDTH = 72,
    FRAME_ROWS = 6, /* The title, the three rows of the footer, and two blank rows. */
    LEAST_PANEL_HEIGHT = 15,
    LEAST_LINE_WIDTH = 6,
    BUTTONS = 6 /* So many of the first commands have a button, as do "help" and "quit". */
};

static int least(int a, int b)
{
    return a < b ? a : b;
}

static int most(int a, int b)
{
    return a > b ? a : b;
}

static void draw_title(const view *self, area line)
{
    phrase settings = describe_settings(self->game);

    put(&line, STYLE_STRONG, "Gomoku  ");
    put(&line, STYLE_PLAIN, settings.text);
    if (self->game->autosave_failed) {
        put(&line, STYLE_ALERT, "  not saved");
    } else if (self->game->autosave) {
        put(&line, STYLE_FAINT, "  saved to ");
        put(&line, STYLE_FAINT, self->game->autosave);
    }
}

static phrase describe_result(const game *current)
{
    bs_colour winner = bs_board_winner(current->board);
    bs_reason reason = bs_board_reason(current->board);
    bool yours = current->engine_players && !(game_engine_colours(current) & (int)winner);
    phrase said = {""};

    if (winner == BS_EMPTY)
        phrase_add(&said, "A draw");
    else if (yours)
        phrase_add(&said, "You win!");
    else
        phrase_add(&said, "%s wins", side_name(winner));
    if (winner != BS_EMPTY && reason != BS_REASON_FIVE)
        phrase_add(&said, " (Black's %s)", bs_reason_name(reason));
    return said;
}

/* The words before the prompt: the result, or who is to act. */
static phrase describe_state(const view *self)
{
    static const char *const spinner[][2] = {{"◐", "|"}, {"◓", "/"}, {"◑", "-"}, {"◒", "\\"}};
    const char *const *spinner_frame = spinner[self->frame % 4];
    phrase said = describe_actor(self->game);

    if (bs_board_over(self->game->board))
        return describe_result(self->game);
    if (self->thinking)
        phrase_add(&said, "%s %s", game_engine_is_due(self->game) ? " is thinking" : "'s hint",
                   glyph(spinner_frame[0], spinner_frame[1]));
    else if (game_engine_is_due(self->game))
        phrase_add(&said, self->paused ? " is paused" : " is next");
    else
        phrase_add(&said, game_stage(self->game) == BS_STAGE_DECIDE ? " to choose" : " to move");
    return said;
}

/* A hint on what to do next, for when there is no message. It may be empty. */
static phrase give_advice(const view *self)
{
    const game *current = self->game;
    bs_foul foul = bs_board_foul(current->board, self->cursor);
    phrase said = {""};

    if (bs_board_over(current->board))
        phrase_add(&said, "Enter starts a new game, and < steps back through this one.");
    else if (current->engine_players == BOTH_SIDES || self->paused)
        phrase_add(&said, "Space %s; < and > step back and forth.",
                   self->paused ? "goes on" : "pauses");
    else if (self->thinking)
        phrase_add(&said, "Esc stops the search at its best move so far.");
    else if (game_stage(current) != BS_STAGE_PLAY)
        return describe_opening(current);
    else if (foul != BS_FOUL_NONE && bs_board_turn(current->board) == BS_BLACK)
        phrase_add(&said, "This point is a forbidden %s: playing it loses.", bs_foul_name(foul));
    else if (bs_board_move_count(current->board) < 2)
        phrase_add(&said,
                   "Get five in a row. Click a point, type one, or use the arrows and Enter.");
    return said;
}

/* Draws the message or some advice. Without a panel, the engine's evaluation follows it. */
static void draw_notice(const view *self, area line, bool panel)
{
    phrase advice = give_advice(self);
    phrase chance = describe_chance(self);
    int start = line.x;
    bool judging = !panel && *chance.text && !bs_board_over(self->game->board);

    if (*self->notice)
        put(&line, self->alert ? STYLE_ALERT : STYLE_PLAIN, self->notice);
    else if (!judging || !self->thinking)
        put(&line, STYLE_PLAIN, advice.text);
    if (judging && text_width(chance.text) < line.width) {
        put(&line, STYLE_PLAIN, line.x > start ? " " : "");
        put(&line, STYLE_FAINT, chance.text);
        if (line.width > LEAST_LINE_WIDTH) {
            put(&line, STYLE_FAINT, ": ");
            put_line(&line, STYLE_FAINT, &self->evaluation.choice);
        }
    }
}

/* Draws the end of the typed line, and faintly the rest of the command that it abbreviates. */
static void draw_prompt(const view *self, area line)
{
    phrase state = describe_state(self);
    const char *typed = self->typed;
    const game_command *completed = complete_command(typed);

    if (!*typed || text_width(state.text) + 3 + text_width(typed) < line.width) {
        put(&line, STYLE_STRONG, state.text);
        put(&line, STYLE_PLAIN, " ");
    }
    put(&line, STYLE_PLAIN, "> ");
    while (*typed && (text_width(typed) >= line.width || (*typed & 0xc0) == 0x80))
        typed++;
    put(&line, STYLE_PLAIN, typed);
    put_caret(line);
    if (completed && !strchr(self->typed, ' '))
        put(&line, STYLE_FAINT, completed->name + strlen(self->typed));
}

/* The initial is underlined if it is enough to type. */
static void draw_button(area *line, int index, bool spaced)
{
    const char *name = game_commands[index].name;
    const char initial[] = {name[0], '\0'};
    int width = text_width(name);

    if (width > line->width)
        return;
    put_target((area){line->x, line->y, width, 1}, FIRST_COMMAND + index);
    put(line, complete_command(initial) == &game_commands[index] ? STYLE_KEY : STYLE_PLAIN,
        initial);
    put(line, STYLE_PLAIN, name + 1);
    put(line, STYLE_PLAIN, spaced ? "   " : " ");
}

/* Draws the decisions of Swap2 that are open to the player, and then the commands. */
static void draw_buttons(const game *current, area line)
{
    bool spaced = line.width >= FOOTER_WIDTH;

    if (game_stage(current) == BS_STAGE_DECIDE && !game_engine_is_due(current)) {
        for (int i = 0; decision_name(i); i++) {
            phrase button = {""};

            if (!(game_turn(current).allowed & 1U << i))
                continue;
            phrase_add(&button, " %s ", decision_name(i));
            put_target((area){line.x, line.y, text_width(button.text), 1}, FIRST_DECISION + i);
            put(&line, STYLE_CHOSEN, button.text);
            put(&line, STYLE_PLAIN, " ");
        }
        spaced = false;
    }
    for (int i = 0; game_commands[i].name; i++)
        if (i < BUTTONS || game_commands[i].request == WANTS_HELP ||
            game_commands[i].request == WANTS_TO_QUIT)
            draw_button(&line, i, spaced);
}

void draw_game(view *self)
{
    area screen = terminal_begin();
    int size = bs_board_size(self->game->board);
    /* Take the roomy grid only if the panel fits beside it. */
    area large = grid_extent(size, true);
    bool roomy = has_round_stones() && large.width + GAP + PANEL_WIDTH <= screen.width &&
                 large.height + FRAME_ROWS - 2 <= screen.height;
    area board = grid_extent(size, roomy);
    bool panel = board.width + 1 + PANEL_WIDTH <= screen.width;
    int height = most(board.height, panel ? LEAST_PANEL_HEIGHT : 0);
    area page = centred(screen, most(board.width + (panel ? GAP + PANEL_WIDTH : 0), FOOTER_WIDTH),
                        height + FRAME_ROWS);

    /* Share out the rows beyond the board. The board may lose its lower labels to the footer. */
    int spare = page.height - board.height;
    int top = spare >= FRAME_ROWS ? 2 : spare >= 3;
    int footer = spare == 1 || (spare < 1 && page.height < 16) ? 2 : 3;
    int middle = page.height - top - footer;

    if (top > 0)
        draw_title(self, line_of(page, 0));
    draw_grid(
        self,
        (area){page.x, page.y + top, least(board.width, page.width), least(board.height, middle)},
        roomy);
    if (panel)
        draw_panel(self, (area){page.x + least(board.width + GAP, page.width - PANEL_WIDTH),
                                page.y + top, PANEL_WIDTH, least(height, middle)});

    /* Messages may run on to the edge of the screen. */
    area bottom = {page.x, page.y, screen.width - page.x, page.height};
    draw_notice(self, line_of(bottom, top + middle), panel);
    draw_prompt(self, line_of(bottom, top + middle + 1));
    draw_buttons(self->game, line_of(bottom, top + middle + 2));
}
