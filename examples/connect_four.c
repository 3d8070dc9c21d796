/* Connect Four on the generic minimax. `connect_four 444444326555` solves the position after those
 * columns, and `connect_four play` plays against you. */
#include <boardsearch/minimax.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BOTTOM UINT64_C(0x40810204081) /* A column has seven bits, of which the top stays 0. */
#define BOARD (BOTTOM * 63)

typedef struct discs {
    uint64_t mine; /* Those of the side to move. */
    uint64_t all;
    bool lost;
} discs;

/* The empty cells that would give `own` four in a row. */
static uint64_t threats(uint64_t own, uint64_t all)
{
    uint64_t cells = own << 1 & own << 2 & own << 3;

    for (int step = 6; step <= 8; step++)
        cells |= (own << step & own << 2 * step & (own >> step | own << 3 * step)) |
                 (own >> step & own >> 2 * step & (own << step | own >> 3 * step));
    return cells & BOARD & ~all;
}

/* Where a disc would land, or 0 if the column is full. */
static uint64_t landing(const discs *board, int column)
{
    return (board->all + BOTTOM) & UINT64_C(63) << 7 * column;
}

/* A win or a block is forced. Otherwise the middle columns come first. */
static int list_moves(void *state, int *moves)
{
    const discs *board = state;
    uint64_t open = board->lost ? 0 : (board->all + BOTTOM) & BOARD;
    uint64_t forced = open & threats(board->mine, board->all);
    int count = 0;

    forced = forced ? forced : open & threats(board->mine ^ board->all, board->all);
    for (const char *column = "3241506"; *column; column++)
        if (landing(board, *column - '0') & (forced ? forced : open))
            moves[count++] = *column - '0';
    return count;
}

static int play(void *state, int column)
{
    discs *board = state;
    uint64_t cell = landing(board, column);

    *board = (discs){board->mine ^ board->all, board->all | cell,
                     cell & threats(board->mine, board->all)};
    return 0;
}

static int evaluate(void *state)
{
    return ((discs *)state)->lost ? -BS_MINIMAX_WIN : 0;
}

static uint64_t hash(void *state)
{
    return ((discs *)state)->mine + ((discs *)state)->all;
}

static const bs_minimax_game game = {.size = sizeof game,
                                     .state_size = sizeof(discs),
                                     .max_moves = 7,
                                     .moves = list_moves,
                                     .play = play,
                                     .evaluate = evaluate,
                                     .hash = hash};

static bool drop(discs *board, char digit)
{
    if (digit >= '1' && digit <= '7' && !board->lost && landing(board, digit - '1'))
        return play(board, digit - '1') == 0;
    (void)fprintf(stderr, "connect_four: cannot play %c: give an open column, 1 to 7\n", digit);
    return false;
}

/* You move first, so `mine` are yours whenever the board is shown. */
static bs_status play_person(bs_minimax *minimax, discs board)
{
    bs_status status = bs_minimax_set(minimax, BS_OPT_TIME_LIMIT, 300);
    bs_minimax_result best;
    char digit;

    while (status >= 0) {
        for (int i = 0; i < 42; i++) {
            uint64_t cell = UINT64_C(1) << (i % 7 * 7 + 5 - i / 7);
            putchar(board.mine & cell ? 'X' : board.all & cell ? 'O' : '.');
            putchar(i % 7 < 6 ? ' ' : '\n');
        }
        puts(board.lost ? "I win." : board.all == BOARD ? "A draw." : "1 2 3 4 5 6 7 Your column?");
        if (board.lost || board.all == BOARD || fflush(stdout) != 0 || scanf(" %c", &digit) != 1)
            break;
        if (!drop(&board, digit))
            continue;
        if (board.lost)
            return puts("You win.") < 0 ? BS_EIO : BS_OK;
        if ((status = bs_minimax_search(minimax, &game, &board, &best)) >= 0)
            play(&board, best.move);
    }
    return status;
}

static bs_status solve(bs_minimax *minimax, discs board)
{
    bs_minimax_result best;
    bs_status status = bs_minimax_solve(minimax, &game, &board, &best);

    if (status == BS_OK && best.score == 0)
        printf("Column %d draws.\n", best.move + 1);
    else if (status == BS_OK)
        printf("Column %d %s in %d plies.\n", best.move + 1, best.score > 0 ? "wins" : "loses",
               BS_MINIMAX_WIN - abs(best.score));
    return status;
}

int main(int argc, char **argv)
{
    const char *columns = argc > 1 ? argv[1] : "444444326555";
    bool playing = strcmp(columns, "play") == 0;
    bs_minimax *minimax;
    discs board = {0};

    for (; !playing && *columns; columns++)
        if (!drop(&board, *columns))
            return 1;
    bs_status status = bs_minimax_new(&minimax, NULL, NULL);
    if (status == BS_OK)
        status = playing ? play_person(minimax, board) : solve(minimax, board);
    bs_minimax_free(minimax);
    if (status >= 0 && fflush(stdout) == 0 && !ferror(stdout))
        return 0;
    (void)fprintf(stderr, "connect_four: %s\n", bs_strerror(status < 0 ? status : BS_EIO));
    return 1;
}
