/* lib/gomoku/protocol/search.h: the commands' use of the engine. */
#ifndef BSI_PROTOCOL_SEARCH_H
#define BSI_PROTOCOL_SEARCH_H

#include "gomoku/protocol/session.h"

/* These two search the draft, add the engine's stones to it and send the answer; or they fail with
 * the reason in session->error. With `lines` above 0, so many of the best moves are also sent. */
bs_status bsi_session_move(bsi_session *session, int lines);
bs_status bsi_session_swap2(bsi_session *session);

/* The draft as a board under the rule in force. The caller frees it. */
bs_status bsi_session_board(bsi_session *session, bs_board **board);

void bsi_session_free_engine(bsi_session *session);

#endif
