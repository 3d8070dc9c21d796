#!/bin/sh
# A tiny generation, and the ways in which the programs bs-selfplay, bs-fit, bs-duel and bs-tune
# resume or refuse.
. tests/support/assert.sh

train=$BUILD/train
games() { grep -c ' \.$' "$1"; }

run 0 env GAMES=70 NODES=100 PAIRS=2 WORK_DIR="$WORK/g" sh lib/gomoku/train/generation.sh
stdout_has "held out: value"
stdout_has "4 games:"
[ "$(games "$WORK/g/games.txt")" = 70 ] || fail "the file does not hold 70 games"

# A branch has at most seven searched moves, after those of its game and at least three more.
[ "$(games "$WORK/g/branches.txt")" = 140 ] || fail "the file does not hold 140 branches"
awk '{ given = gsub(/ [0-9]+,0,0,0/, ""); if (given < 4 || NF < 4 || NF > 10) exit 1 }' \
    "$WORK/g/branches.txt" || fail "a branch has the wrong shape"
head -n 3 "$WORK/g/games.txt" | sed 's/,[0-9]*,[-0-9]*,/,300,3000,/g' >"$WORK/won.txt"
run 1 "$train/bs-selfplay" from="$WORK/won.txt" "$WORK/none.txt"
stderr_has "no close position"
run 1 "$train/bs-selfplay" from=README "$WORK/none.txt"
stderr_has "not a file of games"

# A wider margin gives openings that score further from even.
widest() { awk '{ for (i = 3; split($i, move, ",") && !move[2];) i++
                  if (move[3] ^ 2 > most ^ 2) most = move[3] } END { print int(sqrt(most ^ 2)) }' "$1"; }
run 0 "$train/bs-selfplay" games=10 nodes=100 rule=2 margin=20 "$WORK/even.txt"
run 0 "$train/bs-selfplay" games=10 nodes=100 rule=2 margin=900 "$WORK/uneven.txt"
[ "$(widest "$WORK/even.txt")" -lt "$(widest "$WORK/uneven.txt")" ] || fail "the margin did nothing"
! grep -qv '^2 15 ' "$WORK/even.txt" || fail "a game is not Renju"

# So few steps move no weight by a whole unit, so learning is shown with smaller batches.
shipped=lib/gomoku/nnue/weights.inc
awk '{ printf "%s\r\n", $0 }' $shipped >"$WORK/crlf.inc"
run 0 "$train/bs-fit" start="$WORK/crlf.inc" rate=0 revive=0 epochs=1 out="$WORK/same.inc" \
    "$WORK/g/games.txt"
cmp -s "$WORK/same.inc" $shipped || fail "weights changed on their way through the trainer"
run 0 "$train/bs-fit" start=$shipped batch=64 epochs=1 out="$WORK/new.inc" "$WORK/g/games.txt"
! cmp -s "$WORK/new.inc" $shipped || fail "nothing was learned"

# Killed in the middle of a line, self-play goes on to the games that an unbroken run plays.
run 0 "$train/bs-selfplay" games=6 nodes=100 threads=1 "$WORK/whole.txt"
{ head -n 3 "$WORK/whole.txt" && sed -n 4p "$WORK/whole.txt" | head -c 20; } >"$WORK/cut.txt"
run 0 "$train/bs-selfplay" games=6 nodes=100 threads=1 "$WORK/cut.txt"
grep ' \.$' "$WORK/cut.txt" | cmp -s - "$WORK/whole.txt" || fail "resuming changed the games"
head -c 20 "$WORK/whole.txt" >"$WORK/cut.txt"
run 0 "$train/bs-selfplay" games=1 nodes=100 "$WORK/cut.txt"
[ "$(games "$WORK/cut.txt")" = 1 ] || fail "a file cut in its first game was not resumed"
printf %s "$(head -n 5 "$WORK/whole.txt")" >"$WORK/cut.txt"
run 0 "$train/bs-selfplay" games=6 nodes=100 threads=1 "$WORK/cut.txt"
cmp -s "$WORK/cut.txt" "$WORK/whole.txt" || fail "a line without its newline swallowed the next"

# An engine and its twin each win the same game of a pair.
run 0 "$train/bs-duel" pairs=3 nodes=100
stdout_has "6 games: 50.0%, Elo +0 (95%: -"

# The sequential test ends long before its pairs run out, unless they are too few.
run 0 "$train/bs-duel" gain=150 pairs=100000 nodes=100 weights2=none
stdout_has "gain of 150: passed"
run 0 "$train/bs-duel" gain=150 pairs=100000 nodes=100
stdout_has "gain of 150: failed"
run 0 "$train/bs-duel" gain=5 pairs=2 nodes=100
stdout_has "gain of 5: undecided"

run 0 "$train/bs-tune" pairs=2 nodes=100 rate=0 constants=aspiration:77 "$WORK/tuned.txt"
stdout_has "aspiration:77,"
[ "$(games "$WORK/tuned.txt")" = 4 ] || fail "the tuner did not keep its games"

for text in "$(cat README)" 'One line, of notes' '1 2 3'; do
    printf '%s\n' "$text" >"$WORK/notes"
    run 1 "$train/bs-selfplay" games=1 "$WORK/notes"
    stderr_has "not a file of games"
    [ "$(cat "$WORK/notes")" = "$text" ] || fail "a foreign file was changed"
done
head -n 20 $shipped >"$WORK/short.inc"
run 1 "$train/bs-duel" weights="$WORK/short.inc"
stderr_has "too few weights"
run 1 "$train/bs-duel" constants=nonesuch:1
stderr_has "no constant 'nonesuch'"
run 1 "$train/bs-fit" out="$WORK/w" epochs=many
stderr_has "'many' is not a whole number"
run 1 "$train/bs-fit" out="$WORK/w" hindsight=1001
stderr_has "from 0 to 1000"
run 1 "$train/bs-duel" nodes2=5
stderr_has "nodes2 must be"
run 1 "$train/bs-fit" out="$WORK/nowhere/w" "$WORK/g/games.txt"
stderr_has "nowhere/w"
stdout_is ''
sed '2s/^[-0-9]*/32768/' $shipped >"$WORK/wide.inc"
run 1 "$train/bs-duel" weights="$WORK/wide.inc"
stderr_has "to 32767"
run 1 "$train/bs-fit" out="$WORK/w" /dev/zero
stderr_has "not a file of games"
run 1 "$train/bs-fit" out="$WORK/w" "$WORK"
stderr_has "cannot read"
run 1 sh -c '"$0" pairs=1 nodes=100 >&-' "$train/bs-duel"
stderr_has "cannot write"
