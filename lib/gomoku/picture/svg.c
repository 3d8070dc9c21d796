/* lib/gomoku/picture/svg.c: draws figures as SVG 1.1, in a grid of equal cells.
 *
 * There are no ids, classes or style sheets, so a picture can be pasted into any page, and every
 * length is a whole number, so the locale does not matter. The user's text appears only between
 * tags, escaped. */
#include "gomoku/picture/svg.h"

#include "base/utf8.h"
#include "gomoku/board/board.h"
#include "gomoku/picture/caption.h"

#include <assert.h>

#define INK "#1c1c1c"
#define WOOD "#ecd09a"
#define RED "#d0202a"
#define BLUE "#1747b0"

enum {
    STEP = 32,   /* From one line to the next. */
    BORDER = 40, /* Outside the first line, with the coordinates. */
    LABEL = 27,  /* From the first line to the middle of a coordinate. */
    MARGIN = 8,  /* Round each figure. */
    RADIUS = 15,
    LEAST_WIDTH = 400, /* Room for a caption under a small board. */
    CAPTION_FONT = 15,
    LABEL_FONT = 18, /* A longer label gets a smaller one, */
    LEAST_FONT = 8,  /* and past this it is cut short. */
    MOST_WRAPS = 3,  /* Rows for one line of a caption. */
    LEADING = 21,
    LETTER_WIDTH = 60, /* A generous average, in hundredths of the font's size. */
    WIDE_WIDTH = 100   /* The same for W, M and Chinese characters. */
};

static int board_side(int size)
{
    return (size - 1) * STEP + 2 * BORDER;
}

/* The coordinate of a line of the board, counted from the left or from the top. */
static int place(int index)
{
    return BORDER + index * STEP;
}

/* Escapes what XML would take for markup between tags. */
static void put_escaped(bsi_sink *out, bsi_span text)
{
    for (; text.at < text.end; text.at++)
        if (strchr("<>&", *text.at))
            bsi_put_format(out, "&#%d;", *text.at);
        else
            bsi_put_byte(out, *text.at);
}

/* The wood, the inner lines, a thicker edge and the star points. */
static void put_grid(bsi_sink *out, int size)
{
    int length = (size - 1) * STEP;

    bsi_put_format(out, "<rect width=\"%d\" height=\"%d\" rx=\"4\" fill=\"" WOOD "\"/>\n",
                   board_side(size), board_side(size));
    bsi_put(out, "<path stroke=\"#6b5630\" d=\"");
    for (int i = 1; i < size - 1; i++)
        bsi_put_format(out, "M%d %dh%dM%d %dv%d", BORDER, place(i), length, place(i), BORDER,
                       length);
    bsi_put_format(out,
                   "\"/>\n<path fill=\"none\" stroke=\"" INK "\" stroke-width=\"2\" "
                   "d=\"M%d %dh%dv%dh-%dz\"/>\n",
                   BORDER, BORDER, length, length, length);
    for (int i = 0; i < size * size; i++)
        if (bsi_is_star_point(size, (bs_point){i / size, i % size}))
            bsi_put_format(out, "<circle cx=\"%d\" cy=\"%d\" r=\"3\"/>\n", place(i / size),
                           place(i % size));
}

/* Columns past z have numbers, as in messages. Text is placed by its baseline. */
static void put_coordinates(bsi_sink *out, int size)
{
    const int edges[] = {place(0) - LABEL, place(size - 1) + LABEL};

    bsi_put(out, "<g font-size=\"13\" fill=\"#4a3b1e\">\n");
    for (int i = 0; i < size; i++)
        for (size_t j = 0; j < BSI_LENGTH(edges); j++) {
            bsi_put_format(out, "<text x=\"%d\" y=\"%d\">", place(i), edges[j] + 4);
            if (i < BS_BOARD_MAX_SIZE)
                bsi_put_byte(out, (char)('a' + i));
            else
                bsi_put_format(out, "%d", i + 1);
            bsi_put_format(out, "</text><text x=\"%d\" y=\"%d\">%d</text>\n", edges[j],
                           place(i) + 5, size - i);
        }
    bsi_put(out, "</g>\n");
}

