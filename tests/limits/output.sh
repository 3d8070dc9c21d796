#!/bin/sh
# Every puzzle program reports output that was lost, and checks its numbers.
. tests/support/assert.sh

printf 'a\na\n' >"$WORK/problem"
printf '1..4..1..1..4.2.\n' >"$WORK/puzzle"
"$BIN/bs-queens" --count --shard 1/1 >"$WORK/shard"

closed() { "$@" >&-; }
full() { "$@" >/dev/full; }
# A pipe takes the message, since no file can.
limited() {
    said=$(fill_disk && "$@" 2>&1 >"$WORK/output") || {
        status=$?
        echo "$said" >&2
        return $status
    }
}

# lost PROGRAM ARGUMENT...
lost() {
    program=$1
    shift
    for way in $ways; do
        run 1 "$way" "$BIN/$program" "$@"
        stderr_has 'cannot write'
    done
}

ways=closed
[ ! -w /dev/full ] || ways="$ways full"
for example in eight_queens knights_tour dominating_queens pentominoes; do lost $example; done

ways="$ways limited"
lost bs-queens 20
lost bs-queens --count --unique
lost bs-queens --count --checkpoint "$WORK/saved"
lost bs-queens --first 40
lost bs-queens --merge "$WORK/shard"
lost bs-queens --help
lost bs-cover "$WORK/problem"
lost bs-cover --first "$WORK/problem"
lost bs-sudoku "$WORK/puzzle"
lost bs-sudoku --count "$WORK/puzzle"

# numbers PROGRAM OPTION...
numbers() {
    program=$1
    shift
    for option; do
        for value in -1 1e3 '' 99999999999999999999; do
            run 2 "$BIN/$program" "$option=$value"
            stderr_has "$option must be"
        done
    done
}
numbers bs-queens --seed --memory --threads --time --interval
numbers bs-cover --memory
numbers bs-sudoku --size --threads --time
