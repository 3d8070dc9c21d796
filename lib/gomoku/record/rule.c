/* lib/gomoku/record/rule.c: the many names under which records state a rule. */
#include "base/compiler.h"
#include "gomoku/record/scan.h"

/* Gomocup's flags. */
enum { EXACTLY_FIVE = 1, RENJU = 4, CARO = 8, ALL_FLAGS = 15 };

static bs_rule rule_of_flags(int flags)
{
    if (flags & RENJU)
        return BS_RENJU;
    if (flags & CARO)
        return flags & EXACTLY_FIVE ? BS_CARO : BS_CARO_OVERLINE;
    return flags & EXACTLY_FIVE ? BS_STANDARD : BS_FREESTYLE;
}

bool bsi_rule_named(const char *text, bs_rule *rule)
{
    /* The first match counts. Renju's opening rules imply its fouls. */
    static const struct {
        const char *word;
        bs_rule rule;
    } names[] = {
        {"caro-overline", BS_CARO_OVERLINE},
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
    int flags;

    if (bsi_scan_number(&rest, &flags) && bsi_is_blank(rest) && flags <= ALL_FLAGS) {
        *rule = rule_of_flags(flags);
        return true;
    }
    for (size_t i = 0; i < BSI_LENGTH(names); i++)
        if (bsi_contains(bsi_span_of(text), names[i].word)) {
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