/* A disc with its move's number. The last move has that in bold, or a dot if it has none. */
static void put_stone(bsi_sink *out, const bsi_figure_mark *mark, int x, int y)
{
    const char *fill = mark->colour == BS_BLACK ? INK : "#fff";
    const char *ink = mark->colour == BS_BLACK ? "#fff" : INK;
    int font = mark->number < 100 ? 15 : mark->number < 1000 ? 12 : 9;

    bsi_put_format(out, "<circle cx=\"%d\" cy=\"%d\" r=\"%d\" fill=\"%s\" stroke=%s/>", x, y,
                   RADIUS, fill, mark->ringed ? "\"" RED "\" stroke-width=\"4\"" : "\"" INK "\"");
    if (mark->number > 0 && !mark->noted)
        bsi_put_format(out, "<text x=\"%d\" y=\"%d\" font-size=\"%d\" fill=\"%s\"%s>%lu</text>", x,
                       y + font / 3, font, ink, mark->last ? " font-weight=\"bold\"" : "",
                       (unsigned long)mark->number);
    else if (mark->last && !mark->noted)
        bsi_put_format(out, "<circle cx=\"%d\" cy=\"%d\" r=\"4\" fill=\"%s\"/>", x, y, ink);
    bsi_put_byte(out, '\n');
}

/* A stone, or a red cross on a forbidden point. */
static void put_mark(bsi_sink *out, const bsi_figure_mark *mark, int size)
{
    int x = place(mark->column);
    int y = place(size - 1 - mark->row);

    if (mark->colour != BS_EMPTY)
        put_stone(out, mark, x, y);
    else
        bsi_put_format(
            out, "<path stroke=\"" RED "\" stroke-width=\"3\" d=\"M%d %dl14 14m0-14l-14 14\"/>\n",
            x - 7, y - 7);
}

/* Where `line` must end to fit `width`. No font is at hand to measure, so this is an estimate. */
static const char *end_of_fit(bsi_span line, int width, int font)
{
    int room = width * 100 / font;

    assert(bsi_is_utf8(line));
    for (; line.at < line.end; line.at += bsi_utf8_length(line)) {
        bool wide = (unsigned char)*line.at >= 0xe0 || strchr("MWmw@%", *line.at);

        room -= wide ? WIDE_WIDTH : LETTER_WIDTH;
        if (room < 0)
            break;
    }
    return line.at;
}

/* A label that is cut short has all of its text as a tooltip. */
static void put_label(bsi_sink *out, bsi_span label, int x, int y, const char *ink)
{
    int font = LABEL_FONT;

    while (font > LEAST_FONT && end_of_fit(label, 2 * RADIUS - 2, font) < label.end)
        font--;

    bool cut = end_of_fit(label, 2 * RADIUS, font) < label.end;
    bsi_put_format(out,
                   "<text x=\"%d\" y=\"%d\" font-size=\"%d\" font-weight=\"bold\" fill=\"%s\">", x,
                   y + font / 3, font, ink);
    put_escaped(out,
                (bsi_span){label.at, cut ? end_of_fit(label, 2 * RADIUS - font, font) : label.end});
    if (cut) {
        bsi_put(out, "&#8230;<title>");
        put_escaped(out, label);
        bsi_put(out, "</title>");
    }
    bsi_put(out, "</text>");
}

/* On an empty point a note hides the lines under it, but not a red cross. With a label, its shape
 * is only faint. */
static void put_note(bsi_sink *out, const bsi_figure_note *note, int size)
{
    /* Each path starts from the middle of the point. */
    static const char *const shapes[] = {[BS_MARK_CIRCLE] = "m-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0",
                                         [BS_MARK_CROSS] = "m-7-7l14 14m0-14l-14 14",
                                         [BS_MARK_SQUARE] = "m-7-7h14v14h-14z",
                                         [BS_MARK_TRIANGLE] = "m0-10l9 16h-18z",
                                         [BS_MARK_SELECTED] = "m0-10l10 10l-10 10l-10-10z"};
    const char *ink = note->stone == BS_BLACK ? "#fff" : BLUE;
    int x = place(note->column);
    int y = place(size - 1 - note->row);

    assert(note->shape < BSI_LENGTH(shapes));
    if (note->stone == BS_EMPTY && !note->forbidden)
        bsi_put_format(out, "<circle cx=\"%d\" cy=\"%d\" r=\"12\" fill=\"" WOOD "\"/>", x, y);
    if (note->shape != BS_MARK_NONE)
        bsi_put_format(out,
                       "<path fill=\"none\" stroke=\"%s\" stroke-width=\"2\"%s d=\"M%d %d%s\"/>",
                       ink, *note->label ? " opacity=\".4\"" : "", x, y, shapes[note->shape]);
    if (*note->label)
        put_label(out, bsi_span_of(note->label), x, y, ink);
    bsi_put_byte(out, '\n');
}

