/* lib/gomoku/train/fit/model.c: the forward pass and backpropagation, for one sample at a time.
 *
 * The value is trained by binary cross-entropy against the sample's target, and the policy by
 * softmax cross-entropy against a soft one: mostly the search's best move, and partly its rival.
 * The risks are trained by quantile regression on the search's score, under a square root.
 *
 * Invariant: the forward pass is the engine's, up to the rounding of quantised weights. */
#include "gomoku/train/fit/model.h"

#include "gomoku/train/fit/floats.h"

#include <assert.h>
#include <math.h>
#include <stddef.h>

/* The part of the policy's target that goes to the move which the search preferred before. */
static const float rival_share = 0.15F;

static const float risk_quantile = 0.85F;
static const float most_risk_root = (float)BSI_MAX_RISK_ROOT / BSI_ROOT_PER_LOGIT;

/* What the backward pass needs from the forward one. */
typedef struct activations {
    layer_values layers;
    float query[BSI_QUERY];
    float risk_grads[BSI_RISKS];
    float features[BSI_MAX_POINTS][BSI_FEATURES];
    float probabilities[BSI_MAX_POINTS];
    link_activations links;
} activations;

/* An affine layer whose outputs are at least `least`. With 0 that is a ReLU. */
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

    for (size_t perspective = 0; perspective < 2; perspective++) {
        const float *rows[] = {m->rows[p[0] ^ perspective], m->rows[p[1] ^ perspective],
                               m->rows[p[2] ^ perspective], m->rows[p[3] ^ perspective]};

        for (size_t i = 0; i < BSI_WIDTH; i++) {
            float sum = m->bias[i] + rows[0][i] + rows[1][i] + rows[2][i] + rows[3][i];

            features[perspective * BSI_WIDTH + i] = sum > 0 ? sum : 0;
        }
    }
}

/* A softmax over the moves, with the highest logit taken off so that nothing overflows. */
static void policy_forward(const model_head *head, const sample *s, const sample_point *points,
                           activations *t, prediction *v)
{
    float highest = -INFINITY;
    float total = 0;

    layer(t->layers.first, BSI_HIDDEN, head->policy, head->policy_bias, -INFINITY, t->query,
          BSI_QUERY);
    for (int i = 0; i < s->moves; i++) {
        t->probabilities[i] = dot(t->query, t->features[i], BSI_FEATURES) +
                              dot(&t->query[BSI_FEATURES], t->links.features[i], BSI_CHANNELS) +
                              head->recent[0][points[i].offset_class[0]] +
                              head->recent[1][points[i].offset_class[1]];
        highest = BSI_MAX(highest, t->probabilities[i]);
    }

    float shortfall = highest - t->probabilities[s->best];
    float rival_shortfall = highest - t->probabilities[s->rival];
    for (int i = 0; i < s->moves; i++) {
        /* Cut off above the subnormal numbers, which are slow. */
        t->probabilities[i] = expf(BSI_MAX(t->probabilities[i] - highest, -25));
        total += t->probabilities[i];
    }
    for (int i = 0; i < s->moves; i++)
        t->probabilities[i] /= total;
    v->policy_loss = shortfall + logf(total);
    v->soft_loss = v->policy_loss + rival_share * (rival_shortfall - shortfall);
}

static void risks_forward(const model_head *head, const sample *s, activations *t, prediction *v)
{
    for (int way = 0; way < BSI_RISKS; way++) {
        float swing = way == BSI_RISE ? s->searched - v->logit : v->logit - s->searched;
        float target = copysignf(fminf(sqrtf(fabsf(swing)), most_risk_root), swing);
        float root = dot(t->layers.second, head->risks[way], BSI_HIDDEN);

        t->risk_grads[way] = target > root ? -risk_quantile : 1 - risk_quantile;
        v->risk_roots[way] = root;
        v->risk_loss += t->risk_grads[way] * (root - target);
    }
}

static prediction forward(const model *m, const sample *s, const sample_point *points,
                          activations *t)
{
    const model_head *head = &m->heads[s->head];
    float accumulator[BSI_FEATURES] = {0};
    prediction v = {0};

    assert(s->head >= 0 && s->head < BSI_HEADS);
    assert(s->moves <= s->readers && s->readers <= s->points && s->points <= BSI_MAX_POINTS);
    assert(s->moves == 0 || s->best < s->moves);
    memset(t, 0, offsetof(activations, features));
    t->layers.head = s->head;
    for (int i = 0; i < s->points; i++) {
        find_features(m, &points[i], t->features[i]);
        add_scaled(accumulator, t->features[i], 1.0F / BSI_ACCUMULATOR_DIVISOR, BSI_FEATURES);
    }
    links_forward(&m->links, s, points, &t->links);
    memcpy(t->layers.inputs, accumulator, sizeof accumulator);
    memcpy(&t->layers.inputs[BSI_FEATURES], t->links.sums, sizeof t->links.sums);
    memcpy(&t->layers.inputs[BSI_FEATURES + BSI_CHANNELS], t->links.maxima, sizeof t->links.maxima);
    layer(t->layers.inputs, BSI_INPUTS, head->first, head->first_bias, 0, t->layers.first,
          BSI_HIDDEN);
    layer(t->layers.first, BSI_HIDDEN, head->second, head->second_bias, 0, t->layers.second,
          BSI_HIDDEN);
    v.logit = dot(t->layers.second, head->value, BSI_HIDDEN);
    /* Binary cross-entropy, in the form that is stable for a large logit. */
    v.value_loss = BSI_MAX(v.logit, 0) - v.logit * s->expected + log1pf(expf(-fabsf(v.logit)));
    risks_forward(head, s, t, &v);
    if (s->moves > 0)
        policy_forward(head, s, points, t, &v);
    return v;
}

