#!/bin/sh
# The commands, flags, output keys and exit statuses of bs-gomoku, and the games that it stored.
. tests/support/assert.sh
stored=$PWD/tests/compat/stored
gomoku=$BIN/bs-gomoku
win='h8 h7 h9 a1 h10 a3 h11 a5' # Black wins at h12.
cd "$WORK"

# has LINE...: later releases may add others.
has() {
    for line; do stdout_has_line "$line"; done
}

# has_keys KEY...
has_keys() {
    for key; do grep -q "^$key=." stdout || fail_run "the output lacks $key="; done
}

# Every way to give a position, to every command that takes one.
for command in 'play --engine none --plain' show status 'best --nodes 1' 'solve --vcf' \
    'review --nodes 1'; do
    # shellcheck disable=SC2086 # The command is to be split.
    {
        run 0 "$gomoku" $command --size 9 --rule caro --black 'a1 b2' --white c3 --turn black \
            --moves=d4
        run 0 "$gomoku" $command "$stored/games.txt" --layout lines --game 2 --move 1
    }
done

# ---- status and show

run 0 "$gomoku" status --rule renju --black 'g8 i8 h7 h9' --turn black
has size=15 rule=renju turn=black result=none reason=none forbidden=h8 winning=
run 0 "$gomoku" status --rule renju --black 'g8 i8 h7 h9' --turn black --moves h8
has result=white reason=double-three
echo "$win h12" >won
run 0 "$gomoku" status - <won
has result=black reason=five 'winning=h8 h9 h10 h11 h12'
run 0 "$gomoku" status --size 5 --black 'a1 b1 e1 c2 d2 a3 b3 e3 c4 d4 a5 b5 e5' \
    --white 'c1 d1 a2 b2 e2 c3 d3 a4 b4 e4 c5 d5'
has result=draw reason=full
for rule in freestyle standard renju caro caro-overline; do
    run 0 "$gomoku" status --rule $rule
    has rule=$rule
done
for layout in auto wrapped paragraphs; do
    run 0 "$gomoku" status --layout $layout won
    has result=black
done
run 1 "$gomoku" status --moves 'h8 h8'
run 2 "$gomoku" status --rule none

run 0 "$gomoku" show --style plain --size 5 --moves 'a1 b2'
stdout_is "$(printf '%s\n' '   A B C D E' '01 X         ' '02   O       ' '03           ' \
    '04           ' '05           ')"
"$gomoku" show --style grid --moves 'h8 i9' >drawing
run 0 "$gomoku" status drawing
has turn=black
run 0 "$gomoku" show --style svg
stdout_has '</svg>'

# ---- best, solve and review

run 0 "$gomoku" best --moves "$win" --time 3600000 --depth 2 --nodes 200 --threads 2 --level 10 \
    --seed 1 --hash 1
has move=h12 score=win:1 line=h12 rule=freestyle turn=black
has_keys depth nodes chance
run 0 "$gomoku" best --minimax --depth 2 --black 'h8 h9 h10 h11' --white a1
has score=loss:2 turn=white
run 0 "$gomoku" best --moves 'h8 i9' --lines 2 --depth 1
has_keys move2 score2 line2 chance2
grep -Eqx 'score=-?[0-9]+' stdout || fail_run "the score is no integer"
run 0 "$gomoku" best --moves h8 --only 'a1 g7' --except g7 --balance 1 --target -50 --nodes 200
stdout_has_line move=a1
run 1 "$gomoku" best won

run 0 "$gomoku" solve --vcf --moves "$win" --time 0 --nodes 1000 --hash 1 --progress
has result=win line=h12 rule=freestyle turn=black
has_keys nodes
run 0 "$gomoku" solve --vcf --shortest --all --to text --black 'h8 i8 j8' --turn black
for line in plies=3 shortest=yes 'moves=g8 k8' unknown=; do
    stdout_has_line "$line"
done
run 0 "$gomoku" solve --vcf --defend --black 'h8 i8 j8' --white 'a1 b1 c1' --turn white
for line in 'holds=d1 e1 g8 k8' 'delays=d1 e1' unknown= threat=win; do
    stdout_has_line "$line"
done
run 0 "$gomoku" solve --vcf --to sgf --black 'h8 i8 j8' --turn black
stdout_has 'GM[4]'
run 0 "$gomoku" solve --vct --moves h8
has result=none line=
run 0 "$gomoku" solve --vct --nodes 1 --black 'h8 i8 h9 j10' --white 'a1 a15 o1 o15'
grep -Eqx 'result=(unknown|win)' stdout || fail_run "a limit passed for a proof"

run 0 "$gomoku" review --moves "$win o15" --to text --from 9 --time 3600000 --nodes 200 --depth 4 \
    --threads 1 --hash 1 --progress
has rule=freestyle
grep -q 'o15.*h12.*win:1' stdout || fail_run "the five is not named"

run 0 "$gomoku" review --all --opening swap2 --nodes 200 "$stored/games.txt"
stdout_has_line game=2
stdout_has_line opening=3

# A second review replaces the stored one's findings on its moves, and keeps the rest.
run 0 "$gomoku" review --to sgf --from 9 --nodes 200 "$stored/reviewed.sgf"
assert_equal "$(grep -o 'Review: score' stdout | wc -l)" 2
stdout_has ';W[hd];B[ig];W[ge];B[gg];W[fg];B[ff]'

