/* Whose turn it is, and what is allowed, under an opening rule. */
#ifndef BOARDSEARCH_GOMOKU_OPENING_H
#define BOARDSEARCH_GOMOKU_OPENING_H

#include <boardsearch/gomoku/board.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum bs_opening_rule {
    BS_OPENING_FREE = 0, /* The first player is Black, and the two simply alternate. */
    BS_OPENING_SWAP2 = 1,
    /* Renju's rules, which go with any bs_rule but need a board of 9x9 or more. */
    BS_OPENING_RIF = 2,
    BS_OPENING_YAMAGUCHI = 3,
    BS_OPENING_SOOSORV_8 = 4,
    BS_OPENING_TARAGUCHI_10 = 5
} bs_opening_rule;

/* The first player places the first stone. Each has the value of the colour that it starts with. */
typedef enum bs_player { BS_FIRST_PLAYER = 1, BS_SECOND_PLAYER = 2 } bs_player;

/* To swap is to take the colour that the opponent has. */
typedef enum bs_decision {
    BS_TAKE_BLACK = 0,
    BS_TAKE_WHITE = 1,
    BS_ADD_TWO = 2,  /* Place two more stones, and leave the choice of colour to the opponent. */
    BS_OFFER_TEN = 3 /* Keep Black for good, and offer ten fifth moves. */
} bs_decision;

/* "black", "white", "two" or "ten". A value that does not exist gives NULL. */
BS_API const char *bs_decision_name(bs_decision decision);

#define BS_MAX_DECISIONS 8
#define BS_MAX_OFFERS 20

/* The part of a game that its board does not hold. It owns nothing, and may be copied. */
typedef struct bs_opening {
    size_t size; /* sizeof(bs_opening) */
    bs_opening_rule rule;
    int decision_count;
    bs_decision decisions[BS_MAX_DECISIONS]; /* In the order made. */
    int declared;                            /* The number of offers that a player named, or 0. */
    int offer_count;
    bs_point offers[BS_MAX_OFFERS]; /* Fifth moves, in the order offered. */
} bs_opening;

typedef enum bs_stage {
    BS_STAGE_PLAY = 0,    /* The colours are settled, and the game goes on as usual. */
    BS_STAGE_PLACE = 1,   /* The player places the next stone, whatever its colour. */
    BS_STAGE_DECIDE = 2,  /* The player makes a decision. */
    BS_STAGE_DECLARE = 3, /* The player names the number of offers. */
    BS_STAGE_OFFER = 4,   /* Black offers a fifth move, which does not go on the board. */
    BS_STAGE_KEEP = 5     /* White puts one of the offers on the board. */
} bs_stage;

/* Who must act next, and how. */
typedef struct bs_turn {
    bs_stage stage;
    bs_player player;
    bs_player black;  /* Who has Black; until BS_STAGE_PLAY that may still change. */
    int stones;       /* How many the player has still to place or to offer. */
    unsigned allowed; /* The bit 1 << n of each decision or number that may be chosen. */
} bs_turn;

/* One thing that a player does. Only the field that its stage calls for is read. */
typedef struct bs_action {
    bs_stage stage;
    bs_point point;       /* To play, place, offer or keep. */
    bs_decision decision; /* At BS_STAGE_DECIDE. */
    int number;           /* At BS_STAGE_DECLARE. */
} bs_action;

#define BS_OPENING_TEXT_SIZE 160

/* Writes the rule's name ("free", "swap2", "rif", "yamaguchi", "soosorv-8" or "taraguchi-10") and
 * then the decisions, the number and the offers, such as "yamaguchi white 2 g7 j9". Returns `text`,
 * which is empty for an invalid opening. */
BS_API char *bs_opening_text(const bs_opening *opening, char text[BS_OPENING_TEXT_SIZE]);

/* Reads that text into an opening whose `size` is set; a rule's name alone gives its start.
 * Returns BS_OK, BS_EINVAL or BS_ESYNTAX. */
BS_API bs_status bs_opening_parse(const char *text, bs_opening *opening, bs_error *error);

/* Which of the 26 openings the first three stones make, such as "Kagetsu", or NULL for none. */
BS_API const char *bs_opening_name(const bs_board *board);

/* The calls below return BS_EINVAL if the rule could not have led to this opening and this
 * board. A failed call changes nothing, and `error` may be NULL. */

/* Works out the turn that is due. */
BS_API bs_status bs_opening_turn(const bs_opening *opening, const bs_board *board, bs_turn *turn,
                                 bs_error *error);

/* The points that may be played, placed, offered or kept now. Returns how many there are, which is
 * 0 for an invalid opening, and stores the first `capacity`, ordered by column and then by row. */
BS_API size_t bs_opening_points(const bs_opening *opening, const bs_board *board, bs_point *points,
                                size_t capacity);

/* Carries out an action at any stage. Returns as bs_board_play() does, or BS_ESTATE if the opening
 * does not allow it now. */
BS_API bs_status bs_opening_act(bs_opening *opening, bs_board *board, bs_action action,
                                bs_error *error);

/* The same for a stone that goes on the board: one that is played, placed or kept. */
BS_API bs_status bs_opening_play(const bs_opening *opening, bs_board *board, bs_point move,
                                 bs_error *error);

/* Takes back the last action. Returns BS_OK, or BS_ESTATE if there is none. */
BS_API bs_status bs_opening_undo(bs_opening *opening, bs_board *board, bs_error *error);

#ifdef __cplusplus
}
#endif

#endif
