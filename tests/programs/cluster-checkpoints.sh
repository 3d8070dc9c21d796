#!/bin/sh
# --checkpoint and --progress. Totals are from OEIS A000170.
. tests/support/assert.sh
queens=$BIN/bs-queens
saved=$WORK/saved

# Short runs add up, on any number of threads, and a finished checkpoint gives the total again.
runs=0
until "$queens" 14 --count --checkpoint "$saved" --time 1 --threads $((runs % 3 + 1)) >"$WORK/out"; do
    grep -q '^partial=' "$WORK/out" || fail "no partial= line"
    runs=$((runs + 1))
    [ $runs -lt 10 ] || break
done
for _ in first again; do
    run 0 "$queens" 14 --count --unique --checkpoint "$saved"
    stdout_is "total=365596
unique=45752"
done

# refused MESSAGE ARGUMENT...: and the file stays as it was.
refused() {
    message=$1
    shift
    cp "$saved" "$WORK/before"
    run 1 "$queens" --checkpoint "$saved" "$@"
    stdout_is ''
    stderr_has "$message"
    cmp "$saved" "$WORK/before"
}
refused 'queens-14.1, not queens-13.1' 13 --count
refused 'whole tree' 14 --count --shard 1/2
refused queens-14-ordered 14
printf x >>"$saved"
refused damaged 14 --count
echo 'my notes' >"$saved"
refused 'not a checkpoint' 14 --count
: >"$saved"
refused empty 14 --count
run 1 "$queens" --count --checkpoint "$WORK/no/folder"
stderr_has 'cannot write the checkpoint'
run 1 "$queens" --count --checkpoint "$WORK"
mkfifo "$WORK/pipe"
run 1 "$queens" --count --checkpoint "$WORK/pipe"
stderr_has 'not a regular file'

# interrupt SIGNAL ARGUMENT...: sends it once a run has written the file, and sets $status.
interrupt() {
    signal=$1
    shift
    cp "$saved" "$WORK/before" 2>/dev/null || :
    "$queens" --checkpoint "$saved" "$@" >"$WORK/out" &
    while { [ ! -e "$saved" ] || cmp -s "$saved" "$WORK/before"; } && kill -0 $! 2>/dev/null; do :; done
    kill -"$signal" $! 2>/dev/null || true
    status=0
    wait $! || status=$?
}

rm "$saved"
for _ in 1 2 3 4 5; do interrupt KILL 15 --count --interval 1; done 2>/dev/null
run 0 "$queens" 15 --count --checkpoint "$saved"
stdout_is total=2279184

# No room for the next one: the last stays whole.
cp tests/compat/stored/queens-15-join.checkpoint "$WORK/old"
assert_equal "$(fill_disk && "$queens" 15 --count --checkpoint "$WORK/old" --interval 1 2>&1 |
    grep -c 'cannot write the checkpoint')" 1
cmp tests/compat/stored/queens-15-join.checkpoint "$WORK/old"

# A count that finishes gives its total even so, and a finished checkpoint needs no room.
without_room() { (fill_disk && "$queens" "$@" 2>/dev/null && echo 0 || echo $?) | xargs; }
cp tests/compat/stored/queens-13.checkpoint "$WORK/old"
assert_equal "$(without_room 13 --count --checkpoint "$WORK/old" --interval 999999)" 'total=73712 1'
cmp tests/compat/stored/queens-13.checkpoint "$WORK/old"
assert_equal "$(without_room 15 --count --checkpoint "$saved")" 'total=2279184 0'

# A signal saves all that was counted, so the next run goes on from there.
rm "$saved"
interrupt TERM 20 --count
assert_equal $status 3
before=$(sed -n 's/^partial=//p' "$WORK/out")
run 3 "$queens" 20 --count --checkpoint "$saved" --time 1
[ "$(sed -n 's/^partial=//p' "$WORK/stdout")" -ge "$before" ] || fail "work was lost"

# A link and the permissions outlast the replacement.
chmod 600 "$saved"
ln -s saved "$WORK/link"
run 3 "$queens" 20 --count --checkpoint "$WORK/link" --time 1
[ -L "$WORK/link" ] || fail "the link was replaced"
assert_equal "$(find "$saved" -perm 600)" "$saved"
rm "$saved"
ln -s "$WORK/link" "$WORK/chain"
run 0 "$queens" --count --checkpoint "$WORK/chain"
[ -L "$WORK/link" ] && [ -f "$saved" ] || fail "links to a new file were not followed"

run 0 "$queens" --count --progress
stdout_is total=92
stderr_has '100.0% done'
run 0 "$queens" --count
[ ! -s "$WORK/stderr" ] || fail "progress without a terminal"
