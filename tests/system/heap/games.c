/* Every call for games that allocates says when it cannot, changes nothing, and works next time. */
#include "base/compiler.h"
#include "heap.h"
#include "support/counters.h"

#include <boardsearch/gomoku.h>

#include <string.h>

/* White ignores a four, and Black does not make it five. */
#define SLIPS "(;SZ[7];B[aa];W[dd];B[ab];W[gg];B[ac];W[ge];B[ad];W[eg]C[Oh];B[ga])"

enum { HOUR = 3600000 };

static bs_error error;

static bs_record *parsed(const char *text)
{
    bs_record *record;

    insist(bs_record_parse(&record, text, strlen(text), NULL, &error), &error);
    return record;
}

static bs_board *replayed(const bs_record *record)
{
    bs_board *board;

    insist(bs_record_board(&board, record, bs_record_move_count(record), NULL, &error), &error);
    return board;
}

static void print_and_free(bs_record *record, char outcome[OUTCOME_SIZE])
{
    size_t used = strlen(outcome);

    bs_record_print(record, BS_FORMAT_SGF, outcome + used, OUTCOME_SIZE - used);
    bs_record_free(record);
}

/* With passes, the history outgrows the board in the middle of a list. */
static void record_a_board(char outcome[OUTCOME_SIZE])
{
    bs_board *board;
    bs_board *copy;
    bs_record *record;

    insist(bs_board_new(&board, 5, BS_RENJU, NULL, &error), &error);
    bs_board_place(board, (bs_point){4, 4}, BS_WHITE);
    for (int i = 0; i < 20; i++)
        insist(bs_board_play(board, (bs_point){-1, -1}), bs_board_error(board));
    insist(bs_board_play_text(board, "a1 b1 a2 b2 a3 b3 a4 b4 a5"), bs_board_error(board));
    insist(bs_board_copy(&copy, board, NULL, &error), &error);
    insist(bs_record_new(&record, copy, NULL, &error), &error);
    bs_board_free(board);
    bs_board_free(copy);
    board = replayed(record);
    bs_board_draw(board, BS_STYLE_GRID, outcome);
    bs_board_free(board);
    print_and_free(record, outcome);
}

static void edit_a_record(char outcome[OUTCOME_SIZE])
{
    bs_record *record = parsed("h8");
    bs_node node = BS_ROOT_NODE;

    for (int i = 0; i < 40; i++) {
        bs_node parent = i == 1 ? bs_record_node(record, 1) : node;

        insist(bs_record_add(record, parent, (bs_point){i % 15, i / 15}, &node),
               bs_record_error(record));
        insist(bs_record_set_text(record, i % 2 ? node : parent, "C", i % 3 ? "this" : "that"),
               bs_record_error(record));
    }
    print_and_free(record, outcome);
}

static void study_a_tree(char outcome[OUTCOME_SIZE])
{
    bs_record *record = parsed("(;AB[aa]AW[bb]TR[cc:ee](;W[hh])(;W[ii];B[jj]))");
    bs_node other = bs_record_sibling(record, bs_record_node(record, 1));
    bs_point d12 = {3, 11};
    bs_board *board;

    insist(bs_record_board_at(&board, record, other, NULL, &error), &error);
    bs_board_free(board);
    insist(bs_record_set_mark(record, BS_ROOT_NODE, d12, BS_MARK_CROSS), bs_record_error(record));
    insist(bs_record_set_label(record, BS_ROOT_NODE, d12, "A"), bs_record_error(record));
    insist(bs_record_promote(record, other), bs_record_error(record));
    insist(bs_record_delete(record, other), bs_record_error(record));
    insist(bs_record_delete(record, bs_record_node(record, 1)), bs_record_error(record));
    print_and_free(record, outcome);
}

static void time_and_end_a_game(char outcome[OUTCOME_SIZE])
{
    bs_record *source = parsed("h8 i9 j10");
    bs_clock clock = {sizeof clock, 60000, 500, 59000, 1};
    bs_record *record;

    insist(bs_record_copy(&record, source, NULL, &error), &error);
    bs_record_free(source);
    insist(bs_record_set_clock(record, bs_record_node(record, 1), &clock), bs_record_error(record));
    for (size_t moves = 2; moves > 0; moves--)
        insist(bs_record_end(record, bs_record_node(record, moves), BS_ENDING_TIME, BS_BLACK),
               bs_record_error(record));
    print_and_free(record, outcome);
}

