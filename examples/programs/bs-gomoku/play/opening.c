/* examples/programs/bs-gomoku/play/opening.c: the turns of Swap2, from the moves and the picks. */
#include "opening.h"

const char *pick_name(int i)
{
    static const char *const names[] = {"black", "white", "two", NULL};

    return names[i];
}

static size_t moves_before_pick(int index)
{
    return 3 + 2 * (size_t)index;
}

static bool is_settled(const opening *self)
{
    return !self->swap2 || (self->made > 0 && self->picks[self->made - 1] != ADD_TWO);
}

stage opening_stage(const opening *self, const bs_board *board)
{
    if (is_settled(self))
        return PLAYING;
    return bs_board_move_count(board) < moves_before_pick(self->made) ? PLACING : PICKING;
}

bs_colour opening_seat_due(const opening *self, const bs_board *board)
{
    stage now = opening_stage(self, board);

    if (now == PLAYING)
        return (bs_colour)opening_swap(self, (int)bs_board_turn(board));
    return (now == PLACING) == (self->made == 0) ? BS_BLACK : BS_WHITE;
}

int opening_swap(const opening *self, int sides)
{
    bool swapped = (self->made == 1 && self->picks[0] == TAKE_BLACK) ||
                   (self->made == 2 && self->picks[1] == TAKE_WHITE);

    if (swapped && (sides == BS_BLACK || sides == BS_WHITE))
        return BS_BLACK + BS_WHITE - sides;
    return sides;
}

bool opening_just_picked(const opening *self, const bs_board *board)
{
    return self->made > 0 && bs_board_move_count(board) == moves_before_pick(self->made - 1);
}

int count_stones(const bs_board *board)
{
    int size = bs_board_size(board);
    int stones = 0;

    for (int i = 0; i < size * size; i++)
        stones += bs_board_stone(board, (bs_point){i % size, i / size}) != BS_EMPTY;
    return stones;
}

bool opening_fits(const opening *self, const bs_board *board)
{
    size_t moves = bs_board_move_count(board);

    if (self->made == 2 && (self->picks[0] != ADD_TWO || self->picks[1] == ADD_TWO))
        return false;
    if (self->made > 0 && moves < moves_before_pick(self->made - 1))
        return false;
    return is_settled(self) ||
           (moves <= moves_before_pick(self->made) && (size_t)count_stones(board) == moves &&
            bs_board_turn(board) == (moves % 2 ? BS_WHITE : BS_BLACK));
}
