/* All of libboardsearch. boardsearch(7) gives a tour. */
#ifndef BOARDSEARCH_H
#define BOARDSEARCH_H

#include <boardsearch/backtrack.h>
#include <boardsearch/base.h>
#include <boardsearch/cover.h>
#include <boardsearch/gomoku.h>
#include <boardsearch/minimax.h>
#include <boardsearch/path.h>
#include <boardsearch/queens.h>
#include <boardsearch/sudoku.h>

#endif
