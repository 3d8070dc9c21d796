/* What is written reads back the same, and building a record by calls. */
#include "base/compiler.h"
#include "base/random.h"
#include "unit/gomoku/record/records.h"

#include <string.h>

#define HEAD "(;FF[4]GM[4]CA[UTF-8]SZ[15]"

enum { GAMES = 150 };

static bs_board *final_board(const bs_record *record)
{
    bs_board *board;

    ck_assert_int_eq(bs_record_board(&board, record, bs_record_move_count(record), NULL, NULL),
                     BS_OK);
    return board;
}

/* Reads `text` with the size and rule of `model`, for the forms that do not state them. */
static bs_board *read_like(const char *text, const bs_board *model, bool with_size, bool with_rule)
{
    bs_reader *reader;
    bs_record *record;

    ck_assert_int_eq(bs_reader_new(&reader, text, strlen(text), NULL, NULL), BS_OK);
    if (with_size)
        bs_reader_set(reader, BS_OPT_READ_SIZE, bs_board_size(model));
    if (with_rule)
        bs_reader_set(reader, BS_OPT_READ_RULE, bs_board_rule(model));
    ck_assert_int_eq(bs_reader_next(reader, &record), BS_OK);
    ck_assert_ptr_null(bs_reader_warning(reader, 0));
    bs_board *board = final_board(record);
    bs_record_free(record);
    ck_assert_int_eq(bs_reader_next(reader, &record), BS_DONE);
    ck_assert_ptr_null(bs_reader_warning(reader, 0));
    bs_reader_free(reader);
    return board;
}

static void assert_drawn_alike(const bs_board *board, const bs_board *other, bs_style style)
{
    char one[BS_DRAWING_SIZE];
    char two[BS_DRAWING_SIZE];

    ck_assert_str_eq(bs_board_draw(board, style, one), bs_board_draw(other, style, two));
}

START_TEST(random_games_survive_every_writer)
{
    bs_format format = (bs_format)_i;
    uint64_t seed = 1;

    for (int i = 0; i < GAMES; i++) {
        bs_board *board = random_game(&seed, format != BS_FORMAT_SGF);
        bs_record *record;

        ck_assert_int_eq(bs_record_new(&record, board, NULL, NULL), BS_OK);
        ck_assert_int_eq(bs_record_fits(record, format, NULL), BS_OK);
        bool bare = format == BS_FORMAT_MOVES;
        bs_board *again = read_like(printed(record, format), board, bare, bare);
        assert_drawn_alike(board, again, BS_STYLE_GRID);
        ck_assert_int_eq(bs_board_rule(again), bs_board_rule(board));
        ck_assert_int_eq(bs_board_turn(again), bs_board_turn(board));
        ck_assert_uint_eq(bs_board_move_count(again), bs_board_move_count(board));
        ck_assert_mem_eq(bs_board_history(again), bs_board_history(board),
                         bs_board_move_count(board) * sizeof(bs_point));
        bs_board_free(again);
        bs_board_free(board);
        bs_record_free(record);
    }
}
END_TEST

START_TEST(drawings_read_back_as_positions)
{
    uint64_t seed = 2;
    char text[BS_DRAWING_SIZE];

    for (int i = 0; i < GAMES; i++) {
        bs_board *board = random_game(&seed, true);
        bs_board *again = read_like(bs_board_draw(board, (bs_style)_i, text), board, false, true);

        assert_drawn_alike(board, again, (bs_style)_i);
        ck_assert_int_eq(bs_board_turn(again), bs_board_turn(board));
        if (_i == BS_STYLE_GRID)
            ck_assert_int_eq(bs_board_reason(again), bs_board_reason(board));
        bs_board_free(again);
        bs_board_free(board);
    }
}
END_TEST

