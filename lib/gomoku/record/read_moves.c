/* lib/gomoku/record/read_moves.c: a game as a list of moves, on one line or several.
 *
 * Lines are joined unless that repeats a point or plays on after a five. Then the file is taken to
 * have a game in each paragraph or on each line, from there to its end. The look ahead stops at
 * the first such clash, so each line is scanned a few times at most. */
#include "gomoku/record/list_line.h"
#include "gomoku/record/reader.h"

#include <inttypes.h>
#include <limits.h>

enum { FARTHEST = 1 << 16, SHORT_LINE = 2, SHORT_WORD = 4 };

/* The game that joining lines would make. */
typedef struct trial {
    bsi_diagram stones;
    size_t moves;
    bs_point first;
    bool won;
} trial;

/* The game that is being read. */
typedef struct listing {
    bs_reader *reader;
    bool bracketed; /* The first move was in parentheses, so they are only the list's style. */
    bool coloured;  /* It had its colour before it, so all must. */
    char result;    /* As bsi_scan_result() gives it, or 0. */
    bool doubted;   /* It has had its warning. */
    bs_colour resigner;
} listing;

bool bsi_opens_moves(bsi_span line)
{
    return bsi_classify_line(line).kind == BSI_LINE_MOVES;
}

static int run_length(const bsi_diagram *stones, bs_point from, int columns, int rows)
{
    int length = 0;

    for (bs_point at = from; bsi_is_within(BS_RECORD_MAX_SIZE, at) &&
                             stones->at[at.column][at.row] == stones->at[from.column][from.row];
         at = (bs_point){at.column + columns, at.row + rows})
        length++;
    return length;
}

/* Exactly five, which ends a game under nearly every rule. */
static bool makes_five(const bsi_diagram *stones, bs_point move)
{
    static const int steps[][2] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};

    for (size_t i = 0; i < BSI_LENGTH(steps); i++)
        if (run_length(stones, move, steps[i][0], steps[i][1]) +
                run_length(stones, move, -steps[i][0], -steps[i][1]) - 1 ==
            5)
            return true;
    return false;
}

/* Plays a line, and returns the signs that it is a new game. A single one could be a slip. */
static int try_line(trial *game, bsi_span text)
{
    bsi_diagram before = game->stones;
    bool opening = true;
    int signs = game->won ? 2 : 0;
    bsi_token token;

    while (bsi_scan_token(&text, &token)) {
        if (token.kind != BSI_TOKEN_MOVE)
            continue;
        bs_point move = token.move;
        if (game->moves++ == 0)
            game->first = move;
        if (!bsi_is_within(BS_RECORD_MAX_SIZE, move))
            continue;
        if (before.at[move.column][move.row])
            signs += 1 + (opening && bsi_same_point(move, game->first));
        game->stones.at[move.column][move.row] = game->moves % 2 ? BS_BLACK : BS_WHITE;
        game->won = makes_five(&game->stones, move);
        opening = false;
    }
    return signs;
}

/* Whether a line after a game's first has nothing to do with that game. */
static bool starts_anew(const bsi_list_line *line, bs_layout layout)
{
    return line->kind == BSI_LINE_TEXT || line->kind == BSI_LINE_FOREIGN ||
           line->label.at < line->label.end ||
           (line->kind == BSI_LINE_MOVES && line->number == 1) ||
           (line->kind == BSI_LINE_BLANK && layout == BS_LAYOUT_PARAGRAPHS);
}

/* Lines of one or two moves are far more often one game with a mistake than many tiny games. */
static int signs_allowed(size_t longest_line, size_t moves)
{
    if (longest_line > SHORT_LINE)
        return 0;
    return moves > 2 * longest_line ? INT_MAX : 1;
}

