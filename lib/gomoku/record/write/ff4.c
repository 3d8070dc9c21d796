/* lib/gomoku/record/write/ff4.c: FF[4]'s table of properties, and the grammar of their values.
 *
 * A value that other programs write loosely is repaired only where its meaning is certain. The
 * moves, and the properties that describe the file, are not values of a record and are not here. */
#include "gomoku/record/write/ff4.h"

#include "base/compiler.h"
#include "gomoku/record/syntax/list_token.h"
#include "gomoku/record/syntax/scan.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

#define PROPERTY(name, type, place)                                                                \
    {                                                                                              \
#name, BSI_FF4_##type, BSI_FF4_##place                                                     \
    }

/* In alphabetical order. */
static const bsi_ff4_property properties[] = {
    PROPERTY(AB, STONES, SETUP),
    PROPERTY(AE, STONES, SETUP),
    PROPERTY(AN, SIMPLE_TEXT, GAME_INFO),
    PROPERTY(AP, APPLICATION, ROOT),
    PROPERTY(AR, LINES, ANYWHERE),
    PROPERTY(AW, STONES, SETUP),
    PROPERTY(BL, REAL, MOVE),
    PROPERTY(BM, DOUBLE, MOVE_VERDICT),
    PROPERTY(BR, SIMPLE_TEXT, GAME_INFO),
    PROPERTY(BT, SIMPLE_TEXT, GAME_INFO),
    PROPERTY(C, TEXT, ANYWHERE),
    PROPERTY(CP, SIMPLE_TEXT, GAME_INFO),
    PROPERTY(CR, MARKS, ANYWHERE),
    PROPERTY(DD, REGION, ANYWHERE),
    PROPERTY(DM, DOUBLE, POSITION_VERDICT),
    PROPERTY(DO, NONE, MOVE_VERDICT),
    PROPERTY(DT, DATE, GAME_INFO),
    PROPERTY(EV, SIMPLE_TEXT, GAME_INFO),
    PROPERTY(FG, FIGURE, ANYWHERE),
    PROPERTY(GB, DOUBLE, POSITION_VERDICT),
    PROPERTY(GC, TEXT, GAME_INFO),
    PROPERTY(GN, SIMPLE_TEXT, GAME_INFO),
    PROPERTY(GW, DOUBLE, POSITION_VERDICT),
    PROPERTY(HA, NUMBER, GAME_INFO),
    PROPERTY(HO, DOUBLE, ANYWHERE),
    PROPERTY(IT, NONE, MOVE_VERDICT),
    PROPERTY(KM, REAL, GAME_INFO),
    PROPERTY(KO, NONE, MOVE),
    PROPERTY(LB, LABELS, ANYWHERE),
    PROPERTY(LN, LINES, ANYWHERE),
    PROPERTY(MA, MARKS, ANYWHERE),
    PROPERTY(MN, NUMBER, MOVE),
    PROPERTY(N, SIMPLE_TEXT, ANYWHERE),
    PROPERTY(OB, NUMBER, MOVE),
    PROPERTY(ON, SIMPLE_TEXT, GAME_INFO),
    PROPERTY(OT, SIMPLE_TEXT, GAME_INFO),
    PROPERTY(OW, NUMBER, MOVE),
    PROPERTY(PB, SIMPLE_TEXT, GAME_INFO),
    PROPERTY(PC, SIMPLE_TEXT, GAME_INFO),
    PROPERTY(PL, COLOUR, SETUP),
    PROPERTY(PM, NUMBER, ANYWHERE),
    PROPERTY(PW, SIMPLE_TEXT, GAME_INFO),
    PROPERTY(RE, RESULT, GAME_INFO),
    PROPERTY(RO, SIMPLE_TEXT, GAME_INFO),
    PROPERTY(RU, SIMPLE_TEXT, GAME_INFO),
    PROPERTY(SL, MARKS, ANYWHERE),
    PROPERTY(SO, SIMPLE_TEXT, GAME_INFO),
    PROPERTY(SQ, MARKS, ANYWHERE),
    PROPERTY(ST, NUMBER, ROOT),
    PROPERTY(TE, DOUBLE, MOVE_VERDICT),
    PROPERTY(TM, REAL, GAME_INFO),
    PROPERTY(TR, MARKS, ANYWHERE),
    PROPERTY(UC, DOUBLE, POSITION_VERDICT),
    PROPERTY(US, SIMPLE_TEXT, GAME_INFO),
    PROPERTY(V, REAL, ANYWHERE),
    PROPERTY(VW, REGION, ANYWHERE),
    PROPERTY(WL, REAL, MOVE),
    PROPERTY(WR, SIMPLE_TEXT, GAME_INFO),
    PROPERTY(WT, SIMPLE_TEXT, GAME_INFO),
};

_Static_assert(BSI_LENGTH(properties) == BSI_FF4_PROPERTIES, "the count must match the table");

