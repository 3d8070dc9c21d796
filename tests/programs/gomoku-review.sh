#!/bin/sh
# bs-gomoku review.
. tests/support/assert.sh
gomoku=$BIN/bs-gomoku
game=$WORK/game.txt

# Each side has a four from move 8 on, and only White makes it five.
printf 'Club night\r\na1 o1 a2 o2 a3 o3 a4 o4 h8 o5\r\n' >"$game"
run 0 "$gomoku" review --nodes 1000 --from 9 --progress "$game"
stdout_is "rule=freestyle

Move  Played        Score  Black  Better Score  Remark
   9  Black h8     loss:2     0%  a5     win:1  blunder, misses a forced win, allows a forced win
  10  White o5      win:1     0%

Black's chance of winning
 100% +
      |
      |
      |
      |
  50% +----
      |OOOO
      |OOOO
      |OOOO
      |OOOO
   0% +OOOO
 move  9

       Inaccuracies  Mistakes  Blunders  Wins missed  Wins allowed
Black             0         0         1            1             1
White             0         0         0            0             0"
stderr_has '2 of 2 moves judged'

run 0 "$gomoku" review --time 4 --to sgf - <"$game"
assert_equal "$(cat "$WORK/stderr")" ''
stdout_has 'GN[Club night]'
stdout_has 'better is a5, score win:1]BM[2]'
stdout_has '(;B[ak])'
mv "$WORK/stdout" "$WORK/game.sgf"
run 0 "$gomoku" convert --to moves "$WORK/game.sgf"
stdout_is 'a1 o1 a2 o2 a3 o3 a4 o4 h8 o5'

run 0 "$gomoku" review --depth 2 --to sgf --move 8 --moves a5 "$game"
stdout_has ';B[ak]C[Review: score win:1, Black 100%]'

run 0 "$gomoku" review --nodes 1000 --rule renju --black 'g8 i8 h7 h9' --turn black --moves h8
stdout_has 'is forbidden'

# A long game is squeezed into the chart, which still ends with its last move.
run 0 "$gomoku" review --nodes 4 --size 5 --moves "$(yes pass | head -n 140)"
stdout_has ' move  2       20        40        60        80       100       120       140'

run 1 "$gomoku" review
stderr_has 'no moves to review'
run 1 "$gomoku" review --from 11 "$game"
stderr_has 'the last move is number 10'

# The first line of progress shows that the signal will be caught.
mkfifo "$WORK/progress"
"$gomoku" review --time 600000 --progress --moves 'h8 i9' >"$WORK/stdout" 2>"$WORK/progress" &
{
    read -r _
    kill -TERM $!
    cat >"$WORK/stderr"
} <"$WORK/progress"
status=0
wait $! || status=$?
assert_equal $status 3
stderr_has stopped
