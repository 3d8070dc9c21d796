/* Branch and bound: the fewest queens that hold or attack every square of a chessboard. */
#include <boardsearch/backtrack.h>

#include <stdio.h>
#include <stdlib.h>

enum { SIDE = 8, SQUARES = SIDE * SIDE, MOST_COVERED = 4 * SIDE - 4 };

typedef struct board {
    uint64_t queens; /* A bit for each square. */
    uint64_t uncovered;
} board;

/* Some queen has to cover the first uncovered square. The context has what each square covers. */
static int list(void *context, const void *state, uint32_t *moves)
{
    const uint64_t *covers = context;
    const board *at = state;
    int count = 0;

    if (at->uncovered == 0)
        return BS_SOLVED;
    for (uint64_t from = covers[__builtin_ctzll(at->uncovered)]; from; from &= from - 1)
        moves[count++] = (uint32_t)__builtin_ctzll(from);
    return count;
}

static int apply(void *context, void *state, uint32_t square)
{
    const uint64_t *covers = context;
    board *at = state;

    at->queens |= UINT64_C(1) << square;
    at->uncovered &= ~covers[square];
    return BS_OK;
}

/* The queens so far and the fewest that could cover the rest: for a solution, its cost. */
static int64_t queens_needed(void *context, const void *state)
{
    const board *at = state;

    (void)context;
    return __builtin_popcountll(at->queens) +
           (__builtin_popcountll(at->uncovered) + MOST_COVERED - 1) / MOST_COVERED;
}

int main(void)
{
    uint64_t covers[SQUARES] = {0};
    bs_problem problem = {.size = sizeof problem,
                          .state_size = sizeof(board),
                          .max_moves = MOST_COVERED,
                          .context = covers,
                          .list = list,
                          .apply = apply,
                          .cost = queens_needed,
                          .bound = queens_needed};
    board empty = {.uncovered = UINT64_MAX};
    const bs_solution *best;
    bs_search *search;
    bs_error error;
    int64_t queens;

    for (int from = 0; from < SQUARES; from++) {
        for (int to = 0; to < SQUARES; to++) {
            int rows = abs(from / SIDE - to / SIDE);
            int columns = abs(from % SIDE - to % SIDE);

            covers[from] |= (uint64_t)(rows == 0 || columns == 0 || rows == columns) << to;
        }
    }
    if (bs_search_new(&search, &problem, &empty, NULL, &error) != BS_OK) {
        (void)fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    bs_search_set(search, BS_OPT_THREADS, bs_processors());
    bs_search_set(search, BS_OPT_TIME_LIMIT, 10000);

    bs_status status = bs_search_run(search, NULL, NULL);
    if (status >= 0 && bs_search_best(search, &best, &queens) == BS_OK) {
        for (int square = 0; square < SQUARES; square++)
            printf("%c%c", ((const board *)best->state)->queens >> square & 1 ? 'Q' : '.',
                   square % SIDE == SIDE - 1 ? '\n' : ' ');
        printf("%d queens, the fewest %s\n", (int)queens,
               status == BS_DONE ? "possible" : "so far");
    }
    if (status < 0)
        (void)fprintf(stderr, "%s\n", bs_search_error(search)->message);
    bs_search_free(search);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("cannot write");
        return 1;
    }
    return status < 0;
}
