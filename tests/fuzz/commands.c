/* The input is a whole run of bs-gomoku play or study. Its first byte picks a command line and its
 * second a terminal, and the rest of that line is the last argument. Then comes what is typed, and
 * after a form feed the bytes of the file "old".
 *
 * Invariant: each run has a fresh folder and its input has no slash, so no name leads elsewhere. */
#define _XOPEN_SOURCE 700 /* For nftw(). */

#include "fuzz/fuzz.h"

#include "bs-gomoku/subcommands.h"

#include <boardsearch/gomoku/record.h>

#include <fcntl.h>
#include <ftw.h>
#include <time.h>
#include <unistd.h>

enum { MOST_WORDS = 6, LONGEST_WORD = 16, MOST_OPEN_FOLDERS = 4 };

/* None is bad usage whatever follows it, as that would exit. */
static char command_lines[][MOST_WORDS][LONGEST_WORD] = {
    {"play", "--size=9", "--seed=1", "--moves"},
    {"play", "--size=9", "--seed=1", "--engine=none", "--save=old", "--moves"},
    {"play", "--seed=1", "old", "--save=new", "--rule=renju", "--moves"},
    {"play", "--size=5", "--minimax", "--white=a1", "--black"},
    {"study", "--seed=1", "old", "--moves"},
    {"study", "--seed=1", "old", "--encoding=GBK", "--moves"},
    {"study", "--seed=1", "new.lib", "--moves"},
    {"study", "--seed=1", "--size=9", "--rule=caro", "--black"}};

/* The first is a pipe. The second cannot move its cursor, so it too gets the line mode. */
static const struct terminal {
    const char *name, *lines, *columns, *locale;
} terminals[] = {{"", "24", "80", "C"},
                 {"dumb", "24", "80", "C"},
                 {"xterm-256color", "24", "80", "C.UTF-8"},
                 {"vt100", "12", "36", "C"}};

static const struct terminal *terminal;

int isatty(int fd)
{
    return fd < STDERR_FILENO && terminal && *terminal->name;
}

/* Waiting for the disk would take most of the time. */
int fsync(int fd)
{
    (void)fd;
    return 0;
}

#ifdef HAVE_NCURSES
#include <curses.h>

/* Control characters from 16 on stand for the keys that are no bytes, and for a pause. */
int wgetch(WINDOW *window)
{
    static const int keys[] = {KEY_UP,  KEY_DOWN,  KEY_LEFT,  KEY_RIGHT, KEY_HOME,
                               KEY_END, KEY_PPAGE, KEY_NPAGE, KEY_MOUSE, ERR};
    int byte = getchar();
    size_t special = (size_t)byte - 16;
    int key = special < sizeof keys / sizeof *keys ? keys[special] : byte;

    (void)window;
    if (byte == EOF)
        return 'D' & 0x1f;
    if (key == ERR)
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    return key;
}

int getmouse(MEVENT *click)
{
    *click = (MEVENT){.x = getchar() % COLS, .bstate = BUTTON1_PRESSED};
    click->y = getchar() % LINES;
    return OK;
}
#endif

static void write_file(const char *path, const char *bytes, size_t size)
{
    FILE *file = fopen(path, "wb");

    REQUIRE(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
}

typedef struct tally {
    int games;
    int errors;
} tally;

static tally read_games(const char *path)
{
    FILE *file = fopen(path, "rb");
    tally found = {0};
    bs_reader *reader = NULL;
    bs_record *record;

    REQUIRE(file && bs_reader_new_stream(&reader, file, NULL, NULL, NULL) == BS_OK);
    for (bs_status status; (status = bs_reader_next(reader, &record)) != BS_DONE;) {
        found.games += status == BS_OK;
        found.errors += status != BS_OK;
        bs_record_free(record);
    }
    bs_reader_free(reader);
    fclose(file);
    return found;
}

/* Every file that the program has made must open. */
static int check_and_remove(const char *path, const struct stat *info, int kind, struct FTW *place)
{
    (void)info;
    if (kind == FTW_F && strcmp(path + place->base, "old") != 0) {
        tally found = read_games(path);

        REQUIRE(found.games > 0 && found.errors == 0);
    }
    return remove(path);
}

static void run_program(char words[MOST_WORDS][LONGEST_WORD], char *last)
{
    char *argv[MOST_WORDS + 4] = {words[0], (char[]){"--nodes=16"}, (char[]){"--hash=1"}};
    int argc = 3;

    for (int i = 1; i < MOST_WORDS && *words[i]; i++)
        argv[argc++] = words[i];
    argv[argc++] = last;
    setenv("HOME", ".", 1);
    setenv("XDG_STATE_HOME", ".", 1);
    setenv("TERM", terminal->name, 1);
    setenv("LINES", terminal->lines, 1);
    setenv("COLUMNS", terminal->columns, 1);
    setenv("LC_ALL", terminal->locale, 1);
    (strcmp(words[0], "play") == 0 ? play_command : study_command)(argc, argv);
}

/* Runs in the fresh folder. `text` has a NUL after its `size` bytes. */
static void run_input(char *text, size_t size)
{
    char *end = text + size;
    char *last = text + 2;
    char *typed = last + strcspn(last, "\n");
    char *feed = memchr(typed, '\f', (size_t)(end - typed));
    const char *old = feed ? feed + 1 : end;

    *typed = '\0';
    typed += typed < end;
    write_file("typed", typed, (size_t)((feed ? feed : end) - typed));
    REQUIRE(freopen("typed", "rb", stdin) && remove("typed") == 0);
    write_file("old", old, (size_t)(end - old));

    tally before = read_games("old");
    terminal = &terminals[(uint8_t)text[1] % (sizeof terminals / sizeof *terminals)];
    run_program(command_lines[(uint8_t)text[0] % (sizeof command_lines / sizeof *command_lines)],
                last);
    terminal = NULL;

    /* A save may drop only a redundant game of the program's own, which has an identifier. */
    tally after = read_games("old");
    REQUIRE(after.errors <= before.errors);
    REQUIRE(after.games >= before.games || strstr(old, "GAMEID"));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *parent = getenv("TMPDIR");
    char folder[4096];

    if (size < 2)
        return 0;

    char *text = text_of(data, size);
    for (size_t i = 0; i < size; i++)
        text[i] = (char)(text[i] == '/' ? '_' : text[i]);
    snprintf(folder, sizeof folder, "%s/fuzz-commands.XXXXXX", parent && *parent ? parent : "/tmp");

    int start = open(".", O_RDONLY);
    REQUIRE(start >= 0 && mkdtemp(folder) && chdir(folder) == 0);
    run_input(text, size);
    REQUIRE(fchdir(start) == 0 && close(start) == 0);
    REQUIRE(nftw(folder, check_and_remove, MOST_OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS) == 0);
    free(text);
    return 0;
}
