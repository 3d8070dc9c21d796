/* Spans, numbers and UTF-8. */
#include "base/span.h"
#include "base/compiler.h"
#include "base/error.h"
#include "base/utf8.h"
#include "support/suite.h"

static const struct {
    const char *text;
    size_t taken;
    int64_t number;
} numbers[] = {
    {"0", 1, 0},
    {"42x", 2, 42},
    {"-7,", 2, -7},
    {"+7", 2, 7},
    {"000000000000000000000000012", 27, 12},
    {"9223372036854775806", 19, INT64_MAX - 1},
    {"9223372036854775808", 19, INT64_MAX},
    {"-100000000000000000000000", 25, -INT64_MAX},
    {"", 0, 0},
    {" 1", 0, 0},
    {"+-1", 0, 0},
};

START_TEST(a_number_is_taken_whole_or_not_at_all)
{
    bsi_span span = bsi_span_of(numbers[_i].text);
    int64_t number = 0;

    ck_assert_int_eq(bsi_span_take_signed(&span, &number), numbers[_i].taken > 0);
    ck_assert_ptr_eq(span.at, numbers[_i].text + numbers[_i].taken);
    ck_assert_int_eq(number, numbers[_i].number);
}
END_TEST

START_TEST(nothing_is_read_past_the_end)
{
    static const char text[] = "Size123";
    bsi_span span = {text, text + 6};
    int64_t number;

    ck_assert(!bsi_span_take_prefix(&span, "size123"));
    ck_assert(bsi_span_take_prefix(&span, "sIZE"));
    ck_assert(bsi_span_take_number(&span, &number));
    ck_assert_int_eq(number, 12);
    ck_assert(!bsi_span_take_byte(&span, '3'));
}
END_TEST

/* The edges of the table in RFC 3629. */
static const struct {
    const char *text;
    size_t length;
} characters[] = {{"\x7f", 1},
                  {"\x80", 0},
                  {"\xc1\xbf", 0},
                  {"\xc2\x80", 2},
                  {"\xe0\x9f\xbf", 0},
                  {"\xe0\xa0\x80", 3},
                  {"\xed\x9f\xbf", 3},
                  {"\xed\xa0\x80", 0},
                  {"\xe5\xa4", 0},
                  {"\xf0\x8f\xbf\xbf", 0},
                  {"\xf4\x8f\xbf\xbf", 4},
                  {"\xf4\x90\x80\x80", 0}};

START_TEST(only_well_formed_characters_have_a_length)
{
    ck_assert_uint_eq(bsi_utf8_length(bsi_span_of(characters[_i].text)), characters[_i].length);
}
END_TEST

START_TEST(a_character_decodes_to_its_code_point)
{
    static const struct {
        const char *text;
        uint32_t code;
    } known[] = {{"A", 0x41}, {"é", 0xe9}, {"€", 0x20ac}, {"\xf4\x8f\xbf\xbf", 0x10ffff}};

    for (size_t i = 0; i < BSI_LENGTH(known); i++) {
        uint32_t code;

        ck_assert_uint_eq(bsi_utf8_decode(bsi_span_of(known[i].text), &code),
                          strlen(known[i].text));
        ck_assert_uint_eq(code, known[i].code);
    }
}
END_TEST

START_TEST(a_message_is_printable_utf8)
{
    bs_error error;

    bsi_record_error(&error, BS_ESYNTAX, 0, "%s", "é\t\x1b[ \xc2\x9b[ \x9b[");
    ck_assert_str_eq(error.message, "é ?[ ?\?[ ?[");
}
END_TEST

TESTS(span)
{
    tcase_add_loop_test(tc, a_number_is_taken_whole_or_not_at_all, 0, BSI_LENGTH(numbers));
    tcase_add_test(tc, nothing_is_read_past_the_end);
    tcase_add_loop_test(tc, only_well_formed_characters_have_a_length, 0, BSI_LENGTH(characters));
    tcase_add_test(tc, a_character_decodes_to_its_code_point);
    tcase_add_test(tc, a_message_is_printable_utf8);
}
