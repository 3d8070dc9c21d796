/* lib/gomoku/record/read/table.c: games in a table with a header, as spreadsheets save them.
 *
 * The header says which columns hold moves, so a point in any other is never played. A row is a
 * game, or a move or pair of one. Every row gives moves or an error. */
#include "gomoku/record/read/table.h"

#include "gomoku/record/read/build.h"
#include "gomoku/record/read/listing.h"
#include "gomoku/record/syntax/detect.h"
#include "gomoku/record/syntax/list_line.h"

#include <assert.h>

/* All three are in bytes. A word no longer than LONGEST_TYPO is a mistyped move and not a title. */
enum { LONGEST_HEADER = 1 << 12, LONGEST_QUOTED = 1 << 16, LONGEST_TYPO = 4 };

typedef struct row {
    size_t count; /* It may pass the cells that are stored. */
    bsi_span cells[BSI_MOST_COLUMNS];
} row;

/* Returns the cell without its quotes. Spaces that stand for a delimiter count as one. */
static bsi_span scan_cell(bsi_span *text, char delimiter, bool *more)
{
    bool quoted = bsi_span_first(bsi_trimmed(*text)) == '"';
    bsi_span cell = {text->at, text->at};

    for (bool inside = false; (*more = !bsi_span_is_empty(*text)); cell.end = text->at) {
        inside ^= quoted && *text->at == '"';
        if (bsi_scan_char(text) == delimiter && !inside)
            break;
    }
    if (delimiter == ' ')
        *text = bsi_trimmed(*text);
    cell = bsi_trimmed(cell);
    if (cell.end - cell.at >= 2 && *cell.at == '"' && cell.end[-1] == '"')
        return (bsi_span){cell.at + 1, cell.end - 1};
    return cell;
}

/* Splits a row into cells, which point into `text`. */
static void split(bsi_span text, char delimiter, row *into)
{
    into->count = 0;
    if (delimiter == ' ')
        text = bsi_trimmed(text);
    for (bool more = true; more; into->count++) {
        bsi_span cell = scan_cell(&text, delimiter, &more);

        if (into->count < BSI_MOST_COLUMNS)
            into->cells[into->count] = cell;
    }
}

/* Whether a line has only empty cells, or is a header's rule, a code fence or a comment. */
static bool is_filler(bsi_span line)
{
    if (bsi_scan_word(&line, "# "))
        return true;
    do
        bsi_skip_spaces(&line);
    while (bsi_scan_one_of(&line, ",;|\"-=+:`"));
    return bsi_span_is_empty(line);
}

/* Finds the first row from `offset` on. A quoted cell may hold line ends. */
static bool peek_row(bsi_text *text, size_t *offset, bsi_span *line)
{
    while (*offset < LONGEST_QUOTED && bsi_text_peek_line(text, *offset, line) && is_filler(*line))
        *offset += bsi_span_length(*line) + 1;

    bool inside = false;
    for (size_t end = *offset;
         end - *offset < LONGEST_QUOTED && bsi_text_peek_line(text, end, line);
         end += bsi_span_length(*line) + 1) {
        for (const char *at = line->at; at < line->end; at++)
            if (*at == '"' && (inside || at == line->at || strchr(",;|\t\"", at[-1])))
                inside = !inside;
        if (!inside) {
            line->at = text->at + *offset;
            return true;
        }
    }
    return bsi_text_peek_line(text, *offset, line);
}

static void consume(bsi_text *text, size_t bytes)
{
    while (bytes-- > 0)
        bsi_text_byte(text);
}

/* Moves on to the next row, if there is one. */
static bool next_row(bsi_text *text, bsi_span *line)
{
    size_t offset = 0;

    while (bsi_text_peek_line(text, 0, line) && is_filler(*line))
        bsi_text_line(text, line);
    return peek_row(text, &offset, line);
}

static bool has_field(const bsi_record_table *table, bsi_field field)
{
    return memchr(table->fields, (int)field, table->columns) != NULL;
}

/* Whether the column can hold moves in a table with a move or a pair in each row. */
static bool holds_a_move(bsi_field field)
{
    return field == BSI_FIELD_MOVE || field == BSI_FIELD_BLACK || field == BSI_FIELD_WHITE;
}

