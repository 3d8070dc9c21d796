/* The input is a byte for the size, a byte for the rule, and a list of moves. */
#include "fuzz/games.h"

static void parse_one_point(const char *text)
{
    bs_point point = {-7, -7};
    bs_point again;
    bs_error error;
    char name[BS_POINT_TEXT_SIZE];
    bs_status status = bs_point_parse(text, &point, NULL, &error);

    if (status != BS_OK) {
        require_clean_message(status, &error);
        REQUIRE(point.column == -7 && point.row == -7);
        return;
    }
    REQUIRE(bs_point_parse(bs_point_text(point, name), &again, NULL, NULL) == BS_OK);
    REQUIRE(again.column == point.column && again.row == point.row);
}

/* Keeps the moves before a bad one. */
static bs_status play_singly(bs_board *board, const char *text)
{
    bs_status status = BS_OK;

    for (text += strspn(text, " \t\r\n,"); *text && status == BS_OK;) {
        const char *rest = text;
        bs_point move;

        status = bs_point_parse(text, &move, &rest, NULL);
        REQUIRE((rest > text) == (status == BS_OK));
        if (status == BS_OK)
            status = bs_board_play(board, move);
        text = rest;
    }
    return status;
}

static bs_board *board_in(const char *text)
{
    bs_record *record;
    bs_board *board;
    bs_error warning;

    REQUIRE(bs_record_parse(&record, text, strlen(text), NULL, &warning) == BS_OK);
    REQUIRE(!*warning.message);
    REQUIRE(bs_record_board(&board, record, bs_record_move_count(record), NULL, NULL) == BS_OK);
    bs_record_free(record);
    return board;
}

/* A drawing may lose the rule, and the game with it, so it is replayed under the board's. */
static void read_drawing_back(const bs_board *board, bs_style style)
{
    char text[BS_DRAWING_SIZE];
    bs_reader *reader;
    bs_record *record;
    bs_board *again;

    bs_board_draw(board, style, text);
    REQUIRE(bs_reader_new(&reader, text, strlen(text), NULL, NULL) == BS_OK);
    REQUIRE(bs_reader_set(reader, BS_OPT_READ_RULE, bs_board_rule(board)) == BS_OK);
    REQUIRE(bs_reader_next(reader, &record) == BS_OK);
    REQUIRE(bs_record_board(&again, record, bs_record_move_count(record), NULL, NULL) == BS_OK);
    require_same_stones(board, again);
    bs_board_free(again);
    bs_record_free(record);
    bs_reader_free(reader);
}

static void read_sgf_back(const bs_board *board)
{
    bs_record *record;

    REQUIRE(bs_record_new(&record, board, NULL, NULL) == BS_OK);

    char *text = printed(record, BS_FORMAT_SGF);
    bs_board *again = board_in(text);
    require_same_game(board, again);
    bs_board_free(again);
    free(text);
    bs_record_free(record);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < 2)
        return 0;

    int side = BS_BOARD_MIN_SIZE + data[0] % (BS_BOARD_MAX_SIZE - BS_BOARD_MIN_SIZE + 1);
    bs_rule rule = (bs_rule)(data[1] % (BS_CARO_OVERLINE + 1));
    char *text = text_of(data + 2, size - 2);
    bs_board *singly;
    bs_board *whole;

    parse_one_point(text);
    REQUIRE(bs_board_new(&singly, side, rule, NULL, NULL) == BS_OK);
    REQUIRE(bs_board_copy(&whole, singly, NULL, NULL) == BS_OK);

    bs_status status = play_singly(singly, text);
    read_drawing_back(singly, BS_STYLE_GRID);
    read_drawing_back(singly, BS_STYLE_PLAIN);
    read_sgf_back(singly);

    REQUIRE(bs_board_play_text(whole, text) == status);
    if (status != BS_OK) {
        require_clean_message(status, bs_board_error(whole));
        bs_board_reset(singly);
    }
    require_same_game(singly, whole);
    bs_board_free(whole);
    bs_board_free(singly);
    free(text);
    return 0;
}
