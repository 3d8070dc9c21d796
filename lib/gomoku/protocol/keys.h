/* lib/gomoku/protocol/keys.h: what the manager has said with INFO. */
#ifndef BSI_KEYS_H
#define BSI_KEYS_H

#include <boardsearch/gomoku/board.h>

#define BSI_UNSET INT64_MIN

/* Each has the name and the unit of its key. */
typedef struct bsi_keys {
    int64_t timeout_turn; /* These three start as BSI_UNSET. */
    int64_t timeout_match;
    int64_t time_left;
    int64_t time_increment;
    int64_t max_memory;
    int64_t hash_size;
    int64_t thread_num;
    int64_t max_depth;
    int64_t max_node;
    int64_t rule;
    int64_t show_detail; /* Starts as BSI_UNSET. */
    int64_t level;
    int64_t seed;

    int64_t spent;       /* Milliseconds of thought since time_left came or the game began. */
    const char *misread; /* A key whose value was not a number. */
} bsi_keys;

bsi_keys bsi_default_keys(void);

/* Takes the rest of an INFO line. A number out of range gives the nearest within it. */
void bsi_keys_read(bsi_keys *keys, const char *text);

/* Winds the match clock up again. */
void bsi_keys_new_game(bsi_keys *keys);

/* The rule in force, for a manager that speaks Yixin's dialect or not. BS_OK or BS_EINVAL. */
bs_status bsi_keys_rule(const bsi_keys *keys, bool yixin, bs_rule *rule, bs_error *error);

#endif
