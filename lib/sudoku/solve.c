/* lib/sudoku/solve.c: states Sudoku as exact cover.
 *
 * Option cell * n + digit - 1 puts a digit in a cell. It covers four items: the cell, and the
 * digit in its row, its column and its box. The n^3 options are built once for each handle, and
 * a puzzle only forces those of its clues. The search ends at a second solution.
 *
 * Invariant: the problem never changes once it is built, and its runs serve those of the handle. */
#include "base/memory.h"
#include "base/option.h"
#include "cover/nested.h"
#include "sudoku/shape.h"

#include <boardsearch/cover.h>

#include <assert.h>
#include <string.h>

static const char family[] = "sudoku";

struct bs_sudoku {
    size_t n;
    bs_cover *cover;
    size_t clues[BS_SUDOKU_MAX_CELLS]; /* The options that the present puzzle forces. */
    bsi_control control;
    bs_allocator allocator;
    bs_error error;
};

typedef struct findings {
    int solutions;
    uint8_t first[BS_SUDOKU_MAX_CELLS];
} findings;

/* Copies the message of a failure to *error, and turns any other status into BS_OK. */
static bs_status pass_on(bs_status status, const bs_error *cause, bs_error *error)
{
    if (status < 0 && error)
        *error = *cause;
    return status < 0 ? status : BS_OK;
}

/* Adds the n^3 options, in the order that the head comment gives. */
static bs_status add_options(bs_cover *cover, size_t n, size_t box_height)
{
    size_t cells = n * n;
    bs_status status = BS_OK;

    for (size_t option = 0; option < cells * n && status == BS_OK; option++) {
        size_t digit = option % n;
        size_t cell = option / n;
        size_t row = cell / n;
        size_t column = cell % n;
        size_t box = row - row % box_height + column * box_height / n;
        size_t items[] = {cell, cells + row * n + digit, 2 * cells + column * n + digit,
                          3 * cells + box * n + digit};

        status = bs_cover_add(cover, items, NULL, BSI_LENGTH(items));
    }
    return status;
}

bs_status bs_sudoku_new(bs_sudoku **out, int n, const bs_allocator *allocator, bs_error *error)
{
    return bs_sudoku_new_boxed(out, n, bsi_sudoku_box_height(n), allocator, error);
}

bs_status bs_sudoku_new_boxed(bs_sudoku **out, int n, int box_height, const bs_allocator *allocator,
                              bs_error *error)
{
    bs_allocator memory;

    if (!out)
        return bsi_fail(error, BS_EINVAL, "there is no place for the handle");
    *out = NULL;
    if (bsi_sudoku_box_height(n) == 0)
        return bsi_sudoku_refuse_size(n, error);
    if (box_height < 2 || box_height >= n || n % box_height != 0)
        return bsi_fail(error, BS_EINVAL, "a %dx%d grid has no boxes of height %d", n, n,
                        box_height);
    if (bsi_allocator_init(&memory, allocator, error) != BS_OK)
        return BS_EINVAL;

    bs_sudoku *sudoku = bsi_alloc(&memory, 1, sizeof *sudoku);
    if (!sudoku)
        return bsi_fail(error, BS_ENOMEM, "no memory for a Sudoku");
    *sudoku = (bs_sudoku){.n = (size_t)n, .allocator = memory};

    bs_status status = bs_cover_new(&sudoku->cover, 4 * sudoku->n * sudoku->n, 0, allocator, error);
    if (status == BS_OK)
        status = pass_on(add_options(sudoku->cover, sudoku->n, (size_t)box_height),
                         bs_cover_error(sudoku->cover), error);
    if (status != BS_OK) {
        bs_sudoku_free(sudoku);
        return status;
    }
    bsi_cover_serve(sudoku->cover, &sudoku->control);
    bsi_cover_set_family(sudoku->cover, family);
    *out = sudoku;
    return BS_OK;
}

void bs_sudoku_free(bs_sudoku *sudoku)
{
    if (!sudoku)
        return;
    bs_cover_free(sudoku->cover);
    bsi_free(&sudoku->allocator, sudoku);
}

const bs_error *bs_sudoku_error(const bs_sudoku *sudoku)
{
    static const bs_error missing = {BS_EINVAL, 0, "there is no handle"};

    return sudoku ? &sudoku->error : &missing;
}

bs_status bs_sudoku_set(bs_sudoku *sudoku, bs_option option, int64_t value)
{
    bs_status status = sudoku ? bsi_idle(&sudoku->control) : BS_EINVAL;

    if (status != BS_OK)
        return status;
    if (option != BS_OPT_NODE_LIMIT && option != BS_OPT_TIME_LIMIT)
        return bsi_check_option(NULL, 0, option, value,
                                &sudoku->error); /* Names the unknown one. */
    return bsi_control_set(&sudoku->control, option, value, &sudoku->error);
}

