/* lib/gomoku/solver/solve.c: the solver's public calls, from a board to a proof.
 *
 * Invariant: a run that was cut short has the verdict "unknown", whatever its searches had found by
 * then. */
#include "base/error.h"
#include "gomoku/solver/prove.h"

#include <assert.h>

static bs_status run(bs_solver *solver, const bs_board *board, bs_attack attack, bs_proof *proof)
{
    bsi_prover *prover = bsi_prover_new(solver, board, attack);
    if (!prover)
        return bsi_fail(&solver->error, BS_ENOMEM, "no memory for the solver's search");

    bs_verdict verdict = bsi_prove(prover, attack);
    bs_status status = prover->status;

    assert(status != BS_OK || verdict != BS_VERDICT_UNKNOWN);
    proof->verdict = status == BS_OK ? verdict : BS_VERDICT_UNKNOWN;
    proof->nodes = prover->meter.nodes;
    proof->length = proof->verdict == BS_VERDICT_WIN ? prover->line_end : 0;
    assert(proof->length <= BS_MAX_LINE);
    for (int i = 0; i < proof->length; i++)
        proof->line[i] = bsi_point_or_pass(prover->line[i]);
    bsi_prover_free(prover);
    proof->milliseconds = bsi_run_milliseconds(&solver->control);
    return bsi_run_end(&solver->control, status);
}

bs_status bs_solver_run(bs_solver *solver, const bs_board *board, bs_attack attack, bs_proof *proof)
{
    bs_status status = solver ? bsi_claim(&solver->control) : BS_EINVAL;

    if (status != BS_OK)
        return status;
    if (!board || !proof)
        status = bsi_fail(&solver->error, BS_EINVAL, "the %s is NULL", board ? "proof" : "board");
    else if (attack != BS_VCF && attack != BS_VCT)
        status = bsi_fail(&solver->error, BS_EINVAL, "the attack must be BS_VCF or BS_VCT");
    else if (bs_board_over(board))
        status = bsi_fail(&solver->error, BS_EGAMEOVER, "the game is over");
    else
        status = run(solver, board, attack, proof);
    return bsi_release(&solver->control, status);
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
