/* lib/base/count.c: 128-bit counts in two words, since 32-bit targets have no wider type. */
#include <boardsearch/base.h>

#include <string.h>

/* Long division by ten, in 32-bit digits. Returns the remainder. */
static unsigned divide_by_ten(bs_count *count)
{
    uint64_t upper = (count->high % 10) << 32 | count->low >> 32;
    uint64_t lower = (upper % 10) << 32 | (count->low & UINT32_MAX);

    count->high /= 10;
    count->low = (upper / 10) << 32 | lower / 10;
    return (unsigned)(lower % 10);
}

char *bs_count_text(bs_count count, char text[BS_COUNT_TEXT_SIZE])
{
    char digits[BS_COUNT_TEXT_SIZE] = {0};
    size_t first = sizeof digits - 1;

    if (!text)
        return NULL;
    do
        digits[--first] = (char)('0' + divide_by_ten(&count));
    while (count.low || count.high);
    return memcpy(text, digits + first, sizeof digits - first);
}

bs_status bs_count_u64(bs_count count, uint64_t *out)
{
    if (!out)
        return BS_EINVAL;
    if (count.high)
        return BS_EOVERFLOW;
    *out = count.low;
    return BS_OK;
}

bs_status bs_count_add(bs_count *sum, bs_count term)
{
    bs_count total;

    if (!sum)
        return BS_EINVAL;

    bool carry = __builtin_add_overflow(sum->low, term.low, &total.low);
    if (__builtin_add_overflow(sum->high, term.high, &total.high) ||
        __builtin_add_overflow(total.high, (uint64_t)carry, &total.high))
        return BS_EOVERFLOW;
    *sum = total;
    return BS_OK;
}
