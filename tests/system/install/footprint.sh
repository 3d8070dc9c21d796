#!/bin/sh
# A program pays only for what it uses: linking one module brings in nothing from unrelated ones.
# shellcheck disable=SC2046,SC2086 # Lists of files and flags are to be split.
. tests/support/assert.sh
. tests/support/symbols.sh

# uses_only HEADER FOLDERS: all of HEADER links with nothing from lib outside FOLDERS, a pattern.
uses_only() {
    header=$1
    {
        echo "#include <boardsearch/$header>"
        echo 'void (*volatile used)(void);'
        echo 'int main(void) {'
        declared_in "include/boardsearch/$header" | sed 's/.*/used = (void (*)(void))&;/'
        echo '}'
    } >"$WORK/app.c"
    run 0 $CC $CFLAGS $LDFLAGS -Iinclude -o "$WORK/app" "$WORK/app.c" \
        "$BUILD/lib/libboardsearch.a" -pthread
    defined_in "$WORK/app" >"$WORK/linked"
    grep -q '^bs_' "$WORK/linked" || fail "found no symbols in the program"
    defined_in $(tr ' ' '\n' <"$BUILD/members" | grep -Ev "lib/($2)/" | sed "s|^|$BUILD/|") \
        >"$WORK/foreign"
    [ -s "$WORK/foreign" ] || fail "found no symbols outside $2"
    none "$header brings in" "$(comm -12 "$WORK/linked" "$WORK/foreign")"
}

uses_only queens.h 'base|backtrack|queens'
uses_only gomoku/board.h 'base|gomoku/board'
