#!/bin/sh
# bs-gomoku play, line by line.
. tests/support/assert.sh
gomoku=$BIN/bs-gomoku

# play INPUT OPTION...: INPUT has the escapes of printf's %b.
play() {
    printf %b "$1" >"$WORK/input"
    shift
    run 0 "$gomoku" --nodes 2000 "$@" <"$WORK/input"
}

last_line_is() {
    assert_equal "$(tail -n 1 "$WORK/stdout")" "$1"
}

play ''
last_line_is 'Black (X) to move.'

play '\0357\0273\0277h8\r\nI9\n\n  J 10 \rpass\nMoves' --engine none
last_line_is 'h8 i9 j10 pass'

play "h8\nh8\nz9\nhelo\ni9$(printf '%200s' x)\nredo\nmoves\n" --engine none
last_line_is h8
stderr_has 'h8 already holds a black stone'
stderr_has 'z9 is off the 15x15 board'
stderr_has '"helo" is not a point'
stderr_has 'no move to play again'

play 'a1\nb2\nc3\nundo\nundo\nredo\nd4\nredo\nmoves\nquit\nhelp\n' --engine none
last_line_is 'a1 b2 d4'
play 'a1\nnew\nb2\nmoves\n' --engine none --moves h8
last_line_is b2

# The engine must block, so its move is known. Undo and redo take it along.
four='h8 g8 i8 a1 j8 a15'
play 'k8\nundo\nmoves\nredo\nmoves\n' --moves "$four"
stdout_has '8. White plays l8'
stdout_has_line "$four"
last_line_is "$four k8 l8"

play 'hint\nl8\nm8\nundo\nmoves\n' --moves "$four k8 o1"
stdout_has 'Hint: l8 (score win:1'
stdout_has_line 'Black wins with h8 i8 j8 k8 l8.'
stderr_has 'the game is over'
last_line_is "$four k8 o1"

play 'undo\n' --engine black
stdout_has '1. Black plays '
stderr_has 'no move to take back'
last_line_is 'White (O) to move.'

play 'h8\n' --rule renju --black 'g8 i8 h7 h9' --turn black
last_line_is 'White wins: Black made a forbidden double-three at h8.'

# The engine's game with itself must be a whole, legal one.
for rule in freestyle renju; do
    play '' --engine both --size 9 --rule $rule
    ! grep -q "$(printf '\033')" "$WORK/stdout" || fail 'the output holds an escape code'
    moves=$(awk '$3 == "plays" { print $4 }' "$WORK/stdout")
    run 0 "$gomoku" status --size 9 --rule $rule --moves "$moves"
    grep -Eqx 'reason=(five|full)' "$WORK/stdout" || fail "an unfinished game: $moves"
done
