/* lib/gomoku/protocol/keys.c: the table of INFO keys. Those that it lacks are ignored, among them
 * game_type, evaluate and folder: the engine plays everyone alike and keeps no files. */
#include "gomoku/protocol/keys.h"

#include "base/error.h"
#include "gomoku/engine/worker.h"
#include "gomoku/protocol/words.h"

#include <boardsearch/gomoku/engine.h>

#include <inttypes.h>

enum { EXACTLY_FIVE = 1, CONTINUOUS = 2, RENJU = 4, CARO = 8 };

#define FIELD(name) #name, offsetof(bsi_keys, name)

static const struct key {
    const char *name;
    size_t offset;
    int64_t least;
    int64_t most;
} table[] = {
    {FIELD(timeout_turn), -1, INT32_MAX},
    {FIELD(timeout_match), 0, INT32_MAX},
    {FIELD(time_left), 0, INT32_MAX},
    {FIELD(time_increment), 0, INT32_MAX},
    {FIELD(max_memory), 0, INT64_MAX},
    {FIELD(hash_size), 0, INT32_MAX},
    {FIELD(thread_num), 1, BS_MAX_THREADS},
    {FIELD(max_depth), 0, BS_ENGINE_MAX_DEPTH},
    {FIELD(max_node), 0, INT64_MAX},
    {FIELD(rule), -INT64_MAX, INT64_MAX},
    {FIELD(show_detail), 0, 3},
    {FIELD(level), 1, BS_MAX_LEVEL},
    {FIELD(seed), -INT64_MAX, INT64_MAX},
};

bsi_keys bsi_default_keys(void)
{
    return (bsi_keys){.timeout_turn = BSI_UNSET,
                      .timeout_match = BSI_UNSET,
                      .time_left = BSI_UNSET,
                      .show_detail = BSI_UNSET,
                      .thread_num = 1,
                      .level = BS_MAX_LEVEL};
}

static void set(bsi_keys *keys, const struct key *key, int64_t value)
{
    int64_t *field = (int64_t *)((char *)keys + key->offset);

    *field = BSI_MAX(key->least, BSI_MIN(value, key->most));
    if (field == &keys->time_left)
        keys->spent = 0;
}

void bsi_keys_read(bsi_keys *keys, const char *text)
{
    for (const struct key *key = table; key < table + BSI_LENGTH(table); key++) {
        int64_t value;

        if (!bsi_take_word(&text, key->name))
            continue;
        if (bsi_read_numbers(text, &value, 1))
            set(keys, key, value);
        else
            keys->misread = key->name;
        return;
    }
}

void bsi_keys_new_game(bsi_keys *keys)
{
    /* A time_left that no move has drawn on may be meant for this game. */
    if (keys->spent > 0)
        keys->time_left = BSI_UNSET;
    keys->spent = 0;
}

bs_status bsi_keys_rule(const bsi_keys *keys, bool yixin, bs_rule *rule, bs_error *error)
{
    switch (yixin && keys->rule == CONTINUOUS ? RENJU : keys->rule) {
    case 0:
        *rule = BS_FREESTYLE;
        return BS_OK;
    case EXACTLY_FIVE:
        *rule = BS_STANDARD;
        return BS_OK;
    case RENJU:
    case RENJU | EXACTLY_FIVE:
        *rule = BS_RENJU;
        return BS_OK;
    case CARO:
        *rule = BS_CARO_OVERLINE;
        return BS_OK;
    case CARO | EXACTLY_FIVE:
        *rule = BS_CARO;
        return BS_OK;
    default:
        return bsi_fail(error, BS_EINVAL,
                        "rule %" PRId64 "%s is not supported: use 0, 1, 4, 8 or 9", keys->rule,
                        keys->rule & CONTINUOUS ? ", a continuous game," : "");
    }
}
