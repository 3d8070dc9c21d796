/* examples/programs/bs-gomoku/play/saving.c: saves a game without ever writing over another.
 *
 * A save locks the file, reads it, and replaces it atomically with this game followed by the bytes
 * that it had. It costs time in proportion to the file.
 *
 * Invariant: a save drops only two kinds of game. One has no stone and no annotation. The other is
 * an earlier state of this game with nothing that the new state lacks, apart from moves that the
 * user has seen and taken back. */
#include "saving.h"

#include "cli/files.h"
#include "game_record.h"
#include "sgf_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { LARGEST_FILE = 256 << 20 };

typedef struct save_job {
    game *current;
    bool asked; /* By the command, and not by --save. */
    char *sgf;  /* The game as it is to be saved. */
    sgf_file old;
    bool unchanged;  /* There is nothing to write. */
    bool absorbed;   /* The game takes the place of a state that another program saved. */
    size_t replaced; /* The copy in the game's history that the file no longer has. */
} save_job;

/* The time and the process make a GAMEID that no other game has. */
static void assign_id(game *current)
{
    struct timespec now;

    clock_gettime(CLOCK_REALTIME, &now);
    (void)snprintf(current->history.id, ID_SIZE, "%llx-%lx-%lx", (unsigned long long)now.tv_sec,
                   (unsigned long)now.tv_nsec, (unsigned long)getpid());
}

