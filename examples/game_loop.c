/* A game loop that draws its frames while the engine thinks on a thread of its own.
 *
 * Each frame polls the engine, which never waits, and shows its best move so far. */
#include <boardsearch/gomoku/engine.h>

#include <stdio.h>
#include <time.h>

enum { FRAME_MILLISECONDS = 16, THINKING_MILLISECONDS = 250, MOVES = 4 };

/* A game would draw the board here, and read its player's input. */
static void draw_frame(int frame, const bs_choice *best)
{
    static const char spinner[] = "|/-\\";
    char point[BS_POINT_TEXT_SIZE];

    printf("\rframe %3d %c  depth %2d, best so far %-4s", frame, spinner[frame % 4], best->depth,
           bs_point_text(best->move, point));
    (void)fflush(stdout);
    nanosleep(&(struct timespec){.tv_nsec = FRAME_MILLISECONDS * 1000000L}, NULL);
}

/* Lets the engine make a move. bs_engine_stop() would make it do so at once. */
static bs_status take_turn(bs_engine *engine, bs_board *board, int *frame)
{
    char point[BS_POINT_TEXT_SIZE];
    bs_choice choice;
    bs_status status = bs_engine_start(engine, board);

    if (status != BS_OK)
        return status;
    while (bs_engine_poll(engine, &choice) == BS_OK)
        draw_frame(++*frame, &choice);
    status = bs_engine_finish(engine, &choice);
    if (status != BS_OK)
        return status;
    printf("\n%s plays %s\n", bs_colour_name(bs_board_turn(board)),
           bs_point_text(choice.move, point));
    return bs_board_play(board, choice.move);
}

int main(void)
{
    char drawing[BS_DRAWING_SIZE];
    bs_board *board;
    bs_engine *engine = NULL;
    int frame = 0;
    bs_status status = bs_board_new(&board, 15, BS_FREESTYLE, NULL, NULL);

    if (status == BS_OK)
        status = bs_board_play_text(board, "h8 h9");
    if (status == BS_OK)
        status = bs_engine_new(&engine, NULL, NULL);
    if (status == BS_OK)
        status = bs_engine_set(engine, BS_OPT_TIME_LIMIT, THINKING_MILLISECONDS);
    for (int i = 0; i < MOVES && status == BS_OK; i++)
        status = take_turn(engine, board, &frame);

    if (status == BS_OK)
        printf("%s", bs_board_draw(board, BS_STYLE_GRID, drawing));
    else
        (void)fprintf(stderr, "game_loop: %s\n", bs_strerror(status));
    bs_engine_free(engine);
    bs_board_free(board);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("game_loop: cannot write");
        return 1;
    }
    return status != BS_OK;
}
