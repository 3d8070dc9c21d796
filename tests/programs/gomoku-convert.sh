#!/bin/sh
# bs-gomoku convert, and files as positions.
. tests/support/assert.sh
gomoku=$BIN/bs-gomoku
games=$WORK/games.txt
overline='a1 c1 a2 c2 a3 c3 a5 e1 a6 e2 a4 e3'
printf 'h8 i9 j10\r\nh8 h8\r\n%s\r\nH8,T20\r\n' "$overline" >"$games"

run 1 "$gomoku" convert --to moves "$games"
stdout_is "h8 i9 j10
$overline"
stderr_has 'games.txt: game 2: line 2: move 2: h8 is occupied'
stderr_has 'game 4: line 4: move 2: t20 is off the 15x15 board; is --size needed?'
run 0 "$gomoku" convert --to psq --game 4 --size 20 --rule renju - <"$games"
stdout_is 'Piskvorky 20x20, 0:0, 0
8,13,0
20,1,0
-1
0,Renju'

mv "$WORK/stdout" "$WORK/game.psq"
run 0 "$gomoku" status "$WORK/game.psq"
stdout_has_line size=20
stdout_has_line rule=renju
run 0 "$gomoku" status --rule caro --move 1 "$WORK/game.psq"
stdout_has_line rule=caro
stdout_has_line turn=white

run 1 "$gomoku" status --game 3 "$games"
stderr_has 'goes on after move 11, which ends it under the freestyle rule'
stderr_has --rule
run 0 "$gomoku" status --game 3 --rule standard "$games"
stdout_has_line result=none
run 0 "$gomoku" best --depth 2 --game 3 --move 10 "$games"
stdout_has_line move=a4
run 0 "$gomoku" play --engine none --moves a1 "$games" <<END
moves
END
stdout_has 'h8 i9 j10 a1'
run 1 "$gomoku" show --game 5 "$games"
stderr_has 'there is no game 5: the last is game 4'
run 1 "$gomoku" show --move 4 "$games"
stderr_has 'there is no move 4: the game has 3'

printf 'h8 i9 j10\ng7\n' >"$games"
run 0 "$gomoku" convert --to moves "$games"
stdout_is 'h8 i9 j10 g7'
stderr_has 'lines 1 to 2 are read as one game, not one game each; --layout'
run 0 "$gomoku" convert --to moves --layout lines "$games"
stdout_has_line g7

"$gomoku" show --style plain --moves 'h8 i9' >"$games"
run 0 "$gomoku" status --turn white "$games"
stdout_has_line turn=white
run 0 "$gomoku" convert --to moves "$games"
stderr_has 'a move list loses 2 set-up stones'

printf '15\n15\n1\n7 7\n' >"$WORK/game.SAV"
run 1 "$gomoku" show "$WORK/game.SAV"
stderr_has 'Yixin .sav'
run 1 "$gomoku" show /dev/zero
stderr_has 'binary data'
run 1 "$gomoku" show "$WORK"
stderr_has 'cannot read'
run 1 "$gomoku" convert --to sgf "$WORK/missing"
stderr_has 'cannot open'
run 2 "$gomoku" convert "$games"
run 2 "$gomoku" show --move 1
run 2 "$gomoku" show --black h8 "$games"

# A rule that is not known stops whatever judges, and nothing else.
echo '(;RU[Pente];B[hh];W[hg])' >"$games"
for command in status best 'solve --vcf' review play; do
    # shellcheck disable=SC2086
    run 1 "$gomoku" $command "$games" </dev/null
    stderr_has 'line 1: the rule "Pente" is not known; give the game'\''s rule with --rule'
done
run 0 "$gomoku" status --rule standard "$games"
stdout_has_line rule=standard
run 0 "$gomoku" show "$games"
run 0 "$gomoku" convert --to svg "$games"
run 0 "$gomoku" convert --to sgf "$games"
stdout_has 'RU[Pente]'

printf '(;SZ[15]\nPB[\337\355];B[hh])' >"$games"
run 0 "$gomoku" convert --to moves "$games"
stdout_is h8
stderr_has 'line 2: some text is not in the encoding UTF-8'
stderr_has --encoding
run 0 "$gomoku" convert --to sgf --encoding CP1251 "$games"
stdout_has 'PB[Ян]'
run 2 "$gomoku" show --encoding Klingon "$games"
stderr_has 'not "Klingon"'
printf 'h\0008\000' >"$games"
run 1 "$gomoku" show "$games"
stderr_has --encoding
run 0 "$gomoku" convert --to moves --encoding UTF-16LE "$games"
stdout_is h8
