/* The games in stored/. The expected points follow from boardsearch-formats(5). */
#include "client.h"

typedef struct property {
    size_t move; /* Of the main line; 0 for the root. */
    const char *name;
    size_t index;
    const char *value;
} property;

static const struct {
    const char *file;
    int game;
    int size;
    const char *rule;
    const char *setup; /* Each stone is its colour's initial and its point. */
    const char *tree;  /* Alternatives follow a move in parentheses. */
    property texts[8];
} games[] = {
    {"games.sgf",
     1,
     15,
     "renju",
     "",
     " bh8 wi9( wg7) bpass wj10( wa1)",
     {{0, "PB", 0, "Zo\xc3\xab"},
      {0, "PW", 0, "\xe6\x9d\x8e"},
      {0, "RE", 0, "B+R"},
      {0, "C", 0, "Two lines:\na ] and a \\"},
      {0, "XY", 0, "kept"},
      {2, "LB", 0, "aa:one"},
      {2, "LB", 1, "bb:two"}}},
    {"games.sgf", 2, 26, "caro", " ba1 wm14 bz26", " wz1 ba26", {{0}}},
    {"games.psq",
     1,
     20,
     "renju",
     "",
     " bj11 wk12 ba1",
     {{0, "PLAYERS", 0, "pbrain-one.exe"},
      {0, "PLAYERS", 1, "pbrain-two.exe"},
      {2, "MS", 0, "1250"}}},
    {"games.psq", 2, 9, "standard", "", " be5 wa1", {{0}}},
    {"games.txt", 1, 15, "none", "", " bh8 wi9 bpass wa1", {{0}}},
    {"games.txt", 2, 15, "none", "", " bo15 wh8", {{0}}},
    {"drawing.txt", 1, 15, "none", " bh8", " wi9", {{0}}},
    {"saved.sgf",
     1,
     15,
     "renju",
     "",
     " bh8 wi9 bj10 wg7",
     {{0, "ENGINE", 0, "white"}, {0, "LEVEL", 0, "5"}, {0, "OPENING", 0, "swap2 black"}}},
    {"saved.sgf", 2, 9, "standard", " ba1 wa9", " be5", {{0, "PB", 0, "Player 1"}}},
    {"reviewed.sgf",
     1,
     15,
     "freestyle",
     "",
     " bh8 wh7 bh9 wa1 bh10 wa3 bh11 wa5( wh12 bi9 wg11 bg9 wf9 bf10) bo15( bh12)",
     {{9, "C", 0,
       "Review: score 1250, Black 99%; misses a forced win; better is h12, score win:1"}}},
    {"library.lib",
     1,
     15,
     "none",
     "",
     " bh8 wi9( wh9 bpass wa1) bo15",
     {{0, "C", 0, "A heading\nand a body\nof two lines"},
      {1, "LB", 0, "ig:A"},
      {1, "LB", 1, "aa:\xe6\x9d\x8e"},
      {2, "C", 0, "Zo\xc3\xab"},
      {2, "MA", 0, "ig"},
      {3, "START", 0, ""}}},
    {"club.sgf",
     1,
     15,
     "renju",
     "",
     " bh8 wh9 bi9 wg9( bj10)",
     {{0, "OPENING", 0, "yamaguchi black 2 g7"}}},
    {"club.sgf",
     2,
     15,
     "freestyle",
     "",
     " bh8 wi9( bj10)",
     {{0, "RE", 0, "W+R"},
      {0, "CLOCK", 0, "on"},
      {0, "TM", 0, "5400"},
      {0, "OT", 0, "30 fischer"},
      {2, "ENDING", 0, "W+R"},
      {2, "BL", 0, "5430"}}},
    {"club.sgf",
     3,
     9,
     "freestyle",
     "",
     " ba1 wb1 ba2 wb2 ba3 wb3 ba4 wb4( wa5) ba5",
     {{0, "RE", 0, "B+"}}},
    {"club.sgf", 4, 13, "freestyle", "", " bh8 wi9", {{0, "DRAW", 0, "black"}}},
    {"proof.sgf",
     1,
     9,
     "freestyle",
     "",
     " bd5 wa1 be5 wa9 bf3 wi1 bf4 wi9 bf5 wf6( wf2 bc5)( wf1 bc5)( wpass bf2) bc5",
     {{9, "C", 0, "This wins by force."}}},
    {"study.sgf",
     1,
     15,
     "freestyle",
     "",
     " bh8 wi9( wg7)",
     {{1, "CR", 0, "ao"},
      {1, "MA", 0, "bo"},
      {1, "SQ", 0, "co"},
      {1, "TR", 0, "do"},
      {1, "LB", 0, "eo:Zo\xc3\xab"},
      {1, "C", 0, "One\ntwo"}}},
    {"kept.sgf",
     1,
     15,
     "standard",
     "",
     " bh8 wh9",
     {{0, "DT", 0, "2020-10-03"},
      {0, "OPENINGSTONES", 0, "5"},
      {0, "KEPT", 0, "5A=gg"},
      {0, "KEPT", 1, "DT=2020.10.03 14:30"}}},
    {"people.psq",
     1,
     9,
     "standard",
     "",
     " be5 wa9",
     {{0, "PLAYERS", 0, "homo-1"}, {0, "PLAYERS", 1, "pbrain-two"}, {0, "WINNER", 0, "2"}}},
    {"people.psq", 2, 9, "renju", "", " be5", {{0, "WINNER", 0, "1"}}},
};

