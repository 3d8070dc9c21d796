/* Whose turn it is, and what is allowed, under an opening rule. */
#ifndef BOARDSEARCH_GOMOKU_OPENING_H
#define BOARDSEARCH_GOMOKU_OPENING_H

#include <boardsearch/gomoku/board.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum bs_opening_rule {
    BS_OPENING_FREE = 0, /* The first player is Black, and the two simply alternate. */
    BS_OPENING_SWAP2 = 1
} bs_opening_rule;

/* The first player places the first stone. Each has the value of the colour that it starts with. */
typedef enum bs_player { BS_FIRST_PLAYER = 1, BS_SECOND_PLAYER = 2 } bs_player;

/* What a player may do in an opening besides placing a stone. */
typedef enum bs_decision {
    BS_TAKE_BLACK = 0,
    BS_TAKE_WHITE = 1,
    BS_ADD_TWO = 2 /* Place two more stones, and leave the choice of colour to the opponent. */
} bs_decision;

/* "black", "white" or "two". A value that does not exist gives NULL. */
BS_API const char *bs_decision_name(bs_decision decision);

#define BS_MAX_DECISIONS 8

/* The part of a game that its board does not hold. It owns nothing, and may be copied. */
typedef struct bs_opening {
    size_t size; /* sizeof(bs_opening) */
    bs_opening_rule rule;
    int decision_count;
    bs_decision decisions[BS_MAX_DECISIONS]; /* In the order made. */
} bs_opening;

typedef enum bs_stage {
    BS_STAGE_PLAY = 0,  /* The colours are settled, and the game goes on as usual. */
    BS_STAGE_PLACE = 1, /* The player places the next stone, whatever its colour. */
    BS_STAGE_DECIDE = 2 /* The player makes a decision. */
} bs_stage;

/* Who must act next, and how. */
typedef struct bs_turn {
    bs_stage stage;
    bs_player player;
    bs_player black;  /* Who has Black; until BS_STAGE_PLAY that may still change. */
    int stones;       /* How many the player has still to place, at BS_STAGE_PLACE. */
    unsigned allowed; /* The bit 1 << decision of each that may be made, at BS_STAGE_DECIDE. */
} bs_turn;

/* The calls below return BS_EINVAL if the rule could not have led to these decisions and this
 * board. A failed call changes nothing, and `error` may be NULL. */

/* Works out the turn that is due. */
BS_API bs_status bs_opening_turn(const bs_opening *opening, const bs_board *board, bs_turn *turn,
                                 bs_error *error);

/* As bs_board_play(), but returns BS_ESTATE for a move that the opening does not allow now. */
BS_API bs_status bs_opening_play(const bs_opening *opening, bs_board *board, bs_point move,
                                 bs_error *error);

/* Adds a decision. Returns BS_OK, or BS_ESTATE if it is not allowed now. */
BS_API bs_status bs_opening_decide(bs_opening *opening, const bs_board *board, bs_decision decision,
                                   bs_error *error);

/* Takes back the last move or decision. Returns BS_OK, or BS_ESTATE if there is none. */
BS_API bs_status bs_opening_undo(bs_opening *opening, bs_board *board, bs_error *error);

#ifdef __cplusplus
}
#endif

#endif
