/* Plays out a game of Gomoku: Black looks five plies ahead by minimax, and White two. */
#include <boardsearch/gomoku/exact.h>

#include <stdio.h>

int main(void)
{
    char drawing[BS_DRAWING_SIZE];
    char point[BS_POINT_TEXT_SIZE];
    bs_board *board;
    bs_choice choice;
    bs_error error;
    bs_status status = bs_board_new(&board, 15, BS_FREESTYLE, NULL, &error);

    if (status == BS_OK && (status = bs_board_play_text(board, "h8 i9")) != BS_OK)
        error = *bs_board_error(board);
    while (status == BS_OK && !bs_board_over(board)) {
        bs_colour turn = bs_board_turn(board);

        status = bs_gomoku_minimax(board, turn == BS_BLACK ? 5 : 2, NULL, &choice, &error);
        if (status == BS_OK) {
            printf("%s plays %s\n", bs_colour_name(turn), bs_point_text(choice.move, point));
            bs_board_play(board, choice.move);
        }
    }
    if (status == BS_OK) {
        printf("%s", bs_board_draw(board, BS_STYLE_GRID, drawing));
        printf("winner: %s\n", bs_colour_name(bs_board_winner(board)));
    } else {
        (void)fprintf(stderr, "gomoku_minimax: %s\n", error.message);
    }
    bs_board_free(board);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("gomoku_minimax: cannot write");
        return 1;
    }
    return status != BS_OK;
}
