/* examples/web/game.c: keeps the page's game as a record, with a board for the position shown.
 *
 * Invariant: `board` is the position after the first moves of the record's main line. A move
 * that leaves that line stays as a variation, so the record never loses anything. */
#include "game.h"

#include <stdlib.h>
#include <string.h>

static bs_record *record;
static bs_board *board;
static bs_choice choice;
static bs_error error;
static char warning[3 * sizeof error.message];
static uint64_t first_end;

static bs_node current_node(void)
{
    return bs_record_node(record, bs_board_move_count(board));
}

/* Shows the position after so many moves of `game`, and takes that record over. */
static const char *show(bs_record *game, size_t moves)
{
    bs_board *position;
    bool shown = bs_record_board(&position, game, moves, NULL, &error) == BS_OK;

    if (game != record)
        bs_record_free(shown ? record : game);
    if (!shown)
        return error.message;
    bs_board_free(board);
    record = game;
    board = position;
    return NULL;
}

const char *game_go(size_t moves)
{
    return show(record, moves);
}

const char *game_new(int size, bs_rule rule)
{
    bs_board *empty;
    bs_record *game = NULL;

    if (bs_board_new(&empty, size, rule, NULL, &error) == BS_OK)
        bs_record_new(&game, empty, NULL, &error);
    bs_board_free(empty);
    return game ? show(game, 0) : error.message;
}

static void warn(const char *text)
{
    size_t length = strlen(warning);

    (void)snprintf(warning + length, sizeof warning - length, "%s%s", length ? "; " : "", text);
}

/* Reads the first game, and notes where it ends and what the player should know. */
static bs_record *read_first(bs_reader *reader)
{
    bs_record *game;
    bs_record *next;
    bs_status status = bs_reader_next(reader, &game);

    error = status == BS_DONE ? (bs_error){.message = "it has no game"} : *bs_reader_error(reader);
    if (status != BS_OK)
        return NULL;
    if (!bs_reader_extent(reader, NULL, &first_end))
        first_end = 0;
    warning[0] = '\0';
    if (bs_reader_warning(reader, 0))
        warn(bs_reader_warning(reader, 0)->message);
    if (bs_reader_next(reader, &next) != BS_DONE)
        warn(first_end ? "only its first game is shown" : "only its first game is shown and saved");
    bs_record_free(next);
    return game;
}

const char *game_open(const char *data, size_t size, bs_rule rule)
{
    bs_reader *reader;
    bs_board *start;

    if (bs_reader_new(&reader, data, size, NULL, &error) != BS_OK)
        return error.message;

    bs_record *game = read_first(reader);
    bs_reader_free(reader);
    if (!game)
        return error.message;
    if (bs_record_board(&start, game, 0, NULL, &error) == BS_EFORMAT) {
        warn(error.message);
        warn("the rule chosen here applies");
    }
    bs_board_free(start);
    if (!bs_record_rule(game, NULL))
        bs_record_set_text(game, BS_ROOT_NODE, "RU", bs_rule_name(rule));
    return show(game, bs_record_move_count(game));
}

const char *game_warning(void)
{
    return warning;
}

size_t game_first_end(void)
{
    return (size_t)first_end;
}

const char *game_sgf(void)
{
    static char *text;
    size_t size = bs_record_print(record, BS_FORMAT_SGF, NULL, 0) + 1;

    free(text);
    text = malloc(size);
    return text && bs_record_print(record, BS_FORMAT_SGF, text, size) ? text : NULL;
}

/* A result such as a resignation does not show on the board. So before the main line changes, it
 * goes to that line's end, where bs-gomoku keeps it too. */
static bs_status keep_result(void)
{
    size_t moves = bs_record_move_count(record);
    bs_node last = bs_record_node(record, moves);
    const char *result = bs_record_text(record, BS_ROOT_NODE, "RE", 0);
    char text[sizeof error.message];
    bs_board *final;
    bs_status status = bs_record_board(&final, record, moves, NULL, NULL);

    if (status == BS_OK && bs_record_result(record, NULL) && !bs_board_over(final)) {
        (void)snprintf(text, sizeof text, "%s", result);
        status = bs_record_set_text(record, last, "ENDING", bs_strip_controls(text));
    }
    bs_board_free(final);
    return status;
}

