#!/bin/sh
# Output that is lost gives a message and the status 1.
. tests/support/assert.sh

echo 'h8 i9' >"$WORK/game"
closed() { "$@" >&-; }
full() { "$@" >/dev/full; }

# No file can take the message either, so it and the status come through a pipe.
limited() {
    status=0
    said=$(fill_disk && "$@" 2>&1 >"$WORK/output") || status=$?
    echo "$said" >&2
    return $status
}

for way in closed full limited; do
    [ $way != full ] || [ -w /dev/full ] || continue
    for command in 'show --help' 'play --engine none' show 'show --style svg' status 'best --depth 1' \
        'solve --vcf' 'review --depth 1 --nodes 9' 'review --to sgf --nodes 9' \
        'convert --to moves' 'convert --to sgf' 'convert --to psq' 'convert --to svg'; do
        # shellcheck disable=SC2086 # It holds several words.
        run 1 $way "$BIN/bs-gomoku" $command "$WORK/game"
        stderr_has 'cannot write'
    done
    echo ABOUT >"$WORK/input"
    run 1 $way "$BIN/pbrain-boardsearch" <"$WORK/input"
    stderr_has 'cannot write'
done
for example in tic_tac_toe gomoku_minimax; do
    run 1 closed "$BIN/$example"
    stderr_has 'cannot write'
done
