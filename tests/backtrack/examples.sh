#!/bin/sh
# The two examples of the generic search give right answers.
. tests/support/assert.sh

run 0 "$BIN/eight_queens"
stdout_is 92

# Each of the steps 1 to 64 is a knight's move from the one before.
run 0 "$BIN/knights_tour"
assert_equal "$(awk '
    { for (i = 1; i <= NF; i++) { x[$i] = i; y[$i] = NR } }
    END {
        for (s = 2; s <= 64; s++)
            jumps += (s in x) && (x[s] - x[s - 1]) ^ 2 + (y[s] - y[s - 1]) ^ 2 == 5
        print NR, NF, jumps
    }' "$WORK/stdout")" "8 8 63"
