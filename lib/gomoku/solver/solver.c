/* lib/gomoku/solver/solver.c: the solver's handle, and the limits and memory of a run.
 *
 * A run starts from nothing and frees what it took, so equal calls give equal answers. */
#include "gomoku/solver/solver.h"

#include "base/clock.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/option.h"
#include "gomoku/board/board.h"

#include <stdatomic.h>

enum {
    DEFAULT_TABLE = 64 << 20,
    SMALLEST_TABLE = 1 << 10,
    CHECK_NODES = 1 << 9,     /* Between looks at the clock and the stop flag. */
    PROGRESS_NODES = 1 << 15, /* A multiple of that. */
    FOURS_FIRST_NODES = 1 << 20
};

struct bs_solver {
    int64_t node_limit;
    int64_t time_limit;
    int64_t memory_limit;
    bs_solver_progress *progress;
    void *context;

    atomic_bool busy;
    atomic_bool stop;
    int64_t start_time;
    int64_t deadline;

    bs_allocator allocator;
    bs_error error;
};

static const bsi_option_range options[] = {
    {BS_OPT_NODE_LIMIT, "the node limit", 0, INT64_MAX},
    {BS_OPT_TIME_LIMIT, "the time limit", 0, INT64_MAX},
    {BS_OPT_MEMORY_LIMIT, "the size of the hash table", SMALLEST_TABLE, INT64_MAX},
};

bs_status bs_solver_new(bs_solver **out, const bs_allocator *allocator, bs_error *error)
{
    bs_allocator memory;

    if (!out)
        return bsi_fail(error, BS_EINVAL, "there is nowhere to put the solver");
    *out = NULL;
    if (bsi_allocator_init(&memory, allocator, error) != BS_OK)
        return BS_EINVAL;

    bs_solver *solver = bsi_zalloc(&memory, 1, sizeof *solver);
    if (!solver)
        return bsi_fail(error, BS_ENOMEM, "no memory for a solver");
    solver->allocator = memory;
    solver->memory_limit = DEFAULT_TABLE;
    *out = solver;
    return BS_OK;
}

void bs_solver_free(bs_solver *solver)
{
    if (solver)
        bsi_free(&solver->allocator, solver);
}

const bs_error *bs_solver_error(const bs_solver *solver)
{
    static const bs_error none = {BS_EINVAL, 0, "the solver is NULL"};

    return solver ? &solver->error : &none;
}

static bs_status check_idle(const bs_solver *solver)
{
    if (!solver)
        return BS_EINVAL;
    return atomic_load(&solver->busy) ? BS_EBUSY : BS_OK;
}

bs_status bs_solver_set(bs_solver *solver, bs_option option, int64_t value)
{
    bs_status status = check_idle(solver);

    if (status == BS_OK)
        status = bsi_check_option(options, BSI_LENGTH(options), option, value, &solver->error);
    if (status != BS_OK)
        return status;
    if (option == BS_OPT_NODE_LIMIT)
        solver->node_limit = value;
    else if (option == BS_OPT_TIME_LIMIT)
        solver->time_limit = value;
    else
        solver->memory_limit = value;
    return BS_OK;
}

bs_status bs_solver_on_progress(bs_solver *solver, bs_solver_progress *progress, void *context)
{
    bs_status status = check_idle(solver);

    if (status == BS_OK) {
        solver->progress = progress;
        solver->context = context;
    }
    return status;
}

void bs_solver_stop(bs_solver *solver)
{
    if (solver)
        atomic_store(&solver->stop, true);
}

static int64_t milliseconds_used(const bs_solver *solver)
{
    return (bsi_now() - solver->start_time) / 1000;
}

static bs_status report_progress(bs_solver *solver, uint64_t nodes)
{
    int reply = solver->progress(solver->context, nodes, milliseconds_used(solver));

    if (reply < 0)
        return bsi_fail(&solver->error, BS_ECALLBACK, "the progress callback failed");
    return reply > 0 ? BS_STOPPED : BS_OK;
}

bool bsi_prover_check(bsi_prover *prover)
{
    bs_solver *solver = prover->solver;
    uint64_t most = solver->node_limit ? (uint64_t)solver->node_limit : UINT64_MAX;

    if (prover->status != BS_OK)
        return false;
    if (atomic_exchange(&solver->stop, false))
        prover->status = BS_STOPPED;
    else if (prover->nodes >= most || bsi_now() >= solver->deadline)
        prover->status = BS_LIMIT;
    else if (solver->progress && prover->nodes > 0 && prover->nodes % PROGRESS_NODES == 0)
        prover->status = report_progress(solver, prover->nodes);
    if (prover->status == BS_OK)
        prover->next_check = BSI_MIN(prover->nodes + CHECK_NODES, most);
    return prover->status == BS_OK;
}