static void set_random_comment(bs_record *record, bs_node node, uint64_t *seed)
{
    static const char *const pieces[] = {
        "]", "\\",           "[",        ":",      "\n",  "(;GM[4", ")",
        " ", "\xe5\xa4\xa9", "\xc3\xa9", ";B[aa]", "\033"};
    char comment[100] = "";
    size_t length = 0;

    for (uint32_t i = bsi_random_below(seed, 8); i > 0; i--)
        length += (size_t)snprintf(comment + length, sizeof comment - length, "%s",
                                   pieces[bsi_random_below(seed, BSI_LENGTH(pieces))]);
    ck_assert_int_eq(bs_record_set_text(record, node, "C", comment), BS_OK);
}

static void assert_same_tree(const bs_record *one, bs_node a, const bs_record *two, bs_node b)
{
    for (; a != BS_NO_NODE; a = bs_record_sibling(one, a), b = bs_record_sibling(two, b)) {
        bs_point moves[2] = {{0}};

        ck_assert_int_eq(bs_record_move(one, a, &moves[0]), bs_record_move(two, b, &moves[1]));
        ck_assert_mem_eq(&moves[0], &moves[1], sizeof *moves);
        ck_assert_pstr_eq(bs_record_text(one, a, "C", 0), bs_record_text(two, b, "C", 0));
        assert_same_tree(one, bs_record_child(one, a), two, bs_record_child(two, b));
    }
    ck_assert_int_eq(b, BS_NO_NODE);
}

START_TEST(random_trees_with_hostile_comments_survive_sgf)
{
    uint64_t seed = (uint64_t)_i;
    bs_record *record = parsed("(;)");
    bs_node newest = BS_ROOT_NODE;

    for (int i = 0; i < 200; i++) {
        bs_node node = (bs_node)bsi_random_below(&seed, (uint32_t)newest + 1);

        if (bs_record_add(record, node, (bs_point){i % 15, i % 7}, &node) == BS_OK)
            newest = BSI_MAX(newest, node);
        set_random_comment(record, node, &seed);
    }
    bs_record *again = parsed(printed(record, BS_FORMAT_SGF));
    assert_same_tree(record, BS_ROOT_NODE, again, BS_ROOT_NODE);
    ck_assert_uint_eq(bs_record_move_count(again), bs_record_move_count(record));
    bs_record_free(again);
    bs_record_free(record);
}
END_TEST

START_TEST(sgf_keeps_variations_and_unknown_properties)
{
    static const char text[] = HEAD "XY[1][2]AP[a\\:b:1]AB[aa:bb]\n;W[hh]LB[cc:x\\:y]\n"
                                    "(;B[ig]ZZ[];)\n(;AE[aa];B[hh]\n(;W[])\n(;W[cc])))\n";
    bs_record *record = parsed(text);

    ck_assert_str_eq(printed(record, BS_FORMAT_SGF), text);
    bs_record_free(record);
}
END_TEST

