/* lib/minimax/game.h: checks a caller's game, and calls each callback in the form that it has.
 *
 * Invariant: a game that has been read has at most one form of each callback. */
#ifndef BSI_MINIMAX_GAME_H
#define BSI_MINIMAX_GAME_H

#include "base/compiler.h"

#include <boardsearch/minimax.h>

/* Copies the caller's game. Returns BS_OK or BS_EINVAL. */
bs_status bsi_game_read(bs_minimax_game *game, const bs_minimax_game *given, bs_error *error);

/* A hash of the callbacks and the context's bytes. It tells games apart within one process. */
uint64_t bsi_game_identity(const bs_minimax_game *game);

uint64_t bsi_game_hash_bytes(const void *bytes, size_t size);

static inline bool bsi_game_has_undo(const bs_minimax_game *game)
{
    return game->undo || game->undo_with;
}

static inline bool bsi_game_has_hash(const bs_minimax_game *game)
{
    return game->hash || game->hash_with;
}

static inline int bsi_game_moves(const bs_minimax_game *game, void *state, int *moves)
{
    return BSI_LIKELY(game->moves) ? game->moves(state, moves)
                                   : game->moves_with(game->context, state, moves);
}

static inline int bsi_game_play(const bs_minimax_game *game, void *state, int move)
{
    return BSI_LIKELY(game->play) ? game->play(state, move)
                                  : game->play_with(game->context, state, move);
}

/* Does nothing in a game without undo. */
static inline void bsi_game_undo(const bs_minimax_game *game, void *state, int move)
{
    if (game->undo)
        game->undo(state, move);
    else if (game->undo_with)
        game->undo_with(game->context, state, move);
}

static inline int bsi_game_evaluate(const bs_minimax_game *game, void *state)
{
    return BSI_LIKELY(game->evaluate) ? game->evaluate(state)
                                      : game->evaluate_with(game->context, state);
}

/* Gives 0 in a game without a hash. */
static inline uint64_t bsi_game_hash(const bs_minimax_game *game, void *state)
{
    if (BSI_LIKELY(game->hash))
        return game->hash(state);
    return game->hash_with ? game->hash_with(game->context, state) : 0;
}

static inline int bsi_game_progress(const bs_minimax_game *game, void *state,
                                    const bs_minimax_result *result)
{
    if (game->progress)
        return game->progress(state, result);
    return game->progress_with ? game->progress_with(game->context, state, result) : 0;
}

#endif
