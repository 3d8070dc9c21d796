#include "../grids.h"
#include "base/compiler.h"
#include "base/random.h"
#include "support/allocator.h"
#include "support/suite.h"

#include <string.h>

#define SMALL "1..4..1..1..4..1"
#define BAND "53..7....6..195....98....6."
#define REST "8...6...34..8.3..17...2...6.6....28....419..5....8..79"
#define LARGE BAND REST
#define SOLVED "534678912672195348198342567859761423426853791713924856961537284287419635345286179"

/* One way to write a grid. */
typedef struct style {
    const char *blank;
    const char *between; /* Cells. */
    const char *boxes;   /* Between boxes, instead. */
    const char *rows;
    const char *bands;   /* Between bands, instead. */
    const char *symbols; /* For 1 onwards, or NULL for numbers. */
} style;

#define DIGITS "123456789ABCDEFGHIJKLMNOP"

static const style styles[] = {
    {".", "", "", "", "", DIGITS},
    {"0", "", "", "", "", "123456789abcdefghijklmnop"},
    {".", "", "", "\n", "\n", DIGITS},
    {"X", "", "", "\r\n", "\r\n", DIGITS},
    {".", "", "", "\r\r\n", "\r\r\n", DIGITS},
    {".", "", "|", "\n", "\n-----------\n", DIGITS},
    {"_", "", " ", "\n", "\n\n", DIGITS},
    {".", "", "", "/", "/", DIGITS},
    {"-", "", "", " ", " ", DIGITS},
    {"-", "", "|", "\n", "\n---+---+---\n", DIGITS},
    {".", " ", " | ", "\n", "\n------+-------+------\n", NULL},
    {"0", " ", " \u2502 ", "\n", "\n\u2500\u2500\u253c\u2500\u2500\n", NULL},
    {"0", " ", " ", " ", " ", NULL},
    {"..", "  ", "  ", "\n", "\n- - - + - - -\n", NULL},
    {"0", ", ", ", ", "],\n[", "],\n[", NULL},
    {"0", ",", ",", ",\n", ",\n", NULL},
    {"", ",", ",", "\n", "\n", NULL},
    {"", "\";\"", "\";\"", "\n", "\n", NULL},
    {"", "\t", "\t", "\n", "\n", NULL},
};

static void write_grid(FILE *file, const style *form, shape box, const uint8_t *cells)
{
    int n = box.height * box.width;

    for (int cell = 0; cell < n * n; cell++) {
        if (cell % n != 0)
            fputs(cell % box.width ? form->between : form->boxes, file);
        else if (cell > 0)
            fputs(cell / n % box.height ? form->rows : form->bands, file);
        if (cells[cell] == 0)
            fputs(form->blank, file);
        else if (form->symbols)
            fputc(form->symbols[cells[cell] - 1], file);
        else
            fprintf(file, "%d", cells[cell]);
    }
    fputs("\n\n", file);
}

static void expect_grid(bs_sudoku_reader *reader, int side, const uint8_t *expected)
{
    uint8_t cells[BS_SUDOKU_MAX_CELLS];
    int n = 0;

    ck_assert_msg(bs_sudoku_reader_next(reader, &n, cells) == BS_OK, "%dx%d: %s", side, side,
                  bs_sudoku_reader_error(reader)->message);
    ck_assert_int_eq(n, side);
    ck_assert_mem_eq(cells, expected, (size_t)n * (size_t)n);
}

START_TEST(every_size_reads_back_in_every_style)
{
    uint8_t grids[SHAPES][BS_SUDOKU_MAX_CELLS];
    uint64_t seed = (uint64_t)_i;
    FILE *file = tmpfile();
    bs_sudoku_reader *reader;
    int n;

    ck_assert_ptr_nonnull(file);
    for (int i = 0; i < SHAPES; i++) {
        random_grid(shapes[i], 55, &seed, grids[i]);
        /* Rows of empty fields are told apart from a spare delimiter by their last one. */
        grids[i][shapes[i].height * shapes[i].width - 1] = 1;
        write_grid(file, &styles[_i], shapes[i], grids[i]);
    }
    ck_assert_int_eq(fseek(file, 0, SEEK_SET), 0);
    ck_assert_int_eq(bs_sudoku_reader_new_stream(&reader, file, NULL, NULL), BS_OK);
    for (int i = 0; i < SHAPES; i++)
        expect_grid(reader, shapes[i].height * shapes[i].width, grids[i]);
    ck_assert_int_eq(bs_sudoku_reader_next(reader, &n, grids[0]), BS_DONE);
    bs_sudoku_reader_free(reader);
    fclose(file);
}
END_TEST

