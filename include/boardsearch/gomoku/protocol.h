/* The engine behind the Gomocup protocol and Yixin's extensions: text in, lines out. */
#ifndef BOARDSEARCH_GOMOKU_PROTOCOL_H
#define BOARDSEARCH_GOMOKU_PROTOCOL_H

#include <boardsearch/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The bytes in a command. A longer one is answered with ERROR. */
#define BS_PROTOCOL_MAX_LINE 65536

/* Sends one line of ASCII, which comes without a line ending. It runs on the handle's own thread
 * and must not call the handle. Returns 0, or a negative value to end the conversation. */
typedef int bs_protocol_reply(void *context, const char *line);

typedef struct bs_protocol bs_protocol; /* One thread at a time may use a handle. */

/* Starts a conversation, with a thread that carries out the commands in order. A NULL `allocator`
 * selects the C library's. The caller releases *out with bs_protocol_free(). Returns BS_OK,
 * BS_EINVAL, BS_ENOMEM or BS_ETHREAD; on failure *out is NULL. */
BS_API bs_status bs_protocol_new(bs_protocol **out, bs_protocol_reply *reply, void *context,
                                 const bs_allocator *allocator, bs_error *error);

/* Drops the commands that are not yet answered. Accepts NULL. */
BS_API void bs_protocol_free(bs_protocol *protocol);

/* Why the handle's last failed call failed. A bad command is no failure: it gets a reply. */
BS_API const bs_error *bs_protocol_error(const bs_protocol *protocol);

/* Takes the manager's text, in pieces of any size, without waiting for the answers. Returns BS_OK,
 * BS_DONE from END on, BS_EINVAL, BS_ECALLBACK once a reply could not be sent, or BS_ETOOBIG once
 * a line has run on for 16 MiB. */
BS_API bs_status bs_protocol_feed(bs_protocol *protocol, const char *text, size_t length);

/* Waits until every whole line has been carried out. Returns as bs_protocol_feed() does. */
BS_API bs_status bs_protocol_wait(bs_protocol *protocol);

/* Ends the input: cuts thinking short and waits for the answers that are still owed. Returns
 * BS_DONE, or an error as bs_protocol_feed() does. */
BS_API bs_status bs_protocol_finish(bs_protocol *protocol);

#ifdef __cplusplus
}
#endif

#endif
