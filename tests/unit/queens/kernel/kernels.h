#ifndef TESTS_QUEENS_KERNELS_H
#define TESTS_QUEENS_KERNELS_H

#include "queens/kernel/kernel.h"

/* Fails the test unless `step` finds the same solutions and nodes as the scalar one. */
void assert_matches_scalar(bsi_queens_step *step);

#endif
