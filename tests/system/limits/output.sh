#!/bin/sh
# Output that is lost gives a message and the status 1, in every program.
. tests/support/assert.sh

printf 'a\na\n' >"$WORK/problem"
printf '1..4..1..1..4.2.\n' >"$WORK/puzzle"
echo 'h8 i9' >"$WORK/game"
echo ABOUT >"$WORK/input"
"$BIN/bs-queens" --count --shard 1/1 >"$WORK/shard"

closed() { "$@" >&-; }
full() { "$@" >/dev/full; }
# No file can take the message either, so it and the status come through a pipe.
limited() {
    status=0
    said=$(fill_disk && "$@" 2>&1 >"$WORK/output") || status=$?
    echo "$said" >&2
    return $status
}

# lost PROGRAM ARGUMENT...
lost() {
    program=$1
    shift
    for way in $ways; do
        run 1 "$way" "$BIN/$program" "$@" <"$WORK/input"
        stderr_has 'cannot write'
    done
}

# The examples to copy leave a limit on file sizes to its signal. One way does for the slower ones.
ways=closed
for example in dominating_queens pentominoes gomoku_minimax; do lost $example; done
[ ! -w /dev/full ] || ways="$ways full"
for example in eight_queens knights_tour tic_tac_toe; do lost $example; done

ways="$ways limited"
for installed in bs-queens bs-cover bs-sudoku bs-gomoku pbrain-boardsearch; do
    lost $installed --help
    lost $installed --version
done
lost bs-queens 20
lost bs-queens --count --unique
lost bs-queens --count --checkpoint "$WORK/saved"
lost bs-queens --first 40
lost bs-queens --merge "$WORK/shard"
lost bs-cover "$WORK/problem"
lost bs-cover --first "$WORK/problem"
lost bs-sudoku "$WORK/puzzle"
lost bs-sudoku --count "$WORK/puzzle"
lost pbrain-boardsearch
for command in 'show --help' 'play --engine none' show 'show --style svg' status 'best --depth 1' \
    'solve --vcf' 'review --depth 1 --nodes 9' 'review --to sgf --nodes 9' \
    'convert --to moves' 'convert --to sgf' 'convert --to psq' 'convert --to svg'; do
    # shellcheck disable=SC2086 # It holds several words.
    lost bs-gomoku $command "$WORK/game"
done