/* Reads `text` to its end, and writes the cells before its first fault as symbols to `out`. */
static bs_error read_all(const char *text, int size, const bs_allocator *allocator, char *out)
{
    uint8_t cells[BS_SUDOKU_MAX_CELLS];
    bs_sudoku_reader *reader;
    bs_error error = {0};
    bs_status status;
    int n;

    *out = '\0';
    if (bs_sudoku_reader_new(&reader, text, strlen(text), allocator, &error) != BS_OK)
        return error;
    ck_assert_int_eq(bs_sudoku_reader_set(reader, BS_OPT_SUDOKU_SIZE, size), BS_OK);
    while (bs_sudoku_reader_next(reader, &n, cells) == BS_OK)
        for (int cell = 0; cell < n * n; cell++) {
            ck_assert_int_le(cells[cell], n);
            *out++ = ("." DIGITS)[cells[cell]];
        }
    *out = '\0';
    error = *bs_sudoku_reader_error(reader);
    for (size_t calls = 0;
         (status = bs_sudoku_reader_next(reader, &n, cells)) == BS_OK || status == BS_ESYNTAX;
         calls++)
        ck_assert(error.status == BS_ESYNTAX && calls <= strlen(text));
    ck_assert_int_eq(status, error.status && error.status != BS_ESYNTAX ? error.status : BS_DONE);
    bs_sudoku_reader_free(reader);
    return error;
}

#define DOTS "................"
#define TIMES_3(text) text text text
#define TIMES_15(text) TIMES_3(text text text text text)

