/* lib/gomoku/record/read/aside.h: text in brackets among moves, which is kept as a comment and
 * never played. */
#ifndef BSI_RECORD_READ_ASIDE_H
#define BSI_RECORD_READ_ASIDE_H

#include "gomoku/record/read/state.h"
#include "gomoku/record/syntax/list_token.h"

/* As bsi_text_peek_line(), but a line goes on until its brackets close, if they soon do. */
bool bsi_peek_logical_line(bsi_text *text, size_t offset, bsi_span *line);

/* How many lines of the input such a line takes. */
size_t bsi_count_lines(bsi_span text);

/* Keeps an aside as a comment on the latest node. If it is mostly moves, this warns and sets
 * *warned, unless that is set already. */
void bsi_reader_aside(bs_reader *reader, const bsi_token *token, bool *warned, uint64_t line);

#endif
