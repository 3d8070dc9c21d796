/* A Gomoku board: stones, rules and the result. */
#ifndef BOARDSEARCH_GOMOKU_BOARD_H
#define BOARDSEARCH_GOMOKU_BOARD_H

#include <boardsearch/base.h>

#ifdef __cplusplus
extern "C" {
#endif

#define BS_BOARD_MIN_SIZE 5
#define BS_BOARD_MAX_SIZE 26
#define BS_BOARD_DEFAULT_SIZE 15

typedef enum bs_colour { BS_EMPTY = 0, BS_BLACK = 1, BS_WHITE = 2 } bs_colour;

typedef enum bs_rule {
    BS_FREESTYLE = 0,    /* Five or more. */
    BS_STANDARD = 1,     /* Exactly five. */
    BS_RENJU = 2,        /* Black has forbidden points; White wins with five or more. */
    BS_CARO = 3,         /* Exactly five, not closed by the opponent at both ends. */
    BS_CARO_OVERLINE = 4 /* As BS_CARO, and six or more always win. */
} bs_rule;

/* Why Black may not play a point in Renju. */
typedef enum bs_foul {
    BS_FOUL_NONE = 0,
    BS_FOUL_OVERLINE = 1,
    BS_FOUL_DOUBLE_FOUR = 2,
    BS_FOUL_DOUBLE_THREE = 3
} bs_foul;

/* Why a game ended. The fouls have the values of bs_foul. */
typedef enum bs_reason {
    BS_REASON_NONE = 0, /* It has not. */
    BS_REASON_OVERLINE = 1,
    BS_REASON_DOUBLE_FOUR = 2,
    BS_REASON_DOUBLE_THREE = 3,
    BS_REASON_FIVE = 4, /* Or more, where the rule allows it. */
    BS_REASON_FULL = 5
} bs_reason;

/* From zero: a1 is {0, 0}. A pass is the move {-1, -1}. */
typedef struct bs_point {
    int column;
    int row;
} bs_point;

BS_API bool bs_point_is_pass(bs_point move);

#define BS_POINT_TEXT_SIZE 8

/* Writes "h8", "pass", or "?" for a point that is on no board, and returns `text`. */
BS_API char *bs_point_text(bs_point point, char text[BS_POINT_TEXT_SIZE]);

/* Reads "h8", "H8", "H 8" or "pass", with any spaces or commas round it. With `rest`, more may
 * follow, and *rest is set to it; without, nothing may. Returns BS_OK, BS_EINVAL, BS_ESYNTAX, or
 * BS_EOFFBOARD for a row that no board has. */
BS_API bs_status bs_point_parse(const char *text, bs_point *point, const char **rest,
                                bs_error *error);

/* Static lower-case names, such as "black", "caro-overline" and "double-three". BS_EMPTY and the
 * NONE values are "none". A value that does not exist gives NULL. */
BS_API const char *bs_colour_name(bs_colour colour);
BS_API const char *bs_rule_name(bs_rule rule);
BS_API const char *bs_foul_name(bs_foul foul);
BS_API const char *bs_reason_name(bs_reason reason);

/* A game: set-up stones, if any, and then moves. Any number of threads may make the calls that
 * take a const board, while none changes it. Those calls treat NULL as a board of no points. */
typedef struct bs_board bs_board;

/* Creates an empty board with Black to move; a `size` of 0 selects 15. A NULL `allocator` selects
 * the C library's. The caller releases *out with bs_board_free(). On failure *out is NULL. */
BS_API bs_status bs_board_new(bs_board **out, int size, bs_rule rule, const bs_allocator *allocator,
                              bs_error *error);

/* Likewise, with the position and the history of `board`. */
BS_API bs_status bs_board_copy(bs_board **out, const bs_board *board, const bs_allocator *allocator,
                               bs_error *error);
BS_API void bs_board_free(bs_board *board); /* Accepts NULL. */

/* Why the handle's last failed call failed. */
BS_API const bs_error *bs_board_error(const bs_board *board);

/* Removes every stone and move, and gives Black the turn. */
BS_API bs_status bs_board_reset(bs_board *board);

/* Set-up, which comes before the first move: after it these return BS_ESTATE. Placing BS_EMPTY
 * removes a stone. A set-up stone is never a foul, but a five or a full board ends the game; if
 * both sides have a five, the one that is not to move has won. */
BS_API bs_status bs_board_place(bs_board *board, bs_point point, bs_colour colour);
BS_API bs_status bs_board_set_turn(bs_board *board, bs_colour colour);

/* Plays a stone or a pass for the side to move. A forbidden point is played, and loses. Returns
 * BS_OK, BS_EGAMEOVER, BS_EOFFBOARD or BS_EOCCUPIED; a game with passes can give BS_ENOMEM. */
BS_API bs_status bs_board_play(bs_board *board, bs_point move);

/* Plays all of a list such as "h8 i9 pass g7", or none of it. */
BS_API bs_status bs_board_play_text(bs_board *board, const char *moves);

/* Takes back the last move. Returns BS_OK, or BS_ESTATE if there is none. */
BS_API bs_status bs_board_undo(bs_board *board);

BS_API int bs_board_size(const bs_board *board);
BS_API bs_rule bs_board_rule(const bs_board *board);
BS_API bs_colour bs_board_turn(const bs_board *board);

/* BS_EMPTY off the board. */
BS_API bs_colour bs_board_stone(const bs_board *board, bs_point point);

/* The moves in the order played, passes included. The array lasts until the board changes. */
BS_API size_t bs_board_move_count(const bs_board *board);
BS_API const bs_point *bs_board_history(const bs_board *board);

BS_API bool bs_board_over(const bs_board *board);
BS_API bs_colour bs_board_winner(const bs_board *board); /* BS_EMPTY while there is none. */
BS_API bs_reason bs_board_reason(const bs_board *board);

/* Why Black may not play an empty point, whoever is to move. Only Renju has fouls. */
BS_API bs_foul bs_board_foul(const bs_board *board, bs_point point);

#define BS_BOARD_MAX_POINTS (BS_BOARD_MAX_SIZE * BS_BOARD_MAX_SIZE)

/* The stones of every winning row, and Black's forbidden points. Each returns how many there are
 * and stores the first `capacity`, ordered by column and then by row. */
BS_API size_t bs_board_winning_stones(const bs_board *board, bs_point *points, size_t capacity);
BS_API size_t bs_board_forbidden(const bs_board *board, bs_point *points, size_t capacity);

typedef enum bs_style {
    BS_STYLE_GRID = 0, /* Row 1 at the bottom; marks the last move and forbidden points. */
    BS_STYLE_PLAIN = 1 /* Row 1 at the top; stones only. */
} bs_style;

#define BS_DRAWING_SIZE 8192

/* Draws the board as lines of ASCII and returns `text`, which is empty for an unknown style. */
BS_API char *bs_board_draw(const bs_board *board, bs_style style, char text[BS_DRAWING_SIZE]);

#ifdef __cplusplus
}
#endif

#endif
