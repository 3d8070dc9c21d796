#include "records.h"

#include "base/random.h"

#include <string.h>

const char *const samples[] = {
    "Club night\n1. h8 i9 {solid}\n2. j10 g7\n1-0\nh8 a1\n",
    "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,7,20\r\none.exe\r\ntwo.exe\r\n-1\r\n2,Renju\r\n",
    "(;GM[4]SZ[15]CA[gbk]PB[\xba\xda]AB[aa:bb]PL[W];W[hh]C[a\\]b](;B[ig]LB[aa:x\\:y])(;B[]))",
    "[Black \"a\"]\n[White \"b\"]\n[GameType \"61,15\"]\n\n1. h8 i9 2. j10 black 3. g7 1-0\n",
    "   a b c d e\n5 . . . . . 5\n4 . . .(O). 4\n3 . . X . . 3\n2 . . . . . 2\n1 . . . . . 1\n",
    NULL};

const char *printed(const bs_record *record, bs_format format)
{
    static char text[1 << 16];

    ck_assert_uint_lt(bs_record_print(record, format, text, sizeof text), sizeof text);
    return text;
}

const char *transcript(const void *data, size_t size)
{
    static char text[1 << 16];
    FILE *out = fmemopen(text, sizeof text, "w");
    bs_reader *reader;
    bs_status status = bs_reader_new(&reader, data, size, NULL, NULL);

    ck_assert_int_eq(status, BS_OK);
    while (status != BS_DONE) {
        bs_record *record;

        status = bs_reader_next(reader, &record);
        if (record && bs_record_size(record) != 15)
            fprintf(out, "%d: ", bs_record_size(record));
        if (record) {
            const char *moves = printed(record, BS_FORMAT_MOVES);

            fprintf(out, "%.*s|", (int)strlen(moves) - 1, moves);
        }
        if (status < 0)
            fprintf(out, "!%s|", bs_reader_error(reader)->message);
        for (size_t i = 0; bs_reader_warning(reader, i); i++)
            fprintf(out, "?%s|", bs_reader_warning(reader, i)->message);
        bs_record_free(record);
    }
    long length = ftell(out);
    fclose(out);
    text[length - 1] = '\0';
    bs_reader_free(reader);
    return text;
}

bs_record *parsed(const char *text)
{
    bs_record *record;
    bs_error error;

    ck_assert_msg(bs_record_parse(&record, text, strlen(text), NULL, &error) == BS_OK, "%s",
                  error.message);
    return record;
}

static bs_point random_point(uint64_t *seed, uint32_t size)
{
    int column = (int)bsi_random_below(seed, size);

    return (bs_point){column, (int)bsi_random_below(seed, size)};
}

bs_board *random_game(uint64_t *seed, bool plain)
{
    uint32_t size = 5 + bsi_random_below(seed, 22);
    bs_board *board;

    ck_assert_int_eq(
        bs_board_new(&board, (int)size, (bs_rule)bsi_random_below(seed, 5), NULL, NULL), BS_OK);
    for (uint32_t i = plain ? 0 : bsi_random_below(seed, 5); i > 0; i--) {
        bs_point point = random_point(seed, size);

        bs_board_place(board, point, (bs_colour)bsi_random_below(seed, 3));
        bs_board_set_turn(board, (bs_colour)(1 + bsi_random_below(seed, 2)));
    }
    /* The board refuses the tries that are illegal. */
    for (uint32_t i = 1 + bsi_random_below(seed, size * size); i > 0; i--) {
        bool pass = !plain && bsi_random_below(seed, 30) == 0;

        bs_board_play(board, pass ? (bs_point){-1, -1} : random_point(seed, size));
    }
    return board;
}
