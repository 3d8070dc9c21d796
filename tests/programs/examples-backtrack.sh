#!/bin/sh
# The examples of the generic search give right answers.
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

# Five is the known least for a chessboard (OEIS A075458), and these five reach every square.
run 0 "$BIN/dominating_queens"
stdout_has_line '5 queens, the fewest possible'
assert_equal "$(awk '
    NR <= 8 { for (i = 1; i <= 8; i++) if ($i == "Q") { queens++; row[NR]; column[i]; up[NR + i]; down[NR - i] } }
    END {
        for (y = 1; y <= 8; y++)
            for (x = 1; x <= 8; x++)
                reached += (y in row) || (x in column) || ((y + x) in up) || ((y - x) in down)
        print queens, reached
    }' "$WORK/stdout")" "5 64"
