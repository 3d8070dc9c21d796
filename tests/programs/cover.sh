#!/bin/sh
# bs-cover: what it prints, how it divides its work, and what it refuses.
. tests/support/assert.sh

# dominoes N: the tilings of an N by N board, which OEIS A004003 counts.
dominoes() {
    awk -v n="$1" 'BEGIN {
        for (i = 0; i < n * n; i++) printf "s%d ", i
        for (i = 0; i < n * n; i++) {
            if ((i + 1) % n) printf "\ns%d s%d", i, i + 1
            if (i + n < n * n) printf "\ns%d s%d", i, i + n
        } }' >"$WORK/$1.dlx"
}

printf 'a b c | x\nc  x:red\nb c\nx:red b a\n' >"$WORK/small.dlx"
run 0 "$BIN/bs-cover" - <"$WORK/small.dlx"
stdout_is "c x:red
x:red b a

total=1"
run 0 "$BIN/bs-cover" --first "$WORK/small.dlx"
stdout_is "c x:red
x:red b a"

printf 'a\033[2J \303\251\302\233 | x\na\033[2J \303\251\302\233 x:\007\n' >"$WORK/escape.dlx"
run 0 "$BIN/bs-cover" --first "$WORK/escape.dlx"
stdout_is 'a\x1b[2J é\x9b x:\x07'

dominoes 3
run 0 "$BIN/bs-cover" --first "$WORK/3.dlx"
stdout_is total=0

dominoes 4
run 0 "$BIN/bs-cover" "$WORK/4.dlx"
stdout_has_line total=36
assert_equal "$(awk -v RS= 'NF == 16 && !seen[$0]++ { n++ } END { print n }' "$WORK/stdout")" 36

dominoes 6
for option in --threads=2 --memory=0 "--checkpoint=$WORK/saved" "--checkpoint=$WORK/saved"; do
    run 0 "$BIN/bs-cover" --count "$option" "$WORK/6.dlx"
    stdout_is total=6728
done
run 1 "$BIN/bs-cover" --count --checkpoint "$WORK/saved" "$WORK/4.dlx"

for shard in 1 2 3; do
    "$BIN/bs-cover" --count --shard "$shard/3" "$WORK/6.dlx" >"$WORK/$shard.out"
done
run 0 "$BIN/bs-cover" --merge "$WORK/1.out" "$WORK/2.out" "$WORK/3.out"
stdout_is total=6728
"$BIN/bs-cover" --count --shard 3/3 "$WORK/4.dlx" >"$WORK/3.out"
run 1 "$BIN/bs-cover" --merge "$WORK/1.out" "$WORK/2.out" "$WORK/3.out"

dominoes 13
run 3 "$BIN/bs-cover" --first --time 20 "$WORK/13.dlx"
stdout_is partial=0

dominoes 14
run 3 "$BIN/bs-cover" --count --memory 0 --time 50 "$WORK/14.dlx"
stdout_has partial=

awk 'BEGIN { print "a | x\na"; for (i = 0; i < 12; i++) print "x" }' >"$WORK/idle.dlx"
run 0 "$BIN/bs-cover" --count "$WORK/idle.dlx"
stdout_is total=1
stderr_has "idle.dlx: line 3: the option has no primary item"
stderr_has "2 more warnings"

printf 'a b\na\nc\n' >"$WORK/bad.dlx"
run 1 "$BIN/bs-cover" "$WORK/bad.dlx"
stdout_is ""
stderr_has "bad.dlx: line 3: "

dd if=/dev/null of="$WORK/huge.dlx" bs=1048576 seek=257 2>/dev/null
run 1 "$BIN/bs-cover" "$WORK/huge.dlx"
stderr_has "256 MiB"
run 1 "$BIN/bs-cover" "$WORK/absent"
stderr_has "cannot open"
run 2 "$BIN/bs-cover"
run 2 "$BIN/bs-cover" --first --count "$WORK/4.dlx"

# A lone 8-bit control is escaped, and the same byte within a UTF-8 character is not.
printf 'a\233 \303\233\na\233 \303\233\n' >"$WORK/csi.dlx"
run 0 "$BIN/bs-cover" --first "$WORK/csi.dlx"
assert_equal "$(head -n 1 "$WORK/stdout")" "$(printf 'a\\x9b \303\233')"
