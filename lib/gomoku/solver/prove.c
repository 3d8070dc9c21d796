/* lib/gomoku/solver/prove.c: looks for a VCF first, and only then for a VCT.
 *
 * The public calls do so on memory of their own. The engine makes attempts, which borrow its
 * position and its meter.
 *
 * Invariant: an attempt allocates nothing, and owes nothing to the attempts before it. */
#include "gomoku/solver/prove.h"

#include "base/compiler.h"
#include "gomoku/solver/vcf.h"
#include "gomoku/solver/vct_dfpn.h"

#include <assert.h>

/* What a VCT run may spend on looking for a VCF alone. */
enum { VCF_FIRST_NODES = 1 << 20 };

/* A long VCF is found far sooner by itself than among the threats, so it is tried first. */
bs_verdict bsi_prove(bsi_prover *prover, bs_attack attack)
{
    bs_verdict verdict = BS_VERDICT_UNKNOWN;

    if (!bsi_prover_check(prover))
        return verdict;
    prover->vcf_node_limit = attack == BS_VCT ? prover->meter.nodes + VCF_FIRST_NODES : UINT64_MAX;
    for (int stage = 0; stage < BSI_STAGES && verdict == BS_VERDICT_UNKNOWN; stage++)
        verdict = bsi_prove_vcf(prover, stage);
    prover->vcf_node_limit = UINT64_MAX;
    assert(prover->position->ply == 0);
    return attack == BS_VCF || verdict == BS_VERDICT_WIN ? verdict : bsi_prove_vct(prover);
}

bs_verdict bsi_attempt_proof(bsi_attempt *attempt, bsi_position *position, bsi_meter *meter,
                             uint64_t nodes)
{
    bsi_prover *prover = &attempt->prover;

    prover->position = position;
    prover->solver = NULL;
    prover->meter = *meter;
    prover->next_progress = meter->nodes + nodes;
    prover->cells = attempt->cells;
    prover->children = attempt->children;
    prover->room = BSI_ATTEMPT_ROOM;
    bsi_solver_tt_borrow(&prover->tt, attempt->buckets, BSI_ATTEMPT_BUCKETS);
    bsi_prover_begin(prover);

    bs_verdict verdict = bsi_prove(prover, BS_VCT);
    while (position->ply > 0)
        bsi_position_undo(position);
    *meter = prover->meter;
    return prover->status == BS_OK ? verdict : BS_VERDICT_UNKNOWN;
}
