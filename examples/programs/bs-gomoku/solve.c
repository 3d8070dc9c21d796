/* examples/programs/bs-gomoku/solve.c: bs-gomoku solve, which proves a forced win or that there is
 * none.
 *
 * A limit or a signal leaves the result unknown. */
#include "position.h"
#include "print.h"
#include "subcommands.h"

#include <boardsearch/gomoku/engine.h>

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

enum { DEFAULT_TIME = 10000, DEFAULT_HASH = 64, REPORT_TIME = 1000, UNSET = -1 };

typedef struct request {
    bool vcf;
    bool vct;
    bool progress;
    int64_t time;
    int64_t nodes;
    int64_t hash;
} request;

static void stop(void *solver)
{
    bs_solver_stop(solver);
}

static int report(void *context, uint64_t nodes, int64_t milliseconds)
{
    int64_t *due = context;

    if (milliseconds >= *due) {
        fprintf(stderr, "%" PRIu64 " nodes in %" PRId64 " ms\n", nodes, milliseconds);
        *due = milliseconds + REPORT_TIME;
    }
    return 0;
}

static void print_proof(const bs_proof *proof, const bs_board *board)
{
    static const char *const results[] = {
        [BS_VERDICT_UNKNOWN] = "unknown", [BS_VERDICT_WIN] = "win", [BS_VERDICT_NONE] = "none"};

    printf("result=%s\nline=", results[proof->verdict]);
    print_points(proof->line, (size_t)proof->length);
    printf("\nnodes=%" PRIu64 "\nrule=%s\n", proof->nodes, bs_rule_name(bs_board_rule(board)));
    printf("turn=%s\n", bs_colour_name(bs_board_turn(board)));
}

static int solve(bs_solver *solver, const bs_board *board, const request *asked)
{
    int64_t due = asked->progress ? 0 : REPORT_TIME;
    bs_proof proof;

    cli_on_signal(stop, solver);
    bool failed = bs_solver_set(solver, BS_OPT_TIME_LIMIT, asked->time) < 0 ||
                  bs_solver_set(solver, BS_OPT_NODE_LIMIT, asked->nodes) < 0 ||
                  bs_solver_set(solver, BS_OPT_MEMORY_LIMIT, asked->hash << 20) < 0 ||
                  bs_solver_on_progress(
                      solver, asked->progress || isatty(STDERR_FILENO) ? report : NULL, &due) < 0 ||
                  bs_solver_run(solver, board, asked->vct ? BS_VCT : BS_VCF, &proof) < 0;
    cli_on_signal(NULL, NULL);
    if (failed)
        return cli_fail("%s", bs_solver_error(solver)->message);
    print_proof(&proof, board);
    return CLI_ANSWER;
}

int solve_command(int argc, char **argv)
{
    request asked = {.time = UNSET, .hash = DEFAULT_HASH};
    const cli_option options[] = {
        {"--vcf", NULL, "look for a win by continuous fours", .flag = &asked.vcf},
        {"--vct", NULL, "look for a win by continuous threats", .flag = &asked.vct},
        {"--time", "MS", "milliseconds, or 0 for no limit (10000 without --nodes)",
         .number = &asked.time, .least = 0, .most = INT32_MAX},
        {"--nodes", "N", "how many positions to search", .number = &asked.nodes, .least = 1,
         .most = INT64_MAX},
        {"--hash", "MIB", "the most memory for the hash table (64)", .number = &asked.hash,
         .least = 1, .most = INT32_MAX},
        {"--progress", NULL, "report progress, even if not on a terminal", .flag = &asked.progress},
        {0},
    };
    bs_board *board = read_position("bs-gomoku solve", "Prove a forced win for the side to move.",
                                    options, argc, argv);
    bs_solver *solver;
    bs_error error;

    if (asked.vcf == asked.vct) {
        bs_board_free(board);
        cli_misuse("give one of --vcf and --vct");
    }
    if (!board)
        return CLI_FAILURE;
    if (asked.time == UNSET)
        asked.time = asked.nodes ? 0 : DEFAULT_TIME;

    int status = bs_solver_new(&solver, NULL, &error) == BS_OK ? solve(solver, board, &asked)
                                                               : cli_fail("%s", error.message);
    bs_solver_free(solver);
    bs_board_free(board);
    return status;
}
