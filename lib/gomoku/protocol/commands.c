/* lib/gomoku/protocol/commands.c: the table of commands, and what each does.
 *
 * Invariant: a command works on a draft of the position, so one that is answered with ERROR changes
 * nothing. The exception is a move that ends the game, which stands though it has no answer. */
#include "gomoku/protocol/brain.h"

#include "base/clock.h"
#include "base/error.h"
#include "gomoku/protocol/words.h"

#include <string.h>

enum {
    MAX_NUMBERS = 3,
    ECHO = 40,         /* The most of a line that an error quotes. */
    HASH_EXPONENT = 24 /* Offers a table of up to 2^24 KiB. */
};

/* The third number of a stone in a list. */
enum { ENGINE_STONE = 1, OPPONENT_STONE = 2 };

enum {
    NEEDS_GAME = 1,
    YIXIN = 2,
    LIST = 4,  /* The numbers are those of each line up to DONE, and the command runs then. */
    SILENT = 8 /* It is never answered, so it may come anywhere. */
};

typedef struct bsi_command {
    const char *name;
    const char *form; /* Of its numbers, a letter for each. NULL for free text. */
    unsigned traits;
    bs_status (*run)(bsi_brain *brain, const int64_t *numbers);
} command;

static bs_status restart(bsi_brain *brain, const int64_t *numbers)
{
    (void)numbers;
    bsi_stones_clear(&brain->draft, brain->draft.size);
    bsi_keys_new_game(&brain->keys);
    bsi_brain_say(brain, "OK");
    return BS_OK;
}

static bs_status clear_hash(bsi_brain *brain, const int64_t *numbers)
{
    (void)numbers;
    if (brain->engine)
        bs_engine_clear(brain->engine);
    return BS_OK;
}

static bs_status start(bsi_brain *brain, const int64_t *numbers)
{
    if (numbers[0] < BS_BOARD_MIN_SIZE || numbers[0] > BS_BOARD_MAX_SIZE)
        return bsi_fail(&brain->error, BS_EINVAL, "the board's size must be from %d to %d",
                        BS_BOARD_MIN_SIZE, BS_BOARD_MAX_SIZE);
    brain->draft.size = (int)numbers[0];

    /* A person who is analysing says when to forget. */
    if (!brain->shown)
        clear_hash(brain, numbers);
    return restart(brain, numbers);
}

static bs_status start_rectangle(bsi_brain *brain, const int64_t *numbers)
{
    if (numbers[0] != numbers[1])
        return bsi_fail(&brain->error, BS_EINVAL, "the board must be square");
    return start(brain, numbers);
}

static bs_status begin(bsi_brain *brain, const int64_t *numbers)
{
    (void)numbers;
    if (brain->draft.count > 0)
        return bsi_fail(&brain->error, BS_ESTATE, "BEGIN needs an empty board: send RESTART");
    brain->draft.turn = BS_BLACK;
    return bsi_brain_move(brain, 0);
}

static bs_status add_move(bsi_brain *brain, const int64_t *numbers)
{
    bs_board *position;
    bs_status status = bsi_brain_board(brain, &position);

    if (status != BS_OK)
        return status;

    bool over = bs_board_over(position);
    bs_board_free(position);
    if (over)
        return bsi_fail(&brain->error, BS_EGAMEOVER, "the game is over");
    return bsi_stones_play(&brain->draft, numbers[0], numbers[1], &brain->error);
}

static bs_status turn(bsi_brain *brain, const int64_t *numbers)
{
    bs_status status = add_move(brain, numbers);

    return status == BS_OK ? bsi_brain_move(brain, 0) : status;
}

static bs_status play(bsi_brain *brain, const int64_t *numbers)
{
    bs_status status = add_move(brain, numbers);

    if (status == BS_OK)
        bsi_brain_say(brain, "%d,%d", (int)numbers[0], (int)numbers[1]);
    return status;
}

static bs_status take_back(bsi_brain *brain, const int64_t *numbers)
{
    bs_status status = bsi_stones_take_back(&brain->draft, numbers[0], numbers[1], &brain->error);

    if (status == BS_OK)
        bsi_brain_say(brain, "OK");
    return status;
}

static bs_status board(bsi_brain *brain, const int64_t *numbers)
{
    (void)numbers;
    bsi_stones_settle(&brain->draft, true);
    return bsi_brain_move(brain, 0);
}

static bs_status set_board(bsi_brain *brain, const int64_t *numbers)
{
    (void)numbers;
    bsi_stones_settle(&brain->draft, false);
    return BS_OK;
}

static bs_status swap2(bsi_brain *brain, const int64_t *numbers)
{
    (void)numbers;
    return bsi_brain_swap2(brain);
}

static bs_status best_lines(bsi_brain *brain, const int64_t *numbers)
{
    if (numbers[0] < 1)
        return bsi_fail(&brain->error, BS_EINVAL, "YXNBEST needs at least 1 line");
    return bsi_brain_move(brain, (int)BSI_MIN(numbers[0], BS_BOARD_MAX_POINTS));
}

static bs_status show_forbidden(bsi_brain *brain, const int64_t *numbers)
{
    bs_point points[BS_BOARD_MAX_POINTS];
    bs_board *position;
    bs_status status = bsi_brain_board(brain, &position);

    (void)numbers;
    if (status != BS_OK)
        return status;

    size_t count = bs_board_forbidden(position, points, BSI_LENGTH(points));
    bs_board_free(position);
    bsi_brain_write(brain, "FORBID ");
    for (size_t i = 0; i < count; i++)
        bsi_brain_write(brain, "%02d%02d", points[i].column, points[i].row);
    bsi_brain_say(brain, ".");
    return BS_OK;
}

