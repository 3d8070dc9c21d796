/* lib/gomoku/train/model.c: one sample forward through the network, and back. */
#include "gomoku/train/model.h"

#include "base/compiler.h"

#include <math.h>
#include <stddef.h>

enum { PARTS = 8 };

/* What the backward pass needs from the forward one. */
typedef struct trace {
    float pool[BSI_FEATURES];
    float first[BSI_HIDDEN];
    float second[BSI_HIDDEN];
    float wanted[BSI_FEATURES];
    float features[BSI_MAX_POINTS][BSI_FEATURES];
    float chances[BSI_MAX_POINTS];
} trace;

/* In separate parts, or the compiler could not reorder the sum into vectors. */
BSI_INLINE float dot(const float *a, const float *b, size_t count)
{
    float parts[PARTS] = {0};

    for (size_t i = 0; i < count; i += PARTS)
#pragma GCC unroll 1
        for (size_t j = 0; j < PARTS; j++)
            parts[j] += a[i + j] * b[i + j];
    return ((parts[0] + parts[4]) + (parts[2] + parts[6])) +
           ((parts[1] + parts[5]) + (parts[3] + parts[7]));
}

BSI_INLINE void add_scaled(float *restrict sum, const float *restrict terms, float scale,
                           size_t count)
{
    for (size_t i = 0; i < count; i++)
        sum[i] += scale * terms[i];
}

BSI_INLINE void layer(const float *inputs, size_t input_count, const float *matrix,
                      const float *biases, float least, float *restrict outputs, size_t count)
{
    memcpy(outputs, biases, count * sizeof *outputs);
    for (size_t i = 0; i < input_count; i++)
        add_scaled(outputs, &matrix[i * count], inputs[i], count);
    for (size_t i = 0; i < count; i++)
        outputs[i] = BSI_MAX(outputs[i], least);
}

static void find_features(const model *m, const sample_point *point, float *restrict features)
{
    const uint16_t *p = point->patterns;

    for (size_t view = 0; view < 2; view++) {
        const float *rows[] = {m->rows[p[0] ^ view], m->rows[p[1] ^ view], m->rows[p[2] ^ view],
                               m->rows[p[3] ^ view]};

        for (size_t i = 0; i < BSI_WIDTH; i++) {
            float sum = m->bias[i] + rows[0][i] + rows[1][i] + rows[2][i] + rows[3][i];

            features[view * BSI_WIDTH + i] = sum > 0 ? sum : 0;
        }
    }
}

static void judge_moves(const model_head *head, const sample *s, const sample_point *points,
                        trace *t, verdict *v)
{
    float highest = -INFINITY;
    float total = 0;

    layer(t->first, BSI_HIDDEN, head->policy, head->policy_bias, -INFINITY, t->wanted,
          BSI_FEATURES);
    for (int i = 0; i < s->moves; i++) {
        t->chances[i] = dot(t->wanted, t->features[i], BSI_FEATURES) +
                        head->recent[0][points[i].nearness[0]] +
                        head->recent[1][points[i].nearness[1]];
        highest = BSI_MAX(highest, t->chances[i]);
    }

    float shortfall = highest - t->chances[s->best];
    for (int i = 0; i < s->moves; i++) {
        /* Cut off above the subnormal numbers, which are slow. */
        t->chances[i] = expf(BSI_MAX(t->chances[i] - highest, -25));
        total += t->chances[i];
    }
    for (int i = 0; i < s->moves; i++)
        t->chances[i] /= total;
    v->policy_loss = shortfall + logf(total);
    v->hit = shortfall <= 0;
}

static verdict forward(const model *m, const sample *s, const sample_point *points, trace *t)
{
    const model_head *head = &m->heads[s->head];
    float pool[BSI_FEATURES] = {0};
    verdict v = {0};

    memset(t, 0, offsetof(trace, features));
    for (int i = 0; i < s->points; i++) {
        find_features(m, &points[i], t->features[i]);
        add_scaled(pool, t->features[i], 1.0F / BSI_POOL_DIVISOR, BSI_FEATURES);
    }
    memcpy(t->pool, pool, sizeof pool);
    layer(t->pool, BSI_FEATURES, head->first, head->first_bias, 0, t->first, BSI_HIDDEN);
    layer(t->first, BSI_HIDDEN, head->second, head->second_bias, 0, t->second, BSI_HIDDEN);
    v.logit = dot(t->second, head->value, BSI_HIDDEN);
    v.value_loss = BSI_MAX(v.logit, 0) - v.logit * s->expected + log1pf(expf(-fabsf(v.logit)));
    if (s->moves > 0)
        judge_moves(head, s, points, t, &v);
    return v;
}