/* Takes the delimiter under which most cells have a known name. Spaces part only known names. */
static bool name_columns(bsi_span line, bsi_record_table *table)
{
    size_t most = 0;
    row header;

    /* A header must have more known names than cells that could be points. */
    for (const char *delimiter = "\t,;| "; *delimiter; delimiter++) {
        bsi_record_table tried = {.delimiter = *delimiter};
        size_t known = 0;
        size_t points = 0; /* Such as "m1". */

        split(line, *delimiter, &header);
        tried.columns = BSI_MIN(header.count, BSI_MOST_COLUMNS);
        for (size_t i = 0; i < tried.columns; i++) {
            tried.fields[i] = (uint8_t)bsi_field_named(header.cells[i]);
            known += tried.fields[i] != BSI_FIELD_UNKNOWN;
            points += tried.fields[i] == BSI_FIELD_MOVES && bsi_is_mostly_moves(header.cells[i]);
        }
        tried.known = known > 1;
        if (header.count > 1 && known > BSI_MAX(most, points) &&
            (*delimiter != ' ' || (known == header.count && !bsi_contains(line, ":")))) {
            most = known;
            *table = tried;
        }
    }
    return most > 0;
}

/* Where the header does not name the moves, the first row shows them. Returns false if it does
 * not fit the header, which is then only a title. */
static bool find_moves(bsi_record_table *table, bsi_span line)
{
    size_t best = 0;
    size_t most = 0;
    row first;

    split(line, table->delimiter, &first);
    for (size_t i = 0; i < BSI_MIN(first.count, table->columns); i++) {
        bsi_list_line cell = bsi_classify_line(first.cells[i]);

        if (cell.kind == BSI_LINE_MOVES && cell.moves > most) {
            most = cell.moves;
            best = i;
        }
        table->by_moves |= cell.kind == BSI_LINE_MOVES && holds_a_move(table->fields[i]);
        /* A column called "move" may number the moves, and one called "moves" count them. */
        if (table->fields[i] == BSI_FIELD_MOVE && cell.moves == 0 && cell.number > 0)
            table->fields[i] = BSI_FIELD_NUMBER;
        if (table->fields[i] == BSI_FIELD_MOVES && cell.moves == 0 && cell.number > 0)
            table->fields[i] = BSI_FIELD_UNKNOWN;
    }
    if (table->delimiter == ' ' && bsi_is_mostly_moves(first.cells[0]) &&
        table->fields[0] == BSI_FIELD_GAME)
        return false;
    if (has_field(table, BSI_FIELD_MOVES)) {
        table->by_moves = false;
        return first.count > 1;
    }
    /* The cell with the most points is the game, unless its column is named for a colour. Such a
     * table lists stones by side, and fails later as rows of moves. */
    if (most > 1 && first.count == table->columns && table->fields[best] != BSI_FIELD_BLACK &&
        table->fields[best] != BSI_FIELD_WHITE) {
        table->by_moves = false;
        table->inferred = true;
        table->fields[best] = BSI_FIELD_MOVES;
        return true;
    }
    return table->by_moves && first.count > 1;
}

static bool opens_with_point(bsi_span line)
{
    bs_point move;

    return bsi_scan_move(&line, &move);
}

/* Consumes the header if one comes next. It looks only a little way for the end of the line, since
 * a whole file in another format may be one. */
static bool take_header(bs_reader *reader)
{
    bsi_text *text = &reader->text;
    const char *at = bsi_text_look(text, LONGEST_HEADER);
    bsi_span line = {at, memchr(at, '\n', (size_t)BSI_MIN(text->end - at, LONGEST_HEADER))};
    bsi_record_table table;

    if (!line.end || opens_with_point(line) || bsi_opens_structured(line) ||
        !name_columns(line, &table) || (!table.known && bsi_opens_moves(line)))
        return false;

    size_t offset = bsi_span_length(line) + 1;
    if (!peek_row(text, &offset, &line) || !find_moves(&table, line))
        return false;
    reader->lists.table = table;
    consume(text, offset);
    return true;
}

bool bsi_finds_row(bs_reader *reader)
{
    bsi_record_table *table = &reader->lists.table;
    bsi_span line;

    while (*bsi_text_look(&reader->text, 1) == '\n' || *reader->text.at == ' ')
        bsi_text_byte(&reader->text);
    if (table->columns > 0 && (!next_row(&reader->text, &line) || bsi_opens_structured(line)))
        table->columns = 0;
    return !reader->structured && (take_header(reader) || table->columns > 0);
}

static bs_point first_point(bsi_span text)
{
    bsi_tokens tokens = {.rest = text, .depth = -1};
    bsi_token token;

    while (bsi_scan_token(&tokens, &token))
        if (token.kind == BSI_TOKEN_MOVE)
            return token.move;
    return BSI_PASS;
}

