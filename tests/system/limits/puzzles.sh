#!/bin/sh
# The puzzle programs refuse what is past a limit, and endless input, in little memory.
. tests/support/assert.sh
. tests/support/limits.sh

cap_memory 1048576
for command in bs-cover bs-sudoku 'bs-queens --merge' 'bs-cover --merge'; do
    # shellcheck disable=SC2086 # It may be two words.
    run 1 "$BIN"/$command /dev/zero
    stderr_has 'binary data'
done

long=$(printf '%8000s' '')
refused 'limit of 256 MiB' '' '' "$BIN/bs-cover" -
items='a b c d e f g h i j k l m n o p'
refused 16000000 "$items
" "$items" "$BIN/bs-cover" -
refused 'without a puzzle is longer than the limit of 16 MiB' '' "#$long" "$BIN/bs-sudoku" -
refused 'line 1: the length is wrong' '' y "$BIN/bs-sudoku" -

# The limit counts from the last result, and 33,550 of these lines make 256 MiB.
late_result() {
    {
        yes "$long" | head -n 1000
        echo tree=cover-1 shard=1/2 subtotal=1
        cat
    } 2>/dev/null | "$@"
}
refused 'without a result is longer than the limit of 256 MiB' '' "$long" \
    late_result "$BIN/bs-cover" --merge -
stderr_has 'line 3455'

printf '%70000s\n' '' >"$WORK/wide"
run 1 "$BIN/bs-sudoku" "$WORK/wide"
stderr_has 'limit of 65536 bytes'
printf '%0256d\n' 0 >"$WORK/name"
run 1 "$BIN/bs-cover" "$WORK/name"
stderr_has 'at most 255 bytes'
run 2 "$BIN/bs-queens" --first 1000001
stderr_has 'to 1000000'

run 1 "$BIN/bs-queens" --count --checkpoint /dev/zero
stderr_has 'not a regular file'
dd if=/dev/null of="$WORK/huge" bs=1048576 seek=1025 2>/dev/null
run 1 "$BIN/bs-queens" --count --checkpoint "$WORK/huge"
stderr_has 'limit of 1024 MiB'

# The join's tables for 21 queens take 256 MiB. A shard must not change its tree for want of them.
cap_memory 204800
"$BIN/bs-queens" --version >/dev/null 2>&1 || exit 0 # An emulator needs more.
run 3 "$BIN/bs-queens" 21 --count --threads 1 --time 1
stderr_has 'counting by backtracking'
stderr_has 'memory is short'
run 1 "$BIN/bs-queens" 21 --count --threads 1 --time 1 --shard 1/2
stderr_has 'no memory for the tables'
stderr_has '--memory 0'
