/* lib/gomoku/record/read/moves.c: a game as a list of moves, on one line or several.
 *
 * Lines are joined unless that repeats a point or plays on after a five. Then the file is taken to
 * have a game in each paragraph or on each line, from there to its end. The look ahead stops at
 * the first such clash, so each line is scanned a few times at most. */
#include "gomoku/record/read/moves.h"

#include "gomoku/record/read/aside.h"
#include "gomoku/record/read/build.h"
#include "gomoku/record/read/listing.h"
#include "gomoku/record/syntax/detect.h"
#include "gomoku/record/syntax/list_line.h"

#include <assert.h>
#include <inttypes.h>
#include <limits.h>

/* MOST_LOOKAHEAD and SHORT_WORD are in bytes, and SHORT_LINE is in moves. */
enum { MOST_LOOKAHEAD = 1 << 16, SHORT_LINE = 2, SHORT_WORD = 4 };

/* The game that joining lines would make. */
typedef struct lookahead {
    bsi_diagram stones;
    size_t moves;
    bs_point first;
    bool won;
} lookahead;

/* The lines of the game that is being read. */
typedef struct game_lines {
    bsi_listing game;
    bs_layout layout;
    uint64_t first;
    uint64_t last; /* The latest with moves. */
    int serial;    /* The first line's. */
    bool by_turns; /* Each is a player's name and one move. */
    bsi_quote players[2];
    bool sided;   /* The first line's label may name a side. */
    bool guessed; /* Nothing but the layout joins them. */
} game_lines;

/* Counts the stones like that on `from`, from there on in one direction. */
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

/* Plays a line, and weighs the evidence that it is a new game: 1 for each repeated point, which
 * could be a typing mistake, 1 more if that is the first move again, and 2 for play after a
 * five. */
static int try_line(lookahead *game, const bsi_list_line *line)
{
    bsi_tokens tokens = {.rest = line->rest, .depth = line->depth};
    bsi_diagram before = game->stones;
    bool opening = true;
    int evidence = game->won ? 2 : 0;
    bsi_token token;

    while (bsi_scan_token(&tokens, &token)) {
        if (token.kind != BSI_TOKEN_MOVE)
            continue;
        bs_point move = token.move;
        if (game->moves++ == 0)
            game->first = move;
        if (!bsi_is_within(BS_RECORD_MAX_SIZE, move))
            continue;
        if (before.at[move.column][move.row])
            evidence += 1 + (opening && bsi_same_point(move, game->first));
        game->stones.at[move.column][move.row] = game->moves % 2 ? BS_BLACK : BS_WHITE;
        game->won = makes_five(&game->stones, move);
        opening = false;
    }
    return evidence;
}

/* After a game labelled "A:", "B:" is a label and not a colour. *letter is the last such label. */
static void follow_letters(bsi_list_line *line, char *letter)
{
    bsi_span rest = bsi_trimmed(line->rest);
    const char *start = rest.at;

    if (*letter && line->moves > 1 && bsi_scan_char(&rest) == *letter + 1 &&
        bsi_scan_word(&rest, ":")) {
        line->label = (bsi_span){start, start + 1};
        line->rest = rest;
    }
    if (line->label.end - line->label.at == 1)
        *letter = bsi_tolower(*line->label.at);
}

/* Whether a line after a game's first has nothing to do with that game. */
static bool starts_new_game(const bsi_list_line *line, bs_layout layout)
{
    return line->kind == BSI_LINE_TEXT || line->kind == BSI_LINE_FOREIGN ||
           (!bsi_span_is_empty(line->label) && line->colour == BS_EMPTY) ||
           (line->kind == BSI_LINE_MOVES && line->number == 1) ||
           (line->kind == BSI_LINE_BLANK && layout == BS_LAYOUT_PARAGRAPHS);
}

/* The most evidence from try_line() that still leaves the lines one game. Lines of one or two moves
 * are far more often one game with a mistake than many tiny games, unless the line is
 * `set_apart` from several others by the first blank line. */
static int evidence_tolerated(size_t longest_line, size_t moves, bool set_apart)
{
    if (longest_line > SHORT_LINE)
        return 0;
    return moves > 2 * longest_line && !set_apart ? INT_MAX : 1;
}

/* Whether two games open with such points as a1 and a2, which are likelier their ids. */
static bool counts_games(bs_point first, const bsi_list_line *next)
{
    lookahead other = {0};

    try_line(&other, next);
    return first.row == 0 && bsi_same_point(other.first, (bs_point){first.column, 1});
}

/* Plays the coming lines on a scratch board. If they cannot be one game, sets reader->guess to a
 * game in each paragraph or on each line. */
