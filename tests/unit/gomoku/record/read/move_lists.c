/* Move lists, tables, JSON and drawings as people write them. */
#include "base/compiler.h"
#include "base/random.h"
#include "unit/gomoku/record/records.h"

#include <string.h>

#define ASIDE(line, text)                                                                          \
    "|?line " line ": \"" text "\" is in brackets, so it is kept as a comment and not played"
#define UNCOLOURED(line)                                                                           \
    "!line " line ": move 2: it has no colour before it, unlike the first; stones listed by "      \
    "colour do not give the order of the moves"
#define MAY_BE_ID                                                                                  \
    "!line 1: \"G7\" may be an id or a move; add a header such as id,moves, or separate all "      \
    "moves alike"
#define COUNT_UP(line)                                                                             \
    "!line " line ": the lines open with points that count up, which may be ids; add a header "    \
    "such as \"id moves\", or name the layout"
#define TWO_COLUMNS(line)                                                                          \
    "!line " line ": columns 2 and 3 both hold points; put the whole game in one called "          \
    "\"moves\", before the other"
#define TWO_SIDES(label)                                                                           \
    "!line 1: this line and \"" label                                                              \
    "\" may be two games or the stones of two sides; number the games, or list the moves in order"
#define NOT_WHITE "!line 1: move 1: it is Black's turn, not White's"
#define FIVE "h8 a1 h9 a2 h10 a3 h11 a4 h12"

/* Each is the game h8 i9 j10, with nothing to warn of. */
static const char *const spellings[] = {
    "h8!? i9?? j10#",
    "h8+ $1 i9* j10 $14",
    "h8 -> i9 => j10 ...",
    "Ｈ８　ｉ９，Ｊ１０",
    "１．h8 ２．i9 ３．j10",
    "①h8 ②i9 ③j10",
    "#1 h8\n#2 i9\n#3 j10",
    "1st h8 2nd i9 3rd j10",
    "(1) h8 (2) i9 [3] j10",
    "0 h8\n1 i9\n2 j10",
    "1. h8\n1... i9\n2. j10",
    "1. h8 1. … i9 2. j10",
    "Move 1: h8\nMove 2: i9\nMove 3: j10",
    "x h8\no i9\nx j10",
    "● h8 ○ i9 ● j10",
    "黑h8 白i9 黑j10",
    "B[h8];W[i9];B[j10]",
    "(B) h8 (W) i9 (B) j10",
    "h8 (B) i9 (W) j10 (B)",
    "Black plays h8\nWhite plays i9\nBlack plays j10",
    "Ann: h8\nBo: i9\nAnn: j10",
    "1. Ann: h8\n2. Bo: i9\n3. Ann: j10",
    "Ann (Black): h8\nBo (White): i9\nAnn (Black): j10",
    "h8 (solid) i9 [so-so] j10 <best>",
    "h8 /* g7 */ i9 【好】 j10 // g7",
    "h8 «g7 is no good» i9 〔x y〕 j10",
    "h8 {one\ng7 f6\ntwo} i9 j10",
    "1. h8 i9 (white to lose) 2. j10 black wins on time",
    "draw h8 i9 j10",
    "Game 3 - h8 i9 j10",
    "Game 3 h8 i9 j10",
    "G1: h8 i9 j10",
    "Ann vs Bo 1. h8 i9 2. j10",
    "15x15\nh8 i9 j10",
    "7,Ann,Bo,2020-03-04,h8 i9 j10,1-0",
    "7\th8 i9 j10\tAnn",
    "[h8, i9, j10]",
    "moves = ['h8', 'i9', 'j10']",
    "[\n  \"h8\",\n  \"i9\",\n  \"j10\"\n]\n",
    "{\"id\": \"a1\", \"moves\": \"h8i9j10\"}",
    "https://example.org/#/h8i9j10",
    "See example.org/v2/play?id=a1&moves=h8%2Ci9%20j10 today",
    "h8 i9 j10 https://example.org/a1",
    "white,black,move\ni9,h8,1\n,j10,2",
    "no,black,white\n1,h8,i9\n2,j10,\n",
    "Move;Colour;Point;Time\n1;X;h8;0:03\n2;O;i9;0:05\n3;X;j10;0:01",
};