/* The answers follow from the FF[4] specification. Each is what comes after HEAD. */
static const char *const loose_sgf[][2] = {
    {"(;5A[gg]A1[x\\]])", "KEPT[5A=gg][A1=x\\]]"},
    {"(;C[one]XY[1]C[(two)]XY[2])", "C[one\n\\(two)]XY[1][2]"},
    {"(;PB[Ann]PB[Bo]PB[Ann]KEPT[old])", "PB[Ann]KEPT[PB=Bo][old]"},
    {"(;DT[2020.10.03])", "DT[2020-10-03]"},
    {"(;DT[2020/1/3 05:16])", "DT[2020-01-03]KEPT[DT=2020/1/3 05:16]"},
    {"(;DT[2024\xe5\xb9\xb4"
     "4\xe6\x9c\x88])",
     "DT[2024-04]KEPT[DT=2024\xe5\xb9\xb4"
     "4\xe6\x9c\x88]"},
    {"(;DT[2020.??.??])", "DT[2020]KEPT[DT=2020.??.??]"},
    {"(;DT[03.10.2020])", "DT[2020]KEPT[DT=03.10.2020]"},
    {"(;DT[03.10.20])", "KEPT[DT=03.10.20]"},
    {"(;DT[1996-12-27,28,1997-01-03,02-04])", "DT[1996-12-27,28,1997-01-03,02-04]"},
    {"(;DT[1996-05,06,1997])", "DT[1996-05,06,1997]"},
    {"(;DT[1996-13-01])", "DT[1996]KEPT[DT=1996-13-01]"},
    {"(;DT[]KM[ ]TM[ 600 ])", "TM[600]"},
    {"(;RE[W+1.5])", "RE[W+1.5]"},
    {"(;RE[b+five])", "RE[B+]KEPT[RE=b+five]"},
    {"(;RE[1-0]TM[5 min])", "RE[B+]KEPT[RE=1-0][TM=5 min]"},
    {"(;RE[Black resigns])", "RE[W+]KEPT[RE=Black resigns]"},
    {"(;RE[1/2-1/2])", "RE[0]KEPT[RE=1/2-1/2]"},
    {"(;RE[tie-break: White])", "KEPT[RE=tie-break: White]"},
    {"(;AP[Editor])", "AP[Editor:]"},
    {"(;AP[a:b:c];AP[d:1]ST[2])", "AP[a:b\\:c]\n;KEPT[AP=d:1][ST=2]"},
    {"(;TE[White wins]BL[3];B[hh]BM[]TE[1]BL[3.5])",
     "KEPT[TE=White wins][BL=3]\n;B[hh]BM[1]BL[3.5]KEPT[TE=1]"},
    {"(;GB[2]GW[1]HO[3])", "GB[2]KEPT[GW=1][HO=3]"},
    {"(;PL[2]AB[CC][bb:aa][dd:dd]AW[aa])", "PL[W]AB[cc][ab][ba][bb][dd]AW[aa]KEPT[AB=bb:aa]"},
    {"(;;AB[aa]W[hh]PL[W]C[x])", "\n;AB[aa];W[hh]C[x];PL[W]"},
    {"(;TR[aa][zz]SQ[aa]LB[bb:x:y][b]AR[aa:aa][aa:bb])",
     "SQ[aa]LB[bb:x\\:y]AR[aa:bb]KEPT[TR=aa][TR=zz][LB=b][AR=aa:aa]"},
    {"(;PB[Ann](;B[aa]PB[Bo])(;B[bb]RE[0]))", "PB[Ann]\n(;B[aa]KEPT[PB=Bo])\n(;B[bb]KEPT[RE=0])"},
    {"(;(;B[aa])(;B[bb]RE[0])(;B[cc]RE[B+]))", "\n(;B[aa])\n(;B[bb]RE[0])\n(;B[cc]RE[B+])"},
    {"(;RU[Japanese];B[aa]RU[Renju])", "RU[Renju]KEPT[RU=Japanese]\n;B[aa]"},
    {"(;RU[caro]RU[renju])", "RU[unclear]KEPT[RU=caro][RU=renju]"},
};

START_TEST(loose_sgf_is_written_as_ff4_and_loses_nothing)
{
    bs_record *record = parsed(loose_sgf[_i][0]);
    char expected[256];

    (void)snprintf(expected, sizeof expected, HEAD "%s)\n", loose_sgf[_i][1]);
    ck_assert_str_eq(printed(record, BS_FORMAT_SGF), expected);
    bs_record_free(record);
}
END_TEST

static void add_random_property(char *text, size_t size, uint64_t *seed)
{
    static const char *const names[] = {"C",  "GC", "N",  "PB", "DT", "RE",  "AP",
                                        "BM", "TE", "GB", "UC", "LB", "TR",  "MA",
                                        "VW", "FG", "PL", "5A", "XY", "KEPT"};
    static const char *const values[] = {"",     "1",    "aa",   "aa:bb", "bb:a\\:b", "2020.1.2",
                                         "B+5x", "a\\]", "(;\n", "W",     "1:x:y"};
    size_t used = strlen(text);
    const char *name = names[bsi_random_below(seed, BSI_LENGTH(names))];

    (void)snprintf(text + used, size - used, "%s%s[%s]", bsi_random_below(seed, 5) ? "" : ";B[]",
                   name, values[bsi_random_below(seed, BSI_LENGTH(values))]);
}

