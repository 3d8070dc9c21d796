/* lib/gomoku/record/record.h: the inside of a record, which is SGF's model for every format.
 *
 * Nodes, values and strings live in three arrays and link by index, so nothing recurses and
 * freeing is constant work. The start and the main line are derived from the tree. */
#ifndef BSI_RECORD_H
#define BSI_RECORD_H

#include "base/text/input.h"
#include "gomoku/board/grid.h"
#include "gomoku/board/notation.h"

#include <boardsearch/gomoku/record.h>

#include <string.h>

enum { BSI_MOST_NODES = 1000000, BSI_LONGEST_NAME = 32, BSI_NO_VALUE = -1 };

/* A point as SGF and Piskvork have it: from the top left, so that it can be stored before the
 * size is known. A pass has a negative x. */
typedef struct bsi_square {
    int8_t x;
    int8_t y;
} bsi_square;

typedef struct bsi_node {
    bs_node parent;
    bs_node child;
    bs_node last_child;
    bs_node sibling;
    int value;
    int last_value;
    uint32_t line;
    bsi_square square;
    uint8_t colour; /* BS_EMPTY without a move. */
} bsi_node;

typedef struct bsi_value {
    uint32_t name; /* Offsets into `strings`. */
    uint32_t text;
    uint32_t line; /* Where it starts in the input, or 0. */
    int next;
    int bare_colon; /* 0 if no colon was escaped; else the first that was not, from 1, or -1. */
} bsi_value;

typedef struct bsi_diagram {
    uint8_t at[BS_RECORD_MAX_SIZE][BS_RECORD_MAX_SIZE]; /* By column, then row. */
} bsi_diagram;

/* A move of the main line. A pass that is only implied has the node of the move before it. */
typedef struct bsi_main_move {
    bs_point move;
    bs_node node;
} bsi_main_move;

struct bs_record {
    int size;
    bsi_node *nodes;
    size_t node_count, node_capacity;
    bsi_value *values;
    size_t value_count, value_capacity;
    char *strings;
    size_t string_size, string_capacity;

    bs_node start; /* The main line's last node with set-up, or the root. */
    bsi_diagram setup;
    int setup_count;
    bs_colour first_turn;
    bs_node tail; /* The main line's last node. */
    bsi_main_move *plies;
    size_t ply_count, ply_capacity;

    bs_allocator allocator;
    bs_error error;
};

static inline bool bsi_is_node(const bs_record *record, bs_node node)
{
    return record && node >= 0 && (size_t)node < record->node_count;
}

static inline bool bsi_is_within(int size, bs_point point)
{
    return point.column >= 0 && point.column < size && point.row >= 0 && point.row < size;
}

static inline bs_point bsi_point_of(int size, bsi_square square)
{
    return square.x < 0 ? BSI_PASS : (bs_point){square.x, size - 1 - square.y};
}

static inline bsi_square bsi_square_of(int size, bs_point point)
{
    return (bsi_square){(int8_t)point.column, (int8_t)(size - 1 - point.row)};
}

/* SGF's coordinates are a to z and then A to Z. */
static inline char bsi_sgf_letter(int coordinate)
{
    return (char)(coordinate < 26 ? 'a' + coordinate : 'A' + coordinate - 26);
}

/* tree.c. Failures are recorded in record->error, here and below. */
bs_record *bsi_record_create(const bs_allocator *allocator); /* Just a root; NULL without memory. */
bs_record *bsi_record_copy(const bs_record *record);         /* Likewise NULL. */
bs_colour bsi_turn_after(const bs_record *record, bs_node node);
bs_status bsi_record_branch(bs_record *record, bs_node parent, bs_colour colour, bsi_square square,
                            bs_node *node);

/* As bs_record_add(), for a move that is known to be legal, so without the cost of its depth. */
bs_status bsi_record_follow(bs_record *record, bs_node parent, bs_point move, bs_node *node);

/* property.c */

/* Walks a node's values called `name`. *next starts as its first value. NULL at the end. */
const char *bsi_next_text(const bs_record *record, int *next, const char *name);
bs_status bsi_record_store(bs_record *record, bsi_span text, uint32_t *offset);
bs_status bsi_record_append(bs_record *record, bs_node node, const char *name, bsi_span text);
bs_status bsi_record_set_up(bs_record *record, bs_point point, bs_colour colour);
bool bsi_has_setup(const bs_record *record, bs_node node);
bs_colour bsi_stated_turn(const bs_record *record, bs_node node); /* By its PL, or BS_EMPTY. */

/* Moves the main line's game information, which SGF allows on any one node, to the root. */
void bsi_record_gather_info(bs_record *record);

/* rule.c: the rule that a value of RU or the name of a league stands for. */
bool bsi_rule_named(const char *text, bs_rule *rule);

/* Returns BS_OK and the rule, BS_DONE if the record states none, or BS_EFORMAT for an unknown. */
bs_status bsi_record_stated_rule(const bs_record *record, bs_rule *rule, bs_error *error);

/* mainline.c */
typedef struct bsi_oddities {
    uint32_t late_setup; /* The line of the first of each, or 0. */
    uint32_t implied_pass;
} bsi_oddities;

/* Derives the start and the main line of a finished tree, and checks that its points are free. */
bs_status bsi_record_settle(bs_record *record, bsi_oddities *oddities);

/* Writes "h8" or "pass" on a board of any size, or "28,3" for a column past z. */
char *bsi_move_text(bs_point move, char text[BS_POINT_TEXT_SIZE]);

/* board.c: sets RE if the board's game is over. */
bs_status bsi_record_result(bs_record *record, const bs_board *board);

#endif