static void guess_layout(bs_reader *reader)
{
    trial game = {0};
    bool paragraphs = false;
    size_t longest = 0;
    uint64_t number = reader->text.line;
    bsi_span text;

    for (size_t offset = 0; offset < FARTHEST && bsi_text_peek_line(&reader->text, offset, &text);
         offset += (size_t)(text.end - text.at) + 1, number++) {
        bsi_list_line line = bsi_classify_line(text);
        if (offset > 0 && starts_anew(&line, reader->guess))
            return;

        int signs = line.kind == BSI_LINE_MOVES ? try_line(&game, line.rest) : 0;
        paragraphs |= line.kind == BSI_LINE_BLANK;
        longest = BSI_MAX(longest, line.moves);
        if (signs > signs_allowed(longest, game.moves) && line.number == 0) {
            reader->guess = paragraphs ? BS_LAYOUT_PARAGRAPHS : BS_LAYOUT_LINES;
            if (signs == 1 || longest <= SHORT_LINE)
                bsi_reader_warn(
                    reader, BS_EFORMAT, number,
                    "this cannot go on from the lines above, so each %s is read as a separate game",
                    paragraphs ? "paragraph" : "line");
            return;
        }
        if (line.ends)
            return;
    }
}

/* Warns, once in a game, that its next move may not be what the writer meant. */
static void doubt(listing *game, uint64_t line, const char *reason)
{
    if (!game->doubted)
        bsi_reader_warn(game->reader, BS_ESTATE, line, "move %zu: %s",
                        game->reader->record->node_count, reason);
    game->doubted = true;
}

static bs_colour turn_of(const listing *game)
{
    return game->reader->record->node_count % 2 ? BS_BLACK : BS_WHITE;
}

/* `stated` is the colour before the move, or BS_EMPTY. */
static void check_colour(listing *game, bs_colour stated, uint64_t line)
{
    size_t number = game->reader->record->node_count;

    if (number == 1)
        game->coloured = stated != BS_EMPTY;
    if (stated == BS_EMPTY && game->coloured)
        bsi_reader_fail(game->reader, BS_ESYNTAX, line,
                        "move %zu: it has no colour before it, unlike the first", number);
    else if (stated != BS_EMPTY && stated != turn_of(game))
        bsi_reader_fail(game->reader, BS_ESYNTAX, line, "move %zu: it is %s's turn, not %s's",
                        number, bsi_side_name(turn_of(game)), bsi_side_name(stated));
}

static void take_move(listing *game, const bsi_token *token, uint64_t line)
{
    if (game->reader->record->node_count == 1)
        game->bracketed = token->bracketed;
    else if (token->bracketed && !game->bracketed)
        doubt(game, line, "moves in parentheses are read as played, not as a variation");
    if (game->reader->record->node_count == 1 && strncmp(token->text.end, ": ", 2) == 0)
        doubt(game, line, "the point before the colon is read as played, not as a title");
    bsi_reader_play(game->reader, token->move, line);
}

/* A number counts moves or pairs. */
static bool is_next_number(const bs_record *record, int number)
{
    return (size_t)number == record->node_count || (size_t)number == (record->node_count + 1) / 2;
}

/* Any other number shows a gap, or is a point without its letter. */
static void take_number(listing *game, const bsi_token *token, uint64_t line)
{
    const bs_record *record = game->reader->record;

    if (record->node_count == 1 || is_next_number(record, token->number))
        return;
    if (strchr(".):", *token->text.end))
        doubt(game, line, "its number does not match, so a move may be missing");
    else
        bsi_reader_reject(game->reader, token->text, line);
}

/* A result and a resignation may follow each other, and nothing else may follow either. */
static bool is_out_of_place(const listing *game, bsi_token_kind kind)
{
    if (kind == BSI_TOKEN_MOVE || kind == BSI_TOKEN_NUMBER)
        return game->result || game->resigner != BS_EMPTY;
    return kind == BSI_TOKEN_WORD || (kind == BSI_TOKEN_RESULT && game->result);
}

static void take_token(listing *game, const bsi_token *token, const bsi_token *last, uint64_t line)
{
    bs_reader *reader = game->reader;
    bs_colour stated = last->kind == BSI_TOKEN_COLOUR ? last->colour : BS_EMPTY;

    if (*token->text.at == '{') {
        bsi_reader_fail(reader, BS_ESYNTAX, line, "a comment has no \"}\" on its line");
    } else if ((stated != BS_EMPTY && !bsi_takes_colour(token->kind)) ||
               (token->kind == BSI_TOKEN_NUMBER && last->kind == BSI_TOKEN_NUMBER)) {
        bsi_reader_reject(reader, last->text, line);
    } else if (is_out_of_place(game, token->kind)) {
        bsi_reader_reject(reader, token->text, line);
    } else if (token->kind == BSI_TOKEN_MOVE) {
        check_colour(game, stated, line);
        take_move(game, token, line);
    } else if (token->kind == BSI_TOKEN_RESULT) {
        game->result = token->result;
    } else if (token->kind == BSI_TOKEN_RESIGNATION) {
        game->resigner = stated != BS_EMPTY ? stated : turn_of(game);
    } else if (token->kind == BSI_TOKEN_NUMBER) {
        take_number(game, token, line);
    }
}

