#!/bin/sh
# After SIGINT a program prints what it has and dies by that signal. An ignored one stays ignored.
. tests/support/assert.sh
saved=$WORK/saved

# A background job inherits SIGINT as ignored, and no shell can undo that.
env --default-signal=INT true 2>/dev/null || skip "env cannot reset a signal"

# interrupted PATTERN COMMAND...: it prints a line with PATTERN. No program exits with 130 itself.
interrupted() {
    pattern=$1
    shift
    rm -f "$WORK/stderr"
    env --default-signal=INT "$@" --progress >"$WORK/stdout" 2>"$WORK/stderr" &
    until [ -s "$WORK/stderr" ]; do kill -0 $!; done
    kill -INT $!
    status=0
    wait $! || status=$?
    assert_equal $status 130
    grep -q "$pattern" "$WORK/stdout" "$WORK/stderr" || fail "$1 printed no $pattern"
}

interrupted '^partial=[0-9]' "$BIN/bs-queens" 20 --count --checkpoint "$saved"
before=$(sed 's/^partial=//' "$WORK/stdout")
run 3 "$BIN/bs-queens" 20 --count --checkpoint "$saved" --time 1
[ "$(sed 's/^partial=//' "$WORK/stdout")" -ge "$before" ] || fail "work was lost"

interrupted stopped "$BIN/bs-gomoku" review --moves 'h8 i9' --time 600000

# The count outlives both signals, so it writes its checkpoint again and again.
rm "$saved"
(trap '' INT TERM && exec "$BIN/bs-queens" 20 --count --checkpoint "$saved" --interval 1) &
until [ -e "$saved" ]; do kill -0 $!; done
for _ in 1 2 3 4; do
    kill -INT $!
    kill -TERM $!
    before=$(cksum <"$saved")
    while [ "$(cksum <"$saved")" = "$before" ]; do kill -0 $!; done
done
kill -KILL $!
status=0
wait $! 2>/dev/null || status=$?
assert_equal $status 137

# ThreadSanitizer holds a signal back until the blocked write returns, so the rest would never end.
case $CFLAGS in *sanitize=thread*) exit 0 ;; esac

# A reader that stalls does not hold up a signal, and the listing resumes from its first solution.
rm -f "$saved"
mkfifo "$WORK/pipe"
"$BIN/bs-queens" 12 --checkpoint "$saved" >"$WORK/pipe" 2>"$WORK/stderr" &
exec 3<"$WORK/pipe"
read -r _ <&3
sleep 0.2
kill -TERM $!
status=0
wait $! || status=$?
exec 3<&-
[ $status -eq 143 ] || assert_equal $status 3 # The signal may have come before the pipe was full.
"$BIN/bs-queens" 12 >"$WORK/all"
"$BIN/bs-queens" 12 --checkpoint "$saved" | cmp - "$WORK/all"
