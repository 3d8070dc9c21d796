#!/bin/sh
# Small inputs as people type them. Each has a command, in which {} is the file, and either its
# output or `refused`: status 1 and a message that names the line.
. tests/support/corpus.sh
PATH=$BIN:$PATH # For bs-cover, bs-gomoku, bs-queens, bs-sudoku and pbrain-boardsearch.
wrong=

# check FILE COMMAND EXPECTED
check() {
    # shellcheck disable=SC2016
    command=$(printf '%s\n' "$2" | sed 's/{}/"$1"/g')
    status=0
    sh -c "$command" sh "$CORPUS/inputs/$1" >"$WORK/stdout" 2>"$WORK/stderr" || status=$?
    if [ "$3" = refused ]; then
        [ $status = 1 ] && grep -q 'line [0-9]' "$WORK/stderr" && return
    else
        [ $status = 0 ] && [ "$(cat "$WORK/stdout")" = "$(printf '%b' "$3")" ] && return
    fi
    echo "$1: expected $3, but the status is $status and the output:" >&2
    cat "$WORK/stdout" "$WORK/stderr" >&2
    wrong="$wrong $1"
}

each_row inputs/expected.tsv check
[ -z "$wrong" ] || fail "wrong on$wrong"