static const struct {
    const char *text;
    const char *cells;
} readable[] = {
    {"", ""},
    {"\xef\xbb\xbf" LARGE "\r\n" LARGE, LARGE LARGE},
    {"# 2 puzzles\n" LARGE " # easy\n\n\t" LARGE "\t ED=1.2/1.2/1.2\n", LARGE LARGE},
    {LARGE " 1234567890123456789\n", LARGE},
    {"0000183b305c " LARGE "  1.2\n", LARGE},
    {"id,puzzle,solution\n7,\"" LARGE "\"," REST BAND "\n", LARGE},
    {"53..7....6..195....98....6. 8...6...34..8.3..17...2...6 .6....28....419..5....8..79", LARGE},
    {"1\u00b7\u00b74\n\u00b7\u00b71.\n.1..\n4\u00b7\u00b71\n", "1..4..1..1..4..1"},
    {SMALL " 12\n" SMALL ";easy\n", SMALL SMALL},
    {TIMES_15(SMALL "\n") SMALL, TIMES_15(SMALL) SMALL},
    {"#Ame\n#DEasy\n[Puzzle]\n1..4\n..1.\n.1..\n4..1\n", SMALL},
    {"Grid 01\n1004\n0010\n0100\n4001\nGrid 02\n1004\n0010\n0100\n4001", SMALL SMALL},
    {"Puzzle 1234\n\u6570\u72ec 1\n" SMALL, SMALL},
    {"*-----*\n|1.|.4|\n|..|1.|\n|--+--|\n|.1|..|\n|4.|.1|\n*-----*\n", SMALL},
    {"[\n[1,0,0,4],\n[0,0,1,0],\n[0,1,0,0],\n[4,0,0,1]\n]\n", SMALL},
    {"1,,,4,\n,,1,,\n,1,,,\n4,,,1,\n", SMALL},
    {",,,\n1,,,4\n,,,\n,1,,\n4,,,1\n,,,\n", "1..4.....1..4..1"},
    {"1.0,,,4.0\n,,1.0,\n,1.0,,\n4.0,,,1.0\n", SMALL},
    {"1--4\n----\n-1--\n4--1\n", "1..4.....1..4..1"},
    {DOTS "\n0F9A............\n" TIMES_3(DOTS "\n" DOTS "\n" DOTS "\n" DOTS "\n") DOTS "\n" DOTS,
     DOTS "GF9A............" TIMES_3(DOTS DOTS DOTS DOTS) DOTS DOTS},
    {"0F9Axxxxxxxxxxxx\n" TIMES_15("xxxxxxxxxxxxxxxx\n"), "GF9A............" TIMES_15(DOTS)},
    {"ABP.............\n" TIMES_15(DOTS "\n"), "12G............." TIMES_15(DOTS)},

    /* Cells. */
    {"\uff11\uff0e\uff0e\uff14\n\u25a1\u25a1\uff11\u25a1\n.\u0661..\n4\u2022\u20221\n", SMALL},
    {"1,-1,-1,4,-1,-1,1,-1,-1,1,-1,-1,4,-1,-1,1\n", SMALL},
    {"1,0,,4\n0,0,1,0\n,1,0,\n4,nan,0,1.000e+00\n", SMALL},
    {"+-----+-----+\n| 1   |   4 |\n|     | 1   |\n+-----+-----+\n|   1 |     |\n| 4   |   1 |\n",
     SMALL},
    {"| a | b | c | d |\n|---|---|---|---|\n| 1 | | | 4 |\n| | | 1 | |\n| | 1 | | |\n| 4 | | | 1 |",
     SMALL},

    /* Labels, headers and margins. */
    {"1,2,3,4\n1,0,0,4\n0,0,1,0\n0,1,0,0\n4,0,0,1\n", SMALL},
    {",0,1,2,3\n0,1,,,4\n1,,,1,\n2,,1,,\n3,4,,,1\n", SMALL},
    {"4 1..4\n3 ..1.\n2 .1..\n1 4..1\n  ABCD\n", SMALL},
    {"Row 1: 1..4\nRow 2: ..1.\nRow 3: .1..\nRow 4: 4..1\n", SMALL},
    {"r1;1;;;4\nr2;;;1;\nr3;;1;;\nr4;4;;;1\n", SMALL},
    {"r1 1,0,0,4\nr2 0,0,1,0\nr3 0,1,0,0\nr4 4,0,0,1\n", SMALL},
    {"Row 1 1;.;.;4\nRow 2 .;.;1;.\nRow 3 .;1;.;.\nRow 4 4;.;.;1\n", SMALL},
    {"Column 1,Column 2,Column 3,Column 4\n1,,,4\n,,1,\n,1,,\n4,,,1\n", SMALL},
    {"1,2,3,4,5,6,7,8,9,\n" TIMES_3(TIMES_3("5,3,0,0,7,0,0,0,1,\n")),
     TIMES_3(TIMES_3("53..7...1"))},
    {"My puzzle,,,\n,,,\n,,1,\n,1,,\n4,,,1\n", "......1..1..4..1"},
    {",1,,,4\n,,,1,\n,,1,,\n,4,,,1\n", SMALL},
    {"1234\n..1.\n.1..\n4..1\n", "1234..1..1..4..1"},
    {"1234\n..1.\n.1..\n4..1\n1234\n..2.\n.1..\n4..1\n", "1234..1..1..4..11234..2..1..4..1"},
    {"1,0,,0,4\n0,0,,1,0\n,,,,\n0,1,,0,0\n4,0,,0,1\n", SMALL},
    {"A = [1 0 0 4;\n0 0 1 0;\n0 1 0 0;\n4 0 0 1];\n", SMALL},
    {"board:\n- [1,0,0,4]\n- [0,0,1,0]\n- [0,1,0,0]\n- [4,0,0,1]\n", SMALL},
    {"| Row 1 | | | | |\n| Row 2 | | | 1 | |\n| Row 3 | | 1 | | |\n| Row 4 | 4 | | | 1 |\n",
     "......1..1..4..1"},
    {"1,2,3,4\n,,,\n,,1,\n,1,,\n4,,,1\n1,2,3,4\n1,,,4\n,,1,\n,1,,\n4,,,1\n",
     "......1..1..4..1" SMALL},
    {"1...\n2.1.\n31..\n4..1\n", "1...2.1.31..4..1"},

    /* Headings and notes. */
    {"2 2\n1\n1..4\n..1.\n.1..\n4..1\n\n1. Step: 2 - (Row: 2, Column: 4)\n2024-01-05\n" LARGE,
     SMALL LARGE},
    {LARGE "\n\n05.01.2024 12:30\n" LARGE, LARGE LARGE},
    {"Seed: 4321\n1..4\n..1.\n.1..\n4..1\n", SMALL},
    {"[Puzzle]\n1..4\n..1.\n.1..\n4..1\n[State]\n12.4\n..1.\n.1..\n4..1\n[PencilMarks]\n23,3,1,4\n",
     SMALL},
    {SMALL "\nSolution:\n2..4\n..1.\n.1..\n4..1\n", SMALL "2..4..1..1..4..1"},
    {"Puzzle #1: " LARGE "\nPuzzle #2: " LARGE "\n", LARGE LARGE},

    /* Tables and nested values. */
    {LARGE " " LARGE " " LARGE "\n", TIMES_3(LARGE)},
    {"hardest_of_the_forum_set_of_2011_copy;" SOLVED ";" LARGE ";#3\n", LARGE},
    {"| id | puzzle |\n|--|--|\n| 1 | " LARGE " |\n| id | puzzle |\n| 2 | " LARGE " |\n",
     LARGE LARGE},
    {"{\"size\": [4, 4], \"solution\": \"" SOLVED
     "\", \"board\": [[1,0,0,4],[0,0,1,0],\n[null,1,0,0],[4,0,0,1]]}",
     SMALL},
    {"grid = [\n \"1..4\",\n \"..1.\",\n \".1..\",\n \"4..1\"\n]\n", SMALL},
    {"[{\"id\": 1, \"p\": \"" LARGE "\"}, {\"id\": 2, \"p\": \"" SMALL "\"}]", LARGE SMALL},
};

