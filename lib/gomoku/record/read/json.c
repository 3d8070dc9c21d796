/* lib/gomoku/record/read/json.c: games in JSON.
 *
 * A game is an array of moves, a string of them, or an object with either under "moves". Games
 * follow one another or fill one outer array. The reader only finds where values start and end:
 * what is inside the moves is read as any list is. */
#include "gomoku/record/read/json.h"

#include "gomoku/record/read/build.h"
#include "gomoku/record/read/listing.h"
#include "gomoku/record/syntax/list_line.h"

#include <assert.h>

/* HEAD is the bytes that tell whether JSON comes next, and LONGEST_GAME is in bytes too. A list of
 * PAIR moves could be a game or one turn of each side. */
enum { HEAD = 256, PAIR = 2, LONGEST_GAME = 1 << 20 };

/* Takes a string, an array, an object or a bare word. Returns false if it does not end. */
static bool scan_value(bsi_span *text, bsi_span *value)
{
    bool quoted = false;
    size_t open = 0;

    bsi_skip_spaces(text);
    for (*value = (bsi_span){text->at, text->at}; !bsi_span_is_empty(*text);) {
        char byte = *text->at;

        if (!quoted && open == 0 && text->at > value->at && strchr(",:]}\n", byte))
            return true;
        text->at += 1 + (quoted && byte == '\\' && text->end - text->at > 1);
        value->end = text->at;
        quoted ^= byte == '"';
        if (quoted)
            continue;
        open += byte == '[' || byte == '{';
        open -= open > 0 && (byte == ']' || byte == '}');
        if (open == 0 && strchr("\"]}", byte))
            return true;
    }
    return false;
}

/* A string without its quotes, nothing for null, and any other value as it is. */
static bsi_span unquoted(bsi_span value)
{
    if (bsi_span_first(value) == '"' && value.end - value.at >= 2)
        return (bsi_span){value.at + 1, value.end - 1};
    return bsi_is_word(value, "null") ? (bsi_span){value.at, value.at} : value;
}

/* `inside` follows a "[". Strings of one move each make a game, and longer ones a game each. */
static bool holds_games(bsi_span inside)
{
    bsi_span first;

    scan_value(&inside, &first);
    if (bsi_span_first(first) == '"')
        return bsi_classify_line(unquoted(first)).moves > 1;
    return bsi_scan_one_of(&first, "[{");
}

/* Passes over what is between the games of an array, and over its end. */
static void skip_to_value(bs_reader *reader)
{
    bsi_text *text = &reader->text;

    while (*bsi_text_look(text, 1) == ',' || *text->at == ']' || bsi_isspace(*text->at))
        if (bsi_text_byte(text) == ']')
            reader->lists.in_array = false;
    reader->lists.in_array &= *text->at != '\0';
}

bool bsi_finds_json(bs_reader *reader)
{
    bsi_text *text = &reader->text;
    bool *in_array = &reader->lists.in_array;

    if (*in_array)
        skip_to_value(reader);
    if (!*in_array) {
        bsi_span inside = bsi_text_peek(text, HEAD);
        bool array = bsi_span_first(inside) == '[';
        bsi_span key;

        if (reader->structured || (!array && bsi_span_first(inside) != '{'))
            return false;
        inside = bsi_trimmed((bsi_span){inside.at + 1, inside.end});
        /* An object is told from a comment in braces by a quoted key and its colon. */
        if (!array)
            return bsi_span_first(inside) == '"' && scan_value(&inside, &key) &&
                   bsi_span_first(bsi_trimmed(inside)) == ':';
        /* One game in an array. Without quotes and on one line, it is left to the move lists. */
        if (!holds_games(inside))
            return bsi_span_first(inside) == '"' || text->at[1] == '\n';
        bsi_text_byte(text);
        *in_array = true;
        skip_to_value(reader);
    }
    return *in_array;
}

/* Takes the other keys before the moves, since the size may come last. */
static void take_object(bsi_listing *game, bsi_span object, uint64_t line)
{
    bsi_span rest = {object.at + 1, object.end};
    bsi_span moves = {NULL, NULL};
    bsi_span key;
    bsi_span value;

    assert(*object.at == '{');
    while (scan_value(&rest, &key)) {
        bsi_skip_spaces(&rest);
        if (!bsi_scan_word(&rest, ":") || !scan_value(&rest, &value))
            break;

        bsi_field field = bsi_field_named(key);
        if (field == BSI_FIELD_MOVES && !moves.at)
            moves = value;
        else if (!strchr("[{", bsi_span_first(value)))
            bsi_listing_describe(game, field, unquoted(value), line);
        else if (field != BSI_FIELD_UNKNOWN && bsi_is_mostly_moves(value))
            bsi_reader_fail(game->reader, BS_ESYNTAX, line,
                            "the object has points outside its \"moves\"");
        bsi_skip_spaces(&rest);
        bsi_scan_word(&rest, ",");
    }
    if (!moves.at) {
        bsi_reader_fail(game->reader, BS_ESYNTAX, line, "the object has no key \"moves\"");
        return;
    }
    for (; object.at < moves.at; object.at++)
        line += *object.at == '\n';
    bsi_listing_take_whole(game, unquoted(moves), line);
}

/* Doubles the look ahead until it holds the whole value. */
void bsi_read_json(bs_reader *reader)
{
    bsi_text *text = &reader->text;
    bsi_listing game = {.reader = reader};
    bsi_span value;
    bool whole = false;

    bsi_listing_start(&game);
    for (size_t bytes = HEAD; !whole && bytes <= LONGEST_GAME; bytes *= 2) {
        bsi_span rest = bsi_text_peek(text, bytes);

        whole = scan_value(&rest, &value);
    }
    if (!whole)
        bsi_reader_fail(reader, BS_ESYNTAX, text->line,
                        "a bracket or a quote is not closed within the limit of 1 MiB");
    else if (*value.at == '{')
        take_object(&game, value, text->line);
    else if (reader->lists.in_array && bsi_classify_line(value).moves == PAIR)
        bsi_reader_fail(reader, BS_ESYNTAX, text->line,
                        "two moves in an inner list may be a game or a pair; put each game in one "
                        "list");
    else
        bsi_listing_take_whole(&game, unquoted(value), text->line);
    while (text->at < value.end)
        text->line += *text->at++ == '\n';
    bsi_listing_complete(&game);
}
