/* lib/gomoku/game/clock.c: budgets the time on a Fischer clock, and keeps the clock in a record.
 *
 * A record has it in SGF's own terms, which are seconds: TM and OT at the root, and BL and WL at
 * the moves. They are read and written by hand, since the decimal point of strtod() and printf()
 * depends on the locale.
 *
 * Invariant: a clock that is stored reads back the same, to the millisecond. */
#include "base/compiler.h"
#include "gomoku/game/room.h"

#include <boardsearch/gomoku/game.h>

#include <assert.h>
#include <inttypes.h>
#include <string.h>

/* Times are in milliseconds. */
enum {
    RESERVE = 100,      /* Never budgeted, against a busy machine. */
    MOVE_OVERHEAD = 10, /* What a move costs even if it is played at once. */
    MOVES_TO_GO = 20,   /* Most games are decided within so many more moves. */
    TEXT_SIZE = BSI_SHORT_TEXT_SIZE
};

static const int64_t longest = INT64_C(1000000000000); /* Over thirty years. */

static int count_empty(const bs_board *board)
{
    int size = bs_board_size(board);
    int empty = 0;

    for (int i = 0; i < size * size; i++)
        empty += bs_board_stone(board, (bs_point){i % size, i / size}) == BS_EMPTY;
    return empty;
}

/* The increment comes only after the move, so no more than half of the spare time is risked. */
int64_t bs_clock_budget(const bs_board *board, int64_t left, int64_t increment)
{
    int64_t moves = count_empty(board) / 2 + 1;
    int64_t gain = BSI_CLAMP(increment, 0, longest) - MOVE_OVERHEAD;
    int64_t spare = BSI_MAX(left, 0) - RESERVE + moves * BSI_MIN(gain, 0);
    int64_t share = spare / BSI_MIN(moves, MOVES_TO_GO);

    return BSI_MAX(BSI_MIN(BSI_MIN(share, longest) + BSI_MAX(gain, 0), spare / 2), 1);
}

static bool is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

/* Reads the seconds that `text` starts with. Returns -1 if there are none, or too many. */
static int64_t read_seconds(const char *text)
{
    int64_t time = 0;

    text = text ? text + strspn(text, " +") : "";
    if (!is_digit(*text))
        return *text == '-' && is_digit(text[1]) ? 0 : -1;
    for (; is_digit(*text) && time <= longest; text++)
        time = 10 * time + INT64_C(1000) * (*text - '0');
    if (*text == '.')
        for (int unit = 100; unit > 0 && is_digit(*++text); unit /= 10)
            time += unit * (*text - '0');
    return time <= longest ? time : -1;
}

static const char *write_seconds(int64_t time, const char *suffix, char text[TEXT_SIZE])
{
    assert(time >= 0 && time <= longest);
    int length = snprintf(text, TEXT_SIZE, "%" PRId64 ".%03d", time / 1000, (int)(time % 1000));

    while (text[length - 1] == '0')
        length--;
    length -= text[length - 1] == '.';
    (void)snprintf(text + length, (size_t)(TEXT_SIZE - length), "%s", suffix);
    return text;
}

/* The latest time under `name` on the way to `node`, or else the whole time. */
static int64_t time_left(const bs_record *record, bs_node node, const char *name, int64_t whole)
{
    for (; node != BS_NO_NODE; node = record->nodes[node].parent) {
        int64_t left = read_seconds(bs_record_text(record, node, name, 0));

        if (left >= 0)
            return left;
    }
    return whole;
}

bs_status bs_record_clock(const bs_record *record, bs_node node, bs_clock *clock)
{
    if (!bsi_is_node(record, node) || !clock || clock->size < sizeof *clock)
        return BS_EINVAL;

    int64_t time = read_seconds(bs_record_text(record, BS_ROOT_NODE, "TM", 0));
    const char *overtime = bs_record_text(record, BS_ROOT_NODE, "OT", 0);
    bool fischer = overtime && (strstr(overtime, "fischer") || strstr(overtime, "Fischer"));
    if (time <= 0)
        return BS_DONE;
    clock->time = time;
    clock->increment = fischer ? BSI_MAX(read_seconds(overtime), 0) : 0;
    clock->black = time_left(record, node, "BL", time);
    clock->white = time_left(record, node, "WL", time);
    return BS_OK;
}

static bool is_time(int64_t time)
{
    return time >= 0 && time <= longest;
}

bs_status bs_record_set_clock(bs_record *record, bs_node node, const bs_clock *clock)
{
    char text[TEXT_SIZE];

    if (!record)
        return BS_EINVAL;
    if (bsi_check_node(record, node, &record->error) != BS_OK)
        return BS_EINVAL;
    if (!clock || clock->size < sizeof *clock || clock->time == 0 || !is_time(clock->time) ||
        !is_time(clock->increment) || !is_time(clock->black) || !is_time(clock->white))
        return bsi_fail(&record->error, BS_EINVAL,
                        "a clock needs its size, some time, and times from 0 to 10^12 ms");

    bs_status status = bsi_reserve_texts(record, 4);
    if (status != BS_OK)
        return status;
    bs_record_set_text(record, BS_ROOT_NODE, "TM", write_seconds(clock->time, "", text));
    bs_record_set_text(record, BS_ROOT_NODE, "OT",
                       clock->increment ? write_seconds(clock->increment, " fischer", text) : NULL);
    /* SGF allows these only beside a move. */
    if (record->nodes[node].colour != BS_EMPTY) {
        bs_record_set_text(record, node, "BL", write_seconds(clock->black, "", text));
        bs_record_set_text(record, node, "WL", write_seconds(clock->white, "", text));
    }
    return BS_OK;
}
