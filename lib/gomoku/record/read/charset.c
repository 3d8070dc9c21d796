/* lib/gomoku/record/read/charset.c: converts a game's text to UTF-8.
 *
 * A byte-order mark decides the encoding, then the caller, then SGF's CA; otherwise it is UTF-8.
 * SGF escapes bytes and not characters, so its values are converted one by one once they are read.
 * Bytes that do not decode are kept, and moves are never affected. */
#include "gomoku/record/read/charset.h"

#include "gomoku/record/property.h"
#include "gomoku/record/read/build.h"

enum { PIECE = 256, ESCAPE = 0x1b };

void bsi_reader_state_charset(bs_reader *reader, bsi_span name)
{
    bsi_charset *charset = &reader->charset;
    char copy[BSI_ENCODING_NAME_SIZE] = "";

    if (bsi_span_length(name) >= sizeof copy || name.at == name.end)
        return;
    memcpy(copy, name.at, bsi_span_length(name));
    if (strcmp(copy, charset->decoder.name) == 0 ||
        bsi_decoder_open(&charset->decoder, copy, NULL) == BS_OK)
        charset->stated = charset->decoder.unit == 1; /* CA[UTF-16] in single bytes is untrue. */
}

/* The encoding that the game's bytes are said to be in, or NULL. */
static bsi_decoder *named_encoding(bs_reader *reader)
{
    if (reader->text.decoder.name[0])
        return &reader->text.decoder;
    return reader->charset.stated ? &reader->charset.decoder : NULL;
}

bsi_decoder *bsi_reader_decoder(bs_reader *reader)
{
    bsi_decoder *decoder = named_encoding(reader);

    return decoder && decoder->handle && !reader->text.converting ? decoder : NULL;
}

bool bsi_ends_in_lead_byte(bsi_decoder *decoder, bsi_span run)
{
    char piece[PIECE];
    char *out;

    do {
        out = piece;
        bsi_decode(decoder, &run.at, run.end, &out, piece + sizeof piece, false);
    } while (out > piece);

    bool cut = run.at < run.end;
    bsi_decode(decoder, &run.at, run.end, &out, piece + sizeof piece, true);
    return cut;
}

/* ISO 2022 writes other scripts with ASCII's bytes, after an escape. */
static bool is_ascii(const char *text)
{
    while (*text && !bsi_is_high(*text) && *text != ESCAPE)
        text++;
    return !*text;
}

static void convert(bs_reader *reader, bsi_decoder *decoder, bsi_record_value *value)
{
    bsi_span text = bsi_span_of(reader->record->strings + value->text);
    char piece[PIECE];
    char *out;

    reader->scratch.size = 0;
    do {
        out = piece;
        bsi_decode(decoder, &text.at, text.end, &out, piece + sizeof piece, true);
        bsi_reader_append(reader, &reader->scratch, (bsi_span){piece, out});
    } while (out > piece);
    bsi_reader_check(
        reader, bsi_record_store(reader->record, bsi_bytes_span(&reader->scratch), &value->text),
        0);
}

/* The line of the value's first byte that is not UTF-8, or 0. */
static uint64_t undecoded_line(const bs_record *record, const bsi_record_value *value)
{
    bsi_span text = bsi_span_of(record->strings + value->text);
    uint64_t line = value->line;

    for (size_t length; text.at < text.end; text.at += length) {
        length = bsi_utf8_length(text);
        if (length == 0)
            return line;
        line += *text.at == '\n';
    }
    return 0;
}

void bsi_reader_decode(bs_reader *reader)
{
    bs_record *record = reader->record;
    bsi_decoder *decoder = bsi_reader_decoder(reader);
    const bsi_decoder *named = named_encoding(reader);
    uint64_t first = reader->charset.stray_line;

    for (size_t i = 0; i < record->value_count && reader->status == BS_OK; i++) {
        bsi_record_value *value = &record->values[i];

        if (is_ascii(record->strings + value->text))
            continue;
        if (decoder)
            convert(reader, decoder, value);

        uint64_t line = undecoded_line(record, value);
        if (line && (!first || line < first))
            first = line;
    }
    if (first)
        bsi_reader_warn(reader, BS_ESYNTAX, first,
                        "some text is not in the encoding %s, so its bytes are kept as they are",
                        named ? named->name : "UTF-8");
}
