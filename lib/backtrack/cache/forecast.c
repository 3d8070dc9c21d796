/* lib/backtrack/cache/forecast.c: extrapolates a cached search by a power law.
 *
 * Such a search covers its tree ever faster, so the share of the tree says little of the time. But
 * the nodes examined grow roughly as a power of the tree covered, as words do in a text by Heaps'
 * law, and the latter part of the search gives the exponent. The library does without libm, so the
 * logarithm and the power are worked out here, a bit at a time. */
#include "backtrack/cache/forecast.h"

#include "base/compiler.h"

#include <assert.h>
#include <float.h>

enum {
    FRACTION_BITS = 24,
    SPACING = 4, /* The exponent is measured while the nodes grow at least so many times. */
    MOST_DOUBLINGS = 900
};

static double binary_log(double x)
{
    double log = 0;
    double bit = 1;

    assert(x >= 1);
    while (x >= 2 && log < DBL_MAX_EXP) {
        x /= 2;
        log++;
    }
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

void bsi_forecast_note(bsi_forecast *forecast, bsi_coverage now)
{
    if (now.nodes >= SPACING * forecast->newer.nodes)
        *forecast = (bsi_forecast){forecast->newer, now};
}

double bsi_forecast_share(const bsi_forecast *forecast, bsi_coverage now, double left)
{
    double more_nodes = binary_log(now.nodes + 1) - binary_log(forecast->older.nodes + 1);
    double more_covered = binary_log(now.covered + 1) - binary_log(forecast->older.covered + 1);
    double exponent = more_nodes > 0 && more_nodes < more_covered ? more_nodes / more_covered : 1;
    double doublings = binary_log(now.covered + left + 1) - binary_log(now.covered + 1);

    return halved(BSI_MIN(exponent * doublings, MOST_DOUBLINGS));
}
