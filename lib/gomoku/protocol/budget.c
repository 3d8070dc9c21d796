/* lib/gomoku/protocol/budget.c: shares out the match clock and the memory.
 *
 * Time that is left of a turn is lost, so a turn limit is used nearly in full. A match clock is
 * spent a fixed fraction at a time, after setting aside what the longest game would need. */
#include "gomoku/protocol/budget.h"

#include "base/error.h"
#include "gomoku/board/notation.h"
#include "gomoku/engine/worker.h"

#include <inttypes.h>

enum {
    UNLIMITED = INT32_MAX,
    DEFAULT_TURN = 1000,
    LEAST_RESERVE = 3, /* For the answer to reach the manager. */
    MOST_RESERVE = 200,
    MATCH_RESERVE = 30,
    COST_OF_A_MOVE = 3, /* Played at once. */
    MOVES_AHEAD = 16,   /* Most games are decided within so many more. */
    MOST_TARGETS = 4,   /* For one move. */
    FALL = 30           /* A drop in the score that calls for a closer look. */
};

enum {
    MIB = 1 << 20,
    PROGRAM_BYTES = 4 * MIB, /* Code, weights, tables, buffers and the C library. */
    THREAD_BYTES = sizeof(bsi_worker) + MIB / 4,
    LEAST_TABLE = MIB / 16,
    TABLE_PER_MILLISECOND = 16 << 10,
    LEAST_USEFUL_TABLE = 4 * MIB,
    MOST_USEFUL_TABLE = 256 * MIB
};

static int64_t clamp(int64_t value, int64_t least, int64_t most)
{
    return BSI_MAX(least, BSI_MIN(value, most));
}

static int64_t match_time_left(const bsi_keys *keys)
{
    int64_t left = keys->time_left == BSI_UNSET ? keys->timeout_match : keys->time_left;

    if (keys->timeout_match == 0 || left == BSI_UNSET || left == UNLIMITED)
        return UNLIMITED;
    return left - keys->spent;
}

static int64_t turn_time(const bsi_keys *keys)
{
    if (keys->timeout_turn != BSI_UNSET)
        return keys->timeout_turn < 0 ? UNLIMITED : keys->timeout_turn;
    if (keys->max_depth || keys->max_node || match_time_left(keys) != UNLIMITED)
        return UNLIMITED;
    return DEFAULT_TURN;
}

static int64_t less_reserve(int64_t time)
{
    return BSI_MAX(time - BSI_MIN(LEAST_RESERVE + time / 50, MOST_RESERVE), 1);
}

bsi_time_budget bsi_budget_time(const bsi_keys *keys, int empty)
{
    int64_t turn = turn_time(keys);
    int64_t left = match_time_left(keys);

    if (left == UNLIMITED)
        return (bsi_time_budget){.limit = turn == UNLIMITED ? 0 : less_reserve(turn)};

    int64_t moves = empty / 2 + 1;
    int64_t spare = BSI_MAX(left - MATCH_RESERVE - moves * COST_OF_A_MOVE, 0);
    int64_t target = spare / BSI_MIN(moves, MOVES_AHEAD) + keys->time_increment;
    int64_t limit = BSI_MIN(target * MOST_TARGETS, BSI_MAX(spare / 2, target));

    limit = clamp(limit, 1, less_reserve(BSI_MIN(turn, left)));
    return (bsi_time_budget){limit, target < limit ? target : 0};
}

void bsi_trend_add(bsi_trend *trend, bs_point move, int score)
{
    bool same = bsi_same_point(move, trend->move);

    trend->falling = trend->depths > 0 && score <= trend->score - FALL;
    trend->depths = same ? trend->depths + 1 : 1;
    trend->move = move;
    trend->score = score;
}

bool bsi_time_is_spent(bsi_time_budget budget, const bsi_trend *trend, int64_t elapsed)
{
    /* Of the target, by how long the move has stood. The next depth about doubles the time. */
    static const int percents[] = {150, 150, 110, 85, 70, 60, 50};
    int percent = percents[BSI_MIN((size_t)trend->depths, BSI_LENGTH(percents) - 1)];

    if (trend->falling)
        percent += percent / 2;
    return budget.target > 0 && elapsed * 100 >= budget.target * percent;
}

int64_t bsi_useful_table(const bsi_keys *keys)
{
    int64_t time = turn_time(keys);

    /* The whole clock and not what is left, so that the table lasts the game. */
    if (keys->timeout_match > 0)
        time = BSI_MIN(time, keys->timeout_match / MOVES_AHEAD * MOST_TARGETS);
    else if (time == UNLIMITED)
        time = DEFAULT_TURN;
    return clamp(time * keys->thread_num * TABLE_PER_MILLISECOND, LEAST_USEFUL_TABLE,
                 MOST_USEFUL_TABLE);
}

bs_status bsi_budget_memory(const bsi_keys *keys, int64_t table, bsi_memory_budget *budget,
                            bs_error *error)
{
    int64_t room = (keys->max_memory ? keys->max_memory : INT64_MAX) - PROGRAM_BYTES;

    if (room < THREAD_BYTES + LEAST_TABLE)
        return bsi_fail(error, BS_ENOMEM, "max_memory is %" PRId64 " bytes but the engine needs %d",
                        keys->max_memory, PROGRAM_BYTES + THREAD_BYTES + LEAST_TABLE);

    /* Threads work together only through the table, so it keeps a third of the room. */
    budget->threads = clamp((room - room / 3) / THREAD_BYTES, 1, keys->thread_num);
    room -= budget->threads * THREAD_BYTES;

    /* The system counts page tables and whole huge pages too. */
    room -= room / 16;
    budget->table = clamp(keys->hash_size ? keys->hash_size * 1024 : table, LEAST_TABLE, room);
    return BS_OK;
}

bool bsi_budget_halve(bsi_memory_budget *budget)
{
    if (budget->threads == 1 && budget->table <= LEAST_TABLE)
        return false;
    budget->threads = BSI_MAX(budget->threads / 2, 1);
    budget->table = BSI_MAX(budget->table / 2, LEAST_TABLE);
    return true;
}
