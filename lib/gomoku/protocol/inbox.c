/* lib/gomoku/protocol/inbox.c: a ring of lines under one lock.
 *
 * Invariant: done <= taken <= put <= taken + BSI_INBOX_BYTES. */
#include "gomoku/protocol/inbox.h"

#include <string.h>

bool bsi_inbox_init(bsi_inbox *inbox)
{
    if (pthread_mutex_init(&inbox->lock, NULL) != 0)
        return false;
    if (pthread_cond_init(&inbox->changed, NULL) == 0)
        return true;
    pthread_mutex_destroy(&inbox->lock);
    return false;
}

void bsi_inbox_destroy(bsi_inbox *inbox)
{
    pthread_cond_destroy(&inbox->changed);
    pthread_mutex_destroy(&inbox->lock);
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

    pthread_mutex_lock(&inbox->lock);
    /* The search that holds up the rest may be waiting for a stop that has not been read. */
    while (!inbox->closed && inbox->put + bytes > inbox->taken + BSI_INBOX_BYTES) {
        hurry_until(inbox, inbox->taken);
        pthread_cond_wait(&inbox->changed, &inbox->lock);
    }
    for (size_t i = 0; i < bytes && !inbox->closed; i++)
        inbox->ring[inbox->put++ % BSI_INBOX_BYTES] = line[i];
    pthread_cond_broadcast(&inbox->changed);
    pthread_mutex_unlock(&inbox->lock);
}

void bsi_inbox_hurry(bsi_inbox *inbox)
{
    pthread_mutex_lock(&inbox->lock);
    hurry_until(inbox, inbox->put);
    pthread_mutex_unlock(&inbox->lock);
}

void bsi_inbox_wait(bsi_inbox *inbox)
{
    pthread_mutex_lock(&inbox->lock);
    while (!inbox->closed && inbox->done < inbox->put)
        pthread_cond_wait(&inbox->changed, &inbox->lock);
    pthread_mutex_unlock(&inbox->lock);
}

void bsi_inbox_close(bsi_inbox *inbox)
{
    pthread_mutex_lock(&inbox->lock);
    inbox->closed = true;
    hurry_until(inbox, inbox->put);
    pthread_cond_broadcast(&inbox->changed);
    pthread_mutex_unlock(&inbox->lock);
}

bool bsi_inbox_is_closed(bsi_inbox *inbox)
{
    pthread_mutex_lock(&inbox->lock);
    bool closed = inbox->closed;
    pthread_mutex_unlock(&inbox->lock);
    return closed;
}

bool bsi_inbox_take(bsi_inbox *inbox, char line[BS_PROTOCOL_MAX_LINE + 1])
{
    pthread_mutex_lock(&inbox->lock);
    inbox->done = inbox->taken;
    pthread_cond_broadcast(&inbox->changed);
    while (!inbox->closed && inbox->taken == inbox->put)
        pthread_cond_wait(&inbox->changed, &inbox->lock);

    bool open = !inbox->closed;
    for (bool more = open; more; more = *line++ != '\0')
        *line = inbox->ring[inbox->taken++ % BSI_INBOX_BYTES];
    pthread_cond_broadcast(&inbox->changed);
    pthread_mutex_unlock(&inbox->lock);
    return open;
}

bool bsi_inbox_is_hurried(bsi_inbox *inbox)
{
    pthread_mutex_lock(&inbox->lock);
    bool hurried = inbox->taken <= inbox->hurried;
    pthread_mutex_unlock(&inbox->lock);
    return hurried;
}

void bsi_inbox_watch(bsi_inbox *inbox, bs_engine *engine)
{
    pthread_mutex_lock(&inbox->lock);
    inbox->engine = engine;
    pthread_mutex_unlock(&inbox->lock);
}
