/* lib/gomoku/record/rule.c: the many names under which records state a rule. */
#include "base/compiler.h"
#include "gomoku/record/scan.h"

/* Gomocup's numbers. It and Yixin disagree about 2. */
static bool rule_numbered(int number, bs_rule *rule)
{
    static const struct {
        int number;
        bs_rule rule;
    } numbers[] = {{0, BS_FREESTYLE}, {1, BS_STANDARD},      {4, BS_RENJU},
                   {5, BS_RENJU},     {8, BS_CARO_OVERLINE}, {9, BS_CARO}};

    for (size_t i = 0; i < BSI_LENGTH(numbers); i++)
        if (numbers[i].number == number) {
            *rule = numbers[i].rule;
            return true;
        }
    return false;
}

/* Whether a word starts with `start`, in text such as "free renju" or "FreeRenju15". */
static bool has_word(const char *text, const char *start)
{
    bsi_span rest = bsi_span_of(text);

    for (; rest.at < rest.end; rest.at++) {
        bool capital = *rest.at != bsi_lower(*rest.at);
        bool opens = rest.at == text || !bsi_is_letter(rest.at[-1]) ||
                     (capital && rest.at[-1] == bsi_lower(rest.at[-1]));

        if (opens && bsi_scan_word(&rest, start))
            return true;
    }
    return false;
}

bool bsi_rule_named(const char *text, bs_rule *rule)
{
    /* The first match counts. Renju's opening rules imply its fouls. */
    static const struct {
        const char *word;
        bs_rule rule;
    } names[] = {
        {"caro-overline", BS_CARO_OVERLINE},
        {"caro overline", BS_CARO_OVERLINE},
        {"caro_overline", BS_CARO_OVERLINE},
        {"caro", BS_CARO},
        {"renju", BS_RENJU},
        {"rif", BS_RENJU},
        {"sakata", BS_RENJU},
        {"soosyrv", BS_RENJU},
        {"taraguchi", BS_RENJU},
        {"tarannikov", BS_RENJU},
        {"yamaguchi", BS_RENJU},
        {"free", BS_FREESTYLE},
        {"fastgame", BS_FREESTYLE},
        {"standard", BS_STANDARD},
    };
    bsi_span rest = bsi_span_of(text);
    int number;

    if (bsi_scan_number(&rest, &number) && bsi_is_blank(rest))
        return rule_numbered(number, rule);
    for (size_t i = 0; i < BSI_LENGTH(names); i++)
        if (has_word(text, names[i].word)) {
            *rule = names[i].rule;
            return true;
        }
    return false;
}

bool bs_record_rule(const bs_record *record, bs_rule *rule)
{
    const char *text = bs_record_text(record, BS_ROOT_NODE, "RU", 0);
    bs_rule unwanted;

    return text && bsi_rule_named(text, rule ? rule : &unwanted);
}
