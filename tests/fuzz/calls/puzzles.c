/* Calls that build puzzles, and calls on a search of any of them. */
#include "calls.h"

enum { NODES = 100, ITEMS = 8, MOST_QUEENS = 9, MOST_OPTIONS = 16 };

static size_t any_indices(session *s, size_t indices[ITEMS], int most)
{
    int count = below(s, most + 1);

    for (int i = 0; i < count; i++)
        indices[i] = (size_t)number(s, ITEMS);
    return (size_t)count;
}

static void new_cover(session *s, puzzle_handles *h)
{
    size_t primary = (size_t)below(s, ITEMS);
    bs_error error;

    bs_cover_free(h->cover);
    explained(bs_cover_new(&h->cover, primary, (size_t)below(s, ITEMS), &s->allocator, &error),
              &error);
}

static bs_status any_addition(session *s, bs_cover *cover)
{
    char text[TEXT_SIZE];
    size_t items[ITEMS] = {0};
    int colours[ITEMS] = {0};
    size_t count = any_indices(s, items, 4);

    switch (below(s, 8)) {
    case 4:
        return bs_cover_add_item(cover, count ? any_text(s, text) : NULL,
                                 (bs_cover_kind)number(s, 2));
    case 5:
        return bs_cover_set_bounds(cover, items[0], items[1], items[2]);
    case 6:
        return bs_cover_add_named(cover, any_text(s, text));
    case 7:
        for (size_t i = 0; i < count; i++)
            colours[i] = number(s, 3);
        return bs_cover_add(cover, items, colours, count);
    default:
        return bs_cover_add(cover, items, NULL, count);
    }
}

static void change_cover(session *s, puzzle_handles *h)
{
    size_t items = bs_cover_item_count(h->cover);
    size_t options = bs_cover_option_count(h->cover);

    if (options < MOST_OPTIONS && !explained(any_addition(s, h->cover), bs_cover_error(h->cover)))
        REQUIRE(items == bs_cover_item_count(h->cover) &&
                options == bs_cover_option_count(h->cover));
}

static int tally(void *count, const bs_solution *solution)
{
    REQUIRE(solution);
    ++*(uint64_t *)count;
    return BS_OK;
}

static void adopt_search(puzzle_handles *h, bs_search *search, int queens)
{
    bs_search_free(h->search);
    h->search = search;
    h->queens = queens;
    bs_search_set(search, BS_OPT_NODE_LIMIT, NODES);
}

/* Counting and listing take different paths through the solver, and must agree. */
static void solve_cover(session *s, puzzle_handles *h)
{
    size_t forced[ITEMS];
    size_t excluded[ITEMS];
    bs_cover_given given = {.size = sizeof given, .forced = forced, .excluded = excluded};
    const bs_error *error = bs_cover_error(h->cover);
    bs_search *search;
    uint64_t listed = 0;
    bs_count count;

    given.forced_count = any_indices(s, forced, 2);
    given.excluded_count = any_indices(s, excluded, 2);
    bs_cover_set(h->cover, BS_OPT_NODE_LIMIT, NODES);

    bs_status status = bs_cover_solve(h->cover, &given, tally, &listed);
    if (explained(status, error) && explained(bs_cover_count(h->cover, &given, &count), error))
        REQUIRE(status == BS_DONE ? count.low == listed : count.low >= listed);
    if (explained(bs_cover_search_new(&search, h->cover, &given), error))
        adopt_search(h, search, 0);
}

static void solve_sudoku(session *s, puzzle_handles *h)
{
    uint8_t clues[BS_SUDOKU_MAX_CELLS] = {0};
    uint8_t cells[BS_SUDOKU_MAX_CELLS];
    bs_sudoku_verdict verdict;
    bs_search *search;
    bs_error error;

    if (!h->sudoku &&
        !explained(bs_sudoku_new(&h->sudoku, 3 + below(s, 4), &s->allocator, &error), &error))
        return;
    bs_sudoku_set(h->sudoku, BS_OPT_NODE_LIMIT, NODES);
    for (int i = below(s, 12); i > 0; i--) {
        int cell = below(s, 36);

        clues[cell] = (uint8_t)number(s, 7);
    }
    memcpy(cells, clues, sizeof cells);

    bs_status status = bs_sudoku_solve(h->sudoku, cells, &verdict);
    explained(status, bs_sudoku_error(h->sudoku));
    for (int i = 0; i < BS_SUDOKU_MAX_CELLS; i++)
        REQUIRE(cells[i] == clues[i] || (status == BS_OK && !clues[i]));
    if (bs_sudoku_search_new(&search, h->sudoku, clues) == BS_OK && below(s, 2))
        adopt_search(h, search, 0);
    else
        bs_search_free(search);
}