/* Takes off the front of *line what fits: whole items if it can, or else whole words. */
static bsi_span take_row(bsi_span *line, int width)
{
    static const char *const breaks[] = {BSI_CAPTION_DOT, " "};
    bsi_span row = {line->at, end_of_fit(*line, width, CAPTION_FONT)};

    line->at = row.end;
    for (size_t i = 0; i < BSI_LENGTH(breaks) && row.end < line->end; i++)
        for (const char *at = row.end; at > row.at; at--)
            if (strncmp(at, breaks[i], strlen(breaks[i])) == 0) {
                line->at = at + strlen(breaks[i]);
                return (bsi_span){row.at, at};
            }
    return row;
}

/* Draws the caption under the board, and returns the figure's height. */
static int put_caption(bsi_sink *out, const bsi_figure *figure, int width)
{
    int side = board_side(figure->size);
    int y = side;

    for (const char *at = figure->caption; *at; at = strchr(at, '\n') + 1) {
        bsi_span line = {at, strchr(at, '\n')};

        for (int rows = 1; rows <= MOST_WRAPS && line.at < line.end; rows++) {
            y += LEADING;
            bsi_put_format(out, "<text x=\"%d\" y=\"%d\" font-size=\"%d\">", side / 2, y,
                           CAPTION_FONT);
            put_escaped(out, take_row(&line, rows < MOST_WRAPS ? width : width - CAPTION_FONT));
            bsi_put(out,
                    rows == MOST_WRAPS && line.at < line.end ? "&#8230;</text>\n" : "</text>\n");
        }
    }
    return y + MARGIN;
}

/* The title holds the whole caption, for screen readers and tooltips. */
static void put_figure(bsi_sink *out, const bsi_figure *figure, int width)
{
    bsi_span caption = bsi_span_of(figure->caption);

    assert(caption.end > caption.at && caption.end[-1] == '\n');
    bsi_put(out, "<title>");
    put_escaped(out, (bsi_span){caption.at, caption.end - 1});
    bsi_put(out, "</title>\n");
    put_grid(out, figure->size);
    put_coordinates(out, figure->size);
    for (size_t i = 0; i < figure->mark_count; i++)
        put_mark(out, &figure->marks[i], figure->size);
    for (size_t i = 0; i < figure->note_count; i++)
        put_note(out, &figure->notes[i], figure->size);
    put_caption(out, figure, width);
}

/* Measures by drawing the caption into a sink that only counts. */
static int figure_height(const bsi_figure *figure, int width)
{
    bsi_sink nowhere = bsi_sink_memory(NULL, 0);

    return put_caption(&nowhere, figure, width);
}

void bsi_put_svg(bsi_sink *out, const bs_picture *picture)
{
    long long count = (long long)picture->figure_count;
    long long columns = BSI_CLAMP(count, 1, picture->columns);
    /* Every cell has the size of the largest figure. Captions wrap to the width, so that comes
     * first. */
    int width = LEAST_WIDTH;
    int height = 0;

    for (long long i = 0; i < count; i++)
        width = BSI_MAX(width, board_side(picture->figures[i].size));
    for (long long i = 0; i < count; i++)
        height = BSI_MAX(height, figure_height(&picture->figures[i], width));

    long long across = width + 2 * MARGIN;
    long long down = height + 2 * MARGIN;
    long long rows = BSI_MAX((count + columns - 1) / columns, 1);

    bsi_put_format(out,
                   "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%lld\" height=\"%lld\" "
                   "viewBox=\"0 0 %lld %lld\" font-family=\"Helvetica, Arial, sans-serif\" "
                   "text-anchor=\"middle\" fill=\"" INK "\">\n"
                   "<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n",
                   columns * across, rows * down, columns * across, rows * down);
    for (long long i = 0; i < count; i++) {
        const bsi_figure *figure = &picture->figures[i];

        bsi_put_format(out, "<g transform=\"translate(%lld %lld)\">\n",
                       i % columns * across + (across - board_side(figure->size)) / 2,
                       i / columns * down + MARGIN);
        put_figure(out, figure, width);
        bsi_put(out, "</g>\n");
    }
    bsi_put(out, "</svg>\n");
}