static void guess_layout(bs_reader *reader, int depth)
{
    lookahead game = {0};
    bool paragraphs = false;
    size_t longest = 0;
    size_t paragraph = 0; /* The moves before the first blank line. */
    uint64_t number = reader->text.line;
    char letter = reader->lists.letter;
    bsi_span text;

    assert(reader->layout == BS_LAYOUT_AUTO);
    for (size_t offset = 0;
         offset < MOST_LOOKAHEAD && bsi_peek_logical_line(&reader->text, offset, &text);
         offset += bsi_span_length(text) + 1, number += bsi_count_lines(text)) {
        bsi_list_line line = bsi_classify_at_depth(text, depth);

        follow_letters(&line, &letter);
        if (offset > 0 && starts_new_game(&line, reader->guess))
            return;

        bool set_apart = paragraphs && paragraph == game.moves && paragraph > longest;
        int evidence = line.kind == BSI_LINE_MOVES ? try_line(&game, &line) : 0;
        paragraphs |= line.kind == BSI_LINE_BLANK;
        paragraph = paragraphs ? paragraph : game.moves;
        longest = BSI_MAX(longest, line.moves);
        if (evidence > evidence_tolerated(longest, game.moves, set_apart) && line.number == 0) {
            reader->guess = paragraphs ? BS_LAYOUT_PARAGRAPHS : BS_LAYOUT_LINES;
            reader->lists.has_ids = !paragraphs && counts_games(game.first, &line);
            if (!reader->lists.has_ids && (evidence == 1 || longest <= SHORT_LINE))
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

/* Decides whether the title needs a warning. Text between two lists may be a remark inside one
 * game, unless the second starts with move 1 or with the same point as the first. Text that opens
 * with a point, or has several, may be moves. `line` is the first line of moves. */
static void check_title(bs_reader *reader, const bsi_list_line *line)
{
    bsi_span title = bsi_bytes_span(&reader->title);
    bsi_tokens tokens = {.rest = line->rest, .depth = line->depth};
    bsi_token token = {0};

    while (bsi_scan_token(&tokens, &token) && token.kind != BSI_TOKEN_MOVE)
        reader->title_is_clear |= token.kind == BSI_TOKEN_NUMBER && token.number == 1;
    reader->title_is_clear |= bsi_same_point(token.move, reader->opening);
    reader->opening = token.move;
    reader->title_is_clear &=
        bsi_classify_at_depth(title, 0).moves <= SHORT_LINE && !bsi_scan_move(&title, &token.move);
}

/* Moves after a title that opens a bracket and does not close it are part of a comment. */
static void refuse_open_title(bs_reader *reader)
{
    bsi_tokens tokens = {.rest = bsi_bytes_span(&reader->title)};
    bsi_token token;

    while (bsi_scan_token(&tokens, &token))
        if (token.kind == BSI_TOKEN_UNCLOSED &&
            (token.text.at == reader->title.at || token.text.at[-1] == '\n'))
            bsi_reader_fail(reader, BS_ESYNTAX, reader->text.line,
                            "these moves are inside a bracket that opens before the game");
}

/* A colour before a whole game is its winner's, if the last move is that side's five. */
static void take_winner(bsi_listing *game, bsi_list_line *line)
{
    bsi_tokens tokens = {.rest = line->rest};
    bsi_token token;
    lookahead played = {0};

    if (!bsi_scan_token(&tokens, &token) || token.kind != BSI_TOKEN_COLOUR)
        return;

    bsi_token winner = token;
    while (bsi_scan_token(&tokens, &token))
        if (token.kind == BSI_TOKEN_COLOUR)
            return;
    try_line(&played, line);
    if (played.won && winner.colour == (played.moves % 2 ? BS_BLACK : BS_WHITE)) {
        bsi_listing_describe(game, BSI_FIELD_RESULT, winner.text, 0);
        line->rest.at = winner.text.end;
        line->ends = true;
    }
}

/* Whether the line is a name and one move, as in "Ann: h8". */
static bool is_turn(const bsi_list_line *line)
{
    return line->moves == 1 && !bsi_span_is_empty(line->label) && line->colour == BS_EMPTY &&
           !line->linked && !bsi_contains(line->label, "game");
}

/* Whether a label could name a side, in any language. One that numbers or letters a game cannot. */
static bool may_name_side(const bsi_list_line *line)
{
    bsi_span label = line->label;

    return line->kind == BSI_LINE_MOVES && !line->ends && line->number == 0 &&
           bsi_span_length(label) > 1 && label.end[-2] != ' ' && !bsi_has_digit(label) &&
           !bsi_contains(label, "game");
}

/* Takes what only a first line has: the title above it, a label, a winner and a serial number. */
static void take_first_line(game_lines *lines, bsi_list_line *line)
{
    bsi_listing *game = &lines->game;
    bs_reader *reader = game->reader;
    bsi_span value;

    check_title(reader, line);
    refuse_open_title(reader);
    bsi_listing_start(game);
    for (bsi_field field = BSI_FIELD_RULE; line->linked && field <= BSI_FIELD_SIZE; field++)
        if (bsi_link_value(line->label, field, &value))
            bsi_listing_describe(game, field, value, lines->first);
    take_winner(game, line);
    bsi_listing_refuse_id(game, line->rest, lines->first);
    if (reader->lists.has_ids && bsi_span_is_empty(line->label))
        bsi_reader_fail(reader, BS_ESYNTAX, lines->first,
                        "the lines open with points that count up, which may be ids; add a header "
                        "such as \"id moves\", or name the layout");
    lines->by_turns = is_turn(line);
    lines->sided = may_name_side(line);
    if (!lines->by_turns && line->colour == BS_EMPTY)
        bsi_listing_describe(game, BSI_FIELD_GAME, line->label, lines->first);

    bsi_tokens tokens = {.rest = line->rest};
    bsi_token serial;
    lines->serial = line->serial;
    /* A serial number is not a move number, so it is not passed on to be checked. */
    if (line->serial > 1 && bsi_scan_token(&tokens, &serial) && serial.colour == BS_EMPTY)
        line->rest.at = serial.text.end;
}

/* Two names must take turns, or the lines may as well be games of one move. */
static void take_player(game_lines *lines, bsi_span label, uint64_t line)
{
    bs_reader *reader = lines->game.reader;
    size_t move = reader->record->node_count;
    bsi_tokens tokens = {.rest = label};
    bsi_token token;

    assert(lines->by_turns);
    if (bsi_scan_token(&tokens, &token) && token.kind == BSI_TOKEN_NUMBER) {
        bsi_listing_take(&lines->game, token.text, line);
        label.at = token.text.end;
    }

    bsi_quote name = bsi_quoted(label);
    if (move <= 2)
        lines->players[move % 2] = name;
    if (strcmp(name.text, lines->players[move % 2].text) != 0 ||
        strcmp(name.text, lines->players[1 - move % 2].text) == 0)
        bsi_reader_fail(reader, BS_ESYNTAX, line,
                        "move %zu: \"%s\" is not the player whose turn it is", move, name.text);
}

/* "Opening: D4" looks like a player's move, until no other player's follows. */
static void refuse_lone_turn(game_lines *lines)
{
    bsi_reader_fail(lines->game.reader, BS_ESYNTAX, lines->first,
                    "the point after \"%s\" may be a move or part of a title; put # before a title",
                    lines->players[1].text);
}

/* Plays one line of the game, with its label and any fields after its moves. */
static void take_line(game_lines *lines, const bsi_list_line *line, uint64_t number)
{
    bsi_listing *game = &lines->game;
    bool named = lines->by_turns && is_turn(line);

    if (named)
        take_player(lines, line->label, number);
    else if (lines->by_turns && line->kind == BSI_LINE_MOVES)
        refuse_lone_turn(lines);
    if (line->colour != BS_EMPTY)
        game->stated = line->colour;
    bsi_listing_take(game, line->rest, number);
    if (!bsi_span_is_empty(line->tail)) {
        bsi_listing_describe(game, BSI_FIELD_RESULT, line->tail, number);
        bsi_reader_add_value(
            game->reader, game->reader->node, "C",
            (bsi_span){line->tail.at + !bsi_is_high(*line->tail.at), line->tail.end});
    }
    if (line->kind == BSI_LINE_MOVES) {
        /* Numbers, colours or names show that lines belong together. Without them it is a guess. */
        lines->guessed |=
            number > lines->first && line->number == 0 && !game->coloured && !game->offset;
        lines->guessed &= !(named && game->reader->record->node_count > 3);
        lines->last = number;
    }
}

/* Whether text straight after moves is a mistyped move, not the next game's title: it is a short
 * word, or opens with a point, the next move's number, or a colour where every move has one. */
static bool is_mistyped_move(const bsi_listing *game, const bsi_list_line *line)
{
    bsi_tokens tokens = {.rest = bsi_trimmed(line->rest)};
    bsi_token token;

    if (line->kind != BSI_LINE_TEXT)
        return false;
    if (tokens.rest.end - tokens.rest.at <= SHORT_WORD)
        return true;
    return bsi_scan_token(&tokens, &token) &&
           (token.kind == BSI_TOKEN_MOVE || (token.kind == BSI_TOKEN_COLOUR && game->coloured) ||
            (token.kind == BSI_TOKEN_NUMBER && token.number > 1 &&
             bsi_listing_expects(game, token.number)));
}

static bool is_rule_or_size(bsi_span line)
{
    bsi_span value;
    bsi_field field = bsi_heading_field(line, &value);

    return field == BSI_FIELD_RULE || field == BSI_FIELD_SIZE;
}

/* Whether a line after the first belongs to the game in hand. */
static bool goes_on(const game_lines *lines, const bsi_list_line *line, uint64_t number)
{
    bool adjacent = number == lines->last + 1;
    bsi_span text = bsi_trimmed(line->rest);
    int opening;

    assert(number > lines->first);
    if ((lines->by_turns && is_turn(line)) || (adjacent && is_mistyped_move(&lines->game, line)))
        return true;
    /* In a list that counts from 0, a 1 goes on and a 0 starts again. */
    if (lines->game.offset && line->kind == BSI_LINE_MOVES && line->number + line->serial <= 1 &&
        bsi_scan_number(&text, &opening))
        return opening == 1 && line->serial == 0;
    /* The next serial number starts the next game. */
    if (lines->serial > 0 && line->serial == lines->serial + 1)
        return false;
    /* Set apart like this, it heads the next game. */
    if (!adjacent && (bsi_scan_word(&text, "result") || bsi_scan_word(&text, "winner")))
        return false;
    if (!adjacent && is_rule_or_size(line->rest))
        return false;
    return line->serial != 1 && !starts_new_game(line, lines->layout);
}

/* Whether `line` repeats a point of the game so far. A pass in the game counts as one. */
static bool shares_a_point(const bs_record *record, const bsi_list_line *line)
{
    lookahead other = {0};

    try_line(&other, line);
    for (size_t node = 1; node < record->node_count; node++) {
        bs_point point = bsi_point_of(record->size, record->nodes[node].square);

        if (bs_point_is_pass(point) || other.stones.at[point.column][point.row])
            return true;
    }
    return false;
}

/* Two labelled lines that would fit on one board, with as many points each as Black and White can
 * have, are likelier one position than two games. Consumes the second and refuses both. */
static void refuse_stones_by_side(game_lines *lines)
{
    bs_reader *reader = lines->game.reader;
    size_t moves = reader->record->node_count - 1;
    bsi_span text;

    if (reader->status != BS_OK || moves < 2 || !bsi_text_peek_line(&reader->text, 0, &text))
        return;

    bsi_list_line line = bsi_classify_line(text);
    if (!may_name_side(&line) || line.moves > moves + 1 || line.moves + 1 < moves ||
        shares_a_point(reader->record, &line))
        return;
    bsi_reader_fail(reader, BS_ESYNTAX, lines->first,
                    "this line and \"%s\" may be two games or the stones of two sides; number the "
                    "games, or list the moves in order",
                    bsi_quoted(line.label).text);
    bsi_text_line(&reader->text, &text);
}

void bsi_read_moves(bs_reader *reader)
{
    game_lines lines = {
        .game.reader = reader, .first = reader->text.line, .last = reader->text.line};
    bsi_span text;

    /* Step 1. The first line fixes how many brackets are the list's own. */
    if (bsi_peek_logical_line(&reader->text, 0, &text))
        lines.game.depth = bsi_classify_line(text).depth;
    /* Step 2. Look ahead to see whether lines may be joined. The guess only ever narrows. */
    if (reader->layout == BS_LAYOUT_AUTO && reader->guess != BS_LAYOUT_LINES)
        guess_layout(reader, lines.game.depth);
    lines.layout = reader->layout == BS_LAYOUT_AUTO ? reader->guess : reader->layout;

    /* Step 3. Take lines until one ends the game or belongs to the next. */
    for (bool more = true; more && bsi_peek_logical_line(&reader->text, 0, &text);) {
        uint64_t number = reader->text.line;
        bsi_list_line line = bsi_classify_at_depth(text, lines.game.depth);
        char letter = reader->lists.letter;

        follow_letters(&line, &letter);
        if (number == lines.first)
            take_first_line(&lines, &line);
        else if (!goes_on(&lines, &line, number))
            break;
        reader->lists.letter = letter;
        take_line(&lines, &line, number);
        more = !line.ends && lines.layout != BS_LAYOUT_LINES;
        for (size_t count = bsi_count_lines(text); count > 0; count--)
            bsi_text_line(&reader->text, &text);
    }
    /* Step 4. Refuse what has two readings, and warn of what was guessed. */
    if (lines.by_turns && lines.last == lines.first && *bsi_text_look(&reader->text, 1))
        refuse_lone_turn(&lines);
    if (lines.sided && lines.last == lines.first && reader->layout == BS_LAYOUT_AUTO)
        refuse_stones_by_side(&lines);
    bsi_listing_complete(&lines.game);
    if (lines.guessed && reader->layout == BS_LAYOUT_AUTO && reader->status == BS_OK)
        bsi_reader_warn(reader, BS_EFORMAT, lines.first,
                        "lines %" PRIu64 " to %" PRIu64 " are read as one game, not one game each",
                        lines.first, lines.last);
}
