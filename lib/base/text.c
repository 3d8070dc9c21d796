/* lib/base/text.c: decodes input a block at a time into a window that slides over it.
 *
 * The window holds a block and what the reader has asked to look at. It slides only when at least
 * half of it is consumed, so each byte is moved a constant number of times. */
#include "base/text.h"

#include "base/error.h"
#include "base/memory.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>

enum {
    BLOCK = 8192,
    BLOCK_DECODED = 2 * BLOCK, /* Two bytes of UTF-16 give at most three. */
    SNIFFED = 64,
    SUBSTITUTE = 0x1a,
    REPLACEMENT = 0xfffd,
    MEBIBYTE = 1 << 20
};

void bsi_text_open(bsi_text *text, bsi_source source, uint64_t most_bytes, size_t longest_line,
                   const bs_allocator *allocator)
{
    *text = (bsi_text){.at = "",
                       .line = 1,
                       .source = source,
                       .most_bytes = most_bytes,
                       .longest_line = longest_line,
                       .allocator = *allocator};
    text->end = text->at;
}

void bsi_text_close(bsi_text *text)
{
    bsi_free(&text->allocator, text->buffer);
}

static void refuse_size(bsi_text *text, uint64_t line, const char *what, uint64_t limit)
{
    bool round = limit % MEBIBYTE == 0;

    bsi_record_error(&text->error, BS_ETOOBIG, line,
                     "the %s is longer than the limit of %" PRIu64 " %s", what,
                     round ? limit / MEBIBYTE : limit, round ? "MiB" : "bytes");
}

int64_t bsi_bytes_left(FILE *stream)
{
    struct stat file;

    if (fileno(stream) < 0 || fstat(fileno(stream), &file) != 0 || !S_ISREG(file.st_mode))
        return -1;
    return BSI_MAX(file.st_size - ftello(stream), 0);
}

/* So that input whose size is known is refused unread. */
static bool known_too_big(const bsi_text *text)
{
    if (!text->source.stream)
        return text->source.size > text->most_bytes;

    int64_t left = bsi_bytes_left(text->source.stream);
    return left > 0 && (uint64_t)left > text->most_bytes;
}

/* Only the last block is short, so none but that can split a code unit. */
static size_t take_block(bsi_text *text, unsigned char block[BLOCK])
{
    FILE *stream = text->source.stream;
    size_t size = 0;

    if (text->unit == 0 && known_too_big(text)) {
        refuse_size(text, 0, "input", text->most_bytes);
        return 0;
    }
    if (text->stretch.what && text->taken - text->stretch.start > text->stretch.most_bytes) {
        refuse_size(text, text->line, text->stretch.what, text->stretch.most_bytes);
        return 0;
    }
    if (stream) {
        size = fread(block, 1, BLOCK, stream);
    } else if (text->taken < text->source.size) {
        size = (size_t)BSI_MIN(text->source.size - text->taken, (uint64_t)BLOCK);
        memcpy(block, (const char *)text->source.data + text->taken, size);
    }
    text->taken += size;
    text->exhausted = size < BLOCK;
    if (stream && size < BLOCK && ferror(stream))
        bsi_record_error(&text->error, BS_EIO, 0, "cannot read: %s", strerror(errno));
    else if (text->taken > text->most_bytes)
        refuse_size(text, 0, "input", text->most_bytes);
    return size;
}

/* Sets the encoding, and returns the length of the byte-order mark. */
static size_t sniff(bsi_text *text, const unsigned char *block, size_t size)
{
    static const struct {
        const char *bytes;
        size_t length;
        int unit;
        bool big_endian;
    } marks[] = {{"\xef\xbb\xbf", 3, 1, false},
                 {"\xff\xfe\0\0", 4, 4, false},
                 {"\0\0\xfe\xff", 4, 4, true},
                 {"\xff\xfe", 2, 2, false},
                 {"\xfe\xff", 2, 2, true}};

    for (size_t i = 0; i < BSI_LENGTH(marks); i++)
        if (size >= marks[i].length && memcmp(block, marks[i].bytes, marks[i].length) == 0) {
            text->unit = marks[i].unit;
            text->big_endian = marks[i].big_endian;
            return marks[i].length;
        }

    /* Without a mark, UTF-16 shows as ASCII with a NUL on one side of each character. */
    size_t sample = BSI_MIN(size, (size_t)SNIFFED);
    size_t zeros[2] = {0, 0};
    for (size_t i = 0; i < sample; i++)
        zeros[i % 2] += block[i] == 0;
    text->big_endian = zeros[0] > zeros[1];
    bool wide = zeros[!text->big_endian] > sample / 4 && zeros[text->big_endian] <= sample / 16;
    text->unit = wide ? 2 : 1;
    text->binary = !wide && zeros[0] + zeros[1] > 0;
    return 0;
}

