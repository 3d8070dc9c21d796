/* Finds a knight's tour of a chessboard. It shows undo, move order and pulling one solution. */
#include <boardsearch/backtrack.h>
#include <stdio.h>

enum { N = 8, SQUARES = N * N, JUMPS = 8 };

typedef struct tour {
    uint32_t length;
    uint32_t squares[SQUARES]; /* In the order visited. */
    uint32_t step[SQUARES];    /* When each square was visited, from 1; or 0. */
} tour;

/* Writes the unvisited squares that a knight reaches from `from`, and returns how many. */
static int jumps(const tour *t, uint32_t from, uint32_t *to)
{
    static const int across[JUMPS] = {1, 2, 2, 1, -1, -2, -2, -1};
    static const int down[JUMPS] = {2, 1, -1, -2, -2, -1, 1, 2};
    int count = 0;

    for (int i = 0; i < JUMPS; i++) {
        int x = (int)(from % N) + across[i];
        int y = (int)(from / N) + down[i];

        if (x >= 0 && x < N && y >= 0 && y < N && !t->step[y * N + x])
            to[count++] = (uint32_t)(y * N + x);
    }
    return count;
}

/* Warnsdorff's rule: try first the square with the fewest ways onward. */
static int list(void *context, const void *state, uint32_t *moves)
{
    const tour *t = state;
    uint32_t open[JUMPS];
    uint32_t onward[JUMPS];
    int count = jumps(t, t->squares[t->length - 1], open);
    int listed = 0;

    (void)context;
    for (int ways = 0; ways < JUMPS; ways++)
        for (int i = 0; i < count; i++)
            if (jumps(t, open[i], onward) == ways)
                moves[listed++] = open[i];
    return t->length == SQUARES ? BS_SOLVED : listed;
}

static int apply(void *context, void *state, uint32_t square)
{
    tour *t = state;

    (void)context;
    t->squares[t->length++] = square;
    t->step[square] = t->length;
    return BS_OK;
}

static int undo(void *context, void *state, uint32_t square)
{
    tour *t = state;

    (void)context;
    t->squares[--t->length] = 0;
    t->step[square] = 0;
    return BS_OK;
}

int main(void)
{
    bs_problem knight = {.size = sizeof knight,
                         .state_size = sizeof(tour),
                         .max_moves = JUMPS,
                         .list = list,
                         .apply = apply,
                         .undo = undo};
    tour corner = {.length = 1, .squares = {0}, .step = {1}};
    bs_search *search;
    const bs_solution *solution;
    bs_status status = bs_search_new(&search, &knight, &corner, NULL, NULL);

    if (status == BS_OK)
        status = bs_search_next(search, &solution);
    if (status == BS_OK) {
        const tour *found = solution->state;

        for (int square = 0; square < SQUARES; square++)
            printf("%2d%c", (int)found->step[square], square % N == N - 1 ? '\n' : ' ');
    } else {
        (void)fprintf(stderr, "no tour: %s\n", bs_strerror(status));
    }
    bs_search_free(search);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("cannot write");
        return 1;
    }
    return status != BS_OK;
}
