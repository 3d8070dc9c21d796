/* lib/gomoku/train/fit/whitening.c: Cholesky whitening, as a change of the first layer's
 * parameters.
 *
 * Invariant: it changes how the weights are learned and not their form, so the engine needs none of
 * it. */
#include "gomoku/train/fit/whitening.h"

#include "gomoku/train/fit/floats.h"
#include "gomoku/train/tool.h"

#include <assert.h>
#include <stdlib.h>

typedef double square[BSI_INPUTS][BSI_INPUTS];

void no_whitening(whitening *w)
{
    memset(w, 0, sizeof *w);
    for (int i = 0; i < BSI_INPUTS; i++)
        w->matrix[i][i] = 1;
}

/* Fills the lower triangle. The diagonal is raised, so that an input which hardly varies is not
 * blown up. */
static void find_covariance(const float *mean, const layer_values *values, size_t count,
                            square covariance)
{
    double variance = 1e-6;

    for (const layer_values *v = values; v < values + count; v++)
        for (int i = 0; i < BSI_INPUTS; i++)
            for (int j = 0; j <= i; j++)
                covariance[i][j] +=
                    (v->inputs[i] - mean[i]) * (v->inputs[j] - mean[j]) / (float)count;
    for (int i = 0; i < BSI_INPUTS; i++)
        variance += covariance[i][i] / BSI_INPUTS;
    for (int i = 0; i < BSI_INPUTS; i++)
        covariance[i][i] += 0.05 * covariance[i][i] + 0.01 * variance;
}

/* Replaces the lower triangle by the L whose product with its transpose is the matrix. */
static void cholesky(square m)
{
    for (int i = 0; i < BSI_INPUTS; i++) {
        for (int j = 0; j <= i; j++) {
            for (int k = 0; k < j; k++)
                m[i][j] -= m[i][k] * m[j][k];
            assert(i != j || m[i][i] > 0);
            m[i][j] = i == j ? sqrt(m[i][i]) : m[i][j] / m[j][j];
        }
    }
}

void find_whitening(whitening *w, const layer_values *values, size_t count)
{
    double(*factor)[BSI_INPUTS] = allocate(1, sizeof(square));

    no_whitening(w);
    for (size_t k = 0; k < count; k++)
        add_scaled(w->mean, values[k].inputs, 1 / (float)count, BSI_INPUTS);
    find_covariance(w->mean, values, count, factor);
    cholesky(factor);
    /* Forward substitution turns the identity into the factor's inverse. */
    for (int i = 0; i < BSI_INPUTS; i++) {
        for (int k = 0; k < i; k++)
            add_scaled(w->matrix[i], w->matrix[k], (float)-factor[i][k], BSI_INPUTS);
        for (int j = 0; j <= i; j++)
            w->matrix[i][j] /= (float)factor[i][i];
    }
    free(factor);
}

void unwhiten_head(const whitening *w, model_head *head)
{
    float plain[BSI_INPUTS][BSI_HIDDEN] = {{0}};

    for (size_t i = 0; i < BSI_INPUTS; i++) {
        for (size_t j = i; j < BSI_INPUTS; j++)
            add_scaled(plain[i], &head->first[j * BSI_HIDDEN], w->matrix[j][i], BSI_HIDDEN);
        add_scaled(head->first_bias, plain[i], -w->mean[i], BSI_HIDDEN);
    }
    memcpy(head->first, plain, sizeof plain);
}

void whiten_gradient(const whitening *w, model_head *gradient)
{
    float white[BSI_INPUTS][BSI_HIDDEN] = {{0}};

    for (size_t i = 0; i < BSI_INPUTS; i++) {
        float *row = &gradient->first[i * BSI_HIDDEN];

        add_scaled(row, gradient->first_bias, -w->mean[i], BSI_HIDDEN);
        for (size_t j = i; j < BSI_INPUTS; j++)
            add_scaled(white[j], row, w->matrix[j][i], BSI_HIDDEN);
    }
    memcpy(gradient->first, white, sizeof white);
}
