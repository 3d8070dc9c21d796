/* bs_minimax_solve() against a solver written by hand, on one thread and on two.
 *
 *     solve [FILE [COUNT [PEER]]]
 *
 * Without arguments it solves seeded positions of three games. FILE has a Connect Four position on
 * each line: its columns from 0, and optionally its score as PascalPons/connect4 gives it, which is
 * then checked. COUNT limits the lines read. PEER is a command that solves such lines, with columns
 * from 1, from its standard input; its time without any is taken off.
 *
 * The library gets a new handle for each position. The solver by hand is given its table in huge
 * pages, ready for use, outside the time. The two take turns. */
#include "base/memory.h"
#include "bench/games/connect_four.h"
#include "bench/games/kalah.h"
#include "bench/games/negamax.h"
#include "bench/games/othello.h"
#include "bench/peer.h"

#include <limits.h>

enum { MOST_POSITIONS = 1000, UNKNOWN = INT_MIN, PEER_SECONDS = 3600 };

typedef struct position {
    negamax_state state;
    char columns[C4_CELLS + 1]; /* For the peer. */
    int published;
    int score;
} position;

static position positions[MOST_POSITIONS];
static negamax by_hand;

/* Returns the nodes. */
static uint64_t solve(const bs_minimax_game *game, position *at, int threads)
{
    bs_minimax *minimax;
    bs_minimax_result result;

    bench_require(bs_minimax_new(&minimax, NULL, NULL) == BS_OK &&
                      bs_minimax_set(minimax, BS_OPT_THREADS, threads) == BS_OK &&
                      bs_minimax_solve(minimax, game, &at->state, &result) == BS_OK,
                  "solving");
    bs_minimax_free(minimax);
    at->score = negamax_scale(result.score, 0);
    return result.nodes;
}

/* Returns the library's processor time. */
static double compare(const char *name, const bs_minimax_game *game, int count)
{
    double ours = 0;
    double theirs = 0;
    double nodes = 0;

    by_hand.game = game;
    by_hand.nodes = 0;
    for (position *at = positions; at < positions + count; at++) {
        double start = seconds_used(RUSAGE_SELF);

        nodes += (double)solve(game, at, 1);
        double middle = seconds_used(RUSAGE_SELF);
        bench_require(negamax_solve(&by_hand, &at->state) == at->score, "the two scores agree");
        ours += middle - start;
        theirs += seconds_used(RUSAGE_SELF) - middle;
    }
    printf("%-38s %4d %9.2f %9.2f %6.2f %10.0f %10.0f\n", name, count, 1e3 * ours / count,
           1e3 * theirs / count, ours / theirs, nodes / count, (double)by_hand.nodes / count);
    return ours;
}

/* Two threads can gain only as far as the machine keeps two processors busy with them. */
static void compare_threads(const char *name, const bs_minimax_game *game, position *at)
{
    double start = bench_now();

    double nodes = (double)solve(game, at, 1);
    double middle = bench_now();
    double used = seconds_used(RUSAGE_SELF);
    int score = at->score;

    double more_nodes = (double)solve(game, at, 2);
    double two = bench_now() - middle;
    bench_require(at->score == score, "two threads give the score of one");
    printf("%-38s one thread %.2f s, two %.2f s: %.2fx, for %.2fx the nodes on %.2f processors\n",
           name, middle - start, two, (middle - start) / two, more_nodes / nodes,
           (seconds_used(RUSAGE_SELF) - used) / two);
}

/* ---- Positions */

/* Random play that blunders into no win, kept if eight plies do not decide it. */
static void deal_connect_four(int count, int discs, uint64_t seed)
{
    for (position *at = positions; at < positions + count;) {
        connect_four board = {0};
        bs_minimax_result result;
        int moves[C4_COLUMNS];

        *at = (position){.published = UNKNOWN};
        while (board.discs < discs && c4_safe(&board)) {
            uint32_t choices = (uint32_t)c4_expert_moves(&board, moves);
            int column = moves[bsi_random_below(&seed, choices)];

            at->columns[board.discs] = (char)('1' + column);
            c4_set_up(&board, column);
        }
        memcpy(&at->state, &board, sizeof board);
        at += board.discs == discs &&
              bs_minimax_best(&c4_expert, &board, 8, &result, NULL) == BS_OK && !result.certain;
    }
}

static void deal_othello(int count, int empty, uint64_t seed)
{
    for (position *at = positions; at < positions + count;) {
        othello board = {0x0000000810000000U, 0x0000001008000000U};
        int moves[NEGAMAX_MOVES];
        int choices;

        while ((choices = othello_moves(&board, moves)) > 0 &&
               __builtin_popcountll(~(board.mine | board.theirs)) > empty)
            othello_play(&board, moves[bsi_random_below(&seed, (uint32_t)choices)]);
        memcpy(&at->state, &board, sizeof board);
        at += choices > 0;
    }
}