START_TEST(repaired_sgf_needs_no_more_repair)
{
    uint64_t seed = 3;

    for (int game = 0; game < 2000; game++) {
        char text[1024] = "(;";

        for (int i = 0; i < 12; i++)
            add_random_property(text, sizeof text, &seed);
        memcpy(text + strlen(text), ")", 2);

        bs_record *record = parsed(text);
        ck_assert_uint_lt(bs_record_print(record, BS_FORMAT_SGF, text, sizeof text), sizeof text);
        bs_record *again = parsed(text);
        ck_assert_str_eq(printed(again, BS_FORMAT_SGF), text);
        ck_assert_uint_eq(bs_record_move_count(again), bs_record_move_count(record));
        bs_record_free(again);
        bs_record_free(record);
    }
}
END_TEST

START_TEST(undecoded_bytes_are_not_called_utf8)
{
    bs_record *record = parsed("(;CA[UTF-8]PB[\xc8\xe2\xe0\xed])");

    ck_assert_str_eq(printed(record, BS_FORMAT_SGF), "(;FF[4]GM[4]SZ[15]PB[\xc8\xe2\xe0\xed])\n");
    bs_record_free(record);
}
END_TEST

/* The input hides each byte of the comment from the next, behind a soft line break. */
START_TEST(undecoded_text_never_passes_for_sgf)
{
    static const char bytes[] = "\xe9\xda\\]][;B() \n";
    uint64_t seed = 16;

    for (int round = 0; round < 5000; round++) {
        char comment[10] = "";
        char text[128];
        char *end = stpcpy(text, "(;C[");

        for (uint32_t i = 0, length = bsi_random_below(&seed, sizeof comment); i < length; i++) {
            comment[i] = bytes[bsi_random_below(&seed, sizeof bytes - 1)];
            if (strchr("\\](", comment[i]))
                *end++ = '\\';
            *end++ = comment[i];
            end = stpcpy(end, "\\\n");
        }
        stpcpy(end, "];B[hh])");

        bs_record *record = parsed(text);
        bs_record *again = parsed(printed(record, BS_FORMAT_SGF));
        ck_assert_str_eq(bs_record_text(again, BS_ROOT_NODE, "C", 0), comment);
        ck_assert_uint_eq(bs_record_move_count(again), 1);
        bs_record_free(again);
        bs_record_free(record);
    }
}
END_TEST

#define FOUR_EACH ";B[aa];W[ba];B[ab];W[bb];B[ac];W[bc];B[ad];W[bd]"

/* A game, the seats in its header, and what follows its moves. */
static const char *const psq_endings[][3] = {
    {"(;;B[hh])", " 0:0,", ",0\n-1\n"},
    {"(;PB[Ann]PW[Bo]RU[renju]RE[W+R];B[hh])", " 0:0,", ",0\n-1\n2,Renju\n"},
    {"(;RU[renju]RE[1-0];B[hh])", " 0:0,", ",0\n-1\n1,Renju\n"},
    {"(;RU[renju]RE[White wins on time];B[hh])", " 0:0,", ",0\n-1\n2,Renju\n"},
    {"(;RU[renju]" FOUR_EACH ";B[ae])", " 0:0,", ",0\n-1\n1,Renju\n"},
    {"(;RU[renju]" FOUR_EACH ";B[oo];W[be])", " 0:0,", ",0\n-1\n2,Renju\n"},
    {"(;RU[renju]" FOUR_EACH ")", " 0:0,", ",0\n-1\n0,Renju\n"},
    {"(;PB[You]PW[Minimax]ENGINE[white];B[hh])", " 0:11,", ",0\nhomo-1\nMinimax\n-1\n"},
    {"Piskvorky 15x15, 11:0, 0\n8,8,0\na.exe\nhomo-2\n", " 11:0,", ",0\na.exe\nhomo-2\n-1\n"},
    {"(;PLAYERS[a][b]RU[caro]RE[B+]WINNER[2];B[hh])", " 11:11,", ",0\na\nb\n-1\n2,Caro\n"},
};

