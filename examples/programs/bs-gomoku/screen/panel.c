/* examples/programs/bs-gomoku/screen/panel.c: draws the side panel: the players, the engine's
 * evaluation and the latest moves. */
#include "panel.h"

#include "bs-gomoku/print.h"
#include "grid.h"

#include <stdlib.h>

enum { EVALUATION_ROW = 3, MOVES_ROW = 9 };

/* One player's line. Until Swap2 has settled the colours, it shows a number in place of a stone. */
static void draw_player(const game *current, area line, bs_colour side)
{
    bool settled = game_stage(current) == BS_STAGE_PLAY;
    bs_colour due = settled ? bs_board_turn(current->board) : (bs_colour)game_turn(current).player;
    bool marked = side == (bs_board_over(current->board) ? bs_board_winner(current->board) : due);
    phrase player = describe_player(current, side);
    phrase name = {""};

    put(&line, BG_BOARD + FG_LABEL, " ");
    if (settled)
        put_stone(&line, side, BG_BOARD);
    else
        put(&line, BG_BOARD + FG_BLACK, side == BS_BLACK ? "1" : "2");
    put(&line, BG_BOARD + FG_LABEL, " ");
    phrase_add(&name, " %s%s%s", settled ? side_name(side) : "", settled ? "  " : "", player.text);
    put(&line, marked ? STYLE_STRONG : STYLE_PLAIN, name.text);
    if (marked)
        put(&line, STYLE_STRONG,
            bs_board_over(current->board) ? glyph(" ★", " *") : glyph(" ◀", " <"));
}

/* Black's chance of winning. Only a forced result is shown as 0 or 100. */
static int black_percent(const evaluation *seen)
{
    int score = seen->side == BS_BLACK ? seen->choice.score : -seen->choice.score;
    int percent = (int)(100 * bs_score_chance(score) + 0.5);

    return bs_score_plies(score) ? percent : percent + (percent == 0) - (percent == 100);
}

/* The exact search's estimates cannot be read as a chance of winning. */
static bool has_chance(const view *self)
{
    const bs_choice *choice = &self->evaluation.choice;

    return choice->length > 0 && (!self->game->engine.exact || bs_score_plies(choice->score));
}

phrase describe_chance(const view *self)
{
    phrase said = {""};

    if (has_chance(self))
        phrase_add(&said, "Black %d%%, ", black_percent(&self->evaluation));
    if (self->evaluation.choice.length > 0)
        phrase_add(&said, "depth %d", self->evaluation.choice.depth);
    return said;
}

/* A bar that is black for Black's share of the chances, with the two percentages under it. */
static void draw_chance(area place, int percent)
{
    area bar = line_of(place, 0);
    area figures = line_of(place, 1);
    int filled = (percent * (PANEL_WIDTH - 2) + 50) / 100;
    phrase black = {""};
    phrase white = {""};

    put(&bar, BG_BOARD + FG_LABEL, " ");
    for (int i = 0; i < PANEL_WIDTH - 2; i++) {
        const char *letter = i < filled ? "#" : "-";

        put(&bar, BG_BOARD + (i < filled ? FG_BLACK : FG_WHITE),
            terminal_has_board_colour() ? glyph("■", letter) : letter);
    }
    put(&bar, BG_BOARD + FG_LABEL, " ");
    phrase_add(&white, "White %d%%", 100 - percent);
    phrase_add(&black, "Black %d%%", percent);
    phrase_add(&black, "%*s", PANEL_WIDTH - text_width(black.text), white.text);
    put(&figures, STYLE_PLAIN, black.text);
}

void put_line(area *line, int style, const bs_choice *choice)
{
    char name[BS_POINT_TEXT_SIZE];

    for (int i = 0; i < choice->length; i++) {
        if (text_width(bs_point_text(choice->line[i], name)) > line->width)
            return;
        put(line, style, name);
        put(line, style, " ");
    }
}

/* The part of `place` from `row` down. */
static area from_row(area place, int row)
{
    return (area){place.x, place.y + row, place.width, place.height - row};
}

static void draw_evaluation(const view *self, area place)
{
    const bs_choice *choice = &self->evaluation.choice;
    int plies = bs_score_plies(choice->score);
    area line = line_of(place, 0);
    phrase depth = {""};

    if (has_chance(self)) {
        put(&line, STYLE_FAINT, "Chance of winning");
        draw_chance(from_row(place, 1), black_percent(&self->evaluation));
    }
    phrase_add(&depth, "%d", choice->depth);
    if (plies != 0)
        phrase_add(
            &depth, ", %s wins in %d",
            side_name((plies > 0) == (self->evaluation.side == BS_BLACK) ? BS_BLACK : BS_WHITE),
            (abs(plies) + 1) / 2);
    line = line_of(place, 3);
    put(&line, STYLE_FAINT, "Depth ");
    put(&line, STYLE_PLAIN, depth.text);
    line = line_of(place, 4);
    put(&line, STYLE_FAINT, "Line  ");
    put_line(&line, STYLE_PLAIN, choice);
}

/* The latest moves that fit, a pair to a line. */
static void draw_moves(const bs_board *board, area place)
{
    size_t count = bs_board_move_count(board);
    size_t pairs = (count + 1) / 2;
    size_t room = place.height > 1 ? (size_t)place.height - 1 : 0;
    size_t first = pairs > room ? 2 * (pairs - room) : 0;
    area line = line_of(place, 0);

    if (count > 0 && room > 0)
        put(&line, STYLE_FAINT, "Moves");
    for (size_t i = first; i < count; i++) {
        char name[BS_POINT_TEXT_SIZE];
        phrase number = {""};
        phrase move = {""};

        if (i % 2 == 0)
            line = line_of(place, 1 + (int)(i - first) / 2);
        phrase_add(&number, "%3zu ", i + 1);
        phrase_add(&move, "%-6s", bs_point_text(bs_board_history(board)[i], name));
        put(&line, STYLE_FAINT, number.text);
        put(&line, i + 1 == count ? STYLE_STRONG : STYLE_PLAIN, move.text);
    }
}

void draw_panel(const view *self, area place)
{
    bool judged = self->evaluation.choice.length > 0 && !bs_board_over(self->game->board);

    draw_player(self->game, line_of(place, 0), BS_BLACK);
    draw_player(self->game, line_of(place, 1), BS_WHITE);
    if (judged)
        draw_evaluation(self, from_row(place, EVALUATION_ROW));
    draw_moves(self->game->board,
               from_row(place, self->game->engine_players || judged ? MOVES_ROW : EVALUATION_ROW));
}
