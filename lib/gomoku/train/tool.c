/* lib/gomoku/train/tool.c: arguments, memory and threads for the training programs.
 *
 * Each helper either succeeds or ends the program with a message, so its callers check nothing. */
#include "gomoku/train/tool.h"

#include "base/thread.h"

#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void die(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    (void)vfprintf(stderr, format, arguments);
    va_end(arguments);
    (void)fputc('\n', stderr);
    exit(EXIT_FAILURE);
}

int read_number(const char *text, int least, int most)
{
    char *end;
    long long number = strtoll(text, &end, 10);

    if (end == text || *end || number < least || number > most)
        die("'%s' is not a whole number from %d to %d", text, least, most);
    return (int)number;
}

static void print_usage(const char *usage, const setting *settings)
{
    printf("usage: %s\n", usage);
    for (const setting *s = settings; s->name; s++) {
        printf("  %-10s %s", s->name, s->help);
        if (s->number)
            printf(" (%d)", *s->number);
        putchar('\n');
    }
}

static void apply(const setting *settings, const char *argument, size_t name_length)
{
    for (const setting *s = settings; s->name; s++) {
        if (strlen(s->name) != name_length || strncmp(s->name, argument, name_length) != 0)
            continue;
        if (s->number)
            *s->number =
                read_number(argument + name_length + 1, s->least, s->most ? s->most : INT_MAX);
        else
            *s->text = argument + name_length + 1;
        return;
    }
    die("unknown setting '%s'; --help lists them", argument);
}

static void check_output(void)
{
    if (fflush(stdout) != 0 || ferror(stdout)) {
        (void)fputs("cannot write the output\n", stderr);
        _Exit(EXIT_FAILURE);
    }
}

int read_settings(const char *usage, const setting *settings, int argc, char **argv)
{
    int operands = 0;

    if (atexit(check_output) != 0)
        die("out of memory");
    for (int i = 1; i < argc; i++) {
        size_t name_length = strcspn(argv[i], "=/");

        if (strcmp(argv[i], "--help") == 0) {
            print_usage(usage, settings);
            exit(EXIT_SUCCESS);
        }
        if (argv[i][name_length] == '=')
            apply(settings, argv[i], name_length);
        else
            argv[++operands] = argv[i];
    }
    return operands;
}

void *allocate(size_t count, size_t size)
{
    void *block = calloc(BSI_MAX(count, 1), size);

    if (!block)
        die("out of memory");
    return block;
}

void *reallocate(void *block, size_t count, size_t size)
{
    void *larger = count <= SIZE_MAX / size ? realloc(block, BSI_MAX(count, 1) * size) : NULL;

    if (!larger)
        die("out of memory");
    return larger;
}

void run_threads(int count, void (*work)(void *shared, int thread), void *shared)
{
    bs_error error;

    if (bsi_parallel(count, work, shared, &error) != BS_OK)
        die("%s", error.message);
}
