/* lib/sudoku/json.c: walks nested lists and objects a token at a time, whatever their line breaks.
 *
 * A puzzle is a string or a list with every cell, or a list of rows. Values under a key for
 * solutions are passed over, and so are other values too short to be a puzzle.
 *
 * Invariant: a list is a table. If one of its items gives a puzzle, each gives one or a fault. */
#include "sudoku/json.h"

static const char spaces[] = " \t\n\f\v";

bool bsi_json_starts(bsi_text *text)
{
    enum { AHEAD = 256 };
    const char *at = bsi_text_look(text, AHEAD);
    const char *end = text->end - at > AHEAD ? at + AHEAD : text->end;
    bool object = false;
    int depth = 0;

    size_t name = strcspn(at, "=[{\n,\"");
    const char *start = at[name] == '=' ? at + name + 1 : at;

    at = start += strspn(start, " \t");
    for (; at < end && (bsi_sudoku_one_of(*at, "[{") || (depth && bsi_sudoku_one_of(*at, spaces)));
         at++) {
        depth += *at != ' ' && *at != '\t';
        object = *at == '{' || (object && *at != '[');
    }

    bool missing = depth == 1 && (strncmp(at, "\"\",", 3) == 0 || strncmp(at, "null,", 5) == 0);
    if (missing)
        at += strspn(at, "\"nul, ") - 1;

    bool quoted = bsi_sudoku_one_of(*at, "\"'");
    bool one_a_line = depth > 0 && strncmp(at + strspn(at, "0123456789"), ",\n", 2) == 0;
    bool starts = quoted
                      ? object || depth > 1 || (depth && strcspn(at + 1, "\"'\n") > BS_SUDOKU_MAX)
                      : *start == '[' && !object && (depth > 1 || one_a_line);
    if (starts)
        text->at = start;
    return starts;
}

/* Reads a string or a bare value, respelled and cut to the buffer's size. Escapes become spaces. */
static bsi_span read_value(bsi_json *json, bsi_text *text)
{
    char quote = (char)(bsi_sudoku_one_of(*text->at, "\"'") ? bsi_text_byte(text) : '\0');
    size_t length = 0;

    for (char byte; (byte = *bsi_text_look(text, 1)) != '\0' && byte != '\n';) {
        if (!quote && length > 0 && bsi_sudoku_one_of(byte, " \t,:[]{}"))
            break;
        if (bsi_text_byte(text) == quote)
            break;
        if (byte == '\\' && bsi_text_byte(text))
            byte = ' ';
        if (length < sizeof json->value)
            json->value[length++] = byte;
    }
    return bsi_sudoku_respell((bsi_span){json->value, json->value + length}, json->value);
}

static void skip_spaces(bsi_text *text)
{
    for (bool comment = false; *bsi_text_look(text, 1); bsi_text_byte(text)) {
        comment = *text->at == '#' || *text->at == '/' || (comment && *text->at != '\n');
        if (!comment && !bsi_sudoku_one_of(*text->at, spaces))
            return;
    }
}

static void note_barren(bsi_json_level *level, uint64_t line)
{
    if (!level->object && !level->barren)
        level->barren = line;
}

static void forget_cells(bsi_json *json)
{
    json->cells.count = json->rows = json->width = 0;
}

static bs_status give(bsi_json *json, bsi_draft *draft, const bsi_row *row, uint64_t line,
                      bs_error *error)
{
    if (bsi_sudoku_check_row(row, line, error) != BS_OK)
        return BS_ESYNTAX;
    bsi_sudoku_draft(draft, bsi_sudoku_side(row->count), row->marks, line);
    for (int depth = 0; depth <= json->depth; depth++)
        json->levels[depth].fruitful = true;
    return BS_OK;
}

static bool is_whole(const bsi_json *json, const bsi_row *row, int side)
{
    int n = bsi_sudoku_side(row->count);

    return n > BSI_SUDOKU_LEAST || (n && json->rows == 0 && side != BSI_SUDOKU_SMALL &&
                                    bsi_sudoku_fits(row->marks, row->count, n));
}

static void add_cell(bsi_json *json, int mark, uint64_t line)
{
    if (json->cells.count == 0)
        json->owner = json->depth;
    if (json->rows < BS_SUDOKU_MAX && json->cells.count == json->rows * json->width)
        json->lines[json->rows] = line;
    if (json->cells.count < (int)sizeof json->cells.marks)
        json->cells.marks[json->cells.count] = (uint8_t)mark;
    json->cells.count++;
}

static bs_status end_row(bsi_json *json, uint64_t line, bs_error *error)
{
    int count = json->cells.count - json->rows * json->width;

    if (json->rows > 0 && count != json->width)
        return bsi_sudoku_refuse(
            error, line, "row %d has %d cells, but the first has %d%s", json->rows + 1, count,
            json->width,
            count == 1 || json->width == 1 ? "; a grid of candidates is not read" : "");
    json->width = count;
    json->rows++;
    return BS_DONE;
}

