#!/bin/sh
# Every win by fours or threats is proved within ten seconds, and its line is legal.
#
# With HARD=MILLISECONDS, it instead counts the hard wins that the engine finds in that time: by
# playing the first move that the table gives, or by proving a win.
. tests/support/corpus.sh

value_of() {
    sed -n "s/^$1=//p" "$WORK/stdout"
}

# prove KIND POSITION...
prove() {
    kind=$1
    shift
    run 0 "$BIN/bs-gomoku" solve "--$kind" --time 10000 "$@"
    stdout_has_line result=win
    run 0 "$BIN/bs-gomoku" status "$@" --moves "$(value_of line)"
    grep -Eqx 'reason=(none|five)' "$WORK/stdout" || fail_run "the line ends in a foul or a draw"
}

# search ID MOVE POSITION...
search() {
    id=$1
    move=$2
    shift 2
    run 0 "$BIN/bs-gomoku" best --time "$HARD" "$@"
    hard=$((hard + 1))
    if grep -q '^score=win:' "$WORK/stdout"; then
        proved=$((proved + 1))
    elif [ "$(value_of move)" = "$move" ]; then
        played=$((played + 1))
    else
        echo "$id: played $(value_of move), not $move"
    fi
}

# check ID KIND RULE SIZE TURN BLACK WHITE LINE
check() {
    if [ "$2" != hard ] && [ -z "${HARD:-}" ]; then
        prove "$2" --rule "$3" --size "$4" --turn "$5" --black "$6" --white "$7"
    elif [ "$2" = hard ] && [ -n "${HARD:-}" ]; then
        search "$1" "$8" --rule "$3" --size "$4" --turn "$5" --black "$6" --white "$7"
    fi
}

hard=0 proved=0 played=0
each_row forced-wins.tsv check
[ -z "${HARD:-}" ] || echo "found $((proved + played)) of $hard hard wins, and proved $proved"
