/* lib/gomoku/protocol/timeman.c: time management, with a hard limit and a soft target for each
 * move.
 *
 * Time that is left of a turn is lost, so a turn limit is used nearly in full. A match clock is
 * spent a fixed fraction at a time, after setting aside what the longest game would need. The
 * target shrinks while the best move is stable, and grows when the score drops.
 *
 * Invariant: a target lies below its limit, and a limit on a clock is at least 1 ms. */
#include "gomoku/protocol/timeman.h"

#include "base/compiler.h"
#include "base/thread.h"
#include "gomoku/board/notation.h"

#include <assert.h>

/* Times are in milliseconds. */
enum {
    UNLIMITED = INT32_MAX, /* What managers send as time_left when there is no clock. */
    DEFAULT_TURN = 1000,
    LEAST_RESERVE = 3, /* Kept back from a turn, for the answer to reach the manager. */
    MOST_RESERVE = 200,
    MATCH_RESERVE = 30, /* Kept back from the match clock. */
    MOVE_OVERHEAD = 3,  /* What a move costs even if it is played at once. */
    MOVES_TO_GO = 16,   /* Most games are decided within so many more moves. */
    MOST_TARGETS = 4,   /* The hard limit is at most this many times the target. */
    SCORE_DROP = 30     /* A fall in the score between depths that calls for more time. */
};

/* In bytes. A table larger than a search can fill only takes longer to clear. */
enum {
    TABLE_PER_MILLISECOND = 16 << 10,
    LEAST_USEFUL_TABLE = 4 << 20,
    MOST_USEFUL_TABLE = 256 << 20
};

/* A manager need not send time_left before each move, so the time spent since is taken off. */
static int64_t match_time_left(const bsi_info *info)
{
    int64_t left = info->time_left == BSI_UNSET ? info->timeout_match : info->time_left;

    if (info->timeout_match == 0 || left == BSI_UNSET || left == UNLIMITED)
        return UNLIMITED;
    return left - info->spent;
}

/* The time allowed for one move. The default applies only if nothing else would end a search, and
 * without threads no stop can. */
static int64_t turn_time(const bsi_info *info)
{
    if (info->timeout_turn != BSI_UNSET && (BSI_THREADS || info->timeout_turn >= 0))
        return info->timeout_turn < 0 ? UNLIMITED : info->timeout_turn;
    if (info->max_depth || info->max_node || match_time_left(info) != UNLIMITED)
        return UNLIMITED;
    return DEFAULT_TURN;
}

/* Takes off a margin for the answer to reach the manager: 2% and a few milliseconds, up to a
 * cap. */
static int64_t less_reserve(int64_t time)
{
    return BSI_MAX(time - BSI_MIN(LEAST_RESERVE + time / 50, MOST_RESERVE), 1);
}

bsi_time_budget bsi_budget_time(const bsi_info *info, int empty)
{
    int64_t turn = turn_time(info);
    int64_t left = match_time_left(info);

    assert(empty >= 0 && empty <= BS_BOARD_MAX_POINTS && turn >= 0);
    if (left == UNLIMITED)
        return (bsi_time_budget){.limit = turn == UNLIMITED ? 0 : less_reserve(turn)};

    /* The engine may have to move until the board is full. */
    int64_t moves = empty / 2 + 1;
    int64_t spare = BSI_MAX(left - MATCH_RESERVE - moves * MOVE_OVERHEAD, 0);
    int64_t target = spare / BSI_MIN(moves, MOVES_TO_GO) + info->time_increment;
    int64_t limit = BSI_MIN(target * MOST_TARGETS, BSI_MAX(spare / 2, target));

    limit = BSI_CLAMP(limit, 1, less_reserve(BSI_MIN(turn, left)));
    assert(limit >= 1 && target >= 0);
    return (bsi_time_budget){limit, target < limit ? target : 0};
}

void bsi_stability_update(bsi_stability *stability, bs_point move, int score)
{
    bool same = bsi_same_point(move, stability->move);

    stability->falling = stability->depths > 0 && score <= stability->score - SCORE_DROP;
    stability->depths = same ? stability->depths + 1 : 1;
    stability->move = move;
    stability->score = score;
}

bool bsi_time_is_spent(bsi_time_budget budget, const bsi_stability *stability, int64_t elapsed)
{
    /* The share of the target to use, by the depths for which the best move has stood. It is mostly
     * below 100 because the next depth about doubles the time. */
    static const int percents[] = {150, 150, 110, 85, 70, 60, 50};
    int percent = percents[BSI_MIN((size_t)stability->depths, BSI_LENGTH(percents) - 1)];

    if (stability->falling)
        percent += percent / 2;
    return budget.target > 0 && elapsed * 100 >= budget.target * percent;
}

int64_t bsi_useful_table(const bsi_info *info)
{
    int64_t time = turn_time(info);

    /* This goes by the whole clock and not by what is left, so that one table lasts the game. */
    if (info->timeout_match > 0)
        time = BSI_MIN(time, info->timeout_match / MOVES_TO_GO * MOST_TARGETS);
    else if (time == UNLIMITED)
        time = DEFAULT_TURN;
    return BSI_CLAMP(time * info->thread_num * TABLE_PER_MILLISECOND, LEAST_USEFUL_TABLE,
                     MOST_USEFUL_TABLE);
}
