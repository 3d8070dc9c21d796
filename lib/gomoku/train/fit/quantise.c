/* lib/gomoku/train/fit/quantise.c: rounds a model to fixed point, in the layout that the kernels
 * read.
 *
 * One walk over the fields serves both directions, so the two cannot disagree about a scale or a
 * place. A number too large for 16 bits saturates. */
#include "gomoku/train/fit/quantise.h"

#include <math.h>

/* Copies one number, in one direction or the other. */
typedef void converter(float *real, int16_t *whole, float one);

/* NOLINTBEGIN(readability-non-const-parameter): both have the one type. */
static void to_whole(float *real, int16_t *whole, float one)
{
    *whole = (int16_t)lrintf(fminf(fmaxf(*real * one, -INT16_MAX), INT16_MAX));
}

static void to_real(float *real, int16_t *whole, float one)
{
    *real = (float)*whole / one;
}
/* NOLINTEND(readability-non-const-parameter) */

static void convert_all(converter *convert, float *reals, int16_t *wholes, size_t count, float one)
{
    for (size_t i = 0; i < count; i++)
        convert(&reals[i], &wholes[i], one);
}

/* The kernels multiply two inputs at once, so the rows of each pair of inputs are interleaved. */
static void convert_matrix(converter *convert, float *matrix, int16_t *paired, size_t inputs,
                           size_t outputs, float scale)
{
    for (size_t i = 0; i < inputs; i++)
        for (size_t j = 0; j < outputs; j++)
            convert(&matrix[i * outputs + j], &paired[(i - i % 2) * outputs + 2 * j + i % 2],
                    scale * BSI_WEIGHT_ONE);
}

static void convert_head(converter *c, model_head *real, bsi_head *whole)
{
    /* The model's policy is in natural logarithms, and the engine's in bits. */
    const float bits = 1 / logf(2);

    convert_matrix(c, real->first, whole->first, BSI_INPUTS, BSI_HIDDEN, 1);
    convert_all(c, real->first_bias, whole->first_bias, BSI_HIDDEN, BSI_UNIT_ONE);
    convert_matrix(c, real->second, whole->second, BSI_HIDDEN, BSI_HIDDEN, 1);
    convert_all(c, real->second_bias, whole->second_bias, BSI_HIDDEN, BSI_UNIT_ONE);
    convert_all(c, real->value, whole->value, BSI_HIDDEN, BSI_WEIGHT_ONE);
    for (int way = 0; way < BSI_RISKS; way++)
        convert_all(c, real->risks[way], whole->risks[way], BSI_HIDDEN, BSI_WEIGHT_ONE);
    convert_matrix(c, real->policy, whole->policy, BSI_HIDDEN, BSI_QUERY, bits);
    convert_all(c, real->policy_bias, whole->policy_bias, BSI_QUERY, bits * BSI_UNIT_ONE);
    for (int back = 0; back < 2; back++)
        convert_all(c, real->recent[back], whole->recent[back], BSI_OFFSET_CLASSES, bits * BSI_BIT);
}

static void convert_kinds(converter *c, kind_row *reals, bsi_kind_row *wholes, int count)
{
    for (int i = 0; i < count; i++) {
        convert_all(c, reals[i].message, wholes[i].message, BSI_CHANNELS, BSI_MESSAGE_ONE);
        convert_all(c, reals[i].own, wholes[i].own, BSI_CHANNELS, BSI_ROW_ONE);
    }
}

static void convert_links(converter *c, link_model *m, bsi_weights *weights)
{
    convert_kinds(c, m->kinds, weights->kinds, BSI_POINT_KINDS);
    convert_kinds(c, m->places, weights->places, BSI_PLACES);
    for (int pattern = 0; pattern < BSI_PATTERNS; pattern++) {
        bsi_link_row *row = &weights->link_rows[pattern];

        convert_all(c, m->rows[pattern].message, row->message, BSI_CHANNELS, BSI_MESSAGE_ONE);
        convert_all(c, m->rows[pattern].along, row->along, BSI_CHANNELS, BSI_MESSAGE_ONE);
    }
    for (int i = 0; i < BSI_LINK_REACH; i++)
        convert_all(c, m->distances[i], weights->distances[i], BSI_CHANNELS, BSI_DISTANCE_ONE);
}

static void convert_model(converter *c, model *m, bsi_weights *weights)
{
    for (int pattern = 0; pattern < BSI_PATTERNS; pattern++)
        convert_all(c, m->rows[pattern], weights->rows[pattern], BSI_WIDTH, BSI_ROW_ONE);
    convert_all(c, m->bias, weights->bias, BSI_WIDTH, BSI_ROW_ONE);
    convert_links(c, &m->links, weights);
    for (int head = 0; head < BSI_HEADS; head++)
        convert_head(c, &m->heads[head], &weights->heads[head]);
}

void model_quantise(model *m, bsi_weights *weights)
{
    convert_model(to_whole, m, weights);
}

void model_dequantise(bsi_weights *weights, model *m)
{
    convert_model(to_real, m, weights);
}