/* Applies --rule to a record, which may be NULL, if it states a rule that is not known. */
static bs_record *with_known_rule(const game *current, bs_record *record)
{
    bs_board *board = NULL;

    if (record && current->given_rule &&
        bs_record_board(&board, record, 0, NULL, NULL) == BS_EFORMAT)
        bs_record_set_text(record, BS_ROOT_NODE, "RU", current->given_rule);
    bs_board_free(board);
    return record;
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

/* The SGF of the game just read, if that is exactly its bytes in the file; otherwise NULL. A game
 * with a title, or from another program, would not come back from its record as it was. */
static char *own_text(const sgf_file *file, const bs_record *record)
{
    char *sgf = sgf_of_record(record);
    char *encoded = sgf ? sgf_file_encode_game(file, sgf) : NULL;
    size_t size = file->end - file->start;
    bool own = encoded && strlen(encoded) == size + 1 &&
               memcmp(encoded, file->bytes + file->start, size) == 0;

    free(encoded);
    if (own)
        return sgf;
    free(sgf);
    return NULL;
}

/* Whether `record`, which has this game's GAMEID, may be dropped in favour of the present state. */
static bool is_earlier_state(save_job *job, const bs_record *record, const char *sgf)
{
    const game *current = job->current;
    size_t copy = history_find_copy(&current->history, sgf);
    bool seen = copy < current->history.copy_count;
    bool finished = *root_text(record, "RE");

    /* A finished game stays in the file when its moves are taken back, or when it goes on. */
    if (finished && bs_record_move_count(record) != bs_board_move_count(current->board))
        return false;
    if (!contains_record(current, job->sgf, record) &&
        !(seen && !finished && keeps_annotations(current, record)))
        return false;
    if (seen)
        job->replaced = copy;
    else
        job->absorbed = true;
    return true;
}

/* Whether the save may drop the game just read, by the invariant above. */
static bool is_superseded(save_job *job, const bs_record *record)
{
    const char *id = root_text(record, "GAMEID");
    bool same_game = strcmp(id, job->current->history.id) == 0;
    char *sgf = same_game || (*id && is_blank(record)) ? own_text(&job->old, record) : NULL;
    bool superseded = sgf && ((same_game && is_earlier_state(job, record, sgf)) ||
                              (is_blank(record) && is_unannotated(record)));

    free(sgf);
    return superseded;
}

/* Whether the file opens with another program's game, in which the user has not moved yet. */
static bool is_unplayed_foreign_game(const save_job *job, const bs_record *record)
{
    return bs_reader_game(job->old.reader) == 1 && !*root_text(record, "GAMEID") &&
           bs_record_move_count(record) == bs_board_move_count(job->current->board) &&
           contains_record(job->current, job->sgf, record);
}

static void append(char *text, size_t *size, const char *from, const char *to)
{
    memcpy(text + *size, from, (size_t)(to - from));
    *size += (size_t)(to - from);
}

/* The file's new contents, for the caller to free, or NULL without memory. They are its byte-order
 * mark, this game, and then its old bytes without the games that this one supersedes. */
static char *splice(save_job *job, size_t *size)
{
    sgf_file *old = &job->old;
    const char *rest = old->bytes + old->mark_size;
    char *first = job->sgf ? sgf_file_encode_game(old, job->sgf) : NULL;
    char *text = first ? malloc(old->size + strlen(first)) : NULL;

    *size = 0;
    if (!text) {
        free(first);
        return NULL;
    }
    append(text, size, old->bytes, rest);
    append(text, size, first, first + strlen(first));
    free(first);
    for (bs_record *record; (record = with_known_rule(job->current, sgf_file_next(old)));
         bs_record_free(record)) {
        job->unchanged |= !job->asked && is_unplayed_foreign_game(job, record);
        if (is_superseded(job, record)) {
            append(text, size, rest, old->bytes + old->start);
            rest = old->bytes + old->end + (old->bytes[old->end] == '\n');
        }
    }
    append(text, size, rest, old->bytes + old->size);
    return text;
}

static bool refuse(game *current, const char *path, const char *why)
{
    return game_say(current, "cannot save to %s: %s", path, why);
}

static bool is_file_name(game *current, const char *path)
{
    return strcmp(path, "-") != 0 || refuse(current, path, "it must be a file");
}

/* Reads, splices and replaces a file that is locked, and then brings the game's history up to
 * date. */
static bool save_locked(game *current, const char *path, const cli_locked_file *file, bool asked)
{
    size_t size;
    char *bytes = cli_read_locked_file(file, LARGEST_FILE, &size);
    if (!bytes)
        return refuse(current, path, cli_why_unread(LARGEST_FILE));

    save_job job = {.current = current,
                    .asked = asked,
                    .sgf = sgf_of_game(current),
                    .old = sgf_file_open(bytes, size, current->encoding),
                    .replaced = current->history.copy_count};
    char *text = splice(&job, &size);
    if (!text)
        job.old.problem = bs_strerror(BS_ENOMEM);
    sgf_file_encode(&job.old, &text, &size);
    if (!job.old.problem && size > LARGEST_FILE)
        job.old.problem = "it would grow past the limit of 256 MiB";
    if (!job.old.problem && !job.unchanged && !cli_replace_locked_file(file, text, size))
        job.old.problem = strerror(errno);

    bool saved = !job.old.problem || refuse(current, path, job.old.problem);
    bool written = saved && !job.unchanged;
    if (written)
        history_drop_copy(&current->history, job.replaced);
    /* A state with another program's moves is not listed as ours, so an undo cannot erase them. */
    if (written && !job.absorbed)
        history_add_copy(&current->history, job.sgf);
    else
        free(job.sgf);
    free(text);
    sgf_file_close(&job.old);
    return saved;
}

static bool save_to(game *current, const char *path, bool asked)
{
    cli_locked_file file;

    if (!is_file_name(current, path))
        return false;
    if (!cli_lock_file(&file, path))
        return refuse(current, path, cli_why_unread(LARGEST_FILE));
    if (!*current->history.id)
        assign_id(current);

    bool saved = save_locked(current, path, &file, asked);
    cli_unlock_file(&file);
    return saved;
}

bool save_game(game *current, const char *path)
{
    return save_to(current, path, true);
}

bool autosave_game(game *current)
{
    current->autosave_failed = current->autosave && !save_to(current, current->autosave, false);
    return !current->autosave_failed;
}

bool read_saved_game(game *current, const char *path, bs_record **first)
{
    size_t size;

    *first = NULL;
    if (!is_file_name(current, path))
        return false;

    char *bytes = cli_read_regular_file(path, LARGEST_FILE, &size);
    if (!bytes)
        return errno == ENOENT || refuse(current, path, cli_why_unread(LARGEST_FILE));

    sgf_file file = sgf_file_open(bytes, size, current->encoding);
    *first = with_known_rule(current, sgf_file_next(&file));

    bool sound = !file.problem || refuse(current, path, file.problem);
    sgf_file_close(&file);
    return sound;
}

static bool load_first_game(game *current, const char *path, bs_reader *reader)
{
    bs_record *record;
    bs_status status = bs_reader_next(reader, &record);
    const bs_error *warning = bs_reader_warning(reader, 0);

    if (status != BS_OK)
        return game_say(current, "cannot load %s: %s", path,
                        status == BS_DONE ? "it holds no game" : bs_reader_error(reader)->message);

    bool loaded = resume_game(current, with_known_rule(current, record));
    if (loaded)
        game_say(current, "Loaded %s%s%s.", path, warning ? "; " : "",
                 warning ? warning->message : "");
    bs_record_free(record);
    return loaded;
}

bool load_game(game *current, const char *path)
{
    size_t size;
    char *bytes = cli_read_regular_file(path, LARGEST_FILE, &size);
    bs_reader *reader;
    bs_error error;
    bool loaded;

    if (!bytes)
        return game_say(current, "cannot load %s: %s", path, cli_why_unread(LARGEST_FILE));
    if (bs_reader_new(&reader, bytes, size, NULL, &error) == BS_OK) {
        const char *encoding = encoding_to_read(current->encoding, bytes, size);

        if (encoding)
            bs_reader_set_encoding(reader, encoding);
        loaded = load_first_game(current, path, reader);
    } else {
        loaded = game_say(current, "cannot load %s: %s", path, error.message);
    }
    bs_reader_free(reader);
    free(bytes);
    return loaded;
}
