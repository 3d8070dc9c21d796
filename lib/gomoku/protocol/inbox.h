/* lib/gomoku/protocol/inbox.h: the lines on their way from the thread that reads them to the one
 * that carries them out. It is all that those two share. */
#ifndef BSI_INBOX_H
#define BSI_INBOX_H

#include <boardsearch/gomoku/engine.h>
#include <boardsearch/gomoku/protocol.h>

#include "base/thread.h"

enum { BSI_INBOX_BYTES = 4 * BS_PROTOCOL_MAX_LINE };

/* Lines are named by where they end, counting every byte that was ever put in. */
typedef struct bsi_inbox {
    bsi_mutex lock; /* Guards all the rest. */
    uint64_t put;
    uint64_t taken;
    uint64_t done;
    uint64_t hurried; /* Lines up to here are to be answered at once. */
    bool closed;
    bs_engine *engine; /* To stop when they are. */
    char ring[BSI_INBOX_BYTES];
} bsi_inbox;

/* Readies an inbox of zeros. Returns false if the system refuses. */
bool bsi_inbox_init(bsi_inbox *inbox);
void bsi_inbox_destroy(bsi_inbox *inbox);

/* Adds a line. If there is no room it hurries the others and waits. */
void bsi_inbox_put(bsi_inbox *inbox, const char *line);

/* Asks for quick answers to the lines that have been put in so far. */
void bsi_inbox_hurry(bsi_inbox *inbox);

/* Waits until every line has been carried out. */
void bsi_inbox_wait(bsi_inbox *inbox);

/* Drops the lines that wait, and all later ones. Either thread may call this and the next. */
void bsi_inbox_close(bsi_inbox *inbox);
bool bsi_inbox_is_closed(bsi_inbox *inbox);

/* Marks the last line as done and waits for the next. Returns false once the inbox is closed. */
bool bsi_inbox_take(bsi_inbox *inbox, char line[BS_PROTOCOL_MAX_LINE + 1]);

/* Whether the line that was last taken is to be answered at once. */
bool bsi_inbox_is_hurried(bsi_inbox *inbox);

/* Names the engine to stop, or NULL. A stop may come late, so it means only "ask again". */
void bsi_inbox_watch(bsi_inbox *inbox, bs_engine *engine);

#endif