static bs_status write_library(const bs_record *record, char *bytes, size_t *size)
{
    FILE *stream = fmemopen(bytes, OUTCOME_SIZE, "wb");
    bs_status status = bs_record_write_lib(record, NULL, stream, &error);

    *size = (size_t)ftell(stream);
    fclose(stream);
    return status;
}

static void keep_a_library(char outcome[OUTCOME_SIZE])
{
    bs_record *tree = parsed("(;C[a];B[aa])");
    bs_record *game = parsed("(;AB[aa:cc]C[b]LB[ii:A];W[hh]MA[hh](;B[ii])(;B[jj]C[c]))");
    char bytes[OUTCOME_SIZE];
    size_t size;

    insist(bs_record_merge(tree, game), bs_record_error(tree));
    bs_record_free(game);
    insist(bs_record_fits(tree, BS_FORMAT_LIB, &error), &error);
    insist(write_library(tree, bytes, &size), &error);
    print_and_free(tree, outcome);
    insist(bs_record_parse(&tree, bytes, size, NULL, &error), &error);
    print_and_free(tree, outcome);
}

/* Running out ends a reader's input, so the second try is with a new one. */
static bs_status read_all(FILE *stream, char outcome[OUTCOME_SIZE])
{
    bs_reader *reader;
    bs_record *record;
    bs_status status;

    rewind(stream);
    outcome[0] = '\0';
    insist(bs_reader_new_stream(&reader, stream, NULL, NULL, &error), &error);
    bs_reader_set(reader, BS_OPT_READ_RULE, BS_CARO);
    while ((status = bs_reader_next(reader, &record)) == BS_OK)
        print_and_free(record, outcome);
    error = *bs_reader_error(reader);
    ck_assert_int_eq(bs_reader_next(reader, &record), BS_DONE);
    bs_reader_free(reader);
    return status == BS_DONE ? BS_OK : status;
}

static void read_text(char *games, char outcome[OUTCOME_SIZE])
{
    FILE *stream = fmemopen(games, strlen(games), "r");

    insist(read_all(stream, outcome), &error);
    fclose(stream);
}

static void read_every_format(char outcome[OUTCOME_SIZE])
{
    char games[] = "A title\nof two lines\nFinal: B h8 {good} W i9 resign\n"
                   "Piskvorky 5x5\n1,1,7\n1,2\n2,1\n2,2\n3,1\n3,2\n4,1\n4,2\n5,1\none\n1,Renju\n"
                   "[Black \"a\"]\n[White \"b\"]\n1. h8 i9 2. j10 black 3. g7 1-0\n"
                   "(;PB[Jos\xe9]AB[aa:bb];W[hh](;B[ig];B[gg])(;B[]))\n"
                   "a b c d e\n1 X . . . .\n2 .(O). . .\n3 . . * . .\n4 . . . . .\n5 . . . . .\n";

    read_text(games, outcome);
}

static void read_json_and_tables(char outcome[OUTCOME_SIZE])
{
    char games[] = "Rule: Soosorv-8\n"
                   "{\"id\": \"A1\", \"black\": \"Ann\", \"moves\": [\"h8\", \"i9\", \"j10\"]}\n"
                   "id,black,moves,winner,comment\nA2,Bo,\"h8 h9 (or\ni9) g7\",black,Close\n"
                   "no,black,white\n1,h8,i9\n2,j10,g7\n";

    read_text(games, outcome);
    ck_assert(strstr(outcome, "PB[Ann]") && strstr(outcome, "PB[Bo]"));
    ck_assert_ptr_nonnull(strstr(outcome, ";B[jf];W[gi])"));
}

static void draw_in_one_call(char outcome[OUTCOME_SIZE])
{
    bs_record *record = parsed(SLIPS);
    bs_board *board = replayed(record);
    FILE *stream = fmemopen(outcome, OUTCOME_SIZE, "w");

    insist(bs_board_svg(board, stream, &error), &error);
    fclose(stream);
    bs_board_free(board);
    bs_record_free(record);
}

