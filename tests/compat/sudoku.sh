#!/bin/sh
# bs-sudoku reads a file in the encoding that it is told.
. tests/support/assert.sh

# The first clue is a full-width 1 in GBK.
printf '\243\261..4..1..1..4.2.\n' >"$WORK/gbk"
run 0 "$BIN/bs-sudoku" --encoding GBK "$WORK/gbk"
stdout_is 1234341221434321
