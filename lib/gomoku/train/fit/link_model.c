/* lib/gomoku/train/fit/link_model.c: the link layer's forward pass and backpropagation.
 *
 * Invariant: the forward pass is the engine's, up to the rounding of quantised weights. */
#include "gomoku/train/fit/link_model.h"

#include "gomoku/train/fit/floats.h"

/* Lists the senders, and the readers in reach of each. Nothing here branches on the position. */
static void find_edges(const sample *s, const sample_point *points, link_activations *t)
{
    uint16_t reader_at[BSI_CELLS] = {0}; /* Numbered from 1. */
    size_t senders = 0;

    for (int i = 0; i < s->readers; i++) {
        reader_at[points[i].cell] = (uint16_t)(i + 1);
        t->senders[senders] = (uint16_t)i;
        senders += points[i].sharp;
    }
    t->sender_count = senders;
    for (int distance = 1; distance <= BSI_LINK_REACH; distance++) {
        link_edge *edge = t->edges[distance - 1];

        for (size_t k = 0; k < senders; k++) {
            const uint16_t *here = &reader_at[points[t->senders[k]].cell];

            for (int side = 0; side < BSI_SIDES; side++) {
                unsigned reader = here[(ptrdiff_t)distance * bsi_side_step(side)];

                *edge = (link_edge){(uint16_t)(k * BSI_DIRECTIONS + (size_t)side / 2),
                                    (uint16_t)(reader - 1)};
                edge += reader != 0;
            }
        }
        t->edge_counts[distance - 1] = (size_t)(edge - t->edges[distance - 1]);
    }
}

static void find_messages(const link_model *m, const sample_point *point,
                          float (*restrict messages)[BSI_CHANNELS])
{
    float common[BSI_CHANNELS] = {0};

    add(common, m->kinds[point->kind].message, BSI_CHANNELS);
    add(common, m->places[point->place].message, BSI_CHANNELS);
    for (int direction = 0; direction < BSI_DIRECTIONS; direction++)
        add(common, m->rows[point->patterns[direction]].message, BSI_CHANNELS);
    for (int direction = 0; direction < BSI_DIRECTIONS; direction++) {
        const float *along = m->rows[point->patterns[direction]].along;

#pragma GCC unroll 1
        for (size_t c = 0; c < BSI_CHANNELS; c++)
            messages[direction][c] = BSI_MAX(common[c] + along[c], 0);
    }
}

void links_forward(const link_model *m, const sample *s, const sample_point *points,
                   link_activations *t)
{
    find_edges(s, points, t);
    for (size_t k = 0; k < t->sender_count; k++)
        find_messages(m, &points[t->senders[k]], &t->messages[k * BSI_DIRECTIONS]);
    for (int i = 0; i < s->readers; i++) {
        memcpy(t->features[i], m->kinds[points[i].kind].own, sizeof t->features[i]);
        add(t->features[i], m->places[points[i].place].own, BSI_CHANNELS);
    }
    for (int d = 0; d < BSI_LINK_REACH; d++)
        for (const link_edge *e = t->edges[d]; e < t->edges[d] + t->edge_counts[d]; e++)
            add_products(t->features[e->reader], t->messages[e->message], m->distances[d],
                         BSI_CHANNELS);
    for (int i = 0; i < s->readers; i++)
        gate(t->features[i], t->features[i], BSI_CHANNELS);
    memset(t->sums, 0, sizeof t->sums);
    memset(t->maxima, 0, sizeof t->maxima);
    for (size_t k = 0; k < t->sender_count; k++) {
        const float *features = t->features[t->senders[k]];

        add_scaled(t->sums, features, 1.0F / BSI_LINK_DIVISOR, BSI_CHANNELS);
#pragma GCC unroll 1
        for (size_t c = 0; c < BSI_CHANNELS; c++)
            t->maxima[c] = BSI_MAX(t->maxima[c], features[c]);
    }
}

/* A maximum's gradient goes to the first sender that reaches it. */
static void pooling_backward(const link_activations *t, const float *pooled_grads,
                             float (*restrict grads)[BSI_CHANNELS])
{
    float unclaimed[BSI_CHANNELS];

    memcpy(unclaimed, &pooled_grads[BSI_CHANNELS], sizeof unclaimed);
    for (size_t k = 0; k < t->sender_count; k++) {
        size_t i = t->senders[k];

#pragma GCC unroll 1
        for (size_t c = 0; c < BSI_CHANNELS; c++) {
            float left = unclaimed[c];
            float claimed = t->features[i][c] < t->maxima[c] ? 0 : left;

            grads[i][c] += pooled_grads[c] * (1.0F / BSI_LINK_DIVISOR) + claimed;
            unclaimed[c] = left - claimed;
        }
    }
}

static void messages_backward(const sample_point *point, const float (*messages)[BSI_CHANNELS],
                              float (*restrict grads)[BSI_CHANNELS], link_model *gradient)
{
    float common[BSI_CHANNELS] = {0};

    for (int direction = 0; direction < BSI_DIRECTIONS; direction++) {
        gate(grads[direction], messages[direction], BSI_CHANNELS);
        add(gradient->rows[point->patterns[direction]].along, grads[direction], BSI_CHANNELS);
        add(common, grads[direction], BSI_CHANNELS);
    }
    add(gradient->kinds[point->kind].message, common, BSI_CHANNELS);
    add(gradient->places[point->place].message, common, BSI_CHANNELS);
    for (int direction = 0; direction < BSI_DIRECTIONS; direction++)
        add(gradient->rows[point->patterns[direction]].message, common, BSI_CHANNELS);
}

void links_backward(const link_model *m, const sample *s, const sample_point *points,
                    const link_activations *t, const float *pooled_grads,
                    float (*grads)[BSI_CHANNELS], link_model *gradient)
{
    float message_grads[BSI_MAX_POINTS * BSI_DIRECTIONS][BSI_CHANNELS];

    pooling_backward(t, pooled_grads, grads);
    for (int i = 0; i < s->readers; i++) {
        gate(grads[i], t->features[i], BSI_CHANNELS);
        add(gradient->kinds[points[i].kind].own, grads[i], BSI_CHANNELS);
        add(gradient->places[points[i].place].own, grads[i], BSI_CHANNELS);
    }
    memset(message_grads, 0, t->sender_count * BSI_DIRECTIONS * sizeof message_grads[0]);
    for (int d = 0; d < BSI_LINK_REACH; d++) {
        float distance_grads[BSI_CHANNELS] = {0};

        for (const link_edge *e = t->edges[d]; e < t->edges[d] + t->edge_counts[d]; e++) {
            add_products(message_grads[e->message], grads[e->reader], m->distances[d],
                         BSI_CHANNELS);
            add_products(distance_grads, grads[e->reader], t->messages[e->message], BSI_CHANNELS);
        }
        add(gradient->distances[d], distance_grads, BSI_CHANNELS);
    }
    for (size_t k = 0; k < t->sender_count; k++)
        messages_backward(&points[t->senders[k]], &t->messages[k * BSI_DIRECTIONS],
                          &message_grads[k * BSI_DIRECTIONS], gradient);
}
