/* Counts the ways to place eight queens so that none attacks another. */
#include <boardsearch/backtrack.h>
#include <stdio.h>

enum { N = 8 };

/* A bit for each square of the next row that is attacked along a column or a diagonal. */
typedef struct board {
    uint32_t columns, left, right;
} board;

static int list(void *context, const void *state, uint32_t *moves)
{
    const board *b = state;
    int count = 0;

    (void)context;
    for (uint32_t square = 1; square < 1U << N; square <<= 1)
        if (!(square & (b->columns | b->left | b->right)))
            moves[count++] = square;
    return b->columns == (1U << N) - 1 ? BS_SOLVED : count;
}

static int apply(void *context, void *state, uint32_t square)
{
    board *b = state;

    (void)context;
    *b = (board){b->columns | square, (b->left | square) << 1, (b->right | square) >> 1};
    return BS_OK;
}

int main(void)
{
    bs_problem queens = {.size = sizeof queens,
                         .state_size = sizeof(board),
                         .max_moves = N,
                         .list = list,
                         .apply = apply};
    bs_count count;
    bs_error error;
    char text[BS_COUNT_TEXT_SIZE];

    if (bs_count_solutions(&queens, &(board){0}, &count, &error) != BS_OK) {
        (void)fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    if (puts(bs_count_text(count, text)) < 0 || fflush(stdout) != 0) {
        perror("cannot write");
        return 1;
    }
    return 0;
}
