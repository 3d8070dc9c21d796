#!/bin/sh
# A resumed listing skips no solution, however its output failed; and a resumed count gets on.
. tests/support/assert.sh
saved=$WORK/saved

# queens_dlx N: N queens as an exact-cover problem.
queens_dlx() {
    awk -v n="$1" 'BEGIN {
        for (i = 0; i < n; i++) printf "r%d c%d ", i, i
        printf "|"
        for (i = 0; i < 2 * n - 1; i++) printf " a%d b%d", i, i
        for (i = 0; i < n; i++)
            for (j = 0; j < n; j++) printf "\nr%d c%d a%d b%d", i, j, i + j, i - j + n - 1
        print ""
    }'
}

# The whole solutions in a listing, one a line.
solutions() {
    awk '/^=*$/ { print text; text = ""; next } { text = text $0 }' "$@"
}

# check COMMAND...: $WORK/first and the resumed listing together hold all of it.
check() {
    run 0 "$@" --checkpoint "$saved"
    assert_equal "$(tail -n 1 "$WORK/stdout")" "$(tail -n 1 "$WORK/all")"
    { solutions "$WORK/first" && solutions "$WORK/stdout"; } | sort -u >"$WORK/seen"
    assert_equal "$(solutions "$WORK/all" | sort | comm -23 - "$WORK/seen" | wc -l | xargs)" 0
    rm "$saved"
}

never_reads() { sleep 0.1; }
reads_late() { sleep 0.1 && head -n 9; }
reads_a_little() { head -n 9; }
reads_most() { head -n $(($(wc -l <"$WORK/all") - 20)); }

# survives COMMAND...
survives() {
    "$@" >"$WORK/all"
    for reader in never_reads reads_late reads_a_little reads_most; do
        { "$@" --checkpoint "$saved" --interval 1 2>"$WORK/said" || echo $? >"$WORK/status"; } |
            $reader >"$WORK/first"
        assert_equal "$(cat "$WORK/status")" 1
        grep -q 'cannot write to standard output' "$WORK/said" || fail "no message"
        rm "$WORK/status"
        check "$@"
    done

    # A reader that takes everything leaves nothing to print again.
    "$@" --checkpoint "$saved" --interval 1 | cmp - "$WORK/all"
    run 0 "$@" --checkpoint "$saved"
    stdout_is "$(tail -n 1 "$WORK/all")"
    rm "$saved"

    # The limit on file sizes holds a checkpoint, and not the listing.
    (ulimit -f 2 && ! "$@" --checkpoint "$saved" --interval 1 >"$WORK/first" 2>/dev/null) ||
        fail "the listing fitted"
    sed '$d' "$WORK/first" >"$WORK/whole" && mv "$WORK/whole" "$WORK/first"
    check "$@"
}

# The first fits in one read of a pipe, and the others overflow it.
survives "$BIN/bs-queens" 7
survives "$BIN/bs-queens" 10
queens_dlx 10 >"$WORK/queens"
survives "$BIN/bs-cover" "$WORK/queens"

# Each short run of a vast count ends, and adds to the last.
queens_dlx 22 >"$WORK/queens"
before=0 gains=0
while [ $gains -lt 3 ]; do
    run 3 "$BIN/bs-cover" "$WORK/queens" --count --checkpoint "$saved" --time 20
    now=$(sed 's/^partial=//' "$WORK/stdout")
    [ "$now" -ge $before ] || fail "work was lost"
    gains=$((gains + (now > before))) before=$now
done
