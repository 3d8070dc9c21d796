/* lib/queens/find_one/presolve.c: finds the tight lines of a board, and whether it can be filled.
 *
 * A completion gives each empty row a column, a rising diagonal and a falling diagonal of its own,
 * and the same for each empty column. So bipartite matchings, grown by augmenting paths, refute the
 * boards that break Hall's condition, on which a search takes factorial time.
 *
 * Invariant: what it reports is true. On a huge board it may leave things unreported, since each
 * question has a budget of squares to test. */
#include "queens/find_one/presolve.h"

#include "base/compiler.h"
#include "base/memory.h"

#include <assert.h>

/* The budgets. Diagonals get less, since most of their tests miss the empty lines altogether. */
enum { MOST_TESTS = 1 << 27, MOST_DIAGONAL_TESTS = 1 << 22, UNMATCHED = -1 };

/* A rising diagonal is numbered row + column, and a falling one row - column + n - 1. */
typedef enum direction { ROW, COLUMN, RISING, FALLING, DIRECTIONS } direction;

typedef struct board {
    int n;
    long tests_left;
    bool *taken[DIRECTIONS]; /* By a line's number: whether it has a queen. */
    int *lines[DIRECTIONS];  /* The numbers of those that have none, */
    int count[DIRECTIONS];   /* and how many they are. */

    /* The matching in hand gives each source, a row or a column, a target in another direction.
     * Both are known by their places in `lines`. */
    direction from;
    direction to;
    int *target_of;
    int *source_of;
    int *reached_from; /* By target: the source before it on an augmenting path. */
    int *queue;        /* Of sources. */
    int *unreached;    /* Targets. */
} board;

static int count_lines(int n, direction way)
{
    return way <= COLUMN ? n : 2 * n - 1;
}

/* Whether a source and a target cross on a square that no queen holds or attacks. */
static bool is_open(board *in, int source, int target)
{
    int line = in->lines[in->from][source];
    int across = in->lines[in->to][target]; /* Becomes the square's other coordinate. */
    int last = in->n - 1;

    in->tests_left--;
    if (in->to == RISING)
        across -= line;
    else if (in->to == FALLING)
        across = line + (in->from == ROW ? last - across : across - last);
    if (across < 0 || across > last)
        return false;

    int row = in->from == ROW ? line : across;
    int column = in->from == ROW ? across : line;
    return !in->taken[RISING][row + column] && !in->taken[FALLING][row - column + last] &&
           !in->taken[ROW][row] && !in->taken[COLUMN][column];
}

static void list_empty_lines(board *in, const int *placed)
{
    for (int row = 0; row < in->n; row++) {
        if (placed[row] == BS_QUEENS_EMPTY)
            continue;
        in->taken[ROW][row] = in->taken[COLUMN][placed[row]] = true;
        in->taken[RISING][row + placed[row]] = true;
        in->taken[FALLING][row - placed[row] + in->n - 1] = true;
    }
    for (direction way = ROW; way < DIRECTIONS; way++)
        for (int line = 0; line < count_lines(in->n, way); line++)
            if (!in->taken[way][line])
                in->lines[way][in->count[way]++] = line;
    assert(in->count[ROW] == in->count[COLUMN]);
}

/* Takes the first target that is open to `source` out of the first *count of `unreached`, looking
 * from *next on. Returns UNMATCHED if there is none. */
static int take_target(board *in, int source, int *next, int *count)
{
    for (; *next < *count; ++*next) {
        int target = in->unreached[*next];

        if (is_open(in, source, target)) {
            in->unreached[*next] = in->unreached[--*count];
            return target;
        }
    }
    return UNMATCHED;
}

/* Marks every target as unreached, and returns their number. */
static int list_all_targets(board *in)
{
    for (int target = 0; target < in->count[in->to]; target++)
        in->unreached[target] = target;
    in->tests_left -= in->count[in->to];
    return in->count[in->to];
}

/* Starts the matching, so that few sources need an augmenting path. */
static void match_greedily(board *in)
{
    int count = list_all_targets(in);

    for (int i = 0; i < in->count[in->from]; i++)
        in->target_of[i] = UNMATCHED;
    for (int i = 0; i < count; i++)
        in->source_of[i] = UNMATCHED;
    for (int source = 0; source < in->count[in->from] && in->tests_left > 0; source++) {
        int next = 0;

        in->target_of[source] = take_target(in, source, &next, &count);
        if (in->target_of[source] != UNMATCHED)
            in->source_of[in->target_of[source]] = source;
    }
}

/* Shifts the matches along an augmenting path, from the free target at its end. */
static void flip_path(board *in, int target)
{
    while (target != UNMATCHED) {
        int source = in->reached_from[target];
        int released = in->target_of[source];

        in->target_of[source] = target;
        in->source_of[target] = source;
        target = released;
    }
}