static void deal_kalah(int count, int seeds)
{
    kalah board = {0};

    memset(board.side[0], seeds, KALAH_PITS);
    memset(board.side[1], seeds, KALAH_PITS);
    for (int i = 0; i < count; i++)
        memcpy(&positions[i].state, &board, sizeof board);
}

/* Plays the columns, from 0, that start `columns`, and returns the text after them. */
static const char *set_up_connect_four(position *at, const char *columns)
{
    connect_four board = {0};
    const char *text = columns;

    *at = (position){.published = UNKNOWN};
    for (; *text >= '0' && *text < '0' + C4_COLUMNS; text++) {
        bench_require(!board.lost && c4_playable(&board) & c4_column(*text - '0'), columns);
        at->columns[board.discs] = (char)(*text + 1);
        c4_set_up(&board, *text - '0');
    }
    memcpy(&at->state, &board, sizeof board);
    return text;
}

static int read_positions(const char *path, long most)
{
    FILE *file = fopen(path, "r");
    char line[128];
    int count = 0;

    bench_require(file, path);
    while (count < most && count < MOST_POSITIONS && fgets(line, sizeof line, file)) {
        position *at = &positions[count++];
        const char *text = set_up_connect_four(at, line);
        char *end;
        long score = strtol(text, &end, 10);

        at->published = end > text ? (int)score : UNKNOWN;
    }
    fclose(file);
    bench_require(count > 0, "the file has positions");
    return count;
}

/* ---- A file, and the peer */

/* The published scale: one more than the discs that the winner has left. */
static void check_published(const position *at)
{
    int discs = (int)strlen(at->columns) + NEGAMAX_WIN - abs(at->score);
    int score = at->score == 0 ? 0 : (at->score > 0 ? 1 : -1) * ((C4_CELLS + 2 - discs) / 2);

    bench_require(at->published == UNKNOWN || at->published == score, at->columns);
}

static void compare_peer(const char *peer, int count, double ours)
{
    char path[] = "/tmp/boardsearch-bench-XXXXXX";
    FILE *input = fdopen(mkstemp(path), "w");
    FILE *output = tmpfile();
    double idle = run_peer(peer, path, output, PEER_SECONDS);

    bench_require(input && idle < PEER_SECONDS, peer);
    for (int i = 0; i < count; i++)
        fprintf(input, "%s\n", positions[i].columns);
    fclose(input);

    double theirs = run_peer(peer, path, output, PEER_SECONDS) - idle;
    remove(path);
    fclose(output);
    printf("the peer takes %.2f ms, and the library %.2f times that\n", 1e3 * theirs / count,
           ours / theirs);
}

static void run_seeded(void)
{
    /* Each takes one thread from one to three seconds. */
    static const char *const openings[] = {"323344", "3333321", "322343"};

    deal_connect_four(20, 18, 1);
    compare("Connect Four, 18 discs, plain", &c4_plain, 20);
    deal_connect_four(60, 16, 2);
    compare("Connect Four, 16 discs, expert", &c4_expert, 60);
    deal_connect_four(6, 12, 3);
    compare("Connect Four, 12 discs, expert", &c4_expert, 6);
    deal_othello(2, 17, 4);
    compare("Othello, 17 empty squares", &othello_game, 2);
    deal_kalah(3, 2);
    compare("Kalah(6,2)", &kalah_game, 3);
    for (size_t i = 0; i < BSI_LENGTH(openings); i++) {
        char name[64];

        (void)snprintf(name, sizeof name, "Connect Four, after %s, expert", openings[i]);
        (void)set_up_connect_four(positions, openings[i]);
        compare_threads(name, &c4_expert, positions);
    }
    deal_othello(1, 20, 6);
    compare_threads("Othello, 20 empty squares", &othello_game, positions);
}

int main(int argc, char **argv)
{
    const size_t entries = (size_t)1 << NEGAMAX_BITS;
    bs_allocator allocator;

    bench_require(bsi_allocator_init(&allocator, NULL, NULL) == BS_OK, "an allocator");
    by_hand.table = bsi_alloc_table(&allocator, entries, sizeof *by_hand.table, 0);
    bench_require(by_hand.table, "a table");
    memset(by_hand.table, 0, entries * sizeof *by_hand.table);

    printf("%-38s %4s %9s %9s %6s %10s %10s\n", "mean of each position", "n", "ms", "by hand",
           "ratio", "nodes", "by hand");
    if (argc > 1) {
        int count = read_positions(argv[1], argc > 2 ? strtol(argv[2], NULL, 10) : MOST_POSITIONS);
        double ours = compare("Connect Four, expert", &c4_expert, count);

        for (int i = 0; i < count; i++)
            check_published(&positions[i]);
        if (argc > 3)
            compare_peer(argv[3], count, ours);
    } else {
        run_seeded();
    }
    bsi_free_aligned(&allocator, by_hand.table);
    return 0;
}