static int compare_name(const void *name, const void *property)
{
    return strcmp(name, ((const bsi_ff4_property *)property)->name);
}

const bsi_ff4_property *bsi_ff4_property_named(const char *name)
{
    static const bsi_ff4_property unknown = {"", BSI_FF4_PRIVATE, BSI_FF4_ANYWHERE};
    const bsi_ff4_property *known =
        bsearch(name, properties, BSI_LENGTH(properties), sizeof *properties, compare_name);

    return known ? known : &unknown;
}

/* Passes over digits, and returns how many. */
static size_t skip_digits(bsi_span *text)
{
    const char *start = text->at;

    while (bsi_isdigit(bsi_span_first(*text)))
        text->at++;
    return (size_t)(text->at - start);
}

static bool skip_number(bsi_span *text)
{
    if (!bsi_scan_word(text, "-"))
        bsi_scan_word(text, "+");
    return skip_digits(text) > 0;
}

static bool is_number(bsi_span text, bool real)
{
    return skip_number(&text) && (!real || !bsi_scan_word(&text, ".") || skip_digits(&text) > 0) &&
           text.at == text.end;
}

/* Sets the text that is to be written in place of the value's own. */
static void repair(bsi_ff4_value *value, const char *form)
{
    assert(strlen(form) < sizeof value->repaired);
    (void)snprintf(value->repaired, sizeof value->repaired, "%s", form);
}

/* Writes "aa:cc", or "aa" if both are one point. */
static void repair_pair(bsi_ff4_value *value, bsi_square a, bsi_square b)
{
    bool one = a.x == b.x && a.y == b.y;

    repair(value, (const char[]){bsi_sgf_letter(a.x), bsi_sgf_letter(a.y), one ? '\0' : ':',
                                 bsi_sgf_letter(b.x), bsi_sgf_letter(b.y), '\0'});
}

static bool conform_area(bsi_ff4_value *value, int size)
{
    bsi_span rest = value->text;
    bsi_area area;

    if (!bsi_scan_area(&rest, size, true, &area) || rest.at < rest.end)
        return false;
    repair_pair(value, area.least, area.most);
    return true;
}

/* An arrow or a line joins two different points. */
static bool conform_line(bsi_ff4_value *value, int size)
{
    bsi_span rest = value->text;
    bsi_square from;
    bsi_square to;

    if (!bsi_scan_square(&rest, size, &from) || !bsi_scan_word(&rest, ":") ||
        !bsi_scan_square(&rest, size, &to) || rest.at < rest.end)
        return false;
    repair_pair(value, from, to);
    return from.x != to.x || from.y != to.y;
}

static bool is_label(bsi_span text, int size)
{
    bsi_span rest = text;
    bsi_square square;

    return bsi_scan_square(&rest, size, &square) && bsi_scan_word(&rest, ":") &&
           text.at[0] == bsi_sgf_letter(square.x) && text.at[1] == bsi_sgf_letter(square.y);
}

/* FG is empty, or a number of flags and a name. */
static bool is_figure(bsi_span text)
{
    return text.at == text.end || (skip_number(&text) && bsi_scan_word(&text, ":"));
}

static bool conform_colour(bsi_ff4_value *value)
{
    char letter = bsi_tolower(bsi_span_first(value->text));
    bool black = letter == 'b' || letter == '1';

    repair(value, black ? "B" : "W");
    value->whole = value->text.end - value->text.at == 1;
    return black || letter == 'w' || letter == '2';
}

/* A number of one or two digits, from 1 to `most`; or 0. */
static int scan_date_field(bsi_span *text, int most)
{
    bsi_span digits = *text;
    size_t length = skip_digits(text);
    int number = 0;

    if (length == 1 || length == 2)
        bsi_scan_number(&digits, &number);
    return number <= most ? number : 0;
}

/* Whole and partial dates with commas between them, as in "1996-12-27,28,1997-01". */
static bool is_date_list(bsi_span text)
{
    int fields = 0; /* Those of the date before, whose first ones a short date shares. */

    do {
        bsi_span year = text;
        int given[2];
        int count = 0;
        bool full = skip_digits(&year) == 4;

        if (full)
            text = year;
        while (count < 2 && ((count == 0 && !full) || bsi_scan_word(&text, "-"))) {
            const char *start = text.at;

            given[count] = scan_date_field(&text, 31);
            if (given[count++] == 0 || text.at - start != 2)
                return false;
        }
        /* A short date needs one before it that has at least a month. */
        if (!full && fields < 2)
            return false;
        if (full || count == 2)
            fields = 1 + count;
        /* Here the first number given is a month. */
        if (count > 0 && count == fields - 1 && given[0] > 12)
            return false;
    } while (bsi_scan_word(&text, ","));
    return text.at == text.end;
}

