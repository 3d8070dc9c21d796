#!/bin/sh
# The 3x20 box has two packings, each in four positions. Every drawing has five of each letter.
. tests/support/assert.sh

run 0 "$BIN/pentominoes"
stdout_has "8 solutions"
assert_equal "$(awk -v RS= 'NF == 60 && !seen[$0]++ {
    split("", cells)
    for (i = 1; i <= NF; i++) whole += (++cells[$i] == 5)
} END { print whole }' "$WORK/stdout")" $((8 * 12))
