#!/bin/sh
# bs-gomoku solve.
. tests/support/assert.sh
gomoku=$BIN/bs-gomoku

run 0 "$gomoku" solve --vcf --rule renju --black 'd8 i9 i10 j9 k10' --white 'e8 f8 g8'
assert_equal "$(cut -d= -f1 "$WORK/stdout" | xargs)" 'result line nodes rule turn'
stdout_has_line result=win
stdout_has_line line=h8
stdout_has_line rule=renju

# A double three wins, but not by fours.
set -- --black 'f8 g8 h6 h7' --turn black
run 0 "$gomoku" solve --vcf "$@"
stdout_has_line result=none
stdout_has_line line=
run 0 "$gomoku" solve --vct --hash 1 --time 0 "$@"
stdout_has_line result=win
run 0 "$gomoku" solve --vct --nodes 1 "$@"
stdout_has_line result=unknown
stdout_has_line line=

set -- --black 'a5 b9 b13 c4 c7 d5 e10 f2 f13 j12 k8 m6 m8 m15 n2 n3 n7 n11 o10' \
    --white 'a4 a7 a11 a14 c9 d14 e1 e7 f14 h2 h4 j9 j14 j15 l6 l15 m4 o7'
run 0 "$gomoku" solve --vct --time 10 "$@"
stdout_has_line result=unknown

# Once there is progress to see, a signal ends the search with an answer.
"$gomoku" solve --vct --time 0 --progress "$@" >"$WORK/stdout" 2>"$WORK/progress" &
until grep -qs nodes "$WORK/progress"; do
    kill -0 $! || fail "the search ended without progress"
    sleep 0.1
done
kill -TERM $!
wait $! || fail "a signal was not answered"
stdout_has_line result=unknown

run 1 "$gomoku" solve --vcf --black 'h8 i8 j8 k8 l8'
stderr_has over
run 2 "$gomoku" solve --moves h8
stderr_has 'one of --vcf and --vct'
run 2 "$gomoku" solve --vcf --vct
