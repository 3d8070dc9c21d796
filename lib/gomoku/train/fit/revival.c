/* lib/gomoku/train/fit/revival.c: replaces dead units by random ones that fire about half the time.
 *
 * A ReLU that never fires gets no gradient, so it stays dead, and a long fit can lose over half of
 * a layer that way. All heads get the same new unit, since they learn through shared parameters.
 *
 * Invariant: a new unit has no effect until the layer after it learns to use it. */
#include "gomoku/train/fit/revival.h"

#include "gomoku/train/fit/floats.h"

static const float least_firing = 0.02F;

/* How one head's units behave, as sums over its samples. */
typedef struct census {
    float samples;
    float first_firing[BSI_HIDDEN];
    float second_firing[BSI_HIDDEN];
    float first_values[BSI_HIDDEN];
} census;

static census take_census(int head, const layer_values *values, size_t count)
{
    census c = {0};

    for (const layer_values *v = values; v < values + count; v++) {
        if (v->head != head)
            continue;
        c.samples++;
        for (int unit = 0; unit < BSI_HIDDEN; unit++) {
            c.first_firing[unit] += (float)(v->first[unit] > 0);
            c.second_firing[unit] += (float)(v->second[unit] > 0);
            c.first_values[unit] += v->first[unit];
        }
    }
    return c;
}

static void revive_first(model_head *head, const model_head *donor, size_t unit)
{
    for (size_t i = 0; i < BSI_INPUTS; i++)
        head->first[i * BSI_HIDDEN + unit] = donor->first[i * BSI_HIDDEN + unit];
    head->first_bias[unit] = donor->first_bias[unit];
    memset(&head->second[unit * BSI_HIDDEN], 0, BSI_HIDDEN * sizeof(float));
    memset(&head->policy[unit * BSI_QUERY], 0, BSI_QUERY * sizeof(float));
}

/* Its bias centres it on what the first layer gave. */
static void revive_second(model_head *head, const model_head *donor, const census *c, size_t unit)
{
    head->second_bias[unit] = 0;
    for (size_t i = 0; i < BSI_HIDDEN; i++) {
        float weight = donor->second[i * BSI_HIDDEN + unit];

        head->second[i * BSI_HIDDEN + unit] = weight;
        head->second_bias[unit] -= weight * c->first_values[i] / c->samples;
    }
    head->value[unit] = head->risks[BSI_FALL][unit] = head->risks[BSI_RISE][unit] = 0;
}

int revive_units(model *m, const whitening *w, const layer_values *values, size_t count,
                 uint64_t seed)
{
    model_head donor = {0};
    int revived = 0;

    randomise(donor.first, FLOATS(donor.first), 0.15F, &seed);
    randomise(donor.second, FLOATS(donor.second), 0.25F, &seed);
    unwhiten_head(w, &donor);
    for (int head = 0; head < BSI_HEADS; head++) {
        census c = take_census(head, values, count);

        for (size_t unit = 0; unit < BSI_HIDDEN; unit++) {
            if (c.first_firing[unit] < least_firing * c.samples) {
                revive_first(&m->heads[head], &donor, unit);
                revived++;
            }
            if (c.second_firing[unit] < least_firing * c.samples) {
                revive_second(&m->heads[head], &donor, &c, unit);
                revived++;
            }
        }
    }
    return revived;
}
