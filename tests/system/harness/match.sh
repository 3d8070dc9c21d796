#!/bin/sh
# The match script, with a stand-in for the referee that writes games whose results are known.
. tests/support/assert.sh

cat >"$WORK/referee" <<'END'
#!/bin/sh
printf '%s\n' "$@" | tr '\n' ' ' >"${0%/*}/arguments"
while [ "$1" != -sgf ]; do shift; done
cp "${0%/*}/games" "$2"
echo '[1] engine opponent timeout before answering START' >&2
echo '[1] engine opponent timeout at start' >&2
END
chmod +x "$WORK/referee"

# games COUNT BLACK WHITE RESULT ENDING
games() {
    n=0
    while [ $((n += 1)) -le "$1" ]; do
        echo "(;FF[4]GM[4]GN[$n]SZ[15]PB[$2]PW[$3]RE[$4]TE[$5]"
        echo ';B[hh]C[opening move]'
        if [ "$2" = engine ]; then
            echo ';W[aa]C[7ms];B[bb]C[10ms];W[cc]C[7ms];B[dd]C[130ms])'
        else
            echo ';W[aa]C[10ms];B[bb]C[7ms];W[cc]C[130ms])'
        fi
    done >>"$WORK/games"
}

match() {
    expected=$1
    shift
    run "$expected" env -i "PATH=$PATH" sh tests/bench/match.sh "REFEREE=$WORK/referee" ENGINE=sh \
        'OPPONENT=cat -u' "$@"
}

passed() {
    grep -Fq -e "$1" "$WORK/arguments" || fail "the referee was not given: $1"
}

games 40 engine opponent B+1 'Black win by five connection'
games 30 opponent engine W+1 'White win by five connection'
games 19 engine opponent W+1 'White win by five connection'
games 1 opponent engine B+1 'Black win by opponent illegal move'
games 10 engine opponent 0 'Draw by fullfilled board'
games 1 engine opponent B+1 'Black win by time forfeit'
# The opponent failed at START, but the engine was to move.
printf '%s\n' '(;FF[4]PB[opponent]PW[engine]RE[B+1]TE[Black win by time forfeit]' \
    ';B[hh]C[opening move])' >>"$WORK/games"

# 75 of 100 is 3 to 1, and has the Wilson interval 0.657 to 0.825.
printf 'H8I9\r\n' >"$WORK/openings"
match 0 GAMES=102 RULE=renju TIME=50 OPPONENT_TIME=1030 THREADS=2 "OPENINGS=$WORK/openings"
stdout_is 'games=102 won=70 lost=20 drawn=10
score=75.0% elo=+191 interval=+113..+269
engine: forfeits=1 mean_ms=70.0 longest_ms=130
opponent: forfeits=2 mean_ms=7.0 longest_ms=7'
stderr_has 'opponent timeout at start'
passed '-rule 4 -boardsize 15 -games 102 -concurrency 1 -repeat'
passed 'cmd=sh tc=0.0001/0.0501 maxmemory=367001600 thread=2'
passed 'cmd=cat -u tc=0.0001/1.0301'
passed type=pos

echo '0,0, -1,1' >"$WORK/openings"
match 1 GAMES=104 CLOCK=5000 MEMORY=9000000 INFO=level=3 "OPENINGS=$WORK/openings"
stdout_has games=102
passed 'cmd=sh tc=5.0001/5.0001 maxmemory=9000000 thread=1 option.level=3'
passed type=offset

for mistake in GAMES=3 RULE=caro TIME=0.1 SPEED=1 OPPONENT= "OPENINGS=$WORK/none" \
    "ENGINE=$WORK/none"; do
    match 2 "$mistake"
done
