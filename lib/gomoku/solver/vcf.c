/* lib/gomoku/solver/vcf.c: wins by continuous fours, depth first.
 *
 * The defender has next to no choice, so the tree is one of sets of fours, and remembering the
 * failures keeps each set from being tried in every order. Below the last level each four has a
 * price, low if it follows from the one before, and a line must stay within a budget. */
#include "gomoku/solver/solver.h"

#include "base/compiler.h"

#include <stdlib.h>

enum { UNLIMITED = 1023 };

#define FOURS_KEY UINT64_C(0x6a09e667f3bcc908) /* Keeps these entries apart in the table. */

static bs_verdict attack(bsi_prover *prover, int budget, uint16_t *stack);

bool bsi_follows_on(const bsi_position *position, int cell)
{
    if (position->ply < 2)
        return true;

    int last = position->plies[position->ply - 1].cell;
    int columns = abs(cell % BSI_STRIDE - last % BSI_STRIDE);
    int rows = abs(cell / BSI_STRIDE - last / BSI_STRIDE);

    return columns < BSI_REACH && rows < BSI_REACH && (!columns || !rows || columns == rows);
}

static int price_of(const bsi_position *position, int cell)
{
    unsigned threat = bsi_threat_at(position, position->turn, cell);

    if (threat & BSI_FOUR_THREE)
        return 1;
    return bsi_follows_on(position, cell) ? 2 : 4;
}

/* Lists the fours that leave the opponent no five, cheapest first, each with its price. */
static int list_fours(const bsi_position *position, uint16_t *fours)
{
    int found = bsi_faces_four(position)
                    ? bsi_list_blocks(position, fours)
                    : bsi_position_find(position, position->turn, BSI_ANY_FOUR, fours);
    int count = 0;

    for (int i = 0; i < found; i++) {
        if (!(bsi_threat_at(position, position->turn, fours[i]) & BSI_ANY_FOUR))
            continue;

        uint16_t four = (uint16_t)(price_of(position, fours[i]) << BSI_CELL_BITS | fours[i]);
        int place = count++;

        for (; place > 0 && fours[place - 1] > four; place--)
            fours[place] = fours[place - 1];
        fours[place] = four;
    }
    return count;
}

/* After a four: the attacker wins if every legal block loses. */
static bs_verdict defend(bsi_prover *prover, int budget, uint16_t *stack)
{
    bsi_position *position = &prover->position;
    int count = bsi_list_blocks(position, stack);
    bool blocked = false;

    for (int i = 0; i < count; i++) {
        if (!bsi_is_allowed(position, stack[i]))
            continue;
        bsi_position_play(position, stack[i]);
        bs_verdict verdict = attack(prover, budget, stack + count);
        bsi_position_undo(position);
        if (verdict != BS_VERDICT_WIN)
            return verdict;
        prover->line[position->ply] = stack[i];
        blocked = true;
    }
    if (!blocked)
        prover->line_end = position->ply;
    for (int i = 0; i < count && prover->wants_zone; i++)
        bsi_zone_add_block(position, stack[i], &prover->zone);
    return BS_VERDICT_WIN;
}

static bs_verdict try_four(bsi_prover *prover, int cell, int budget, uint16_t *stack)
{
    bsi_position *position = &prover->position;

    if (!bsi_is_allowed(position, cell))
        return BS_VERDICT_NONE;
    if (budget < 0 || prover->nodes >= prover->patience || !bsi_prover_visit(prover))
        return BS_VERDICT_UNKNOWN;
    bsi_position_play(position, cell);
    bs_verdict verdict = defend(prover, budget, stack);
    bsi_position_undo(position);
    if (verdict == BS_VERDICT_WIN) {
        prover->line[position->ply] = (uint16_t)cell;
        if (prover->wants_zone)
            bsi_zone_add_four(position, cell, &prover->zone);
    }
    return verdict;
}

static bs_verdict try_fours(bsi_prover *prover, int budget, uint16_t *stack)
{
    int count = list_fours(&prover->position, stack);
    bs_verdict best = BS_VERDICT_NONE;

    for (int i = 0; i < count && best != BS_VERDICT_WIN; i++) {
        int left = budget == UNLIMITED ? budget : budget - (stack[i] >> BSI_CELL_BITS);
        bs_verdict verdict = try_four(prover, stack[i] & BSI_CELL_MASK, left, stack + count);

        if (verdict != BS_VERDICT_NONE)
            best = verdict;
    }
    return best;
}

/* An entry's `plies` is the budget that was not enough. */
static bs_verdict recall_or_try(bsi_prover *prover, int budget, uint16_t *stack)
{
    uint64_t key = bsi_position_key(&prover->position) ^ FOURS_KEY;
    const bsi_note *note = bsi_notes_find(&prover->table, key);
    uint64_t start = prover->nodes;

    if (note && (int)note->plies >= budget)
        return note->plies == UNLIMITED ? BS_VERDICT_NONE : BS_VERDICT_UNKNOWN;

    bs_verdict verdict = try_fours(prover, budget, stack);
    unsigned tried = verdict == BS_VERDICT_NONE ? UNLIMITED : (unsigned)budget;
    bool cut_short = prover->status != BS_OK || prover->nodes >= prover->patience;

    if (verdict != BS_VERDICT_WIN && !cut_short && prover->nodes > start)
        bsi_notes_store(&prover->table, (bsi_note){.key = key, .plies = tried & UNLIMITED},
                        prover->nodes - start);
    return verdict;
}

static bs_verdict attack(bsi_prover *prover, int budget, uint16_t *stack)
{
    const bsi_position *position = &prover->position;
    bs_colour us = position->turn;

    if (bsi_can_make(position, us, BSI_FIVE)) {
        prover->line[position->ply] = (uint16_t)bsi_first_threat(position, us, BSI_FIVE);
        prover->line_end = position->ply + 1;
        return BS_VERDICT_WIN;
    }
    if (!bsi_can_make(position, us, BSI_ANY_FOUR))
        return BS_VERDICT_NONE;
    if (bsi_winning_threat(position) == BSI_OPEN_FOUR) {
        (void)bsi_position_find(position, us, BSI_OPEN_FOUR, stack);
        return try_four(prover, stack[0], budget, stack);
    }
    return budget > 0 ? recall_or_try(prover, budget, stack) : BS_VERDICT_UNKNOWN;
}

bs_verdict bsi_prove_fours(bsi_prover *prover, int level)
{
    static const int budgets[BSI_LEVELS] = {5, 10, UNLIMITED};

    return attack(prover, budgets[level], prover->fours);
}
