/* Counts the ways to finish English peg solitaire with one peg in the centre. Many orders of jumps
 * reach the same position, so a key lets the library count each position, and its mirror images,
 * only once. This starts from the arrow; `peg_solitaire full` counts the 40,861,647,040,079,968
 * solutions of the full board, in some seconds and under a gigabyte. */
#include <boardsearch/backtrack.h>

#include <stdio.h>
#include <string.h>

/* A byte for each row and a bit for each hole. The eighth column keeps jumps on the board. */
static const uint64_t board = 0x1c1c7f7f7f1c1c;
static const uint64_t centre = UINT64_C(1) << 27;
static const uint64_t arrow = 0x1c1c08083e1c08;

/* A jump flips three holes in a line, so a move is the first of them and the step to the next. */
static int list(void *context, const void *state, uint32_t *moves)
{
    uint64_t pegs = *(const uint64_t *)state;
    uint64_t holes = board & ~pegs;
    int count = 0;

    (void)context;
    for (uint32_t step = 1; step <= 8; step += 7) {
        uint64_t lines = pegs >> step & ((pegs & holes >> 2 * step) | (holes & pegs >> 2 * step));

        for (; lines; lines &= lines - 1)
            moves[count++] = step << 8 | (uint32_t)__builtin_ctzll(lines);
    }
    return pegs == centre ? BS_SOLVED : count;
}

static int apply(void *context, void *state, uint32_t move)
{
    uint32_t step = move >> 8;

    (void)context;
    *(uint64_t *)state ^= (uint64_t)(1 | 1U << step | 1U << 2 * step) << (move & 0xff);
    return BS_OK;
}

/* Exchanges the bits in `mask` with those `distance` above them. */
static uint64_t exchange(uint64_t bits, uint64_t mask, int distance)
{
    uint64_t difference = (bits ^ bits >> distance) & mask;

    return bits ^ difference ^ difference << distance;
}

/* The least of the eight images, which turning over and transposing reach in turn. */
static void key(void *context, const void *state, void *least)
{
    uint64_t pegs = *(const uint64_t *)state;
    uint64_t best = pegs;

    (void)context;
    for (int i = 0; i < 4; i++) {
        pegs = __builtin_bswap64(pegs) >> 8;
        best = pegs < best ? pegs : best;
        pegs = exchange(pegs, 0x00aa00aa00aa00aa, 7);
        pegs = exchange(pegs, 0x0000cccc0000cccc, 14);
        pegs = exchange(pegs, 0x00000000f0f0f0f0, 28);
        best = pegs < best ? pegs : best;
    }
    *(uint64_t *)least = best;
}

int main(int argc, char **argv)
{
    bs_problem solitaire = {.size = sizeof solitaire,
                            .state_size = sizeof(uint64_t),
                            .key_size = sizeof(uint64_t),
                            .max_moves = 38,
                            .list = list,
                            .apply = apply,
                            .key = key};
    uint64_t start = argc > 1 ? board ^ centre : arrow;
    char text[BS_COUNT_TEXT_SIZE];
    bs_count count;
    bs_error error;

    if (argc > 2 || (argc == 2 && strcmp(argv[1], "full") != 0)) {
        (void)fprintf(stderr, "usage: %s [full]\n", argv[0]);
        return 2;
    }
    if (bs_count_solutions(&solitaire, &start, &count, &error) != BS_OK) {
        (void)fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    if (puts(bs_count_text(count, text)) < 0 || fflush(stdout) != 0) {
        perror("cannot write");
        return 1;
    }
    return 0;
}