const char *game_play(const char *text)
{
    bs_node node = current_node();
    bs_point move;

    if (bs_point_parse(text, &move, NULL, &error) != BS_OK)
        return error.message;
    if (bs_board_play(board, move) != BS_OK)
        return bs_board_error(board)->message;

    bs_colour winner = bs_board_winner(board);
    bs_ending ending = winner ? BS_ENDING_WIN : bs_board_over(board) ? BS_ENDING_DRAW : 0;
    bs_status status = keep_result();
    if (status == BS_OK)
        status = bs_record_add(record, node, move, &node);
    if (status == BS_OK)
        status = bs_record_end(record, node, ending, winner);
    if (status == BS_OK)
        return NULL;
    bs_board_undo(board);
    return bs_strerror(status);
}

const char *game_undo(void)
{
    size_t moves = bs_board_move_count(board) - 1;
    bs_status status = keep_result();

    if (status == BS_OK)
        status = bs_record_end(record, bs_record_node(record, moves), BS_ENDING_NONE, BS_EMPTY);
    return status == BS_OK ? show(record, moves) : bs_strerror(status);
}

const char *game_text(const char *name, bool of_root)
{
    return bs_record_text(record, of_root ? BS_ROOT_NODE : current_node(), name, 0);
}

/* It holds only numbers and the library's own words, which need no escapes. */
const char *game_view(void)
{
    static char json[100 * BS_BOARD_MAX_POINTS];
    char *end = json;
    char name[BS_POINT_TEXT_SIZE];
    bs_point five[BS_BOARD_MAX_POINTS];
    size_t winning = bs_board_winning_stones(board, five, BS_BOARD_MAX_POINTS);
    size_t moves = bs_board_move_count(board);
    int size = bs_board_size(board);

    end += sprintf(end,
                   "{\"size\":%d,\"rule\":%d,\"moves\":%zu,\"length\":%zu,\"turn\":\"%s\","
                   "\"winner\":\"%s\",\"reason\":\"%s\",\"last\":\"%s\",\"five\":[",
                   size, (int)bs_board_rule(board), moves, bs_record_move_count(record),
                   bs_colour_name(bs_board_turn(board)), bs_colour_name(bs_board_winner(board)),
                   bs_reason_name(bs_board_reason(board)),
                   moves ? bs_point_text(bs_board_history(board)[moves - 1], name) : "");
    for (size_t i = 0; i < winning; i++)
        end += sprintf(end, "%s\"%s\"", i ? "," : "", bs_point_text(five[i], name));
    end += sprintf(end, "],\"points\":[");
    for (int i = 0; i < size * size; i++) {
        bs_point point = {i % size, size - 1 - i / size}; /* In reading order. */

        end += sprintf(end, "%s{\"name\":\"%s\",\"stone\":\"%s\",\"foul\":\"%s\"}", i ? "," : "",
                       bs_point_text(point, name), bs_colour_name(bs_board_stone(board, point)),
                       bs_foul_name(bs_board_foul(board, point)));
    }
    sprintf(end, "]}");
    return json;
}

const char *game_think(int level, int milliseconds, int seed)
{
    bs_engine *engine;

    if (bs_engine_new(&engine, NULL, &error) != BS_OK)
        return error.message;

    bool found = bs_engine_set(engine, BS_OPT_LEVEL, level) == BS_OK &&
                 bs_engine_set(engine, BS_OPT_TIME_LIMIT, milliseconds) == BS_OK &&
                 bs_engine_set(engine, BS_OPT_SEED, seed) == BS_OK &&
                 bs_engine_search(engine, board, &choice) == BS_OK;
    error = *bs_engine_error(engine);
    bs_engine_free(engine);
    return found ? NULL : error.message;
}

const char *game_move(void)
{
    static char name[BS_POINT_TEXT_SIZE];

    return bs_point_text(choice.move, name);
}
