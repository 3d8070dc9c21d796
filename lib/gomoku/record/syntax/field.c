/* lib/gomoku/record/syntax/field.c: the names under which tables, JSON, titles and links give a
 * game's parts.
 *
 * A name is reduced to its letters and digits in lower case, and then must match a known one
 * whole. */
#include "gomoku/record/syntax/field.h"

#include "base/compiler.h"

enum { LONGEST_NAME = 24 };

bsi_field bsi_field_named(bsi_span name)
{
    static const char *const names[] = {
        [BSI_FIELD_UNKNOWN] = "",
        [BSI_FIELD_MOVES] = "|moves|movelist|gamemoves|sequence|movesequence|棋谱|棋譜|ходы|",
        [BSI_FIELD_MOVE] = "|move|m|mv|point|pos|position|board|coord|coordinate|cell|square|",
        [BSI_FIELD_NUMBER] = "|#|n|no|nr|number|moveno|movenumber|move#|ply|turn|step|",
        [BSI_FIELD_ID] = "|id|index|name|title|编号|",
        [BSI_FIELD_GAME] = "|game|gameid|gameno|gamenumber|game#|match|matchid|",
        [BSI_FIELD_PLAYER] = "|player|colour|color|side|stone|",
        [BSI_FIELD_BLACK] = "|black|blackplayer|playerblack|blackname|黑方|",
        [BSI_FIELD_WHITE] = "|white|whiteplayer|playerwhite|whitename|白方|",
        [BSI_FIELD_RESULT] = "|result|winner|outcome|",
        [BSI_FIELD_DATE] = "|date|",
        [BSI_FIELD_COMMENT] = "|comment|comments|note|notes|remark|remarks|",
        [BSI_FIELD_STONES] = "|blackmoves|whitemoves|blackstones|whitestones|",
        [BSI_FIELD_VARIANT] = "|variant|openingrule|",
        [BSI_FIELD_RULE] = "|rule|rules|ruleset|",
        [BSI_FIELD_SIZE] = "|size|boardsize|",
    };
    /* With a bar at each end, the key matches only a whole name in a list. */
    char key[LONGEST_NAME + 3] = "|";
    size_t length = 1;

    for (bsi_skip_spaces(&name); name.at < name.end; bsi_skip_spaces(&name)) {
        char next = bsi_scan_char(&name);

        if (length > LONGEST_NAME || next == '|')
            return BSI_FIELD_UNKNOWN;
        if (!strchr("_-.:\"'*", next))
            key[length++] = next;
    }
    /* Columns "move1", "move2" or "m1", "m2" and so on hold one game between them. */
    size_t stem = strcspn(key, "0123456789");
    if (stem < length && stem + strspn(key + stem, "0123456789") == length &&
        (stem == 2 || stem == 5) && strncmp(key, "|move", stem) == 0)
        return BSI_FIELD_MOVES;
    key[length] = '|';
    for (size_t i = 0; i < BSI_LENGTH(names); i++)
        if (strstr(names[i], key))
            return (bsi_field)i;
    return BSI_FIELD_UNKNOWN;
}

bsi_field bsi_heading_field(bsi_span line, bsi_span *value)
{
    do
        bsi_skip_spaces(&line);
    while (bsi_scan_one_of(&line, "#/"));

    bsi_span name = {line.at, line.at};
    while (!bsi_span_is_empty(line) && !bsi_scan_one_of(&line, ":="))
        name.end = ++line.at;
    *value = bsi_trimmed(line);
    return bsi_span_is_empty(*value) ? BSI_FIELD_UNKNOWN : bsi_field_named(name);
}

/* Splits the link at its punctuation, and looks for a part that follows the name. */
bool bsi_link_value(bsi_span link, bsi_field field, bsi_span *value)
{
    bsi_field named = BSI_FIELD_UNKNOWN;

    while (link.at < link.end) {
        bsi_span part = {link.at, link.at};
        bs_point move;

        while (part.end < link.end && !strchr("/#?&=", *part.end))
            part.end++;
        link.at = part.end + (part.end < link.end);

        bsi_span rest = *value = part;
        if (part.at < part.end) {
            if (named == field && (field != BSI_FIELD_MOVES || bsi_scan_move(&rest, &move)))
                return true;
            named = bsi_field_named(part);
        }
        if (named == BSI_FIELD_MOVE || (part.end < link.end && *part.end == '#'))
            named = BSI_FIELD_MOVES;
    }
    return false;
}
