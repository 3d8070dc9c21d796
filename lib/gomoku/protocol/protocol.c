/* lib/gomoku/protocol/protocol.c: the handle, and the reading side of a conversation.
 *
 * The caller's thread cuts text into lines and queues them; the handle's thread carries them out
 * one by one. So answers keep their order, no command is lost during a search, and the reader is
 * free to notice the few that cut a search short. */
#include "base/error.h"
#include "base/memory.h"
#include "base/thread.h"
#include "gomoku/protocol/brain.h"
#include "gomoku/protocol/words.h"

enum { ENDLESS_LINE = 16 << 20 };

struct bs_protocol {
    bool ended;
    bs_error error;
    bsi_splitter splitter;
    bsi_thread thread;

    char line[BS_PROTOCOL_MAX_LINE + 1]; /* The thread's, like the brain. */
    bsi_brain brain;
};

static void serve(void *argument)
{
    bs_protocol *protocol = argument;

    while (bsi_inbox_take(&protocol->brain.inbox, protocol->line))
        bsi_brain_obey(&protocol->brain, protocol->line);
    bsi_brain_drop_engine(&protocol->brain);
}

static void release(bs_protocol *protocol)
{
    bsi_inbox_destroy(&protocol->brain.inbox);
    bsi_free(&protocol->brain.allocator, protocol);
}

bs_status bs_protocol_new(bs_protocol **out, bs_protocol_reply *reply, void *context,
                          const bs_allocator *allocator, bs_error *error)
{
    bs_allocator memory;

    if (!out)
        return bsi_fail(error, BS_EINVAL, "there is nowhere to put the conversation");
    *out = NULL;
    if (!reply)
        return bsi_fail(error, BS_EINVAL, "the callback for replies is NULL");
    if (bsi_allocator_init(&memory, allocator, error) != BS_OK)
        return BS_EINVAL;

    bs_protocol *protocol = bsi_zalloc(&memory, 1, sizeof *protocol);
    if (!protocol || !bsi_inbox_init(&protocol->brain.inbox)) {
        bsi_free(&memory, protocol);
        return bsi_fail(error, BS_ENOMEM, "no memory for a conversation");
    }
    protocol->brain.keys = bsi_default_keys();
    protocol->brain.reply = reply;
    protocol->brain.context = context;
    protocol->brain.allocator = memory;

    bs_status status = bsi_thread_start(&protocol->thread, serve, protocol, error);
    if (status == BS_OK)
        *out = protocol;
    else
        release(protocol);
    return status;
}

void bs_protocol_free(bs_protocol *protocol)
{
    if (!protocol)
        return;
    bsi_inbox_close(&protocol->brain.inbox);
    bsi_thread_join(&protocol->thread);
    release(protocol);
}

const bs_error *bs_protocol_error(const bs_protocol *protocol)
{
    static const bs_error none = {BS_EINVAL, 0, "the conversation is NULL"};

    return protocol ? &protocol->error : &none;
}

static bool starts_with(const char *line, const char *word)
{
    return bsi_take_word(&line, word);
}

static void receive(bs_protocol *protocol, const char *line)
{
    protocol->ended = starts_with(line, "END");
    if (protocol->ended || starts_with(line, "YXSTOP") || starts_with(line, "STOP"))
        bsi_inbox_hurry(&protocol->brain.inbox);
    if (!protocol->ended)
        bsi_inbox_put(&protocol->brain.inbox, line);
}

static bs_status state(bs_protocol *protocol)
{
    if (bsi_inbox_is_closed(&protocol->brain.inbox))
        return bsi_fail(&protocol->error, BS_ECALLBACK, "a reply could not be sent");
    if (protocol->splitter.bytes > ENDLESS_LINE)
        return bsi_fail(&protocol->error, BS_ETOOBIG,
                        "a line has not ended within the limit of 16 MiB");
    return protocol->ended ? BS_DONE : BS_OK;
}

bs_status bs_protocol_feed(bs_protocol *protocol, const char *text, size_t length)
{
    if (!protocol)
        return BS_EINVAL;
    if (!text && length > 0)
        return bsi_fail(&protocol->error, BS_EINVAL, "the text is NULL");
    for (size_t i = 0; i < length && !protocol->ended; i++) {
        const char *line = bsi_split(&protocol->splitter, text[i]);

        if (protocol->splitter.bytes > ENDLESS_LINE)
            line = "END";
        if (line)
            receive(protocol, line);
    }
    return state(protocol);
}

bs_status bs_protocol_wait(bs_protocol *protocol)
{
    if (!protocol)
        return BS_EINVAL;
    bsi_inbox_wait(&protocol->brain.inbox);
    return state(protocol);
}

bs_status bs_protocol_finish(bs_protocol *protocol)
{
    static const char end[] = "\nEND\n";

    bs_protocol_feed(protocol, end, sizeof end - 1);
    return bs_protocol_wait(protocol);
}