verdict model_judge(const model *m, const sample *s, const sample_point *points)
{
    trace t;

    return forward(m, s, points, &t);
}

/* A slope is the loss's derivative by a number. Inputs that were cut off at zero get none. */
BSI_INLINE void layer_back(const float *inputs, size_t input_count, const float *matrix,
                           const float *slopes, size_t count, float *matrix_gradient,
                           float *bias_gradient, float *input_slopes)
{
    add_scaled(bias_gradient, slopes, 1, count);
    for (size_t i = 0; i < input_count; i++) {
        if (inputs[i] > 0) {
            add_scaled(&matrix_gradient[i * count], slopes, inputs[i], count);
            input_slopes[i] += dot(&matrix[i * count], slopes, count);
        }
    }
}

/* Turns the trace's chances into the slopes of the moves' logits. */
static void moves_back(const model_head *head, const sample *s, const sample_point *points,
                       float share, trace *t, model_head *gradient, float *first_slopes)
{
    float slopes[BSI_FEATURES] = {0};

    for (int i = 0; i < s->moves; i++) {
        t->chances[i] = share * (t->chances[i] - (float)(i == s->best));
        add_scaled(slopes, t->features[i], t->chances[i], BSI_FEATURES);
        gradient->recent[0][points[i].nearness[0]] += t->chances[i];
        gradient->recent[1][points[i].nearness[1]] += t->chances[i];
    }
    layer_back(t->first, BSI_HIDDEN, head->policy, slopes, BSI_FEATURES, gradient->policy,
               gradient->policy_bias, first_slopes);
}

static void features_back(const sample *s, const sample_point *points, const trace *t,
                          const float *pool_slopes, model *gradient)
{
    for (int p = 0; p < s->points; p++) {
        float slopes[BSI_FEATURES] = {0};

        add_scaled(slopes, pool_slopes, 1.0F / BSI_POOL_DIVISOR, BSI_FEATURES);
        if (p < s->moves)
            add_scaled(slopes, t->wanted, t->chances[p], BSI_FEATURES);
        for (size_t i = 0; i < BSI_FEATURES; i++) {
            float slope = slopes[i];

            slopes[i] = t->features[p][i] > 0 ? slope : 0;
        }
        for (size_t view = 0; view < 2; view++) {
            add_scaled(gradient->bias, &slopes[view * BSI_WIDTH], 1, BSI_WIDTH);
            for (int direction = 0; direction < BSI_DIRECTIONS; direction++)
                if (points[p].patterns[direction])
                    add_scaled(gradient->rows[points[p].patterns[direction] ^ view],
                               &slopes[view * BSI_WIDTH], 1, BSI_WIDTH);
        }
    }
}

verdict model_learn(const model *m, const sample *s, const sample_point *points, float policy_share,
                    model *gradient)
{
    const model_head *head = &m->heads[s->head];
    model_head *g = &gradient->heads[s->head];
    float second_slopes[BSI_HIDDEN];
    float first_slopes[BSI_HIDDEN] = {0};
    float pool_slopes[BSI_FEATURES] = {0};
    trace t;

    verdict v = forward(m, s, points, &t);
    float slope = 0.5F + 0.5F * tanhf(v.logit / 2) - s->expected;

    add_scaled(g->value, t.second, slope, BSI_HIDDEN);
    for (int i = 0; i < BSI_HIDDEN; i++)
        second_slopes[i] = t.second[i] > 0 ? slope * head->value[i] : 0;
    layer_back(t.first, BSI_HIDDEN, head->second, second_slopes, BSI_HIDDEN, g->second,
               g->second_bias, first_slopes);
    moves_back(head, s, points, policy_share, &t, g, first_slopes);
    layer_back(t.pool, BSI_FEATURES, head->first, first_slopes, BSI_HIDDEN, g->first, g->first_bias,
               pool_slopes);
    features_back(s, points, &t, pool_slopes, gradient);
    return v;
}
