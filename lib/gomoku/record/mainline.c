/* lib/gomoku/record/mainline.c: from a tree to a start and the moves that follow it.
 *
 * The result is what a board can replay: set-up, and then moves by each side in turn. So set-up
 * after a move makes a new start, and two moves by one side get a pass between them, as does a
 * last PL that gives the turn back. It takes one walk down the first children, and checks only
 * that each point is on the board and free. */
#include "gomoku/record/mainline.h"

#include "base/error.h"
#include "gomoku/record/property.h"
#include "gomoku/record/syntax/scan.h"
#include "gomoku/record/tree.h"

#include <assert.h>

/* The position and the turn, as far down the main line as the walk has come. */
typedef struct walk {
    bs_record *record;
    bsi_diagram stones;
    bs_colour turn;   /* BS_EMPTY until it is stated or shown. */
    bs_colour stated; /* By a PL since the last move, or BS_EMPTY. */
    bool set_up;      /* Since the last move. */
    bsi_record_assumptions assumed;
} walk;

/* Sets a point, a rectangle such as "aa:cc", or nothing. Returns false for any other `text`. */
static bool fill(walk *state, bsi_span text, bs_colour colour)
{
    int size = state->record->size;
    bsi_area area;

    if (bsi_span_is_empty(text))
        return true;
    if (!bsi_scan_area(&text, size, true, &area) || !bsi_span_is_empty(text))
        return false;
    for (int x = (uint8_t)area.least.x; x <= area.most.x; x++)
        memset(&state->stones.at[x][size - 1 - area.most.y], (int)colour,
               (size_t)(area.most.y - area.least.y) + 1);
    return true;
}

/* Makes `node` the start, so that the moves so far count as set-up. */
static void restart(walk *state, bs_node node)
{
    bs_record *record = state->record;

    if (record->ply_count > 0) {
        state->turn = state->stated;
        state->stated = BS_EMPTY;
        if (!state->assumed.late_setup)
            state->assumed.late_setup = record->nodes[node].line;
    }
    record->ply_count = 0;
    record->start = node;
    state->set_up = true;
}

/* Applies the node's AB, AW and AE. One that names a point makes the node the start. */
static bs_status apply_setup(walk *state, bs_node node)
{
    static const char *const names[] = {[BS_EMPTY] = "AE", [BS_BLACK] = "AB", [BS_WHITE] = "AW"};
    bs_record *record = state->record;

    for (int i = record->nodes[node].value; i != BSI_NO_VALUE; i = record->values[i].next)
        for (int colour = BS_EMPTY; colour <= BS_WHITE; colour++) {
            if (strcmp(record->strings + record->values[i].name, names[colour]) != 0)
                continue;
            bsi_span text = bsi_trimmed(bsi_span_of(record->strings + record->values[i].text));
            if (!fill(state, text, (bs_colour)colour))
                return bsi_fail_at(&record->error, BS_EOFFBOARD, record->nodes[node].line,
                                   "%s[%s] is not on the %dx%d board", names[colour],
                                   bsi_quoted(text).text, record->size, record->size);
            if (text.at < text.end)
                restart(state, node);
        }
    return BS_OK;
}

/* Before the first move a PL decides who starts. Later it can only explain a pass. */
static void apply_turn(walk *state, bs_node node)
{
    bs_colour stated = bsi_stated_turn(state->record, node);

    if (stated != BS_EMPTY)
        *(state->record->ply_count == 0 ? &state->turn : &state->stated) = stated;
}

/* Fixes the start, once its first move is known to be by `mover`, or for BS_EMPTY not to exist. */
static void fix_start(walk *state, bs_colour mover)
{
    bs_record *record = state->record;
    int counts[BS_WHITE + 1] = {0};

    assert(record->ply_count == 0);
    if (state->set_up) {
        record->setup = state->stones;
        for (int column = 0; column < record->size; column++)
            for (int row = 0; row < record->size; row++)
                counts[state->stones.at[column][row]]++;
    }
    record->setup_count = counts[BS_BLACK] + counts[BS_WHITE];
    /* Without a PL, the first move after set-up shows who starts, or else the numbers of stones do.
     */
    if (state->turn == BS_EMPTY && record->setup_count > 0)
        state->turn = mover;
    if (state->turn == BS_EMPTY)
        state->turn = counts[BS_BLACK] > counts[BS_WHITE] ? BS_WHITE : BS_BLACK;
    record->first_turn = state->turn;
    state->set_up = false;
}

static bs_status put_stone(walk *state, const bsi_record_node *node, bs_point move)
{
    bs_record *record = state->record;
    size_t number = record->ply_count + 1;
    char name[BS_POINT_TEXT_SIZE];

    assert(node->colour != BS_EMPTY && !bs_point_is_pass(move));
    if (!bsi_is_within(record->size, move))
        return bsi_fail_at(&record->error, BS_EOFFBOARD, node->line,
                           "move %zu: [%c%c] is off the %dx%d board", number,
                           bsi_sgf_letter(node->square.x), bsi_sgf_letter(node->square.y),
                           record->size, record->size);
    uint8_t *stone = &state->stones.at[move.column][move.row];
    if (*stone != BS_EMPTY)
        return bsi_fail_at(&record->error, BS_EOCCUPIED, node->line,
                           "move %zu: %s is occupied by a %s stone", number,
                           bsi_move_text(move, name), bs_colour_name((bs_colour)*stone));
    *stone = node->colour;
    return BS_OK;
}

static bs_status add_ply(bs_record *record, bs_point move, bs_node node)
{
    bs_status status = bsi_record_reserve_ply(record);

    if (status == BS_OK)
        record->plies[record->ply_count++] = (bsi_main_move){move, node};
    return status;
}

/* Adds the node's move to the main line, after a pass if it is out of turn. */
static bs_status apply_move(walk *state, bs_node node)
{
    bs_record *record = state->record;
    bs_status status = BS_OK;
    bs_point move = BSI_PASS;
    bs_colour mover = bs_record_move(record, node, &move);
    if (mover == BS_EMPTY)
        return BS_OK;

    if (record->ply_count == 0)
        fix_start(state, mover);
    if (mover != state->turn) {
        status = add_ply(record, BSI_PASS, record->nodes[node].parent);
        if (mover != state->stated && !state->assumed.implied_pass)
            state->assumed.implied_pass = record->nodes[node].line;
    }
    if (status == BS_OK && !bs_point_is_pass(move))
        status = put_stone(state, &record->nodes[node], move);
    state->turn = bsi_opponent(mover);
    state->stated = BS_EMPTY;
    return status == BS_OK ? add_ply(record, move, node) : status;
}

bs_status bsi_record_derive_main_line(bs_record *record, bsi_record_assumptions *assumed)
{
    walk state = {.record = record};
    bs_status status = BS_OK;

    record->ply_count = 0;
    for (bs_node node = BS_ROOT_NODE; node != BS_NO_NODE && status == BS_OK;
         node = record->nodes[node].child) {
        record->tail = node;
        status = apply_setup(&state, node);
        if (status == BS_OK)
            status = apply_move(&state, node);
        apply_turn(&state, node);
    }
    if (record->ply_count == 0)
        fix_start(&state, BS_EMPTY);
    else if (status == BS_OK && state.stated != BS_EMPTY && state.stated != state.turn)
        status = add_ply(record, BSI_PASS, record->tail);
    assert(status != BS_OK || record->nodes[record->tail].child == BS_NO_NODE);
    assert(status != BS_OK || record->first_turn != BS_EMPTY);
    *assumed = state.assumed;
    return status;
}