static void take_line(listing *game, bsi_span text, uint64_t line)
{
    bs_reader *reader = game->reader;
    bsi_token last = {.kind = BSI_TOKEN_MOVE};
    bsi_token token;

    while (bsi_scan_token(&text, &token) && reader->status == BS_OK) {
        if (token.kind == BSI_TOKEN_COMMENT) {
            bsi_reader_note(reader, reader->node, "C", token.text);
        } else {
            take_token(game, &token, &last, line);
            last = token;
        }
    }
    if (last.kind == BSI_TOKEN_COLOUR)
        bsi_reader_reject(reader, last.text, line);
}

static char result_of(const listing *game)
{
    if (game->result)
        return game->result;
    if (game->resigner == BS_EMPTY)
        return '?';
    return game->resigner == BS_BLACK ? 'W' : 'B';
}

/* Text between two lists may be a remark inside one game, unless the second plainly starts afresh.
 * Text that opens with a point may be moves, badly mistyped. `text` is the first line of moves. */
static void weigh_title(bs_reader *reader, bsi_span text)
{
    bsi_span title = bsi_bytes_span(&reader->title);
    bsi_token token = {0};

    while (bsi_scan_token(&text, &token) && token.kind != BSI_TOKEN_MOVE)
        reader->title_is_clear |= token.kind == BSI_TOKEN_NUMBER && token.number == 1;
    reader->title_is_clear |= bsi_same_point(token.move, reader->opening);
    reader->opening = token.move;
    reader->title_is_clear &= !bsi_scan_move(&title, &token.move);
}

/* Whether text straight after moves is a mistyped move, not the next game's title: it is a short
 * word, or opens with the next move's number. */
static bool is_slip(const bs_record *record, const bsi_list_line *line)
{
    bsi_span text = bsi_trimmed(line->rest);
    bsi_token token;

    if (line->kind != BSI_LINE_TEXT)
        return false;
    return text.end - text.at <= SHORT_WORD ||
           (bsi_scan_token(&text, &token) && token.kind == BSI_TOKEN_NUMBER && token.number > 1 &&
            is_next_number(record, token.number));
}

void bsi_read_moves(bs_reader *reader)
{
    if (reader->layout == BS_LAYOUT_AUTO && reader->guess != BS_LAYOUT_LINES)
        guess_layout(reader);

    bs_layout layout = reader->layout == BS_LAYOUT_AUTO ? reader->guess : reader->layout;
    uint64_t first = reader->text.line;
    uint64_t last = first;
    listing game = {.reader = reader};
    bool guessed = false;
    bsi_span text;
    for (bool more = true; more && bsi_text_peek_line(&reader->text, 0, &text);) {
        uint64_t number = reader->text.line;
        bsi_list_line line = bsi_classify_line(text);

        if (number > first && starts_anew(&line, layout) &&
            !(number == last + 1 && is_slip(reader->record, &line)))
            break;
        if (number == first)
            weigh_title(reader, line.rest);
        if (line.label.at < line.label.end)
            bsi_reader_note(reader, BS_ROOT_NODE, "GN", line.label);
        if (line.kind == BSI_LINE_MOVES) {
            guessed |= number > first && line.number == 0;
            last = number;
        }
        take_line(&game, line.rest, number);
        more = !line.ends && layout != BS_LAYOUT_LINES;
        bsi_text_line(&reader->text, &text);
    }
    bsi_reader_result(reader, result_of(&game));
    bsi_reader_complete(reader);
    if (guessed && reader->layout == BS_LAYOUT_AUTO && reader->status == BS_OK)
        bsi_reader_warn(reader, BS_EFORMAT, first,
                        "lines %" PRIu64 " to %" PRIu64 " are read as one game, not one game each",
                        first, last);
}
