/* lib/gomoku/record/coordinates.c: reads SGF's points and rectangles, and names moves.
 *
 * Whatever is read lies on the board. */
#include "gomoku/record/coordinates.h"

#include "base/compiler.h"
#include "gomoku/record/syntax/scan.h"

#include <stdio.h>

/* A capital is a coordinate past z only on a board that has one. */
bool bsi_scan_square(bsi_span *text, int size, bsi_square *square)
{
    int coordinates[2];

    for (int i = 0; i < 2; i++, text->at++) {
        char letter = bsi_span_first(*text);

        coordinates[i] = bsi_tolower(letter) - 'a' + (size > 26 && letter < 'a' ? 26 : 0);
        if (!bsi_isalpha(letter) || coordinates[i] >= size)
            return false;
    }
    *square = (bsi_square){(int8_t)coordinates[0], (int8_t)coordinates[1]};
    return true;
}

bool bsi_scan_area(bsi_span *text, int size, bool rectangle, bsi_area *area)
{
    bsi_square a;

    if (!bsi_scan_square(text, size, &a))
        return false;

    bsi_square b = a;
    if (rectangle && bsi_scan_word(text, ":") && !bsi_scan_square(text, size, &b))
        return false;
    *area =
        (bsi_area){{BSI_MIN(a.x, b.x), BSI_MIN(a.y, b.y)}, {BSI_MAX(a.x, b.x), BSI_MAX(a.y, b.y)}};
    return true;
}

char *bsi_move_text(bs_point move, char text[BS_POINT_TEXT_SIZE])
{
    unsigned row = (uint8_t)(move.row + 1);

    if (bs_point_is_pass(move))
        return bs_point_text(move, text);
    if (move.column >= 26) {
        (void)snprintf(text, BS_POINT_TEXT_SIZE, "%u,%u", (uint8_t)(move.column + 1), row);
        return text;
    }
    /* This is the inner loop of writing a move list, where snprintf() would take most of the time.
     */
    char *out = text;
    *out++ = (char)('a' + move.column);
    if (row >= 10)
        *out++ = (char)('0' + row / 10 % 10);
    *out++ = (char)('0' + row % 10);
    *out = '\0';
    return text;
}
