#!/bin/sh
# Every game of $CORPUS/records has the size and main line that expected.tsv gives it, both as read
# and after being written in each format.
. tests/support/assert.sh
gomoku=$BIN/bs-gomoku
table=$CORPUS/records/expected.tsv
[ -f "$table" ] || fail "there is no $table"

# games FILE: a line for each game, with its number, size and moves.
games() {
    run 0 "$gomoku" convert --to psq "$1"
    sed -n 's/^Piskvorky \([0-9]*\)x.*/\1/p' "$WORK/stdout" >"$WORK/sizes"
    run 0 "$gomoku" convert --to moves "$1"
    sed 's/^$/-/' "$WORK/stdout" | paste "$WORK/sizes" - | awk '{ print NR "\t" $0 }'
}

awk -F '\t' 'NR > 1 && !seen[$1]++ { print $1 }' "$table" >"$WORK/files"
[ -s "$WORK/files" ] || fail "$table has no rows"
while read -r file; do
    awk -F '\t' -v file="$file" '$1 == file { print $2 "\t" $3 "\t" $4 }' "$table" >"$WORK/expected"
    games "$CORPUS/records/$file" >"$WORK/found"
    diff "$WORK/expected" "$WORK/found" >&2 || fail "$file is misread"

    for format in sgf psq; do
        run 0 "$gomoku" convert --to $format "$CORPUS/records/$file"
        mv "$WORK/stdout" "$WORK/written"
        games "$WORK/written" >"$WORK/found"
        diff "$WORK/expected" "$WORK/found" >&2 || fail "$file changes when written as $format"
        run 0 "$gomoku" convert --to $format "$WORK/written"
        cmp "$WORK/stdout" "$WORK/written" >&2 || fail "$file as $format changes when written again"
    done
done <"$WORK/files"
echo "records: $(($(wc -l <"$table") - 1)) games in $(($(wc -l <"$WORK/files"))) files"