START_TEST(notes_titles_and_frames_are_passed_over)
{
    char cells[1024];

    ck_assert_str_eq(read_all(readable[_i].text, 0, NULL, cells).message, "");
    ck_assert_str_eq(cells, readable[_i].cells);
}
END_TEST

static const struct {
    const char *text;
    const char *message;
} faulty[] = {
    {LARGE "\n" LARGE "1\n", "line 2: the length is wrong: 82 cells, where a 9x9 Sudoku has 81"},
    {"\n" REST " " LARGE, "line 2: the length is wrong: 54 cells"},
    {SMALL "\n1..4..1..1..4..\n", "line 2: the length is wrong: 15 cells"},
    {"53..7..\n", "line 1: the length is wrong: 7 cells"},
    {"1..4\n..1.\n.1.\n4..1\n", "line 3: the row has 3 cells, but the row on line 1 has 4"},
    {"1..4\n..1.\n.1..\n", "line 3: the grid from line 1 ends after 3 of its 4 rows"},
    {"1..4\n..1.\n.1..\n\n1..4\n", "line 3: the grid from line 1 ends after 3 of its 4 rows"},
    {"1..4\n..1.\nGrid 2\n.1..\n4..1\n", "line 3: there are words where row 3 of 4 should be"},
    {"53..7oo..\n6..195...\n", "line 2: the grid from line 1 ends"},
    {"5,3,0,0,7,0,0,0,NA\n6,0,0,1,9,5,0,0,0\n", "line 1: 'NA' is not a digit or an empty cell"},
    {"1..4\n..5.\n.1..\n4..1\n", "line 2: 5 is not a digit of a 4x4 Sudoku"},
    {"1..4\n..1.\n.1%.\n4..1\n", "line 3: '%' is not a digit or an empty cell"},
    {"oo..7....6..195....98....6." REST, "line 1: 'O' is not a digit of a 9x9 Sudoku"},
    {",,,\n1,,,4\n,1,,\n4,,,1\n,,,\n", "line 5: either this empty row or the one above"},
    {",1,,,\n,,1,,\n,,,1,\n,4,,,\n", "line 1: the empty column on either side"},
    {"1,,,4\n,,1,\n,one,,\n4,,,1\n", "line 3: 'one' is not a digit or an empty cell"},
    {SMALL "\n\n1,NA,NA,4\nNA,NA,1,NA\nNA,1,NA,NA\n4,NA,NA,1\n", "line 3: 'NA' is not a digit"},
    {"1,,,4\n,,1,\n#N/A,1,,\n4,,,1\n", "line 3: '#N/A' is not a digit or an empty cell"},
    {SMALL "\n2 1..4..1..1..4..\n", "line 2: '1..4..1..1..4..' is neither a whole puzzle"},
    {SMALL " 1..4..1..1..4.. " SMALL, "line 1: '1..4..1..1..4..' is neither a whole puzzle"},
    {LARGE " easy\n53..7....6..195....9 easy\n", "line 2: '53..7....6..195....9' is neither"},
    {SMALL "\n\nEC..G....\nF..AIE...\n", "line 3: 'EC..G....' is neither"},
    {"first," LARGE "\nsecond\n", "line 2: this row of the table has no puzzle"},
    {"| 1    23  | 23   4   |\n| 23   234 | 1    23  |\n", "line 1: this is a grid of candidates"},
    {"1 23 23 4\n23 234 1 23\n", "line 1: this is a grid of candidates"},
    {"1,2,3,4\n34,34,1,2\n2,1,4,3\n4,3,2,1\n", "line 2: this is a grid of candidates"},
    {"1,2 3,2 3,2 3 4,5,6,7 8,7 8\n", "line 1: this is a grid of candidates"},
    {"[[\"1234\",\"2\",\"34\",\"1\"],[\"1\",\"234\",\"3\",\"4\"]]",
     "line 1: this is a grid of candidates"},
    {"1..4\n..1.\n.1..\n====\n1..4\n..1.\n.1..\n4..1\n",
     "line 1: the 7 rows from here to line 8 are not whole grids of 4"},
    {"id,puzzle\n1," LARGE "\n2,\n3," LARGE "\n", "line 3: this row of the table has no puzzle"},
    {"id,puzzle\nfirst,\n2," LARGE "\n", "line 2: this row of the table has no puzzle"},
    {"id,puzzle\nfirst,\n", "line 2: this row of the table has no puzzle"},
    {"first,\nsecond," LARGE "\n", "line 1: this row of the table has no puzzle"},
    {"puzzle,solution\n," SOLVED "\n", "line 2: this row of the table has no puzzle"},
    {LARGE "," SOLVED "\nlost," SOLVED "\n",
     "line 2: this row of the table has 'lost' for a puzzle"},
    {"name,puzzle\nfirst,5.3007E+80\n", "line 2: '5.3007E+80' is a number that a spreadsheet"},
    {LARGE "\n\"\"\n" LARGE "\n", "line 2: this row of the table has no puzzle"},
    {LARGE "\n0\n" LARGE "\n", "line 2: the length is wrong: 1 cell"},
    {LARGE " " REST " " LARGE, "line 1: the length is wrong: 54 cells"},
    {"{\"p\": \"" LARGE "\"}\n{\"p\": null}\n", "line 2: this item has no puzzle"},
    {"[[1,0,0,4],\n[0,0,1],\n[0,1,0,0]]", "line 2: row 2 has 3 cells, but the first has 4"},
    {"[[1,0,0,4],\n[0,0,1,0]\n", "line 1: this bracket is never closed"},
    {"12|..|..\n..|..|..\n--\n..|..|..\n..|..|..\n--\n..|..|..\n..|..|..\n",
     "line 1: the boxes are drawn 2 high and 2 wide"},
    {TIMES_3("..|..|..\n..|..|..\n"), "line 1: the boxes are drawn 3 rows high"},
};

