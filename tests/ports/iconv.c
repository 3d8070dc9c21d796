/* Converts seeded text, whole and damaged, and prints each result, so that the iconv() which the
 * library has for Windows can be compared with the C library's. It also checks that a result does
 * not depend on how the input and the room for the output are divided. */
#include "base/compiler.h"
#include "base/random.h"

#include <errno.h>
#include <iconv.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ROUNDS = 1000, MOST_CHARACTERS = 6, ROOM = 256, UNTOUCHED = '#' };

typedef struct text {
    char bytes[ROOM];
    size_t size;
    size_t taken; /* The bytes of input that made it, up to the first that did not convert. */
} text;

/* The systems' tables for East Asia differ, so those are not compared. */
static const struct encoding {
    const char *name;
    bool compared;
} encodings[] = {
    {"UTF-8", true},      {"UTF-16LE", true}, {"UTF-16BE", true},   {"UTF-32LE", true},
    {"UTF-32BE", true},   {"ASCII", true},    {"LATIN1", true},     {"ISO-8859-2", true},
    {"ISO-8859-3", true}, {"CP874", true},    {"CP1250", true},     {"CP1251", true},
    {"CP1252", true},     {"CP1253", true},   {"KOI8-R", true},     {"GBK", false},
    {"BIG5", false},      {"EUC-JP", false},  {"SHIFT_JIS", false}, {"EUC-KR", false}};

static uint64_t seed = 1;

static void require(bool holds, const char *what, const char *to, const char *from)
{
    if (holds)
        return;
    fprintf(stderr, "from %s to %s: %s\n", from, to, what);
    exit(EXIT_FAILURE);
}

/* Each call gets up to `step` more bytes of input, and of room. */
static text convert(const char *to, const char *from, text source, uint32_t step)
{
    iconv_t handle = iconv_open(to, from);
    text result;
    char *in = source.bytes;
    char *out = memset(result.bytes, UNTOUCHED, ROOM);
    size_t left = 0;
    size_t room = 0;
    uint64_t steps = seed; /* A copy, since the number of calls depends on the system. */

    require((intptr_t)handle != -1, "there is no converter", to, from);
    for (int trouble = 0; trouble != EILSEQ;) {
        size_t held_back = (size_t)(source.bytes + source.size - in) - left;
        size_t more = step == ROOM ? ROOM - 1 : 1 + bsi_random_below(&steps, step);

        if (trouble == E2BIG)
            room += more;
        else if (held_back > 0)
            left += BSI_MIN(held_back, more);
        else
            break;
        trouble = iconv(handle, &in, &left, &out, &room) == (size_t)-1 ? errno : 0;
        require(out[room] == UNTOUCHED, "it wrote past its room", to, from);
    }
    iconv_close(handle);
    result.size = (size_t)(out - result.bytes);
    result.taken = (size_t)(in - source.bytes);
    return result;
}

static bool is_same(const text *a, const text *b)
{
    return a->size == b->size && memcmp(a->bytes, b->bytes, a->size) == 0;
}

static void print_bytes(const text *shown)
{
    putchar(' ');
    for (size_t i = 0; i < shown->size; i++)
        printf("%02x", (unsigned char)shown->bytes[i]);
}

static text try_conversion(const char *to, const char *from, text source, bool compared)
{
    text whole = convert(to, from, source, ROOM);
    text pieces = convert(to, from, source, 3);

    require(is_same(&whole, &pieces) && whole.taken == pieces.taken, "pieces differ", to, from);
    if (compared) {
        printf("%s %s", from, to);
        print_bytes(&source);
        print_bytes(&whole);
        printf(" %d\n", (int)whole.taken);
    }
    return whole;
}

/* UTF-32LE, mostly from one script, and at the edges of what Unicode allows. */
static text random_characters(void)
{
    static const uint32_t starts[] = {0,      0x70,   0xa0,   0x100,   0x390,  0x410,
                                      0x7e0,  0xe00,  0x2000, 0x3040,  0x4e00, 0xac00,
                                      0xd7e0, 0xdfe0, 0xffe0, 0x10ffe0};
    uint32_t start = starts[bsi_random_below(&seed, BSI_LENGTH(starts))];
    text made = {0};

    for (uint32_t count = 1 + bsi_random_below(&seed, MOST_CHARACTERS); count-- > 0;) {
        uint32_t code = bsi_random_below(&seed, 64);

        code += bsi_random_below(&seed, 4) ? start : ' ';
        for (int shift = 0; shift < 32; shift += 8)
            made.bytes[made.size++] = (char)(code >> shift);
    }
    return made;
}

static void try_encoding(const struct encoding *coded)
{
    static const char wide[] = "UTF-32LE";
    const char *other = strcmp(coded->name, wide) == 0 ? "UTF-16LE" : wide;
    text original = convert(other, wide, random_characters(), ROOM);
    text bytes = try_conversion(coded->name, other, original, coded->compared);
    text back = convert(other, coded->name, bytes, ROOM);

    original.size = bytes.taken;
    require(!coded->compared || is_same(&original, &back), "text was changed", other, coded->name);

    size_t place = bsi_random_below(&seed, (uint32_t)bytes.size + 1);
    bytes.bytes[place] = (char)bsi_random(&seed);
    bytes.size += place == bytes.size;
    try_conversion(other, coded->name, bytes, coded->compared);
}

int main(void)
{
    for (size_t i = 0; i < BSI_LENGTH(encodings); i++)
        for (int round = 0; round < ROUNDS; round++)
            try_encoding(&encodings[i]);
    return 0;
}
