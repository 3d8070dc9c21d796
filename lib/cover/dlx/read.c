/* lib/cover/dlx/read.c: reads Knuth's DLX format, through the public API alone.
 *
 * The problem checks names, bounds and options itself; this adds the line. Each word costs a fixed
 * number of hash look-ups, and only the item line and the current one are held as text.
 *
 * A comment in another syntax can pass for names on the item line. No option has those, so the
 * count would be a misleading 0: such a file is refused instead. */
#include "base/error.h"
#include "base/memory.h"
#include "base/text/input.h"

#include <boardsearch/cover.h>

#include <assert.h>
#include <inttypes.h>
#include <string.h>

#define SPACE " \t\f\v"

/* In bytes: the limit on a file, and how much of a word or of the item line a message quotes. */
enum { LARGEST_FILE = 256 << 20, QUOTED = 60, QUOTED_ITEMS = 24 };

typedef struct dlx_reader {
    bsi_text text;
    bs_cover *cover;
    bs_cover_warner *warn;
    void *context;

    char *line; /* The current one, as a string. */
    size_t line_capacity;
    uint64_t line_number;
    char *items; /* The item line, as a string. */
    uint64_t items_line_number;

    /* For each primary item: its name in `items` if it must be covered and no option has it yet. */
    const char **unused;
    size_t unused_capacity;
    size_t unused_count;
    size_t primary_count;
} dlx_reader;

#define refuse(in, status, ...)                                                                    \
    bsi_fail_at(&(in)->text.error, status, (in)->line_number, __VA_ARGS__)

static void warn_of(const dlx_reader *in, uint64_t line, const char *what, const char *detail)
{
    bs_error warning;

    if (!in->warn)
        return;
    bsi_record_error(&warning, BS_OK, line, "%s%s", what, detail);
    in->warn(in->context, &warning);
}

/* Gives a failure of the problem the current line. What the problem calls a bad argument is here a
 * fault in the text. */
static bs_status locate(dlx_reader *in, bs_status status)
{
    bs_status ours = status == BS_EINVAL ? BS_ESYNTAX : status;

    return status == BS_OK ? BS_OK : refuse(in, ours, "%s", bs_cover_error(in->cover)->message);
}

/* Passes blank lines, comments and indentation, with no cost for each line. */
static void skip_to_word(bsi_text *text)
{
    bool comment = false;

    while (*bsi_text_look(text, 1)) {
        const char *at = text->at;
        uint64_t lines = 0;

        for (; *at; at++) {
            if (*at == '\n') {
                lines++;
                comment = false;
            } else if (comment || *at == '|') {
                comment = true;
            } else if (*at != ' ' && !strchr(SPACE, *at)) {
                break;
            }
        }
        text->at = at;
        text->line += lines;
        if (*at)
            return;
    }
}

/* Returns BS_OK, BS_DONE or an error. */
static bs_status next_line(dlx_reader *in)
{
    bsi_span span;

    skip_to_word(&in->text);
    in->line_number = in->text.line;
    if (!bsi_text_line(&in->text, &span))
        return in->text.error.status ? in->text.error.status : BS_DONE;

    size_t length = (size_t)(span.end - span.at);
    char *line = bsi_grow(&in->text.allocator, in->line, &in->line_capacity, length + 1, 1);
    if (!line)
        return refuse(in, BS_ENOMEM, "no memory for the line");
    in->line = memcpy(line, span.at, length);
    line[length] = '\0';
    return BS_OK;
}

static char *next_word(char *word)
{
    word += strcspn(word, SPACE);
    return word + strspn(word, SPACE);
}

/* Copies what is before any of `ends`. A name that is too long is cut to one byte past the
 * limit, so that the problem still refuses it. */
static char *copy_name(char name[BS_COVER_MAX_NAME + 2], const char *word, const char *ends)
{
    size_t length = strcspn(word, ends);

    length = BSI_MIN(length, (size_t)BS_COVER_MAX_NAME + 1);
    name[length] = '\0';
    return memcpy(name, word, length);
}

/* Returns what follows the number, or NULL if there is none. A number past the limit is cut to one
 * above it, so that it is still refused. */
static char *read_number(char *at, size_t *number)
{
    bsi_span digits = {at, at + strspn(at, "0123456789")};
    int64_t value = 0;
    bool found = bsi_span_take_number(&digits, &value);

    *number = (size_t)BSI_MIN(value, (int64_t)BS_COVER_MAX + 1);
    return found ? at + (digits.end - at) : NULL;
}

