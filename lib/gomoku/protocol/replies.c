/* lib/gomoku/protocol/replies.c: formats the lines that go to the manager, among them the live
 * output of a search.
 *
 * A line is built in the session's buffer and handed whole to the caller's callback.
 *
 * Invariant: the buffer always ends in a NUL; text that does not fit is cut off. */
#include "gomoku/protocol/replies.h"

#include <assert.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

/* The bits of show_detail. */
enum { REALTIME = 1, DETAIL = 2 };

void bsi_reply_write(bsi_session *session, const char *format, ...)
{
    size_t room = sizeof session->text - session->length;
    va_list arguments;

    assert(session->length < sizeof session->text);
    va_start(arguments, format);
    int length = vsnprintf(session->text + session->length, room, format, arguments);
    va_end(arguments);
    if (length > 0)
        session->length += BSI_MIN((size_t)length, room - 1);
}

void bsi_reply_write_points(bsi_session *session, const bs_point *points, int count)
{
    for (int i = 0; i < count; i++)
        bsi_reply_write(session, "%s%d,%d", i ? " " : "", points[i].column, points[i].row);
}

void bsi_reply_send(bsi_session *session)
{
    assert(session->length > 0);
    if (!bsi_line_queue_is_closed(&session->queue) &&
        session->reply(session->context, session->text) < 0)
        bsi_line_queue_close(&session->queue);
    session->length = 0;
}

/* Writes an estimate as a number, and a forced result as `win` or `loss` and its plies. */
static void write_score(bsi_session *session, int score, const char *win, const char *loss)
{
    int plies = bs_score_plies(score);

    if (plies)
        bsi_reply_write(session, "%s%d", plies > 0 ? win : loss, abs(plies));
    else
        bsi_reply_write(session, "%d", score);
}

void bsi_reply_variation(bsi_session *session, int rank, const bs_choice *choice)
{
    bsi_reply_write(session, "MESSAGE rank=%d score=", rank + 1);
    write_score(session, choice->score, "win:", "loss:");
    bsi_reply_write(session, " depth=%d nodes=%" PRIu64 " time=%" PRId64 " line=", choice->depth,
                    choice->nodes, choice->milliseconds);
    bsi_reply_write_points(session, choice->line, choice->length);
    bsi_reply_send(session);
}

/* These lines make Yixin-Board mark the best move and show its value. */
static void show_realtime(bsi_session *session, const bs_choice *choice)
{
    bsi_reply_line(session, "MESSAGE REALTIME REFRESH");
    bsi_reply_line(session, "MESSAGE REALTIME BEST %d,%d", choice->move.column, choice->move.row);
    bsi_reply_line(session, "MESSAGE REALTIME VAL %d", choice->score);
}

/* A block of INFO lines with one variation, for programs that analyse. */
static void show_detail(bsi_session *session, int rank, int lines, const bs_choice *choice)
{
    /* In thousandths, because the locale could give %f a comma. */
    int chance = (int)(bs_score_chance(choice->score) * 1000);
    uint64_t speed = choice->nodes * 1000 / (uint64_t)BSI_MAX(choice->milliseconds, 1);

    bsi_reply_line(session, "INFO PV %d", rank);
    bsi_reply_line(session, "INFO NUMPV %d", lines);
    bsi_reply_line(session, "INFO DEPTH %d", choice->depth);
    bsi_reply_line(session, "INFO TOTALNODES %" PRIu64, choice->nodes);
    bsi_reply_line(session, "INFO TOTALTIME %" PRId64, choice->milliseconds);
    bsi_reply_line(session, "INFO SPEED %" PRIu64, speed);
    bsi_reply_write(session, "INFO EVAL ");
    write_score(session, choice->score, "+M", "-M");
    bsi_reply_send(session);
    bsi_reply_line(session, "INFO WINRATE %d.%03d", chance / 1000, chance % 1000);
    bsi_reply_write(session, "INFO BESTLINE ");
    bsi_reply_write_points(session, choice->line, choice->length);
    bsi_reply_send(session);
    bsi_reply_line(session, "INFO PV DONE");
}

void bsi_reply_progress(bsi_session *session, int rank, int lines, const bs_choice *choice)
{
    int64_t wanted = session->info.show_detail;

    if (wanted == BSI_UNSET)
        wanted = session->interactive ? REALTIME : 0;
    if (wanted)
        bsi_reply_variation(session, rank, choice);
    if (wanted & REALTIME && rank == 0)
        show_realtime(session, choice);
    if (wanted & DETAIL)
        show_detail(session, rank, lines, choice);
}
