#!/bin/sh
# pbrain-boardsearch as a manager runs it.
. tests/support/assert.sh
engine=$BIN/pbrain-boardsearch

run 0 "$engine" --help
stdout_has Gomocup
run 2 "$engine" 15
run 0 "$engine" </dev/null
stdout_is ''

# The end of input cuts an hour's thought short, and ends the last line.
printf 'START 15\r\nINFO timeout_turn 3600000\r\nTURN 7,7\r\nRESTART' >"$WORK/input"
run 0 "$engine" <"$WORK/input"
assert_equal "$(sed 's/^[0-9]*,[0-9]*$/move/' "$WORK/stdout" | tr '\n' ' ')" 'OK move OK '

# Each answer comes while the input is still open, and END does not wait for it to close.
mkfifo "$WORK/in" "$WORK/out"
"$engine" <"$WORK/in" >"$WORK/out" &
exec 3>"$WORK/in" 4<"$WORK/out"
printf 'START 20\r' >&3
read -r answer <&4
assert_equal "$answer" OK
printf 'BOARD\n19,19,2\n19,18,2\n19,17,2\n19,16,2\nDONE\nEND\n' >&3
assert_equal "$(cat <&4)" 19,15
wait $! || fail "END gave status $?"
