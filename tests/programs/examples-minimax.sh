#!/bin/sh
# The examples of the generic minimax give right answers.
. tests/support/assert.sh

run 0 "$BIN/tic_tac_toe"
stdout_has_line 'A draw.'

# Two in the bottom row become three with both ends open, and then nothing holds.
run 0 "$BIN/connect_four" 4455
grep -q '^Column [36] wins in 3 plies\.$' "$WORK/stdout" || fail "missed the open three"
run 0 "$BIN/connect_four" 44553
grep -q 'loses in 2 plies' "$WORK/stdout" || fail "found a defence to the open three"

for columns in 48 1111111 1212121; do
    run 1 "$BIN/connect_four" $columns
done

# A player who only fills columns from the left loses, and a slip costs no turn.
run 0 sh -c 'echo x 111111 222222 777777 666666 | "$0" play' "$BIN/connect_four"
stdout_has_line 'I win.'