layer_values model_layers(const model *m, const sample *s, const sample_point *points)
{
    activations t;

    (void)forward(m, s, points, &t);
    return t.layers;
}

prediction model_forward(const model *m, const sample *s, const sample_point *points)
{
    activations t;

    return forward(m, s, points, &t);
}

/* Backpropagates through a dense layer, given `grads`, the loss's derivatives by its outputs. An
 * input that its ReLU held at zero gets no gradient. */
BSI_INLINE void layer_backward(const float *inputs, size_t input_count, const float *matrix,
                               const float *grads, size_t count, float *matrix_gradient,
                               float *bias_gradient, float *input_grads)
{
    add_scaled(bias_gradient, grads, 1, count);
    for (size_t i = 0; i < input_count; i++) {
        if (inputs[i] > 0) {
            add_scaled(&matrix_gradient[i * count], grads, inputs[i], count);
            input_grads[i] += dot(&matrix[i * count], grads, count);
        }
    }
}

/* Backpropagates through the policy head. It overwrites each move's probability with the gradient
 * of its logit, which features_backward() reads. */
static void policy_backward(const model_head *head, const sample *s, const sample_point *points,
                            float share, activations *t, model_head *gradient, float *first_grads)
{
    float grads[BSI_QUERY] = {0};

    for (int i = 0; i < s->moves; i++) {
        float target =
            (1 - rival_share) * (float)(i == s->best) + rival_share * (float)(i == s->rival);

        t->probabilities[i] = share * (t->probabilities[i] - target);
        add_scaled(grads, t->features[i], t->probabilities[i], BSI_FEATURES);
        add_scaled(&grads[BSI_FEATURES], t->links.features[i], t->probabilities[i], BSI_CHANNELS);
        gradient->recent[0][points[i].offset_class[0]] += t->probabilities[i];
        gradient->recent[1][points[i].offset_class[1]] += t->probabilities[i];
    }
    layer_backward(t->layers.first, BSI_HIDDEN, head->policy, grads, BSI_QUERY, gradient->policy,
                   gradient->policy_bias, first_grads);
}

/* A point's features feed both the accumulator and its own policy, so they get both gradients. */
static void features_backward(const sample *s, const sample_point *points, const activations *t,
                              const float *accumulator_grads, model *gradient)
{
    float bias_grads[BSI_WIDTH] = {0};

    for (int p = 0; p < s->points; p++) {
        float grads[BSI_FEATURES] = {0};

        add_scaled(grads, accumulator_grads, 1.0F / BSI_ACCUMULATOR_DIVISOR, BSI_FEATURES);
        if (p < s->moves)
            add_scaled(grads, t->query, t->probabilities[p], BSI_FEATURES);
        gate(grads, t->features[p], BSI_FEATURES);
        for (size_t perspective = 0; perspective < 2; perspective++) {
            const float *half = &grads[perspective * BSI_WIDTH];

            add(bias_grads, half, BSI_WIDTH);
            for (int direction = 0; direction < BSI_DIRECTIONS; direction++)
                add(gradient->rows[points[p].patterns[direction] ^ perspective], half, BSI_WIDTH);
        }
    }
    add(gradient->bias, bias_grads, BSI_WIDTH);
    /* The rows for no stones are not learned. Clearing them costs less than a branch above. */
    memset(gradient->rows, 0, 2 * sizeof gradient->rows[0]);
}

/* So do its link features, through their sums and maxima. */
static void link_features_backward(const model *m, const sample *s, const sample_point *points,
                                   const activations *t, const float *pooled_grads, model *gradient)
{
    float grads[BSI_MAX_POINTS][BSI_CHANNELS];

    memset(grads, 0, (size_t)s->readers * sizeof grads[0]);
    for (int p = 0; p < s->moves; p++)
        add_scaled(grads[p], &t->query[BSI_FEATURES], t->probabilities[p], BSI_CHANNELS);
    links_backward(&m->links, s, points, &t->links, pooled_grads, grads, &gradient->links);
}

prediction model_backward(const model *m, const sample *s, const sample_point *points,
                          weigher *weigh, model *gradient)
{
    const model_head *head = &m->heads[s->head];
    model_head *g = &gradient->heads[s->head];
    float second_grads[BSI_HIDDEN] = {0};
    float first_grads[BSI_HIDDEN] = {0};
    float input_grads[BSI_INPUTS] = {0};
    activations t;

    prediction v = forward(m, s, points, &t);
    emphasis weights = weigh(s, &v);
    float grad = weights.value * (chance(v.logit) - s->expected);

    add_scaled(g->value, t.layers.second, grad, BSI_HIDDEN);
    add_scaled(second_grads, head->value, grad, BSI_HIDDEN);
    for (int way = 0; way < BSI_RISKS; way++) {
        grad = weights.risks * t.risk_grads[way];
        add_scaled(g->risks[way], t.layers.second, grad, BSI_HIDDEN);
        add_scaled(second_grads, head->risks[way], grad, BSI_HIDDEN);
    }
    gate(second_grads, t.layers.second, BSI_HIDDEN);
    layer_backward(t.layers.first, BSI_HIDDEN, head->second, second_grads, BSI_HIDDEN, g->second,
                   g->second_bias, first_grads);
    policy_backward(head, s, points, weights.policy, &t, g, first_grads);
    layer_backward(t.layers.inputs, BSI_INPUTS, head->first, first_grads, BSI_HIDDEN, g->first,
                   g->first_bias, input_grads);
    features_backward(s, points, &t, input_grads, gradient);
    link_features_backward(m, s, points, &t, &input_grads[BSI_FEATURES], gradient);
    return v;
}
