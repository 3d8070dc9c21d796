/* Solves Klotski in the fewest single steps: slide the blocks until the big one is at the exit.
 * Every move can be taken back, so states repeat. Setting key_size is all that this takes. */
#include <boardsearch/path.h>

#include <stdio.h>

/* A bit for each cell, row by row. A fifth column, which stays empty, keeps blocks on the board. */
enum { HEIGHT = 5, ROW = 5, BOARD = 0xf7bdef, SHAPES = 4, BIG = 3 };
#define AT(x, y) (1U << ((y)*ROW + (x)))

static const uint32_t cells_of[SHAPES] = {AT(0, 0), AT(0, 0) | AT(0, 1), AT(0, 0) | AT(1, 0),
                                          AT(0, 0) | AT(1, 0) | AT(0, 1) | AT(1, 1)};
static const int steps[] = {-ROW, ROW, -1, 1};

/* The top left corners of the blocks. Blocks of one shape are not told apart. */
typedef struct position {
    uint32_t corners[SHAPES];
} position;

/* A move is a shape, a cell and a direction, a byte each. */
static int list(void *context, const void *state, uint32_t *moves)
{
    const position *p = state;
    uint64_t empty = BOARD;
    int count = 0;

    (void)context;
    if (p->corners[BIG] == AT(1, 3))
        return BS_SOLVED;
    for (int shape = 0; shape < SHAPES; shape++)
        empty -= (uint64_t)p->corners[shape] * cells_of[shape];
    for (int shape = 0; shape < SHAPES; shape++) {
        for (int cell = 0; cell < HEIGHT * ROW; cell++) {
            uint64_t block = cells_of[shape];

            for (int way = 0; way < 4 && p->corners[shape] >> cell & 1; way++)
                if (cell + steps[way] >= 0 &&
                    !(block << (cell + steps[way]) & ~(empty | block << cell)))
                    moves[count++] = (uint32_t)(shape << 16 | cell << 8 | way);
        }
    }
    return count;
}

static int apply(void *context, void *state, uint32_t move)
{
    int cell = move >> 8 & 0xff;

    (void)context;
    ((position *)state)->corners[move >> 16] ^= 1U << cell | 1U << (cell + steps[move & 0xff]);
    return BS_OK;
}

/* Names each block by its top left cell, with a1 in the top left corner of the board. */
static int print(void *context, const bs_solution *solution)
{
    static const char *const ways[] = {"up", "down", "left", "right"};

    (void)context;
    for (size_t i = 0; i < solution->length; i++) {
        int cell = solution->moves[i] >> 8 & 0xff;

        printf("%c%d %s\n", 'a' + cell % ROW, 1 + cell / ROW, ways[solution->moves[i] & 0xff]);
    }
    printf("%zu steps\n", solution->length);
    return BS_OK;
}

int main(void)
{
    bs_problem klotski = {.size = sizeof klotski,
                          .state_size = sizeof(position),
                          .key_size = sizeof(position),
                          .max_moves = 8,
                          .list = list,
                          .apply = apply};
    position start = {{AT(1, 3) | AT(2, 3) | AT(0, 4) | AT(3, 4),
                       AT(0, 0) | AT(3, 0) | AT(0, 2) | AT(3, 2), AT(1, 2), AT(1, 0)}};
    bs_error error = {.message = "there is no solution"};
    bs_status status = bs_shortest_path(&klotski, &start, print, NULL, &error);

    if (status != BS_OK)
        (void)fprintf(stderr, "%s\n", error.message);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("cannot write");
        return 1;
    }
    return status != BS_OK;
}
