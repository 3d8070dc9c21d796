/* Any text is refused with a reason, or is a problem whose solutions and count are right. */
#include "cover/handle.h"
#include "fuzz/reading.h"

enum { NODES = 100, MOST_TO_TRY = 7 };

typedef struct findings {
    const bs_cover *cover;
    uint64_t solutions;
} findings;

typedef struct use {
    uint32_t times;
    uint32_t color;
} use;

/* Returns whether the option has a primary item, and agrees with all colours so far. */
static bool take(const bs_cover *cover, size_t option, use *uses)
{
    bool primary = false;

    for (size_t i = bsi_cover_first_entry(cover, option); i < cover->ends[option]; i++) {
        bsi_cover_entry entry = cover->entries[i];
        use *so_far = &uses[entry.item];

        if (cover->items[entry.item].most)
            primary = true;
        else if (so_far->times && (!entry.color || entry.color != so_far->color))
            return false;
        *so_far = (use){so_far->times + 1, entry.color};
    }
    return primary;
}

static bool is_solution(const bs_cover *cover, const size_t *chosen, size_t count)
{
    use *uses = zeros(cover->item_count * sizeof *uses);
    bool holds = true;

    for (size_t i = 0; i < count && holds; i++)
        holds = take(cover, chosen[i], uses);
    for (size_t item = 0; item < cover->item_count && holds; item++)
        holds = !cover->items[item].most || (uses[item].times >= cover->items[item].least &&
                                             uses[item].times <= cover->items[item].most);
    free(uses);
    return holds;
}

static uint64_t try_every_set(const bs_cover *cover)
{
    uint64_t solutions = 0;

    for (unsigned set = 0; set < 1U << cover->option_count; set++) {
        size_t chosen[MOST_TO_TRY];
        size_t count = 0;

        for (unsigned rest = set; rest; rest &= rest - 1)
            chosen[count++] = (size_t)__builtin_ctz(rest);
        solutions += is_solution(cover, chosen, count);
    }
    return solutions;
}

static int check_solution(void *context, const bs_solution *solution)
{
    findings *found = context;
    size_t count;
    const size_t *chosen = bs_cover_chosen(solution, &count);

    REQUIRE(is_solution(found->cover, chosen, count));
    found->solutions++;
    return BS_OK;
}

static void check_solving(bs_cover *cover)
{
    findings found = {cover, 0};
    bs_count count;

    REQUIRE(bs_cover_set(cover, BS_OPT_NODE_LIMIT, NODES) == BS_OK);

    bs_status status = bs_cover_solve(cover, NULL, check_solution, &found);
    if (status == BS_LIMIT)
        return;
    REQUIRE(status == BS_DONE && bs_cover_count(cover, NULL, &count) == BS_OK);
    REQUIRE(count.low == found.solutions && count.high == 0);
    REQUIRE(cover->option_count > MOST_TO_TRY || count.low == try_every_set(cover));
}

static char *option_text(const bs_cover *cover, size_t option)
{
    size_t size = bs_cover_option_text(cover, option, NULL, 0) + 1;
    char *text = zeros(size);

    REQUIRE(bs_cover_option_text(cover, option, text, size) == strlen(text));
    return text;
}

/* The last option's text is that of the same option again. */
static void check_writing(bs_cover *cover)
{
    size_t options = bs_cover_option_count(cover);
    char *text = option_text(cover, options - 1);

    REQUIRE(bs_cover_add_named(cover, text) == BS_OK);

    char *again = option_text(cover, options);
    REQUIRE(strcmp(text, again) == 0);
    free(text);
    free(again);
}

static void check_warning(void *context, const bs_error *warning)
{
    (void)context;
    REQUIRE(warning->status == BS_OK && warning->line > 0 && warning->message[0]);
}

static void check_after_a_comment(const uint8_t *data, size_t size, const bs_cover *cover,
                                  const bs_error *fault)
{
    bs_error error = {0};
    bs_cover *other;
    size_t length;
    char *text = after_a_comment('|', data, size, &length);

    if (!text)
        return;
    REQUIRE(bs_cover_parse(&other, text, length, NULL, NULL, NULL, &error) == fault->status);
    REQUIRE(error.line == fault->line + (fault->line > 0));
    REQUIRE(bs_cover_item_count(other) == bs_cover_item_count(cover));
    REQUIRE(bs_cover_option_count(other) == bs_cover_option_count(cover));
    bs_cover_free(other);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    bs_error error = {0};
    bs_cover *cover;
    bs_status status =
        bs_cover_parse(&cover, (const char *)data, size, check_warning, NULL, NULL, &error);

    check_after_a_comment(data, size, cover, &error);
    if (status != BS_OK) {
        require_message(status, &error);
        REQUIRE(!cover && error.line <= size);
        return 0;
    }
    check_solving(cover);
    check_writing(cover);
    bs_cover_free(cover);
    return 0;
}
