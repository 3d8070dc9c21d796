/* lib/gomoku/protocol/inbox.c: a ring of lines under one lock.
 *
 * Invariant: done <= taken <= put <= taken + BSI_INBOX_BYTES. */
#include "gomoku/protocol/inbox.h"

#include <string.h>

bool bsi_inbox_init(bsi_inbox *inbox)
{
    inbox->lock = (bsi_mutex)BSI_MUTEX_INIT;
    return true;
}

void bsi_inbox_destroy(bsi_inbox *inbox)
{
    bsi_mutex_destroy(&inbox->lock);
}

static void hurry_until(bsi_inbox *inbox, uint64_t end)
{
    if (end > inbox->hurried && end > inbox->done) {
        inbox->hurried = end;
        bs_engine_stop(inbox->engine);
    }
}

void bsi_inbox_put(bsi_inbox *inbox, const char *line)
{
    size_t bytes = strlen(line) + 1;

    bsi_lock(&inbox->lock);
    /* The search that holds up the rest may be waiting for a stop that has not been read. */
    while (!inbox->closed && inbox->put + bytes > inbox->taken + BSI_INBOX_BYTES) {
        hurry_until(inbox, inbox->taken);
        bsi_wait(&inbox->lock);
    }
    for (size_t i = 0; i < bytes && !inbox->closed; i++)
        inbox->ring[inbox->put++ % BSI_INBOX_BYTES] = line[i];
    bsi_wake_all(&inbox->lock);
    bsi_unlock(&inbox->lock);
}

void bsi_inbox_hurry(bsi_inbox *inbox)
{
    bsi_lock(&inbox->lock);
    hurry_until(inbox, inbox->put);
    bsi_unlock(&inbox->lock);
}

void bsi_inbox_wait(bsi_inbox *inbox)
{
    bsi_lock(&inbox->lock);
    while (!inbox->closed && inbox->done < inbox->put)
        bsi_wait(&inbox->lock);
    bsi_unlock(&inbox->lock);
}

void bsi_inbox_close(bsi_inbox *inbox)
{
    bsi_lock(&inbox->lock);
    inbox->closed = true;
    hurry_until(inbox, inbox->put);
    bsi_wake_all(&inbox->lock);
    bsi_unlock(&inbox->lock);
}

bool bsi_inbox_is_closed(bsi_inbox *inbox)
{
    bsi_lock(&inbox->lock);
    bool closed = inbox->closed;
    bsi_unlock(&inbox->lock);
    return closed;
}

bool bsi_inbox_take(bsi_inbox *inbox, char line[BS_PROTOCOL_MAX_LINE + 1])
{
    bsi_lock(&inbox->lock);
    inbox->done = inbox->taken;
    bsi_wake_all(&inbox->lock);
    while (!inbox->closed && inbox->taken == inbox->put)
        bsi_wait(&inbox->lock);

    bool open = !inbox->closed;
    for (bool more = open; more; more = *line++ != '\0')
        *line = inbox->ring[inbox->taken++ % BSI_INBOX_BYTES];
    bsi_wake_all(&inbox->lock);
    bsi_unlock(&inbox->lock);
    return open;
}

bool bsi_inbox_is_hurried(bsi_inbox *inbox)
{
    bsi_lock(&inbox->lock);
    bool hurried = inbox->taken <= inbox->hurried;
    bsi_unlock(&inbox->lock);
    return hurried;
}

void bsi_inbox_watch(bsi_inbox *inbox, bs_engine *engine)
{
    bsi_lock(&inbox->lock);
    inbox->engine = engine;
    bsi_unlock(&inbox->lock);
}
