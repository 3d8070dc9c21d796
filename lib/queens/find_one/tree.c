/* lib/queens/find_one/tree.c: finds one solution on a board of any size, with some queens placed.
 *
 * With FEW empty rows or fewer, it fills the row or column that has fewest open squares, in random
 * order and with restarts, at O(empty rows squared) a node. That tree holds every solution once.
 * With more, it first fills the tight lines that presolve.c found in the same way, as a guess would
 * close them. Then a single move guesses all but FEW queens in O(n). About a fifth of the squares
 * left are still open, which is plenty. There is always another guess, so below the tight lines the
 * tree has no end and never claims that there is no solution.
 *
 * Invariant: the first `empty` entries of each list of lines are the ones without a queen. */
#include "queens/find_one/tree.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/random.h"
#include "queens/family.h"
#include "queens/find_one/presolve.h"

#include <assert.h>
#include <string.h>

/* A move below GUESS is a square: its row's place in the list of rows times FEW, plus its column's
 * place. One from GUESS on is the seed of a guess, except that GUESS_AGAIN only starts a new round
 * of seeds. One from TIGHT on is a square of a tight line. */
enum { FEW = 256, GUESS = FEW * FEW, GUESS_AGAIN = GUESS + FEW - 1, TIGHT };
enum { ROWS, COLUMNS };

/* A state is an array of ints that starts with the board. This says where the rest are. */
typedef struct state_layout {
    bs_allocator allocator;
    int n;
    size_t lines[2];  /* Lists of ROWS and COLUMNS. */
    size_t diagonals; /* A bit for each that has a queen, and then one for each column. */
    size_t empty;     /* The number of rows without a queen. */
    size_t round;     /* Of guesses. */
    size_t guessed;   /* The rows that were empty before the guess, or 0. */
    size_t length;
    bsi_queens_presolved presolved;
} state_layout;

enum { BITS = 16 }; /* The bits used of each int, so that no shift nears its sign. */

/* The board and the two lists take n ints each. Then come 5n bits, and three counters. */
static state_layout lay_out(int n, const bs_allocator *allocator)
{
    size_t size = (size_t)n;
    size_t counters = 3 * size + 5 * size / BITS + 1;

    return (state_layout){*allocator,       n,
                          {size, 2 * size}, 3 * size,
                          counters,         counters + 1,
                          counters + 2,     .length = counters + 3};
}

/* Whether no queen is on the square's diagonals. */
static bool is_open(const state_layout *in, const int *state, int row, int column)
{
    const int *taken = state + in->diagonals;
    unsigned up = (unsigned)(row + column);
    unsigned down = (unsigned)(3 * in->n + row - column);

    return ((taken[up / BITS] >> up % BITS | taken[down / BITS] >> down % BITS) & 1) == 0;
}

/* The same, for a square whose row or column may have a queen too. */
static bool is_free(const state_layout *in, const int *state, bsi_queens_point square)
{
    const int *taken = state + in->diagonals;
    unsigned column = (unsigned)(4 * in->n + square.column);

    return state[square.row] == BS_QUEENS_EMPTY && !(taken[column / BITS] >> column % BITS & 1) &&
           is_open(in, state, square.row, square.column);
}

/* Puts a queen down, or lifts it. */
static void toggle(const state_layout *in, int *state, int row, int column)
{
    int *taken = state + in->diagonals;
    unsigned up = (unsigned)(row + column);
    unsigned down = (unsigned)(3 * in->n + row - column);
    unsigned upright = (unsigned)(4 * in->n + column);

    taken[upright / BITS] ^= 1 << upright % BITS;
    taken[up / BITS] ^= 1 << up % BITS;
    taken[down / BITS] ^= 1 << down % BITS;
    state[row] = state[row] == column ? BS_QUEENS_EMPTY : column;
}

static void swap(int *list, int a, int b)
{
    int kept = list[a];

    list[a] = list[b];
    list[b] = kept;
}

/* Puts a queen on the lines at these places, and moves them past the empty ones. lift() undoes it.
 */
