#!/bin/sh
# The headers, the exported symbols and the section 3 pages name the same functions, and the pages
# declare them as the headers do.
# shellcheck disable=SC2046,SC2086 # Lists of files and flags are to be split.
. tests/support/assert.sh
. tests/support/symbols.sh

declared_in $(find include -name '*.h') >"$WORK/declared"
grep -qx bs_version "$WORK/declared" || fail "the headers were not understood"

if [ -e "$BUILD/lib/libboardsearch.so" ]; then
    defined_in -D "$BUILD/lib/libboardsearch.so"
else
    defined_in "$BUILD/lib/libboardsearch.dylib"
fi >"$WORK/exported"
none 'declared but not exported' "$(comm -23 "$WORK/declared" "$WORK/exported")"
none 'exported but not declared' "$(comm -13 "$WORK/declared" "$WORK/exported")"
none 'may clash in a static link' \
    "$(defined_in "$BUILD/lib/libboardsearch.a" | comm -13 "$WORK/declared" - | grep -v '^bsi_')"

for page in man/*.3; do sh man/names.sh "$page"; done | sort >"$WORK/named"
none 'named by two pages' "$(uniq -d "$WORK/named")"
none 'on no page' "$(comm -23 "$WORK/declared" "$WORK/named")"
for name in $(comm -13 "$WORK/declared" "$WORK/named"); do
    grep -qrw "$name" include || [ -e "man/$name.3" ] || fail "$name has a page but no declaration"
done

# A prototype that differs from its header's does not compile after it.
for page in man/*.3; do
    awk -f tests/system/manual/synopsis.awk "$page" >"$WORK/${page#man/}.c"
done
run 0 $CC -std=c99 -Iinclude -fsyntax-only "$WORK"/*.3.c
declared_in "$WORK"/*.3.c >"$WORK/prototyped"
none 'in no SYNOPSIS' "$(comm -23 "$WORK/declared" "$WORK/prototyped")"
none 'in a SYNOPSIS but no header' "$(comm -13 "$WORK/declared" "$WORK/prototyped")"
