/* lib/backtrack/cache/forecast.c: extrapolates a cached search by a power law.
 *
 * Such a search covers its tree ever faster, so the share of the tree says little of the time. But
 * the nodes examined grow roughly as a power of the tree covered, as words do in a text by Heaps'
 * law, and the search so far gives the exponent. The library does without libm, so the logarithm
 * and the power are worked out here, a bit at a time. */
#include "backtrack/cache/forecast.h"

#include <assert.h>

enum { FRACTION_BITS = 24 };

static double binary_log(double x)
{
    double log = 0;
    double bit = 1;

    assert(x >= 1);
    for (; x >= 2; x /= 2)
        log++;
    for (int i = 0; i < FRACTION_BITS; i++) {
        x *= x;
        bit /= 2;
        if (x >= 2) {
            x /= 2;
            log += bit;
        }
    }
    return log;
}

/* 2 to the power of -x, as the limit of (1 - x ln 2 / n)^n. */
static double halved(double x)
{
    double power = 1 - x * 0.6931471805599453 / (1 << FRACTION_BITS);

    for (int i = 0; i < FRACTION_BITS; i++)
        power *= power;
    return power;
}

double bsi_cached_share(double nodes, double covered, double left)
{
    double log_covered = binary_log(covered + 2);
    double exponent = nodes < covered ? binary_log(nodes + 2) / log_covered : 1;

    return halved(exponent * (binary_log(covered + left + 2) - log_covered));
}