static void new_queens(session *s, puzzle_handles *h)
{
    int placed[MOST_QUEENS];
    bs_queens_puzzle puzzle = {.size = sizeof puzzle, .n = below(s, MOST_QUEENS + 2) - 1};
    bs_search *search;
    bs_error error;

    puzzle.order = (bs_queens_order)number(s, 3);
    puzzle.turn = (bs_queens_turn)number(s, 3);
    puzzle.placed = below(s, 2) ? placed : NULL;
    for (int row = 0; puzzle.placed && row < puzzle.n; row++)
        placed[row] = below(s, 4) ? BS_QUEENS_EMPTY : number(s, MOST_QUEENS);
    if (explained(bs_queens_search_new(&search, &puzzle, &s->allocator, &error), &error))
        adopt_search(h, search, puzzle.n);
}

static void set_option(session *s, puzzle_handles *h)
{
    bs_option option = any_option(s);
    int64_t value = value_for(s, option);

    explained(bs_search_set(h->search, option, value), bs_search_error(h->search));
    explained(bs_cover_set(h->cover, option, value), bs_cover_error(h->cover));
    explained(bs_sudoku_set(h->sudoku, option, value), bs_sudoku_error(h->sudoku));
}

static void stop(session *s, puzzle_handles *h)
{
    bs_search_stop(below(s, 2) ? h->search : NULL);
    bs_cover_stop(below(s, 2) ? h->cover : NULL);
    bs_sudoku_stop(below(s, 2) ? h->sudoku : NULL);
}

static void run(session *s, puzzle_handles *h)
{
    uint64_t before = 0;
    uint64_t after = 0;
    uint64_t listed = 0;
    bs_visitor *visit = below(s, 2) ? tally : NULL;
    bs_count total;

    bs_search_stat(h->search, BS_STAT_SOLUTIONS, &before, NULL);

    bs_status status = bs_search_run(h->search, visit, &listed);
    explained(status, bs_search_error(h->search));
    bs_search_stat(h->search, BS_STAT_SOLUTIONS, &after, NULL);
    REQUIRE(visit ? after == before + listed : after >= before);
    if (bs_search_total(h->search, &total) == BS_OK)
        REQUIRE(total.low == after);
}

static void pull(session *s, puzzle_handles *h)
{
    const bs_solution *solution;
    bs_status status = below(s, 8) ? bs_search_next(h->search, &solution)
                                   : bs_search_best(h->search, &solution, NULL);

    if (!explained(status, bs_search_error(h->search)))
        return;
    REQUIRE((status == BS_OK) == (solution != NULL));
    if (solution && h->queens)
        REQUIRE(bs_queens_check(h->queens, bs_queens_columns(solution), NULL) == BS_OK);
}

static void restart(session *s, puzzle_handles *h)
{
    int count = below(s, 8) - 2;
    bs_status status = count < -1 ? bs_search_reset(h->search, NULL)
                                  : bs_search_shard(h->search, number(s, 5), count);

    explained(status, bs_search_error(h->search));
}

static void survey(session *s, puzzle_handles *h)
{
    const bs_error *error = bs_search_error(h->search);
    char report[BS_REPORT_SIZE];
    double nodes;
    double solutions;

    if (bs_search_estimate(h->search, (uint64_t)below(s, 4), &nodes, &solutions) == BS_OK)
        REQUIRE(nodes >= 0 && solutions >= 0);
    if (explained(bs_search_report(h->search, report), error))
        REQUIRE(strchr(report, '='));
}

static void save(session *s, puzzle_handles *h)
{
    const void *bytes;
    size_t size;

    (void)s;
    if (!explained(bs_search_save(h->search, &bytes, &size), bs_search_error(h->search)))
        return;
    free(h->checkpoint);
    h->checkpoint = memcpy(zeros(size), bytes, size);
    h->checkpoint_size = size;
}

/* It may be of another search by now, but it is never damaged. */
static void load(session *s, puzzle_handles *h)
{
    bs_status status = bs_search_load(h->search, h->checkpoint, h->checkpoint_size);

    (void)s;
    explained(status, bs_search_error(h->search));
    REQUIRE(status != BS_ESYNTAX || !h->checkpoint);
}

void call_puzzle(session *s, puzzle_handles *h)
{
    static void (*const calls[])(session *, puzzle_handles *) = {
        new_cover,  change_cover, solve_cover, solve_sudoku, new_queens,
        set_option, stop,         run,         pull,         restart,
        survey,     save,         load,        search_paths, count_paths};

    calls[below(s, LENGTH(calls))](s, h);
}

void free_puzzles(puzzle_handles *h)
{
    bs_cover_free(h->cover);
    bs_sudoku_free(h->sudoku);
    bs_search_free(h->search);
    free(h->checkpoint);
}
