/* lib/gomoku/protocol/replies.c: writing lines to the manager, and the news of a search. */
#include "gomoku/protocol/brain.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

/* The bits of show_detail. */
enum { REALTIME = 1, DETAIL = 2 };

void bsi_brain_write(bsi_brain *brain, const char *format, ...)
{
    size_t room = sizeof brain->text - brain->length;
    va_list arguments;

    va_start(arguments, format);
    int length = vsnprintf(brain->text + brain->length, room, format, arguments);
    va_end(arguments);
    if (length > 0)
        brain->length += BSI_MIN((size_t)length, room - 1);
}

void bsi_brain_write_points(bsi_brain *brain, const bs_point *points, int count)
{
    for (int i = 0; i < count; i++)
        bsi_brain_write(brain, "%s%d,%d", i ? " " : "", points[i].column, points[i].row);
}

void bsi_brain_send(bsi_brain *brain)
{
    if (!bsi_inbox_is_closed(&brain->inbox) && brain->reply(brain->context, brain->text) < 0)
        bsi_inbox_close(&brain->inbox);
    brain->length = 0;
}

/* A forced result is its plies after `win` or `loss`. */
static void write_score(bsi_brain *brain, int score, const char *win, const char *loss)
{
    int plies = bs_score_plies(score);

    if (plies)
        bsi_brain_write(brain, "%s%d", plies > 0 ? win : loss, abs(plies));
    else
        bsi_brain_write(brain, "%d", score);
}

void bsi_brain_describe(bsi_brain *brain, int rank, const bs_choice *choice)
{
    bsi_brain_write(brain, "MESSAGE rank=%d score=", rank + 1);
    write_score(brain, choice->score, "win:", "loss:");
    bsi_brain_write(brain, " depth=%d nodes=%" PRIu64 " time=%" PRId64 " line=", choice->depth,
                    choice->nodes, choice->milliseconds);
    bsi_brain_write_points(brain, choice->line, choice->length);
    bsi_brain_send(brain);
}

static void show_realtime(bsi_brain *brain, const bs_choice *choice)
{
    bsi_brain_say(brain, "MESSAGE REALTIME REFRESH");
    bsi_brain_say(brain, "MESSAGE REALTIME BEST %d,%d", choice->move.column, choice->move.row);
    bsi_brain_say(brain, "MESSAGE REALTIME VAL %d", choice->score);
}

static void show_detail(bsi_brain *brain, int rank, int lines, const bs_choice *choice)
{
    /* In thousandths, because the locale could give %f a comma. */
    int chance = (int)(bs_score_chance(choice->score) * 1000);
    uint64_t speed = choice->nodes * 1000 / (uint64_t)BSI_MAX(choice->milliseconds, 1);

    bsi_brain_say(brain, "INFO PV %d", rank);
    bsi_brain_say(brain, "INFO NUMPV %d", lines);
    bsi_brain_say(brain, "INFO DEPTH %d", choice->depth);
    bsi_brain_say(brain, "INFO TOTALNODES %" PRIu64, choice->nodes);
    bsi_brain_say(brain, "INFO TOTALTIME %" PRId64, choice->milliseconds);
    bsi_brain_say(brain, "INFO SPEED %" PRIu64, speed);
    bsi_brain_write(brain, "INFO EVAL ");
    write_score(brain, choice->score, "+M", "-M");
    bsi_brain_send(brain);
    bsi_brain_say(brain, "INFO WINRATE %d.%03d", chance / 1000, chance % 1000);
    bsi_brain_write(brain, "INFO BESTLINE ");
    bsi_brain_write_points(brain, choice->line, choice->length);
    bsi_brain_send(brain);
    bsi_brain_say(brain, "INFO PV DONE");
}

void bsi_brain_show(bsi_brain *brain, int rank, int lines, const bs_choice *choice)
{
    int64_t wanted = brain->keys.show_detail;

    if (wanted == BSI_UNSET)
        wanted = brain->shown ? REALTIME : 0;
    if (wanted)
        bsi_brain_describe(brain, rank, choice);
    if (wanted & REALTIME && rank == 0)
        show_realtime(brain, choice);
    if (wanted & DETAIL)
        show_detail(brain, rank, lines, choice);
}
