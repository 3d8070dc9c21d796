/* lib/gomoku/train/fit/emphasis.c: weighs samples by their worth to a search.
 *
 * The network is too small to learn everything, and a plain fit spends it badly. Most best moves
 * are one of several that would do, and a search loses games by pruning the few that change the
 * value. So the policy is weighted by the advantage that its move turned out to have. This raises
 * the plain cross-entropy and makes the engine stronger, so only a match can judge a change here.
 *
 * Invariant: no weight is negative. */
#include "gomoku/train/fit/emphasis.h"

#include <math.h>

static const float risk_weight = 0.1F;

/* Most positions in a search follow an unchecked move, and few of those in games do. */
static const float unchecked_value = 4;
static const float unchecked_policy = 2;

/* The policy's weight is the sum of these, the last three times a difference of chances. */
static const float policy_floor = 0.015F;
static const float policy_per_risk = 0.25F;   /* From the low quantile to the high one. */
static const float policy_per_finding = 0.9F; /* From the value up to the search's score. */
static const float policy_per_outcome = 1.8F; /* From the value up to the target. */

/* A move is trusted less if later searches took its promise back. */
static const float doubt_per_loss = 2;
static const float most_doubt = 0.8F;

static float policy_weight(const sample *s, const prediction *v)
{
    float value = chance(v->logit);
    float searched = chance(s->searched);
    float high = chance(v->logit + v->risk_roots[BSI_RISE] * v->risk_roots[BSI_RISE]);
    float low = chance(v->logit - v->risk_roots[BSI_FALL] * v->risk_roots[BSI_FALL]);
    float doubt = fminf(doubt_per_loss * fmaxf(searched - s->expected, 0), most_doubt);

    return (1 - doubt) * (policy_floor + policy_per_risk * (high - low) +
                          policy_per_finding * fmaxf(searched - value, 0) +
                          policy_per_outcome * fmaxf(s->expected - value, 0));
}

/* Windows lie mostly near even, so the value counts three times as much there as at the ends. */
static float value_weight(const prediction *v)
{
    float value = chance(v->logit);

    return 0.4F + 3.2F * value * (1 - value);
}

/* A leaf finds wins by fours for itself. A value that guessed at them too would be wrong at just
 * the leaves where it is used, those without one. */
emphasis search_emphasis(const sample *s, const prediction *v)
{
    float share = s->unchecked ? unchecked_value : 1;

    return (emphasis){.value = s->quiet ? share * value_weight(v) : 0,
                      .risks = s->quiet ? share * risk_weight : 0,
                      .policy = (s->unchecked ? unchecked_policy : 1) * policy_weight(s, v)};
}
