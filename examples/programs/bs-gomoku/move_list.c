/* examples/programs/bs-gomoku/move_list.c: plays the text of --moves on a board.
 *
 * The text goes through the library's reader of files, so it gives the same moves as it would in a
 * file. A reader starts with Black and the board may not, so the moves are copied across one by
 * one. */
#include "move_list.h"

#include "cli/cli.h"

#include <boardsearch/gomoku/record.h>

#include <string.h>

/* Reads the next game, and reports its warnings and its error. `hint` ends the error's message. */
static bs_status next_game(bs_reader *reader, bs_record **record, const char *hint)
{
    bs_status status = bs_reader_next(reader, record);
    const bs_error *warning;

    for (size_t i = 0; (warning = bs_reader_warning(reader, i)); i++)
        cli_warn("warning: --moves: %s", warning->message);
    if (status < BS_OK)
        cli_warn("--moves: %s%s", bs_reader_error(reader)->message, hint);
    return status;
}

/* Why the record cannot be played on from the board, or NULL. */
static const char *why_unplayable(const bs_record *record, const bs_board *board)
{
    bs_rule rule;

    if (bs_record_size(record) != bs_board_size(board))
        return "the text is for another size of board; give it with --size";
    if (bs_record_text(record, BS_ROOT_NODE, "RU", 0) &&
        !(bs_record_rule(record, &rule) && rule == bs_board_rule(board)))
        return "the text states another rule; give it with --rule, or give the text as a FILE";
    if (bs_record_fits(record, BS_FORMAT_MOVES, NULL) != BS_OK)
        return "the text holds more than moves; give it as a FILE";
    if (bs_record_text(record, BS_ROOT_NODE, "PL", 0) && bs_board_turn(board) == BS_WHITE)
        return "the first move is marked as Black's, but it is White's turn";
    return NULL;
}

static bool play_record(bs_board *board, const bs_record *record)
{
    const char *problem = why_unplayable(record, board);

    if (problem) {
        cli_warn("--moves: %s", problem);
        return false;
    }

    int number = 1;
    for (bs_node node = BS_ROOT_NODE; node != BS_NO_NODE; node = bs_record_child(record, node)) {
        bs_point move;

        if (bs_record_move(record, node, &move) == BS_EMPTY)
            continue;
        if (bs_board_play(board, move) != BS_OK) {
            cli_warn("--moves: move %d: %s", number, bs_board_error(board)->message);
            return false;
        }
        number++;
    }
    return true;
}

bool play_move_list(bs_board *board, const char *text)
{
    const char *hint =
        bs_board_turn(board) == BS_WHITE ? " (the list is read as if Black began)" : "";
    bs_reader *reader;
    bs_record *record;
    bs_record *second = NULL;
    bs_error error;

    if (!text[strspn(text, " \t\r\n,")])
        return true;
    if (bs_reader_new(&reader, text, strlen(text), NULL, &error) != BS_OK) {
        cli_warn("%s", error.message);
        return false;
    }
    if (bs_board_size(board) != BS_BOARD_DEFAULT_SIZE)
        bs_reader_set(reader, BS_OPT_READ_SIZE, bs_board_size(board));
    bs_reader_set(reader, BS_OPT_READ_LAYOUT, BS_LAYOUT_WRAPPED);

    bool played = next_game(reader, &record, hint) == BS_OK &&
                  next_game(reader, &second, "") == BS_DONE && play_record(board, record);
    if (second)
        cli_warn("--moves: the text holds more than one game; give it as a FILE, with --game");
    bs_record_free(second);
    bs_record_free(record);
    bs_reader_free(reader);
    return played;
}
