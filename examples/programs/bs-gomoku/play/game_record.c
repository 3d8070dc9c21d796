/* examples/programs/bs-gomoku/play/game_record.c: writes a game, its players and its annotations as
 * SGF, and resumes a game from a record.
 *
 * A game that was loaded is written as the record that it came from with the later moves added, so
 * it keeps its names, comments and variations. Once moves of that record are taken back, it is
 * written from the board alone. The settings are private properties of the root node. */
#include "game_record.h"

#include "describe.h"

#include <stdlib.h>
#include <string.h>

const char *root_text(const bs_record *record, const char *name)
{
    const char *value = bs_record_text(record, BS_ROOT_NODE, name, 0);

    return value ? value : "";
}

char *sgf_of_record(const bs_record *record)
{
    size_t size = bs_record_print(record, BS_FORMAT_SGF, NULL, 0) + 1;
    char *text = record ? malloc(size) : NULL;

    if (text)
        bs_record_print(record, BS_FORMAT_SGF, text, size);
    return text;
}

/* Whether the record's main line is the board's whole game, from the same start. */
static bool replays_as(const bs_record *record, const bs_board *board)
{
    int size = bs_board_size(board);
    size_t moves = bs_board_move_count(board);
    bs_board *replayed = NULL;
    bool same =
        bs_record_move_count(record) == moves &&
        bs_record_board(&replayed, record, moves, NULL, NULL) == BS_OK &&
        bs_board_size(replayed) == size && bs_board_rule(replayed) == bs_board_rule(board) &&
        bs_board_turn(replayed) == bs_board_turn(board) &&
        memcmp(bs_board_history(replayed), bs_board_history(board), moves * sizeof(bs_point)) == 0;

    for (int i = 0; same && i < size * size; i++) {
        bs_point point = {i % size, i / size};

        same = bs_board_stone(replayed, point) == bs_board_stone(board, point);
    }
    bs_board_free(replayed);
    return same;
}

/* Parses `sgf` and adds the board's later moves. Returns NULL if the board holds another game. */
static bs_record *played_on(const char *sgf, const bs_board *board)
{
    bs_record *record = NULL;
    bs_node last = BS_ROOT_NODE;
    bs_status status = sgf ? bs_record_parse(&record, sgf, strlen(sgf), NULL, NULL) : BS_EINVAL;
    size_t known = bs_record_move_count(record);

    while (bs_record_child(record, last) != BS_NO_NODE)
        last = bs_record_child(record, last);
    for (size_t i = known; status == BS_OK && i < bs_board_move_count(board); i++)
        status = bs_record_add(record, last, bs_board_history(board)[i], &last);
    /* A game that goes on, as after a resignation, no longer has its result. */
    if (status == BS_OK && known < bs_board_move_count(board))
        status = bs_record_set_text(record, BS_ROOT_NODE, "RE", NULL);
    if (status == BS_OK && replays_as(record, board))
        return record;
    bs_record_free(record);
    return NULL;
}

/* The value for a property that the record lacks, or else NULL. */
static const char *unless_given(const bs_record *record, const char *name, const char *value)
{
    return *root_text(record, name) ? NULL : value;
}

/* A name that this program wrote follows the settings. Any other name is kept. */
static const char *unless_named(const bs_record *record, const char *name, const phrase *player)
{
    return is_player_description(root_text(record, name))
               ? player->text
               : unless_given(record, name, player->text);
}

static const char *result_of(const bs_board *board)
{
    static const char *const results[] = {[BS_EMPTY] = "0", [BS_BLACK] = "B+", [BS_WHITE] = "W+"};

    return bs_board_over(board) ? results[bs_board_winner(board)] : NULL;
}

/* Adds the game's settings to the root of `record` and prints it. Frees `record`, which may be
 * NULL. */
static char *sgf_with_settings(bs_record *record, const game *current)
{
    phrase black = describe_player(current, BS_BLACK);
    phrase white = describe_player(current, BS_WHITE);
    phrase level = {""};
    phrase decisions = {"swap2"};

    phrase_add(&level, "%d", (int)current->engine.level);
    for (int i = 0; i < current->opening.decision_count; i++)
        phrase_add(&decisions, " %s", bs_decision_name(current->opening.decisions[i]));

    const struct {
        const char *name;
        const char *value;
        bool removable; /* Otherwise NULL leaves the property as it is. */
    } properties[] = {
        {"RU", unless_given(record, "RU", bs_rule_name(bs_board_rule(current->board))), false},
        {"RE", unless_given(record, "RE", result_of(current->board)), false},
        {"PB", unless_named(record, "PB", &black), false},
        {"PW", unless_named(record, "PW", &white), false},
        {"GAMEID", current->history.id, false},
        {"ENGINE", sides_name(game_engine_colours(current)), false},
        {"LEVEL", current->engine.exact ? NULL : level.text, true},
        {"OPENING", game_is_swap2(current) ? decisions.text : NULL, false},
    };
    bs_status status = BS_OK;
    for (size_t i = 0; status == BS_OK && i < sizeof properties / sizeof *properties; i++)
        if (properties[i].value || properties[i].removable)
            status =
                bs_record_set_text(record, BS_ROOT_NODE, properties[i].name, properties[i].value);

    char *sgf = status == BS_OK ? sgf_of_record(record) : NULL;
    bs_record_free(record);
    return sgf;
}

