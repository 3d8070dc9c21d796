/* The calls that several threads may make on one object at once. ThreadSanitizer judges them too.
 */
#include "support/suite.h"

#include <boardsearch.h>

#include <pthread.h>
#include <string.h>

enum { STATES = 20000, TEXT_SIZE = 4096 };

/* A line of states, solved at its far end. */
static int list_step(void *context, const void *state, uint32_t *moves)
{
    (void)context;
    moves[0] = 1;
    return *(const uint32_t *)state == STATES ? BS_SOLVED : 1;
}

static int step(void *context, void *state, uint32_t move)
{
    (void)context;
    *(uint32_t *)state += move;
    return BS_OK;
}

/* Returns NULL if the lower bound ever falls or passes the answer. */
static void *follow_the_bound(void *path)
{
    for (int64_t last = 0, bound = 0; bound < STATES; last = bound)
        if (bs_path_stat(path, BS_PATH_STAT_LOWER_BOUND, &bound) != BS_OK || bound < last ||
            bound > STATES)
            return NULL;
    return path;
}

START_TEST(a_path_gives_its_figures_while_it_runs)
{
    const bs_problem line = {sizeof line,       sizeof(uint32_t), 1,
                             .list = list_step, .apply = step,    .key_size = sizeof(uint32_t)};
    const bs_solution *solution;
    pthread_t thread;
    bs_path *path;
    void *answer;

    ck_assert_int_eq(bs_path_new(&path, &line, &(uint32_t){0}, NULL, NULL), BS_OK);
    ck_assert_int_eq(bs_path_set(path, BS_OPT_PATH_METHOD, _i), BS_OK);
    ck_assert_int_eq(pthread_create(&thread, NULL, follow_the_bound, path), 0);
    ck_assert_int_eq(bs_path_find(path, &solution), BS_OK);
    pthread_join(thread, &answer);
    ck_assert(answer && solution->cost == STATES);
    bs_path_free(path);
}
END_TEST

static const char game[] = "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[renju]RE[W+R]TM[60]OPENING[rif white]\n"
                           ";B[hh]LB[hg:A];W[hg]MA[hg];B[jf]BL[50]\n(;W[ig])\n(;W[gg]))\n";

/* Returns NULL if any call that takes a const record gives a wrong answer. */
static void *read_in_every_way(void *record)
{
    const bs_point h9 = {7, 8};
    bs_node third = bs_record_node(record, 3);
    bs_opening opening = {.size = sizeof opening};
    bs_clock clock = {.size = sizeof clock};
    bs_record *copy = NULL;
    bs_board *board = NULL;
    char text[TEXT_SIZE];
    bs_turn turn;
    bool right = bs_record_copy(&copy, record, NULL, NULL) == BS_OK &&
                 bs_record_merge(copy, record) == BS_OK &&
                 bs_record_board_at(&board, record, third, NULL, NULL) == BS_OK &&
                 bs_opening_parse(bs_record_text(record, BS_ROOT_NODE, "OPENING", 0), &opening,
                                  NULL) == BS_OK &&
                 bs_opening_turn(&opening, board, &turn, NULL) == BS_OK &&
                 turn.stage == BS_STAGE_PLACE && strcmp(bs_opening_name(board), "Sosei") == 0 &&
                 bs_review_first_move(record, NULL) == 6 &&
                 bs_record_clock(record, third, &clock) == BS_OK && clock.black == 50000 &&
                 bs_record_result(record, NULL) == BS_ENDING_RESIGNATION &&
                 bs_record_mark(record, bs_record_parent(record, third), h9) == BS_MARK_CROSS &&
                 strcmp(bs_record_label(record, bs_record_node(record, 1), h9), "A") == 0;

    for (bs_format format = BS_FORMAT_MOVES; format <= BS_FORMAT_LIB; format++)
        right = right && bs_record_print(record, format, text, sizeof text) > 0;
    bs_board_free(board);
    bs_record_free(copy);
    return right ? record : NULL;
}

START_TEST(threads_read_one_record_at_once)
{
    bs_record *record;
    pthread_t thread;
    void *answers[2];

    ck_assert_int_eq(bs_record_parse(&record, game, strlen(game), NULL, NULL), BS_OK);
    ck_assert_int_eq(pthread_create(&thread, NULL, read_in_every_way, record), 0);
    answers[0] = read_in_every_way(record);
    pthread_join(thread, &answers[1]);
    ck_assert(answers[0] && answers[1]);
    bs_record_free(record);
}
END_TEST

TESTS(sharing)
{
    tcase_add_loop_test(tc, a_path_gives_its_figures_while_it_runs, BS_PATH_BREADTH_FIRST,
                        BS_PATH_IDA_STAR);
    tcase_add_test(tc, threads_read_one_record_at_once);
}