START_TEST(a_fault_gets_its_line_and_cause)
{
    char cells[1024];
    bs_error error = read_all(faulty[_i].text, 0, NULL, cells);

    ck_assert_int_eq(error.status, BS_ESYNTAX);
    ck_assert_msg(strstr(error.message, faulty[_i].message), "%s", error.message);
}
END_TEST

#define GRID "1..4\n..1.\n.1..\n4..1\n"
#define ROWS "[[1,0,0,4],[0,0,1,0],[0,1,0,0],[4,0,0,1]]"
#define NINE "53..7....\n6..195...\n.98....6.\n"
#define L "\"" LARGE "\""

/* What each call gives: P for a puzzle, or the line of a fault. */
static const struct {
    const char *text;
    const char *calls;
} sequences[] = {
    {LARGE "1\n" LARGE "\n" REST "\n" REST "\n" LARGE, "1P34P"},
    {LARGE "\n0\n0\n53..7..\n53..7..\n" LARGE, "P2345P"},
    {SMALL "\n1..4..1..1..4..\n" SMALL "\n" SMALL, "P2PP"},
    {"id,puzzle\na,\nb,\nc," LARGE "\nd,\ne,N/A\nf," LARGE, "23P56P"},
    {"id,puzzle\na,\nb,\n", "23"},
    {"a,\nb,\nc," LARGE, "12P"},
    {"," SOLVED "\n," SOLVED "\n" LARGE "," SOLVED, "12P"},
    {"1..4\n..1\n.1..\n4..1\n" GRID GRID, "2PP"},
    {"1..4.\n..1.\n.1..\n4..1\n" GRID, "1P"},
    {"1..4\n..1.\n.1..\n\n" GRID "\n" GRID, "3PP"},
    {"A\n1..4\n..%.\n.1..\n4..1\nB\n" GRID, "3P"},
    {"53..7...\n6..195...\n.98....6.\n" NINE NINE NINE NINE NINE, "2P"},
    {"53..7....\n6..195...\n\n" NINE "\n" NINE "\n" NINE "\n" NINE "\n" NINE, "2P"},
    {"[null,\nnull,\n" L ",\n\"\",\n\"" REST "\",\n" L "]", "12P45P"},
    {"[{\"p\":null},\n{\"p\":" L "},\n{\"p\":\"" REST "\"},\n{\"p\":" L "}]", "1P3P"},
    {"{\"p\":" L "}\n{\"p\":\"" REST "\n{\"p\":" L "}\n", "P2P"},
    {"[[[1,0,0,4],[0,0,1],[0,1,0,0],[4,0,0,1]],\n" ROWS ",\n[[1,[2,3]],[1,[2]]],\n" ROWS "]",
     "1P3P"},
    {"[" L ",\n" L, "PP1"},
    {"1..4\n..1.\n.1..\n" GRID "\n" GRID, "17P"},
    {NINE NINE "\n" NINE NINE NINE, "1P"},
    {"easy,hard\n" LARGE "," LARGE "\n" LARGE ",\nN/A," LARGE, "PPP34P"},
    {"<all>\n<game data=" L "/>\n<game data=\"\"/>\n<game data=" L "/>\n<game data=\"\"/>\n</all>",
     "P3P5"},
    {"ann: " LARGE "\nbob:\ncy: " LARGE, "P2P"},
    {"Puzzle 1: " LARGE "\nHard ones:\nPuzzle 2: " LARGE "\nPuzzle 3:", "PP4"},
    {"Puzzle 1: " LARGE "\nPuzzle 2:\n" GRID "Puzzle 3: " LARGE "\nPuzzle 4:\n" LARGE, "PPPP"},
    {"Puzzle: " LARGE "\nSolution:\nAuthor:\nPuzzle: " SMALL "\nNotes:", "PP"},
    {"1,#N/A\n2," LARGE, "1P"},
    {SOLVED " " LARGE "\n" SOLVED " .5"
            "..7....6..195....98....6." REST,
     "PPP"},
    {"1,TBD\n2," LARGE, "1P"},
    {"ann,null\nbob," LARGE, "1P"},
    {"1 " LARGE " easy\n2  hard\n3 " LARGE " easy\n", "P2P"},
    {LARGE "\nPuzzle # 2: " LARGE, "PP"},
    {"a," LARGE "\nPuzzle # 2," LARGE, "PP"},
    {LARGE "\nb3a2a6b9b3a5b1b18a64d81a29b7g8b67a82d26a95b8b2a3b9b5a1a3b\n", "P2"},
    {LARGE "\n" TIMES_3(TIMES_3(TIMES_3(TIMES_3("\u0be7")))), "P2"},
    {LARGE "\n" TIMES_3(TIMES_3(TIMES_3(TIMES_3("\xa3\xb1")))), "P2"},
    {"Collected by Ann, 2020\nFree to use, please\n" LARGE ",easy\n", "P"},
    {"Easy, from the paper\n" LARGE ",1.2\nHard, from a book\n" LARGE ",3.4\n\nBy me, A. Smith",
     "PP"},
    {" id | puzzle\n----+-----\n 1 | " LARGE "\n 2 | " LARGE "\n(2 rows)\n", "PP"},
    {"sudoku_id,initial_state,final_state\n1," LARGE "," SOLVED, "P"},
    {"puzzle_id,puzzle_no_solution\n1," LARGE, "P"},
    {"id,puzzle,note\n1," LARGE ",\"a\nb\"\n2," LARGE ",x\n", "PP"},
    {"49151\n" LARGE "\n" LARGE, "PP"},
    {"{\"initial_state\":" L "}", "P"},
    {"{\"puzzle\":{\"0\":" L ",\n\"1\":null,\n\"2\":4.00003e+80}}", "P23"},
    {"{\"a\":" L ",\n\"b\":null,\"c\":" L "}", "P2P"},
    {"{\"a\":{\"puzzle\":" L "},\n\"b\":{\"puzzle\":\"\"}}", "P2"},
    {"{\"p\":" L ",\"s\":\"" SOLVED "\",\"note\":null}", "P"},
    {"[[" L ",\"" SOLVED "\"],[" L ",\"" SOLVED "\"]]", "PP"},
    {"[[\"id\",\"puzzle\"],[1," L "],\n[2,null],[" L ",3.4]]", "P2P"},
};

