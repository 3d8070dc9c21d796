/* lib/gomoku/board/board.c: a game as set-up stones followed by moves.
 *
 * Invariant: only the last position of a game can be over, so undoing a move needs no saved
 * result. A move and an undo take constant time, apart from Renju's test for fouls; a set-up
 * stone costs a scan of the board. */
#include "gomoku/board/board.h"

#include "base/error.h"
#include "base/memory.h"
#include "gomoku/board/notation.h"
#include "gomoku/board/result.h"

#include <assert.h>

static bs_status check_game(int size, bs_rule rule, bs_error *error)
{
    if (size < BS_BOARD_MIN_SIZE || size > BS_BOARD_MAX_SIZE)
        return bsi_fail(error, BS_EINVAL, "the board's size must be from %d to %d, not %d",
                        BS_BOARD_MIN_SIZE, BS_BOARD_MAX_SIZE, size);
    if (!bs_rule_name(rule))
        return bsi_fail(error, BS_EINVAL, "there is no rule numbered %d", (int)rule);
    return BS_OK;
}

/* Makes a board like `model`, with memory of its own. */
static bs_status duplicate(bs_board **out, const bs_board *model, const bs_allocator *given,
                           bs_error *error)
{
    bs_allocator allocator;
    bs_status status = bsi_allocator_init(&allocator, given, error);
    if (status != BS_OK)
        return status;

    bs_board *board = bsi_alloc(&allocator, 1, sizeof *board);
    bs_point *moves = bsi_alloc(&allocator, model->move_capacity, sizeof *moves);
    if (!board || !moves) {
        bsi_free(&allocator, board);
        bsi_free(&allocator, moves);
        return bsi_fail(error, BS_ENOMEM, "no memory for a board");
    }
    assert(model->move_count <= model->move_capacity);
    for (size_t i = 0; i < model->move_count; i++)
        moves[i] = model->moves[i];
    *board = *model;
    board->moves = moves;
    board->allocator = allocator;
    board->error = (bs_error){0};
    *out = board;
    return BS_OK;
}

bs_status bs_board_new(bs_board **out, int size, bs_rule rule, const bs_allocator *allocator,
                       bs_error *error)
{
    if (!out)
        return bsi_fail(error, BS_EINVAL, "there is nowhere to store the board");
    *out = NULL;

    bs_board model = {.size = size == 0 ? BS_BOARD_DEFAULT_SIZE : size, .rule = rule};
    bs_status status = check_game(model.size, rule, error);
    if (status != BS_OK)
        return status;
    /* Room for a move on every point, so that only a game with passes ever allocates again. */
    model.move_capacity = (size_t)model.size * (size_t)model.size;
    bs_board_reset(&model);
    return duplicate(out, &model, allocator, error);
}

bs_status bs_board_copy(bs_board **out, const bs_board *board, const bs_allocator *allocator,
                        bs_error *error)
{
    if (out)
        *out = NULL;
    if (!out || !board)
        return bsi_fail(error, BS_EINVAL, "copying needs a board and somewhere to store the copy");
    return duplicate(out, board, allocator, error);
}

void bs_board_free(bs_board *board)
{
    if (!board)
        return;
    bsi_free(&board->allocator, board->moves);
    bsi_free(&board->allocator, board);
}

const bs_error *bs_board_error(const bs_board *board)
{
    static const bs_error no_board = {BS_EINVAL, 0, "the board is NULL"};

    return board ? &board->error : &no_board;
}

static void reopen(bs_board *board)
{
    board->winner = BS_EMPTY;
    board->reason = BS_REASON_NONE;
}

bs_status bs_board_reset(bs_board *board)
{
    if (!board)
        return BS_EINVAL;
    bsi_grid_clear(&board->grid, board->size);
    board->turn = BS_BLACK;
    board->stones = 0;
    board->move_count = 0;
    reopen(board);
    return BS_OK;
}

/* Whether `point` can be given a stone, or for BS_EMPTY be cleared. */
static bs_status check_point(bs_board *board, bs_point point, bs_colour colour)
{
    char name[BS_POINT_TEXT_SIZE];

    if (!bsi_on_board(board, point)) {
        if (bs_point_is_pass(point) || *bs_point_text(point, name) == '?')
            return bsi_fail(&board->error, BS_EOFFBOARD, "the point (%d, %d) is off the board",
                            point.column, point.row);
        return bsi_fail(&board->error, BS_EOFFBOARD, "%s is off the %dx%d board", name, board->size,
                        board->size);
    }
    bs_colour stone = bs_board_stone(board, point);
    if (colour != BS_EMPTY && stone != BS_EMPTY)
        return bsi_fail(&board->error, BS_EOCCUPIED, "%s already holds a %s stone",
                        bs_point_text(point, name), bs_colour_name(stone));
    return BS_OK;
}