START_TEST(psq_says_who_played_and_who_won)
{
    bs_record *record = parsed(psq_endings[_i][0]);
    const char *text = printed(record, BS_FORMAT_PSQ);

    ck_assert_ptr_nonnull(strstr(text, psq_endings[_i][1]));
    ck_assert_str_eq(text + strlen(text) - strlen(psq_endings[_i][2]), psq_endings[_i][2]);
    bs_record_free(record);
}
END_TEST

START_TEST(a_review_can_be_added_to_a_game)
{
    bs_record *record = parsed("h8 i9");
    bs_node first = bs_record_node(record, 1);
    bs_node node;

    ck_assert_int_eq(bs_record_add(record, first, (bs_point){8, 8}, &node), BS_OK);
    ck_assert_int_eq(node, bs_record_node(record, 2));
    ck_assert_int_eq(bs_record_set_text(record, node, "C", "weak"), BS_OK);
    ck_assert_int_eq(bs_record_set_text(record, node, "C", "poor"), BS_OK);
    ck_assert_int_eq(bs_record_set_text(record, first, "N", bs_record_text(record, node, "C", 0)),
                     BS_OK);
    ck_assert_int_eq(bs_record_add(record, node, (bs_point){0, 0}, NULL), BS_OK);
    ck_assert_int_eq(bs_record_add(record, first, (bs_point){0, 0}, NULL), BS_OK);
    ck_assert_int_eq(bs_record_add(record, node, (bs_point){7, 7}, NULL), BS_EOCCUPIED);
    ck_assert_int_eq(bs_record_add(record, node, (bs_point){15, 0}, NULL), BS_EOFFBOARD);
    ck_assert_int_eq(bs_record_add(record, 99, (bs_point){1, 1}, NULL), BS_EINVAL);
    ck_assert_int_eq(bs_record_set_text(record, node, "B", "aa"), BS_EINVAL);
    ck_assert_int_eq(bs_record_set_text(record, node, "C]", ""), BS_EINVAL);
    ck_assert_int_eq(bs_record_set_text(record, node, "C", "\xff"), BS_EINVAL);
    ck_assert_str_eq(printed(record, BS_FORMAT_SGF),
                     HEAD "\n;B[hh]N[poor]\n(;W[ig]C[poor];B[ao])\n(;W[ao]))\n");
    ck_assert_str_eq(printed(record, BS_FORMAT_MOVES), "h8 i9 a1\n");
    ck_assert_int_eq(bs_record_set_text(record, node, "C", NULL), BS_OK);
    ck_assert_ptr_null(bs_record_text(record, node, "C", 0));
    bs_record_free(record);
}
END_TEST

START_TEST(losses_are_listed)
{
    bs_record *record = parsed("(;AB[aa][bb];W[hh](;B[];W[cc])(;B[dd]))");
    bs_error error;

    ck_assert_int_eq(bs_record_fits(record, BS_FORMAT_PSQ, &error), BS_EFORMAT);
    ck_assert_str_eq(error.message,
                     "a Piskvork file loses 2 set-up stones and 1 variation and 2 moves from a "
                     "pass on and that White moves first; SGF loses nothing");
    bs_record_free(record);
    record = parsed("(;RU[Pente];B[hh])");
    ck_assert_int_eq(bs_record_fits(record, BS_FORMAT_PSQ, &error), BS_EFORMAT);
    ck_assert_str_eq(error.message, "a Piskvork file loses its unknown rule; SGF loses nothing");
    bs_record_free(record);
}
END_TEST

