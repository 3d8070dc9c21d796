/* lib/minimax/game.c: checks a caller's game, and tells it from other games.
 *
 * Invariant: an identity holds addresses, which differ from run to run. So it is only ever compared
 * with another, and never goes into a key, where it would change the node counts. */
#include "minimax/game.h"

#include "base/error.h"
#include "base/random.h"
#include "base/sized.h"

#include <string.h>

bs_status bsi_game_read(bs_minimax_game *game, const bs_minimax_game *given, bs_error *error)
{
    bs_status status = bsi_read_sized(game, sizeof *game, given, "bs_minimax_game", error);

    if (status != BS_OK)
        return status;
    if (!(game->moves || game->moves_with) || !(game->play || game->play_with) ||
        !(game->evaluate || game->evaluate_with))
        return bsi_fail(error, BS_EINVAL, "a game needs moves, play and evaluate callbacks");
    if ((game->moves && game->moves_with) || (game->play && game->play_with) ||
        (game->undo && game->undo_with) || (game->evaluate && game->evaluate_with) ||
        (game->hash && game->hash_with) || (game->progress && game->progress_with))
        return bsi_fail(error, BS_EINVAL, "a callback is given both with and without the context");
    if (!bsi_game_has_undo(game) && game->state_size == 0)
        return bsi_fail(error, BS_EINVAL, "a game needs an undo callback or a state_size");
    if (!game->clone != !game->release || (game->clone && !bsi_game_has_undo(game)))
        return bsi_fail(error, BS_EINVAL, "clone and release need each other, and undo");
    if (game->context_size > 0 && !game->context)
        return bsi_fail(error, BS_EINVAL, "the game has a context_size but no context");
    if (game->max_moves < 1 || game->max_moves > BS_MINIMAX_MAX_MOVES)
        return bsi_fail(error, BS_EINVAL, "max_moves must be from 1 to %d, not %d",
                        BS_MINIMAX_MAX_MOVES, game->max_moves);
    return BS_OK;
}

uint64_t bsi_game_hash_bytes(const void *bytes, size_t size)
{
    uint64_t hash = bsi_mix(size);

    for (size_t at = 0; at < size; at += sizeof hash) {
        uint64_t word = 0;

        memcpy(&word, (const char *)bytes + at, BSI_MIN(sizeof word, size - at));
        hash = bsi_mix(hash + word);
    }
    return hash;
}

uint64_t bsi_game_identity(const bs_minimax_game *game)
{
    const uint64_t parts[] = {
        (uintptr_t)game->moves,    (uintptr_t)game->moves_with,
        (uintptr_t)game->play,     (uintptr_t)game->play_with,
        (uintptr_t)game->evaluate, (uintptr_t)game->evaluate_with,
        (uintptr_t)game->hash,     (uintptr_t)game->hash_with,
        (uintptr_t)game->bound,    bsi_game_hash_bytes(game->context, game->context_size),
        game->state_size};

    return bsi_game_hash_bytes(parts, sizeof parts);
}
