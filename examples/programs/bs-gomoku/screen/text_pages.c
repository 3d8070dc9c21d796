/* examples/programs/bs-gomoku/screen/text_pages.c: shows the help and the list of moves as pages
 * that scroll.
 *
 * A page is a function from a row's number to its text, so no page is stored. */
#include "text_pages.h"

#include "bs-gomoku/play/describe.h"
#include "terminal.h"

enum { PAGE_WIDTH = 72, KEY_WIDTH = 20, MOVES_IN_LINE = 10, KEY_TIMEOUT = 500 };

/* Fills in a line of a page, whose label starts empty. Returns false past the last. */
typedef bool page_writer(const game *current, int row, phrase *label, phrase *text);

/* Shows a page until a key other than the up and down arrows closes it. */
static outcome read_page(const game *current, const char *title, page_writer *write)
{
    int length = 0;

    while (write(current, length, &(phrase){""}, &(phrase){""}))
        length++;
    for (int first = 0;;) {
        area page = centred(terminal_begin(), PAGE_WIDTH, length + 1);
        int hidden = length + 1 - page.height;
        area line = line_of(page, 0);

        first = first > hidden ? hidden : first;
        put(&line, STYLE_STRONG, title);
        put(&line, STYLE_FAINT,
            hidden > 0 ? "  Arrows scroll; Esc closes." : "  Any key closes this.");
        for (int row = 1; row < page.height; row++) {
            phrase label = {""};
            phrase text = {""};

            write(current, first + row - 1, &label, &text);
            line = line_of(page, row);
            put(&line, STYLE_STRONG, label.text);
            put(&line, STYLE_PLAIN, text.text);
        }

        int key = terminal_key(KEY_TIMEOUT);
        if (key == PRESSED_UP || key == PRESSED_DOWN)
            first += key == PRESSED_DOWN ? 1 : -(first > 0);
        else if (key != PRESSED_NOTHING)
            return key == TERMINAL_ENDED ? WANTS_TO_QUIT : UNCHANGED;
    }
}

static bool write_help(const game *current, int row, phrase *label, phrase *text)
{
    static const char *const keys[][2] = {
        {"", ""},
        {"click, or h8 Enter", "play there; \"pass\" gives up your turn"},
        {"arrows, Enter", "move the cursor, and play there; Space does too"},
        {"< >", "undo and redo"},
        {"+ -", "raise and lower the level"},
        {"Esc", "clear what you typed, or make the engine move now"},
        {"", ""},
        {"", "Type a command, or just its start, and press Enter:"},
    };
    const int key_count = (int)(sizeof keys / sizeof *keys);

    (void)current;
    if (row < key_count) {
        phrase_add(label, "%-*s", *keys[row][0] ? KEY_WIDTH : 0, keys[row][0]);
        phrase_add(text, "%s", keys[row][1]);
        return true;
    }

    const game_command *known = &game_commands[row - key_count];
    if (!known->name)
        return false;
    phrase_add(label, "%s ", known->name);
    phrase_add(text, "%-*s%s", KEY_WIDTH - text_width(label->text), known->operands, known->help);
    return true;
}

static bool write_moves(const game *current, int row, phrase *label, phrase *text)
{
    size_t first = (size_t)row * MOVES_IN_LINE;
    size_t count = bs_board_move_count(current->board);
    char name[BS_POINT_TEXT_SIZE];

    phrase_add(label, "%3zu  ", first + 1);
    for (size_t i = first; i < count && i < first + MOVES_IN_LINE; i++)
        phrase_add(text, "%-5s", bs_point_text(bs_board_history(current->board)[i], name));
    return first < count;
}

outcome show_help(void)
{
    return read_page(NULL, "Help", write_help);
}

outcome show_moves(const game *current)
{
    return read_page(current, "Moves", write_moves);
}
