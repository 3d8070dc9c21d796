/* lib/gomoku/protocol/commands.c: the commands of the Gomocup protocol and of Yixin's extensions.
 *
 * One table gives each command's name, the form of its numbers and the function that runs it.
 *
 * Invariant: a command works on a draft of the position, so one that is answered with ERROR changes
 * nothing. The exception is a move that ends the game, which stands though it has no answer. */
#include "gomoku/protocol/commands.h"

#include "base/clock.h"
#include "base/error.h"
#include "base/span.h"
#include "gomoku/protocol/lexer.h"
#include "gomoku/protocol/replies.h"
#include "gomoku/protocol/search.h"

#include <assert.h>
#include <string.h>

enum {
    MAX_NUMBERS = 3,
    QUOTED_LENGTH = 40, /* The most of a line that an error quotes. */
    HASH_EXPONENT = 24  /* Offers a table of up to 2^24 KiB. */
};

/* The third number of a stone in a list. */
enum { ENGINE_STONE = 1, OPPONENT_STONE = 2 };

/* The flags of a command. */
enum {
    NEEDS_GAME = 1, /* It must come after START. */
    YIXIN = 2,      /* It shows that the manager speaks Yixin's dialect. */
    LIST = 4,       /* The numbers are those of each line up to DONE, and the command runs then. */
    SILENT = 8      /* It is never answered, so it may come anywhere. */
};

typedef struct bsi_command {
    const char *name;
    const char *form; /* Of its numbers, a letter for each. NULL for free text. */
    unsigned flags;
    bs_status (*run)(bsi_session *session, const int64_t *numbers);
} command;

static bs_status restart(bsi_session *session, const int64_t *numbers)
{
    (void)numbers;
    bsi_stones_clear(&session->draft, session->draft.size);
    bsi_info_new_game(&session->info);
    bsi_reply_line(session, "OK");
    return BS_OK;
}

static bs_status clear_hash(bsi_session *session, const int64_t *numbers)
{
    (void)numbers;
    if (session->engine)
        bs_engine_clear(session->engine);
    return BS_OK;
}

static bs_status start(bsi_session *session, const int64_t *numbers)
{
    if (numbers[0] < BS_BOARD_MIN_SIZE || numbers[0] > BS_BOARD_MAX_SIZE)
        return bsi_fail(&session->error, BS_EINVAL, "the board's size must be from %d to %d",
                        BS_BOARD_MIN_SIZE, BS_BOARD_MAX_SIZE);
    session->draft.size = (int)numbers[0];

    /* A person who is analysing keeps the table, and clears it with YXHASHCLEAR. */
    if (!session->interactive)
        clear_hash(session, numbers);
    return restart(session, numbers);
}

static bs_status start_rectangle(bsi_session *session, const int64_t *numbers)
{
    if (numbers[0] != numbers[1])
        return bsi_fail(&session->error, BS_EINVAL, "the board must be square");
    return start(session, numbers);
}

static bs_status begin(bsi_session *session, const int64_t *numbers)
{
    (void)numbers;
    if (session->draft.count > 0)
        return bsi_fail(&session->error, BS_ESTATE, "BEGIN needs an empty board: send RESTART");
    session->draft.turn = BS_BLACK;
    return bsi_session_move(session, 0);
}

/* Adds the point in `numbers` to the draft, for the side to move. */
static bs_status add_move(bsi_session *session, const int64_t *numbers)
{
    bs_board *position;
    bs_status status = bsi_session_board(session, &position);

    if (status != BS_OK)
        return status;

    bool over = bs_board_over(position);
    bs_board_free(position);
    if (over)
        return bsi_fail(&session->error, BS_EGAMEOVER, "the game is over");
    return bsi_stones_play(&session->draft, numbers[0], numbers[1], &session->error);
}

static bs_status turn(bsi_session *session, const int64_t *numbers)
{
    bs_status status = add_move(session, numbers);

    return status == BS_OK ? bsi_session_move(session, 0) : status;
}

static bs_status play(bsi_session *session, const int64_t *numbers)
{
    bs_status status = add_move(session, numbers);

    if (status == BS_OK)
        bsi_reply_line(session, "%d,%d", (int)numbers[0], (int)numbers[1]);
    return status;
}

static bs_status take_back(bsi_session *session, const int64_t *numbers)
{
    bs_status status =
        bsi_stones_take_back(&session->draft, numbers[0], numbers[1], &session->error);

    if (status == BS_OK)
        bsi_reply_line(session, "OK");
    return status;
}

