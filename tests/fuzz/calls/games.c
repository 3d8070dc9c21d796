/* Calls on a board, a record, and the handles that read them. */
#include "calls.h"
#include "support/counters.h"

enum { NODES = 60 };

static bs_point any_point(session *s)
{
    int column = number(s, 9);

    return (bs_point){column, column == -1 ? -1 : number(s, 9)};
}

/* Plays the line on a copy. It may end with a foul, but no move may come after the game's end. */
static void require_legal(const bs_board *board, const bs_point *line, int length)
{
    bs_board *copy;

    REQUIRE(bs_board_copy(&copy, board, NULL, NULL) == BS_OK);
    for (int i = 0; i < length; i++)
        REQUIRE(bs_board_play(copy, line[i]) == BS_OK);
    bs_board_free(copy);
}

static void require_a_move(const bs_board *board, const bs_choice *choice)
{
    REQUIRE(choice->length > 0 && !memcmp(&choice->move, choice->line, sizeof choice->move));
    require_legal(board, choice->line, choice->length);
}

static void new_board(session *s, game_handles *h)
{
    bs_error error;
    bs_board *old = h->board;
    int how = below(s, 3);
    int size = number(s, 16);

    if (how == 0)
        explained(bs_board_new(&h->board, size, (bs_rule)number(s, 5), &s->allocator, &error),
                  &error);
    else if (how == 1)
        explained(bs_board_copy(&h->board, old, &s->allocator, &error), &error);
    else
        explained(bs_record_board(&h->board, h->record, (size_t)size, &s->allocator, &error),
                  &error);
    bs_board_free(old);
}

static bs_status any_change(session *s, bs_board *board)
{
    char text[TEXT_SIZE];
    bs_point point = any_point(s);

    switch (below(s, 16)) {
    case 11:
        return bs_board_place(board, point, (bs_colour)number(s, 3));
    case 12:
        return bs_board_set_turn(board, (bs_colour)number(s, 3));
    case 13:
        return bs_board_play_text(board, any_text(s, text));
    case 14:
        return bs_board_undo(board);
    case 15:
        return bs_board_reset(board);
    default:
        return bs_board_play(board, point);
    }
}

static void change_board(session *s, game_handles *h)
{
    char before[BS_DRAWING_SIZE];
    char after[BS_DRAWING_SIZE];
    size_t moves = bs_board_move_count(h->board);

    bs_board_draw(h->board, BS_STYLE_GRID, before);

    bs_status status = any_change(s, h->board);
    if (!explained(status, bs_board_error(h->board))) {
        REQUIRE(strcmp(before, bs_board_draw(h->board, BS_STYLE_GRID, after)) == 0);
        REQUIRE(moves == bs_board_move_count(h->board));
    }
    REQUIRE((bs_board_reason(h->board) == BS_REASON_FIVE) ==
            (bs_board_winning_stones(h->board, NULL, 0) > 0));
}

/* Crowded boards have the fouls, forced lines and draws, and single calls seldom make one. */
static void crowd_board(session *s, game_handles *h)
{
    int size = bs_board_size(h->board);

    for (int i = size ? below(s, 64) : 0; i > 0; i--) {
        int at = below(s, 256);

        if (bs_board_play(h->board, (bs_point){at % size, at / size % size}) == BS_OK &&
            bs_board_over(h->board))
            REQUIRE(bs_board_undo(h->board) == BS_OK);
    }
}

static void new_record(session *s, game_handles *h)
{
    bs_error error;

    bs_record_free(h->record);
    explained(bs_record_new(&h->record, h->board, &s->allocator, &error), &error);
}

static void change_record(session *s, game_handles *h)
{
    static const char *const names[] = {"C", "PB", "RE", "RU", "SZ", "B", "AB", "PL", "x", "", 0};
    char text[TEXT_SIZE];
    size_t length = bs_record_print(h->record, BS_FORMAT_SGF, NULL, 0);
    bs_node node = number(s, 12);
    const char *name = names[below(s, LENGTH(names))];
    bs_status status = below(s, 2) ? bs_record_add(h->record, node, any_point(s), NULL)
                                   : bs_record_set_text(h->record, node, name,
                                                        below(s, 8) ? any_text(s, text) : 0);

    if (!explained(status, bs_record_error(h->record)))
        REQUIRE(length == bs_record_print(h->record, BS_FORMAT_SGF, NULL, 0));
}

