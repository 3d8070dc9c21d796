/* examples/bs-gomoku/position.c: from a command line to a board: set-up stones, then moves. */
#include "position.h"

#include <string.h>

enum { TURN_BY_COUNT = -1 };

typedef struct request {
    int64_t size;
    int rule;
    int turn; /* 0 for Black and 1 for White. */
    const char *black;
    const char *white;
    const char *moves;
} request;

static const char *rule_name(int i)
{
    return bs_rule_name((bs_rule)i);
}

static const char *turn_name(int i)
{
    return bs_colour_name((bs_colour)(BS_BLACK + i));
}

/* Returns how many stones it placed, or -1 after saying what is wrong. */
static int place_stones(bs_board *board, const char *list, bs_colour colour)
{
    int count = 0;

    for (list += strspn(list, " \t\r\n,"); *list; count++) {
        bs_point point;
        bs_error error;
        const char *problem = NULL;

        if (bs_point_parse(list, &point, &list, &error) != BS_OK)
            problem = error.message;
        else if (bs_point_is_pass(point))
            problem = "a pass is not a stone";
        else if (bs_board_place(board, point, colour) != BS_OK)
            problem = bs_board_error(board)->message;
        if (problem) {
            cli_warn("--%s: %s", bs_colour_name(colour), problem);
            return -1;
        }
    }
    return count;
}

static bool fill_board(bs_board *board, const request *wanted)
{
    int blacks = place_stones(board, wanted->black, BS_BLACK);
    int whites = blacks < 0 ? -1 : place_stones(board, wanted->white, BS_WHITE);
    if (whites < 0)
        return false;

    bool white_moves = wanted->turn == TURN_BY_COUNT ? blacks > whites : wanted->turn == 1;
    if (bs_board_set_turn(board, white_moves ? BS_WHITE : BS_BLACK) == BS_OK &&
        bs_board_play_text(board, wanted->moves) == BS_OK)
        return true;
    cli_warn("--moves: %s", bs_board_error(board)->message);
    return false;
}

static bs_board *make_board(const request *wanted)
{
    bs_board *board;
    bs_error error;

    if (bs_board_new(&board, (int)wanted->size, (bs_rule)wanted->rule, NULL, &error) != BS_OK) {
        cli_warn("%s", error.message);
        return NULL;
    }
    if (fill_board(board, wanted))
        return board;
    bs_board_free(board);
    return NULL;
}

bs_board *read_position(const char *name, const char *summary, const cli_option *options, int argc,
                        char **argv)
{
    request wanted = {BS_BOARD_DEFAULT_SIZE, BS_FREESTYLE, TURN_BY_COUNT, "", "", ""};
    const cli_option all[] = {
        {"--moves", "LIST", "moves to play, such as \"h8 i9\"", .text = &wanted.moves},
        {"--black", "LIST", "black stones to set up first", .text = &wanted.black},
        {"--white", "LIST", "white stones to set up first", .text = &wanted.white},
        {"--turn", "COLOUR", "who moves after the set-up (White if Black has more)",
         .choice = &wanted.turn, .choice_name = turn_name},
        {"--size", "N", "points along a side, 5 to 26 (15)", .number = &wanted.size,
         .least = BS_BOARD_MIN_SIZE, .most = BS_BOARD_MAX_SIZE},
        {"--rule", "RULE", "what wins (freestyle)", .choice = &wanted.rule,
         .choice_name = rule_name},
        {.table = options},
        {0},
    };

    cli_parse(&(cli_command){.name = name, .summary = summary, .options = all}, argc, argv);
    return make_board(&wanted);
}