static char *put_utf8(char *out, uint32_t code)
{
    static const unsigned char leads[] = {0, 0xc0, 0xe0, 0xf0};

    if (code > 0x10ffff || (code >= 0xd800 && code < 0xe000))
        code = REPLACEMENT;
    int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    *out++ = (char)(leads[more] | code >> 6 * more);
    while (more-- > 0)
        *out++ = (char)(0x80 | (code >> 6 * more & 0x3f));
    return out;
}

static char *put_wide(bsi_text *text, char *out, const unsigned char *in, size_t size)
{
    size_t unit = (size_t)text->unit;

    for (; size >= unit; in += unit, size -= unit) {
        uint32_t code = 0;
        uint32_t first = text->surrogate;

        for (size_t i = 0; i < unit; i++)
            code = code << 8 | in[text->big_endian ? i : unit - 1 - i];
        if (first && code >> 10 == 0xdc00 >> 10)
            code = 0x10000 + ((first & 0x3ff) << 10 | (code & 0x3ff));
        else if (first)
            out = put_utf8(out, REPLACEMENT);
        text->surrogate = code >> 10 == 0xd800 >> 10 ? code : 0;
        if (!text->surrogate)
            out = put_utf8(out, code);
    }
    return text->exhausted && (size > 0 || text->surrogate) ? put_utf8(out, REPLACEMENT) : out;
}

/* Rewrites line ends and NULs in place, and returns the new end. */
static char *normalize(bsi_text *text, char *at, char *end)
{
    size_t size = (size_t)(end - at);
    if (!text->after_cr && !memchr(at, '\r', size) && !memchr(at, '\0', size))
        return end;

    char *out = at;
    for (; at < end; at++) {
        char byte = *at;

        if (byte == '\r')
            *out++ = '\n';
        else if (byte != '\n' || !text->after_cr)
            *out++ = (char)(byte ? byte : SUBSTITUTE);
        text->after_cr = byte == '\r';
    }
    return out;
}

/* Returns the end of the window, with room for a block after it, or NULL. */
static char *make_room(bsi_text *text)
{
    size_t kept = (size_t)(text->end - text->at);
    size_t consumed = text->buffer ? (size_t)(text->at - text->buffer) : 0;

    if (consumed > kept) {
        memmove(text->buffer, text->at, kept + 1);
        consumed = 0;
    }
    char *buffer = bsi_grow(&text->allocator, text->buffer, &text->capacity,
                            consumed + kept + BLOCK_DECODED, 1);
    if (buffer)
        text->buffer = buffer;
    else
        bsi_record_error(&text->error, BS_ENOMEM, 0, "no memory for reading");
    if (text->buffer) {
        text->at = text->buffer + consumed;
        text->end = text->at + kept;
    }
    return buffer ? buffer + consumed + kept : NULL;
}

static void decode_block(bsi_text *text, char *out)
{
    unsigned char block[BLOCK];
    size_t size = take_block(text, block);
    size_t mark = text->unit == 0 ? sniff(text, block, size) : 0;
    char *end = out + (size - mark);

    if (text->unit == 1)
        memcpy(out, block + mark, size - mark);
    else
        end = put_wide(text, out, block + mark, size - mark);
    end = normalize(text, out, end);
    *end = '\0';
    text->end = end;
}

void bsi_text_fill(bsi_text *text, size_t wanted)
{
    while ((size_t)(text->end - text->at) < wanted && !text->exhausted && !text->error.status) {
        char *out = make_room(text);

        if (out)
            decode_block(text, out);
    }
}

bs_status bsi_text_refuse_binary(bsi_text *text, const char *expected)
{
    bsi_text_look(text, 1);
    if (text->binary)
        bsi_record_error(&text->error, BS_EFORMAT, 0, "this is binary data, not %s", expected);
    return text->error.status;
}

bool bsi_text_peek_line(bsi_text *text, size_t offset, bsi_span *line)
{
    size_t length = 0;
    const char *newline = NULL;

    while (!newline && length <= text->longest_line) {
        const char *start = bsi_text_look(text, offset + length + 1);
        size_t visible = (size_t)(text->end - start);

        if (visible <= offset + length)
            break;
        start += offset;
        newline = memchr(start + length, '\n', visible - offset - length);
        length = newline ? (size_t)(newline - start) : visible - offset;
    }
    if (length > text->longest_line)
        refuse_size(text, offset == 0 ? text->line : 0, "line", text->longest_line);
    if (text->error.status || (!newline && length == 0))
        return false;
    *line = (bsi_span){text->at + offset, text->at + offset + length};
    return true;
}

bool bsi_text_line(bsi_text *text, bsi_span *line)
{
    if (!bsi_text_peek_line(text, 0, line))
        return false;
    text->at = line->end + (*line->end == '\n');
    text->line += *line->end == '\n';
    return true;
}
