/* lib/base/windows/iconv.c: iconv(3) over the code pages of Windows.
 *
 * The system converts only whole strings and does not say where one fails, so this hands it one
 * character at a time, by way of UTF-16. Encodings with shift states are therefore refused. */
#include "base/windows/iconv.h"

#include "base/compiler.h"

#include <errno.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

/* Windows numbers these code pages, but does not convert them. */
enum { UTF16LE = 1200, UTF16BE = 1201, UTF32LE = 12000, UTF32BE = 12001 };
enum { THAI = 874, ASCII = 20127, ISO_8859 = 28590, GB18030 = 54936 };
enum { FIRST_WITH_STATES = 50000, LONGEST_CHARACTER = 4 };

typedef struct encoding {
    UINT page;
    int unit;    /* The bytes of a code unit. */
    int longest; /* The bytes of a character, at most. */
    bool big_endian;
} encoding;

typedef struct converter {
    encoding from;
    encoding to;
} converter;

typedef struct character {
    WCHAR units[2];
    int count;
} character;

static UINT code_page(const char *name)
{
    static const struct {
        const char *name;
        UINT page;
    } names[] = {{"UTF-8", CP_UTF8},    {"UTF-16", UTF16LE}, {"UTF-16LE", UTF16LE},
                 {"UTF-16BE", UTF16BE}, {"UTF-32", UTF32LE}, {"UTF-32LE", UTF32LE},
                 {"UTF-32BE", UTF32BE}, {"ASCII", ASCII},    {"US-ASCII", ASCII},
                 {"LATIN1", 28591},     {"KOI8-R", 20866},   {"KOI8-U", 21866},
                 {"GBK", 936},          {"GB2312", 936},     {"GB18030", GB18030},
                 {"BIG5", 950},         {"SHIFT_JIS", 932},  {"SJIS", 932},
                 {"EUC-JP", 20932},     {"EUC-KR", 949}},
      families[] = {{"CP", 0}, {"WINDOWS-", 0}, {"ISO-8859-", ISO_8859}};

    for (size_t i = 0; i < BSI_LENGTH(names); i++)
        if (_stricmp(name, names[i].name) == 0)
            return names[i].page;
    for (size_t i = 0; i < BSI_LENGTH(families); i++) {
        size_t length = strlen(families[i].name);
        char *end;

        if (_strnicmp(name, families[i].name, length) != 0)
            continue;
        unsigned long number = strtoul(name + length, &end, 10);
        return *end || number >= FIRST_WITH_STATES - ISO_8859 ? 0 : families[i].page + number;
    }
    return 0;
}

static bool look_up(encoding *out, const char *name)
{
    UINT page = code_page(name);
    int unit = page == UTF16LE || page == UTF16BE ? 2 : page == UTF32LE || page == UTF32BE ? 4 : 1;
    CPINFO info = {.MaxCharSize = LONGEST_CHARACTER};

    /* The lowest numbers stand for whatever the locale uses. */
    if (page <= CP_THREAD_ACP || (unit == 1 && !GetCPInfo(page, &info)))
        return false;
    *out = (encoding){page, unit, (int)info.MaxCharSize, page == UTF16BE || page == UTF32BE};
    return true;
}

iconv_t iconv_open(const char *to, const char *from)
{
    converter *handle = malloc(sizeof *handle);

    if (handle && look_up(&handle->to, to) && look_up(&handle->from, from))
        return handle;
    errno = handle ? EINVAL : ENOMEM;
    free(handle);
    return (iconv_t)-1;
}

int iconv_close(iconv_t handle)
{
    free(handle);
    return 0;
}

/* How far the bits of a code unit's byte are shifted. */
static int shift(const encoding *wide, int byte)
{
    return 8 * (wide->big_endian ? wide->unit - 1 - byte : byte);
}

/* Whether Windows has made up a character for a byte that the code page leaves out. It drops the
 * top bit for ASCII, and fills other gaps with controls and with characters for private use. */
static bool fills_a_gap(UINT page, unsigned char byte, WCHAR unit)
{
    bool private_use = unit >= 0xe000 && unit < 0xf900;

    if (page == ASCII)
        return byte >= 0x80;
    if (page == THAI || page / 10 == 125)
        return private_use || (unit >= 0x80 && unit < 0xa0);
    return private_use && page > ISO_8859 && page <= ISO_8859 + 16;
}

/* Whether exactly these bytes are a character. */
static bool decode(const encoding *from, const char *bytes, int size, character *out)
{
    uint32_t units[2] = {0};

    if (from->unit == 1) {
        out->count =
            MultiByteToWideChar(from->page, MB_ERR_INVALID_CHARS, bytes, size, out->units, 2);
        return out->count > 0 && !fills_a_gap(from->page, (unsigned char)*bytes, out->units[0]);
    }
    for (int i = 0; i < size; i++)
        units[i / from->unit] |= (uint32_t)(unsigned char)bytes[i] << shift(from, i % from->unit);
    if (units[0] > 0xffff) {
        *out = (character){{(WCHAR)(0xd7c0 + (units[0] >> 10)), 0xdc00 | (units[0] & 0x3ff)}, 2};
        return units[0] <= 0x10ffff;
    }
    *out = (character){{(WCHAR)units[0], (WCHAR)units[1]}, size / from->unit};
    return out->count == 2 ? IS_SURROGATE_PAIR(units[0], units[1])
                           : !IS_HIGH_SURROGATE(units[0]) && !IS_LOW_SURROGATE(units[0]);
}

/* Returns the number of bytes, or 0 if the encoding lacks the character. */
static int encode(const encoding *to, character one, char bytes[LONGEST_CHARACTER])
{
    uint32_t units[2] = {one.units[0], one.units[1]};

    if (to->unit == 1) {
        bool complete = to->page == CP_UTF8 || to->page == GB18030;
        BOOL replaced = FALSE;
        int size =
            WideCharToMultiByte(to->page, complete ? 0 : WC_NO_BEST_FIT_CHARS, one.units, one.count,
                                bytes, LONGEST_CHARACTER, NULL, complete ? NULL : &replaced);

        return replaced || size == 0 || fills_a_gap(to->page, (unsigned char)*bytes, one.units[0])
                   ? 0
                   : size;
    }
    if (to->unit == 4 && one.count == 2)
        units[0] = (units[0] - 0xd7c0) << 10 | (units[1] & 0x3ff);

    int size = to->unit == 4 ? 4 : 2 * one.count;
    for (int i = 0; i < size; i++)
        bytes[i] = (char)(units[i / to->unit] >> shift(to, i % to->unit));
    return size;
}

static size_t fail_with(int error)
{
    errno = error;
    return (size_t)-1;
}

size_t iconv(iconv_t handle, char **in, size_t *left, char **out, size_t *room)
{
    const encoding *from = &((converter *)handle)->from;
    const encoding *to = &((converter *)handle)->to;

    while (in && *left > 0) {
        char bytes[LONGEST_CHARACTER];
        character one = {0};
        int taken = from->unit;

        while ((size_t)taken <= *left && !decode(from, *in, taken, &one))
            if ((taken += from->unit) > from->longest)
                return fail_with(EILSEQ);
        if ((size_t)taken > *left)
            return fail_with(EINVAL);

        size_t size = (size_t)encode(to, one, bytes);
        if (size == 0 || size > *room)
            return fail_with(size ? E2BIG : EILSEQ);
        memcpy(*out, bytes, size);
        *in += taken;
        *left -= (size_t)taken;
        *out += size;
        *room -= size;
    }
    return 0;
}
