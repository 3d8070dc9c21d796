/* Reads DLX text of up to a million options, and prints the time for each byte: it should be level.
 * Items grow in number with the options, and names alike but for their end try the hash table. */
#include "base/random.h"
#include "bench/bench.h"

#include <boardsearch/cover.h>

enum { ROUNDS = 3, FEWEST = 15625, MOST = 1000000, WIDTH = 5, OPTIONS_FOR_AN_ITEM = 10 };

static void write_problem(FILE *file, uint32_t options)
{
    uint32_t group = options / OPTIONS_FOR_AN_ITEM / WIDTH;
    uint64_t seed = 1;

    for (uint32_t item = 0; item < WIDTH * group; item++)
        fprintf(file, "%sitem%u ", item == (WIDTH - 1) * group ? "| " : "", item);
    for (uint32_t option = 0; option < options; option++) {
        fputc('\n', file);
        for (uint32_t i = 0; i < WIDTH; i++)
            fprintf(file, " item%u", i * group + bsi_random_below(&seed, group));
        fprintf(file, ":color%u", bsi_random_below(&seed, group));
    }
}

static void measure(uint32_t options)
{
    double times[ROUNDS];
    char *text = NULL;
    size_t length = 0;
    FILE *file = open_memstream(&text, &length);

    bench_require(file != NULL, "memory for the text");
    write_problem(file, options);
    bench_require(fclose(file) == 0, "memory for the text");
    for (int round = 0; round < ROUNDS; round++) {
        double start = bench_now();
        bs_cover *cover;
        bs_status status = bs_cover_parse(&cover, text, length, NULL, NULL, NULL, NULL);

        times[round] = bench_now() - start;
        bench_require(status == BS_OK && bs_cover_option_count(cover) == options, "reading");
        bs_cover_free(cover);
    }

    double seconds = bench_median(times, ROUNDS);
    printf("%8u options %7.1f MB %9.1f ms %6.1f ns a byte\n", options, (double)length / 1e6,
           seconds * 1e3, seconds * 1e9 / (double)length);
    free(text);
}

int main(void)
{
    for (uint32_t options = FEWEST; options <= MOST; options *= 4)
        measure(options);
    return 0;
}
