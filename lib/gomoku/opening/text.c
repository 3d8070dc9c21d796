/* lib/gomoku/opening/text.c: writes and reads an opening as words: its rule's name, and then its
 * decisions, its declared number and its offers.
 *
 * Invariant: bs_opening_parse() reads back whatever bs_opening_text() writes. Whether the words
 * suit a game is for the referee to say. */
#include "base/error.h"
#include "base/span.h"
#include "gomoku/board/notation.h"
#include "gomoku/opening/state.h"

#include <stdio.h>

_Static_assert(sizeof "taraguchi-10 20" + BS_MAX_DECISIONS * (sizeof " white" - 1) +
                       BS_MAX_OFFERS * (sizeof " z26" - 1) <=
                   BS_OPENING_TEXT_SIZE,
               "the longest text must fit");

static const char *rule_name(bs_opening_rule rule)
{
    const bsi_opening_table *table = bsi_opening_table_of(rule);

    return table ? table->name : NULL;
}

const char *bs_decision_name(bs_decision decision)
{
    static const char *const names[BSI_DECISION_KINDS] = {"black", "white", "two", "ten"};

    return (unsigned)decision < BSI_DECISION_KINDS ? names[decision] : NULL;
}

static bool has_a_text(const bs_opening *opening)
{
    for (int i = 0; i < opening->decision_count; i++)
        if (!bs_decision_name(opening->decisions[i]))
            return false;
    for (int i = 0; i < opening->offer_count; i++)
        if ((unsigned)opening->offers[i].column >= BS_BOARD_MAX_SIZE ||
            (unsigned)opening->offers[i].row >= BS_BOARD_MAX_SIZE)
            return false;
    return true;
}

static void append(char text[BS_OPENING_TEXT_SIZE], const char *word)
{
    size_t used = strlen(text);

    (void)snprintf(text + used, BS_OPENING_TEXT_SIZE - used, "%s%s", used ? " " : "", word);
}

char *bs_opening_text(const bs_opening *opening, char text[BS_OPENING_TEXT_SIZE])
{
    char word[sizeof "-2147483648"];
    bs_opening game;

    if (!text)
        return NULL;
    *text = '\0';
    if (bsi_opening_read(&game, opening, NULL) != BS_OK || !has_a_text(&game))
        return text;

    append(text, rule_name(game.rule));
    for (int i = 0; i < game.decision_count; i++)
        append(text, bs_decision_name(game.decisions[i]));
    if (game.declared) {
        (void)snprintf(word, sizeof word, "%d", game.declared);
        append(text, word);
    }
    for (int i = 0; i < game.offer_count; i++)
        append(text, bs_point_text(game.offers[i], word));
    return text;
}

static bsi_span take_word(const char **text)
{
    const char *start = *text + strspn(*text, BSI_SEPARATORS);

    *text = start + strcspn(start, BSI_SEPARATORS);
    return (bsi_span){start, *text};
}

static bool spells(bsi_span word, const char *name)
{
    return bsi_span_take_prefix(&word, name) && bsi_span_is_empty(word);
}

static bool read_rule(bsi_span word, bs_opening *opening)
{
    static const struct {
        const char *name;
        bs_opening_rule rule;
    } spellings[] = {
        {"soosorv", BS_OPENING_SOOSORV_8},          {"soosyrv", BS_OPENING_SOOSORV_8},
        {"soosyrv-8", BS_OPENING_SOOSORV_8},        {"soos\xC3\xB5rv", BS_OPENING_SOOSORV_8},
        {"soos\xC3\xB5rv-8", BS_OPENING_SOOSORV_8}, {"taraguchi", BS_OPENING_TARAGUCHI_10},
    };

    for (size_t i = 0; i < BSI_LENGTH(spellings); i++)
        if (spells(word, spellings[i].name)) {
            opening->rule = spellings[i].rule;
            return true;
        }
    for (int rule = 0; rule_name((bs_opening_rule)rule); rule++)
        if (spells(word, rule_name((bs_opening_rule)rule))) {
            opening->rule = (bs_opening_rule)rule;
            return true;
        }
    return false;
}

static bool read_decision(bsi_span word, bs_opening *opening)
{
    for (int decision = 0; decision < BSI_DECISION_KINDS; decision++)
        if (spells(word, bs_decision_name((bs_decision)decision)) &&
            opening->decision_count < BS_MAX_DECISIONS) {
            opening->decisions[opening->decision_count++] = (bs_decision)decision;
            return true;
        }
    return false;
}

static bool read_number(bsi_span word, bs_opening *opening)
{
    int64_t number;

    if (opening->declared || !bsi_span_take_number(&word, &number) || !bsi_span_is_empty(word) ||
        number < 1 || number > BS_MAX_OFFERS)
        return false;
    opening->declared = (int)number;
    return true;
}

static bool read_offer(bsi_span word, bs_opening *opening)
{
    char text[BS_POINT_TEXT_SIZE] = "";
    bs_point point;

    if (bsi_span_length(word) >= sizeof text || opening->offer_count == BS_MAX_OFFERS)
        return false;
    memcpy(text, word.at, bsi_span_length(word));
    if (bs_point_parse(text, &point, NULL, NULL) != BS_OK || bs_point_is_pass(point))
        return false;
    opening->offers[opening->offer_count++] = point;
    return true;
}

bs_status bs_opening_parse(const char *text, bs_opening *opening, bs_error *error)
{
    bs_opening read = {0};

    if (!text || !opening)
        return bsi_fail(error, BS_EINVAL,
                        "reading an opening needs text and somewhere to store it");
    if (!read_rule(take_word(&text), &read))
        return bsi_fail(error, BS_ESYNTAX,
                        "the opening rule must be free, swap2, rif, yamaguchi, soosorv-8 or "
                        "taraguchi-10");

    for (int number = 2;; number++) {
        bsi_span word = take_word(&text);

        if (bsi_span_is_empty(word))
            return bsi_opening_write(opening, &read, error);
        if (!read_decision(word, &read) && !read_number(word, &read) && !read_offer(word, &read))
            return bsi_fail(error, BS_ESYNTAX,
                            "word %d of the opening is not a decision, a number of offers or a "
                            "point, or is one too many",
                            number);
    }
}
