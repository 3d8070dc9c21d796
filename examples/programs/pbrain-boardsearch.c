/* examples/programs/pbrain-boardsearch.c: the Gomoku engine on standard input and output, for
 * Gomocup managers and Yixin-Board.
 *
 * It only carries bytes: the library's protocol handle parses the commands and thinks on a thread
 * of its own, so this one is always free to read a stop. */
#include "cli/cli.h"

#include <boardsearch/gomoku/protocol.h>

#include <stdio.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif
#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

static const cli_option options[] = {
    {"--force-utf8", NULL, "for Yixin-Board; answers are always ASCII", .flag = &(bool){false}},
    {0},
};

static const cli_command command = {
    .name = "pbrain-boardsearch",
    .summary = "Plays Gomoku by the Gomocup protocol on standard input and output.\n"
               "Try START 15, BEGIN, TURN 8,8 and END, each on a line of its own.",
    .options = options,
};

static int print_line(void *stream, const char *line)
{
    return fprintf(stream, "%s\n", line) < 0 || fflush(stream) != 0 ? -1 : 0;
}

int main(int argc, char **argv)
{
    bs_protocol *protocol;
    bs_error error;

    cli_parse(&command, argc, argv);
#ifdef __GLIBC__
    /* Otherwise glibc keeps freed tables, which count against a max_memory that has been
     * lowered. */
    mallopt(M_MMAP_THRESHOLD, 1 << 18);
#endif
#ifdef _WIN32
    /* In text mode, a line that ends in CR would wait for the byte after it. */
    _setmode(_fileno(stdin), _O_BINARY);
#endif
    if (bs_protocol_new(&protocol, print_line, stdout, NULL, &error) != BS_OK)
        return cli_fail("%s", error.message);

    /* A byte at a time, so as never to wait for more than the manager has sent. */
    for (int c; (c = getchar()) != EOF;)
        if (bs_protocol_feed(protocol, &(char){(char)c}, 1) != BS_OK)
            break;

    int status = ferror(stdin) ? cli_fail("cannot read standard input") : CLI_ANSWER;
    if (bs_protocol_finish(protocol) == BS_ETOOBIG)
        status = cli_fail("%s", bs_protocol_error(protocol)->message);
    bs_protocol_free(protocol);
    return cli_finish(status);
}