START_TEST(every_spelling_gives_the_same_game)
{
    ck_assert_str_eq(transcript(spellings[_i], strlen(spellings[_i])), "h8 i9 j10");
}
END_TEST

static const char *const cases[][2] = {
    {"1. h8\n2. i9\n4. j10\n5. a1",
     "!line 3: move 3: it is numbered 4, so a move is missing or repeated"},
    {"1. h8 2. i9 2. j10", "!line 1: move 3: it is numbered 2, so a move is missing or repeated"},
    {"4. h8\n5. i9", "!line 1: move 1: it is numbered 4, so a move is missing or repeated"},
    {"1. h8 ... 2. j10", "!line 1: move 2: \"...\" is not a point such as h8"},
    {"1. ... h8 2. i9", NOT_WHITE},
    {"O: h8\nX: i9", NOT_WHITE},
    {"7. h8 i9 j10\n8. a1 a2 a3", "h8 i9 j10|a1 a2 a3"},
    {"h8\ni9 is a bad idea\nj10", "!line 2: move 3: \"is\" is not a point such as h8"},

    {"h8 i9 (g7 (f5) f6) a1", "h8 i9 a1" ASIDE("1", "g7 (f5) f6")},
    {"1. h8\n[1... g7]\n1... i9", "h8 i9" ASIDE("2", "1... g7")},
    {"[h8 <g7> i9 (f6) a1]", "h8 i9 a1" ASIDE("1", "g7")},
    {"(h8 i9) g7",
     "!line 1: \"h8 i9\" is in brackets before the first move, so it may be moves or a name"},
    {"(h8 i9)\ng7", "!line 2: move 3: it is not in brackets, unlike the first"},
    {"h8 {open", "!line 1: the bracket \"{\" is not closed"},
    {"h8 {one\ntwo} oops i9", "!line 2: move 2: \"oops\" is not a point such as h8"},
    {"{see\ng7 f6", "!line 2: these moves are inside a bracket that opens before the game"},

    {"Black h8\ni9", UNCOLOURED("2")},
    {"X: h8 h9\nO: g7 g8", UNCOLOURED("1")},
    {"Black stones: h8 h9\nWhite stones: g7 g8", UNCOLOURED("1")},
    {"h8 h9 (black)\ng7 g8 (white)", "!line 1: move 2: it is not Black's turn"},
    {"black " FIVE "\nblack: " FIVE, FIVE "|" FIVE},
    {"Black:\nh8 h9", UNCOLOURED("2")},
    {"black,white\nh8 h9,g7", UNCOLOURED("2")},
    {"Opening: D4\nh8 i9",
     "!line 1: the point after \"Opening\" may be a move or part of a title; put # before a title"},
    {"white " FIVE, NOT_WHITE},
    {"Ann: h8\nBo: i9\nBo: g7", "!line 3: move 3: \"Bo\" is not the player whose turn it is"},
    {"h8 1-0 W i9", "!line 1: \"i9\" comes after the end of the game"},
    {"h8 resign i9", "!line 1: \"i9\" comes after the end of the game"},

    {"h8 i9 h9 (1-0)\ng6 g7 [0-1]", "h8 i9 h9|g6 g7"},
    {"h8 i9 (White wins) h9", "h8 i9 h9"},
    {"1. h8 \x96 i9", "!line 1: move 2: \"?\" is not text in this encoding"},
    {"Schwarz: h8 h9\nWeiss: i9 i8", TWO_SIDES("Weiss")},
    {"Pierres noires: h8 h9\n\nPierres blanches: i9\na1", TWO_SIDES("Pierres blanches") "|a1"},
    {"Direct: h8 h9\nIndirect: h8 i9", "h8 h9|h8 i9"},
    {"Partie 1: h8 h9\nPartie 2: i9 i8", "h8 h9|i9 i8"},

    {"Size: 19\n\n1. s19 a1\n\n1. r18\n\n# size: 9\n1. a1", "19: s19 a1|19: r18|9: a1"},
    {"Size: 19\nid,moves,size\n1,a1,9\n2,s19,", "9: a1|19: s19"},

    {"id,opening,moves\n1,h8 i9 h9,g7 g8", TWO_COLUMNS("2")},
    {"id,opening,moves\n1,h8 i9,h8 i9 g7", "h8 i9 g7"},
    {"id,black_moves,white_moves\n1,h8 h9 h10,i8 i9\n2,h8 h9,i8",
     TWO_COLUMNS("2") "|" TWO_COLUMNS("3")},
    {"id,position,solution\n1,h8 i9,h7 g8 g9\n2,h8 g7 i9,g8",
     TWO_COLUMNS("2") "|" TWO_COLUMNS("3")},
    {"moves,solution\nh8 i9,h7 g8",
     "h8 i9|?line 2: the points in column 2 are not played, only those in column 1"},
    {"Move Black White\n1. h8 i9\n2. h9 h7\n\nMove Black White\n1. h8 g7", "h8 i9 h9 h7|h8 g7"},
    {"Game 1\nMove,Black,White\n1,h8,i9\nGame 2\nMove,Black,White\n1,h8,g7", "h8 i9|h8 g7"},
    {"Game 1\nMove Black White\n1. h8 i9\nGame 2\nMove Black White\n1. h8 g7", "h8 i9|h8 g7"},
    {"Move Black White\n1. h8 i9\nPlayed at the club",
     "h8 i9|?line 3: ignoring \"Played at the club\" after the last game"},
    {"Move Black White\n1. h8 i9\n2. oops again",
     "!line 3: move 3: \"oops\" is not a point such as h8"},
    {"no,move\n1,h8\n2,i9\n1,g7\n2,g8", "h8 i9|g7 g8"},
    {"no,move\n1,h8\n1,i9\n2,g7\n2,g8", "h8 i9 g7 g8"},

    {"[Event \"x\"]\n\n1. h8! {so\ngood} 1... i9 2. h9 h7 1-0 {time}", "h8 i9 h9 h7"},
    {"[Event \"x\"]\n\n1. h8 i9 [h10 h11] 2. h9", "h8 i9 h9" ASIDE("3", "h10 h11")},

    {"G7,h8,i9,j10", MAY_BE_ID},
    {"G7,h8 i9 j10", MAY_BE_ID},
    {"G7 - h8 i9 j10", MAY_BE_ID},
    {"G7 h8 i9 j10", MAY_BE_ID},
    {"a1 h8 i9\na2 h8 g9\na3 g7 f6", COUNT_UP("1") "|" COUNT_UP("2") "|" COUNT_UP("3")},
    {"a1 h8 i9\na2 g9 g8",
     "a1 h8 i9 a2 g9 g8|?line 1: lines 1 to 2 are read as one game, not one game each"},
    {"X: h8\nO: i9\nX: h9\n\nX: h8\nO: g9",
     "h8 i9 h9|?line 5: this cannot go on from the lines above, so each paragraph is read as a "
     "separate game|h8 g9"},
    {"Club\n\n\"Game ID\";\"Move list\"\n\"B1\";\"h8\ni9\"\n;\nB2;g7", "h8 i9|g7"},
    {"\tblack\tmoves\n\tC3\th8 i9\n1\t\tg7", "h8 i9|g7"},
    {"| id | moves |\n|----|-------|\n| B1 | h8 i9 |\n| B2 | g7 |", "h8 i9|g7"},
    {"```\nid,moves\nB1,h8 i9\n```", "h8 i9"},
    {"id moves\nB1 h8 i9\nB2 g7", "h8 i9|g7"},
    {"id,moves,winner\nB1,h8,i9,white\nB2,g7,", "h8 i9|g7"},
    {"id,m1,m2\nB1,h8,i9\nB2,g7,", "h8 i9|g7"},
    {"id,moves,coups\nB1,2,h8 i9\nB2,1,g7", "h8 i9|g7"},
    {"game,move\nB1,h8\nB1,i9\nB2,g7", "h8 i9|g7"},
    {"id,moves\nB1,\nB2\nB3,h8",
     "!line 2: the game has no moves|!line 3: the row ends before its moves|h8"},
    {"Ann,moves\nh8,i9,j10", "!line 2: the row has 3 cells, and the header 2"},
    {"no,black,white\n1,h8,\n2,j10,g7", "!line 3: move 2: it is White's turn, not Black's"},

    {"[[\"h8\",\"i9\",\"a1\"],\n [\"g7\"]]\n", "h8 i9 a1|g7"},
    {"[\"h8 i9 a1\", \"g7\"]", "h8 i9 a1|g7"},
    {"[{\"id\":\"b1\",\"moves\":[\"h8\"]},{\"size\":19,\"moves\":\"s19\"}]", "h8|19: s19"},
    {"[[\"h8\",\"i9\"]]",
     "!line 1: two moves in an inner list may be a game or a pair; put each game in one list"},
    {"{\"id\":\"b1\"}", "!line 1: the object has no key \"moves\""},
    {"https://example.org/?size=19&pos=s19\nhttps://example.org/#h8", "19: s19|h8"},
    {"https://example.org/a1b2", "!line 1: \"https://example.org/a1b2\" starts no move list, SGF, "
                                 "Piskvork or PlayOK game or drawing"},

    {"a b c d e f g h j\n",
     "!line 1: the columns skip the letter i, as in Go; letter them without a gap"},
    {",a,b,c,d,e\n1,,XO,,,", "!line 2: row 1 does not show 5 points as X, O or empty"},
};

