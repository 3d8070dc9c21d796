/* lib/gomoku/nnue/link_layer.h: one round of message passing among the points.
 *
 * It is a depthwise convolution along the four lines, over the sharp points alone. There are about
 * 25 of them, so it is computed afresh for each position, and can know whose turn it is. This is
 * part of kernel_template.h, which lists the vector operations, and weights.h describes the layer.
 *
 * Invariant: no result depends on the order of the senders. */
#ifndef BSI_NNUE_LINK_LAYER_H
#define BSI_NNUE_LINK_LAYER_H

#include "gomoku/nnue/accumulator_update.h"

/* The vectors that hold a point's channels. A wide one is only partly used. */
enum { PARTS = (BSI_CHANNELS + LANES - 1) / LANES };

#if LANES <= 16
#define load_part load
#define store_part store
#endif

#define PART(channels, v) load_part(&(channels)[(v)*LANES])

/* A row is emptied in blocks, which may reach past its end. */
TARGET BSI_INLINE void empty_inboxes(int size, bsi_links *links)
{
    enum { BLOCK = 4 };
    const vector nothing = settle(zero()); /* Keeps the loop from becoming calls of memset(). */

    for (int row = 0; row < size; row++) {
        int16_t(*inbox)[BSI_CHANNELS] = &links->inboxes[bsi_inbox_of(bsi_cell((bs_point){0, row}))];

        for (int column = 0; column < size; column += BLOCK, inbox += BLOCK) {
            UNROLL
            for (size_t k = 0; k < (size_t)BLOCK * PARTS; k++)
                store_part(&inbox[k / PARTS][k % PARTS * LANES], nothing);
        }
    }
}

/* Adds vector `v` of a message to the inboxes in reach on both sides, weighted by distance. */
TARGET BSI_INLINE void deliver(const vector by_distance[BSI_LINK_REACH], vector message,
                               int16_t (*inbox)[BSI_CHANNELS], ptrdiff_t step, size_t v)
{
    UNROLL
    for (ptrdiff_t distance = 1; distance <= BSI_LINK_REACH; distance++) {
        vector weighted = multiply16(message, by_distance[distance - 1]);
        int16_t *ahead = &inbox[distance * step][v * LANES];
        int16_t *behind = &inbox[-distance * step][v * LANES];

        store_part(ahead, add16(load_part(ahead), weighted));
        store_part(behind, add16(load_part(behind), weighted));
    }
}

/* Works out a point's four messages, and delivers them. */
TARGET BSI_INLINE void send_messages(const bsi_weights *weights, const bsi_position *position,
                                     int cell, bsi_links *restrict links)
{
    static const int steps[] = {1, BSI_INBOX_STRIDE, BSI_INBOX_STRIDE + 1, BSI_INBOX_STRIDE - 1};
    /* WebAssembly's offsets have no sign, so the inboxes are reached from the lowest. */
    enum { FARTHEST = BSI_LINK_REACH * (BSI_INBOX_STRIDE + 1) };
    const bsi_line *lines = position->cell_states[cell].lines;
    const bsi_kind_row *kind = anchor(&weights->kinds[bsi_point_kind(position, cell)]);
    const bsi_kind_row *place = anchor(&weights->places[links->places[cell]]);
    int16_t(*lowest)[BSI_CHANNELS] = anchor(&links->inboxes[bsi_inbox_of(cell) - FARTHEST]);
    const bsi_link_row *rows[BSI_DIRECTIONS];

    UNROLL
    for (int direction = 0; direction < BSI_DIRECTIONS; direction++)
        rows[direction] =
            anchor(&weights->link_rows[lines[direction].pattern ^ bsi_index(position->turn)]);
    UNROLL
    for (size_t v = 0; v < PARTS; v++) {
        vector common = add16(PART(kind->message, v), PART(place->message, v));
        vector messages[BSI_DIRECTIONS];
        vector by_distance[BSI_LINK_REACH];

        UNROLL
        for (int i = 0; i < BSI_LINK_REACH; i++)
            by_distance[i] = PART(weights->distances[i], v);
        UNROLL
        for (int direction = 0; direction < BSI_DIRECTIONS; direction++)
            common = add16(common, PART(rows[direction]->message, v));
        UNROLL
        for (int direction = 0; direction < BSI_DIRECTIONS; direction++)
            messages[direction] = max16(add16(common, PART(rows[direction]->along, v)), zero());
        UNROLL
        for (int direction = 0; direction < BSI_DIRECTIONS; direction++)
            deliver(by_distance, messages[direction], &lowest[FARTHEST], steps[direction], v);
    }
}

/* Any empty point's link features: the ReLU of its inbox and its own terms. */
TARGET BSI_INLINE void link_features(const bsi_weights *weights, const bsi_position *position,
                                     const bsi_links *links, int cell, vector found[PARTS])
{
    const bsi_kind_row *kind = anchor(&weights->kinds[bsi_point_kind(position, cell)]);
    const bsi_kind_row *place = anchor(&weights->places[links->places[cell]]);

    UNROLL
    for (size_t v = 0; v < PARTS; v++) {
        vector received = shift16(PART(links->inboxes[bsi_inbox_of(cell)], v), BSI_RECEIVED_SHIFT);

        found[v] = max16(add16(add16(PART(kind->own, v), PART(place->own, v)), received), zero());
    }
}

/* Passes the messages, and pools the senders' features: their sums, and then their maxima. */
TARGET BSI_INLINE void link_layer(const bsi_weights *weights, const bsi_position *position,
                                  const bsi_senders *senders, bsi_links *links,
                                  int16_t pooled[2 * BSI_CHANNELS])
{
    static const int16_t largest[] = {INT16_MAX, INT16_MAX};
    const int count = senders->count;
    vector room[PARTS]; /* Below INT16_MAX, so that a sum saturates on a crowded board. */
    vector maxima[PARTS];

    empty_inboxes(position->size, links);
    for (int i = 0; i < count; i++)
        send_messages(weights, position, senders->cells[i], links);
    UNROLL
    for (size_t v = 0; v < PARTS; v++) {
        room[v] = spread32(largest);
        maxima[v] = zero();
    }
    for (int i = 0; i < count; i++) {
        vector found[PARTS];

        link_features(weights, position, links, senders->cells[i], found);
        UNROLL
        for (size_t v = 0; v < PARTS; v++) {
            room[v] = max16(sub16(room[v], found[v]), zero());
            maxima[v] = max16(maxima[v], found[v]);
        }
    }
    UNROLL
    for (size_t v = 0; v < PARTS; v++) {
        store_part(&pooled[v * LANES], sub16(spread32(largest), room[v]));
        store_part(&pooled[BSI_CHANNELS + v * LANES], maxima[v]);
    }
}

#endif
