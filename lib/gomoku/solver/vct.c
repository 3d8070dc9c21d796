/* lib/gomoku/solver/vct.c: wins by continuous threats, by depth-first proof numbers.
 *
 * A position's two numbers estimate the work left to prove and to refute the win. The side to move
 * needs one good branch, so its number is the least of theirs, and the other side's is a sum. The
 * search stays in a branch until another looks clearly cheaper. Stones are only ever added, so
 * there are no cycles; and a position keeps its branches' numbers while it is on the path, so the
 * search ends however small the table is. */
#include "gomoku/solver/solver.h"

#include "base/compiler.h"

/* The number of a side that has lost. */
enum { HOPELESS = (1 << BSI_NUMBER_BITS) - 1 };

/* With the fours below it, a path this high fits in a stack of 256 KiB. */
enum { MAX_HEIGHT = 480 };

typedef struct bounds {
    uint32_t work[2];
} bounds;

/* A position's branches, summed up. */
typedef struct survey {
    bsi_outlook outlook;
    bsi_branch *best;
    uint32_t second; /* The mover's number in the next best branch. */
} survey;

static int mover_of(const bsi_prover *prover)
{
    return prover->position.turn == prover->attacker ? BSI_ATTACKER : BSI_DEFENDER;
}

static uint64_t key_at(uint64_t key, int level)
{
    return key + (uint64_t)level * UINT64_C(0xbb67ae8584caa73b);
}

/* Adds without making an open question look settled. */
static uint32_t add_work(uint32_t a, uint32_t b)
{
    return a == HOPELESS || b == HOPELESS ? HOPELESS : BSI_MIN(a + b, HOPELESS - 1U);
}

static uint32_t work_of(const bsi_branch *branch, int side)
{
    uint32_t work = branch->outlook.work[side];

    return side == BSI_ATTACKER && work ? add_work(work, branch->cost) : work;
}

static uint64_t key_of(const bsi_position *position, const bsi_branch *branch, int level)
{
    return branch->cell == BSI_NEXT_LEVEL ? key_at(bsi_position_key(position), level + 1)
                                          : bsi_key_after(position, branch->cell);
}

/* Lists the branches with what the table knows of them. Returns as bsi_list_attacks() does. */
static int expand(bsi_prover *prover, int level, bsi_branch *branches)
{
    int count = mover_of(prover) == BSI_ATTACKER ? bsi_list_attacks(prover, level, branches)
                                                 : bsi_list_defences(prover, level, branches);

    for (int i = 0; i < count; i++)
        __builtin_prefetch(
            bsi_notes_bucket(&prover->table, key_of(&prover->position, &branches[i], level)));
    for (int i = 0; i < count; i++) {
        const bsi_note *note =
            bsi_notes_find(&prover->table, key_of(&prover->position, &branches[i], level));

        if (note)
            branches[i].outlook = (bsi_outlook){{note->proof, note->disproof}, note->plies};
    }
    return count;
}

/* Branches share much of their work through transpositions, so all but the hardest count for less.
 */
static uint32_t discount(uint32_t sum, uint32_t hardest, int side)
{
    uint32_t share = side == BSI_ATTACKER ? 4 : 2;

    return sum == HOPELESS ? sum : hardest + (sum - hardest + share - 1) / share;
}

static survey survey_of(bsi_branch *branches, int count, int mover)
{
    survey all = {.second = HOPELESS};
    uint32_t least = count < 0 ? 0 : HOPELESS;
    uint32_t sum = count < 0 ? HOPELESS : 0;
    uint32_t most = 0;

    for (bsi_branch *branch = branches; branch < branches + count; branch++) {
        uint32_t work = work_of(branch, mover);

        sum = add_work(sum, work_of(branch, !mover));
        most = BSI_MAX(most, work_of(branch, !mover));
        if (work < least) {
            all.second = least;
            all.best = branch;
            least = work;
        } else if (work < all.second) {
            all.second = work;
        }
    }
    all.outlook.work[mover] = least;
    all.outlook.work[!mover] = discount(sum, most, !mover);
    return all;
}

/* The bounds within which the best branch keeps this position within its own. */
static bounds bounds_for(const survey *all, bounds outer, int mover)
{
    bounds inner = outer;

    /* Going well past the second best saves switching to and fro between the two. */
    inner.work[mover] = BSI_MIN(outer.work[mover], all->second + all->second * 5 / 8 + 1);
    for (int side = 0; side < 2; side++)
        if (inner.work[side] != HOPELESS)
            inner.work[side] += all->best->outlook.work[side] - all->outlook.work[side];
    return inner;
}

