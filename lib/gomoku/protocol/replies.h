/* lib/gomoku/protocol/replies.h: the lines that go to the manager. */
#ifndef BSI_PROTOCOL_REPLIES_H
#define BSI_PROTOCOL_REPLIES_H

#include "base/compiler.h"
#include "gomoku/protocol/session.h"

/* Adds to the line being written. */
void bsi_reply_write(bsi_session *session, const char *format, ...) BSI_PRINTF(2, 3);
void bsi_reply_write_points(bsi_session *session, const bs_point *points, int count);

/* Sends the line. A failure closes the queue, and after that nothing is sent. */
void bsi_reply_send(bsi_session *session);

/* Writes the end of a line, and sends it. */
#define bsi_reply_line(session, ...)                                                               \
    (bsi_reply_write(session, __VA_ARGS__), bsi_reply_send(session))

/* Sends a MESSAGE with one principal variation. */
void bsi_reply_variation(bsi_session *session, int rank, const bs_choice *choice);

/* Sends the live output that the manager has asked for, about one of `lines` variations. */
void bsi_reply_progress(bsi_session *session, int rank, int lines, const bs_choice *choice);

#endif