void bs_sudoku_stop(bs_sudoku *sudoku)
{
    if (sudoku)
        bsi_request_stop(&sudoku->control);
}

/* Makes the givens that force a puzzle's clues. */
static bs_status force_clues(bs_sudoku *sudoku, const uint8_t *cells, bs_cover_given *given)
{
    size_t n = sudoku->n;

    *given = (bs_cover_given){.size = sizeof *given, .forced = sudoku->clues};
    if (!cells)
        return bsi_fail(&sudoku->error, BS_EINVAL, "there is no grid");
    for (size_t cell = 0; cell < n * n; cell++) {
        if (cells[cell] > n)
            return bsi_fail(&sudoku->error, BS_EINVAL,
                            "row %zu, column %zu holds %d, but the digits end at %zu", cell / n + 1,
                            cell % n + 1, cells[cell], n);
        if (cells[cell] != 0)
            sudoku->clues[given->forced_count++] = cell * n + cells[cell] - 1;
    }
    return BS_OK;
}

bs_status bs_sudoku_digits(const bs_solution *solution, uint8_t *cells)
{
    size_t count;
    const size_t *chosen = bsi_cover_chosen_of_family(solution, family, &count);

    if (!chosen || !cells)
        return BS_EINVAL;

    size_t n = (size_t)bsi_sudoku_side((int)count);
    assert(n > 0);
    for (size_t i = 0; i < count; i++)
        cells[chosen[i] / n] = (uint8_t)(chosen[i] % n + 1);
    return BS_OK;
}

/* Keeps the first solution, and stops at the second. */
static int keep_first(void *context, const bs_solution *solution)
{
    findings *found = context;

    return found->solutions++ == 0 ? bs_sudoku_digits(solution, found->first) : BS_STOPPED;
}

static bs_status solve(bs_sudoku *sudoku, uint8_t *cells, bs_sudoku_verdict *verdict)
{
    findings found = {0};
    bs_cover_given given;

    if (force_clues(sudoku, cells, &given) != BS_OK)
        return BS_EINVAL;
    if (!verdict)
        return bsi_fail(&sudoku->error, BS_EINVAL, "there is no place for the verdict");

    bs_cover_set(sudoku->cover, BS_OPT_NODE_LIMIT, sudoku->control.node_limit);
    bsi_run_begin(&sudoku->control);

    bs_status status = bs_cover_solve(sudoku->cover, &given, keep_first, &found);
    if (status < 0)
        return pass_on(status, bs_cover_error(sudoku->cover), &sudoku->error);
    /* The visitor's own stop, at a second solution, is an answer. Any other end is a limit or a
     * stop. */
    if (status != BS_DONE && found.solutions < BS_SUDOKU_MULTIPLE)
        return bsi_run_end(&sudoku->control, status);
    if (found.solutions > 0)
        memcpy(cells, found.first, sudoku->n * sudoku->n);
    assert(found.solutions <= BS_SUDOKU_MULTIPLE);
    *verdict = (bs_sudoku_verdict)found.solutions;
    return BS_OK;
}

bs_status bs_sudoku_solve(bs_sudoku *sudoku, uint8_t *cells, bs_sudoku_verdict *verdict)
{
    bs_status status = sudoku ? bsi_claim(&sudoku->control) : BS_EINVAL;

    return status == BS_OK ? bsi_release(&sudoku->control, solve(sudoku, cells, verdict)) : status;
}

bs_status bs_sudoku_complete(int n, uint8_t *cells, bs_sudoku_verdict *verdict, bs_error *error)
{
    bs_sudoku *sudoku;
    bs_status status = bs_sudoku_new(&sudoku, n, NULL, error);

    if (status == BS_OK)
        status = pass_on(bs_sudoku_solve(sudoku, cells, verdict), &sudoku->error, error);
    bs_sudoku_free(sudoku);
    return status;
}

bs_status bs_sudoku_search_new(bs_search **out, bs_sudoku *sudoku, const uint8_t *cells)
{
    bs_status status = sudoku ? bsi_idle(&sudoku->control) : BS_EINVAL;
    bs_cover_given given;

    if (out)
        *out = NULL;
    if (status == BS_OK)
        status = force_clues(sudoku, cells, &given);
    if (status != BS_OK)
        return status;
    return pass_on(bs_cover_search_new(out, sudoku->cover, &given), bs_cover_error(sudoku->cover),
                   &sudoku->error);
}