START_TEST(each_puzzle_or_fault_comes_in_its_place)
{
    const char *text = sequences[_i].text;
    uint8_t cells[BS_SUDOKU_MAX_CELLS];
    bs_sudoku_reader *reader;
    bs_status status;
    char calls[16] = "";
    int n;

    ck_assert_int_eq(bs_sudoku_reader_new(&reader, text, strlen(text), NULL, NULL), BS_OK);
    for (size_t i = 0;
         i + 1 < sizeof calls && (status = bs_sudoku_reader_next(reader, &n, cells)) != BS_DONE;
         i++)
        calls[i] = (char)(status == BS_OK ? 'P' : '0' + bs_sudoku_reader_error(reader)->line);
    ck_assert_str_eq(calls, sequences[_i].calls);
    bs_sudoku_reader_free(reader);
}
END_TEST

START_TEST(drawn_boxes_of_every_shape_are_kept)
{
    static const style drawn[] = {{".", " ", " | ", "\n", "\n---+---\n", NULL},
                                  {".", "", " ", "\n", "\n\n", DIGITS},
                                  {"0", " \u2502 ", " \u2503 ", "\n\u2500\n", "\n\u2501\n", NULL}};
    shape box = {shapes[_i].width, shapes[_i].height};
    uint8_t puzzle[BS_SUDOKU_MAX_CELLS];
    uint8_t cells[BS_SUDOKU_MAX_CELLS];
    uint64_t seed = (uint64_t)_i;
    FILE *file = tmpfile();
    bs_sudoku_verdict verdict;
    bs_sudoku_reader *reader;
    bs_sudoku *solver;
    int height;
    int n;

    ck_assert_ptr_nonnull(file);
    random_grid(box, 20, &seed, puzzle);
    for (size_t i = 0; i < BSI_LENGTH(drawn); i++)
        write_grid(file, &drawn[i], box, puzzle);
    ck_assert_int_eq(fseek(file, 0, SEEK_SET), 0);
    ck_assert_int_eq(bs_sudoku_reader_new_stream(&reader, file, NULL, NULL), BS_OK);
    for (size_t i = 0; i < BSI_LENGTH(drawn); i++) {
        ck_assert_msg(bs_sudoku_reader_next_boxed(reader, &n, &height, cells) == BS_OK, "%s",
                      bs_sudoku_reader_error(reader)->message);
        ck_assert_int_eq(height, box.height);
        ck_assert_mem_eq(cells, puzzle, (size_t)n * (size_t)n);
    }
    ck_assert_int_eq(bs_sudoku_new_boxed(&solver, n, height, NULL, NULL), BS_OK);
    ck_assert_int_eq(bs_sudoku_solve(solver, cells, &verdict), BS_OK);
    ck_assert(completes(box, puzzle, cells));
    bs_sudoku_free(solver);
    bs_sudoku_reader_free(reader);
    fclose(file);
}
END_TEST

