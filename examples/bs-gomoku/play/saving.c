/* examples/bs-gomoku/play/saving.c: saves games without ever writing over another.
 *
 * A save reads the file, and replaces it in one step with this game followed by the others. All
 * that it leaves out is this game's earlier state, known by the property GAMEID, and games that
 * were saved before their first stone; and those only if nobody has edited them. It costs time in
 * proportion to the file. */
#include "saving.h"

#include "cli/files.h"
#include "words.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { LARGEST_FILE = 256 << 20 };

static const char *property(const bs_record *record, const char *name)
{
    const char *value = bs_record_text(record, BS_ROOT_NODE, name, 0);

    return value ? value : "";
}

static void give_id(game *current)
{
    struct timespec now;

    clock_gettime(CLOCK_REALTIME, &now);
    (void)snprintf(current->id, sizeof current->id, "%llx-%lx-%lx", (unsigned long long)now.tv_sec,
                   (unsigned long)now.tv_nsec, (unsigned long)getpid());
}

/* For the caller to free, or NULL without memory. */
static bs_record *record_of(const game *current)
{
    phrase black = describe_player(current, BS_BLACK);
    phrase white = describe_player(current, BS_WHITE);
    phrase level = {""};
    phrase picks = {"swap2"};
    bs_record *record;

    phrase_add(&level, "%d", (int)current->engine.level);
    for (int i = 0; i < current->opening.made; i++)
        phrase_add(&picks, " %s", pick_name((int)current->opening.picks[i]));

    const char *const properties[][2] = {
        {"PB", black.text},
        {"PW", white.text},
        {"GAMEID", current->id},
        {"ENGINE", sides_name(game_engine_colours(current))},
        {"LEVEL", current->engine.exact ? NULL : level.text},
        {"OPENING", current->opening.swap2 ? picks.text : NULL},
    };
    bs_status status = bs_record_new(&record, current->board, NULL, NULL);
    for (size_t i = 0; status == BS_OK && i < sizeof properties / sizeof *properties; i++)
        status = bs_record_set_text(record, BS_ROOT_NODE, properties[i][0], properties[i][1]);
    if (status == BS_OK)
        return record;
    bs_record_free(record);
    return NULL;
}

static bool is_same_text(const bs_record *a, const bs_record *b)
{
    size_t size = bs_record_print(a, BS_FORMAT_SGF, NULL, 0) + 1;
    char *texts = malloc(2 * size);
    bool same = texts &&
                bs_record_print(a, BS_FORMAT_SGF, texts, size) ==
                    bs_record_print(b, BS_FORMAT_SGF, texts + size, size) &&
                strcmp(texts, texts + size) == 0;

    free(texts);
    return same;
}

/* Whether loading and saving the game would give all of it back: names, comments and marks too. */
static bool is_unedited(const bs_record *record)
{
    game loaded = {.engine.exact = !*property(record, "LEVEL")};
    bs_record *again = resume_game(&loaded, record) ? record_of(&loaded) : NULL;
    bool same = again && is_same_text(record, again);

    bs_record_free(again);
    game_end(&loaded);
    return same;
}

static bool is_blank(const bs_record *record)
{
    bs_board *board = NULL;
    bool blank = bs_record_move_count(record) == 0 &&
                 bs_record_board(&board, record, 0, NULL, NULL) == BS_OK &&
                 count_stones(board) == 0;

    bs_board_free(board);
    return blank;
}

/* A finished game stays in the file when its moves are taken back. */
static bool ended_otherwise(const bs_record *record, const bs_board *now)
{
    size_t moves = bs_record_move_count(record);
    bs_board *then = NULL;
    bool other =
        bs_record_board(&then, record, moves, NULL, NULL) != BS_OK ||
        (bs_board_over(then) && (moves != bs_board_move_count(now) ||
                                 (moves > 0 && memcmp(bs_board_history(then), bs_board_history(now),
                                                      moves * sizeof(bs_point)) != 0)));

    bs_board_free(then);
    return other;
}

static bool is_superseded(const bs_record *record, const game *current)
{
    const char *id = property(record, "GAMEID");
    bool outdated = strcmp(id, current->id) == 0 ? !ended_otherwise(record, current->board)
                                                 : *id && is_blank(record);

    return outdated && is_unedited(record);
}

/* A file that is about to be rewritten. */
typedef struct old_file {
    char *bytes;
    bs_reader *reader;   /* NULL if there is nothing to read. */
    const char *problem; /* Why it may not be rewritten, or NULL. */
} old_file;

