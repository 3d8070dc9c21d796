/* lib/sudoku/reader/frame.c: finds the unmarked empty cells of a drawn grid from where the others
 * stand.
 *
 * If no compartment holds more than one cell, as in a Markdown table, each is a cell. Otherwise the
 * compartments are boxes of one width, and a cell is each offset at which any of them has a symbol.
 * A drawing that is neither is left alone, so its rows differ in length and are refused.
 *
 * Invariant: filling a row changes none of its symbols. It only adds signs for empty cells. */
#include "sudoku/reader/frame.h"

#include <assert.h>

enum { MOST = 63 }; /* Bars in a row, and bytes in a box. */

static const char bar_signs[] = "|!";

static int count_bars(bsi_span line)
{
    int bars = 0;

    for (const char *at = line.at; at < line.end; at++)
        bars += bsi_sudoku_one_of(*at, bar_signs);
    return bars;
}

/* The text from `at` to the next bar. */
static bsi_span compartment(const char *at, const char *end)
{
    const char *bar = bsi_sudoku_find((bsi_span){at, end}, bar_signs);

    return (bsi_span){at, bar ? bar : end};
}

static bool is_empty(bsi_span text)
{
    bsi_span token = {text.at, text.at};

    return !bsi_sudoku_next_token(&token, text.end);
}

/* Whether a compartment starts with a word, such as a row's name. */
static bool is_label(bsi_span text)
{
    bsi_span token = {text.at, text.at};

    return bsi_sudoku_next_token(&token, text.end) && bsi_sudoku_cell(token) == BSI_MARK_WORD &&
           bsi_sudoku_mark(*token.at) >= BSI_MARK_A && bsi_sudoku_mark(*token.at) != BSI_MARK_X;
}

/* Adds one compartment's width and the offsets of its cells to the frame. */
static void measure_box(bsi_sudoku_frame *frame, bsi_span box)
{
    int width = (int)bsi_span_length(box);
    int cells = 0;

    frame->width = frame->width == 0 || frame->width == width ? width : -1;
    for (bsi_span token = {box.at, box.at}; bsi_sudoku_next_token(&token, box.end);) {
        int mark = bsi_sudoku_cell(token);
        /* In a narrow box, digits that touch are several cells. */
        bool one = frame->bars > 9 || (mark != BSI_MARK_WORD && width > 5);

        bool candidates = width > 5 && bsi_sudoku_mark(*token.at) < 10 && mark > BS_SUDOKU_MAX;

        frame->marked |= mark == 0 || candidates || bsi_sudoku_find(token, "._*?-xX");
        for (const char *at = one ? token.end - 1 : token.at; at < token.end; at++, cells++)
            frame->slots |= (uint64_t)1 << BSI_MIN(at - box.at, MOST);
    }
    frame->fullest = BSI_MAX(frame->fullest, cells);
}

bool bsi_sudoku_frame_measure(bsi_sudoku_frame *frame, bsi_span line)
{
    int bars = count_bars(line);
    bsi_span box = compartment(line.at, line.end);

    if (bars < 2 || bars > MOST || (frame->rows && bars != frame->bars))
        return false;
    frame->rows++;
    frame->bars = bars;
    for (int i = 1; i <= bars; i++) {
        box = compartment(box.end + 1, line.end);
        frame->used |= (uint64_t)(box.at < box.end) << i;
        if (i < bars && box.at < box.end && (i > 1 || !is_label(box)))
            measure_box(frame, box);
    }
    frame->open |= !is_empty(box);
    return true;
}

/* Copies a box, and marks each place for a cell that has a space. `box` may have lost spaces at
 * the edge of an open frame; `shift` is how many at its start. */
static char *fill_box(const bsi_sudoku_frame *frame, bsi_span box, int shift, char *out)
{
    int length = (int)bsi_span_length(box);

    for (int offset = BSI_MIN(shift, 0); offset < BSI_MAX(frame->width, length + shift); offset++) {
        char byte =
            (char)(offset >= shift && offset < length + shift ? box.at[offset - shift] : ' ');
        bool slot = offset >= 0 && offset < MOST && frame->slots >> offset & 1;

        *out++ = (char)(slot && byte == ' ' ? BSI_SIGN_EMPTY : byte);
    }
    return out;
}

bsi_span bsi_sudoku_frame_fill(const bsi_sudoku_frame *frame, bsi_span line, char *buffer,
                               size_t room)
{
    /* Either each compartment is one cell, or each is a box with its cells at fixed offsets. */
    bool fields = frame->fullest == 1 && frame->bars + (frame->open ? 1 : -1) >= BSI_SUDOKU_LEAST;
    bool boxes = !fields && !frame->marked && frame->width > 0 && frame->width < MOST;
    bsi_span box = compartment(line.at, line.end);
    char *out = buffer;

    if ((!fields && !boxes) || count_bars(line) != frame->bars ||
        bsi_span_length(line) + (size_t)(MOST + 1) * MOST > room)
        return line;
    for (int i = 0;; i++, box = compartment(box.end + 1, line.end)) {
        /* The text before the first bar and after the last has cells only if the frame has no
         * sides. */
        bool outer = i == 0 || i == frame->bars;
        bool has_cells = outer ? frame->open : frame->used >> i & 1;
        size_t length = bsi_span_length(box);

        if (has_cells && boxes) {
            out = fill_box(frame, box, i == 0 ? frame->width - (int)length : 0, out);
        } else if (has_cells && is_empty(box)) {
            *out++ = BSI_SIGN_EMPTY;
        } else {
            memcpy(out, box.at, length);
            out += length;
        }
        assert(out < buffer + room);
        if (i == frame->bars)
            return (bsi_span){buffer, out};
        *out++ = *box.end;
    }
}
