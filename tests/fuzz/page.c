/* The input is a file that the web page opens, and its last bytes also pick the player's steps.
 *
 * Invariant: a file that is refused changes nothing, and what the page saves opens as it was. */
#include "fuzz/fuzz.h"

#include "../../examples/web/game.h"

enum { STEPS = 6, NEAR_CORNER = 6 };

static char *copy_view(void)
{
    const char *view = game_view();

    return text_of(view, strlen(view));
}

/* Only a move that was played or taken back is sure to end the main line. */
static bool take_step(uint8_t step)
{
    char name[BS_POINT_TEXT_SIZE];
    int choice = step / 4;
    bs_point point = {choice % NEAR_CORNER, choice / NEAR_CORNER};

    switch (step % 4) {
    case 0:
        game_go((size_t)choice);
        return false;
    case 1:
        return !strstr(game_view(), "\"moves\":0,") && !game_undo();
    case 2:
        return !game_play("pass");
    default:
        return !game_play(bs_point_text(point, name));
    }
}

static void require_reopens(void)
{
    char *view = copy_view();
    const char *sgf = game_sgf();

    REQUIRE(sgf);
    REQUIRE(!game_open(sgf, strlen(sgf), BS_CARO));
    REQUIRE(game_first_end() > 0);
    REQUIRE(strcmp(game_view(), view) == 0);
    free(view);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    REQUIRE(!game_new(BS_BOARD_MIN_SIZE, BS_FREESTYLE));

    char *before = copy_view();
    const char *failure = game_open((const char *)data, size, BS_RENJU);

    if (failure) {
        REQUIRE(*failure && strcmp(game_view(), before) == 0);
    } else {
        REQUIRE(game_first_end() <= size);
        require_reopens();
    }
    free(before);
    for (size_t i = 1; i <= STEPS && i <= size; i++)
        if (take_step(data[size - i]))
            require_reopens();
    return 0;
}