START_TEST(a_list_is_read_or_refused_with_its_cause)
{
    ck_assert_str_eq(transcript(cases[_i][0], strlen(cases[_i][0])), cases[_i][1]);
}
END_TEST

/* An input, a property of its root, and the first value. */
static const char *const texts[][3] = {
    {"1. h8 i9 2. j10 White resigns", "RE", "B+"},
    {"h8 i9 W+R", "RE", "W+"},
    {"h8 i9 Result: 0–1", "RE", "W+"},
    {"h8 i9\nWinner: white", "RE", "W+"},
    {"h8 i9 draw", "RE", "0"},
    {"black " FIVE, "RE", "B+"},
    {"3,h8 i9,white", "RE", "W+"},
    {"h8 i9 h9 (1-0)", "RE", "B+"},
    {"# rule: renju\nh8", "RU", "renju"},
    {"id,moves,variant\n1,h8,renju", "RU", "renju"},
    {"opening rule,moves\nYamaguchi,h8", "RU", "renju"},
    {"opening rule,rule,moves\nstandard,caro,h8", "RU", "caro"},
    {"id,moves,comment\n1,h8 i9,nice game", "GC", "nice game"},
    {"Rule: renju\nh8", "RU", "renju"},
    {"example.org/?rule=renju#h8", "RU", "renju"},
    {"moves,rule\nh8,renju", "RU", "renju"},
    {"id,moves\nB1,h8", "GN", "B1"},
    {"black,moves\n\"Lee, Ann\",h8", "PB", "Lee, Ann"},
    {"{\"moves\":[\"h8\"],\"winner\":\"w\"}", "RE", "W+"},
};

