#!/bin/sh
# Every forbidden point of Renju positions, ordered by column and then by row.
. tests/support/corpus.sh

# check SIZE BLACK WHITE FORBIDDEN
check() {
    run 0 "$BIN/bs-gomoku" status --rule renju --size "$1" --black "$2" --white "$3" --turn black
    stdout_has_line "forbidden=$4"
}

each_row forbidden.tsv check
