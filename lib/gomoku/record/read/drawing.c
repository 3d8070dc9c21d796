/* lib/gomoku/record/read/drawing.c: reads a position as bs_board_draw(), a person or a
 * spreadsheet draws it.
 *
 * Rows carry their numbers, so their order does not matter. The stone in parentheses is the
 * game's one move, which keeps the turn and a loss by a foul; the others are set up. */
#include "gomoku/record/read/drawing.h"

#include "gomoku/record/property.h"
#include "gomoku/record/read/build.h"
#include "gomoku/record/read/finish.h"
#include "gomoku/record/syntax/detect.h"

#include <assert.h>

typedef struct drawing {
    bs_reader *reader;
    int size;
    char delimiter; /* The one between the letters, or 0. */
    bsi_diagram stones;
    bool seen[BS_BOARD_MAX_SIZE];
    bs_point last; /* The stone in parentheses, or a pass. */
    bool fouls;    /* A point is marked as forbidden. */
} drawing;

/* Takes a character, and returns 'x', 'o', '*' or '.' if it shows a point, and otherwise 0. */
static char scan_mark(bsi_span *text)
{
    static const struct {
        const char *drawn;
        char mark;
    } marks[] = {{"x", 'x'}, {"b", 'x'}, {"●", 'x'}, {"⚫", 'x'}, {"o", 'o'}, {"w", 'o'},
                 {"○", 'o'}, {"⚪", 'o'}, {"*", '*'}, {".", '.'}, {"+", '.'}, {"-", '.'},
                 {"_", '.'}, {"┼", '.'}, {"┌", '.'}, {"┬", '.'}, {"┐", '.'}, {"├", '.'},
                 {"┤", '.'}, {"└", '.'}, {"┴", '.'}, {"┘", '.'}};

    for (size_t i = 0; i < BSI_LENGTH(marks); i++)
        if (bsi_scan_word(text, marks[i].drawn))
            return marks[i].mark;
    bsi_scan_char(text);
    return 0;
}

/* Records what scan_mark() found. Returns false if it is no mark or is off the board. */
static bool take_mark(drawing *picture, char mark, bs_point point)
{
    if (point.column < 0 || point.column >= picture->size || !mark)
        return false;
    if (mark == 'x' || mark == 'o')
        picture->stones.at[point.column][point.row] = mark == 'x' ? BS_BLACK : BS_WHITE;
    picture->fouls |= mark == '*';
    return true;
}

/* How a row shows the column of a mark. */
typedef enum spacing {
    BY_CELL,  /* Delimiters part the points. */
    BY_COUNT, /* Empty points are drawn. */
    BY_PLACE  /* Each point is two characters wide. */
} spacing;

/* A row with the heading's delimiter goes by cells, and one that draws an empty point by
 * counting. */
static spacing spacing_of(const drawing *picture, bsi_span text)
{
    spacing found = BY_PLACE;

    while (text.at < text.end)
        if (picture->delimiter && bsi_next_char(text) == picture->delimiter)
            return BY_CELL;
        else if (scan_mark(&text) == '.')
            found = BY_COUNT;
    return found;
}

/* Takes the row after its number. Returns false unless every mark falls on a point of its own. */
static bool take_points(drawing *picture, bsi_span text, int row)
{
    spacing by = spacing_of(picture, text);
    /* In cells, the delimiter after the row's number leads to the first column. */
    bs_point point = {by == BY_CELL ? -1 : 0, row};
    int marked = -1;
    int label;

    assert(row >= 0 && row < picture->size);
    for (int place = 0; text.at < text.end && !bsi_isdigit(bsi_next_char(text)); place++) {
        char next = bsi_next_char(text);
        size_t space = bsi_space_length(text);

        if (by == BY_PLACE && (next == '\t' || next == '|'))
            return false;
        if (by == BY_PLACE)
            point.column = place / 2;
        point.column += by == BY_CELL && next == picture->delimiter;
        if (next == '(' || next == '[')
            picture->last = point;
        text.at += space;
        if (space > 0 || bsi_scan_one_of(&text, by == BY_CELL ? "()[]\"" BSI_DELIMITERS : "()[]|"))
            continue;
        /* Refuse a mark that falls between two points, or on the point of the mark before. */
        if ((by == BY_PLACE && place % 2 == 0) || point.column == marked ||
            !take_mark(picture, scan_mark(&text), point))
            return false;
        marked = point.column;
        point.column += by == BY_COUNT;
    }
    /* The row may repeat its number on the right. */
    if (bsi_scan_number(&text, &label) && label != row + 1)
        return false;
    bsi_skip_frame(&text);
    return text.at == text.end && (by != BY_COUNT || point.column == picture->size);
}

