#!/bin/sh
# --shard and --merge. Totals are from OEIS A000170.
. tests/support/assert.sh
queens=$BIN/bs-queens

for i in 1 2 3; do
    "$queens" 12 --count --shard $i/3 --threads 1 >"$WORK/$i"
    run 0 env BOARDSEARCH_CPU=scalar "$queens" 12 --count --shard $i/3 --threads 3
    cmp "$WORK/stdout" "$WORK/$i"
done
run 0 "$queens" --merge "$WORK/3" "$WORK/1" - <"$WORK/2"
stdout_is total=14200

# Listed shards, more of them than there are solutions, print each board once.
for i in 1 2 3 4 5 6 7; do "$queens" 6 --shard $i/7; done >"$WORK/listed"
boards() { grep '#' | paste - - - - - - | sort; }
assert_equal "$(boards <"$WORK/listed")" "$("$queens" 6 | boards)"
run 0 "$queens" --merge "$WORK/listed"
stdout_is total=4

# refused MESSAGE FILE...
refused() {
    message=$1
    shift
    run 1 "$queens" --merge "$WORK/1" "$@"
    stdout_is ''
    stderr_has "$message"
}
refused '2 of 3 shards are missing: 2, 3'
refused 'shard 1/3 is repeated' "$WORK/1"
refused 'cannot open' "$WORK/none"
refused "$WORK" "$WORK"
"$queens" 11 --count --shard 2/3 >"$WORK/other"
refused 'queens-11' "$WORK/other"
"$queens" 12 --count --shard 2/4 >"$WORK/other"
refused 'one of 4' "$WORK/other"
sed '$s/.$//' "$WORK/2" >"$WORK/other"
refused damaged "$WORK/other" "$WORK/3"

run 3 "$queens" 26 --count --shard 2/3 --time 10
stdout_has partial=
! grep -q total= "$WORK/stdout" || fail "a total after a stop"
mv "$WORK/stdout" "$WORK/other"
: >"$WORK/empty"
refused 'other: the shard did not finish' "$WORK/other" "$WORK/empty"
stderr_has 'empty: there is no result'

for shard in 0/3 4/3 1/0 1/100001 3 1/ /3 1/2/3 a/b ''; do
    run 2 "$queens" --shard "$shard"
    stderr_has --shard
done
run 2 "$queens" --merge
run 2 "$queens" --shard 1/2 --unique
run 2 "$queens" 8 9
