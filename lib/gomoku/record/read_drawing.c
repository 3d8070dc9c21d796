/* lib/gomoku/record/read_drawing.c: a position in either style of bs_board_draw().
 *
 * Rows carry their numbers, so their order does not matter. The stone in parentheses is the
 * game's one move, which keeps the turn and a loss by a foul; the others are set up. */
#include "gomoku/record/reader.h"

typedef struct drawing {
    bs_reader *reader;
    int size;
    bsi_diagram stones;
    bool seen[BS_BOARD_MAX_SIZE];
    bs_point last;
    bool fouls;
} drawing;

/* The columns that a line of letters names, or 0. */
static int count_letters(bsi_span line)
{
    int count = 0;

    for (bsi_skip_spaces(&line); line.at < line.end; bsi_skip_spaces(&line))
        if (count == BS_BOARD_MAX_SIZE || bsi_lower(*line.at++) != 'a' + count++)
            return 0;
    return count;
}

bool bsi_opens_drawing(bsi_span line)
{
    return count_letters(line) >= BS_BOARD_MIN_SIZE;
}

static bool take_mark(drawing *picture, char mark, bs_point point)
{
    if (point.column >= picture->size || !strchr("xo.+*", mark))
        return false;
    if (mark == 'x' || mark == 'o')
        picture->stones.at[point.column][point.row] = mark == 'x' ? BS_BLACK : BS_WHITE;
    picture->fouls |= mark == '*';
    return true;
}

/* Where empty points are drawn, marks are counted. Elsewhere a mark's place gives its column. */
static bool take_points(drawing *picture, bsi_span text, int row)
{
    bool counted = bsi_contains(text, ".") || bsi_contains(text, "+");
    bs_point point = {0, row};
    int place = 0;
    int label;

    for (; text.at < text.end && !bsi_is_digit(*text.at); place++) {
        size_t space = bsi_space_length(text);
        char mark = bsi_lower(*text.at);

        text.at += BSI_MAX(space, 1);
        if (mark == '\t' && !counted)
            return false;
        if (!counted)
            point.column = place / 2;
        if (mark == '(')
            picture->last = point;
        if (space > 0 || mark == '(' || mark == ')')
            continue;
        if ((!counted && place % 2 == 0) || !take_mark(picture, mark, point))
            return false;
        point.column++;
    }
    if (bsi_scan_number(&text, &label) && label != row + 1)
        return false;
    return bsi_is_blank(text) && (!counted || point.column == picture->size);
}

/* Returns false, and consumes only blank lines, if no row comes next. */
static bool read_row(drawing *picture)
{
    bs_reader *reader = picture->reader;
    bsi_span line = {0};
    int row;

    while (bsi_text_peek_line(&reader->text, 0, &line) && bsi_is_blank(line))
        bsi_text_line(&reader->text, &line);
    if (!bsi_text_peek_line(&reader->text, 0, &line) || !bsi_scan_number(&line, &row))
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
        bsi_reader_note(reader, BS_ROOT_NODE, "RU", bsi_span_of(bs_rule_name(BS_RENJU)));
    if (mover != BS_EMPTY || picture->fouls)
        bsi_reader_note(reader, BS_ROOT_NODE, "PL", bsi_span_of(mover == BS_WHITE ? "W" : "B"));
    if (mover != BS_EMPTY)
        bsi_reader_branch(reader, mover, bsi_square_of(size, picture->last), line);
}

/* The grid style repeats its letters below. A line of them with rows after it is a new drawing. */
static void skip_footer(bsi_text *text)
{
    bsi_span line;
    bsi_span next;
    int row;

    while (bsi_text_peek_line(text, 0, &line) && bsi_is_blank(line))
        bsi_text_line(text, &line);
    if (!bsi_text_peek_line(text, 0, &line) || !bsi_opens_drawing(line))
        return;
    if (!bsi_text_peek_line(text, (size_t)(line.end - line.at) + 1, &next) ||
        !bsi_scan_number(&next, &row))
        bsi_text_line(text, &line);
}

void bsi_read_drawing(bs_reader *reader)
{
    drawing picture = {.reader = reader, .last = BSI_PASS};
    uint64_t first = reader->text.line;
    bsi_span line;
    int rows = 0;

    if (bsi_text_line(&reader->text, &line))
        picture.size = count_letters(line);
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
