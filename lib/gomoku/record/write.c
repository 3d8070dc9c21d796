/* lib/gomoku/record/write.c: a record as SGF, a move list or a Piskvork file.
 *
 * Writing takes one pass and allocates nothing: the tree is walked by its parent links. */
#include "base/error.h"
#include "gomoku/record/reader.h"
#include "gomoku/record/sink.h"

enum { NODES_ON_A_LINE = 12 };

/* A "(" that opens a line is escaped too, or it could pass for the start of another game. */
static void put_sgf_value(bsi_sink *out, const char *text, int bare_colon)
{
    int colons = 0;

    bsi_put_byte(out, '[');
    for (const char *at = text; *at; at++) {
        if (*at == ']' || *at == '\\' || (*at == ':' && bare_colon && ++colons != bare_colon) ||
            (*at == '(' && at > text && (at[-1] == '\n' || at[-1] == '\r')))
            bsi_put_byte(out, '\\');
        bsi_put_byte(out, *at);
    }
    bsi_put_byte(out, ']');
}

static void put_sgf_node(bsi_sink *out, const bs_record *record, const bsi_node *node)
{
    const char *last_name = "";

    if (node->colour != BS_EMPTY) {
        bsi_put(out, node->colour == BS_BLACK ? "B[" : "W[");
        if (node->square.x >= 0) {
            bsi_put_byte(out, bsi_sgf_letter(node->square.x));
            bsi_put_byte(out, bsi_sgf_letter(node->square.y));
        }
        bsi_put_byte(out, ']');
    }
    for (int i = node->value; i != BSI_NO_VALUE; i = record->values[i].next) {
        const char *name = record->strings + record->values[i].name;

        if (strcmp(name, last_name) != 0)
            bsi_put(out, name);
        last_name = name;
        put_sgf_value(out, record->strings + record->values[i].text, record->values[i].bare_colon);
    }
}

static bool is_variation(const bsi_node *nodes, bs_node node)
{
    return node != BS_ROOT_NODE &&
           nodes[nodes[node].parent].child != nodes[nodes[node].parent].last_child;
}

/* Closes the variations that end at the leaf `node`, and returns the next one to open. */
static bs_node leave(bsi_sink *out, const bsi_node *nodes, bs_node node)
{
    for (; node != BS_ROOT_NODE; node = nodes[node].parent) {
        if (is_variation(nodes, node))
            bsi_put_byte(out, ')');
        if (nodes[node].sibling != BS_NO_NODE)
            return nodes[node].sibling;
    }
    return BS_NO_NODE;
}

static void put_sgf(bsi_sink *out, const bs_record *record)
{
    const bsi_node *nodes = record->nodes;
    int on_line = 0;

    bsi_put_format(out, "(;FF[4]GM[4]CA[UTF-8]SZ[%d]", record->size);
    put_sgf_node(out, record, &nodes[BS_ROOT_NODE]);
    for (bs_node node = nodes[BS_ROOT_NODE].child; node != BS_NO_NODE;) {
        if (is_variation(nodes, node))
            on_line = 0;
        if (on_line++ % NODES_ON_A_LINE == 0)
            bsi_put_byte(out, '\n');
        bsi_put(out, is_variation(nodes, node) ? "(;" : ";");
        put_sgf_node(out, record, &nodes[node]);
        node = nodes[node].child != BS_NO_NODE ? nodes[node].child : leave(out, nodes, node);
    }
    bsi_put(out, ")\n");
}

/* Piskvork has no pass, and a move list no column past z. Later moves would change colour. */
static size_t writable_moves(const bs_record *record, bs_format format)
{
    size_t count = 0;

    while (count < record->ply_count &&
           (format == BS_FORMAT_PSQ ? !bs_point_is_pass(record->plies[count].move)
                                    : record->plies[count].move.column < 26))
        count++;
    return count;
}

static void put_moves(bsi_sink *out, const bs_record *record)
{
    char name[BS_POINT_TEXT_SIZE];
    size_t count = writable_moves(record, BS_FORMAT_MOVES);

    for (size_t i = 0; i < count; i++) {
        bsi_put(out, i > 0 ? " " : "");
        bsi_put(out, bsi_move_text(record->plies[i].move, name));
    }
    bsi_put_byte(out, '\n');
}

/* Only a space may become a space, or a name that opens no game could come to. */
static char on_one_line(char byte)
{
    if (bsi_is_space(byte))
        return ' ';
    return (char)((unsigned char)byte < ' ' ? '?' : byte);
}

