/* What the threats are said to prove, against brute force. */
#include "gomoku/board/threats.h"

#include "support/games.h"
#include "support/referee.h"

/* The next seeded board for which `claim` gives `plies`. */
static bs_board *find_board(bs_rule rule, int (*claim)(bsi_position *), int plies, uint64_t *seed)
{
    for (int tries = 0; tries < 100000; tries++) {
        int size = 7 + (int)bsi_random_below(seed, 3);
        bs_board *board = random_board(size, rule, 16 + (int)bsi_random_below(seed, 20), seed);

        if (claim(position_of(board)) == plies)
            return board;
        bs_board_free(board);
    }
    ck_abort_msg("no board has a threat of %d plies", plies);
    return NULL;
}

static int plies_to_win(bsi_position *position)
{
    unsigned threat = bsi_winning_threat(position);

    return threat ? bsi_plies_to_win(threat) : 0;
}

static int plies_to_lose(bsi_position *position)
{
    bsi_cells defences;

    return bsi_winning_threat(position) == BSI_FIVE ? 0 : bsi_find_defences(position, &defences);
}

START_TEST(a_winning_threat_wins_in_its_plies)
{
    uint64_t seed = (uint64_t)_i;

    for (int round = 0; round < with_effort(9); round++) {
        int plies = 1 + 2 * (round % 3);
        bs_board *board = find_board((bs_rule)_i, plies_to_win, plies, &seed);
        bsi_position *position = position_of(board);
        uint16_t cells[BSI_MAX_POINTS];
        int count = bsi_position_find(position, board->turn, bsi_winning_threat(position), cells);

        REQUIRE_ON(board, count > 0);
        for (int i = 0; i < count; i++)
            REQUIRE_ON(board, wins_after(board, bsi_point(cells[i]), board->turn, plies));
        bs_board_free(board);
    }
}
END_TEST

START_TEST(every_move_but_the_defences_loses_in_time)
{
    uint64_t seed = (uint64_t)_i;

    for (int round = 0; round < with_effort(12); round++) {
        int plies = 2 + 2 * (round % 3);
        bs_board *board = find_board((bs_rule)_i, plies_to_lose, plies, &seed);
        bs_point moves[BS_BOARD_MAX_POINTS];
        bsi_cells defences;

        bsi_find_defences(position_of(board), &defences);
        for (int i = list_legal(board, moves); i-- > 0;)
            if (bs_point_is_pass(moves[i]) || !bsi_cells_have(&defences, bsi_cell(moves[i])))
                REQUIRE_ON(board, wins_after(board, moves[i], bsi_opponent(board->turn), plies));
        bs_board_free(board);
    }
}
END_TEST

START_TEST(the_blocks_are_exactly_the_moves_that_stop_a_five)
{
    uint64_t seed = (uint64_t)_i;

    for (int round = 0; round < with_effort(40); round++) {
        bs_board *board = find_board((bs_rule)_i, plies_to_lose, 2, &seed);
        bs_point moves[BS_BOARD_MAX_POINTS];
        uint16_t blocks[BSI_MAX_BLOCKS];
        bsi_cells listed = {{0}};

        for (int i = bsi_list_blocks(position_of(board), blocks); i-- > 0;)
            bsi_cells_add(&listed, blocks[i]);
        for (int i = list_legal(board, moves); i-- > 0;)
            REQUIRE_ON(board, wins_after(board, moves[i], bsi_opponent(board->turn), 2) !=
                                  bsi_cells_have(&listed, bsi_cell(moves[i])));
        bs_board_free(board);
    }
}
END_TEST

TESTS(threats)
{
    tcase_add_loop_test(tc, a_winning_threat_wins_in_its_plies, 0, BSI_RULES);
    tcase_add_loop_test(tc, every_move_but_the_defences_loses_in_time, 0, BSI_RULES);
    tcase_add_loop_test(tc, the_blocks_are_exactly_the_moves_that_stop_a_five, 0, BSI_RULES);
}