static void place(const state_layout *in, int *state, int row_place, int column_place)
{
    int *rows = state + in->lines[ROWS];
    int *columns = state + in->lines[COLUMNS];
    int last = --state[in->empty];

    assert(row_place <= last && column_place <= last);
    swap(rows, row_place, last);
    swap(columns, column_place, last);
    toggle(in, state, rows[last], columns[last]);
}

static void lift(const state_layout *in, int *state, int row_place, int column_place)
{
    int *rows = state + in->lines[ROWS];
    int *columns = state + in->lines[COLUMNS];
    int last = state[in->empty]++;

    toggle(in, state, rows[last], columns[last]);
    swap(rows, row_place, last);
    swap(columns, column_place, last);
}

/* Lists the empty lines in order, from the board alone. */
static void list_lines(const state_layout *in, int *state)
{
    int *rows = state + in->lines[ROWS];
    int *columns = state + in->lines[COLUMNS];
    int count = 0;

    memset(rows, 0, 2 * (size_t)in->n * sizeof *rows);
    for (int row = 0; row < in->n; row++) {
        if (state[row] == BS_QUEENS_EMPTY)
            rows[count++] = row;
        else
            columns[state[row]] = 1;
    }
    state[in->empty] = count;
    count = 0;
    for (int column = 0; column < in->n; column++) {
        bool taken = columns[column];

        columns[column] = 0;
        if (!taken)
            columns[count++] = column;
    }
}

/* Places queens at random on open squares until FEW rows are empty. It stops early if it comes to a
 * row that has no open square. */
static void guess(const state_layout *in, int *state, uint32_t move)
{
    const int *rows = state + in->lines[ROWS];
    const int *columns = state + in->lines[COLUMNS];
    uint64_t random = bsi_mix((uint64_t)state[in->round] << 32 | move);

    state[in->guessed] = state[in->empty];
    for (int empty = state[in->empty]; empty > FEW; empty--) {
        int i = (int)bsi_random_below(&random, (uint32_t)empty);
        int j = (int)bsi_random_below(&random, (uint32_t)empty);
        int tried = 0;

        for (; tried < empty && !is_open(in, state, rows[i], columns[j]); tried++)
            j = j + 1 < empty ? j + 1 : 0;
        if (tried == empty)
            return;
        place(in, state, i, j);
    }
}

/* Puts a queen on a square of a tight line, or lifts it. The lists are rebuilt, as the move does
 * not say where its lines are in them. */
static void toggle_tight(const state_layout *in, int *state, uint32_t move)
{
    size_t number = move - TIGHT;
    bsi_queens_point square =
        in->presolved.tight[number / BSI_QUEENS_TIGHT].squares[number % BSI_QUEENS_TIGHT];

    toggle(in, state, square.row, square.column);
    list_lines(in, state);
}

static int apply(void *context, void *state, uint32_t move)
{
    const state_layout *in = context;

    if (move >= TIGHT)
        toggle_tight(in, state, move);
    else if (move == GUESS_AGAIN)
        ((int *)state)[in->round]++;
    else if (move >= GUESS)
        guess(in, state, move);
    else
        place(in, state, (int)move / FEW, (int)move % FEW);
    return BS_OK;
}

static int undo(void *context, void *words, uint32_t move)
{
    const state_layout *in = context;
    int *state = words;

    if (move >= TIGHT) {
        toggle_tight(in, state, move);
    } else if (move == GUESS_AGAIN) {
        state[in->round]--;
    } else if (move >= GUESS) {
        while (state[in->empty] < state[in->guessed])
            lift(in, state, 0, 0);
        list_lines(in, state);
        state[in->guessed] = 0;
    } else {
        lift(in, state, (int)move / FEW, (int)move % FEW);
    }
    return BS_OK;
}

/* Minimum remaining values: lists the open squares of the row or column that has fewest. */
static int list_tightest_line(const state_layout *in, const int *state, uint32_t *moves)
{
    const int *rows = state + in->lines[ROWS];
    const int *columns = state + in->lines[COLUMNS];
    int empty = state[in->empty];
    int open[2 * FEW]; /* Of each row, then of each column. */
    int tightest = 0;
    int count = 0;

    assert(empty >= 1 && empty <= FEW);
    memset(open, 0, 2 * (size_t)empty * sizeof *open);
    for (int i = 0; i < empty; i++) {
        for (int j = 0; j < empty; j++) {
            bool here = is_open(in, state, rows[i], columns[j]);

            open[i] += here;
            open[empty + j] += here;
        }
    }
    for (int line = 1; line < 2 * empty; line++)
        tightest = open[line] < open[tightest] ? line : tightest;
    for (int across = 0; across < empty; across++) {
        int i = tightest < empty ? tightest : across;
        int j = tightest < empty ? across : tightest - empty;

        if (is_open(in, state, rows[i], columns[j]))
            moves[count++] = (uint32_t)(i * FEW + j);
    }
    return count;
}

