#include "client.h"

void assert_count(bs_count count, uint64_t expected)
{
    ck_assert_uint_eq(count.high, 0);
    ck_assert_uint_eq(count.low, expected);
}

void assert_point(bs_point point, const char *expected)
{
    char text[BS_POINT_TEXT_SIZE];

    ck_assert_str_eq(bs_point_text(point, text), expected);
}

void assert_total(bs_search *search, uint64_t expected)
{
    bs_count total;

    GIVES(bs_search_run(search, NULL, NULL), BS_DONE);
    OK(bs_search_total(search, &total));
    assert_count(total, expected);
}

uint64_t statistic(bs_search *search, bs_search_statistic which)
{
    uint64_t value;

    OK(bs_search_stat(search, which, &value, NULL));
    return value;
}

int tally(void *counter, const bs_solution *solution)
{
    (void)solution;
    ++*(int *)counter;
    return BS_OK;
}

bs_board *board_after(const char *moves)
{
    bs_board *board;

    OK(bs_board_new(&board, 0, BS_FREESTYLE, NULL, NULL));
    OK(bs_board_play_text(board, moves));
    return board;
}

FILE *open_stored(const char *name, const char *suffix)
{
    char path[128];

    snprintf(path, sizeof path, "tests/compat/stored/%s%s", name, suffix);

    FILE *file = fopen(path, "rb");
    ck_assert_msg(file, "cannot open %s", path);
    return file;
}

FILE *stream_of(const char *text)
{
    FILE *stream = tmpfile();

    ck_assert(stream && fputs(text, stream) >= 0);
    rewind(stream);
    return stream;
}

const char *content_of(FILE *stream, size_t *size)
{
    static char content[1 << 16];

    ck_assert_ptr_nonnull(stream);
    rewind(stream);

    size_t length = fread(content, 1, sizeof content - 1, stream);
    ck_assert(feof(stream) && fclose(stream) == 0);
    content[length] = '\0';
    if (size)
        *size = length;
    return content;
}