/* Searches breadth first for an augmenting path. Returns false only if there is none. */
static bool augment(board *in, int start)
{
    int count = list_all_targets(in);
    int queued = 0;

    in->queue[queued++] = start;
    for (int head = 0; head < queued; head++) {
        int source = in->queue[head];

        if (in->tests_left <= 0)
            return true;
        for (int next = 0, target;
             (target = take_target(in, source, &next, &count)) != UNMATCHED;) {
            in->reached_from[target] = source;
            if (in->source_of[target] == UNMATCHED) {
                flip_path(in, target);
                return true;
            }
            in->queue[queued++] = in->source_of[target];
        }
    }
    return false;
}

/* Returns false only if some empty lines of one direction share too few of the other. */
static bool may_be_matched(board *in, direction from, direction to)
{
    assert(from <= COLUMN && to > from);
    in->from = from;
    in->to = to;
    in->tests_left = to == COLUMN ? MOST_TESTS : MOST_DIAGONAL_TESTS;
    match_greedily(in);
    for (int source = 0; source < in->count[from] && in->tests_left > 0; source++)
        if (in->target_of[source] == UNMATCHED && !augment(in, source))
            return false;
    return true;
}

/* Tries rows against columns, and both against each direction of diagonal. */
static bool may_be_filled(board *in)
{
    for (direction from = ROW; from <= COLUMN; from++)
        for (direction to = from + 1; to < DIRECTIONS; to++)
            if (!may_be_matched(in, from, to))
                return false;
    return true;
}

/* Takes rows and columns in turn, so that a budget which runs out has served both. */
static bool find_tight_lines(board *in, bsi_queens_presolved *result, const bs_allocator *allocator)
{
    int empty = in->count[ROW];
    size_t capacity = 0;

    in->from = ROW;
    in->to = COLUMN;
    in->tests_left = MOST_TESTS;
    for (int number = 0; number < 2 * empty && in->tests_left > 0; number++) {
        bsi_queens_line line = {0};

        for (int across = 0; across < empty && line.count < BSI_QUEENS_TIGHT; across++) {
            int i = number % 2 ? across : number / 2;
            int j = number % 2 ? number / 2 : across;

            if (is_open(in, i, j))
                line.squares[line.count++] =
                    (bsi_queens_point){in->lines[ROW][i], in->lines[COLUMN][j]};
        }
        if (line.count == BSI_QUEENS_TIGHT)
            continue;

        bsi_queens_line *grown =
            bsi_grow(allocator, result->tight, &capacity, result->tight_count + 1, sizeof line);
        if (!grown)
            return false;
        result->tight = grown;
        result->tight[result->tight_count++] = line;
    }
    return true;
}

bool bsi_queens_presolve(bsi_queens_presolved *result, int n, const int *placed,
                         const bs_allocator *allocator)
{
    board in = {.n = n};
    int empty = 0;

    for (int row = 0; placed && row < n; row++)
        empty += placed[row] == BS_QUEENS_EMPTY;
    /* A queen closes at most two squares of an empty line, and lines that are half open match. */
    if (empty == 0 || empty - 2 * (n - empty) >= BSI_MAX(empty / 2 + 1, BSI_QUEENS_TIGHT))
        return true;

    /* One block of ints is divided among the arrays, which have two lengths. */
    int **of_sources[] = {&in.lines[ROW], &in.lines[COLUMN], &in.target_of, &in.queue};
    int **of_targets[] = {&in.lines[RISING], &in.lines[FALLING], &in.source_of, &in.reached_from,
                          &in.unreached};
    size_t sources = (size_t)empty;
    size_t targets = (size_t)n - 1 + sources; /* The diagonals of one direction without a queen. */
    int *numbers =
        bsi_alloc(allocator, BSI_LENGTH(of_sources) * sources + BSI_LENGTH(of_targets) * targets,
                  sizeof *numbers);
    bool *flags = bsi_zalloc(allocator, DIRECTIONS * 2 * (size_t)n, sizeof *flags);
    bool done = false;

    if (numbers && flags) {
        int *next = numbers;

        for (size_t i = 0; i < BSI_LENGTH(of_sources); i++, next += sources)
            *of_sources[i] = next;
        for (size_t i = 0; i < BSI_LENGTH(of_targets); i++, next += targets)
            *of_targets[i] = next;
        for (size_t way = 0; way < DIRECTIONS; way++)
            in.taken[way] = flags + way * 2 * (size_t)n;
        list_empty_lines(&in, placed);
        result->impossible = !may_be_filled(&in);
        done = result->impossible || find_tight_lines(&in, result, allocator);
    }
    bsi_free(allocator, numbers);
    bsi_free(allocator, flags);
    return done;
}
