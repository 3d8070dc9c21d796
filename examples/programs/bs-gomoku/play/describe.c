/* examples/programs/bs-gomoku/play/describe.c: describes players, settings and turns in words.
 *
 * Each description is returned by value in a fixed buffer, so there is nothing to free. */
#include "describe.h"

#include "bs-gomoku/print.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void phrase_add(phrase *self, const char *format, ...)
{
    size_t used = strlen(self->text);
    va_list arguments;

    va_start(arguments, format);
    (void)vsnprintf(self->text + used, sizeof self->text - used, format, arguments);
    va_end(arguments);
}

void phrase_add_points(phrase *self, const bs_point *points, int count)
{
    char name[BS_POINT_TEXT_SIZE];

    for (int i = 0; i < count; i++)
        phrase_add(self, "%s%s", *self->text ? " " : "", bs_point_text(points[i], name));
}

phrase describe_settings(const game *current)
{
    int size = bs_board_size(current->board);
    phrase said = {""};

    phrase_add(&said, "%dx%d, %s rule%s", size, size, bs_rule_name(bs_board_rule(current->board)),
               game_is_swap2(current) ? ", Swap2" : "");
    return said;
}

phrase describe_player(const game *current, bs_colour side)
{
    bool engine = game_engine_colours(current) & (int)side;
    phrase said = {""};

    if (!engine && current->engine_players)
        phrase_add(&said, "You");
    else if (!engine)
        phrase_add(&said, "Player %d", game_map_sides(current, (int)side));
    else if (current->engine.exact)
        phrase_add(&said, "Minimax");
    else
        phrase_add(&said, "Engine, level %d", (int)current->engine.level);
    return said;
}

bool is_player_description(const char *text)
{
    static const char *const forms[] = {"You", "Player ", "Minimax", "Engine, level "};

    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++) {
        size_t length = strlen(forms[i]);

        if (strncmp(text, forms[i], length) == 0)
            return !text[length + strspn(text + length, "0123456789")];
    }
    return false;
}

phrase describe_actor(const game *current)
{
    phrase said = {""};

    if (game_stage(current) == BS_STAGE_PLAY)
        phrase_add(&said, "%s", side_name(bs_board_turn(current->board)));
    else
        phrase_add(&said, "Player %d", (int)game_turn(current).player);
    return said;
}

phrase describe_opening(const game *current)
{
    phrase said = {"Swap2: "};
    bs_turn turn = game_turn(current);
    size_t placed = bs_board_move_count(current->board);

    if (turn.stage == BS_STAGE_DECIDE)
        phrase_add(&said, "take \"black\" or \"white\"%s. White moves next.",
                   turn.allowed & 1U << BS_ADD_TWO ? ", or add \"two\" stones" : "");
    else
        phrase_add(&said, "place stone %zu of %zu, a %s one. Your opponent then chooses.",
                   placed + 1, placed + (size_t)turn.stones,
                   bs_colour_name(bs_board_turn(current->board)));
    return said;
}

phrase describe_turn(const engine_turn *turn)
{
    phrase said = {""};

    if (!turn->decides)
        phrase_add(&said, turn->count == 1 ? "plays" : "opens with");
    else if (turn->decision == BS_ADD_TWO)
        phrase_add(&said, "adds");
    else
        phrase_add(&said,
                   turn->decision == BS_TAKE_BLACK ? "takes Black" : "takes White and plays");
    phrase_add_points(&said, turn->moves, turn->count);
    return said;
}

phrase describe_hint(const engine_turn *turn)
{
    phrase said = {""};

    if (turn->decides)
        phrase_add(&said, "%s%s", bs_decision_name(turn->decision),
                   turn->count > 0 ? ", then" : "");
    phrase_add_points(&said, turn->moves, turn->count);
    return said;
}
