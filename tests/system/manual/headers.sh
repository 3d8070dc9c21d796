#!/bin/sh
# Each public header stands alone as C99 and C++11, and the umbrella headers leave none out.
# shellcheck disable=SC2086 # Flags are to be split.
. tests/support/assert.sh

headers=$(cd include && find . -name '*.h' | sed 's|^\./||')
strict='-Iinclude -fsyntax-only -pedantic-errors -Wall -Wextra -Werror'

# covers UMBRELLA FOLDER
covers() {
    run 0 $CC -Iinclude -M -x c "include/$1"
    for header in $headers; do
        case $header in "$2"/*) stdout_has "include/$header" ;; esac
    done
}
covers boardsearch.h boardsearch
covers boardsearch/gomoku.h boardsearch/gomoku

for header in $headers; do
    printf '#include <%s>\n' "$header" "$header" >"$WORK/twice.c"
    run 0 $CC -std=c99 $strict "$WORK/twice.c"
    if have ${CXX%% *}; then
        run 0 $CXX -std=c++11 $strict -x c++ "$WORK/twice.c"
    fi
    if grep -q BS_API "include/$header"; then
        grep -q '^extern "C" {' "include/$header" || fail "$header lacks extern \"C\""
    fi
    ! grep '^# *define' "include/$header" | grep -Ev 'define (BS|BOARDSEARCH)_' ||
        fail "$header defines a macro without the prefix"
done