char *sgf_of_game(const game *current)
{
    bs_record *record = played_on(current->history.source, current->board);

    if (!record)
        bs_record_new(&record, current->board, NULL, NULL);
    return sgf_with_settings(record, current);
}

/* Compares two texts, either of which may be NULL, and frees both. */
static bool is_same_text(char *a, char *b)
{
    bool same = a && b && strcmp(a, b) == 0;

    free(a);
    free(b);
    return same;
}

/* Reads the OPENING property: "swap2" and the name of each decision. Other words are skipped. */
static bs_opening read_opening(const bs_record *record)
{
    char words[3][8] = {""};
    int count = sscanf(root_text(record, "OPENING"), "%7s %7s %7s", words[0], words[1], words[2]);
    bs_opening read = new_opening(strcmp(words[0], "swap2") == 0);

    for (int word = 1; read.rule == BS_OPENING_SWAP2 && word < count; word++)
        for (int i = 0; decision_name(i); i++)
            if (strcmp(words[word], decision_name(i)) == 0)
                read.decisions[read.decision_count++] = (bs_decision)i;
    return read;
}

/* Whether the game's decisions start with the record's. */
static bool has_decisions_of(const game *current, const bs_record *record)
{
    bs_opening read = read_opening(record);

    return read.decision_count <= current->opening.decision_count &&
           memcmp(read.decisions, current->opening.decisions,
                  (size_t)read.decision_count * sizeof *read.decisions) == 0;
}

/* The game has all that `record` has if it would be written just the same had it been loaded from
 * `record`. */
bool contains_record(const game *current, const char *sgf, const bs_record *record)
{
    char *stored = sgf_of_record(record);
    char *again = sgf_with_settings(played_on(stored, current->board), current);
    bool same = again && strcmp(again, sgf) == 0;

    free(stored);
    free(again);
    return same && has_decisions_of(current, record);
}

/* Loads the record into a scratch game, forgets its source, and sees whether it is written the
 * same. */
bool is_unannotated(const bs_record *record)
{
    game loaded = {.engine.exact = !*root_text(record, "LEVEL")};
    bool resumed = resume_game(&loaded, record);

    free(loaded.history.source);
    loaded.history.source = NULL;

    bool plain = resumed && is_same_text(sgf_of_game(&loaded), sgf_of_record(record));
    game_destroy(&loaded);
    return plain;
}

/* Whether the board's game starts with the whole main line of `sgf`. */
static bool continues(const game *current, const char *sgf)
{
    bs_record *record = played_on(sgf, current->board);
    bool continued = record != NULL;

    bs_record_free(record);
    return continued;
}

/* Each state of a game has either the annotations of its source or none. */
bool keeps_annotations(const game *current, const bs_record *record)
{
    return continues(current, current->history.source) || is_unannotated(record);
}

void adopt_record(game *current, const bs_record *record)
{
    bs_opening read = read_opening(record);
    long level = strtol(root_text(record, "LEVEL"), NULL, 10);

    if (!current->engine.exact &&
        bs_opening_turn(&read, current->board, &(bs_turn){0}, NULL) == BS_OK)
        current->opening = read;
    if (!current->engine.exact && level >= 1 && level <= BS_MAX_LEVEL)
        current->engine.level = level;
    for (int sides = 0; sides_name(sides); sides++)
        if (strcmp(root_text(record, "ENGINE"), sides_name(sides)) == 0)
            current->engine_players = game_map_sides(current, sides);

    /* A game that starts from an earlier move is a new one, and must not replace the whole
     * record. */
    char *sgf = sgf_of_record(record);
    if (!continues(current, sgf)) {
        free(sgf);
        return;
    }
    current->history.source = sgf;
    history_add_copy(&current->history, strdup(sgf));
    (void)snprintf(current->history.id, ID_SIZE, "%s", root_text(record, "GAMEID"));
}

bool resume_game(game *current, const bs_record *record)
{
    bs_board *board;
    bs_error error;

    if (bs_record_board(&board, record, bs_record_move_count(record), NULL, &error) != BS_OK)
        return game_say(current, "cannot go on with that game: %s%s", error.message,
                        error.status == BS_EFORMAT ? "; give its rule with --rule" : "");
    game_replace(current, board);
    adopt_record(current, record);
    return true;
}
