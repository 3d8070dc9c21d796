/* examples/programs/bs-gomoku/review.c: bs-gomoku review, which judges each move of a game.
 *
 * The library works from the last move back, so a signal leaves the later moves judged, and those
 * are printed. */
#include "position.h"
#include "print.h"
#include "subcommands.h"

#include <boardsearch/gomoku/review.h>

#include <unistd.h>

enum { TO_TEXT, TO_SGF };

typedef struct request {
    int64_t time; /* Each number is 0 unless given. */
    int64_t nodes;
    int64_t depth;
    int64_t threads;
    int64_t hash;
    int64_t from;
    int format;
    bool progress;
} request;

static const char *format_name(int i)
{
    static const char *const names[] = {[TO_TEXT] = "text", [TO_SGF] = "sgf", NULL};

    return names[i];
}

static void stop(void *review)
{
    bs_review_stop(review);
}

/* On a terminal each count overwrites the last. */
static int report(void *context, size_t judged, size_t total)
{
    (void)context;
    fprintf(stderr, "%zu of %zu moves judged%c", judged, total,
            isatty(STDERR_FILENO) && judged < total ? '\r' : '\n');
    return 0;
}

static bs_status run(bs_review *review, const bs_board *board, const request *asked)
{
    const int64_t settings[][2] = {
        {BS_OPT_TIME_LIMIT, asked->time},         {BS_OPT_NODE_LIMIT, asked->nodes},
        {BS_OPT_DEPTH_LIMIT, asked->depth},       {BS_OPT_THREADS, asked->threads},
        {BS_OPT_MEMORY_LIMIT, asked->hash << 20}, {BS_OPT_FIRST_MOVE, asked->from},
    };
    bs_status status = bs_review_on_progress(
        review, asked->progress || isatty(STDERR_FILENO) ? report : NULL, NULL);

    for (size_t i = 0; i < sizeof settings / sizeof *settings && status == BS_OK; i++)
        if (settings[i][1] != 0)
            status = bs_review_set(review, (bs_option)settings[i][0], settings[i][1]);
    cli_on_signal(stop, review);
    if (status == BS_OK)
        status = bs_review_run(review, board);
    cli_on_signal(NULL, NULL);
    if (status != BS_OK && isatty(STDERR_FILENO))
        fputc('\n', stderr); /* Otherwise what follows would overwrite the count. */
    return status;
}

static bool succeeded(const bs_review *review, bs_status status)
{
    if (status < 0)
        cli_warn("%s", bs_review_error(review)->message);
    return status >= 0;
}

/* Annotates the file's own game, or a new record if there is none or the command line has changed
 * it. */
static bool print_annotated(bs_review *review, const bs_board *board, bs_record **record)
{
    bs_status status = bs_review_annotate(review, *record);
    bs_error error;

    if (status == BS_EINVAL) {
        bs_record_free(*record);
        if (bs_record_new(record, board, NULL, &error) != BS_OK) {
            cli_warn("%s", error.message);
            return false;
        }
        status = bs_review_annotate(review, *record);
    }
    return succeeded(review, status) && print_record(*record, BS_FORMAT_SGF);
}

/* Runs the review and prints it. Returns the exit status. */
static int study(bs_review *review, const bs_board *board, bs_record **record, const request *asked)
{
    size_t moves = bs_board_move_count(board);

    if (moves == 0)
        return cli_fail("there are no moves to review: name a FILE with a game, or give --moves");
    if ((size_t)asked->from > moves)
        return cli_fail("--from is past the end: the last move is number %zu", moves);

    bs_status status = run(review, board, asked);
    if (!succeeded(review, status) ||
        !(asked->format == TO_SGF ? print_annotated(review, board, record)
                                  : succeeded(review, bs_review_write(review, stdout))))
        return CLI_FAILURE;
    if (status == BS_STOPPED)
        cli_warn("stopped before the earlier moves were judged");
    return status == BS_STOPPED ? CLI_CUT_SHORT : CLI_ANSWER;
}

int review_command(int argc, char **argv)
{
    request asked = {0};
    const cli_option options[] = {
        {"--to", "FORMAT", "what to write (text)", .choice = &asked.format,
         .choice_name = format_name},
        {"--from", "N", "the first move to judge (1)", .number = &asked.from, .least = 1,
         .most = INT32_MAX},
        {"--time", "MS", "milliseconds for each move (1000 if there is no other limit)",
         .number = &asked.time, .least = 1, .most = INT32_MAX},
        {"--nodes", "N", "positions to search for each move", .number = &asked.nodes, .least = 1,
         .most = INT64_MAX},
        {"--depth", "PLIES", "how deep to search", .number = &asked.depth, .least = 1,
         .most = BS_ENGINE_MAX_DEPTH},
        {"--threads", "T", "threads for the engine (1)", .number = &asked.threads, .least = 1,
         .most = BS_MAX_THREADS},
        {"--hash", "MIB", "memory for the hash table", .number = &asked.hash, .least = 1,
         .most = INT32_MAX},
        {"--progress", NULL, "report progress, even if not on a terminal", .flag = &asked.progress},
        {0},
    };
    origin from;
    bs_board *board =
        read_game("bs-gomoku review", "Judge each move of a game.", options, argc, argv, &from);
    bs_review *review = NULL;
    bs_error error;
    int status = CLI_FAILURE;

    if (board)
        status = bs_review_new(&review, NULL, &error) == BS_OK
                     ? study(review, board, &from.record, &asked)
                     : cli_fail("%s", error.message);
    bs_review_free(review);
    bs_record_free(from.record);
    bs_board_free(board);
    return status;
}
