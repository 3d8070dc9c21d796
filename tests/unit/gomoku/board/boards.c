#include "boards.h"

#include <string.h>

bs_board *empty_board(int size, bs_rule rule)
{
    bs_board *board;

    ck_assert_int_eq(bs_board_new(&board, size, rule, NULL, NULL), BS_OK);
    return board;
}

static void place_all(bs_board *board, const char *list, bs_colour colour)
{
    while (*list) {
        bs_point point;

        ck_assert_int_eq(bs_point_parse(list, &point, &list, NULL), BS_OK);
        ck_assert_int_eq(bs_board_place(board, point, colour), BS_OK);
    }
}

bs_board *set_up_board(bs_rule rule, const char *black, const char *white)
{
    bs_board *board = empty_board(15, rule);

    place_all(board, black, BS_BLACK);
    place_all(board, white, BS_WHITE);
    return board;
}

bs_point point_named(const char *name)
{
    bs_point point;

    ck_assert_int_eq(bs_point_parse(name, &point, NULL, NULL), BS_OK);
    return point;
}

const char *names_of(const bs_point *points, size_t count)
{
    static char text[BS_BOARD_MAX_POINTS * BS_POINT_TEXT_SIZE];
    char *end = text;

    for (size_t i = 0; i < count; i++) {
        if (i > 0)
            *end++ = ' ';
        end += strlen(bs_point_text(points[i], end));
    }
    *end = '\0';
    return text;
}

void assert_same_game(const bs_board *board, const bs_board *other)
{
    size_t moves = bs_board_move_count(board);

    REQUIRE(bs_board_size(board) == bs_board_size(other));
    REQUIRE(bs_board_rule(board) == bs_board_rule(other));
    REQUIRE(bs_board_turn(board) == bs_board_turn(other));
    REQUIRE(bs_board_winner(board) == bs_board_winner(other));
    REQUIRE(bs_board_reason(board) == bs_board_reason(other));
    REQUIRE(moves == bs_board_move_count(other));
    for (size_t i = 0; i < moves; i++) {
        REQUIRE(bs_board_history(board)[i].column == bs_board_history(other)[i].column);
        REQUIRE(bs_board_history(board)[i].row == bs_board_history(other)[i].row);
    }
    for (bs_point at = {0, 0}; at.row < bs_board_size(board); at.row++)
        for (at.column = 0; at.column < bs_board_size(board); at.column++)
            REQUIRE(bs_board_stone(board, at) == bs_board_stone(other, at));
}
