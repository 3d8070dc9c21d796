#!/bin/sh
# After an install, man finds every function, every program and every page that another refers to.
# shellcheck disable=SC2046 # Lists are to be split.
. tests/support/assert.sh
. tests/support/install.sh
. tests/support/symbols.sh

make_install PREFIX="$WORK/usr"
manual=$WORK/usr/share/man

{
    declared_in $(find include -name '*.h') | sed 's/$/ 3/'
    find "$WORK/usr/bin" -type f | sed 's|.*/||; s/$/ 1/'
    awk '$1 == ".Xr" && $2 ~ /^(bs[-_]|boardsearch|pbrain-)/ { print $2, $3 }' man/*.[1-9]
    grep -Eo '(bs[-_]|boardsearch|pbrain-)[a-z0-9_-]*\([1-9]\)' README | tr '(' ' ' | tr -d ')'
} | sort -u >"$WORK/wanted"

none 'no page for' "$(while read -r name section; do
    [ -f "$manual/man$section/$name.$section" ] || echo "$name($section)"
done <"$WORK/wanted")"

for page in man/*.[157]; do
    name=$(basename "${page%.*}")
    [ "$name" = boardsearch ] || grep -q "Xr $name " man/boardsearch.7 ||
        fail "boardsearch(7) does not lead to $name"
done

man -M "$manual" -w boardsearch 2>/dev/null | grep -q 'boardsearch\.7' || skip "no working man"
run 0 man -M "$manual" -w $(cut -d ' ' -f 1 "$WORK/wanted")
