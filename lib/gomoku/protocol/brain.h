/* lib/gomoku/protocol/brain.h: the side of a conversation that carries out commands. Only the
 * handle's own thread touches it, apart from the inbox. */
#ifndef BSI_BRAIN_H
#define BSI_BRAIN_H

#include "base/compiler.h"
#include "gomoku/protocol/budget.h"
#include "gomoku/protocol/inbox.h"
#include "gomoku/protocol/stones.h"

/* Room for the longest list of points, at six bytes each. */
enum { BSI_REPLY_BYTES = 256 + 6 * BS_BOARD_MAX_POINTS };

typedef struct bsi_brain {
    bsi_keys keys;
    bool yixin; /* The manager has used one of Yixin's commands. */
    bool shown; /* It has sent YXSHOWINFO, so a person is watching. */

    bsi_stones stones;
    bsi_stones draft;               /* What a command makes of them, until it has succeeded. */
    const struct bsi_command *list; /* The command whose stones are being read, until DONE. */
    bs_status list_status;
    bool refused;       /* The last command was an unknown one of Yixin's, which may have a list. */
    int64_t start_time; /* Of the command. */
    bs_error error;     /* For its ERROR line. */

    bs_engine *engine;         /* Made for the first search, when max_memory is known. */
    bsi_memory_budget asked;   /* What the keys called for when it was made. */
    bsi_memory_budget granted; /* What it has: less, if the system is short. */

    bs_protocol_reply *reply;
    void *context;
    size_t length;
    char text[BSI_REPLY_BYTES];

    bs_allocator allocator;
    bsi_inbox inbox;
} bsi_brain;

/* commands.c */

/* Carries out a line, and answers it if it calls for an answer. */
void bsi_brain_obey(bsi_brain *brain, const char *line);

/* think.c. These search the draft, add the engine's stones to it and send the answer; or they fail
 * with the reason in brain->error. */

/* With `lines` above 0, that many of the best moves are also described. */
bs_status bsi_brain_move(bsi_brain *brain, int lines);
bs_status bsi_brain_swap2(bsi_brain *brain);

/* The draft as a board under the rule in force. The caller frees it. */
bs_status bsi_brain_board(bsi_brain *brain, bs_board **board);

void bsi_brain_drop_engine(bsi_brain *brain);

/* replies.c */

/* Adds to the line being written. */
void bsi_brain_write(bsi_brain *brain, const char *format, ...) BSI_PRINTF(2, 3);
void bsi_brain_write_points(bsi_brain *brain, const bs_point *points, int count);

/* Sends it. A failure closes the inbox, and after that nothing is sent. */
void bsi_brain_send(bsi_brain *brain);

#define bsi_brain_say(brain, ...) (bsi_brain_write(brain, __VA_ARGS__), bsi_brain_send(brain))

/* A MESSAGE about one line of play. */
void bsi_brain_describe(bsi_brain *brain, int rank, const bs_choice *choice);

/* The live lines that the manager has asked for, about one of `lines` lines of play. */
void bsi_brain_show(bsi_brain *brain, int rank, int lines, const bs_choice *choice);

#endif