static bs_status board(bsi_session *session, const int64_t *numbers)
{
    (void)numbers;
    bsi_stones_assign_colours(&session->draft, true);
    return bsi_session_move(session, 0);
}

static bs_status set_board(bsi_session *session, const int64_t *numbers)
{
    (void)numbers;
    bsi_stones_assign_colours(&session->draft, false);
    return BS_OK;
}

static bs_status swap2(bsi_session *session, const int64_t *numbers)
{
    (void)numbers;
    return bsi_session_swap2(session);
}

static bs_status best_lines(bsi_session *session, const int64_t *numbers)
{
    if (numbers[0] < 1)
        return bsi_fail(&session->error, BS_EINVAL, "YXNBEST needs at least 1 line");
    return bsi_session_move(session, (int)BSI_MIN(numbers[0], BS_BOARD_MAX_POINTS));
}

static bs_status show_forbidden(bsi_session *session, const int64_t *numbers)
{
    bs_point points[BS_BOARD_MAX_POINTS];
    bs_board *position;
    bs_status status = bsi_session_board(session, &position);

    (void)numbers;
    if (status != BS_OK)
        return status;

    size_t count = bs_board_forbidden(position, points, BSI_LENGTH(points));
    bs_board_free(position);
    bsi_reply_write(session, "FORBID ");
    for (size_t i = 0; i < count; i++)
        bsi_reply_write(session, "%02d%02d", points[i].column, points[i].row);
    bsi_reply_line(session, ".");
    return BS_OK;
}

static bs_status show_info(bsi_session *session, const int64_t *numbers)
{
    (void)numbers;
    session->interactive = true;
    bsi_reply_line(session, "MESSAGE INFO MAX_THREAD_NUM %d", bs_processors());
    bsi_reply_line(session, "MESSAGE INFO MAX_HASH_SIZE %d", HASH_EXPONENT);
    return BS_OK;
}

static bs_status about(bsi_session *session, const int64_t *numbers)
{
    (void)numbers;
    bsi_reply_line(session, "name=\"boardsearch\", version=\"" BS_VERSION "\", "
                            "author=\"The libboardsearch maintainers\", country=\"\"");
    return BS_OK;
}

/* The reader has already acted on END and the stops. A command has a row for each of its forms. */
static const command commands[] = {
    {"START", "n", 0, start},
    {"START", "w,h", 0, start_rectangle},
    {"RECTSTART", "w,h", 0, start_rectangle},
    {"RESTART", "", NEEDS_GAME, restart},
    {"BEGIN", "", NEEDS_GAME, begin},
    {"TURN", "x,y", NEEDS_GAME, turn},
    {"PLAY", "x,y", NEEDS_GAME, play},
    {"TAKEBACK", "x,y", NEEDS_GAME, take_back},
    {"BOARD", "x,y,f", NEEDS_GAME | LIST, board},
    {"SWAP2BOARD", "x,y", NEEDS_GAME | LIST, swap2},
    {"ABOUT", "", 0, about},
    {"STOP", NULL, SILENT, NULL},
    {"YXSTOP", NULL, YIXIN | SILENT, NULL},
    {"YXBOARD", "x,y,f", YIXIN | NEEDS_GAME | LIST, set_board},
    {"YXNBEST", "n", YIXIN | NEEDS_GAME, best_lines},
    {"YXSHOWFORBID", "", YIXIN | NEEDS_GAME, show_forbidden},
    {"YXSHOWINFO", "", YIXIN, show_info},
    {"YXHASHCLEAR", "", YIXIN, clear_hash},
};

/* Reads as many numbers as `form` has letters, and returns whether they are all of `text`. */
static bool fits_form(const char *form, const char *text, int64_t *numbers)
{
    int count = (int)(strlen(form) + 1) / 2;

    assert(count <= MAX_NUMBERS);
    return bsi_read_numbers(text, numbers, count);
}

/* Takes a command's name off the text. Returns the row whose form fits the rest, or else the
 * command's first row; NULL if it is no command. */
static const command *take_command(const char **text)
{
    const command *found = NULL;
    int64_t numbers[MAX_NUMBERS];

    for (const command *row = commands; row < commands + BSI_LENGTH(commands); row++)
        if (found ? strcmp(row->name, found->name) == 0 && fits_form(row->form, *text, numbers)
                  : bsi_take_word(text, row->name))
            found = row;
    return found;
}