/* The columns come in every order, and one row in turn loses its puzzle. */
START_TEST(every_row_of_a_table_gives_its_puzzle_or_its_line)
{
    static const char *const names[] = {"id", "Puzzle", "solution", "source", "rating"};
    static const char *const losses[] = {"", "N/A", "5.3007E+80", REST};
    const char *values[] = {"1234", NULL, SOLVED, "550e8400-e29b-41d4-a716-446655440000", "1.2"};
    uint64_t seed = 5;

    for (uint32_t round = 0; round < 600; round++) {
        uint32_t first = bsi_random_below(&seed, 5);
        uint32_t step = 1 + bsi_random_below(&seed, 4);
        uint32_t lost = bsi_random_below(&seed, 4);
        char delimiter = ",;\t|"[bsi_random_below(&seed, 4)];
        char text[2048];
        char cells[1024];
        int length = 0;

        for (uint32_t row = 0; row < 4; row++)
            for (uint32_t i = 0; i < 5; i++) {
                values[1] = row == lost ? losses[round % 4] : LARGE;
                length +=
                    sprintf(text + length, "%s%c", (row ? values : names)[(first + i * step) % 5],
                            i < 4 ? delimiter : '\n');
            }
        ck_assert_msg(read_all(text, 0, NULL, cells).line == (lost ? lost + 1 : 0), "%s", text);
        ck_assert_uint_eq(strlen(cells), strlen(LARGE) * (lost ? lost - 1 : 3));
    }
}
END_TEST

