/* lib/queens/solve.c: answers the common questions in one call each, by running a search of its own
 * to the end on the calling thread. */
#include "base/error.h"

#include <boardsearch/queens.h>

#include <string.h>

/* Frees the search, and keeps its error if `status` is one. */
static bs_status end_search(bs_search *search, bs_status status, bs_error *error)
{
    if (status < 0 && error != NULL)
        *error = *bs_search_error(search);
    bs_search_free(search);
    return status;
}

static bs_status count_puzzle(const bs_queens_puzzle *puzzle, bs_count *count, bs_error *error)
{
    bs_search *search;
    bs_status status = bs_queens_search_new(&search, puzzle, NULL, error);

    if (status != BS_OK)
        return status;
    status = bs_search_run(search, NULL, NULL);
    if (status == BS_DONE)
        status = bs_search_total(search, count);
    return end_search(search, status, error);
}

static bs_status check_result(const bs_count *count, bs_error *error)
{
    return count == NULL ? bsi_fail(error, BS_EINVAL, "no place was given for the count") : BS_OK;
}

bs_status bs_queens_count(int n, const int *placed, bs_count *count, bs_error *error)
{
    bs_queens_puzzle puzzle = {.size = sizeof puzzle, .n = n, .placed = placed};
    bs_status status = check_result(count, error);

    return status == BS_OK ? count_puzzle(&puzzle, count, error) : status;
}

bs_status bs_queens_count_distinct(int n, bs_count *count, bs_error *error)
{
    bs_count totals[BS_QUEENS_QUARTER_TURN + 1] = {0};
    bs_status status = check_result(count, error);

    for (size_t turn = 0; turn < BSI_LENGTH(totals) && status == BS_OK; turn++) {
        bs_queens_puzzle puzzle = {.size = sizeof puzzle, .n = n, .turn = (bs_queens_turn)turn};

        status = count_puzzle(&puzzle, &totals[turn], error);
    }
    return status == BS_OK ? bs_queens_distinct(totals, count, error) : status;
}

/* Burnside's lemma: the answer is the mean, over the eight symmetries, of the solutions that each
 * leaves unchanged. The four reflections leave none, except on the board of one square. */
bs_status bs_queens_distinct(const bs_count totals[3], bs_count *count, bs_error *error)
{
    static const bs_queens_turn rotations[] = {BS_QUEENS_NO_TURN, BS_QUEENS_QUARTER_TURN,
                                               BS_QUEENS_HALF_TURN, BS_QUEENS_QUARTER_TURN};
    bs_count sum = {0};

    if (totals == NULL || count == NULL)
        return bsi_fail(error, BS_EINVAL, "no totals, or no place for the count, were given");
    if (totals[BS_QUEENS_NO_TURN].high == 0 && totals[BS_QUEENS_NO_TURN].low == 1)
        sum.low = 4;
    for (size_t i = 0; i < BSI_LENGTH(rotations); i++) {
        if (bs_count_add(&sum, totals[rotations[i]]) != BS_OK)
            return bsi_fail(error, BS_EOVERFLOW, "the sum of the totals needs more than 128 bits");
    }
    if (sum.low % 8 != 0)
        return bsi_fail(error, BS_EINVAL, "the totals are not those of one empty board");
    /* Divide the 128 bits by eight. */
    *count = (bs_count){.low = sum.low >> 3 | sum.high << 61, .high = sum.high >> 3};
    return BS_OK;
}

bs_status bs_queens_complete(int n, int *columns, bs_error *error)
{
    bs_queens_puzzle puzzle = {
        .size = sizeof puzzle, .n = n, .order = BS_QUEENS_FIND_ONE, .placed = columns};
    const bs_solution *solution;
    bs_search *search;
    bs_status status;

    if (columns == NULL)
        return bsi_fail(error, BS_EINVAL, "no board was given");
    status = bs_queens_search_new(&search, &puzzle, NULL, error);
    if (status != BS_OK)
        return status;
    status = bs_search_next(search, &solution);
    if (status == BS_OK)
        memcpy(columns, bs_queens_columns(solution), (size_t)n * sizeof *columns);
    return end_search(search, status, error);
}