/* Of a position that is won, the branch for the line: the quickest win, or the longest defence. */
static const bsi_branch *main_branch(const bsi_branch *branches, int count, int mover)
{
    const bsi_branch *main = NULL;
    int sign = mover == BSI_ATTACKER ? -1 : 1;

    for (const bsi_branch *branch = branches; branch < branches + count; branch++)
        if (branch->outlook.work[BSI_ATTACKER] == 0 &&
            (!main || sign * branch->outlook.plies > sign * main->outlook.plies))
            main = branch;
    return main;
}

static int plies_of_win(const bsi_prover *prover, const bsi_branch *branches, int count)
{
    const bsi_branch *main = main_branch(branches, count, mover_of(prover));

    if (count < 0)
        return prover->line_end - prover->position.ply;
    return main ? main->outlook.plies + (main->cell != BSI_NEXT_LEVEL) : 0;
}

static bsi_outlook search(bsi_prover *prover, int level, bounds limit, bsi_branch *branches);

/* Works on the branches until one of the position's numbers reaches its bound. */
static bsi_outlook work_on(bsi_prover *prover, int level, bounds limit, bsi_branch *branches,
                           int count)
{
    int mover = mover_of(prover);

    for (;;) {
        survey all = survey_of(branches, count, mover);

        if (!all.best || all.outlook.work[0] >= limit.work[0] ||
            all.outlook.work[1] >= limit.work[1] || prover->status != BS_OK)
            return all.outlook;

        bounds inner = bounds_for(&all, limit, mover);
        if (all.best->cell == BSI_NEXT_LEVEL) {
            all.best->outlook = search(prover, level + 1, inner, branches + count);
        } else {
            bsi_position_play(&prover->position, all.best->cell);
            all.best->outlook = search(prover, 0, inner, branches + count);
            bsi_position_undo(&prover->position);
        }
    }
}

static bsi_outlook search(bsi_prover *prover, int level, bounds limit, bsi_branch *branches)
{
    uint64_t start = prover->nodes;

    if (prover->height == MAX_HEIGHT && prover->status == BS_OK)
        prover->status = BS_LIMIT;
    if (prover->status != BS_OK || !bsi_prover_visit(prover))
        return (bsi_outlook){{1, 1}, 0};

    prover->height++;
    int count = expand(prover, level, branches);
    bsi_outlook outlook = work_on(prover, level, limit, branches, count);
    prover->height--;

    if (outlook.work[BSI_ATTACKER] == 0)
        outlook.plies = plies_of_win(prover, branches, count);
    bsi_notes_store(&prover->table,
                    (bsi_note){.key = key_at(bsi_position_key(&prover->position), level),
                               .proof = outlook.work[BSI_ATTACKER] & HOPELESS,
                               .disproof = outlook.work[BSI_DEFENDER] & HOPELESS,
                               .plies = (unsigned)outlook.plies & 0x3ff},
                    prover->nodes - start);
    return outlook;
}

/* A move for a defender whom nothing helps: the attacker's strongest point, or else any. */
static int futile_defence(bsi_prover *prover)
{
    bsi_position *position = &prover->position;

    for (unsigned threat = BSI_OPEN_FOUR; threat >= BSI_FOUR; threat >>= 1)
        for (int i = bsi_position_find(position, prover->attacker, threat, prover->fours); i-- > 0;)
            if (bsi_is_allowed(position, prover->fours[i]))
                return prover->fours[i];
    for (int cell = BSI_FIRST_CELL; cell < BSI_CELLS; cell++)
        if (position->grid.at[cell] == BS_EMPTY && bsi_is_allowed(position, cell))
            return cell;
    return BSI_NO_CELL;
}

/* Settles the root, and then follows a win down the board, proving again whatever the table has
 * lost. The line always ends in a win by fours, which the attacker looks for first. */
bs_verdict bsi_prove_threats(bsi_prover *prover)
{
    bsi_position *position = &prover->position;
    bsi_branch *branches = prover->branches;

    for (int level = 0;;) {
        int count = expand(prover, level, branches);
        bsi_outlook outlook =
            work_on(prover, level, (bounds){{HOPELESS, HOPELESS}}, branches, count);
        const bsi_branch *main = main_branch(branches, count, mover_of(prover));

        if (prover->status != BS_OK)
            return BS_VERDICT_UNKNOWN;
        if (outlook.work[BSI_ATTACKER] != 0)
            return BS_VERDICT_NONE;
        if (count < 0)
            return BS_VERDICT_WIN;
        level = main && main->cell == BSI_NEXT_LEVEL ? level + 1 : 0;
        if (level == 0) {
            int cell = main ? main->cell : futile_defence(prover);

            prover->line[position->ply] = (uint16_t)cell;
            bsi_position_play(position, cell);
        }
    }
}