/* A name stays on its line, and in quotes if it could pass for a move, a code or a header. */
static void put_psq_name(bsi_sink *out, const bs_record *record, const char *property, size_t seat)
{
    const char *text = bs_record_text(record, BS_ROOT_NODE, property, 0);
    if (!text)
        text = bs_record_text(record, BS_ROOT_NODE, "PLAYERS", seat);

    bsi_span name = bsi_trimmed(bsi_span_of(text ? text : ""));
    bool quoted =
        bsi_is_digit(bsi_first(name)) || bsi_first(name) == '-' || bsi_opens_structured(name);
    bsi_put(out, name.at == name.end ? "?" : "");
    bsi_put(out, quoted ? "\"" : "");
    for (; name.at < name.end; name.at++)
        bsi_put_byte(out, on_one_line(*name.at));
    bsi_put(out, quoted ? "\"\n" : "\n");
}

static void put_psq_ending(bsi_sink *out, const bs_record *record)
{
    static const char *const leagues[] = {"Freestyle", "Standard", "Renju", "Caro",
                                          "Caro-overline"};
    bs_rule rule;

    put_psq_name(out, record, "PB", 0);
    put_psq_name(out, record, "PW", 1);
    bsi_put(out, "-1\n");
    if (bs_record_rule(record, &rule))
        bsi_put_format(out, "0,%s\n", leagues[rule]);
}

static void put_psq(bsi_sink *out, const bs_record *record)
{
    size_t count = writable_moves(record, BS_FORMAT_PSQ);

    bsi_put_format(out, "Piskvorky %dx%d, 11:11, 0\n", record->size, record->size);
    for (size_t i = 0; i < count; i++) {
        bsi_square square = bsi_square_of(record->size, record->plies[i].move);
        const char *text = bs_record_text(record, record->plies[i].node, "MS", 0);
        bsi_span time = bsi_span_of(text ? text : "");
        int milliseconds = 0;

        bsi_scan_number(&time, &milliseconds);
        bsi_put_format(out, "%d,%d,%d\n", square.x + 1, square.y + 1, milliseconds);
    }
    put_psq_ending(out, record);
}

static void (*const writers[])(bsi_sink *out, const bs_record *record) = {
    [BS_FORMAT_MOVES] = put_moves, [BS_FORMAT_SGF] = put_sgf, [BS_FORMAT_PSQ] = put_psq};

static bs_status check_request(const bs_record *record, bs_format format, bs_error *error)
{
    if (!record)
        return bsi_fail(error, BS_EINVAL, "the record is NULL");
    if ((size_t)format >= BSI_LENGTH(writers))
        return bsi_fail(error, BS_EINVAL, "there is no format numbered %d", (int)format);
    return BS_OK;
}

bs_status bs_record_write(const bs_record *record, bs_format format, FILE *stream, bs_error *error)
{
    bs_status status = check_request(record, format, error);
    if (status != BS_OK)
        return status;
    if (!stream)
        return bsi_fail(error, BS_EINVAL, "the stream is NULL");

    bsi_sink out = bsi_sink_stream(stream);
    writers[format](&out, record);
    return bsi_sink_flush(&out, error);
}

size_t bs_record_print(const bs_record *record, bs_format format, char *text, size_t capacity)
{
    bsi_sink out = bsi_sink_memory(text, capacity);

    if (check_request(record, format, NULL) == BS_OK)
        writers[format](&out, record);
    return out.length;
}

static void list_loss(bsi_sink *out, size_t count, const char *noun, const char *detail)
{
    if (count > 0)
        bsi_put_format(out, "%s%zu %s%s%s", out->length > 0 ? " and " : "", count, noun,
                       count > 1 ? "s" : "", detail);
}

static size_t count_variations(const bs_record *record)
{
    size_t count = 0;

    for (size_t node = 0; node < record->node_count; node++)
        count += record->nodes[node].sibling != BS_NO_NODE;
    return count;
}

bs_status bs_record_fits(const bs_record *record, bs_format format, bs_error *error)
{
    char losses[200];
    bsi_sink out = bsi_sink_memory(losses, sizeof losses);
    bs_status status = check_request(record, format, error);
    if (status != BS_OK || format == BS_FORMAT_SGF)
        return status;

    list_loss(&out, (size_t)record->setup_count, "set-up stone", "");
    list_loss(&out, count_variations(record), "variation", "");
    list_loss(&out, record->ply_count - writable_moves(record, format), "move",
              format == BS_FORMAT_PSQ ? " from a pass on" : " from a column past z on");
    if (record->first_turn == BS_WHITE)
        bsi_put(&out, out.length > 0 ? " and that White moves first" : "that White moves first");
    if (out.length == 0)
        return BS_OK;
    return bsi_fail(error, BS_EFORMAT, "%s loses %s; SGF loses nothing",
                    format == BS_FORMAT_PSQ ? "a Piskvork file" : "a move list", losses);
}