/* Lists the free squares of the tight line that has fewest, or returns -1 if all have a queen. */
static int list_presolved_line(const state_layout *in, const int *state, uint32_t *moves)
{
    int fewest = -1;

    for (size_t i = 0; i < in->presolved.tight_count && fewest != 0; i++) {
        const bsi_queens_line *line = &in->presolved.tight[i];
        uint32_t found[BSI_QUEENS_TIGHT];
        int count = 0;
        bool filled = false;

        for (int k = 0; k < line->count; k++) {
            filled |= state[line->squares[k].row] == line->squares[k].column;
            if (is_free(in, state, line->squares[k]))
                found[count++] = (uint32_t)(TIGHT + i * BSI_QUEENS_TIGHT + (size_t)k);
        }
        if (!filled && (fewest < 0 || count < fewest)) {
            fewest = count;
            memcpy(moves, found, (size_t)count * sizeof *moves);
        }
    }
    return fewest;
}

static int list(void *context, const void *words, uint32_t *moves)
{
    const state_layout *in = context;
    const int *state = words;
    int empty = state[in->empty];

    if (empty == 0)
        return BS_SOLVED;
    if (in->presolved.impossible)
        return 0;
    if (empty <= FEW)
        return list_tightest_line(in, state, moves);
    if (state[in->guessed]) /* The guess stopped early. */
        return 0;

    int count = list_presolved_line(in, state, moves);
    if (count >= 0)
        return count;
    /* The last of these moves is GUESS_AGAIN. */
    for (uint32_t i = 0; i < FEW; i++)
        moves[i] = GUESS + i;
    return FEW;
}

static void free_layout(void *context)
{
    state_layout *in = context;

    bsi_free(&in->allocator, in->presolved.tight);
    bsi_free(&in->allocator, in);
}

static void set_up(const state_layout *in, int *root, const int *placed)
{
    for (int row = 0; row < in->n; row++) {
        root[row] = BS_QUEENS_EMPTY;
        if (placed && placed[row] != BS_QUEENS_EMPTY)
            toggle(in, root, row, placed[row]);
    }
    list_lines(in, root);
}

bs_status bsi_queens_find_one_search(bs_search **out, int n, const int *placed,
                                     const bs_allocator *allocator, bs_error *error)
{
    state_layout plan = lay_out(n, allocator);
    state_layout *in = bsi_alloc(allocator, 1, sizeof *in);
    int *root = bsi_zalloc(allocator, plan.length, sizeof *root);
    bs_problem problem = {.size = sizeof problem,
                          .state_size = plan.length * sizeof *root,
                          .max_moves = FEW,
                          .context = in,
                          .list = list,
                          .apply = apply,
                          .undo = undo,
                          .free_context = free_layout};
    bs_status status;

    if (in && root && bsi_queens_presolve(&plan.presolved, n, placed, allocator)) {
        *in = plan;
        set_up(in, root, placed);
        status = bs_search_new(out, &problem, root, allocator, error);
    } else {
        status = bsi_fail(error, BS_ENOMEM, "no memory for a board of %d queens", n);
    }
    bsi_free(allocator, root);
    if (status != BS_OK) {
        bsi_free(allocator, plan.presolved.tight);
        bsi_free(allocator, in);
        return status;
    }
    bsi_search_set_family(*out, bsi_queens_family);
    /* A seed turns on the random order of moves, and restarts cut off the rare very long runs. */
    bs_search_set(*out, BS_OPT_SEED, 1);
    bs_search_set(*out, BS_OPT_RESTART_NODES, 2 * BSI_MIN(n, FEW));
    return BS_OK;
}
