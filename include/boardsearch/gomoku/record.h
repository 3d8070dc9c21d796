/* Game records: reading, building and writing them. */
#ifndef BOARDSEARCH_GOMOKU_RECORD_H
#define BOARDSEARCH_GOMOKU_RECORD_H

#include <boardsearch/gomoku/board.h>

#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A record may be of a larger board than a bs_board can hold. */
#define BS_RECORD_MAX_SIZE 52

/* One game: set-up stones, a tree of moves, and text under the names of SGF's properties. Any
 * number of threads may make the calls that take a const record, while none changes it. */
typedef struct bs_record bs_record;

/* A place in a record's tree, valid until it is deleted. The root holds no move. */
typedef int bs_node;
enum { BS_NO_NODE = -1, BS_ROOT_NODE = 0 };

/* Records the size, rule, set-up, moves and result of `board`. A NULL `allocator` selects the C
 * library's. The caller releases *out with bs_record_free(). On failure *out is NULL. */
BS_API bs_status bs_record_new(bs_record **out, const bs_board *board,
                               const bs_allocator *allocator, bs_error *error);

/* Likewise, from the first game in `size` bytes of any format that a reader takes. On success
 * *error holds the first warning, or an empty message. */
BS_API bs_status bs_record_parse(bs_record **out, const void *data, size_t size,
                                 const bs_allocator *allocator, bs_error *error);

/* Likewise, with all that `record` has. Each node has the same number in both. */
BS_API bs_status bs_record_copy(bs_record **out, const bs_record *record,
                                const bs_allocator *allocator, bs_error *error);
BS_API void bs_record_free(bs_record *record); /* Accepts NULL. */

/* Why the handle's last failed call failed. */
BS_API const bs_error *bs_record_error(const bs_record *record);

BS_API int bs_record_size(const bs_record *record);

/* Whether the record states a known rule. If so it is stored in *rule, unless that is NULL. */
BS_API bool bs_record_rule(const bs_record *record, bs_rule *rule);

/* The moves of the main line, passes included. */
BS_API size_t bs_record_move_count(const bs_record *record);

/* Makes the board after the first `moves` of the main line, under the record's rule, or freestyle
 * if it states none. The caller frees it. Returns BS_EFORMAT if the rule stated is not known,
 * BS_EGAMEOVER if it ends the game before that, and BS_ETOOBIG if no board is so large. */
BS_API bs_status bs_record_board(bs_board **out, const bs_record *record, size_t moves,
                                 const bs_allocator *allocator, bs_error *error);

/* Likewise for the position at any node. A variation that was read may also give BS_EOCCUPIED or
 * BS_EOFFBOARD. */
BS_API bs_status bs_record_board_at(bs_board **out, const bs_record *record, bs_node node,
                                    const bs_allocator *allocator, bs_error *error);

/* The node reached by the first `moves` of the main line; a node's parent; its first child, which
 * continues its line; and the next alternative to it. Each gives BS_NO_NODE if there is none. */
BS_API bs_node bs_record_node(const bs_record *record, size_t moves);
BS_API bs_node bs_record_parent(const bs_record *record, bs_node node);
BS_API bs_node bs_record_child(const bs_record *record, bs_node node);
BS_API bs_node bs_record_sibling(const bs_record *record, bs_node node);

/* Who moves at `node`, or BS_EMPTY. The move is stored in *move, unless that is NULL. */
BS_API bs_colour bs_record_move(const bs_record *record, bs_node node, bs_point *move);

/* Adds a move for the side whose turn it is after `parent`, as its last child, unless a child has
 * that move already. The child is stored in *node, unless that is NULL. */
BS_API bs_status bs_record_add(bs_record *record, bs_node parent, bs_point move, bs_node *node);

/* The first removes a node other than the root, with all that follows it. The second makes the line
 * through a node the main line, and keeps the order of the others. Neither changes the result, RE.
 * They return BS_EOCCUPIED or BS_EOFFBOARD if the new main line could not be played. */
BS_API bs_status bs_record_delete(bs_record *record, bs_node node);
BS_API bs_status bs_record_promote(bs_record *record, bs_node node);

/* Adds the lines of `other`, with their comments, labels and marks, as an opening library would:
 * moves that both have are shared, and set-up stones are played as moves. A variation with set-up
 * or an impossible move is left out. `record` must have the same size, and no set-up of its own. */
BS_API bs_status bs_record_merge(bs_record *record, const bs_record *other);

/* A value of a property in UTF-8, counting from 0, or NULL: "C" is a node's comment, and the root
 * has "PB" and "PW" for the players and "RE" for the result. It lasts until the record changes.
 * Bytes of a file that did not decode are still in it. */
BS_API const char *bs_record_text(const bs_record *record, bs_node node, const char *name,
                                  size_t index);

/* Replaces a property's values with a copy of `text`, which is UTF-8, or for NULL removes them. */
BS_API bs_status bs_record_set_text(bs_record *record, bs_node node, const char *name,
                                    const char *text);

/* SGF's CR, MA, SQ, TR and SL. */
typedef enum bs_mark {
    BS_MARK_NONE = 0,
    BS_MARK_CIRCLE = 1,
    BS_MARK_CROSS = 2,
    BS_MARK_SQUARE = 3,
    BS_MARK_TRIANGLE = 4,
    BS_MARK_SELECTED = 5
} bs_mark;

