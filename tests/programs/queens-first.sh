#!/bin/sh
# bs-queens --first above 32 queens: one line of columns, checked here by the rules alone.
. tests/support/assert.sh
queens=$BIN/bs-queens

assert_solution() {
    assert_equal "$(wc -l <"$WORK/stdout" | tr -d ' ')" 1
    assert_equal "$(tr ' ' '\n' <"$WORK/stdout" | awk -v n="$1" '
        { faults += $1 < 1 || $1 > n || column[$1]++ || up[NR + $1]++ || down[NR - $1]++ }
        END { print NR, faults }')" "$1 0"
}

run 0 "$queens" 50000 --first
assert_solution 50000
run 0 "$queens" 1000000 --first --place 1000000:1
assert_equal "$(cut -d ' ' -f 1 "$WORK/stdout") $(wc -w <"$WORK/stdout" | tr -d ' ')" '1000000 1000000'

run 0 "$queens" 100 --first --place 50:1,1:51,100:99,c3
assert_solution 100
assert_equal "$(cut -d ' ' -f 1,3,51,99 "$WORK/stdout")" '50 3 1 100'
first=$(cat "$WORK/stdout")
run 0 "$queens" 100 --first --place 50:1,1:51,100:99,c3
stdout_is "$first"
run 0 "$queens" 100 --first --place 50:1,1:51,100:99,c3 --seed 1
assert_solution 100
[ "$(cat "$WORK/stdout")" != "$first" ] || fail "the seed changed nothing"

run 2 "$queens" 1000001 --first
stderr_has 1000000
run 2 "$queens" 33
stderr_has --first
run 1 "$queens" 100 --first --place 1:1,99:99
stderr_has 'the queens on 1:1 and 99:99 attack each other'
