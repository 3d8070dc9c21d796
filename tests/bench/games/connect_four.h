/* Connect Four on bitboards, with plain callbacks and with an expert's.
 *
 * A column takes seven bits, from the bottom, of which the last stays empty. The expert never lists
 * a move that loses at once, tries first the moves that make most threats, and gives bounds. */
#ifndef TESTS_BENCH_CONNECT_FOUR_H
#define TESTS_BENCH_CONNECT_FOUR_H

#include <boardsearch/minimax.h>

enum { C4_COLUMNS = 7, C4_CELLS = 42 };

#define C4_BOTTOM UINT64_C(0x40810204081)
#define C4_BOARD (C4_BOTTOM * 63)

typedef struct connect_four {
    uint64_t mine;
    uint64_t all;
    uint64_t danger; /* Expert: the empty cells that would give the other side four. */
    int discs;
    bool lost;
    bool can_win; /* Expert: the side to move can make four. */
} connect_four;

static const int c4_order[C4_COLUMNS] = {3, 2, 4, 1, 5, 0, 6};

static inline uint64_t c4_column(int column)
{
    return UINT64_C(63) << 7 * column;
}

static inline uint64_t c4_playable(const connect_four *board)
{
    return (board->all + C4_BOTTOM) & C4_BOARD;
}

static inline uint64_t c4_runs(uint64_t discs, int step)
{
    uint64_t pairs = discs & discs >> step;

    return pairs & pairs >> 2 * step;
}

static inline uint64_t c4_gaps(uint64_t discs, int step)
{
    uint64_t before = discs << step;
    uint64_t after = discs >> step;

    return (before & discs << 2 * step & (after | discs << 3 * step)) |
           (after & discs >> 2 * step & (before | discs >> 3 * step));
}

/* The empty cells that would make four with `discs`. */
static inline uint64_t c4_threats(uint64_t discs, uint64_t all)
{
    uint64_t upright = discs << 1 & discs << 2 & discs << 3;

    return (upright | c4_gaps(discs, 6) | c4_gaps(discs, 7) | c4_gaps(discs, 8)) & C4_BOARD & ~all;
}

static int c4_moves(void *state, int *moves)
{
    const connect_four *board = state;
    uint64_t playable = board->lost ? 0 : c4_playable(board);
    int count = 0;

    for (int i = 0; i < C4_COLUMNS; i++)
        if (playable & c4_column(c4_order[i]))
            moves[count++] = c4_order[i];
    return count;
}

static inline uint64_t c4_drop(connect_four *board, int column)
{
    uint64_t disc = c4_playable(board) & c4_column(column);

    board->mine ^= board->all;
    board->all |= disc;
    board->discs++;
    return disc;
}

static int c4_play(void *state, int column)
{
    connect_four *board = state;

    c4_drop(board, column);
    uint64_t theirs = board->mine ^ board->all;
    board->lost = c4_runs(theirs, 1) | c4_runs(theirs, 6) | c4_runs(theirs, 7) | c4_runs(theirs, 8);
    return 0;
}

static int c4_evaluate(void *state)
{
    return ((const connect_four *)state)->lost ? -BS_MINIMAX_WIN : 0;
}

static uint64_t c4_hash(void *state)
{
    const connect_four *board = state;

    return board->mine + board->all;
}

/* The moves after which the other side cannot win at once. */
static inline uint64_t c4_safe(const connect_four *board)
{
    uint64_t playable = c4_playable(board);
    uint64_t forced = playable & board->danger;

    return forced & (forced - 1) ? 0 : (forced ? forced : playable) & ~(board->danger >> 1);
}

/* The low bits of a move are its column. This one says that the move wins, and the next that it
 * lets the other side win. Both spare the usual position a look for a win. */
enum { C4_WINS = 8, C4_LOSES = 16 };

static int c4_expert_moves(void *state, int *moves)
{
    const connect_four *board = state;
    uint64_t safe = c4_safe(board);
    int threats[C4_COLUMNS];
    int count = 0;

    if (board->lost || board->discs == C4_CELLS)
        return 0;
    if (board->can_win || !safe) {
        uint64_t cells = c4_playable(board);

        cells &= board->can_win ? c4_threats(board->mine, board->all) : cells;
        moves[0] = __builtin_ctzll(cells) / 7 | (board->can_win ? C4_WINS : C4_LOSES);
        return 1;
    }
    if (!(safe & (safe - 1))) {
        moves[0] = __builtin_ctzll(safe) / 7;
        return 1;
    }
    for (int i = 0; i < C4_COLUMNS; i++) {
        uint64_t disc = safe & c4_column(c4_order[i]);
        int made = 0;

        if (!disc)
            continue;
        for (uint64_t cells = c4_threats(board->mine | disc, board->all); cells; cells &= cells - 1)
            made++;
        int at = count++;
        for (; at > 0 && threats[at - 1] < made; at--) {
            threats[at] = threats[at - 1];
            moves[at] = moves[at - 1];
        }
        threats[at] = made;
        moves[at] = c4_order[i];
    }
    return count;
}

static int c4_expert_play(void *state, int move)
{
    connect_four *board = state;

    c4_drop(board, move % C4_WINS);
    board->danger = c4_threats(board->mine ^ board->all, board->all);
    board->lost = move & C4_WINS;
    board->can_win = move & C4_LOSES && c4_threats(board->mine, board->all) & c4_playable(board);
    return 0;
}

/* The score of a win in `plies`, or of a draw if the board is full before then. */
static inline int c4_win_in(const connect_four *board, int plies)
{
    return board->discs + plies <= C4_CELLS ? BS_MINIMAX_WIN - plies : 0;
}

static void c4_bound(void *context, void *state, int *lower, int *upper)
{
    const connect_four *board = state;

    (void)context;
    if (board->lost) {
        *upper = -BS_MINIMAX_WIN;
    } else if (board->can_win) {
        *lower = *upper = BS_MINIMAX_WIN - 1;
    } else if (!c4_safe(board)) {
        *lower = *upper = -c4_win_in(board, 2);
    } else {
        *lower = -c4_win_in(board, 4);
        *upper = c4_win_in(board, 3);
    }
}

/* Plays a column on a board for either set of callbacks. */
static inline void c4_set_up(connect_four *board, int column)
{
    c4_play(board, column);
    board->danger = c4_threats(board->mine ^ board->all, board->all);
    board->can_win = c4_threats(board->mine, board->all) & c4_playable(board);
}

static const bs_minimax_game c4_plain = {.size = sizeof c4_plain,
                                         .state_size = sizeof(connect_four),
                                         .max_moves = C4_COLUMNS,
                                         .moves = c4_moves,
                                         .play = c4_play,
                                         .evaluate = c4_evaluate,
                                         .hash = c4_hash};

static const bs_minimax_game c4_expert = {.size = sizeof c4_expert,
                                          .state_size = sizeof(connect_four),
                                          .max_moves = C4_COLUMNS,
                                          .moves = c4_expert_moves,
                                          .play = c4_expert_play,
                                          .evaluate = c4_evaluate,
                                          .hash = c4_hash,
                                          .bound = c4_bound};

#endif
