/* lib/gomoku/nnue/links.h: the state of the link layer, in which the points see each other.
 *
 * Each sharp point sends a message along each of its four lines, and every point in reach adds it
 * to its inbox. All four lines share it, so a board's inboxes fit the processor's first cache.
 *
 * Invariant: the inboxes on the board are those of the position that was last evaluated. Those
 * beyond its edges are written, to save a test, and never read. */
#ifndef BSI_NNUE_LINKS_H
#define BSI_NNUE_LINKS_H

#include "base/compiler.h"
#include "gomoku/board/position.h"

enum {
    BSI_CHANNELS = 16,  /* The numbers in a message, and a point's link features. */
    BSI_LINK_REACH = 3, /* How far along a line a message is read. */
    BSI_HIDDEN = 32,    /* The units in each dense layer. */
    BSI_THREAT_KINDS = 10,
    BSI_POINT_KINDS = BSI_THREAT_KINDS * BSI_THREAT_KINDS,
    BSI_EDGE_REACH = 7, /* All greater distances from an edge are alike. */
    BSI_PLACES = (BSI_EDGE_REACH + 1) * (BSI_EDGE_REACH + 2) / 2,

    /* From an inbox to the one above it. With a power of two, rows would evict each other. */
    BSI_INBOX_STRIDE = BSI_STRIDE + 1
};

/* The sharp points of the position with this Zobrist key, in any order. The list has room for
 * one more, since a point is written before it is counted. */
typedef struct bsi_senders {
    uint64_t key;
    int count;
    uint16_t cells[BSI_MAX_POINTS + 1];
} bsi_senders;

typedef struct bsi_links {
    _Alignas(64) int16_t inboxes[BSI_CELLS / BSI_STRIDE * BSI_INBOX_STRIDE][BSI_CHANNELS];
    int16_t hidden[BSI_HIDDEN]; /* The first dense layer, which both heads share. */
    uint8_t places[BSI_CELLS];
} bsi_links;

/* Numbers two small numbers whatever their order, row by row of a triangle. */
static inline int bsi_unordered_pair(int a, int b)
{
    int larger = BSI_MAX(a, b);

    return larger * (larger + 1) / 2 + BSI_MIN(a, b);
}

/* A sharp point makes at least a three or two twos for either side. A quarter of the points near
 * stones are sharp, and the best move is among them 19 times in 20. */
static inline bool bsi_is_sharp(const bsi_position *position, int cell)
{
    const uint16_t *codes = position->cell_states[cell].codes;

    return (codes[0] | codes[1]) > bsi_code(BSI_SHAPE_TWO);
}

/* Numbers the pair of threats that the mover and the opponent would make at `cell`. The points that
 * look forbidden in Renju have kinds of their own. */
static inline size_t bsi_point_kind(const bsi_position *position, int cell)
{
    static const uint8_t kinds[UINT8_MAX + 1] = {[BSI_DOUBLE_THREE] = 1,
                                                 [BSI_FOUR] = 2,
                                                 [BSI_FOUR_PLUS] = 3,
                                                 [BSI_FOUR_THREE] = 4,
                                                 [BSI_OPEN_FOUR] = 5,
                                                 [BSI_FIVE] = 6,
                                                 [BSI_THREE] = 7,
                                                 [BSI_MAYBE_FOUL | BSI_FOUR_PLUS] = 8,
                                                 [BSI_MAYBE_FOUL | BSI_THREE] = 9};
    const uint8_t *threats = position->cell_states[cell].threats;
    int mover = bsi_index(position->turn);

    return (size_t)kinds[threats[mover]] * BSI_THREAT_KINDS + kinds[threats[!mover]];
}

/* Numbers a point's distances from its two nearest edges, which its patterns show only in part. */
static inline int bsi_place(int size, int cell)
{
    bs_point point = bsi_point(cell);
    int across = BSI_MIN(point.column, size - 1 - point.column);
    int up = BSI_MIN(point.row, size - 1 - point.row);

    return bsi_unordered_pair(BSI_MIN(across, BSI_EDGE_REACH), BSI_MIN(up, BSI_EDGE_REACH));
}

/* The number of a cell's inbox. */
static inline size_t bsi_inbox_of(int cell)
{
    return (size_t)cell + (size_t)cell / BSI_STRIDE;
}

#endif
