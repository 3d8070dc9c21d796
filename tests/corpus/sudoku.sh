#!/bin/sh
# Each set of Sudoku with its solutions, and puzzles with a known number of them.
. tests/support/corpus.sh

for solutions in "$CORPUS"/sudoku/*.solutions; do
    run 0 "$BIN/bs-sudoku" "${solutions%.solutions}.txt"
    cmp "$WORK/stdout" "$solutions" || fail "the answers differ from $solutions"
done

counted=$CORPUS/sudoku/counted.txt
run 0 "$BIN/bs-sudoku" "$counted"
stdout_is "$(awk -F: '{ print $2 == 0 ? "none" : $2 == 1 ? $3 : "multiple" }' "$counted")"
run 0 "$BIN/bs-sudoku" --count "$counted"
stdout_is "$(awk -F: '{ print "total=" $2 }' "$counted")"
