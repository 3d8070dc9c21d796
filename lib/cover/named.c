/* lib/cover/named.c: adds items and options by name, and writes options as text.
 *
 * Names are interned (names.c), and the rest of the module sees only numbers.
 *
 * Invariant: the text of an option of named items reads back as the same option. */
#include "base/error.h"
#include "cover/model.h"

#include <assert.h>
#include <string.h>

#define BLANKS " \t\n\v\f\r"

enum { MOST_QUOTED = 100 };

/* How much of a name a message shows. */
static int quoted(size_t length)
{
    return (int)BSI_MIN(length, MOST_QUOTED);
}

/* Refuses a name that is empty, too long or holds white space. `what` opens the message. */
static bs_status check_name(bs_cover *cover, const char *what, const char *name, size_t length)
{
    if (!length)
        return bsi_fail(&cover->error, BS_EINVAL, "%s is empty", what);
    if (length > BS_COVER_MAX_NAME)
        return bsi_fail(&cover->error, BS_ETOOBIG, "%s has at most %d bytes", what,
                        BS_COVER_MAX_NAME);
    if (strcspn(name, BLANKS) < length)
        return bsi_fail(&cover->error, BS_EINVAL, "%s cannot hold white space", what);
    return BS_OK;
}

static bs_status name_next_item(bs_cover *cover, const char *name, uint32_t *number)
{
    size_t length = strlen(name);
    size_t known = cover->item_names.count;
    bs_status status = check_name(cover, "an item's name", name, length);

    if (status != BS_OK)
        return status;
    if (strpbrk(name, ":|"))
        return bsi_fail(&cover->error, BS_EINVAL, "the item name '%.*s' holds ':' or '|'",
                        quoted(length), name);
    *number = bsi_names_add(&cover->item_names, &cover->allocator, name, length);
    if (*number == BSI_NO_NAME)
        return bsi_fail(&cover->error, BS_ENOMEM, "no memory for an item's name");
    if (*number < known)
        return bsi_fail(&cover->error, BS_EINVAL, "the item name '%.*s' is repeated",
                        quoted(length), name);
    cover->item_names.names[*number].value = (uint32_t)cover->item_count;
    return BS_OK;
}

bs_status bs_cover_add_item(bs_cover *cover, const char *name, bs_cover_kind kind)
{
    uint32_t number = BSI_NO_NAME;
    bs_status status = bsi_cover_usable(cover);

    if (status != BS_OK)
        return status;
    if (kind != BS_COVER_PRIMARY && kind != BS_COVER_SECONDARY)
        return bsi_fail(&cover->error, BS_EINVAL, "%d is not a kind of item", (int)kind);
    status = bsi_cover_reserve_items(cover, 1);
    if (status == BS_OK && name)
        status = name_next_item(cover, name, &number);
    if (status == BS_OK)
        bsi_cover_push_item(cover, kind, number);
    return status;
}

static bs_status find_item(bs_cover *cover, const char *name, size_t length, size_t *item)
{
    uint32_t number = bsi_names_find(&cover->item_names, name, length);

    if (number == BSI_NO_NAME)
        return bsi_fail(&cover->error, BS_EINVAL, "unknown item '%.*s'", quoted(length), name);
    assert(cover->item_names.names[number].value < cover->item_count);
    *item = cover->item_names.names[number].value;
    return BS_OK;
}

bs_status bs_cover_find_item(bs_cover *cover, const char *name, size_t *item)
{
    if (!cover)
        return BS_EINVAL;
    if (!name || !item)
        return bsi_fail(&cover->error, BS_EINVAL, "the name or the place for the item is NULL");
    return find_item(cover, name, strlen(name), item);
}

static bs_status find_color(bs_cover *cover, const char *name, size_t length, uint32_t *color)
{
    bs_status status = check_name(cover, "a colour", name, length);

    if (status != BS_OK)
        return status;

    uint32_t number = bsi_names_add(&cover->color_names, &cover->allocator, name, length);
    if (number == BSI_NO_NAME)
        return bsi_fail(&cover->error, BS_ENOMEM, "no memory for a colour's name");
    *color = BSI_NAMED_COLOR + number;
    return BS_OK;
}

/* Adds the entry "item" or "item:colour" to the option being drafted. */
static bs_status draft_word(bs_cover *cover, const char *word, size_t length)
{
    const char *colon = memchr(word, ':', length);
    size_t name_length = colon ? (size_t)(colon - word) : length;
    size_t item = 0;
    uint32_t color = 0;
    bs_status status = find_item(cover, word, name_length, &item);

    if (status == BS_OK && colon)
        status = find_color(cover, colon + 1, length - name_length - 1, &color);
    return status == BS_OK ? bsi_cover_draft(cover, item, color) : status;
}

bs_status bs_cover_add_named(bs_cover *cover, const char *text)
{
    bs_status status = bsi_cover_usable(cover);

    if (status != BS_OK)
        return status;
    if (!text)
        return bsi_fail(&cover->error, BS_EINVAL, "the option's text is NULL");
    while (status == BS_OK && *(text += strspn(text, BLANKS))) {
        size_t length = strcspn(text, BLANKS);

        status = draft_word(cover, text, length);
        text += length;
    }
    return bsi_cover_end_draft(cover, status);
}

static const char *color_label(const bs_cover *cover, uint32_t color, char label[BSI_LABEL_SIZE])
{
    uint32_t name = color >= BSI_NAMED_COLOR ? color - BSI_NAMED_COLOR : BSI_NO_NAME;

    return bsi_names_label(&cover->color_names, name, color, label);
}

/* Adds what fits after `length` bytes, and returns the length that the whole would have. */
static size_t append(char *text, size_t size, size_t length, const char *more)
{
    for (; *more; more++, length++)
        if (length + 1 < size)
            text[length] = *more;
    return length;
}

size_t bs_cover_option_text(const bs_cover *cover, size_t option, char *text, size_t size)
{
    bool exists = option < bs_cover_option_count(cover);
    size_t end = exists ? cover->ends[option] : 0;
    size_t length = 0;
    char label[BSI_LABEL_SIZE];

    if (!text)
        size = 0;
    for (size_t i = exists ? bsi_cover_first_entry(cover, option) : 0; i < end; i++) {
        bsi_cover_entry entry = cover->entries[i];

        length = append(text, size, length, length ? " " : "");
        length = append(text, size, length, bsi_cover_label(cover, entry.item, label));
        if (entry.color) {
            length = append(text, size, length, ":");
            length = append(text, size, length, color_label(cover, entry.color, label));
        }
    }
    if (size)
        text[BSI_MIN(length, size - 1)] = '\0';
    return length;
}