START_TEST(names_cannot_become_moves_or_reach_a_terminal)
{
    bs_record *record = parsed("(;ENGINE[both]PB[3,4]PW[x\n5,6];B[hh])");
    char text[] = "a\033[2J\xc2\x9b\x9b\r\xc3\xa9\n";
    char cut[4];

    bs_record *again = parsed(printed(record, BS_FORMAT_PSQ));
    ck_assert_uint_eq(bs_record_print(again, BS_FORMAT_MOVES, cut, 2), 3);
    ck_assert_str_eq(cut, "h");
    ck_assert_str_eq(bs_strip_controls(text), "a[2J\xc3\xa9\n");
    bs_record_free(again);
    bs_record_free(record);
}
END_TEST

START_TEST(a_control_character_cannot_make_a_name_open_a_game)
{
    bs_record *record = parsed("(;ENGINE[both]PB[\3(;)]PW[a\3b\3c\3d\3e];B[hh])");
    const char *text = printed(record, BS_FORMAT_PSQ);
    char copy[256];

    (void)snprintf(copy, sizeof copy, "%s", text);
    ck_assert_str_eq(transcript(copy, strlen(copy)), "h8");
    bs_record_free(record);
}
END_TEST

/* The edges of each length, from table 3-7 of the Unicode Standard. */
START_TEST(only_well_formed_utf8_is_text)
{
    static const char *const good[] = {"\xc2\x80",        "\xdf\xbf",     "\xe0\xa0\x80",
                                       "\xed\x9f\xbf",    "\xee\x80\x80", "\xf0\x90\x80\x80",
                                       "\xf4\x8f\xbf\xbf"};
    static const char *const bad[] = {"\xc1\xbf",        "\xc2",         "\xe0\x9f\xbf",
                                      "\xed\xa0\x80",    "\xed\xbf\xbf", "\xf0\x8f\xbf\xbf",
                                      "\xf4\x90\x80\x80"};
    bs_record *record = parsed("h8");

    ck_assert_int_eq(bs_record_set_text(record, BS_ROOT_NODE, "C", good[_i]), BS_OK);
    ck_assert_int_eq(bs_record_set_text(record, BS_ROOT_NODE, "C", bad[_i]), BS_EINVAL);
    ck_assert_str_eq(bs_record_text(record, BS_ROOT_NODE, "C", 0), good[_i]);
    bs_record_free(record);
}
END_TEST

TESTS(writing)
{
    tcase_add_loop_test(tc, random_games_survive_every_writer, 0, BS_FORMAT_PSQ + 1);
    tcase_add_loop_test(tc, drawings_read_back_as_positions, 0, BS_STYLE_PLAIN + 1);
    tcase_add_loop_test(tc, random_trees_with_hostile_comments_survive_sgf, 0, 8);
    tcase_add_test(tc, sgf_keeps_variations_and_unknown_properties);
    tcase_add_loop_test(tc, loose_sgf_is_written_as_ff4_and_loses_nothing, 0,
                        BSI_LENGTH(loose_sgf));
    tcase_add_test(tc, repaired_sgf_needs_no_more_repair);
    tcase_add_test(tc, undecoded_bytes_are_not_called_utf8);
    tcase_add_test(tc, undecoded_text_never_passes_for_sgf);
    tcase_add_loop_test(tc, psq_says_who_played_and_who_won, 0, BSI_LENGTH(psq_endings));
    tcase_add_test(tc, a_review_can_be_added_to_a_game);
    tcase_add_test(tc, losses_are_listed);
    tcase_add_loop_test(tc, only_well_formed_utf8_is_text, 0, 7);
    tcase_add_test(tc, a_control_character_cannot_make_a_name_open_a_game);
    tcase_add_test(tc, names_cannot_become_moves_or_reach_a_terminal);
}