START_TEST(what_stands_beside_the_moves_is_kept)
{
    bs_record *record = parsed(texts[_i][0]);

    ck_assert_pstr_eq(bs_record_text(record, BS_ROOT_NODE, texts[_i][1], 0), texts[_i][2]);
    bs_record_free(record);
}
END_TEST

START_TEST(a_rule_in_a_title_holds_until_the_next)
{
    static const char text[] = "Rule: renju\nh8 0-1\ng8 1-0\nRule: caro\nh8 1-0\nh8";
    static const bs_rule rules[] = {BS_RENJU, BS_RENJU, BS_CARO, BS_CARO};
    bs_reader *reader;

    ck_assert_int_eq(bs_reader_new(&reader, text, strlen(text), NULL, NULL), BS_OK);
    for (size_t i = 0; i < BSI_LENGTH(rules); i++) {
        bs_record *record;
        bs_rule rule;

        ck_assert_int_eq(bs_reader_next(reader, &record), BS_OK);
        ck_assert(bs_record_rule(record, &rule));
        ck_assert_int_eq(rule, rules[i]);
        bs_record_free(record);
    }
    bs_reader_free(reader);
}
END_TEST

/* Each has Black on b1 and White on d2. */
static const char *const drawings[] = {
    ",a,b,c,d,e\n5,,,,,\n4,,,,,\n3,,,,,\n2,,,,O,\n1,,X,,,",
    "\tA\tB\tC\tD\tE\n1\t\tB\n2\t\t\t\tW\n3\n4\n5",
    "  a b c d e\n +---------+\n5|· · · · ·|\n4|· · · · ·|\n3|· · · · ·|\n2|· · · ○ ·|\n1|· ● · · "
    "·|\n +---------+\n",
    "| |a|b|c|d|e|\n|-|-|-|-|-|-|\n|5| | | | | |\n|4| | | | | |\n|3| | | | | |\n|2| | | |o| |\n|1| "
    "|x| | | |",
    "a b c d e\n1 -x---\n2 ___o_\n3 -----\n4 +++++\n5 .....",
};