static void reread_record(session *s, game_handles *h)
{
    size_t length = bs_record_print(h->record, BS_FORMAT_SGF, NULL, 0);
    char *text = zeros(length + 1);
    bs_record *copy;
    bs_error error;

    REQUIRE(bs_record_print(h->record, BS_FORMAT_SGF, text, length + 1) == length);

    bs_status status = bs_record_parse(&copy, text, length, &s->allocator, &error);
    if (explained(status, &error))
        REQUIRE(bs_record_move_count(copy) == bs_record_move_count(h->record));
    else
        REQUIRE(status == BS_ENOMEM || !h->record);
    bs_record_free(copy);
    free(text);
}

static void new_thinkers(session *s, game_handles *h)
{
    bs_error error;

    free_games(&(game_handles){.engine = h->engine,
                               .solver = h->solver,
                               .minimax = h->minimax,
                               .review = h->review,
                               .picture = h->picture});
    explained(bs_engine_new(&h->engine, &s->allocator, &error), &error);
    explained(bs_solver_new(&h->solver, &s->allocator, &error), &error);
    explained(bs_minimax_new(&h->minimax, &s->allocator, &error), &error);
    explained(bs_review_new(&h->review, &s->allocator, &error), &error);
    explained(bs_picture_new(&h->picture, &s->allocator, &error), &error);
    bs_engine_set(h->engine, BS_OPT_NODE_LIMIT, NODES);
    bs_solver_set(h->solver, BS_OPT_NODE_LIMIT, NODES);
    bs_minimax_set(h->minimax, BS_OPT_NODE_LIMIT, NODES);
    bs_review_set(h->review, BS_OPT_NODE_LIMIT, NODES / 10);
}

static void set_option(session *s, game_handles *h)
{
    bs_option option = any_option(s);
    int64_t value = value_for(s, option);

    explained(bs_engine_set(h->engine, option, value), bs_engine_error(h->engine));
    explained(bs_solver_set(h->solver, option, value), bs_solver_error(h->solver));
    explained(bs_minimax_set(h->minimax, option, value), bs_minimax_error(h->minimax));
    explained(bs_review_set(h->review, option, value), bs_review_error(h->review));
    explained(bs_picture_set(h->picture, option, value), bs_picture_error(h->picture));
}

static void stop(session *s, game_handles *h)
{
    bs_engine_stop(below(s, 2) ? h->engine : NULL);
    bs_solver_stop(below(s, 2) ? h->solver : NULL);
    bs_minimax_stop(below(s, 2) ? h->minimax : NULL);
    bs_review_stop(below(s, 2) ? h->review : NULL);
}

static bs_status think_aside(game_handles *h, bs_choice *choice)
{
    bs_status status = bs_engine_start(h->engine, h->board);

    if (status != BS_OK)
        return status;
    REQUIRE(bs_engine_clear(h->engine) == BS_EBUSY);
    REQUIRE(bs_engine_poll(h->engine, choice) >= 0);
    require_a_move(h->board, choice);
    return bs_engine_finish(h->engine, choice);
}

static void think(session *s, game_handles *h)
{
    bs_choice choice = {0};
    bs_status status =
        below(s, 8) == 1 ? think_aside(h, &choice) : bs_engine_search(h->engine, h->board, &choice);

    if (!explained(status, bs_engine_error(h->engine)))
        return;
    require_a_move(h->board, &choice);
    for (int rank = 0; bs_engine_line(h->engine, rank, &choice) == BS_OK; rank++)
        require_a_move(h->board, &choice);
}

static void open_game(session *s, game_handles *h)
{
    bs_swap2 turn;

    if (below(s, 2))
        explained(bs_engine_clear(h->engine), bs_engine_error(h->engine));

    bs_status status = bs_engine_swap2(h->engine, h->board, &turn);
    if (explained(status, bs_engine_error(h->engine)))
        require_legal(h->board, turn.moves, turn.count);
}

static void analyse(session *s, game_handles *h)
{
    bs_point points[4];
    bs_analysis analysis = {.size = sizeof analysis, .only = points, .except = points + 2};
    bs_choice choice;

    for (int i = 0; i < LENGTH(points); i++)
        points[i] = any_point(s);
    analysis.only_count = (size_t)below(s, 3);
    analysis.except_count = (size_t)below(s, 3);
    analysis.balance = number(s, 3);
    analysis.score = number(s, 200);

    bs_status status = bs_engine_analyse(h->engine, h->board, &analysis, &choice);
    if (explained(status, bs_engine_error(h->engine)))
        require_a_move(h->board, &choice);
}

