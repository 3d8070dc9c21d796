/* lib/gomoku/train/quantise.c: rounds a model to the integers and the layout that the engine uses.
 */
#include "gomoku/train/model.h"

#include <math.h>

static void round_all(const float *numbers, size_t count, float one, int16_t *rounded)
{
    for (size_t i = 0; i < count; i++)
        rounded[i] = (int16_t)lrintf(fminf(fmaxf(numbers[i] * one, -INT16_MAX), INT16_MAX));
}

static void round_matrix(const float *matrix, size_t inputs, size_t outputs, float scale,
                         int16_t *paired)
{
    for (size_t i = 0; i < inputs; i++)
        for (size_t j = 0; j < outputs; j++)
            round_all(&matrix[i * outputs + j], 1, scale * BSI_WEIGHT_ONE,
                      &paired[(i - i % 2) * outputs + 2 * j + i % 2]);
}

static void round_head(const model_head *head, bsi_head *out)
{
    const float bits = 1 / logf(2);

    round_matrix(head->first, BSI_FEATURES, BSI_HIDDEN, 1, out->first);
    round_all(head->first_bias, BSI_HIDDEN, BSI_UNIT_ONE, out->first_bias);
    round_matrix(head->second, BSI_HIDDEN, BSI_HIDDEN, 1, out->second);
    round_all(head->second_bias, BSI_HIDDEN, BSI_UNIT_ONE, out->second_bias);
    round_all(head->value, BSI_HIDDEN, BSI_WEIGHT_ONE, out->value);
    round_matrix(head->policy, BSI_HIDDEN, BSI_FEATURES, bits, out->policy);
    round_all(head->policy_bias, BSI_FEATURES, bits * BSI_UNIT_ONE, out->policy_bias);
    for (int back = 0; back < 2; back++)
        round_all(head->recent[back], BSI_NEARNESSES, bits * BSI_BIT, out->recent[back]);
}

void model_quantise(const model *m, bsi_weights *weights)
{
    for (int pattern = 0; pattern < BSI_PATTERNS; pattern++)
        round_all(m->rows[pattern], BSI_WIDTH, BSI_ROW_ONE, weights->rows[pattern]);
    round_all(m->bias, BSI_WIDTH, BSI_ROW_ONE, weights->bias);
    for (int head = 0; head < BSI_HEADS; head++)
        round_head(&m->heads[head], &weights->heads[head]);
}