static bs_status check_length(bsi_session *session, const char *text)
{
    if (!strchr(text, BSI_CUT_MARK))
        return BS_OK;
    return bsi_fail(&session->error, BS_ETOOBIG, "a line may have %d bytes at most",
                    BS_PROTOCOL_MAX_LINE);
}

/* Reads the numbers of `form`. `name` is the command's, for the message. */
static bs_status read_form(bsi_session *session, const char *name, const char *form,
                           const char *text, int64_t *numbers)
{
    if (check_length(session, text) != BS_OK)
        return BS_ETOOBIG;
    if (fits_form(form, text, numbers))
        return BS_OK;
    return bsi_fail(&session->error, BS_ESYNTAX, "%s takes %s, not \"%.*s\"", name,
                    *form ? form : "nothing more", QUOTED_LENGTH, text);
}

/* Commits the draft or reports the error. */
static void finish_command(bsi_session *session, bs_status status)
{
    assert(status <= BS_OK);
    if (status == BS_OK || status == BS_EGAMEOVER)
        session->stones = session->draft;
    if (status != BS_OK)
        bsi_reply_line(session, "ERROR %s", session->error.message);
    session->list = NULL;
}

/* The engine's stones are added as black, until the whole list shows their real colour. */
static bs_status add_to_list(bsi_session *session, const char *line)
{
    int64_t numbers[MAX_NUMBERS] = {0};
    bs_status status = read_form(session, session->list->name, session->list->form, line, numbers);

    if (status != BS_OK)
        return status;
    if (strchr(session->list->form, 'f')) {
        if (numbers[2] != ENGINE_STONE && numbers[2] != OPPONENT_STONE)
            return bsi_fail(&session->error, BS_EINVAL,
                            "the last number of \"%.*s\" must be 1 or 2", QUOTED_LENGTH, line);
        session->draft.turn = numbers[2] == ENGINE_STONE ? BS_BLACK : BS_WHITE;
    }
    return bsi_stones_play(&session->draft, numbers[0], numbers[1], &session->error);
}

/* The first fault is kept for DONE, so that a list has one answer. */
static void continue_list(bsi_session *session, const char *line)
{
    bs_status status = session->list_status;

    if (bsi_take_word(&line, "DONE"))
        finish_command(session, status == BS_OK ? session->list->run(session, NULL) : status);
    else if (status == BS_OK)
        session->list_status = add_to_list(session, line);
}

/* Runs a command, or starts to read its list. */
static void run(bsi_session *session, const command *found, const char *text)
{
    int64_t numbers[MAX_NUMBERS] = {0};
    bool is_list = found->flags & LIST;
    bs_status status = read_form(session, found->name, is_list ? "" : found->form, text, numbers);

    assert(found->run && !session->list);
    session->draft = session->stones;
    if (status == BS_OK && found->flags & NEEDS_GAME && !session->stones.size)
        status = bsi_fail(&session->error, BS_ESTATE, "%s must come after START", found->name);
    if (is_list) {
        bsi_stones_clear(&session->draft, session->stones.size);
        session->list = found;
        session->list_status = status;
    } else {
        finish_command(session, status == BS_OK ? found->run(session, numbers) : status);
    }
}

/* The list that follows an unknown command is part of it, and gets no answers of its own. */
static void answer_unknown(bsi_session *session, const char *line)
{
    int64_t point[2];

    if (session->skipping && bsi_read_numbers(line, point, 2))
        return;
    if (session->skipping && bsi_take_word(&line, "DONE")) {
        session->skipping = false;
        return;
    }
    bsi_span name = bsi_span_of(line);
    session->skipping = bsi_span_take_prefix(&name, "YX");
    if (check_length(session, line) != BS_OK)
        bsi_reply_line(session, "ERROR %s", session->error.message);
    else
        bsi_reply_line(session, "UNKNOWN \"%.*s\" is not a command", QUOTED_LENGTH, line);
}

void bsi_session_execute(bsi_session *session, const char *line)
{
    session->start_time = bsi_now();
    /* INFO is never answered, and may come even within a list. */
    if (bsi_take_word(&line, "INFO")) {
        bsi_info_read(&session->info, line);
        return;
    }

    const command *found = take_command(&line);
    if (!found) {
        (session->list ? continue_list : answer_unknown)(session, line);
        return;
    }
    if (found->flags & YIXIN)
        session->yixin = true;
    if (found->flags & SILENT)
        return;
    session->skipping = false;
    if (session->list)
        finish_command(session,
                       bsi_fail(&session->error, BS_ESYNTAX, "%s lacks DONE", session->list->name));
    run(session, found, line);
}
