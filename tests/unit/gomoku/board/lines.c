/* The tables of lines, for every line that a board can have. */
#include "boards.h"
#include "shapes.h"

/* Up to five points, and then the edge. */
enum { HALVES = 1 + 3 + 9 + 27 + 81 + 243, LINES = HALVES * HALVES };

static void fill_half(window *line, int step, int number)
{
    for (int i = 1; i <= MIDDLE; i++) {
        line->at[MIDDLE + i * step] = (uint8_t)(number ? (number - 1) % 3 : BSI_WALL);
        number = number ? (number - 1) / 3 : 0;
    }
}

static window numbered_line(int number)
{
    window line = {{0}};

    fill_half(&line, 1, number % HALVES);
    fill_half(&line, -1, number / HALVES);
    return line;
}

static bsi_line look_up(const bsi_lines *lines, window line)
{
    unsigned ahead = 0;
    unsigned behind = 0;

    for (int i = MIDDLE; i > 0; i--) {
        ahead = ahead << 2 | line.at[MIDDLE + i];
        behind = behind << 2 | line.at[MIDDLE - i];
    }
    return lines->of[lines->rays->of_key[ahead]][lines->rays->of_key[behind]];
}

START_TEST(every_shape_meets_its_definition)
{
    const bsi_lines *lines = bsi_lines_of((bs_rule)_i);

    for (int number = 0; number < LINES; number++) {
        window line = numbered_line(number);
        bsi_line found = look_up(lines, line);

        REQUIRE(found.shape[0] == naive_shape((bs_rule)_i, BS_BLACK, line));
        REQUIRE(found.shape[1] == naive_shape((bs_rule)_i, BS_WHITE, line));
    }
}
END_TEST

/* From the textbooks, with `*` for Black's new stone. */
static const struct {
    const char *line;
    bs_rule rule;
    bsi_shape shape;
} examples[] = {{".....*.....", BS_FREESTYLE, BSI_SHAPE_ONE},
                {"...O.*..O..", BS_FREESTYLE, BSI_SHAPE_DEAD},
                {"....X*.....", BS_FREESTYLE, BSI_SHAPE_TWO},
                {"...OX*.....", BS_FREESTYLE, BSI_SHAPE_CLOSED_TWO},
                {"..X.X*.....", BS_FREESTYLE, BSI_SHAPE_THREE},
                {"..O.X*X.O..", BS_FREESTYLE, BSI_SHAPE_CLOSED_THREE},
                {".OXXX*.....", BS_FREESTYLE, BSI_SHAPE_FOUR},
                {"..XXX*.....", BS_FREESTYLE, BSI_SHAPE_OPEN_FOUR},
                {"..X.X*X.X..", BS_FREESTYLE, BSI_SHAPE_OPEN_FOUR},
                {"..XXX*XX...", BS_FREESTYLE, BSI_SHAPE_FIVE},
                {"..XXX*XX...", BS_STANDARD, BSI_SHAPE_DEAD},
                {"X.XXX*.....", BS_STANDARD, BSI_SHAPE_FOUR},
                {"..XXX*XX...", BS_RENJU, BSI_SHAPE_FOUL},
                {"..X.X*X.X..", BS_RENJU, BSI_SHAPE_FOUL},
                {".XXX.*.XXX.", BS_RENJU, BSI_SHAPE_FOUL},
                {".X..X*X..X.", BS_RENJU, BSI_SHAPE_CLOSED_THREE},
                {"..OXX*XXO..", BS_CARO, BSI_SHAPE_DEAD},
                {"###XX*XXO..", BS_CARO, BSI_SHAPE_FIVE},
                {"O.XXX*.....", BS_CARO, BSI_SHAPE_FOUR},
                {".OXXX*XXO..", BS_CARO_OVERLINE, BSI_SHAPE_FIVE}};

START_TEST(known_shapes_have_their_names)
{
    static const char marks[] = ".XO#*";
    window line;

    for (int i = 0; i < WINDOW; i++)
        line.at[i] = (uint8_t)((strchr(marks, examples[_i].line[i]) - marks) % 4);
    ck_assert_int_eq(look_up(bsi_lines_of(examples[_i].rule), line).shape[0], examples[_i].shape);
}
END_TEST

START_TEST(patterns_ignore_the_rule_and_the_direction_and_follow_the_colours)
{
    const bsi_lines *freestyle = bsi_lines_of(BS_FREESTYLE);
    const bsi_lines *caro = bsi_lines_of(BS_CARO);

    for (int number = 0; number < LINES; number++) {
        window line = numbered_line(number);
        window mirrored;
        window exchanged;
        unsigned pattern = look_up(freestyle, line).pattern;
        bool stones = false;

        for (int i = 0; i < WINDOW; i++) {
            bool stone = line.at[i] == BS_BLACK || line.at[i] == BS_WHITE;

            mirrored.at[i] = line.at[WINDOW - 1 - i];
            exchanged.at[i] = stone ? (uint8_t)(3 - line.at[i]) : line.at[i];
            stones |= stone && i > 0 && i < WINDOW - 1;
        }
        REQUIRE(pattern < BSI_PATTERNS && (pattern != 0) == stones);
        REQUIRE(look_up(caro, mirrored).pattern == pattern);

        /* A line whose mirror image is itself with the colours exchanged keeps its pattern. */
        unsigned other = look_up(freestyle, exchanged).pattern;
        REQUIRE(other == (pattern ^ 1) || other == pattern);
    }
}
END_TEST

TESTS(lines)
{
    tcase_add_loop_test(tc, every_shape_meets_its_definition, 0, RULE_COUNT);
    tcase_add_loop_test(tc, known_shapes_have_their_names, 0, sizeof examples / sizeof *examples);
    tcase_add_test(tc, patterns_ignore_the_rule_and_the_direction_and_follow_the_colours);
}
