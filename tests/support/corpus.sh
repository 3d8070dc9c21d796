# shellcheck shell=sh
# For the scripts in tests/corpus, which check the programs against the tables in $CORPUS.
. tests/support/assert.sh

[ -d "${CORPUS:-}" ] || fail "name the folder of cases: make check-corpus CORPUS=DIR"

# each_row TABLE FUNCTION: calls FUNCTION with the fields of each row after the header. A field
# that is `-` is passed as empty.
each_row() {
    [ -f "$CORPUS/$1" ] || fail "there is no $CORPUS/$1"
    row_function=$2
    row_count=0
    awk 'NR > 1 { sub(/\r$/, ""); if (NF) print }' "$CORPUS/$1" >"$WORK/rows"
    while IFS= read -r row; do
        split_row "$row" </dev/null
        row_count=$((row_count + 1))
    done <"$WORK/rows"
    [ "$row_count" -gt 0 ] || fail "$1 has no rows"
}

row_tab=$(printf '\t')

split_row() {
    row_rest=$1$row_tab
    set --
    while [ -n "$row_rest" ]; do
        row_field=${row_rest%%"$row_tab"*}
        row_rest=${row_rest#*"$row_tab"}
        [ "$row_field" != - ] || row_field=
        set -- "$@" "$row_field"
    done
    "$row_function" "$@"
}
