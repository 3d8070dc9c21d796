/* gomoku/protocol.h. protocol.sh has the commands. */
#include "client.h"

static int write_line(void *stream, const char *line)
{
    return fprintf(stream, "%s;", line) < 0 ? -1 : 0;
}

START_TEST(text_goes_in_and_lines_come_out)
{
    FILE *stream = stream_of("");
    bs_protocol *protocol;

    OK(bs_protocol_new(&protocol, write_line, stream, NULL, NULL));
    GIVES(bs_protocol_feed(protocol, NULL, 1), BS_EINVAL);
    BLAMES(bs_protocol_error(protocol), BS_EINVAL);
    OK(bs_protocol_feed(protocol, "START 15\nPLAY", 13));
    OK(bs_protocol_wait(protocol));
    OK(bs_protocol_feed(protocol, " 7,7\n", 5));
    GIVES(bs_protocol_finish(protocol), BS_DONE);
    bs_protocol_free(protocol);
    ck_assert_str_eq(content_of(stream, NULL), "OK;7,7;");
}
END_TEST

TESTS(protocol)
{
    tcase_add_test(tc, text_goes_in_and_lines_come_out);
}