void bsi_prover_free(bsi_prover *prover)
{
    const bs_allocator *allocator = &prover->solver->allocator;

    bsi_notes_free(&prover->table);
    bsi_free(allocator, prover->fours);
    bsi_free(allocator, prover->branches);
    bsi_free(allocator, prover);
}

bsi_prover *bsi_prover_new(bs_solver *solver, const bs_board *board, bs_attack attack)
{
    const bs_allocator *allocator = &solver->allocator;
    bsi_prover *prover = bsi_alloc(allocator, 1, sizeof *prover);

    if (!prover)
        return NULL;
    solver->start_time = bsi_now();
    solver->deadline = bsi_deadline(solver->time_limit);
    bsi_position_set(&prover->position, &board->grid, board->size, board->rule, board->turn);
    prover->attacker = board->turn;
    prover->height = 0;
    prover->wants_zone = false;
    prover->solver = solver;
    prover->nodes = prover->next_check = 0;
    prover->patience = UINT64_MAX;
    prover->status = BS_OK;

    /* Each ply of a path lists its empty points at most once, and a link to each level. */
    size_t plies = (size_t)prover->position.empty + 1;
    size_t listed = plies * (plies + 1) / 2 + plies * BSI_LEVELS;

    prover->fours = bsi_alloc(allocator, listed, sizeof *prover->fours);
    prover->branches = bsi_alloc(allocator, attack == BS_VCT ? listed : 0, sizeof(bsi_branch));
    if (bsi_notes_init(&prover->table, (uint64_t)solver->memory_limit, allocator) &&
        prover->fours && prover->branches)
        return prover;
    bsi_prover_free(prover);
    return NULL;
}

/* A long win by fours is found far sooner by itself than among the threats, so it is tried first.
 */
static bs_verdict prove(bsi_prover *prover, bs_attack attack)
{
    bs_verdict verdict = BS_VERDICT_UNKNOWN;

    if (!bsi_prover_check(prover))
        return verdict;
    prover->patience = attack == BS_VCT ? FOURS_FIRST_NODES : UINT64_MAX;
    for (int level = 0; level < BSI_LEVELS && verdict == BS_VERDICT_UNKNOWN; level++)
        verdict = bsi_prove_fours(prover, level);
    prover->patience = UINT64_MAX;
    return attack == BS_VCF || verdict == BS_VERDICT_WIN ? verdict : bsi_prove_threats(prover);
}

static bs_status run(bs_solver *solver, const bs_board *board, bs_attack attack, bs_proof *proof)
{
    bsi_prover *prover = bsi_prover_new(solver, board, attack);
    if (!prover)
        return bsi_fail(&solver->error, BS_ENOMEM, "no memory for the solver's search");

    bs_verdict verdict = prove(prover, attack);
    bs_status status = prover->status;

    proof->verdict = status == BS_OK ? verdict : BS_VERDICT_UNKNOWN;
    proof->nodes = prover->nodes;
    proof->length = proof->verdict == BS_VERDICT_WIN ? prover->line_end : 0;
    for (int i = 0; i < proof->length; i++)
        proof->line[i] = bsi_point_or_pass(prover->line[i]);
    bsi_prover_free(prover);
    proof->milliseconds = milliseconds_used(solver);
    return status;
}

bs_status bs_solver_run(bs_solver *solver, const bs_board *board, bs_attack attack, bs_proof *proof)
{
    if (!solver)
        return BS_EINVAL;
    if (atomic_exchange(&solver->busy, true))
        return BS_EBUSY;

    bs_status status;
    if (!board || !proof)
        status = bsi_fail(&solver->error, BS_EINVAL, "the %s is NULL", board ? "proof" : "board");
    else if (attack != BS_VCF && attack != BS_VCT)
        status = bsi_fail(&solver->error, BS_EINVAL, "the attack must be BS_VCF or BS_VCT");
    else if (bs_board_over(board))
        status = bsi_fail(&solver->error, BS_EGAMEOVER, "the game is over");
    else
        status = run(solver, board, attack, proof);
    atomic_store(&solver->busy, false);
    return status;
}

bs_status bs_gomoku_solve(const bs_board *board, bs_attack attack, int64_t milliseconds,
                          bs_proof *proof, bs_error *error)
{
    bs_solver *solver;
    bs_status status = bs_solver_new(&solver, NULL, error);

    if (status != BS_OK)
        return status;
    status = bs_solver_set(solver, BS_OPT_TIME_LIMIT, milliseconds);
    if (status == BS_OK)
        status = bs_solver_run(solver, board, attack, proof);
    if (status < 0 && error)
        *error = solver->error;
    bs_solver_free(solver);
    return status;
}
