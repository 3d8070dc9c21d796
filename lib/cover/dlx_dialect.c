/* lib/cover/dlx_dialect.c: names the tool that a line was written for, in one pass over it. */
#include "cover/dlx_dialect.h"

#include "base/compiler.h"

#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

typedef enum place { ANYWHERE, FIRST, LATER, LAST, OPTION } place;

/* In a pattern, '9' is a number, and '*' is anything up to the character after it. */
static const struct {
    place where;
    const char *pattern;
    const char *dialect;
} marks[] = {
    {ANYWHERE, "//*", "aaw/cover's dialect, with // comments"},
    {LAST, "\\", "aaw/cover's dialect, with continued lines"},
    {ANYWHERE, "*[9:9]", "aaw/cover's dialect, with C[2:3] for 2:3|C"},
    {FIRST, "/*", "xcover's dialect, with / comments"},
    {FIRST, "<*", "miniexact's dialect"},
    {LAST, "*;", "miniexact's dialect"},
    {LATER, "xcc", "miniexact's numeric dialect"},
    {OPTION, "|9", "DLX5's dialect, with costs"},
    {OPTION, "|*", "a comment, which needs a line of its own"},
    {FIRST, "#", "a comment, which must start with |"},
    {FIRST, "%", "a comment, which must start with |"},
};

static bool matches(const char *pattern, const char *at, const char *end)
{
    for (; *pattern; pattern++) {
        const char *start = at;

        if (*pattern == '*') {
            while (at < end && *at != pattern[1])
                at++;
            continue;
        }
        at += *pattern == '9' ? strspn(at, DIGITS) : (size_t)(at < end && *at == *pattern);
        if (at == start)
            return false;
    }
    return at == end;
}

static const char *skip_space(const char *at)
{
    return at + strspn(at, BSI_DLX_SPACE);
}

static const char *skip_word(const char *at)
{
    return at + strcspn(at, BSI_DLX_SPACE);
}

const char *bsi_dlx_dialect(const char *line, bool is_option)
{
    const char *first = skip_space(line);

    for (const char *at = first, *next; *at; at = next) {
        const char *end = skip_word(at);

        next = skip_space(end);
        const bool is[] = {[ANYWHERE] = true,
                           [FIRST] = at == first,
                           [LATER] = at != first,
                           [LAST] = !*next,
                           [OPTION] = is_option};
        for (size_t i = 0; i < BSI_LENGTH(marks); i++)
            if (is[marks[i].where] && matches(marks[i].pattern, at, end))
                return marks[i].dialect;
    }
    return NULL;
}

const char *bsi_dlx_header_dialect(const char *first, const char *second)
{
    unsigned long long words = 0;

    if (first[strspn(first, DIGITS BSI_DLX_SPACE)] != '\0')
        return NULL;
    for (const char *at = skip_space(second); *at; at = skip_space(skip_word(at)))
        words += !matches("|", at, skip_word(at));
    return words == strtoull(first, NULL, 10)
               ? "exact-cover-parallel's dialect, with a first line of counts"
               : NULL;
}
