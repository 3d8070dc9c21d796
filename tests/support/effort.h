/* How long the seeded property tests run. */
#ifndef TESTS_EFFORT_H
#define TESTS_EFFORT_H

#include <stdlib.h>

/* `usual` times the environment's TEST_EFFORT, which is 1 by default. */
static inline int with_effort(int usual)
{
    const char *text = getenv("TEST_EFFORT");
    long effort = text ? strtol(text, NULL, 10) : 1;

    return effort > 1 && effort <= 10000 ? usual * (int)effort : usual;
}

#endif
