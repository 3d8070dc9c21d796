/* lib/gomoku/protocol/lexer.h: cuts the manager's text into lines, words and numbers. */
#ifndef BSI_PROTOCOL_LEXER_H
#define BSI_PROTOCOL_LEXER_H

#include <boardsearch/gomoku/protocol.h>

/* Ends what is kept of a line that was too long. Nothing in the input becomes this. */
#define BSI_CUT_MARK '\1'

/* Gathers lines of printable ASCII. Starts as zeros. */
typedef struct bsi_line_splitter {
    bool begun;      /* Any byte-order mark has passed. */
    bool wide;       /* The text opened with the byte-order mark of UTF-16. */
    bool overflowed; /* The rest of this line is being dropped. */
    size_t bytes;    /* Since the last line ending, kept or not. */
    size_t length;
    char line[BS_PROTOCOL_MAX_LINE + 1];
} bsi_line_splitter;

/* Takes one byte. Returns the line that it ends, unless that is blank, or else NULL. A line that is
 * too long is returned as soon as it is, and its rest is dropped. */
const char *bsi_split_line(bsi_line_splitter *splitter, char byte);

/* Moves *text past `word`, in either case, and the spaces after it; or else returns false. */
bool bsi_take_word(const char **text, const char *word);

/* Whether `text` is exactly `count` numbers, with commas or spaces between them. */
bool bsi_read_numbers(const char *text, int64_t *numbers, int count);

#endif