/* Another cell of points may be the game's start, its other side or the game itself, so the row is
 * refused. Where the header names the moves, such a cell may repeat their start, and one after them
 * gets only a warning. */
static void check_other_cells(bs_reader *reader, const row *cells, bsi_span moves, uint64_t line)
{
    const bsi_record_table *table = &reader->lists.table;
    size_t played =
        (size_t)((const uint8_t *)memchr(table->fields, BSI_FIELD_MOVES, table->columns) -
                 table->fields);

    for (size_t i = 0; i < BSI_MIN(cells->count, table->columns); i++) {
        bsi_field field = (bsi_field)table->fields[i];
        bsi_span cell = cells->cells[i];

        if ((field != BSI_FIELD_UNKNOWN && field != BSI_FIELD_STONES && !holds_a_move(field)) ||
            (cell.at >= moves.at && cell.at < moves.end) || !bsi_has_digit(cell))
            continue;

        bsi_list_line other = bsi_classify_line(cell);
        if (other.kind != BSI_LINE_MOVES || other.moves < (field == BSI_FIELD_STONES ? 1U : 2U) ||
            (!table->inferred && bsi_same_point(first_point(cell), first_point(moves))))
            continue;
        if (table->inferred || i < played)
            bsi_reader_fail(reader, BS_ESYNTAX, line,
                            "columns %zu and %zu both hold points; put the whole game in one "
                            "called \"moves\", before the other",
                            BSI_MIN(i, played) + 1, BSI_MAX(i, played) + 1);
        else
            bsi_reader_warn(reader, BS_ESTATE, line,
                            "the points in column %zu are not played, only those in column %zu",
                            i + 1, played + 1);
        return;
    }
}

/* Reads a row that is a whole game, and takes the cells of its moves as one span. A row with more
 * cells than the header has its moves split by the delimiter, and the columns after them are found
 * from its end. */
static void read_game_row(bsi_listing *game, const row *cells, uint64_t line)
{
    const bsi_record_table *table = &game->reader->lists.table;
    size_t extra = cells->count > table->columns ? cells->count - table->columns : 0;
    bsi_span moves = {NULL, NULL};

    assert(has_field(table, BSI_FIELD_MOVES));
    if (cells->count > BSI_MOST_COLUMNS || (extra > 0 && !table->known)) {
        bsi_reader_fail(game->reader, BS_ESYNTAX, line, "the row has %zu cells, and the header %zu",
                        cells->count, table->columns);
        return;
    }
    for (size_t i = 0; i < BSI_MIN(cells->count, table->columns); i++) {
        /* Columns after the moves are shifted by the extra cells. */
        bsi_span cell = cells->cells[moves.at ? i + extra : i];

        if (table->fields[i] == BSI_FIELD_MOVES)
            moves = (bsi_span){moves.at ? moves.at : cell.at, cells->cells[i + extra].end};
        else if (extra > 0 && moves.at && bsi_is_mostly_moves(cell))
            bsi_reader_fail(game->reader, BS_ESYNTAX, line,
                            "the row has moves outside their column; put them in quotes");
        else
            bsi_listing_describe(game, (bsi_field)table->fields[i], cell, line);
    }
    if (!moves.at) {
        bsi_reader_fail(game->reader, BS_ESYNTAX, line, "the row ends before its moves");
        return;
    }
    check_other_cells(game->reader, cells, moves, line);
    bsi_listing_take_whole(game, moves, line);
}

/* The cell of the first column that is `field`, or an empty one. */
static bsi_span cell_of(const bsi_record_table *table, const row *cells, bsi_field field)
{
    const uint8_t *column =
        memchr(table->fields, (int)field, BSI_MIN(table->columns, cells->count));

    return column ? cells->cells[column - table->fields] : bsi_span_of("");
}

