/* examples/programs/bs-gomoku/screen/view.h: the state of the screen that is not part of the game:
 * the cursor, the typed line, the message and the engine's evaluation. */
#ifndef VIEW_H
#define VIEW_H

#include "bs-gomoku/play/commands.h"
#include "bs-gomoku/play/describe.h"
#include "terminal.h"

/* A click is read as a key: each point, decision and command has one. */
enum {
    FIRST_POINT = FIRST_TARGET,
    FIRST_DECISION = FIRST_POINT + BS_BOARD_MAX_POINTS,
    FIRST_COMMAND = FIRST_DECISION + BS_ADD_TWO + 1
};

typedef struct view {
    game *game;
    bs_point cursor;
    bs_point focus;  /* The cursor or the last move, whichever changed last. */
    bs_point corner; /* The lowest, leftmost point shown. Drawing keeps the focus in sight. */
    engine_turn hint;
    evaluation evaluation;
    bool thinking;
    bool paused;
    int frame; /* Counts up while the engine thinks. */
    char typed[LINE_SIZE];
    char notice[MESSAGE_SIZE];
    bool alert; /* The notice is of a mistake or a failure. */
} view;

#endif
