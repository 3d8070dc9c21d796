#!/bin/sh
# The port's engine plays whole games against the native one, which is in $NATIVE.
. tests/support/assert.sh
engine=$BIN/pbrain-boardsearch
cr=$(printf '\r')

# start_black PROGRAM: it reads from descriptor 3 and answers on 4. White has 5 and 6.
start_black() {
    rm -f "$WORK/in" "$WORK/out" && mkfifo "$WORK/in" "$WORK/out"
    "$1" <"$WORK/in" >"$WORK/out" &
    black=$!
    exec 3>"$WORK/in" 4<"$WORK/out"
}

end_black() {
    tell 3 END
    wait "$black" || fail "END gave status $?"
}

# tell DESCRIPTOR LINE...: ends each line as a manager on Windows does.
tell() {
    to=$1
    shift
    printf '%s\r\n' "$@" >&"$to"
}

# hear DESCRIPTOR: sets $answer.
hear() {
    read -r answer <&"$1" || fail "an engine ended after: ${moves-}"
    answer=${answer%"$cr"}
}

# move DESCRIPTOR: adds the engine's answer to $moves, and fails once that has ended the game.
move() {
    hear "$1"
    case $answer in *[!0-9,]*) fail "'$answer' is no move, after: $moves" ;; esac
    moves="$moves $(echo "$answer" | awk -F , '{ printf "%c%d", 97 + $1, 1 + $2 }')"
    run 0 "$NATIVE/bs-gomoku" status --moves "$moves"
    grep -qx result=none "$WORK/stdout"
}

# play PROGRAM SETTING...: leaves a game in $moves, with PROGRAM as Black.
play() {
    start_black "$1"
    shift
    tell 3 'START 15' "$@" BEGIN
    tell 5 'START 15' 'INFO max_node 2000'
    for side in 4 6; do
        hear $side
        assert_equal "$answer" OK
    done
    moves=''
    while move 4 && tell 5 "TURN $answer" && move 6; do
        tell 3 "TURN $answer"
    done
    end_black
    echo "$(grep result= "$WORK/stdout"):$moves"
}

mkfifo "$WORK/white-in" "$WORK/white-out"
"$NATIVE/pbrain-boardsearch" <"$WORK/white-in" >"$WORK/white-out" &
exec 5>"$WORK/white-in" 6<"$WORK/white-out"

# With one thread and no clock, every system plays the same game.
play "$NATIVE/pbrain-boardsearch" 'INFO max_node 2000'
expected=$moves
play "$engine" 'INFO max_node 2000'
assert_equal "$moves" "$expected"

play "$engine" 'INFO thread_num 2' 'INFO timeout_turn 50' 'INFO timeout_match 60000'

# A line may end in CR alone, and is then answered without a wait for LF.
start_black "$engine"
printf 'START 15\r' >&3
hear 4
assert_equal "$answer" OK

# A quiet position takes the whole turn, by a clock outside the engine. The upper bound is loose
# enough for a busy machine, and still catches a wrong unit.
before=$(date +%s%3N)
tell 3 'INFO timeout_turn 1000' BOARD 2,2,1 12,12,2 DONE
hear 4
spent=$(($(date +%s%3N) - before))
echo "A turn of 1000 ms took $spent ms."
[ $spent -ge 900 ] && [ $spent -lt 9000 ] || fail "the engine's clock is wrong"
end_black
