#!/bin/sh
# The library of THREADS=no names no thread function, does everything on one thread and refuses
# more.
. tests/ports/same.sh

run 0 nm "$BUILD/lib/libboardsearch.a" "$BUILD/lib/libboardsearch.so"
stdout_has bs_engine_start
! grep -i pthread "$WORK/stdout" || fail 'the library names pthreads'

# The full screen needs a search in the background, so it is left out.
run 0 nm "$BIN/bs-gomoku"
! grep -E 'initscr|newterm' "$WORK/stdout" || fail 'bs-gomoku has the full screen'

# shellcheck disable=SC2086 # The flags are to be split.
run 0 $CC $CFLAGS -Iinclude tests/ports/no-threads.c "$BUILD/lib/libboardsearch.a" -o "$WORK/calls"
run 0 timeout 30 "$WORK/calls"

run 1 "$BIN/bs-queens" --count --threads 2
stderr_has THREADS=no
run 1 "$BIN/bs-gomoku" best --moves h8 --threads 2
stderr_has THREADS=no
"$BIN/bs-sudoku" --generate 1 >"$WORK/puzzle"
run 1 "$BIN/bs-sudoku" --threads 2 "$WORK/puzzle"
stderr_has THREADS=no
same bs-gomoku best --moves 'h8 i9 h9' --minimax --depth 2

# No stop could end this turn, so it takes the default time.
printf '%s\n' 'START 15' 'INFO thread_num 4' 'INFO timeout_turn -1' 'TURN 7,7' END >"$WORK/in"
run 0 timeout 30 "$BIN/pbrain-boardsearch" <"$WORK/in"
stdout_has_line 'MESSAGE INFO thread_num was ignored: this build has no threads'
grep -Eqx '[0-9]+,[0-9]+' "$WORK/stdout" || fail_run 'there is no move'
