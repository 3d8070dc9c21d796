/* lib/base/error.c: statuses in words, and the messages of failed calls.
 *
 * A message is formatted into a fixed buffer, so reporting needs no memory. It is always one
 * line of printable UTF-8. */
#include "base/error.h"

#include "base/utf8.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

const char *bs_strerror(bs_status status)
{
    static const struct {
        bs_status status;
        const char *text;
    } texts[] = {
        {BS_OK, "success"},
        {BS_DONE, "finished"},
        {BS_LIMIT, "a limit was reached"},
        {BS_STOPPED, "stopped on request"},
        {BS_EINVAL, "invalid argument"},
        {BS_ENOMEM, "out of memory"},
        {BS_ETOOBIG, "past a limit of the library"},
        {BS_EOVERFLOW, "the count does not fit"},
        {BS_EBUSY, "a search is running"},
        {BS_ESTATE, "not possible in the present state"},
        {BS_ETHREAD, "cannot start a thread"},
        {BS_ECALLBACK, "a callback failed"},
        {BS_ECONTRACT, "a callback broke its contract"},
        {BS_EIO, "input or output failed"},
        {BS_ESYNTAX, "malformed input"},
        {BS_EFORMAT, "input of another kind"},
        {BS_EOFFBOARD, "the point is off the board"},
        {BS_EOCCUPIED, "the point is occupied"},
        {BS_EGAMEOVER, "the game is over"},
    };

    for (size_t i = 0; i < BSI_LENGTH(texts); i++)
        if (texts[i].status == status)
            return texts[i].text;
    return "unknown status";
}

/* A message quotes its input, and must stay one line that is safe on a terminal. */
static void mask_controls(char *message)
{
    const char *end = message + strlen(message);

    for (size_t length; message < end; message += BSI_MAX(length, 1)) {
        length = bsi_printable_length((bsi_span){message, end});
        if (length == 0)
            *message = *message == '\t' ? ' ' : '?';
    }
}

void bsi_record_error(bs_error *error, bs_status status, uint64_t line, const char *format, ...)
{
    if (!error)
        return;

    /* Built aside, since an argument may be the old message. */
    bs_error fresh = {.status = status, .line = line};
    size_t used = 0;
    va_list arguments;

    if (line)
        used = (size_t)snprintf(fresh.message, sizeof fresh.message, "line %" PRIu64 ": ", line);
    va_start(arguments, format);
    (void)vsnprintf(fresh.message + used, sizeof fresh.message - used, format, arguments);
    va_end(arguments);
    mask_controls(fresh.message);
    *error = fresh;
}
