/* examples/programs/bs-gomoku/screen/view.c: lays the screen out, and draws the lines round the
 * board.
 *
 * As the screen shrinks it gives up the roomy grid, blank lines, the panel, the title and the
 * buttons, and last of all scrolls the board. */
#include "view.h"

#include "bs-gomoku/print.h"

#include <string.h>

enum { GAP = 3, FOOTER_WIDTH = 72, FULL_TRIM = 6, LEAST_PANEL_HEIGHT = 15, LEAST_LINE_WIDTH = 6 };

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

    put(&line, INK_STRONG, "Gomoku  ");
    put(&line, INK_PLAIN, settings.text);
    if (self->game->autosave_failed) {
        put(&line, INK_ALERT, "  not saved");
    } else if (self->game->autosave) {
        put(&line, INK_FAINT, "  saved to ");
        put(&line, INK_FAINT, self->game->autosave);
    }
}

static phrase describe_result(const game *current)
{
    bs_colour winner = bs_board_winner(current->board);
    bs_reason reason = bs_board_reason(current->board);
    bool yours = current->engine_seats && !(game_engine_colours(current) & (int)winner);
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

static phrase describe_state(const view *self)
{
    static const char *const wheel[][2] = {{"◐", "|"}, {"◓", "/"}, {"◑", "-"}, {"◒", "\\"}};
    const char *const *spoke = wheel[self->frame % 4];
    phrase said = describe_actor(self->game);

    if (bs_board_over(self->game->board))
        return describe_result(self->game);
    if (self->thinking)
        phrase_add(&said, "%s %s", game_engine_is_due(self->game) ? " is thinking" : "'s hint",
                   glyph(spoke[0], spoke[1]));
    else if (game_engine_is_due(self->game))
        phrase_add(&said, self->paused ? " is paused" : " is next");
    else
        phrase_add(&said, game_stage(self->game) == PICKING ? " to choose" : " to move");
    return said;
}

static phrase give_advice(const view *self)
{
    const game *current = self->game;
    bs_foul foul = bs_board_foul(current->board, self->cursor);
    phrase said = {""};

    if (bs_board_over(current->board))
        phrase_add(&said, "Enter starts a new game, and < steps back through this one.");
    else if (current->engine_seats == BOTH_SIDES || self->paused)
        phrase_add(&said, "Space %s; < and > step back and forth.",
                   self->paused ? "goes on" : "pauses");
    else if (self->thinking)
        phrase_add(&said, "Esc stops the search at its best move so far.");
    else if (game_stage(current) != PLAYING)
        return describe_opening(current);
    else if (foul != BS_FOUL_NONE && bs_board_turn(current->board) == BS_BLACK)
        phrase_add(&said, "This point is a forbidden %s: playing it loses.", bs_foul_name(foul));
    else if (bs_board_move_count(current->board) < 2)
        phrase_add(&said,
                   "Get five in a row. Click a point, type one, or use the arrows and Enter.");
    return said;
}

/* A narrow screen has no panel, so the engine's view comes here. */
static void draw_notice(const view *self, area line, bool panel)
{
    phrase advice = give_advice(self);
    phrase chance = describe_chance(self);
    int start = line.x;
    bool judging = !panel && *chance.text && !bs_board_over(self->game->board);

    if (*self->notice)
        put(&line, self->alert ? INK_ALERT : INK_PLAIN, self->notice);
    else if (!judging || !self->thinking)
        put(&line, INK_PLAIN, advice.text);
    if (judging && text_width(chance.text) < line.width) {
        put(&line, INK_PLAIN, line.x > start ? " " : "");
        put(&line, INK_FAINT, chance.text);
        if (line.width > LEAST_LINE_WIDTH) {
            put(&line, INK_FAINT, ": ");
            put_line(&line, INK_FAINT, &self->outlook.choice);
        }
    }
}

static void draw_prompt(const view *self, area line)
{
    phrase state = describe_state(self);
    const char *typed = self->typed;
    const order *meant = order_starting(typed);

    if (!*typed || text_width(state.text) + 3 + text_width(typed) < line.width) {
        put(&line, INK_STRONG, state.text);
        put(&line, INK_PLAIN, " ");
    }
    put(&line, INK_PLAIN, "> ");
    while (*typed && (text_width(typed) >= line.width || (*typed & 0xc0) == 0x80))
        typed++;
    put(&line, INK_PLAIN, typed);
    put_caret(line);
    if (meant && !strchr(self->typed, ' '))
        put(&line, INK_FAINT, meant->name + strlen(self->typed));
}

static void draw_button(area *line, int index, bool spaced)
{
    const char *name = orders[index].name;
    const char initial[] = {name[0], '\0'};
    int width = text_width(name);

    if (width > line->width)
        return;
    put_target((area){line->x, line->y, width, 1}, FIRST_ORDER + index);
    put(line, order_starting(initial) == &orders[index] ? INK_KEY : INK_PLAIN, initial);
    put(line, INK_PLAIN, name + 1);
    put(line, INK_PLAIN, spaced ? "   " : " ");
}

static void draw_buttons(const game *current, area line)
{
    bool spaced = line.width >= FOOTER_WIDTH;

    if (game_stage(current) == PICKING && !game_engine_is_due(current)) {
        for (int i = 0; i < (current->opening.made == 0 ? 3 : 2); i++) {
            phrase button = {""};

            phrase_add(&button, " %s ", pick_name(i));
            put_target((area){line.x, line.y, text_width(button.text), 1}, FIRST_PICK + i);
            put(&line, INK_CHOSEN, button.text);
            put(&line, INK_PLAIN, " ");
        }
        spaced = false;
    }
    for (int i = 0; orders[i].name; i++)
        if (i < BUTTONS || orders[i].wish == WANTS_HELP || orders[i].wish == WANTS_TO_QUIT)
            draw_button(&line, i, spaced);
}

void draw_game(view *self)
{
    area screen = terminal_begin();
    int size = bs_board_size(self->game->board);
    area large = grid_extent(size, true);
    bool roomy = has_round_stones() && large.width + GAP + PANEL_WIDTH <= screen.width &&
                 large.height + FULL_TRIM - 2 <= screen.height;
    area board = grid_extent(size, roomy);
    bool panel = board.width + 1 + PANEL_WIDTH <= screen.width;
    int height = most(board.height, panel ? LEAST_PANEL_HEIGHT : 0);
    area page = centred(screen, most(board.width + (panel ? GAP + PANEL_WIDTH : 0), FOOTER_WIDTH),
                        height + FULL_TRIM);

    /* The board can spare its lower labels. */
    int spare = page.height - board.height;
    int top = spare >= FULL_TRIM ? 2 : spare >= 3;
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