/* The engine takes both seats for some turns, and the referee must allow each of its actions. */
static void follow_an_opening(session *s, game_handles *h)
{
    bs_opening opening = {.size = sizeof opening, .rule = (bs_opening_rule)number(s, 6)};
    bs_actions turn;

    for (int turns = below(s, 6); turns > 0; turns--) {
        bs_status status = bs_engine_opening(h->engine, &opening, h->board, &turn);

        if (!explained(status, bs_engine_error(h->engine)))
            return;
        for (int i = 0; i < turn.count && status != BS_ENOMEM; i++) {
            status = bs_opening_act(&opening, h->board, turn.actions[i], NULL);
            REQUIRE(status == BS_OK || status == BS_ENOMEM);
        }
    }
}

static void record_proof(session *s, game_handles *h, bs_attack attack, const bs_proof *proof)
{
    bs_proof_tree tree;
    bs_record *record;
    bs_error error;
    bs_status status = bs_solver_tree(h->solver, h->board, attack, proof, number(s, 12), &tree);

    if (!explained(status, bs_solver_error(h->solver)))
        return;
    REQUIRE((status == BS_OK) == (tree.count > 0));
    explained(bs_record_new_proof(&record, h->board, &tree, &s->allocator, &error), &error);
    bs_record_free(record);
}

static void solve(session *s, game_handles *h)
{
    bs_attack attack = (bs_attack)number(s, 2);
    int kind = below(s, 4);
    bs_survey survey;
    bs_proof *proof = &survey.proof;
    bs_status status = kind == 0   ? bs_solver_run(h->solver, h->board, attack, proof)
                       : kind == 1 ? bs_solver_shortest(h->solver, h->board, attack, proof, NULL)
                       : kind == 2 ? bs_solver_all(h->solver, h->board, attack, &survey)
                                   : bs_solver_defend(h->solver, h->board, attack, &survey);

    if (!explained(status, bs_solver_error(h->solver)))
        return;
    REQUIRE((proof->verdict == BS_VERDICT_WIN) == (proof->length > 0));
    if (kind < 3) /* A threat's line starts with the other side. */
        require_legal(h->board, proof->line, proof->length);
    record_proof(s, h, attack, proof);
}

static void search_exactly(session *s, game_handles *h)
{
    bs_gomoku_minimax_options options = {.size = sizeof options, .reach = number(s, 4)};
    bs_choice choice;
    bs_status status = bs_gomoku_minimax_with(h->minimax, h->board, &options, &choice);

    if (explained(status, bs_minimax_error(h->minimax)))
        require_a_move(h->board, &choice);
}

static void solve_counters(session *s, game_handles *h)
{
    const bs_minimax_game game = counters_game(below(s, 4) > 0);
    bs_minimax_result result;
    int left = below(s, 24);
    int moves[3];
    int scores[3];
    int lower;
    int upper;

    if (below(s, 8) == 1)
        explained(bs_minimax_clear(h->minimax), bs_minimax_error(h->minimax));

    bs_status status =
        (below(s, 4) ? bs_minimax_solve : bs_minimax_search)(h->minimax, &game, &left, &result);
    if (!explained(status, bs_minimax_error(h->minimax)))
        return;
    REQUIRE(bs_minimax_bounds(h->minimax, &lower, &upper) == BS_OK);
    REQUIRE(lower <= counters_score(left) && counters_score(left) <= upper);
    REQUIRE(lower <= 0 || result.move == left % 4);
    for (int i = bs_minimax_scores(h->minimax, moves, scores, 3); i-- > 0;)
        REQUIRE(scores[i] == 0 || (scores[i] > 0) == (moves[i] == left % 4));
}

static void review(session *s, game_handles *h)
{
    bs_status status =
        below(s, 2) ? bs_review_annotate(h->review, h->record) : bs_review_run(h->review, h->board);

    explained(status, bs_review_error(h->review));
}

static void draw(session *s, game_handles *h)
{
    size_t length = bs_picture_print(h->picture, NULL, 0);
    bs_status status = bs_picture_add(h->picture, h->record, (size_t)number(s, 12));

    REQUIRE(explained(status, bs_picture_error(h->picture)) ==
            (bs_picture_print(h->picture, NULL, 0) != length));
}

void call_game(session *s, game_handles *h)
{
    static void (*const calls[])(session *, game_handles *) = {
        new_board,      change_board, crowd_board,      new_record, change_record,
        reread_record,  new_thinkers, set_option,       stop,       think,
        open_game,      solve,        search_exactly,   review,     draw,
        solve_counters, analyse,      follow_an_opening};

    calls[below(s, LENGTH(calls))](s, h);
}

void free_games(game_handles *h)
{
    bs_board_free(h->board);
    bs_record_free(h->record);
    bs_engine_free(h->engine);
    bs_solver_free(h->solver);
    bs_minimax_free(h->minimax);
    bs_review_free(h->review);
    bs_picture_free(h->picture);
}
