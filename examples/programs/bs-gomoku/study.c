/* examples/programs/bs-gomoku/study.c: bs-gomoku study, for walking, analysing and annotating a
 * game or a library.
 *
 * This file opens the tree at the place that the command line gives. study/ holds the commands. */
#include "move_list.h"
#include "position.h"
#include "session.h"
#include "store/loading.h"
#include "store/saving.h"
#include "study/edit.h"
#include "study/walk.h"
#include "subcommands.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

enum { NOT_GIVEN = -1 };

/* Starts a tree that is in no file yet, with the set-up stones and no moves. */
static bool start_tree(game *current, const position_request *wanted)
{
    position_request start = *wanted;
    bs_record *record;
    bs_error error;

    start.moves = "";

    bs_board *board = build_position(&start, NULL);
    if (!board)
        return false;
    if (bs_record_new(&record, board, NULL, &error) != BS_OK)
        game_say(current, "%s", error.message);
    bs_board_free(board);
    if (!record || !game_replace(current, record, BS_ROOT_NODE))
        return false;
    current->studying = current->reference = true;
    if (wanted->path && !*current->home) {
        (void)snprintf(current->home, PATH_SIZE, "%s", wanted->path);
        game_say(current, "%s is new, and is written with the first edit.", wanted->path);
    }
    current->library = has_library_suffix(current->home);
    return true;
}

static bool is_new(const char *path)
{
    struct stat info;

    if (!path || strcmp(path, "-") == 0)
        return !path;
    return stat(path, &info) != 0 ? errno == ENOENT : S_ISREG(info.st_mode) && info.st_size == 0;
}

/* Follows --moves from the game's node, and adds those that the tree lacks. */
static bool follow_moves(game *current, const char *list)
{
    size_t known = bs_board_move_count(current->board);
    bs_board *board;
    bs_error error;

    if (bs_board_copy(&board, current->board, NULL, &error) != BS_OK)
        return game_say(current, "%s", error.message);

    bool played = play_move_list(board, list);
    int count = (int)(bs_board_move_count(board) - known);
    if (!played)
        current->desk->message[0] = '\0';
    played = played && add_line(current, bs_board_history(board) + known, count, false) != REFUSED;
    bs_board_free(board);
    return played;
}

/* Returns false with a message, unless that has been printed. */
static bool open_tree(game *current, const position_request *wanted)
{
    bool set_up = *wanted->black || *wanted->white || wanted->turn != NOT_GIVEN;
    bool fresh = is_new(wanted->path) && !wanted->games.game && wanted->move == NOT_GIVEN;
    size_t number = wanted->games.game ? (size_t)wanted->games.game : 1;

    if (set_up && !fresh)
        cli_misuse("--black, --white and --turn do not go with a FILE that has a game");
    return (fresh ? start_tree(current, wanted) : study_game(current, wanted->path, number)) &&
           (wanted->move == NOT_GIVEN || go_to_move(current, (size_t)wanted->move)) &&
           follow_moves(current, wanted->moves);
}

int study_command(int argc, char **argv)
{
    static session self; /* It is large. */
    position_request wanted;
    desk *shared = &self.shared;

    session_init(&self);

    const cli_option options[] = {
        {"--save", "FILE", "write edits there, and leave the file that is read alone",
         .text = &shared->autosave},
        {"--plain", NULL, "work line by line, even on a terminal", .flag = &self.plain},
        {"--lines", "N", "how many of the engine's lines to show (3)", .number = &self.lines,
         .least = 1, .most = MOST_LINES},
        {.table = searcher_options(&shared->engine)},
        {0},
    };
    const cli_command command = {"bs-gomoku study", "[FILE]", 1,
                                 "Walk, analyse and annotate a game or a library. Each edit is "
                                 "saved at once.\nType \"help\" for the commands. Without a "
                                 "limit, the full screen analyses each\nposition for a minute. "
                                 "--level, --seed and --minimax are only for \"play\".",
                                 options};
    parse_position_options(&wanted, &command, "start after N moves of FILE (0)", argc, argv);
    session_configure(&self, false);
    shared->given_size = wanted.games.size;
    shared->given_rule = wanted.games.rule;
    shared->layout = wanted.games.layout;
    shared->encoding = wanted.games.encoding;

    bool ready = open_tree(&self.current, &wanted);
    if (!ready && *shared->message)
        cli_warn("%s", shared->message);
    return session_run(&self, ready);
}