/* The marks of "2020.10.03" and "2020/10/3", or the Chinese and Japanese word for a field. */
static bool skip_date_mark(bsi_span *text, const char *word)
{
    return bsi_scan_word(text, "-") || bsi_scan_word(text, ".") || bsi_scan_word(text, "/") ||
           bsi_scan_word(text, word);
}

/* In "03.10.2020" either the day or the month may come first, so only the year is certain. */
static bool conform_final_year(bsi_ff4_value *value)
{
    bsi_span rest = value->text;

    for (int i = 0; i < 2; i++)
        if (scan_date_field(&rest, 31) == 0 || !bsi_scan_one_of(&rest, "-./"))
            return false;

    const char *year = rest.at;
    if (skip_digits(&rest) != 4)
        return false;
    memcpy(value->repaired, year, 4);
    value->whole = false;
    return true;
}

/* Repairs as much of a date as is certain. */
static bool conform_date(bsi_ff4_value *value)
{
    static const char *const words[] = {"\xe5\xb9\xb4", "\xe6\x9c\x88"};
    bsi_span rest = value->text;

    if (is_date_list(rest))
        return true;
    if (skip_digits(&rest) != 4)
        return conform_final_year(value);

    bsi_span after_year = rest;
    if (!skip_date_mark(&after_year, words[0]))
        return false;
    memcpy(value->repaired, value->text.at, 4);
    for (size_t i = 0; i < 2; i++) {
        bsi_span next = rest;
        int field = skip_date_mark(&next, words[i]) ? scan_date_field(&next, i == 0 ? 12 : 31) : 0;

        if (field == 0)
            break;
        memcpy(value->repaired + 4 + 3 * i,
               (const char[]){'-', (char)('0' + field / 10), (char)('0' + field % 10)}, 3);
        rest = next;
    }
    value->whole = rest.at == rest.end;
    return true;
}

/* RE is a draw, no result, or "B+" or "W+" with a score or a reason. Of any other wording, only the
 * winner or the draw is kept. */
static bool conform_result(bsi_ff4_value *value)
{
    static const char *const forms[] = {"0",   "Draw",     "Void", "?",      "B+",  "W+",
                                        "B+R", "B+Resign", "B+T",  "B+Time", "B+F", "B+Forfeit",
                                        "W+R", "W+Resign", "W+T",  "W+Time", "W+F", "W+Forfeit"};
    bsi_span rest = value->text;
    bool black = bsi_scan_word(&rest, "b+");

    for (size_t i = 0; i < BSI_LENGTH(forms); i++)
        if (bsi_span_equals(value->text, forms[i]))
            return true;
    if (bsi_is_word(rest, "draw") && !black) {
        repair(value, "Draw");
        return true;
    }
    if (!black && !bsi_scan_word(&rest, "w+")) {
        char result = bsi_result_named(value->text);

        repair(value, (const char[]){result, result == '0' ? '\0' : '+', '\0'});
        value->whole = false;
        return result != '?';
    }
    /* A capital and a score are valid as they stand. Otherwise only the winner is kept. */
    if (*value->text.at == bsi_tolower(*value->text.at) || !is_number(rest, true)) {
        repair(value, black ? "B+" : "W+");
        value->whole = rest.at == rest.end;
    }
    return true;
}

/* Each conform_X() returns whether the value has a valid form, and sets its repair if it needs
 * one. */
static bool conform(bsi_ff4_value *value, bsi_ff4_type type, int size)
{
    bool empty = value->text.at == value->text.end;

    switch (type) {
    case BSI_FF4_NONE:
        return empty;
    case BSI_FF4_NUMBER:
    case BSI_FF4_REAL:
        return is_number(value->text, type == BSI_FF4_REAL);
    case BSI_FF4_DOUBLE:
        repair(value, empty ? "1" : "");
        return empty || bsi_span_equals(value->text, "1") || bsi_span_equals(value->text, "2");
    case BSI_FF4_COLOUR:
        return conform_colour(value);
    case BSI_FF4_DATE:
        return conform_date(value);
    case BSI_FF4_RESULT:
        return conform_result(value);
    case BSI_FF4_LINES:
        return conform_line(value, size);
    case BSI_FF4_REGION:
        return empty || conform_area(value, size);
    default:
        return conform_area(value, size);
    }
}

bsi_ff4_value bsi_ff4_conform(bsi_ff4_type type, const char *text, int size)
{
    bsi_ff4_value value = {.valid = true, .whole = true, .text = bsi_span_of(text)};

    if (type == BSI_FF4_LABELS) {
        value.valid = is_label(value.text, size);
    } else if (type == BSI_FF4_FIGURE) {
        value.valid = is_figure(value.text);
    } else if (type != BSI_FF4_APPLICATION && type != BSI_FF4_SIMPLE_TEXT && type != BSI_FF4_TEXT &&
               type != BSI_FF4_PRIVATE) {
        value.text = bsi_trimmed(value.text);
        value.valid = conform(&value, type, size);
    }
    return value;
}
