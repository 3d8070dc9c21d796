#ifndef TESTS_ENGINE_KERNELS_H
#define TESTS_ENGINE_KERNELS_H

#include "gomoku/nnue/kernel.h"

/* Fails the test unless `kernel` gives the scalar one's numbers and searches the same tree. */
void check_kernel(const bsi_nnue_kernel *kernel);

#endif