/* These two return BS_DONE if there is no puzzle yet. */
static bs_status take_value(bsi_json *json, bsi_span value, uint64_t line, int side,
                            bsi_draft *draft, bs_error *error)
{
    bsi_json_level *level = &json->levels[json->depth];
    int mark = value.at == value.end ? BSI_MARK_EMPTY : bsi_sudoku_cell(value);
    bsi_row row;

    bsi_sudoku_split(&row, value, 0);
    if (bsi_sudoku_whole(&row) && is_whole(json, &row, side))
        return give(json, draft, &row, line, error);
    if (row.kind >= BSI_ROW_CELLS && row.count > BS_SUDOKU_MAX && !row.words)
        return bsi_sudoku_refuse_length(error, line, row.count, side);
    if (level->object)
        return BS_DONE;
    if (mark == BSI_MARK_WORD && row.kind >= BSI_ROW_VACANT && !row.words &&
        json->cells.count == json->rows * json->width) {
        memcpy(json->cells.stray, row.stray, sizeof row.stray);
        for (int i = 0; i < BSI_MIN(row.count, (int)sizeof row.marks); i++)
            add_cell(json, row.marks[i], line);
        return end_row(json, line, error);
    }
    if (mark == BSI_MARK_WORD)
        bsi_sudoku_quote(value, json->cells.stray);
    add_cell(json, mark, line);
    return BS_DONE;
}

static bs_status close_level(bsi_json *json, uint64_t line, int side, bsi_draft *draft,
                             bs_error *error)
{
    bsi_json_level closed = json->levels[json->depth--];
    bsi_json_level *parent = &json->levels[json->depth];
    bsi_row *cells = &json->cells;
    bool owns = cells->count > 0 && json->owner == json->depth + 1;

    if (owns && closed.fruitful)
        return bsi_sudoku_refuse(error, json->lines[0], "this item of the list is no puzzle");
    if (owns &&
        (json->rows ? json->rows == json->width && cells->count == json->rows * json->rows &&
                          bsi_sudoku_side(cells->count)
                    : is_whole(json, cells, side))) {
        bs_status status = give(json, draft, cells, json->lines[0], error);

        memcpy(draft->lines, json->lines, (size_t)json->rows * sizeof *json->lines);
        forget_cells(json);
        return status;
    }
    if (cells->count > json->rows * json->width && (!owns || !json->rows) && !closed.object &&
        json->depth > 0 && !parent->object &&
        cells->count - json->rows * json->width <= BS_SUDOKU_MAX) {
        json->owner = json->depth;
        return end_row(json, line, error);
    }
    if (cells->count > 0 && json->rows && (cells->count > BS_SUDOKU_MAX || json->depth == 0))
        return bsi_sudoku_refuse(error, line, "the grid has %d rows of %d cells", json->rows,
                                 json->width);
    if (cells->count > BS_SUDOKU_MAX || (cells->count > 0 && json->depth == 0))
        return bsi_sudoku_refuse_length(error, closed.line, cells->count, side);
    forget_cells(json);
    if (!closed.fruitful && !closed.skipped)
        note_barren(parent, closed.line);
    return BS_DONE;
}

static bs_status check_items(const bsi_json *json, bs_error *error)
{
    for (int depth = 0; depth <= json->depth; depth++)
        if (json->levels[depth].fruitful && json->levels[depth].barren)
            return bsi_sudoku_refuse(error, json->levels[depth].barren,
                                     "this item has no puzzle, though the others beside it have");
    return BS_OK;
}

static bs_status step(bsi_json *json, bsi_text *text, int side, bsi_draft *draft)
{
    bsi_json_level *level = &json->levels[json->depth];
    bool skipped = level->skipped || level->key > BSI_ROLE_PUZZLE;
    bs_error *error = &text->error;

    skip_spaces(text);
    uint64_t line = text->line;
    char byte = *text->at;
    if (byte == '\0')
        return error->status
                   ? error->status
                   : bsi_sudoku_refuse(error, level->line, "this bracket is never closed");
    if (!bsi_sudoku_one_of(byte, "[]{},:")) {
        bsi_span value = read_value(json, text);

        skip_spaces(text);
        if (*text->at == ':')
            level->key = bsi_sudoku_role(value);
        return *text->at == ':' || skipped ? BS_DONE
                                           : take_value(json, value, line, side, draft, error);
    }
    bsi_text_byte(text);
    if (byte == ']' || byte == '}')
        return close_level(json, line, side, draft, error);
    if (byte == ',' || byte == ':')
        return BS_DONE;
    if (json->depth == BSI_JSON_DEEPEST)
        return bsi_sudoku_refuse(error, line, "brackets are nested deeper than the limit of %d",
                                 BSI_JSON_DEEPEST);
    if (json->cells.count > json->rows * json->width)
        return bsi_sudoku_refuse(error, line,
                                 "there is a list in the place of a cell; a grid of candidates is "
                                 "not read");
    json->levels[++json->depth] =
        (bsi_json_level){.object = byte == '{', .skipped = skipped, .line = line};
    return BS_DONE;
}

bs_status bsi_json_read(bsi_json *json, bsi_text *text, int side, bsi_draft *draft)
{
    bs_status status;

    do {
        status = step(json, text, side, draft);
        if (status >= 0 && check_items(json, &text->error) != BS_OK)
            return BS_ESYNTAX;
    } while (status == BS_DONE && json->depth > 0);
    return status;
}
