/* Tic-tac-toe on the generic minimax: perfect play by both sides ends in a draw. */
#include <boardsearch/minimax.h>

#include <stdio.h>

/* A bit for each square. The library copies this before a move, so it needs no undo. */
typedef struct squares {
    unsigned mine; /* Those of the side to move. */
    unsigned theirs;
} squares;

static bool has_three(unsigned marks)
{
    /* Rows, columns and diagonals. Each octal digit is a row of the board. */
    static const unsigned lines[] = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};

    for (int i = 0; i < 8; i++)
        if ((marks & lines[i]) == lines[i])
            return true;
    return false;
}

static int list_moves(void *state, int *moves)
{
    const squares *board = state;
    int count = 0;

    if (has_three(board->theirs))
        return 0;
    for (int square = 0; square < 9; square++)
        if (!((board->mine | board->theirs) >> square & 1))
            moves[count++] = square;
    return count;
}

static int play(void *state, int square)
{
    squares *board = state;

    *board = (squares){.mine = board->theirs, .theirs = board->mine | 1U << square};
    return 0;
}

/* Only the side that has just moved can have won. */
static int evaluate(void *state)
{
    return has_three(((const squares *)state)->theirs) ? -BS_MINIMAX_WIN : 0;
}

int main(void)
{
    const bs_minimax_game game = {.size = sizeof game,
                                  .state_size = sizeof(squares),
                                  .max_moves = 9,
                                  .moves = list_moves,
                                  .play = play,
                                  .evaluate = evaluate};
    squares board = {0};
    char picture[] = "...\n...\n...\n";
    bs_minimax_result best;
    bs_error error;

    if (bs_minimax_best(&game, &board, 9, &best, &error) < 0) {
        (void)fprintf(stderr, "tic_tac_toe: %s\n", error.message);
        return 1;
    }
    for (int ply = 0; ply < best.length; ply++) {
        picture[best.line[ply] / 3 * 4 + best.line[ply] % 3] = "XO"[ply % 2];
        puts(picture);
    }
    puts(best.score == 0 ? "A draw." : best.score > 0 ? "X wins." : "O wins.");
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("tic_tac_toe: cannot write");
        return 1;
    }
    return 0;
}
