/* lib/gomoku/protocol/commands.h: carrying out the lines that a manager sends. */
#ifndef BSI_PROTOCOL_COMMANDS_H
#define BSI_PROTOCOL_COMMANDS_H

#include "gomoku/protocol/session.h"

/* Carries out a line, and answers it if it calls for an answer. */
void bsi_session_execute(bsi_session *session, const char *line);

#endif
