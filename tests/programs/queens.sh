#!/bin/sh
# bs-queens: its exact output and exit statuses.
. tests/support/assert.sh
queens=$BIN/bs-queens
rule='=========================='

run 0 "$queens" 4
stdout_is "0#00
000#
#000
00#0
$rule
00#0
#000
000#
0#00
$rule
total=2"

run 0 "$queens"
assert_equal "$(head -n 2 "$WORK/stdout" | tr '\n' ' ')" '#0000000 0000#000 '
assert_equal "$(grep -c '^=\{26\}$' "$WORK/stdout")" 92
assert_equal "$(tail -n 1 "$WORK/stdout")" total=92
mv "$WORK/stdout" "$WORK/all"
run 0 "$queens" --threads 3
cmp "$WORK/stdout" "$WORK/all"

run 0 "$queens" --count --unique
stdout_is "total=92
unique=12"
run 0 "$queens" 1 --unique
stdout_is "#
$rule
total=1
unique=1"
run 0 "$queens" 12 --count --threads 3
stdout_is total=14200
run 0 "$queens" 3
stdout_is total=0

# Placed queens, against a filter of the whole list: column d in row 1, and column b in row 2.
expected=$(paste - - - - - - - - - <"$WORK/all" | grep -c '^000#0000.0#000000')
for squares in d1,b2 4:1,2:2 'D1, 2:2,d1'; do
    run 0 "$queens" --count --place "$squares"
    stdout_is "total=$expected"
done

run 0 "$queens" 4 --first --place c1
stdout_is "00#0
#000
000#
0#00
$rule"
run 0 "$queens" 32 --first --place 32:20
assert_equal "$(grep -c '^0*#0*$' "$WORK/stdout")" 32
assert_equal "$(sed -n 20p "$WORK/stdout")" '0000000000000000000000000000000#'
run 0 "$queens" 4 --first --place a1
stdout_is total=0

# refused STATUS MESSAGE ARGUMENT...
refused() {
    status=$1 message=$2
    shift 2
    run "$status" "$queens" "$@"
    stdout_is ''
    stderr_has "$message"
}
refused 1 'the queens on a1 and c3 attack each other' --place a1,c3
refused 1 'attack each other' --place a1,c1
for square in i1 a9 a0 0:1 99999999999999999999:1; do
    refused 1 "$square is off the 8x8 board" --place "$square"
done
for square in c 3 3: :3 c3x c-3 3:3:3 cc3; do
    refused 2 "not '$square'" --place "$square"
done
refused 2 32 33
refused 2 N 0
refused 2 eight eight
refused 2 --threads --threads 0
refused 2 --first --first --count
refused 2 '--place may be given only once' --place a1 --place b3
refused 2 --place --unique --place a1

run 0 "$queens" 15 --count
stdout_has total=2279184
[ ! -s "$WORK/stderr" ] || fail "a warning although the tables fit"
run 0 "$queens" 15 --count --memory 0
stdout_has total=2279184
stderr_has 'by backtracking: the faster join needs a memory limit of 1 MiB'
refused 2 --memory --memory -1

run 0 "$queens" --help
stdout_has --place
run 0 "$queens" --version

# A count that is cut short never passes for a total.
assert_partial() {
    tail -n 1 "$WORK/stdout" | grep -q '^partial=[0-9][0-9]*$' || fail "no partial= line"
    ! grep -q -e total= -e unique= "$WORK/stdout" || fail "a total after a stop"
}
run 3 "$queens" 30 --count --unique --time 20
assert_partial

rm "$WORK/stdout"
"$queens" 20 --time 20000 >"$WORK/stdout" &
until [ -s "$WORK/stdout" ]; do kill -0 $!; done
kill -TERM $!
status=0
wait $! || status=$?
assert_equal "$status" 3
assert_partial
assert_equal "$(tail -n 1 "$WORK/stdout")" "partial=$(grep -c "$rule" "$WORK/stdout")"
