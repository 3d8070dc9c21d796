#!/bin/sh
# Connect Four positions with published scores, if the corpus has any. A line has the columns from 0
# and the score: one more than the discs that the winner has left, and negative for a loss.
. tests/support/corpus.sh

for table in "$CORPUS"/connect-four/*.txt; do
    [ -f "$table" ] || skip "there is no $CORPUS/connect-four"
    while read -r columns published; do
        run 0 "$BIN/connect_four" "$(echo "$columns" | tr 0-6 1-7)" </dev/null
        assert_equal "$columns $(awk -v discs=${#columns} '
            { print /draws/ ? 0 : ($3 == "wins" ? 1 : -1) * int((44 - discs - $5) / 2) }
            ' "$WORK/stdout")" "$columns $published"
    done <"$table"
done
