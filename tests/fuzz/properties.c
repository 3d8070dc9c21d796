/* The input is a game, whose properties are read as clocks, results, openings, marks and labels.
 * Its last bytes pick a node and a point to change. Every byte is also text to escape. */
#include "fuzz/games.h"

#include <boardsearch/gomoku/game.h>
#include <boardsearch/gomoku/review.h>

static void escape(const uint8_t *data, size_t size)
{
    char *text = text_of(data, size);
    size_t length = bs_escape(text, NULL, 0);
    char *whole = zeros(length + 1);
    char *half = zeros(length / 2 + 1);

    REQUIRE(length >= strlen(text) && length <= 4 * strlen(text));
    REQUIRE(bs_escape(text, whole, length + 1) == length && strlen(whole) == length);
    REQUIRE(bs_escape(text, half, length / 2 + 1) == length);
    REQUIRE(strlen(half) == length / 2 && memcmp(half, whole, length / 2) == 0);
    for (size_t i = 0; i < length; i++)
        REQUIRE((unsigned char)whole[i] >= ' ' && whole[i] != '\x7f');
    free(half);
    free(whole);
    free(text);
}

/* Whatever clock is read can be stored, and then reads the same. */
static void check_clock(bs_record *record, bs_node node)
{
    bs_clock clock = {.size = sizeof clock};
    bs_clock again = clock;
    bs_status status = bs_record_clock(record, node, &clock);

    REQUIRE(status == BS_OK || status == BS_DONE);
    if (status == BS_DONE)
        return;
    REQUIRE(bs_record_set_clock(record, node, &clock) == BS_OK);
    REQUIRE(bs_record_clock(record, node, &again) == BS_OK);
    REQUIRE(clock.time == again.time && clock.increment == again.increment);
    REQUIRE(clock.black == again.black && clock.white == again.white);
}

static void check_result(bs_record *record, bs_node node)
{
    bs_colour winner;
    bs_colour again;
    bs_ending ending = bs_record_result(record, &winner);
    bs_status status = bs_record_end(record, node, ending, winner);

    REQUIRE(status == BS_OK || status == BS_EOCCUPIED || status == BS_EOFFBOARD);
    REQUIRE(bs_record_result(record, &again) == ending && again == winner);
}

static bool same_label(const char *a, const char *b)
{
    return a && b ? strcmp(a, b) == 0 : a == b;
}

/* A mark and a label change only their own point. Rectangles are likeliest in SGF's first corner.
 */
static void check_markup(bs_record *record, const bs_record *before, bs_node node, uint8_t choice)
{
    enum { CORNER = BS_BOARD_MIN_SIZE };
    int top = bs_record_size(record) - 1;
    bs_point changed = {choice % CORNER, top - choice / CORNER % CORNER};
    bs_mark mark = (bs_mark)(choice % (BS_MARK_SELECTED + 1));
    const char *label = choice % 2 ? "a:]" : NULL;

    REQUIRE(bs_record_set_mark(record, node, changed, mark) == BS_OK);
    REQUIRE(bs_record_set_label(record, node, changed, label) == BS_OK);
    for (int i = 0; i < CORNER * CORNER; i++) {
        bs_point at = {i % CORNER, top - i / CORNER};
        bool is_changed = at.column == changed.column && at.row == changed.row;

        REQUIRE(bs_record_mark(record, node, at) ==
                (is_changed ? mark : bs_record_mark(before, node, at)));
        REQUIRE(same_label(bs_record_label(record, node, at),
                           is_changed ? label : bs_record_label(before, node, at)));
    }
}

/* Each bit of `choice` goes one node further, to the first child or the second. */
static bs_node chosen_node(const bs_record *record, unsigned choice)
{
    bs_node node = BS_ROOT_NODE;

    for (; choice > 1 && bs_record_child(record, node) != BS_NO_NODE; choice /= 2) {
        node = bs_record_child(record, node);
        if (choice % 2 && bs_record_sibling(record, node) != BS_NO_NODE)
            node = bs_record_sibling(record, node);
    }
    return node;
}

static void check_game(const bs_record *record, const uint8_t *data, size_t size)
{
    bs_node node = chosen_node(record, data[size - 1]);
    bs_record *copy;

    REQUIRE(bs_review_first_move(record, NULL) - 1 <= BS_BOARD_MAX_POINTS);
    REQUIRE(bs_record_copy(&copy, record, NULL, NULL) == BS_OK);
    check_markup(copy, record, node, data[size / 2]);
    check_clock(copy, node);
    check_result(copy, node);

    bs_status status = bs_record_merge(copy, record);
    if (status != BS_OK)
        require_clean_message(status, bs_record_error(copy));
    bs_record_free(copy);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    bs_reader *reader;
    bs_record *record;
    uint64_t start;
    uint64_t end;

    escape(data, size);
    REQUIRE(bs_reader_new(&reader, data, size, NULL, NULL) == BS_OK);
    if (bs_reader_next(reader, &record) == BS_OK) {
        if (bs_reader_extent(reader, &start, &end))
            REQUIRE(start < end && end <= size && data[start] == '(');
        check_game(record, data, size);
    }
    bs_record_free(record);
    bs_reader_free(reader);
    return 0;
}
