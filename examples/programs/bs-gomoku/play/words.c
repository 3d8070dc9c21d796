/* examples/programs/bs-gomoku/play/words.c: players, settings and turns in words. */
#include "words.h"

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
               current->opening.swap2 ? ", Swap2" : "");
    return said;
}

phrase describe_player(const game *current, bs_colour side)
{
    bool engine = game_engine_colours(current) & (int)side;
    phrase said = {""};

    if (!engine && current->engine_seats)
        phrase_add(&said, "You");
    else if (!engine)
        phrase_add(&said, "Player %d", opening_swap(&current->opening, (int)side));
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

    if (game_stage(current) == PLAYING)
        phrase_add(&said, "%s", side_name(bs_board_turn(current->board)));
    else
        phrase_add(&said, "Player %d", (int)opening_seat_due(&current->opening, current->board));
    return said;
}

phrase describe_opening(const game *current)
{
    phrase said = {"Swap2: "};
    bool first = current->opening.made == 0;

    if (game_stage(current) == PICKING)
        phrase_add(&said, "take \"black\" or \"white\"%s. White moves next.",
                   first ? ", or add \"two\" stones" : "");
    else
        phrase_add(&said, "place stone %zu of %d, a %s one. Your opponent then chooses.",
                   bs_board_move_count(current->board) + 1, first ? 3 : 5,
                   bs_colour_name(bs_board_turn(current->board)));
    return said;
}

phrase describe_turn(const plan *turn)
{
    phrase said = {""};

    if (!turn->picks)
        phrase_add(&said, turn->count == 1 ? "plays" : "opens with");
    else if (turn->pick == ADD_TWO)
        phrase_add(&said, "adds");
    else
        phrase_add(&said, turn->pick == TAKE_BLACK ? "takes Black" : "takes White and plays");
    phrase_add_points(&said, turn->moves, turn->count);
    return said;
}

phrase describe_hint(const plan *turn)
{
    phrase said = {""};

    if (turn->picks)
        phrase_add(&said, "%s%s", pick_name((int)turn->pick), turn->count > 0 ? ", then" : "");
    phrase_add_points(&said, turn->moves, turn->count);
    return said;
}