/* A node shows at most one mark and one label on each point. A label is UTF-8, or NULL for none,
 * and lasts until the record changes. Setting BS_MARK_NONE, NULL or "" removes what was there. */
BS_API bs_mark bs_record_mark(const bs_record *record, bs_node node, bs_point point);
BS_API const char *bs_record_label(const bs_record *record, bs_node node, bs_point point);
BS_API bs_status bs_record_set_mark(bs_record *record, bs_node node, bs_point point, bs_mark mark);
BS_API bs_status bs_record_set_label(bs_record *record, bs_node node, bs_point point,
                                     const char *text);

/* Makes UTF-8 safe for a terminal, in place: removes control characters other than newline and
 * tab, and bytes that are no character. Returns `text`. */
BS_API char *bs_strip_controls(char *text);

typedef enum bs_format {
    BS_FORMAT_MOVES = 0,
    BS_FORMAT_SGF = 1,
    BS_FORMAT_PSQ = 2,
    BS_FORMAT_LIB = 3 /* A RenLib library, which is binary and only of 15x15. */
} bs_format;

/* Returns BS_OK if `format` holds all of the record's stones and moves, and otherwise BS_EFORMAT
 * with a message that lists what writing leaves out. SGF holds everything. For a library, text and
 * marks count too. */
BS_API bs_status bs_record_fits(const bs_record *record, bs_format format, bs_error *error);

/* Writes the game and flushes the stream. Games written one after another make a valid file. */
BS_API bs_status bs_record_write(const bs_record *record, bs_format format, FILE *stream,
                                 bs_error *error);

/* Likewise to memory, as snprintf() does: returns the whole length, or 0 for a failure. */
BS_API size_t bs_record_print(const bs_record *record, bs_format format, char *text,
                              size_t capacity);

/* Writes BS_FORMAT_LIB with its text in `encoding`, as iconv_open() knows it, or for NULL in UTF-8.
 * Returns BS_EFORMAT and writes nothing if that cannot hold all of the text. */
BS_API bs_status bs_record_write_lib(const bs_record *record, const char *encoding, FILE *stream,
                                     bs_error *error);

/* Reads move lists, Piskvork, SGF, RenLib libraries, PlayOK text and board drawings, a game at a
 * time. One thread at a time may use a handle. */
typedef struct bs_reader bs_reader;

enum {
    BS_OPT_READ_SIZE = 600,  /* Overrides the input's size: 5 to BS_RECORD_MAX_SIZE. */
    BS_OPT_READ_RULE = 601,  /* Overrides the input's rule: a bs_rule. */
    BS_OPT_READ_LAYOUT = 602 /* A bs_layout. */
};

/* What ends a game in a move list, besides a title, a result and new numbering. */
typedef enum bs_layout {
    BS_LAYOUT_AUTO = 0,       /* The first of the others under which the game is legal. */
    BS_LAYOUT_WRAPPED = 1,    /* Nothing. */
    BS_LAYOUT_PARAGRAPHS = 2, /* A blank line. */
    BS_LAYOUT_LINES = 3       /* The end of its line. */
} bs_layout;

/* The data or the stream stays the caller's, and must outlast the reader. `name` is the file's, or
 * NULL; it only lets the error name a .sav or .pos file, whose formats are not read. */
BS_API bs_status bs_reader_new(bs_reader **out, const void *data, size_t size,
                               const bs_allocator *allocator, bs_error *error);
BS_API bs_status bs_reader_new_stream(bs_reader **out, FILE *stream, const char *name,
                                      const bs_allocator *allocator, bs_error *error);
BS_API void bs_reader_free(bs_reader *reader); /* Accepts NULL. */
BS_API bs_status bs_reader_set(bs_reader *reader, bs_option option, int64_t value);

/* Names the input's encoding, as iconv_open() knows it, in place of UTF-8 or SGF's CA. A byte-order
 * mark still decides. Returns BS_EINVAL for an unknown name, and BS_ESTATE once reading has begun.
 */
BS_API bs_status bs_reader_set_encoding(bs_reader *reader, const char *name);

/* Returns BS_OK and a game for the caller to free, BS_DONE, or an error. After an error in a game
 * the next call reads the next game; after one that ends the input it returns BS_DONE. */
BS_API bs_status bs_reader_next(bs_reader *reader, bs_record **out);

/* The number, from 1, of the game that the last call read or refused; 0 if it concerned none. */
BS_API size_t bs_reader_game(const bs_reader *reader);
BS_API const bs_error *bs_reader_error(const bs_reader *reader);

/* Stores where that game lies among the bytes given: the offset of its "(", and the one after its
 * last byte. Either pointer may be NULL. Returns false unless the game is SGF in an encoding that
 * extends ASCII, as UTF-16 does not. */
BS_API bool bs_reader_extent(const bs_reader *reader, uint64_t *start, uint64_t *end);

/* What the last call skipped or had to guess, counting from 0; NULL past the last. The status is
 * BS_EFORMAT for a guessed layout. */
BS_API const bs_error *bs_reader_warning(const bs_reader *reader, size_t index);

#ifdef __cplusplus
}
#endif

#endif
