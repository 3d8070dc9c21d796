/* examples/programs/bs-gomoku/play/sgf_file.c: reads a file of SGF games so that saving can cut and
 * join them as bytes.
 *
 * That works in any encoding that extends ASCII. UTF-16 and UTF-32 are converted to UTF-8 and back
 * for it, which changes nothing in them. */
#include "sgf_file.h"

#include <iconv.h>
#include <stdlib.h>
#include <string.h>

static const char foreign[] = "it holds something other than SGF";

static bool convert(const char *to, const char *from, char **bytes, size_t *size)
{
    iconv_t converter = iconv_open(to, from);
    if ((intptr_t)converter == -1)
        return false;

    size_t room = 4 * *size;
    char *converted = calloc(room + 1, 1);
    char *in = *bytes;
    char *out = converted;
    size_t left = *size;
    bool done = converted && iconv(converter, &in, &left, &out, &room) == 0;

    iconv_close(converter);
    free(done ? *bytes : converted);
    if (done) {
        *bytes = converted;
        *size = (size_t)(out - converted);
    }
    return done;
}

static const char *encoding_marked(const char *bytes, size_t size)
{
    static const struct {
        const char *name;
        const char *mark;
        size_t size;
    } marks[] = {{"UTF-32LE", "\xff\xfe\0\0", 4},
                 {"UTF-32BE", "\0\0\xfe\xff", 4},
                 {"UTF-16LE", "\xff\xfe", 2},
                 {"UTF-16BE", "\xfe\xff", 2}};

    for (size_t i = 0; i < sizeof marks / sizeof *marks; i++)
        if (size >= marks[i].size && memcmp(bytes, marks[i].mark, marks[i].size) == 0)
            return marks[i].name;
    return NULL;
}

sgf_file sgf_file_open(char *bytes, size_t size)
{
    sgf_file file = {.bytes = bytes, .size = size, .encoding = encoding_marked(bytes, size)};

    if (file.encoding && !convert("UTF-8", file.encoding, &file.bytes, &file.size)) {
        file.problem = "its text is not in the encoding that its byte-order mark names";
        return file;
    }
    file.mark_size = strncmp(file.bytes, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    if (file.mark_size + strspn(file.bytes + file.mark_size, " \t\r\n") < file.size &&
        bs_reader_new(&file.reader, file.bytes, file.size, NULL, NULL) != BS_OK)
        file.problem = bs_strerror(BS_ENOMEM);
    return file;
}

void sgf_file_close(sgf_file *file)
{
    bs_reader_free(file->reader);
    free(file->bytes);
}

bs_record *sgf_file_next(sgf_file *file)
{
    bs_record *record;
    uint64_t start;
    uint64_t end;

    if (!file->reader || file->problem)
        return NULL;

    bs_status status = bs_reader_next(file->reader, &record);
    if (status == BS_OK && bs_reader_extent(file->reader, &start, &end)) {
        file->start = (size_t)start;
        file->end = (size_t)end;
        return record;
    }
    if (status == BS_OK || (status == BS_EFORMAT && bs_reader_game(file->reader) == 0))
        file->problem = foreign;
    else if (status != BS_DONE)
        file->problem = bs_reader_error(file->reader)->message;
    bs_record_free(record);
    return NULL;
}

void sgf_file_encode(sgf_file *file, char **bytes, size_t *size)
{
    if (!file->problem && file->encoding && !convert(file->encoding, "UTF-8", bytes, size))
        file->problem = "the game has text that the file's encoding cannot hold";
}