static old_file open_old_file(const char *path)
{
    size_t size = 0;
    size_t start = 0;
    old_file old = {cli_read_regular_file(path, LARGEST_FILE, &size), NULL, NULL};

    if (strcmp(path, "-") == 0)
        old.problem = "it must be a file";
    if (!old.bytes) {
        if (errno != ENOENT)
            old.problem = cli_why_unread(LARGEST_FILE);
        return old;
    }
    /* This also passes the byte-order marks and zero bytes of every Unicode encoding. */
    while (start < size && strchr(" \t\r\n\xef\xbb\xbf\xfe\xff", old.bytes[start]))
        start++;
    if (start < size && old.bytes[start] != '(')
        old.problem = "it holds something other than SGF";
    else if (start < size && bs_reader_new(&old.reader, old.bytes, size, NULL, NULL) != BS_OK)
        old.problem = bs_strerror(BS_ENOMEM);
    return old;
}

/* A warning means that something was skipped, which rewriting would lose. */
static bs_record *next_old_game(old_file *old)
{
    bs_record *record = NULL;

    if (!old->reader || old->problem)
        return NULL;
    if (bs_reader_next(old->reader, &record) < 0)
        old->problem = bs_reader_error(old->reader)->message;
    else if (bs_reader_warning(old->reader, 0))
        old->problem = bs_reader_warning(old->reader, 0)->message;
    return record;
}

static bool close_old_file(old_file *old, game *current, const char *path)
{
    bool sound = !old->problem || game_say(current, "cannot save to %s: %s", path, old->problem);

    bs_reader_free(old->reader);
    free(old->bytes);
    return sound;
}

bool save_game(game *current, const char *path)
{
    old_file old = open_old_file(path);
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);

    if (!*current->id)
        give_id(current);

    bs_record *latest = record_of(current);
    bool written =
        stream && latest && bs_record_write(latest, BS_FORMAT_SGF, stream, NULL) == BS_OK;

    bs_record_free(latest);
    for (bs_record *record; written && (record = next_old_game(&old)); bs_record_free(record))
        written = is_superseded(record, current) ||
                  bs_record_write(record, BS_FORMAT_SGF, stream, NULL) == BS_OK;
    if ((stream && fclose(stream) != 0) || !written || !text)
        old.problem = bs_strerror(BS_ENOMEM);
    if (!old.problem && !cli_replace_file(path, text, size))
        old.problem = strerror(errno);
    free(text);
    return close_old_file(&old, current, path);
}

bool autosave_game(game *current)
{
    current->autosave_failed = current->autosave && !save_game(current, current->autosave);
    return !current->autosave_failed;
}

bool read_saved_game(game *current, const char *path, bs_record **first)
{
    old_file old = open_old_file(path);

    *first = next_old_game(&old);
    return close_old_file(&old, current, path);
}

static opening read_opening(const char *text)
{
    char words[3][8] = {""};
    int count = sscanf(text, "%7s %7s %7s", words[0], words[1], words[2]);
    opening read = {.swap2 = strcmp(words[0], "swap2") == 0};

    for (int word = 1; read.swap2 && word < count; word++)
        for (int i = 0; pick_name(i); i++)
            if (strcmp(words[word], pick_name(i)) == 0)
                read.picks[read.made++] = (pick)i;
    read.known = read.made;
    return read;
}

void restore_players(game *current, const bs_record *record)
{
    opening read = read_opening(property(record, "OPENING"));
    long level = strtol(property(record, "LEVEL"), NULL, 10);

    if (!current->engine.exact && opening_fits(&read, current->board))
        current->opening = read;
    if (!current->engine.exact && level >= 1 && level <= BS_MAX_LEVEL)
        current->engine.level = level;
    for (int sides = 0; sides_name(sides); sides++)
        if (strcmp(property(record, "ENGINE"), sides_name(sides)) == 0)
            current->engine_seats = opening_swap(&current->opening, sides);
    /* From an earlier move it is a new game, which must not replace the whole one. */
    if (bs_board_move_count(current->board) >= bs_record_move_count(record))
        (void)snprintf(current->id, sizeof current->id, "%s", property(record, "GAMEID"));
}

bool resume_game(game *current, const bs_record *record)
{
    bs_board *board;
    bs_error error;

    if (bs_record_board(&board, record, bs_record_move_count(record), NULL, &error) != BS_OK)
        return game_say(current, "cannot go on with that game: %s", error.message);
    game_replace(current, board);
    restore_players(current, record);
    return true;
}

bool load_game(game *current, const char *path)
{
    size_t size;
    char *bytes = cli_read_regular_file(path, LARGEST_FILE, &size);
    bs_record *record;
    bs_error error;

    if (!bytes)
        return game_say(current, "cannot load %s: %s", path, cli_why_unread(LARGEST_FILE));

    bool loaded = bs_record_parse(&record, bytes, size, NULL, &error) == BS_OK
                      ? resume_game(current, record)
                      : game_say(current, "cannot load %s: %s", path, error.message);
    if (loaded)
        game_say(current, "Loaded %s%s%s.", path, *error.message ? "; " : "", error.message);
    bs_record_free(record);
    free(bytes);
    return loaded;
}
