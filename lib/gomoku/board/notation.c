/* lib/gomoku/board/notation.c: the names of points, colours, rules and results. */
#include "gomoku/board/notation.h"

#include "base/error.h"
#include "gomoku/board/board.h"

#include <stdio.h>

enum { LONGEST_QUOTE = 20 };

static const char pass_name[] = "pass";

bool bs_point_is_pass(bs_point move)
{
    return bsi_same_point(move, BSI_PASS);
}

char *bs_point_text(bs_point point, char text[BS_POINT_TEXT_SIZE])
{
    if (!text)
        return NULL;
    if ((unsigned)point.column < BS_BOARD_MAX_SIZE && (unsigned)point.row < BS_BOARD_MAX_SIZE)
        snprintf(text, BS_POINT_TEXT_SIZE, "%c%d", 'a' + point.column, (uint8_t)(point.row + 1));
    else
        (void)snprintf(text, BS_POINT_TEXT_SIZE, "%s", bs_point_is_pass(point) ? pass_name : "?");
    return text;
}

/* The scanners return the end of what they read, or NULL. */
static const char *scan_pass(const char *text, bs_point *point)
{
    for (const char *letter = pass_name; *letter; letter++)
        if (bsi_lower(*text++) != *letter)
            return NULL;
    *point = BSI_PASS;
    return text;
}

static const char *scan_point(const char *text, bs_point *point)
{
    if (!bsi_is_letter(*text))
        return NULL;

    const char *digits = text + 1 + strspn(text + 1, " \t");
    size_t length = strspn(digits, "0123456789");
    int number = 0;
    for (size_t i = 0; i < length && number <= BS_BOARD_MAX_SIZE; i++)
        number = 10 * number + digits[i] - '0';
    *point = (bs_point){bsi_lower(*text) - 'a', number - 1};
    return length > 0 ? digits + length : NULL;
}

/* Quotes the start of the input, without anything that a terminal would act on. */
static bs_status refuse(bs_error *error, bs_status status, const char *text, size_t length)
{
    char quote[LONGEST_QUOTE + 1] = "";

    for (size_t i = 0; i < length && i < LONGEST_QUOTE; i++)
        quote[i] = (char)(text[i] >= ' ' && text[i] <= '~' ? text[i] : '?');
    return bsi_fail(error, status, "\"%s%s\" is %s", quote, length > LONGEST_QUOTE ? "..." : "",
                    status == BS_EOFFBOARD ? "off the board" : "not a point such as h8");
}

bs_status bs_point_parse(const char *text, bs_point *point, const char **rest, bs_error *error)
{
    if (!text || !point)
        return bsi_fail(error, BS_EINVAL, "reading a point needs text and somewhere to store it");

    bs_point found;
    text += strspn(text, BSI_SEPARATORS);
    const char *end = scan_pass(text, &found);
    if (!end)
        end = scan_point(text, &found);
    if (!end)
        return refuse(error, BS_ESYNTAX, text, strcspn(text, BSI_SEPARATORS));

    const char *next = end + strspn(end, BSI_SEPARATORS);
    if (!rest && *next)
        return refuse(error, BS_ESYNTAX, text, strcspn(text, "\r\n"));
    if (!bs_point_is_pass(found) && (unsigned)found.row >= BS_BOARD_MAX_SIZE)
        return refuse(error, BS_EOFFBOARD, text, (size_t)(end - text));
    *point = found;
    if (rest)
        *rest = next;
    return BS_OK;
}

#define NAME_OF(value, names) ((size_t)(value) < BSI_LENGTH(names) ? (names)[value] : NULL)

const char *bs_colour_name(bs_colour colour)
{
    static const char *const names[] = {"none", "black", "white"};

    return NAME_OF(colour, names);
}

const char *bs_rule_name(bs_rule rule)
{
    static const char *const names[] = {"freestyle", "standard", "renju", "caro", "caro-overline"};

    return NAME_OF(rule, names);
}

const char *bs_reason_name(bs_reason reason)
{
    static const char *const names[] = {"none",         "overline", "double-four",
                                        "double-three", "five",     "full"};

    return NAME_OF(reason, names);
}

const char *bs_foul_name(bs_foul foul)
{
    return (unsigned)foul <= BS_FOUL_DOUBLE_THREE ? bs_reason_name((bs_reason)foul) : NULL;
}