/* Passes over blank lines and the lines of a frame. */
static void skip_rules(bsi_text *text)
{
    for (bsi_span line; bsi_text_peek_line(text, 0, &line); bsi_text_line(text, &line)) {
        do
            bsi_skip_frame(&line);
        while (bsi_scan_one_of(&line, "-+=:"));
        if (line.at < line.end)
            return;
    }
}

static bool scan_row_number(bsi_span *line, int *row)
{
    bsi_skip_frame(line);
    return bsi_scan_number(line, row);
}

/* Returns false if no row comes next. */
static bool read_row(drawing *picture)
{
    bs_reader *reader = picture->reader;
    bsi_span line = {0};
    int row;

    skip_rules(&reader->text);
    if (!bsi_text_peek_line(&reader->text, 0, &line) || !scan_row_number(&line, &row))
        return false;
    if (row < 1 || row > picture->size || picture->seen[row - 1])
        bsi_reader_fail(reader, BS_ESYNTAX, reader->text.line,
                        "row %d is repeated or off the board", row);
    else if (take_points(picture, line, row - 1))
        picture->seen[row - 1] = true;
    else
        bsi_reader_fail(reader, BS_ESYNTAX, reader->text.line,
                        "row %d does not show %d points as X, O or empty", row, picture->size);
    return bsi_text_line(&reader->text, &line);
}

/* Moves the stones into the record. A forbidden point shows that it is Renju with Black to move. */
static void set_up(drawing *picture, uint64_t line)
{
    bs_reader *reader = picture->reader;
    int size = reader->record->size;
    bs_colour mover = BS_EMPTY;

    for (bs_colour colour = BS_BLACK; colour <= BS_WHITE; colour++)
        for (int i = 0; i < picture->size * picture->size && reader->status == BS_OK; i++) {
            bs_point point = {i / picture->size, i % picture->size};

            if (picture->stones.at[point.column][point.row] != colour)
                continue;
            if (!bsi_is_within(size, point))
                bsi_reader_fail(reader, BS_EOFFBOARD, line, "%c%d is off the %dx%d board",
                                'a' + point.column, point.row + 1, size, size);
            else if (bsi_same_point(point, picture->last))
                mover = colour;
            else
                bsi_reader_check(reader, bsi_record_set_up(reader->record, point, colour), line);
        }
    if (picture->fouls)
        bsi_reader_add_value(reader, BS_ROOT_NODE, "RU", bsi_span_of(bs_rule_name(BS_RENJU)));
    if (mover != BS_EMPTY || picture->fouls)
        bsi_reader_add_value(reader, BS_ROOT_NODE, "PL",
                             bsi_span_of(mover == BS_WHITE ? "W" : "B"));
    if (mover != BS_EMPTY)
        bsi_reader_branch(reader, mover, bsi_square_of(size, picture->last), line);
}

/* The grid style repeats its letters below. A line of them with rows after it is a new drawing. */
static void skip_footer(bsi_text *text)
{
    bsi_span line;
    bsi_span next;
    int row;

    if (!bsi_text_peek_line(text, 0, &line) || !bsi_opens_drawing(line))
        return;
    if (!bsi_text_peek_line(text, bsi_span_length(line) + 1, &next) ||
        !scan_row_number(&next, &row))
        bsi_text_line(text, &line);
}

void bsi_read_drawing(bs_reader *reader)
{
    drawing picture = {.reader = reader, .last = BSI_PASS};
    uint64_t first = reader->text.line;
    bsi_span line;
    int rows = 0;

    bsi_drawing_heading letters = bsi_text_line(&reader->text, &line)
                                      ? bsi_scan_drawing_heading(line)
                                      : (bsi_drawing_heading){0};
    picture.size = letters.size;
    picture.delimiter = letters.delimiter;
    if (letters.skips_i)
        bsi_reader_fail(reader, BS_ESYNTAX, first,
                        "the columns skip the letter i, as in Go; letter them without a gap");
    bsi_reader_size(reader, picture.size, picture.size, first);
    while (rows <= BS_BOARD_MAX_SIZE && read_row(&picture))
        rows++;
    if (rows < picture.size)
        bsi_reader_fail(reader, BS_ESYNTAX, first, "the drawing has %d columns but %d rows",
                        picture.size, rows);
    skip_footer(&reader->text);
    set_up(&picture, first);
    bsi_reader_complete(reader);
}
