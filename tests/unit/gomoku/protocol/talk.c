#include "talk.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int hear(void *context, const char *line)
{
    talk *t = context;

    pthread_mutex_lock(&t->lock);
    bool fits = t->length + strlen(line) + 2 <= sizeof t->heard;
    if (fits)
        t->length += (size_t)sprintf(t->heard + t->length, "%s\n", line);
    pthread_cond_broadcast(&t->changed);
    pthread_mutex_unlock(&t->lock);
    return fits ? 0 : -1;
}

talk *talk_try(const bs_allocator *allocator)
{
    talk *t = calloc(1, sizeof *t);

    if (!t)
        abort();
    pthread_mutex_init(&t->lock, NULL);
    pthread_cond_init(&t->changed, NULL);

    bs_status status = bs_protocol_new(&t->protocol, hear, t, allocator, NULL);
    if (status == BS_OK)
        return t;
    ck_assert_int_eq(status, BS_ENOMEM);
    ck_assert_ptr_null(t->protocol);
    talk_free(t);
    return NULL;
}

talk *talk_new(const char *opening)
{
    talk *t = talk_try(NULL);

    if (!t)
        abort();
    ck_assert_int_eq(count_of(say(t, "%s", opening), "ERROR"), 0);
    return t;
}

void talk_free(talk *t)
{
    bs_protocol_free(t->protocol);
    pthread_cond_destroy(&t->changed);
    pthread_mutex_destroy(&t->lock);
    free(t);
}

void feed(talk *t, const char *text)
{
    ck_assert_int_ge(bs_protocol_feed(t->protocol, text, strlen(text)), BS_OK);
}

static const char *collect(talk *t)
{
    t->heard[t->length] = '\0';
    t->length = 0;
    return t->heard;
}

const char *say(talk *t, const char *format, ...)
{
    static char text[4 * BS_PROTOCOL_MAX_LINE];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    feed(t, text);
    ck_assert_int_ge(bs_protocol_wait(t->protocol), BS_OK);
    return collect(t);
}

const char *finish(talk *t)
{
    ck_assert_int_eq(bs_protocol_finish(t->protocol), BS_DONE);
    return collect(t);
}

void await(talk *t, const char *text)
{
    pthread_mutex_lock(&t->lock);
    while (t->length == 0 || !strstr(t->heard, text))
        pthread_cond_wait(&t->changed, &t->lock);
    pthread_mutex_unlock(&t->lock);
}

bs_point last_move(const char *answers)
{
    const char *line = answers;
    char *comma;

    for (const char *c = answers; *c && c[1]; c++)
        if (*c == '\n')
            line = c + 1;
    assert_matches(line, "#,#\n");

    int column = (int)strtol(line, &comma, 10);
    return (bs_point){column, (int)strtol(comma + 1, NULL, 10)};
}

long number_after(const char *answers, const char *key)
{
    const char *found = strstr(answers, key);

    return found ? strtol(found + strlen(key), NULL, 10) : -1;
}

int count_of(const char *answers, const char *text)
{
    int count = 0;

    for (; (answers = strstr(answers, text)); answers++)
        count++;
    return count;
}

bool matches(const char *answers, const char *pattern)
{
    for (; *pattern; pattern++) {
        size_t length = *answers == *pattern;

        if (*pattern == '*')
            length = strcspn(answers, "\n");
        else if (*pattern == '#')
            length = strspn(answers, "0123456789");
        if (length == 0 && *pattern != '*')
            return false;
        answers += length;
    }
    return *answers == '\0';
}
