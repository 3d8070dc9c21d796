#!/bin/sh
# bs-gomoku play loses no game: neither the one in hand, nor any that a file already holds.
. tests/support/assert.sh
gomoku=$BIN/bs-gomoku
cd "$WORK"

# play STATUS INPUT OPTION...
play() {
    status=$1
    printf %b "$2" >input
    shift 2
    run "$status" "$gomoku" --nodes 2000 "$@" <input
}

# holds FILE GAME...
holds() {
    run 0 "$gomoku" convert --to moves "$1"
    shift
    stdout_is "$(printf '%s\n' "$@")"
}

# A game is continued with its size, rule and players.
play 0 'a1\nb2\n' --engine none --size 9 --rule renju --level 7 --save game.sgf
play 0 'c3\nlevel\n' --save game.sgf
stdout_has '9x9, renju rule. Black: Player 1. White: Player 2.'
stderr_has 'is now 7'
holds game.sgf 'a1 b2 c3'
play 0 'd4\nundo\nundo\n' game.sgf --save game.sgf
holds game.sgf 'a1 b2'

# Other games stay behind the latest, however it was started.
play 0 'new\nnew\ne5\n' --save game.sgf
play 0 'o15\n' --engine none --size 15 --save game.sgf
play 0 'f6\n' game.sgf --game 3 --move 1 --save game.sgf
holds game.sgf 'a1 f6' o15 e5 'a1 b2'

# So do a finished game whose moves are taken back, and one that has been edited.
five='a1 b1 a2 b2 a3 b3 a4 b4 a5'
play 0 'undo\nredo\nundo\nundo\n' --engine none --moves "$five" --save won.sgf
holds won.sgf "${five% b4 a5}" "$five"
play 0 'h8\nsave noted.sgf\ni9\nsave\n' --engine none
for edit in 's/;W/;C[Ada]W/' 's/Player 1/Ada/' 's/PB/EV[Ada]PB/' 's/;W/;LB[aa:Ada]W/'; do
    sed "$edit" noted.sgf >edited.sgf
    play 0 'load edited.sgf\nj10\nsave\n'
    holds edited.sgf 'h8 i9 j10' 'h8 i9'
    grep -q Ada edited.sgf || fail "this was lost: $edit"
done

# An earlier state that was not edited is replaced, whatever kind of game it is.
for kind in --swap2 '--minimax --depth 1' '--black a9 --white a8' '--turn white'; do
    rm -f once.sgf
    # shellcheck disable=SC2086 # The options are to be split.
    play 0 'h8\nnew\nprevious\ni9\nj10\nblack\nk5\n' --engine none --save once.sgf $kind
    assert_equal "$(grep -c GAMEID once.sgf)" 1
done

# A name may be quoted, and a file needs no command before it.
play 0 'h8\nsave "a b.sgf"\n' --engine none
run 0 "$gomoku" 'a b.sgf' </dev/null
stdout_has 'White (O) to move'

# Swap2 goes on from any step, and the players keep the colours that they picked.
play 0 'two\na1\n' --swap2 --engine black --moves 'h8 i9 h9' --save swap.sgf
play 0 '' --save swap.sgf
stdout_has 'place stone 5 of 5'
play 0 'black\n' --swap2 --engine black --save picked.sgf
play 0 '' picked.sgf
stdout_has 'Swap2. Black: You. White: Engine'

# The file is whole after a kill that comes between moves.
mkfifo pipe
: >shown
"$gomoku" --engine none --save killed.sgf <pipe >shown &
exec 3>pipe
printf 'h8\ni9\nmoves\n' >&3
until grep -qx 'h8 i9' shown; do kill -0 $!; done
kill -KILL $!
exec 3>&-
holds killed.sgf 'h8 i9'

# A failure is reported, and leaves the game and the file as they were.
echo 'Dear diary' >notes
echo '(;SZ[15];B[hh];W[hh])' >damaged.sgf
cat notes damaged.sgf >before
play 0 'h8\nsave notes\nsave damaged.sgf\nsave no/where\nsave .\nload notes\nload none\nmoves\n' \
    --engine none
stdout_has_line h8
for complaint in 'save to notes: it holds something other' 'save to damaged.sgf' \
    'save to no/where' 'save to .:' 'load notes' 'load none'; do
    stderr_has "cannot $complaint"
done
play 1 'h8\n' --save notes
play 1 'h8\n' --save -
cat notes damaged.sgf | cmp -s - before || fail 'a file was written over'
play 1 'h8\nmoves\n' --engine none --save no/where
stdout_has_line h8
stderr_has 'cannot save to no/where'
full=$(
    fill_disk
    printf 'i9\nsave\nmoves\n' | "$gomoku" --save game.sgf 2>&1 || echo failed
)
case $full in *'cannot save to game.sgf'*'a1 f6 i9'*failed) ;; *) fail "on a full disk: $full" ;; esac
holds game.sgf 'a1 f6' o15 e5 'a1 b2'