static void print_stone(FILE *out, bs_colour colour, bs_point point)
{
    char text[BS_POINT_TEXT_SIZE];

    fprintf(out, " %c%s", bs_colour_name(colour)[0], bs_point_text(point, text));
}

static const char *setup_of(const bs_record *record)
{
    FILE *out = stream_of("");
    bs_board *board;
    bs_point at;

    OK(bs_record_board(&board, record, 0, NULL, NULL));
    for (at.column = 0; at.column < bs_board_size(board); at.column++)
        for (at.row = 0; at.row < bs_board_size(board); at.row++)
            if (bs_board_stone(board, at) != BS_EMPTY)
                print_stone(out, bs_board_stone(board, at), at);
    bs_board_free(board);
    return content_of(out, NULL);
}

static void print_line(FILE *out, const bs_record *record, bs_node node)
{
    for (bool first = true; node != BS_NO_NODE; node = bs_record_child(record, node)) {
        bs_point move;
        bs_colour colour = bs_record_move(record, node, &move);

        if (colour != BS_EMPTY)
            print_stone(out, colour, move);
        for (bs_node other = node; !first && (other = bs_record_sibling(record, other)) >= 0;) {
            fputc('(', out);
            print_line(out, record, other);
            fputc(')', out);
        }
        first = false;
    }
}

START_TEST(a_game_opens_whole)
{
    FILE *file = open_stored(games[_i].file, "");
    FILE *tree = stream_of("");
    bs_record *record = NULL;
    bs_reader *reader;
    bs_rule rule;

    OK(bs_reader_new_stream(&reader, file, NULL, NULL, NULL));
    for (int game = 1; game <= games[_i].game; game++) {
        bs_record_free(record);
        OK(bs_reader_next(reader, &record));
    }
    ck_assert_int_eq(bs_record_size(record), games[_i].size);
    ck_assert_str_eq(bs_record_rule(record, &rule) ? bs_rule_name(rule) : "none", games[_i].rule);
    ck_assert_str_eq(setup_of(record), games[_i].setup);
    print_line(tree, record, BS_ROOT_NODE);
    ck_assert_str_eq(content_of(tree, NULL), games[_i].tree);
    for (const property *text = games[_i].texts; text->name; text++)
        ck_assert_pstr_eq(
            bs_record_text(record, bs_record_node(record, text->move), text->name, text->index),
            text->value);
    bs_record_free(record);
    bs_reader_free(reader);
    fclose(file);
}
END_TEST

/* Where each game of openings.sgf was saved, by boardsearch-rules(7). */
static const struct {
    bs_opening_rule rule;
    size_t stones;
    bs_stage stage;
    bs_player black;
} openings[] = {
    {BS_OPENING_SWAP2, 5, BS_STAGE_PLAY, BS_SECOND_PLAYER},
    {BS_OPENING_TARAGUCHI_10, 4, BS_STAGE_OFFER, BS_SECOND_PLAYER},
    {BS_OPENING_SOOSORV_8, 4, BS_STAGE_OFFER, BS_FIRST_PLAYER},
    {BS_OPENING_RIF, 5, BS_STAGE_PLAY, BS_FIRST_PLAYER},
};

START_TEST(an_opening_goes_on_at_the_step_where_it_was_saved)
{
    FILE *file = open_stored("openings.sgf", "");
    bs_reader *reader;

    OK(bs_reader_new_stream(&reader, file, NULL, NULL, NULL));
    for (size_t i = 0; i < sizeof openings / sizeof *openings; i++) {
        char text[BS_OPENING_TEXT_SIZE];
        bs_opening opening = {.size = sizeof opening};
        bs_record *record;
        bs_board *board;
        bs_turn turn;

        OK(bs_reader_next(reader, &record));
        ck_assert_uint_eq(bs_record_move_count(record), openings[i].stones);
        OK(bs_record_board(&board, record, openings[i].stones, NULL, NULL));

        const char *saved = bs_record_text(record, BS_ROOT_NODE, "OPENING", 0);
        OK(bs_opening_parse(saved, &opening, NULL));
        ck_assert_str_eq(bs_opening_text(&opening, text), saved);
        OK(bs_opening_turn(&opening, board, &turn, NULL));
        ck_assert(opening.rule == openings[i].rule && turn.stage == openings[i].stage);
        ck_assert_int_eq(turn.black, openings[i].black);
        bs_board_free(board);
        bs_record_free(record);
    }
    bs_reader_free(reader);
    fclose(file);
}
END_TEST

TESTS(stored_games)
{
    tcase_add_test(tc, an_opening_goes_on_at_the_step_where_it_was_saved);
    tcase_add_loop_test(tc, a_game_opens_whole, 0, sizeof games / sizeof *games);
}