static void draw_two_figures(char outcome[OUTCOME_SIZE])
{
    bs_record *record = parsed(SLIPS);
    bs_picture *picture;

    insist(bs_picture_new(&picture, NULL, &error), &error);
    for (size_t moves = 1; moves <= 2; moves++)
        insist(bs_picture_add(picture, record, moves), bs_picture_error(picture));
    bs_picture_print(picture, outcome, OUTCOME_SIZE);
    bs_picture_free(picture);
    bs_record_free(record);
}

static void review_with_a_handle(char outcome[OUTCOME_SIZE])
{
    bs_record *record = parsed(SLIPS);
    bs_board *board = replayed(record);
    bs_review *review;

    insist(bs_review_new(&review, NULL, &error), &error);
    insist(bs_review_set(review, BS_OPT_MEMORY_LIMIT, 1 << 12), bs_review_error(review));
    bs_review_set(review, BS_OPT_NODE_LIMIT, 40);
    bs_review_set(review, BS_OPT_FIRST_MOVE, 8);
    insist(bs_review_run(review, board), bs_review_error(review));
    insist(bs_review_annotate(review, record), bs_review_error(review));
    print_and_free(record, outcome);
    bs_review_free(review);
    bs_board_free(board);
}

/* The move makes five, so the clock cannot change its score. */
static void review_in_one_call(char outcome[OUTCOME_SIZE])
{
    bs_record *record = parsed("(;SZ[5]AB[aa:ad]PL[B];B[ae])");

    insist(bs_gomoku_review(record, 1, &error), &error);
    print_and_free(record, outcome);
}

static void assert_move(bs_point move, bs_board *board, char outcome[OUTCOME_SIZE])
{
    ck_assert_str_eq(bs_point_text(move, outcome), "d1");
    bs_board_free(board);
}

/* Black's one way to win in three plies is the open four at d1. */
static bs_board *split_three(void)
{
    bs_board *board;

    insist(bs_board_new(&board, 6, BS_FREESTYLE, NULL, &error), &error);
    insist(bs_board_play_text(board, "b1 a6 c1 f6 e1 a4"), bs_board_error(board));
    return board;
}

static void choose_in_one_call(char outcome[OUTCOME_SIZE])
{
    bs_board *board = split_three();
    bs_choice choice;

    insist(bs_gomoku_best(board, HOUR, &choice, &error), &error);
    assert_move(choice.move, board, outcome);
}

static void choose_by_minimax(char outcome[OUTCOME_SIZE])
{
    bs_board *board = split_three();
    bs_choice choice;

    insist(bs_gomoku_minimax(board, 3, NULL, &choice, &error), &error);
    assert_move(choice.move, board, outcome);
}

static void solve_in_one_call(char outcome[OUTCOME_SIZE])
{
    bs_board *board = split_three();
    bs_proof proof;

    insist(bs_gomoku_solve(board, BS_VCF, 0, &proof, &error), &error);
    assert_move(proof.line[0], board, outcome);
}

static void search_by_minimax(char outcome[OUTCOME_SIZE])
{
    const bs_minimax_game game = counters_game(true);
    bs_minimax_result results[3];
    bs_minimax *minimax;
    int left = 10;

    insist(bs_minimax_best(&game, &left, 10, &results[0], &error), &error);
    insist(bs_minimax_new(&minimax, NULL, &error), &error);
    insist(bs_minimax_search(minimax, &game, &left, &results[1]), bs_minimax_error(minimax));
    insist(bs_minimax_solve(minimax, &game, &left, &results[2]), bs_minimax_error(minimax));
    bs_minimax_free(minimax);
    (void)snprintf(outcome, OUTCOME_SIZE, "%d %d %d", results[0].move, results[1].move,
                   results[2].move);
    ck_assert_str_eq(outcome, "2 2 2"); /* That leaves a multiple of four. */
}

static void (*const attempts[])(char outcome[OUTCOME_SIZE]) = {
    time_and_end_a_game, record_a_board,     edit_a_record,       study_a_tree,
    read_every_format,   draw_in_one_call,   draw_two_figures,    review_with_a_handle,
    review_in_one_call,  choose_in_one_call, choose_by_minimax,   solve_in_one_call,
    keep_a_library,      search_by_minimax,  read_json_and_tables};

START_TEST(any_allocation_may_fail)
{
    starve(attempts[_i]);
}
END_TEST

TESTS(games)
{
    tcase_add_loop_test(tc, any_allocation_may_fail, 0, BSI_LENGTH(attempts));
}
