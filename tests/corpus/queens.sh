#!/bin/sh
# All solutions and the distinct ones, for the boards that take under a second.
. tests/support/corpus.sh

# check N ALL DISTINCT
check() {
    [ "$1" -le 15 ] || return 0
    run 0 "$BIN/bs-queens" --count "$1"
    stdout_is "total=$2"
    run 0 "$BIN/bs-queens" --count --unique "$1"
    stdout_has_line "total=$2"
    stdout_has_line "unique=$3"
}

each_row queens.tsv check