static bs_status check_setup(bs_board *board, bs_colour colour)
{
    if (!board)
        return BS_EINVAL;
    if (!bs_colour_name(colour))
        return bsi_fail(&board->error, BS_EINVAL, "there is no colour numbered %d", (int)colour);
    if (board->move_count > 0)
        return bsi_fail(&board->error, BS_ESTATE, "set-up must come before the first move");
    return BS_OK;
}

bs_status bs_board_place(bs_board *board, bs_point point, bs_colour colour)
{
    bs_status status = check_setup(board, colour);
    if (status == BS_OK)
        status = check_point(board, point, colour);
    if (status != BS_OK)
        return status;

    uint8_t *stone = &board->grid.at[bsi_cell(point)];
    board->stones += (colour != BS_EMPTY) - (*stone != BS_EMPTY);
    *stone = (uint8_t)colour;
    bsi_board_judge_setup(board);
    return BS_OK;
}

bs_status bs_board_set_turn(bs_board *board, bs_colour colour)
{
    bs_status status = check_setup(board, colour);
    if (status != BS_OK)
        return status;
    if (colour == BS_EMPTY)
        return bsi_fail(&board->error, BS_EINVAL, "the side to move must be Black or White");
    board->turn = colour;
    bsi_board_judge_setup(board);
    return BS_OK;
}

bs_status bs_board_play(bs_board *board, bs_point move)
{
    if (!board)
        return BS_EINVAL;
    if (bs_board_over(board))
        return bsi_fail(&board->error, BS_EGAMEOVER, "the game is over");
    bool pass = bs_point_is_pass(move);
    bs_status status = pass ? BS_OK : check_point(board, move, board->turn);
    if (status != BS_OK)
        return status;
    bs_point *moves = bsi_grow(&board->allocator, board->moves, &board->move_capacity,
                               board->move_count + 1, sizeof *moves);
    if (!moves)
        return bsi_fail(&board->error, BS_ENOMEM, "no memory for another move");

    board->moves = moves;
    moves[board->move_count++] = move;
    if (!pass)
        bsi_board_drop(board, bsi_cell(move));
    board->turn = bsi_opponent(board->turn);
    return BS_OK;
}

bs_status bs_board_play_text(bs_board *board, const char *moves)
{
    if (!board)
        return BS_EINVAL;
    if (!moves)
        return bsi_fail(&board->error, BS_EINVAL, "the list of moves is NULL");

    size_t first = board->move_count;
    bs_status status = BS_OK;
    for (moves += strspn(moves, BSI_SEPARATORS); *moves && status == BS_OK;) {
        bs_point move;

        status = bs_point_parse(moves, &move, &moves, &board->error);
        if (status == BS_OK)
            status = bs_board_play(board, move);
    }
    if (status == BS_OK)
        return BS_OK;

    /* All or nothing: take back the moves before the one that failed. */
    bs_error cause = board->error;
    size_t number = board->move_count - first + 1;
    while (board->move_count > first)
        bs_board_undo(board);
    return bsi_fail(&board->error, status, "move %zu: %s", number, cause.message);
}

bs_status bs_board_undo(bs_board *board)
{
    if (!board)
        return BS_EINVAL;
    if (board->move_count == 0)
        return bsi_fail(&board->error, BS_ESTATE, "there is no move to take back");

    bs_point move = board->moves[--board->move_count];
    if (!bs_point_is_pass(move)) {
        assert(board->grid.at[bsi_cell(move)] == bsi_opponent(board->turn) && board->stones > 0);
        board->grid.at[bsi_cell(move)] = BS_EMPTY;
        board->stones--;
    }
    board->turn = bsi_opponent(board->turn);
    reopen(board);
    return BS_OK;
}

int bs_board_size(const bs_board *board)
{
    return board ? board->size : 0;
}

bs_rule bs_board_rule(const bs_board *board)
{
    return board ? board->rule : BS_FREESTYLE;
}

bs_colour bs_board_turn(const bs_board *board)
{
    return board ? board->turn : BS_EMPTY;
}

bs_colour bs_board_stone(const bs_board *board, bs_point point)
{
    if (!board || !bsi_on_board(board, point))
        return BS_EMPTY;
    return (bs_colour)board->grid.at[bsi_cell(point)];
}

size_t bs_board_move_count(const bs_board *board)
{
    return board ? board->move_count : 0;
}

const bs_point *bs_board_history(const bs_board *board)
{
    return board ? board->moves : NULL;
}
