#!/bin/sh
# The engine proves each short win in 100,000 nodes, and gives a legal line of more than one move.
. tests/support/corpus.sh

# check RULE MOVES
check() {
    run 0 "$BIN/bs-gomoku" best --nodes 100000 --rule "$1" --moves "$2"
    grep -q '^score=win:' "$WORK/stdout" || fail_run "the win is not proved"
    grep -q '^line=.* ' "$WORK/stdout" || fail_run "the line is one move long"
    run 0 "$BIN/bs-gomoku" status --rule "$1" --moves "$2 $(sed -n 's/^line=//p' "$WORK/stdout")"
    grep -Eqx 'reason=(none|five)' "$WORK/stdout" || fail_run "the line ends in a foul or a draw"
}

each_row short-wins.tsv check