# ---- convert

run 0 "$gomoku" convert --to moves "$stored/games.psq"
stdout_is "$(printf '%s\n' 'j11 k12 a1' 'e5 a1')"
run 0 "$gomoku" convert --to sgf --game 2 --size 19 --rule renju --layout lines "$stored/games.txt"
for part in 'SZ[19]' 'RU[renju]' ';B[oe];W[hl]'; do stdout_has "$part"; done
run 0 "$gomoku" convert --to psq --game 2 "$stored/games.txt"
has 15,1,0 8,8,0
run 0 "$gomoku" convert --to svg --move 1 --numbers 0 --columns 1 "$stored/games.sgf"
stdout_has '</svg>'

# ---- play

# play COMMAND...: types them into the game in the file `game`.
play() {
    printf '%s\n' "$@" >input
    run 0 "$gomoku" --save game --nodes 50 <input
}

# holds GAME...
holds() {
    run 0 "$gomoku" convert --to moves game
    stdout_is "$(printf '%s\n' "$@")"
}

# The stored game goes on with its players and level, and replaces only itself.
cp "$stored/saved.sgf" game
play a1
for part in 'RU[renju]' 'ENGINE[white]' 'LEVEL[5]' 'OPENING[swap2 black]'; do
    head -n 1 game | grep -Fq "$part" || fail "the saved game lost $part"
done
run 0 "$gomoku" convert --to moves game
assert_equal "$(sed 's/a1 [a-o][0-9]*$/a1 reply/' stdout | xargs)" 'h8 i9 j10 g7 a1 reply e5'

rm game
play 'engine none' 'level 2' a1 'B 2' pass c3 undo undo redo hint show moves help 'save copy' \
    'new 9 caro free' e5 previous d4 quit o15
[ ! -s stderr ] || fail_run "a command was refused"
holds 'a1 b2 pass d4' e5
play 'load copy' e5
run 0 "$gomoku" convert --to moves --game 1 game
stdout_is 'a1 b2 pass e5'

rm game
printf '%s\n' h8 i9 j10 two a1 b2 white c3 >input
run 0 "$gomoku" play --swap2 --engine none --save game <input
holds 'h8 i9 j10 a1 b2 c3'
for engine in 'black --minimax' 'both --time 3600000 --threads 1 --level 10 --seed 1 --hash 1'; do
    rm game
    # shellcheck disable=SC2086 # The options are to be split.
    run 0 "$gomoku" play --moves "$win" --depth 1 --save game --engine $engine
    holds "$win h12"
done

# club GAME COMMAND...: types them into a game of the stored file, which is saved to `game`.
club() {
    number=$1
    shift
    printf '%s\n' "$@" >input
    rm -f game
    run 0 "$gomoku" "$stored/club.sgf" --game "$number" --save game <input
}

# has_parts TEXT...
has_parts() {
    for part; do grep -Fq "$part" game || fail "the saved game lacks $part"; done
}

# An opening goes on between two offers, and the line that was taken back has its own.
club 1 a1 a1
holds 'h8 h9 i9 g9 a1'
has_parts 'OPENING[yamaguchi black 2 g7 a1]' 'PB[Player 2]' ';B[jf]OPENING[yamaguchi black 2 g7 j10]'
# A resignation stands until it is taken back, and the clock goes on where it was.
club 2 a1
holds 'h8 i9'
club 2 undo redo k11
holds 'h8 i9 j10 k11'
has_parts 'TM[5400]' 'OT[30 fischer]'
grep -Eq 'W\[ke]BL\[54[3-6][0-9]' game || fail 'the time was lost'
# Play goes on in the variation of a finished game, and an offer of a draw stands.
club 3 moves
stdout_has_line 'a1 b1 a2 b2 a3 b3 a4 a5'
club 4 draw
has_parts 'RE[0]'

rm game
printf '%s\n' h8 h9 i9 swap g9 g7 j10 j10 'clock 60+1' study play resign >input
run 0 "$gomoku" play --opening rif --clock 1h+5s --engine none --save game <input
has_parts 'RU[renju]' 'OPENING[rif black g7 j10]' 'TM[3600]' 'RE[B+R]'

# ---- study

printf '%s\n' back next end start 'go 1' a1 'comment A' 'append B' read 'mark b2 circle' 'label c3 C' \
    variation fork 'find B' promote uncomment undo redo undo main 'analyse 1' keep delete undo \
    'only d4' 'except d4' balance 'solve vcf' 'defend vcf' games game previous show moves help \
    'save copy' 'new 9' 'load copy' quit >input
rm game
run 0 "$gomoku" study "$stored/club.sgf" --game 2 --move 1 --moves i9 --save game --plain --lines 2 \
    --nodes 50 <input
[ ! -s stderr ] || fail_run "a command was refused"
has_parts ';W[ao]' 'CR[bn]' 'LB[cm:C]'

printf '(;PB[Jos\351];B[hh])' >latin.sgf
run 0 "$gomoku" convert --to sgf --encoding ISO-8859-1 latin.sgf
stdout_has 'PB[José]'

run 0 "$gomoku" convert --to sgf --encoding GBK "$stored/gbk.lib"
stdout_has 'C[花月]'
stdout_has ';B[hh]LB[hg:黑];W[hg])'