START_TEST(every_drawing_gives_the_same_stones)
{
    bs_record *record = parsed(drawings[_i]);
    bs_board *board;

    ck_assert_int_eq(bs_record_board(&board, record, 0, NULL, NULL), BS_OK);
    for (int i = 0; i < 25; i++)
        ck_assert_int_eq(bs_board_stone(board, (bs_point){i % 5, i / 5}), i == 1   ? BS_BLACK
                                                                          : i == 8 ? BS_WHITE
                                                                                   : BS_EMPTY);
    bs_board_free(board);
    bs_record_free(record);
}
END_TEST

#define PICK(seed, choices) (choices)[bsi_random_below(seed, BSI_LENGTH(choices))]

START_TEST(decorations_never_change_the_moves)
{
    static const char *const frames[][2] = {{"", ""},
                                            {"Round 2: ", " 1-0"},
                                            {"Club night\n", "\nresigns"},
                                            {"id;moves;white\nC3;\"", "\";D4"},
                                            {"{\"id\":\"c3\",\"moves\":\"", "\"}"}};
    static const char *const numbers[] = {".", ") ", ": ", " "};
    static const char *const colours[][2] = {
        {"", ""}, {"B ", "W "}, {"X: ", "O: "}, {"Black ", "White "}};
    static const char *const asides[] = {
        "", "", "!", "?!", " {a1 is worse}", " (a good move)", " [c3 c4]"};
    static const char *const gaps[] = {" ", ", ", "_", " - ", "，"};
    uint64_t seed = 5;

    for (int i = 0; i < 2000; i++) {
        const char *const *frame = PICK(&seed, frames);
        const char *const *colour = PICK(&seed, colours);
        const char *number = i % 2 ? PICK(&seed, numbers) : NULL;
        const char *gap = PICK(&seed, gaps);
        char text[1024];
        char moves[128] = "";
        FILE *out = fmemopen(text, sizeof text, "w");

        fputs(frame[0], out);
        for (int ply = 0, plies = 2 + i % 11; ply < plies; ply++) {
            char name[BS_POINT_TEXT_SIZE];

            bs_point_text((bs_point){(i + ply) % 15, (int)bsi_random_below(&seed, 15)}, name);
            fputs(ply > 0 ? gap : "", out);
            if (number)
                fprintf(out, "%d%s", ply + 1, number);
            fprintf(out, "%s%s%s", colour[ply % 2], name, PICK(&seed, asides));
            snprintf(moves + strlen(moves), sizeof moves - strlen(moves), "%s%c", name,
                     ply + 1 < plies ? ' ' : '\n');
        }
        fputs(frame[1], out);
        fclose(out);

        bs_record *record;
        bs_error error;
        ck_assert_msg(bs_record_parse(&record, text, strlen(text), NULL, &error) == BS_OK, "%s: %s",
                      text, error.message);
        ck_assert_msg(strcmp(printed(record, BS_FORMAT_MOVES), moves) == 0, "%s", text);
        bs_record_free(record);
    }
}
END_TEST

TESTS(move_lists)
{
    tcase_add_loop_test(tc, every_spelling_gives_the_same_game, 0, BSI_LENGTH(spellings));
    tcase_add_loop_test(tc, a_list_is_read_or_refused_with_its_cause, 0, BSI_LENGTH(cases));
    tcase_add_loop_test(tc, what_stands_beside_the_moves_is_kept, 0, BSI_LENGTH(texts));
    tcase_add_loop_test(tc, every_drawing_gives_the_same_stones, 0, BSI_LENGTH(drawings));
    tcase_add_test(tc, a_rule_in_a_title_holds_until_the_next);
    tcase_add_test(tc, decorations_never_change_the_moves);
}
