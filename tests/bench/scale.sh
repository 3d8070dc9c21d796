#!/bin/sh
# Runs each program on input of a usual size and of ten times that, and prints the median processor
# time and the peak memory: neither should grow faster than the input. It needs GNU time.
set -eu

bin=${BIN:-build/bin}
work=$(mktemp -d "${TMPDIR:-/tmp}/scale.XXXXXX")
trap 'rm -rf "$work"' EXIT

# measure NAME SIZE ANSWER WRITER COMMAND...: the awk statements WRITER make the input for a size n.
# The output must match ANSWER. SIZE stands for the size in that and in the command.
measure() {
    name=$1 usual=$2 answer=$3 writer=$4
    shift 4
    printf '%-28s %7d' "$name" "$usual"
    for size in "$usual" $((10 * usual)); do
        awk -v n="$size" "BEGIN { $writer }" >"$work/input"
        : >"$work/times"
        for _ in 1 2 3 4 5; do
            # shellcheck disable=SC2046 # The arguments are single words.
            env time -f '%U %S %M' -ao "$work/times" "$bin"/$(echo "$*" | sed "s/SIZE/$size/") \
                <"$work/input" >"$work/output"
        done
        grep -q "$(echo "$answer" | sed "s/SIZE/$size/")" "$work/output" ||
            { echo ": a wrong answer at $size" && exit 1; }
        awk '{ printf " %6.2f s %6.1f MiB\n", $1 + $2, $3 / 1024 }' "$work/times" |
            sort -n | sed -n 3p | tr -d '\n'
    done
    echo
}

measure 'One solution, queens' 100000 '\<SIZE\>' '' bs-queens SIZE --first
measure 'First cover, items' 20000 '\<i19999\>' '
    for (i = 0; i < n; i++) printf "i%d ", i
    for (i = 0; i < n; i++) printf "\ni%d\ni%d i%d", i, i, (i + 1) % n' bs-cover --first -
measure 'Sudoku, puzzles' 10000 '^534678912' '
    for (i = 0; i < n; i++) print "53..7....6..195....98....6.8...6...34..8.3..17...2...6" \
                                  ".6....28....419..5....8..79"' bs-sudoku -
measure 'Merge, shards' 10000 '^total=SIZE$' '
    for (i = 1; i <= n; i++) print "tree=queens-27.1/count.1\nshard=" i "/" n "\nsubtotal=1"' \
    bs-queens --merge -
measure 'Convert SGF, games' 10000 '^h8 i9' '
    for (i = 0; i < n; i++) {
        printf "(;GM[4]SZ[15];B[hh];W[ig]"
        for (j = 0; j < 14; j++) printf ";B[%c%c];W[%c%c]", 97 + j, 97 + j % 2, 97 + j, 110 + j % 2
        print ")"
    }' bs-gomoku convert --to moves -
measure 'Convert one game, nodes' 99000 'C\[SIZE\]' '
    printf "(;GM[4];B[hh]"
    for (i = 1; i <= n; i++) print "(;W[ig]C[" i "])"
    print ")"' bs-gomoku convert --to sgf -
measure 'Protocol, commands' 20000 '^3,4' '
    print "START 15"
    for (i = 0; i < n; i += 2) print "PLAY 3,4\nTAKEBACK 3,4"' pbrain-boardsearch
