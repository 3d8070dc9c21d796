/* The input is an opening as text, and after a semicolon the moves of its game. */
#include "fuzz/games.h"

#include <boardsearch/gomoku/opening.h>

/* A game that the referee accepts can be taken back to its start, one action at a time. */
static void take_back(bs_opening *opening, bs_board *board)
{
    char text[BS_OPENING_TEXT_SIZE];
    bs_error error;
    bs_turn turn;
    bs_status status = bs_opening_turn(opening, board, &turn, &error);

    if (status != BS_OK) {
        require_clean_message(status, &error);
        return;
    }
    while ((status = bs_opening_undo(opening, board, NULL)) == BS_OK)
        continue;
    REQUIRE(status == BS_ESTATE && bs_board_move_count(board) == 0);
    REQUIRE(*bs_opening_text(opening, text) && !strchr(text, ' '));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = text_of(data, size);
    char *moves = text + strcspn(text, ";");
    char written[BS_OPENING_TEXT_SIZE];
    bs_opening opening = {.size = sizeof opening};
    bs_opening again = opening;
    bs_board *board;
    bs_error error;

    if (*moves)
        *moves++ = '\0';
    REQUIRE(bs_board_new(&board, 15, BS_RENJU, NULL, NULL) == BS_OK);
    (void)bs_board_play_text(board, moves);
    (void)bs_opening_name(board);

    bs_status status = bs_opening_parse(text, &opening, &error);
    if (status == BS_OK)
        REQUIRE(bs_opening_parse(bs_opening_text(&opening, written), &again, NULL) == BS_OK);
    else
        require_clean_message(status, &error);
    REQUIRE(memcmp(&opening, &again, sizeof opening) == 0);
    take_back(&opening, board);
    bs_board_free(board);
    free(text);
    return 0;
}
