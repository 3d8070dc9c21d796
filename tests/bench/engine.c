/* The selective engine: its start-up, its speed, and a match against three-ply minimax.
 *
 * An argument sets the number of games. Each Swap2 offer of the engine is played twice, with the
 * colours exchanged. */
#include "bench/bench.h"

#include <boardsearch/gomoku/engine.h>

#include <string.h>

enum {
    GAMES = 100,
    MOVE_MILLISECONDS = 50,
    MINIMAX_DEPTH = 3,
    OPENING_NODES = 100000,
    MIDDLE_GAMES = 11,
    FEWEST_STONES = 20,
    PLAY_NODES = 5000,
    TIMED_NODES = 200000
};

static void set(bs_engine *engine, bs_option option, int64_t value)
{
    bench_require(bs_engine_set(engine, option, value) == BS_OK, "an option");
}

static bs_engine *new_engine(bs_option limit, int64_t value)
{
    bs_engine *engine;

    bench_require(bs_engine_new(&engine, NULL, NULL) == BS_OK, "an engine");
    set(engine, limit, value);
    return engine;
}

static void search(bs_engine *engine, const bs_board *board, bs_choice *choice)
{
    bench_require(bs_engine_search(engine, board, choice) == BS_OK, "the engine's search");
}

static void play(bs_board *board, bs_point move)
{
    bench_require(bs_board_play(board, move) == BS_OK, "a legal move");
}

/* The process's resident memory, or 0 where the system does not tell. */
static double resident_megabytes(void)
{
    static const char key[] = "VmRSS:";
    FILE *file = fopen("/proc/self/status", "r");
    char line[128];
    double kibibytes = 0;

    if (!file)
        return 0;
    while (fgets(line, sizeof line, file))
        if (strncmp(line, key, strlen(key)) == 0)
            kibibytes = strtod(line + strlen(key), NULL);
    fclose(file);
    return kibibytes * 1024 / 1e6;
}

/* This must be the process's first search, which builds the tables. */
static void measure_start(const bs_board *board)
{
    double start = bench_now();
    bs_engine *engine = new_engine(BS_OPT_MEMORY_LIMIT, 1024);
    bs_choice choice;

    set(engine, BS_OPT_NODE_LIMIT, 1);
    search(engine, board, &choice);

    double seconds = bench_now() - start;
    printf("start-up to a first move, with the least hash table: %.1f ms, process %.1f MB\n",
           1e3 * seconds, resident_megabytes());
    bs_engine_free(engine);
}

static bs_swap2 make_opening(bs_board *board, int seed)
{
    bs_engine *engine = new_engine(BS_OPT_NODE_LIMIT, OPENING_NODES);
    bs_swap2 opening;

    bs_board_reset(board);
    set(engine, BS_OPT_SEED, seed);
    bench_require(bs_engine_swap2(engine, board, &opening) == BS_OK, "an opening");
    bs_engine_free(engine);
    return opening;
}

static void start_game(bs_board *board, const bs_swap2 *opening)
{
    bs_board_reset(board);
    for (int i = 0; i < opening->count; i++)
        play(board, opening->moves[i]);
}

/* Nodes a second after `stones` of the engine's own play, or 0 if the game is decided by then. */
static double time_middle_game(bs_board *board, int seed, size_t stones)
{
    bs_swap2 opening = make_opening(board, seed);
    bs_engine *engine = new_engine(BS_OPT_NODE_LIMIT, PLAY_NODES);
    bs_choice choice = {.score = 0};
    double speed = 0;

    start_game(board, &opening);
    while (bs_board_move_count(board) < stones && !bs_score_plies(choice.score)) {
        search(engine, board, &choice);
        play(board, choice.move);
    }
    if (!bs_score_plies(choice.score)) {
        bs_engine_clear(engine);
        set(engine, BS_OPT_NODE_LIMIT, TIMED_NODES);

        double start = bench_now();
        search(engine, board, &choice);
        speed = bs_score_plies(choice.score) ? 0 : (double)choice.nodes / (bench_now() - start);
    }
    bs_engine_free(engine);
    return speed;
}

static void measure_speed(bs_board *board)
{
    double speeds[MIDDLE_GAMES];
    size_t count = 0;

    for (int seed = 1; count < MIDDLE_GAMES; seed++) {
        speeds[count] = time_middle_game(board, seed, FEWEST_STONES + count);
        count += speeds[count] > 0;
    }

    double median = bench_median(speeds, count);
    printf("middle games, one thread, %s: median %.0f nodes a second, from %.0f to %.0f\n",
           bs_kernel_name(), median, speeds[0], speeds[count - 1]);
}

static bs_colour play_game(bs_board *board, bs_colour engine_colour)
{
    bs_engine *engine = new_engine(BS_OPT_TIME_LIMIT, MOVE_MILLISECONDS);
    bs_choice choice;

    while (!bs_board_over(board)) {
        if (bs_board_turn(board) == engine_colour)
            search(engine, board, &choice);
        else
            bench_require(bs_gomoku_minimax(board, MINIMAX_DEPTH, NULL, &choice, NULL) == BS_OK,
                          "minimax");
        play(board, choice.move);
    }
    bs_engine_free(engine);
    return bs_board_winner(board);
}

static void play_match(bs_board *board, int games)
{
    bs_swap2 opening = {.count = 0};
    int wins = 0;
    int draws = 0;

    for (int game = 0; game < games; game++) {
        bs_colour colour = game % 2 ? BS_WHITE : BS_BLACK;

        if (game % 2 == 0)
            opening = make_opening(board, 1 + game / 2);
        start_game(board, &opening);

        bs_colour winner = play_game(board, colour);
        wins += winner == colour;
        draws += winner == BS_EMPTY;
    }
    printf("%d ms a move against %d-ply minimax: won %d, drew %d and lost %d of %d\n",
           MOVE_MILLISECONDS, MINIMAX_DEPTH, wins, draws, games - wins - draws, games);
}

int main(int argc, char **argv)
{
    long games = argc > 1 ? strtol(argv[1], NULL, 10) : GAMES;
    bs_board *board;

    bench_require(games > 0 && games <= 1000000, "the number of games");
    bench_require(bs_board_new(&board, 0, BS_FREESTYLE, NULL, NULL) == BS_OK, "a board");
    measure_start(board);
    measure_speed(board);
    play_match(board, (int)games);
    bs_board_free(board);
    return 0;
}
