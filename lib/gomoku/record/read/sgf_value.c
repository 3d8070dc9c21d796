/* lib/gomoku/record/read/sgf_value.c: finding where a value ends, in any encoding.
 *
 * In GBK, Big5 and Shift-JIS a character's second byte can be "\" or "]", and some writers escape
 * it while others do not. So after what may be a first byte, "]" ends the value only if SGF goes on
 * behind it. Each such choice looks a fixed distance ahead. */
#include "gomoku/record/read/sgf_value.h"

#include "gomoku/record/read/build.h"
#include "gomoku/record/read/charset.h"

enum { AHEAD = 64 };

static bool opens_property(bsi_span text)
{
    bsi_skip_spaces(&text);
    while (bsi_isalpha(bsi_span_first(text)) || bsi_isdigit(bsi_span_first(text)))
        text.at++;
    return bsi_scan_spaced_word(&text, "[");
}

bool bsi_at_sgf_root(bsi_text *text)
{
    static const char *const names[] = {"ff[", "gm[", "sz[", "ca[", "ap["};
    bsi_span next = bsi_text_peek(text, AHEAD);

    if (!bsi_scan_word(&next, "(") || !bsi_scan_spaced_word(&next, ";"))
        return false;
    for (size_t i = 0; i < BSI_LENGTH(names); i++)
        if (bsi_scan_spaced_word(&next, names[i]))
            return true;
    return false;
}

/* A root inside a value means that the value was cut off, unless its bracket is escaped. */
static bool at_unquoted_root(bsi_text *text)
{
    if (!bsi_at_sgf_root(text))
        return false;

    bsi_span next = bsi_text_peek(text, AHEAD);
    const char *bracket = memchr(next.at, ']', bsi_span_length(next));
    return bracket && bracket[-1] != '\\';
}

/* Whether `text` looks like what may follow a value: more nodes, properties or the end. */
static bool sgf_goes_on(bsi_span text)
{
    for (;;) {
        if (bsi_scan_spaced_word(&text, ";") || bsi_scan_spaced_word(&text, "("))
            continue;
        if (!bsi_scan_spaced_word(&text, ")"))
            return text.at == text.end || opens_property(text);
        if (bsi_isspace(bsi_span_first(text)))
            return true;
    }
}

/* Whether the "\" or "]" that comes next is the second byte of a character, as it stands. Of a row
 * of backslashes the first is, if the others then make sense as escapes. */
static bool is_second_byte(bsi_text *text, bool encoding_known)
{
    bsi_span next = bsi_text_peek(text, AHEAD);
    size_t count = 0;

    for (; bsi_span_first(next) == '\\'; next.at++)
        count++;

    bool odd = count % 2 == 1;
    /* Taking the first backslash as half of a character changes whether the "]" is escaped. Choose
     * the reading in which the value ends just where SGF goes on. */
    if (bsi_scan_word(&next, "]"))
        return odd == sgf_goes_on(next);
    return odd && (encoding_known || (bsi_span_first(next) != ':' && bsi_span_first(next) != '\n'));
}

/* The state of reading one value. */
typedef struct value {
    bs_reader *reader;
    bsi_decoder *decoder; /* Without one, a byte that is not UTF-8 may be any first byte. */
    bool foreign;         /* Bytes that are not UTF-8 have been seen. */
    size_t checked;       /* How much of the scratch was looked at for that. */
    int colons;
    int bare_colon;
    bool escaped_colon;
} value;

/* Whether a byte can be copied without a second look. A line's end matters only if a game may start
 * behind it. */
static bool is_plain(const char *at)
{
    return *at == '\n' ? at[1] && at[1] != '(' : *at && *at != ']' && *at != '\\' && *at != ':';
}

/* Consumes bytes up to the next one that may have a meaning. */
static void take_plain(bs_reader *reader)
{
    bsi_text *text = &reader->text;

    while (is_plain(bsi_text_look(text, 1))) {
        bsi_span run = {text->at, text->at};

        for (; is_plain(run.end); run.end++)
            text->line += *run.end == '\n';
        bsi_reader_append(reader, &reader->scratch, run);
        text->at = run.end;
    }
}

/* Whether the text so far ends in what may be the first byte of a two-byte character. */
static bool awaits_second_byte(value *state)
{
    bsi_span kept = bsi_bytes_span(&state->reader->scratch);
    bsi_span run = {kept.end, kept.end};

    if (state->reader->status != BS_OK)
        return false;
    while (run.at > kept.at + state->checked && bsi_is_high(run.at[-1]))
        run.at--;
    state->checked = state->reader->scratch.size;
    if (state->decoder)
        return run.at < run.end && bsi_ends_in_lead_byte(state->decoder, run);
    /* With no encoding named, take the high bytes to be pairs once they prove not to be UTF-8. */
    state->foreign |= !state->reader->text.converting && !bsi_is_utf8(run);
    return state->foreign && (run.end - run.at) % 2 == 1;
}

/* Counts colons as it goes, for bare_colon. */
static void keep_byte(value *state, char byte, bool escaped)
{
    if (byte == ':') {
        state->colons++;
        state->escaped_colon |= escaped;
        if (!escaped && state->bare_colon < 0)
            state->bare_colon = state->colons;
    }
    bsi_reader_append(state->reader, &state->reader->scratch, (bsi_span){&byte, &byte + 1});
}

bool bsi_read_sgf_value(bs_reader *reader, int *bare_colon)
{
    bsi_text *text = &reader->text;
    value state = {.reader = reader, .decoder = bsi_reader_decoder(reader), .bare_colon = -1};

    reader->scratch.size = 0;
    for (take_plain(reader); *text->at; take_plain(reader)) {
        /* A "]" or "\" that is half of a character has no meaning to SGF. */
        bool literal = (*text->at == ']' || *text->at == '\\') && awaits_second_byte(&state) &&
                       is_second_byte(text, state.decoder != NULL);
        char byte = bsi_text_byte(text);

        if (byte == ']' && !literal) {
            *bare_colon = state.escaped_colon ? state.bare_colon : 0;
            return true;
        }
        if (byte == '\n' && at_unquoted_root(text))
            break;
        /* A backslash hides a line end, and makes any other byte plain text. */
        if (byte != '\\' || literal)
            keep_byte(&state, byte, false);
        else if (*bsi_text_look(text, 1) == '\n')
            bsi_text_byte(text);
        else if (*text->at && !bsi_is_high(*text->at))
            keep_byte(&state, bsi_text_byte(text), true);
        else
            take_plain(reader);
    }
    return false;
}