static bs_status show_info(bsi_brain *brain, const int64_t *numbers)
{
    (void)numbers;
    brain->shown = true;
    bsi_brain_say(brain, "MESSAGE INFO MAX_THREAD_NUM %d", bs_processors());
    bsi_brain_say(brain, "MESSAGE INFO MAX_HASH_SIZE %d", HASH_EXPONENT);
    return BS_OK;
}

static bs_status about(bsi_brain *brain, const int64_t *numbers)
{
    (void)numbers;
    bsi_brain_say(brain, "name=\"boardsearch\", version=\"" BS_VERSION "\", "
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

static bool fits_form(const char *form, const char *text, int64_t *numbers)
{
    return bsi_read_numbers(text, numbers, (int)(strlen(form) + 1) / 2);
}

/* The row whose form fits the rest of the text, or else the command's first. */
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

static bs_status check_length(bsi_brain *brain, const char *text)
{
    if (!strchr(text, BSI_CUT_MARK))
        return BS_OK;
    return bsi_fail(&brain->error, BS_ETOOBIG, "a line may have %d bytes at most",
                    BS_PROTOCOL_MAX_LINE);
}

static bs_status read_form(bsi_brain *brain, const char *name, const char *form, const char *text,
                           int64_t *numbers)
{
    if (check_length(brain, text) != BS_OK)
        return BS_ETOOBIG;
    if (fits_form(form, text, numbers))
        return BS_OK;
    return bsi_fail(&brain->error, BS_ESYNTAX, "%s takes %s, not \"%.*s\"", name,
                    *form ? form : "nothing more", ECHO, text);
}

static void conclude(bsi_brain *brain, bs_status status)
{
    if (status == BS_OK || status == BS_EGAMEOVER)
        brain->stones = brain->draft;
    if (status != BS_OK)
        bsi_brain_say(brain, "ERROR %s", brain->error.message);
    brain->list = NULL;
}

static bs_status add_to_list(bsi_brain *brain, const char *line)
{
    int64_t numbers[MAX_NUMBERS] = {0};
    bs_status status = read_form(brain, brain->list->name, brain->list->form, line, numbers);

    if (status != BS_OK)
        return status;
    if (strchr(brain->list->form, 'f')) {
        if (numbers[2] != ENGINE_STONE && numbers[2] != OPPONENT_STONE)
            return bsi_fail(&brain->error, BS_EINVAL, "the last number of \"%.*s\" must be 1 or 2",
                            ECHO, line);
        brain->draft.turn = numbers[2] == ENGINE_STONE ? BS_BLACK : BS_WHITE;
    }
    return bsi_stones_play(&brain->draft, numbers[0], numbers[1], &brain->error);
}

/* The first fault is kept for DONE, so that a list has one answer. */
static void continue_list(bsi_brain *brain, const char *line)
{
    bs_status status = brain->list_status;

    if (bsi_take_word(&line, "DONE"))
        conclude(brain, status == BS_OK ? brain->list->run(brain, NULL) : status);
    else if (status == BS_OK)
        brain->list_status = add_to_list(brain, line);
}

static void run(bsi_brain *brain, const command *found, const char *text)
{
    int64_t numbers[MAX_NUMBERS] = {0};
    bool is_list = found->traits & LIST;
    bs_status status = read_form(brain, found->name, is_list ? "" : found->form, text, numbers);

    brain->draft = brain->stones;
    if (status == BS_OK && found->traits & NEEDS_GAME && !brain->stones.size)
        status = bsi_fail(&brain->error, BS_ESTATE, "%s must come after START", found->name);
    if (is_list) {
        bsi_stones_clear(&brain->draft, brain->stones.size);
        brain->list = found;
        brain->list_status = status;
    } else {
        conclude(brain, status == BS_OK ? found->run(brain, numbers) : status);
    }
}

/* The list that follows an unknown command is part of it, and gets no answers of its own. */
static void refuse(bsi_brain *brain, const char *line)
{
    int64_t point[2];

    if (brain->refused && bsi_read_numbers(line, point, 2))
        return;
    if (brain->refused && bsi_take_word(&line, "DONE")) {
        brain->refused = false;
        return;
    }
    brain->refused = bsi_has_prefix(line, "YX");
    if (check_length(brain, line) != BS_OK)
        bsi_brain_say(brain, "ERROR %s", brain->error.message);
    else
        bsi_brain_say(brain, "UNKNOWN \"%.*s\" is not a command", ECHO, line);
}

void bsi_brain_obey(bsi_brain *brain, const char *line)
{
    brain->start_time = bsi_now();
    if (bsi_take_word(&line, "INFO")) {
        bsi_keys_read(&brain->keys, line);
        return;
    }

    const command *found = take_command(&line);
    if (!found) {
        (brain->list ? continue_list : refuse)(brain, line);
        return;
    }
    if (found->traits & YIXIN)
        brain->yixin = true;
    if (found->traits & SILENT)
        return;
    brain->refused = false;
    if (brain->list)
        conclude(brain, bsi_fail(&brain->error, BS_ESYNTAX, "%s lacks DONE", brain->list->name));
    run(brain, found, line);
}
