/* lib/gomoku/record/charset.c: converts a game's text to UTF-8.
 *
 * Files misstate their encoding both ways, so the bytes decide. A game that is all valid UTF-8 is
 * left alone. Any other is in the encoding that it states, or failing that in GBK if its high bytes
 * come in pairs and in Windows-1252 if they stand alone. What the C library cannot convert becomes
 * U+FFFD, with a warning; moves are never affected. */
#include "base/libc.h"
#include "gomoku/record/reader.h"
#include "gomoku/record/utf8.h"

#include <errno.h>


static const struct {
    const char *name; /* For iconv_open(), which is never given a name from a file. */
    const char *clues[3];
} charsets[] = {
    [BSI_CHARSET_GBK] = {"GB18030", {"gb", "936"}},
    [BSI_CHARSET_BIG5] = {"BIG5", {"big", "950"}},
    [BSI_CHARSET_SHIFT_JIS] = {"CP932", {"jis", "932", "31j"}},
    [BSI_CHARSET_EUC_JP] = {"EUC-JP", {"jp"}},
    [BSI_CHARSET_EUC_KR] = {"EUC-KR", {"kr", "949", "5601"}},
    [BSI_CHARSET_LATIN_2] = {"ISO-8859-2", {"8859-2", "latin2"}},
    [BSI_CHARSET_CENTRAL] = {"CP1250", {"1250"}},
    [BSI_CHARSET_CYRILLIC] = {"CP1251", {"1251"}},
    [BSI_CHARSET_KOI8] = {"KOI8-R", {"koi8"}},
    [BSI_CHARSET_WESTERN] = {"CP1252", {"1252", "8859-1", "latin"}},
};

bsi_charset bsi_charset_named(bsi_span name)
{
    for (size_t i = 0; i < BSI_LENGTH(charsets); i++)
        for (size_t j = 0; j < BSI_LENGTH(charsets[i].clues) && charsets[i].clues[j]; j++)
            if (bsi_contains(name, charsets[i].clues[j]))
                return (bsi_charset)i;
    return BSI_CHARSET_UNKNOWN;
}

bool bsi_ends_in_lead_byte(bsi_span run, bsi_charset charset)
{
    bool lead = false;

    for (; run.at < run.end && charset < BSI_CHARSET_EUC_JP; run.at++) {
        unsigned char byte = (unsigned char)*run.at;
        bool katakana = charset == BSI_CHARSET_SHIFT_JIS && byte >= 0xa1 && byte <= 0xdf;

        lead = !lead && !katakana;
    }
    return lead;
}

void bsi_converter_close(bsi_converter *converter)
{
#ifndef BSI_NO_ICONV
    if (converter->handle)
        iconv_close(converter->handle);
#endif
    converter->handle = NULL;
}

static void open_converter(bsi_converter *converter, bsi_charset charset)
{
    if (converter->charset == charset)
        return;
    bsi_converter_close(converter);
    converter->charset = charset;
#ifndef BSI_NO_ICONV
    iconv_t handle = iconv_open("UTF-8", charsets[charset].name);
    if ((intptr_t)handle != -1)
        converter->handle = handle;
#endif
}

/* Converts what it can of the `size` bytes at `text` into the scratch, and returns how many. */
static size_t convert_some(bs_reader *reader, char *text, size_t size)
{
    size_t left = size;

#ifndef BSI_NO_ICONV
    for (bool more = reader->converter.handle != NULL; more;) {
        char piece[256];
        char *out = piece;
        size_t room = sizeof piece;

        more = iconv(reader->converter.handle, &text, &left, &out, &room) == (size_t)-1 &&
               errno == E2BIG;
        bsi_reader_keep(reader, &reader->scratch, (bsi_span){piece, out});
    }
#else
    (void)reader, (void)text;
#endif
    return size - left;
}

/* Returns false if a byte had to be replaced. */
static bool convert(bs_reader *reader, char *text)
{
    char *end = text + strlen(text);
    bool whole = true;

    reader->scratch.size = 0;
    for (; (text += convert_some(reader, text, (size_t)(end - text))) < end; text++) {
        bool lost = bsi_is_high(*text);

        bsi_reader_keep(reader, &reader->scratch,
                        lost ? bsi_span_of("\xef\xbf\xbd") : (bsi_span){text, text + 1});
        whole &= !lost;
    }
    return whole;
}

static bsi_charset guess_charset(const bs_record *record)
{
    size_t paired = 0;
    size_t alone = 0;

    for (size_t i = 0; i + 1 < record->string_size; i++) {
        char next = record->strings[i + 1];

        if (!bsi_is_high(record->strings[i]))
            continue;
        if (bsi_is_high(next) || next == '\\' || next == ']') {
            paired++;
            i++;
        } else {
            alone++;
        }
    }
    return paired >= alone ? BSI_CHARSET_GBK : BSI_CHARSET_WESTERN;
}

/* Other encodings often form two-byte characters of UTF-8 by chance, but seldom longer ones. */
static bool needs_converting(const char *text, bsi_charset charset)
{
    bool high = false;
    bool long_character = false;

    for (const char *at = text; *at; at++) {
        high |= bsi_is_high(*at);
        long_character |= (unsigned char)*at >= 0xe0;
    }
    return high &&
           (!bsi_is_utf8(bsi_span_of(text)) || (!long_character && charset <= BSI_CHARSET_EUC_KR));
}

void bsi_reader_decode(bs_reader *reader)
{
    bs_record *record = reader->record;
    if (!record->strings ||
        bsi_is_utf8((bsi_span){record->strings, record->strings + record->string_size}))
        return;

    bsi_charset charset = reader->charset ? reader->charset : guess_charset(record);
    bool whole = true;
    open_converter(&reader->converter, charset);
    for (size_t i = 0; i < record->value_count && reader->status == BS_OK; i++) {
        uint32_t *text = &record->values[i].text;

        if (!needs_converting(record->strings + *text, charset))
            continue;
        whole &= convert(reader, record->strings + *text);
        bsi_reader_check(reader, bsi_record_store(record, bsi_bytes_span(&reader->scratch), text),
                         0);
    }
    if (!whole)
        bsi_reader_warn(reader, BS_ESYNTAX, record->nodes[BS_ROOT_NODE].line,
                        "some text is not UTF-8 and %s %s, so characters were replaced",
                        reader->converter.handle ? "not" : "this system cannot convert",
                        charsets[charset].name);
}