/* Returns what follows a prefix "2|" or "1:3|", or NULL if there is none. */
static char *read_bounds(char *word, size_t *least, size_t *most)
{
    char *at = read_number(word, least);

    *most = *least;
    if (*word == ':') /* Knuth's programs take a missing lower bound as 0. */
        at = word;
    if (at && *at == ':')
        at = read_number(at + 1, most);
    return at && *at == '|' ? at + 1 : NULL;
}

/* Appends a primary item. `unused` is its name, or NULL if it need not be covered. */
static bs_status note_primary(dlx_reader *in, const char *unused)
{
    const char **grown = bsi_grow(&in->text.allocator, (void *)in->unused, &in->unused_capacity,
                                  in->primary_count + 1, sizeof *grown);

    if (!grown)
        return refuse(in, BS_ENOMEM, "no memory for the items");
    in->unused = grown;
    in->unused[in->primary_count++] = unused;
    in->unused_count += unused != NULL;
    return BS_OK;
}

static bs_status read_item(dlx_reader *in, char *word, bs_cover_kind kind)
{
    char name[BS_COVER_MAX_NAME + 2];
    size_t least;
    size_t most;
    const char *bounded = read_bounds(word, &least, &most);
    int length = (int)BSI_MIN(strcspn(word, SPACE), (size_t)QUOTED);

    copy_name(name, bounded ? bounded : word, SPACE);
    if (!*name || strpbrk(name, ":|"))
        return refuse(in, BS_ESYNTAX, "'%.*s' is not an item such as a, 2|a or 1:3|a", length,
                      word);
    if (bounded && kind == BS_COVER_SECONDARY)
        return refuse(in, BS_ESYNTAX, "'%.*s' is secondary, so it cannot have bounds", length,
                      word);
    if (bounded && BSI_MAX(least, most) > BS_COVER_MAX)
        return refuse(in, BS_ETOOBIG, "'%.*s' has a bound past the limit of %d", length, word,
                      BS_COVER_MAX);

    bs_status status = locate(in, bs_cover_add_item(in->cover, name, kind));
    if (status == BS_OK && bounded)
        status = locate(in, bs_cover_set_bounds(in->cover, in->primary_count, least, most));
    if (status != BS_OK || kind == BS_COVER_SECONDARY)
        return status;
    return note_primary(in, !bounded ? word : least > 0 ? bounded : NULL);
}

/* Counts first, as so many names would fill a gigabyte before the problem refused the next. */
static bool has_too_many_items(char *line)
{
    size_t items = 0;

    for (char *word = line; *word && items <= BS_COVER_MAX; word = next_word(word))
        items += *word != '|';
    return items > BS_COVER_MAX;
}

/* Reads the first line: the primary items, and after a bar the secondary ones. */
static bs_status read_items(dlx_reader *in)
{
    bs_cover_kind kind = BS_COVER_PRIMARY;
    bs_status status = next_line(in);

    if (status == BS_DONE)
        return bsi_fail(&in->text.error, BS_ESYNTAX, "there is no line of items");
    if (status != BS_OK)
        return status;
    if (has_too_many_items(in->line))
        return refuse(in, BS_ETOOBIG, "a problem has at most %d items", BS_COVER_MAX);
    in->items = in->line;
    in->items_line_number = in->line_number;
    in->line = NULL;
    in->line_capacity = 0;
    for (char *word = in->items; *word && status == BS_OK;) {
        if (*word != '|') {
            status = read_item(in, word, kind);
            word = next_word(word);
        } else if (kind == BS_COVER_PRIMARY) {
            kind = BS_COVER_SECONDARY;
            word += 1 + strspn(word + 1, SPACE);
        } else {
            status = refuse(in, BS_ESYNTAX, "the line of items has a second '|'");
        }
    }
    return status;
}

/* Notes the primary items of an option that the problem has accepted, and tells if it has any. */
static bool note_uses(dlx_reader *in)
{
    char name[BS_COVER_MAX_NAME + 2];
    bool any = false;

    for (char *word = in->line; *word && (!any || in->unused_count > 0); word = next_word(word)) {
        size_t item = SIZE_MAX;

        bs_cover_find_item(in->cover, copy_name(name, word, SPACE ":"), &item);
        if (item >= in->primary_count)
            continue;
        assert(in->unused_count > 0 || !in->unused[item]);
        any = true;
        in->unused_count -= in->unused[item] != NULL;
        in->unused[item] = NULL;
    }
    return any;
}

