#!/bin/sh
# The number of solutions of each exact-cover problem, by counting and, if they are few, by listing.
. tests/support/corpus.sh

# check FILE SOLUTIONS
check() {
    run 0 "$BIN/bs-cover" --count "$CORPUS/cover/$1"
    stdout_is "total=$2"
    [ "$2" -le 5000 ] || return 0
    run 0 "$BIN/bs-cover" "$CORPUS/cover/$1"
    stdout_has_line "total=$2"
    assert_equal "$(grep -c '^$' "$WORK/stdout")" "$2"
}

each_row cover/expected.tsv check
