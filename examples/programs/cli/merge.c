/* examples/programs/cli/merge.c: --merge, which adds up the outputs of shards. */
#include "count.h"

void cli_print_count(const char *key, bs_count count)
{
    char text[BS_COUNT_TEXT_SIZE];

    printf("%s=%s\n", key, bs_count_text(count, text));
}

int cli_merge_file(bs_merge *merge, const char *path)
{
    FILE *file = cli_open_input(path);

    if (!file)
        return CLI_FAILURE;

    bs_status status = bs_merge_read(merge, file);
    cli_close_input(file);
    if (status != BS_OK)
        return cli_fail("%s: %s", cli_input_name(path), bs_merge_error(merge)->message);
    return CLI_ANSWER;
}

int cli_print_total(bs_merge *merge)
{
    bs_count total;

    if (bs_merge_total(merge, &total) != BS_OK)
        return cli_fail("%s", bs_merge_error(merge)->message);
    cli_print_count("total", total);
    return CLI_ANSWER;
}

int cli_merge(const char *prefix, char *const *paths, int count)
{
    bs_merge *merge;
    bs_error error;
    int status = CLI_ANSWER;

    if (bs_merge_new(&merge, prefix, NULL, &error) != BS_OK)
        return cli_fail("%s", error.message);
    /* Every file that needs another run is named. After a foreign one, all may look foreign. */
    for (int i = 0; i < count && bs_merge_error(merge)->status != BS_EFORMAT; i++)
        if (cli_merge_file(merge, paths[i]) != CLI_ANSWER)
            status = CLI_FAILURE;
    if (status == CLI_ANSWER)
        status = cli_print_total(merge);
    bs_merge_free(merge);
    return status;
}