static bs_status read_option(dlx_reader *in)
{
    bs_status status = locate(in, bs_cover_add_named(in->cover, in->line));

    if (status == BS_OK && !note_uses(in))
        warn_of(in, in->line_number, "the option has no primary item, so no solution has it", "");
    return status;
}

/* Whether other formats use this word for a comment, a continued line or a bracket. */
static bool is_markup(const char *name)
{
    return strchr("/<", name[0]) || (strchr("#%\\", name[0]) && !name[1]);
}

/* Warns of a primary item that no option has, or refuses one that looks like markup. */
static bs_status check_unused(dlx_reader *in)
{
    char name[BS_COVER_MAX_NAME + 2] = "";

    in->line_number = in->items_line_number;
    for (size_t item = in->primary_count; item-- > 0;)
        if (in->unused[item] && is_markup(copy_name(name, in->unused[item], SPACE)))
            return refuse(in, BS_ESYNTAX, "no option has the item '%s'", name);
    if (*name)
        warn_of(in, in->line_number, "there is no solution, as no option has the item ", name);
    return BS_OK;
}

/* Adds to a syntax error what the reader expected. Quoting the item line shows when it was a title,
 * a comment or a header. */
static void say_what_was_expected(dlx_reader *in)
{
    bs_error *error = &in->text.error;
    bs_error fault = *error;

    if (fault.line == in->items_line_number)
        bsi_record_error(error, fault.status, 0,
                         "%.140s; expected the line of items, which names each once; a comment is "
                         "a line that starts with |",
                         fault.message);
    else
        bsi_record_error(error, fault.status, 0,
                         "%.140s; expected an option of the items on line %" PRIu64 " ('%.*s%s')",
                         fault.message, in->items_line_number, QUOTED_ITEMS, in->items,
                         strlen(in->items) > QUOTED_ITEMS ? "..." : "");
    error->line = fault.line;
}

static bs_status read_problem(dlx_reader *in)
{
    bs_status status = bsi_text_refuse_binary(&in->text, "DLX text");

    if (status == BS_OK)
        status = read_items(in);
    while (status == BS_OK && (status = next_line(in)) == BS_OK)
        status = read_option(in);
    if (status == BS_DONE)
        status = check_unused(in);
    if (status == BS_ESYNTAX && in->items)
        say_what_was_expected(in);
    return in->text.error.status;
}

static bs_status read_source(bs_cover **out, bsi_source source, bool given, dlx_reader *in,
                             const bs_allocator *allocator, bs_error *error)
{
    bs_allocator memory;

    if (out)
        *out = NULL;
    if (!out || !given)
        return bsi_fail(error, BS_EINVAL, "reading needs input and a place for the problem");
    if (bsi_allocator_init(&memory, allocator, error) != BS_OK)
        return BS_EINVAL;

    bs_status status = bs_cover_new(&in->cover, 0, 0, allocator, error);
    if (status != BS_OK)
        return status;
    bsi_text_open(&in->text, source, LARGEST_FILE, LARGEST_FILE, &memory);
    status = read_problem(in);
    if (status != BS_OK && error)
        *error = in->text.error;
    if (status == BS_OK)
        *out = in->cover;
    else
        bs_cover_free(in->cover);
    bsi_free(&memory, in->line);
    bsi_free(&memory, in->items);
    bsi_free(&memory, (void *)in->unused);
    bsi_text_close(&in->text);
    return status;
}

bs_status bs_cover_parse(bs_cover **out, const char *text, size_t length, bs_cover_warner *warn,
                         void *context, const bs_allocator *allocator, bs_error *error)
{
    return read_source(out, (bsi_source){.data = text, .size = length}, text || length == 0,
                       &(dlx_reader){.warn = warn, .context = context}, allocator, error);
}

bs_status bs_cover_read(bs_cover **out, FILE *stream, bs_cover_warner *warn, void *context,
                        const bs_allocator *allocator, bs_error *error)
{
    return read_source(out, (bsi_source){.stream = stream}, stream != NULL,
                       &(dlx_reader){.warn = warn, .context = context}, allocator, error);
}
