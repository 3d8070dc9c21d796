/* lib/gomoku/record/syntax/detect.c: recognises the first line of SGF, Piskvork, PlayOK and
 * drawings.
 *
 * Each test sees one line and keeps no state. A move list has no such line: it is whatever
 * list_line.c finds to be mostly moves. */
#include "gomoku/record/syntax/detect.h"

bool bsi_opens_sgf(bsi_span text)
{
    if (!bsi_scan_spaced_word(&text, "("))
        return false;
    /* A few writers leave out the first semicolon. */
    return bsi_scan_spaced_word(&text, ";") || bsi_scan_spaced_word(&text, "gm[") ||
           bsi_scan_spaced_word(&text, "ff[");
}

bool bsi_opens_psq(bsi_span line)
{
    int columns;

    bsi_skip_spaces(&line);
    return bsi_scan_word(&line, "piskvorky") && bsi_scan_number(&line, &columns);
}

bool bsi_parse_tag(bsi_span line, bsi_span *name, bsi_span *value)
{
    line = bsi_trimmed(line);
    if (!bsi_scan_word(&line, "[") || line.at == line.end || line.end[-1] != ']')
        return false;
    name->at = line.at;
    while (bsi_isalpha(bsi_span_first(line)) || bsi_isdigit(bsi_span_first(line)))
        line.at++;
    name->end = line.at;
    line = bsi_trimmed((bsi_span){line.at, line.end - 1});
    if (name->at == name->end || !bsi_scan_word(&line, "\"") || line.at == line.end)
        return false;
    *value = (bsi_span){line.at, line.end - 1};
    return *value->end == '"';
}

/* Whether `word` stands between spaces, or last. */
static bool has_slot(bsi_span line, const char *word)
{
    while (line.at < line.end)
        if (bsi_isspace(*line.at++) && bsi_scan_word(&line, word) &&
            (line.at == line.end || bsi_isspace(*line.at)))
            return true;
    return false;
}

/* Without its tags, a game is known by the slots that hold no stone. It has no comments. */
bool bsi_opens_playok(bsi_span line)
{
    bsi_span name;
    bsi_span value;
    bs_point move;

    if (bsi_parse_tag(line, &name, &value))
        return true;
    return bsi_scan_word(&line, "1. ") && bsi_scan_move(&line, &move) && !bsi_contains(line, "{") &&
           !bsi_contains(line, "#") && !bsi_contains(line, "//") &&
           (has_slot(line, "--") || has_slot(line, "black") || has_slot(line, "white"));
}

void bsi_skip_frame(bsi_span *line)
{
    do
        bsi_skip_spaces(line);
    while (bsi_scan_one_of(line, BSI_DELIMITERS "\""));
}

/* The letters must run from a in order. Only i may be missing, so that the error can say so. */
bsi_drawing_heading bsi_scan_drawing_heading(bsi_span line)
{
    bsi_drawing_heading found = {0};

    for (bsi_skip_frame(&line); line.at < line.end; bsi_skip_frame(&line)) {
        char letter = bsi_scan_char(&line);

        found.skips_i |= letter == 'j' && found.size == 'i' - 'a';
        if (found.size == BS_BOARD_MAX_SIZE || letter != 'a' + found.size + found.skips_i)
            return (bsi_drawing_heading){0};
        while (bsi_scan_one_of(&line, " \""))
            continue;
        if (found.size++ == 0 && strchr(BSI_DELIMITERS, bsi_next_char(line)))
            found.delimiter = bsi_next_char(line);
    }
    return found;
}

bool bsi_opens_drawing(bsi_span line)
{
    return bsi_scan_drawing_heading(line).size >= BS_BOARD_MIN_SIZE;
}

bool bsi_opens_structured(bsi_span line)
{
    return bsi_opens_sgf(line) || bsi_opens_psq(line) || bsi_opens_playok(line) ||
           bsi_opens_drawing(line);
}