/* Plays the row, with its number and colour checked as in a move list. */
static void read_move_row(bsi_listing *game, const row *cells, uint64_t line)
{
    const bsi_record_table *table = &game->reader->lists.table;
    bsi_token token;

    assert(table->by_moves);
    if (cells->count > table->columns &&
        !bsi_span_is_empty(cells->cells[table->columns % BSI_MOST_COLUMNS]))
        bsi_reader_fail(game->reader, BS_ESYNTAX, line, "the row has %zu cells, and the header %zu",
                        cells->count, table->columns);
    if (bsi_is_one_token(cell_of(table, cells, BSI_FIELD_PLAYER), &token) &&
        token.kind == BSI_TOKEN_COLOUR)
        game->stated = token.colour;
    if (bsi_is_one_token(cell_of(table, cells, BSI_FIELD_NUMBER), &token) &&
        token.kind == BSI_TOKEN_NUMBER)
        bsi_listing_take(game, token.text, line);
    for (size_t i = 0; i < BSI_MIN(cells->count, table->columns); i++) {
        bsi_field field = (bsi_field)table->fields[i];

        if (field == BSI_FIELD_MOVE)
            bsi_listing_take(game, cells->cells[i], line);
        else if (!holds_a_move(field) && field != BSI_FIELD_ID && field != BSI_FIELD_COMMENT &&
                 (field != BSI_FIELD_SIZE || game->reader->node == BS_ROOT_NODE))
            bsi_listing_describe(game, field, cells->cells[i], line);
    }
    for (bs_colour side = BS_BLACK; side <= BS_WHITE; side++) {
        bsi_span cell = cell_of(table, cells, side == BS_BLACK ? BSI_FIELD_BLACK : BSI_FIELD_WHITE);

        if (bsi_span_is_empty(cell))
            continue;
        game->stated = side;
        bsi_listing_take(game, cell, line);
    }

    bsi_span comment = cell_of(table, cells, BSI_FIELD_COMMENT);
    if (!bsi_span_is_empty(comment))
        bsi_reader_add_value(game->reader, game->reader->node, "C", comment);
}

/* The row's move number, or -1. */
static int number_of(const bsi_record_table *table, const row *cells)
{
    bsi_token token;

    return bsi_is_one_token(cell_of(table, cells, BSI_FIELD_NUMBER), &token) &&
                   token.kind == BSI_TOKEN_NUMBER
               ? token.number
               : -1;
}

/* Whether a line is another header, or words that do not have the shape of a row. A short or
 * numbered one is a mistyped row instead. */
static bool ends_table(const bsi_record_table *table, const row *cells, bsi_span line)
{
    bsi_list_line words = bsi_classify_line(line);
    bsi_record_table header;

    if (!bsi_is_mostly_moves(line) && name_columns(line, &header) &&
        (memcmp(header.fields, table->fields, table->columns) == 0 ||
         (header.known && words.moves == 0 && words.number == 0)))
        return true;
    if (words.kind != BSI_LINE_TEXT || words.moves > 0 || words.number > 0 || words.ends ||
        bsi_span_length(line) <= LONGEST_TYPO)
        return false;
    return table->delimiter == ' '
               ? cells->count != table->columns || table->fields[0] == BSI_FIELD_NUMBER
               : cells->count == 1;
}

/* A game in rows of moves lasts until the column of games changes, the numbers start again or the
 * table ends. */
static void read_move_rows(bsi_listing *game)
{
    bs_reader *reader = game->reader;
    bsi_record_table *table = &reader->lists.table;
    bsi_quote name = {""};
    int first_number = -1;
    int last_number = -1;
    bsi_span line;
    row cells;

    reader->title_is_clear = true; /* A header stands between the title and the moves. */
    for (bool first = true; next_row(&reader->text, &line); first = false) {
        split(line, table->delimiter, &cells);

        bsi_quote next = bsi_quoted(cell_of(table, &cells, BSI_FIELD_GAME));
        int number = number_of(table, &cells);
        if (first) {
            name = next;
            first_number = number;
        } else if (bsi_opens_structured(line) || ends_table(table, &cells, line)) {
            table->columns = 0;
            return;
        } else if ((*next.text && strcmp(name.text, next.text) != 0) ||
                   (number >= 0 && number == first_number && last_number > number)) {
            return;
        }
        last_number = BSI_MAX(last_number, number);
        if (cells.count > 1)
            read_move_row(game, &cells, reader->text.line);
        else
            bsi_listing_take(game, line, reader->text.line);
        consume(&reader->text, bsi_span_length(line) + 1);
    }
}

void bsi_read_row(bs_reader *reader)
{
    bsi_listing game = {.reader = reader};
    bsi_span line;
    row cells;

    assert(reader->lists.table.columns > 0);
    bsi_listing_start(&game);
    if (reader->lists.table.by_moves) {
        read_move_rows(&game);
    } else if (next_row(&reader->text, &line)) {
        split(line, reader->lists.table.delimiter, &cells);
        read_game_row(&game, &cells, reader->text.line);
        consume(&reader->text, bsi_span_length(line) + 1);
    }
    bsi_listing_complete(&game);
}
