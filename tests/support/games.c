/* Makes boards and engines for the tests, and checks each search's line by replaying it. */
#include "support/games.h"

#include "support/referee.h"

#include <stdio.h>

bs_board *board_after(int size, bs_rule rule, const char *moves)
{
    bs_board *board;

    ck_assert_int_eq(bs_board_new(&board, size, rule, NULL, NULL), BS_OK);
    ck_assert_int_eq(bs_board_play_text(board, moves), BS_OK);
    return board;
}

bs_board *board_with(bs_rule rule, const char *black, const char *white, bs_colour turn)
{
    bs_board *board = board_after(15, rule, "");

    for (int i = 0; i < 15 * 15; i++) {
        bs_point point = {i % 15, i / 15};

        if (is_among(point, black) || is_among(point, white))
            ck_assert(!bs_board_place(board, point, is_among(point, black) ? BS_BLACK : BS_WHITE));
    }
    ck_assert_int_eq(bs_board_set_turn(board, turn), BS_OK);
    return board;
}

bs_board *quiet_board(bs_rule rule)
{
    return board_after(15, rule, "h8 h9 b2 n14 i9 g7");
}

bsi_position *position_of(const bs_board *board)
{
    static bsi_position position;

    bsi_position_set(&position, &board->grid, board->size, board->rule, board->turn);
    return &position;
}

bs_board *random_board(int size, bs_rule rule, int empty, uint64_t *seed)
{
    bs_board *board;

    if (bs_board_new(&board, size, rule, NULL, NULL) != BS_OK)
        ck_abort_msg("no board");

    bsi_position *position = position_of(board);
    for (int tries = 0; position->empty > empty && tries < 20 * size * size; tries++) {
        int index = (int)bsi_random_below(seed, (uint32_t)(size * size));
        bs_point point = {index % size, index / size};
        bs_colour colour = bsi_random(seed) & 1 ? BS_BLACK : BS_WHITE;
        unsigned threat = bsi_threat_at(position, colour, bsi_cell(point));

        if (bs_board_stone(board, point) || threat == BSI_FIVE ||
            (threat & BSI_ANY_FOUR && bsi_random_below(seed, 4 * (uint32_t)size)))
            continue;
        if (position->turn != colour)
            bsi_position_play(position, BSI_NO_CELL);
        bsi_position_play(position, bsi_cell(point));
        REQUIRE_ON(board, bs_board_place(board, point, colour) == BS_OK);
    }
    REQUIRE_ON(board, !bs_board_set_turn(board, bsi_random(seed) & 1 ? BS_BLACK : BS_WHITE));
    return board;
}

void set_option(bs_engine *engine, bs_option option, int64_t value)
{
    if (bs_engine_set(engine, option, value) != BS_OK)
        ck_abort_msg("%s", bs_engine_error(engine)->message);
}

bs_engine *engine_with_nodes(int64_t nodes)
{
    bs_engine *engine;

    ck_assert_int_eq(bs_engine_new(&engine, NULL, NULL), BS_OK);
    set_option(engine, BS_OPT_MEMORY_LIMIT, 1 << 18);
    set_option(engine, BS_OPT_NODE_LIMIT, nodes);
    return engine;
}

bs_choice search_board(bs_engine *engine, bs_board *board)
{
    bs_choice choice;

    REQUIRE_ON(board, bs_engine_search(engine, board, &choice) == BS_OK);
    replay_line(board, &choice);
    return choice;
}

bs_colour replay_line(bs_board *board, const bs_choice *choice)
{
    REQUIRE_ON(board, choice->length > 0 && same_point(choice->move, choice->line[0]));
    for (int i = 0; i < choice->length; i++)
        REQUIRE_ON(board,
                   is_legal(board, choice->line[i]) && !bs_board_play(board, choice->line[i]));

    bs_colour winner = bs_board_winner(board);
    for (int i = 0; i < choice->length; i++)
        bs_board_undo(board);
    return winner;
}

bool same_point(bs_point a, bs_point b)
{
    return a.column == b.column && a.row == b.row;
}

bool is_among(bs_point point, const char *names)
{
    for (bs_point named; *names && bs_point_parse(names, &named, &names, NULL) == BS_OK;)
        if (same_point(point, named))
            return true;
    return false;
}

bool same_choice(const bs_choice *a, const bs_choice *b)
{
    return a->score == b->score && a->depth == b->depth && a->nodes == b->nodes &&
           a->length == b->length && !memcmp(a->line, b->line, (size_t)a->length * sizeof *a->line);
}

const char *describe_board(const bs_board *board)
{
    static char text[BS_BOARD_MAX_POINTS * BS_POINT_TEXT_SIZE];
    char name[BS_POINT_TEXT_SIZE];
    FILE *stream = fmemopen(text, sizeof text, "w");

    ck_assert_ptr_nonnull(stream);
    fprintf(stream, "--size %d --rule %s --turn %s", board->size, bs_rule_name(board->rule),
            bs_colour_name(board->turn));
    for (bs_colour colour = BS_BLACK; colour <= BS_WHITE; colour++) {
        fprintf(stream, " --%s '", bs_colour_name(colour));
        for (bs_point at = {0, 0}; at.column < board->size; at.column++)
            for (at.row = 0; at.row < board->size; at.row++)
                if (bs_board_stone(board, at) == colour)
                    fprintf(stream, "%s ", bs_point_text(at, name));
        fputc('\'', stream);
    }
    fclose(stream);
    return text;
}