START_TEST(a_given_size_settles_what_the_text_cannot)
{
    char cells[1024];

    ck_assert_int_eq(read_all(TIMES_15(DOTS "\n"), 0, NULL, cells).status, BS_OK);
    ck_assert_str_eq(read_all(TIMES_15(DOTS "\n"), 16, NULL, cells).message,
                     "line 15: the grid from line 1 ends after 15 of its 16 rows");
    ck_assert_int_eq(read_all(LARGE, 4, NULL, cells).status, BS_ESYNTAX);
}
END_TEST

START_TEST(mutated_text_gives_grids_or_a_line)
{
    static const char alphabet[] = "0149AGXx.-=+|,;\t \n\n\r#\xe2\xff[]{}\":";
    uint64_t seed = 3;

    for (size_t round = 0; round < 2000; round++) {
        char text[1024];
        char cells[4096];
        const char *sample = readable[1 + round % (BSI_LENGTH(readable) - 1)].text;
        size_t length = strlen(sample);

        memcpy(text, sample, length + 1);
        for (size_t edit = 0; edit <= round % 4; edit++) {
            uint32_t at = bsi_random_below(&seed, (uint32_t)length);

            text[at] = alphabet[bsi_random_below(&seed, sizeof alphabet)];
        }

        bs_error error = read_all(text, 0, NULL, cells);
        ck_assert(error.status == BS_OK || (error.status == BS_ESYNTAX && error.line > 0));
    }
}
END_TEST

START_TEST(bad_arguments_and_binary_data_are_refused)
{
    uint8_t cells[BS_SUDOKU_MAX_CELLS];
    bs_sudoku_reader *reader;
    int n;

    ck_assert_int_eq(bs_sudoku_reader_new(NULL, "", 0, NULL, NULL), BS_EINVAL);
    ck_assert_int_eq(bs_sudoku_reader_new(&reader, NULL, 1, NULL, NULL), BS_EINVAL);
    ck_assert_int_eq(bs_sudoku_reader_new_stream(&reader, NULL, NULL, NULL), BS_EINVAL);
    ck_assert_int_eq(bs_sudoku_reader_next(NULL, &n, cells), BS_EINVAL);
    ck_assert_int_eq(bs_sudoku_reader_set(NULL, BS_OPT_SUDOKU_SIZE, 9), BS_EINVAL);
    ck_assert_int_eq(bs_sudoku_reader_error(NULL)->status, BS_EINVAL);

    ck_assert_int_eq(bs_sudoku_reader_new(&reader, "PK\3\4\24\0\6\0\10\1\1\1", 12, NULL, NULL),
                     BS_OK);
    ck_assert_int_eq(bs_sudoku_reader_set(reader, BS_OPT_SUDOKU_SIZE, 7), BS_EINVAL);
    ck_assert_int_eq(bs_sudoku_reader_set(reader, BS_OPT_SEED, 1), BS_EINVAL);
    ck_assert_int_eq(bs_sudoku_reader_next(reader, NULL, cells), BS_EINVAL);
    ck_assert_int_eq(bs_sudoku_reader_next(reader, &n, cells), BS_EFORMAT);
    bs_sudoku_reader_free(reader);
}
END_TEST

static void read_in(test_allocator *memory, void *context)
{
    char cells[1024];
    bs_error error = read_all(LARGE, 0, &memory->allocator, cells);

    (void)context;
    ck_assert(assert_memory_verdict(memory, error.status, BS_OK, &error) == !memory->refusals);
}

START_TEST(reading_survives_any_failed_allocation)
{
    fail_each_allocation(read_in, NULL);
}
END_TEST

TESTS(reading)
{
    tcase_add_loop_test(tc, every_size_reads_back_in_every_style, 0, BSI_LENGTH(styles));
    tcase_add_loop_test(tc, notes_titles_and_frames_are_passed_over, 0, BSI_LENGTH(readable));
    tcase_add_loop_test(tc, a_fault_gets_its_line_and_cause, 0, BSI_LENGTH(faulty));
    tcase_add_loop_test(tc, each_puzzle_or_fault_comes_in_its_place, 0, BSI_LENGTH(sequences));
    tcase_add_loop_test(tc, drawn_boxes_of_every_shape_are_kept, 0, SHAPES);
    tcase_add_test(tc, every_row_of_a_table_gives_its_puzzle_or_its_line);
    tcase_add_test(tc, a_given_size_settles_what_the_text_cannot);
    tcase_add_test(tc, mutated_text_gives_grids_or_a_line);
    tcase_add_test(tc, bad_arguments_and_binary_data_are_refused);
    tcase_add_test(tc, reading_survives_any_failed_allocation);
}
