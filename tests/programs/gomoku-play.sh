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
play 'help\n'
stdout_has '  previous          return'
stdout_has '  level N           set'
play 'a1\nnew\nb2\nmoves\n' --engine none --moves h8
last_line_is b2

# A game that another replaced comes back whole, even after an empty one.
play 'previous\na1\nb2\nundo\nnew 9\nlevel 2\nnew\nc3\nprevious\nredo\no15\nlevel\nmoves\nprevious\nmoves\n' \
    --engine none
stderr_has 'there is no previous game'
stderr_has 'is now 10'
stdout_has_line 'a1 b2 o15'
last_line_is c3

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

# Settings change in the middle of a game, and a bad one changes nothing.
play 'a1\nnew 27\nnew chess\nlevel 11\nengine me\nundo 2\nmoves\nNew 9 Renju\ni9\nj9\nmoves\n' --engine none
stdout_has_line a1
last_line_is i9
for complaint in 'a size from 5 to 26' 'from 1 to 10' 'black, white, both or none' \
    'takes nothing' 'j9 is off the 9x9 board'; do
    stderr_has "$complaint"
done
play 'level 1\nengine white\n' --engine none --moves "$four k8"
stdout_has '8. White plays l8'
run 0 "$gomoku" --minimax --depth 2 --moves "$four k8" </dev/null
stdout_has '8. White plays l8'

# A first game is at an easy level. Games vary, unless they have the same seed.
run 0 "$gomoku" </dev/null
stdout_has 'White: Engine, level 3.'
whole_game() {
    "$gomoku" --engine both --level 2 "$@" | cksum
}
assert_equal "$(whole_game --seed 5)" "$(whole_game --seed 5)"
[ "$(for _ in 1 2 3; do whole_game; done | sort -u | wc -l)" -gt 1 ] || fail 'games do not vary'

# Swap2. The engine is Black or White after it as the picks say, and undo goes back through them.
play 'h8\npass\ni9\nh9\nh7\ntwo\ng7\nf6\ntwo\nwhite\nundo\nundo\nredo\nredo\na1\nmoves\n' \
    --swap2 --engine none
last_line_is 'h8 i9 h9 g7 f6 a1'
stderr_has 'the opening has no passes'
stderr_has 'first choose black, white or two'
stderr_has ': choose black or white'
play 'black\n' --swap2 --engine black
stdout_has 'The engine opens with '
stdout_has '4. White plays '
last_line_is 'Black (X) to move.'
play 'white\nundo\nundo\n' --swap2 --engine black
stdout_has_line 'White (O) to move.'
stderr_has 'no move to take back'
last_line_is 'Swap2: take "black" or "white", or add "two" stones. White moves next.'
play 'two\nh9\ng7\n' --swap2 --engine black --moves 'h8 a1 i8'
grep -Eq '^The engine takes (Black|White)' "$WORK/stdout" || fail_run 'no colour was taken'
play 'h8\na1\ni8\n' --swap2
stdout_has_line 'The engine takes Black'
last_line_is 'White (O) to move.'
run 2 "$gomoku" --swap2 --black h8
run 2 "$gomoku" --swap2 --minimax
