#!/bin/sh
# abi.sh check|record LIBRARY: compares the shared library's binary interface with the record of
# the last release. `record` then replaces the record, so that additions are held to as well.
#
# abidw reads a stand-in with the library's name and symbols, whose functions are the headers'
# declarations with empty bodies. So the library needs no debugging information, and no private type
# can reach the record.
# shellcheck disable=SC2046,SC2086 # Lists of files and flags are to be split.
. tests/support/assert.sh
. tests/support/symbols.sh
library=$2
record=tests/release/libboardsearch.abi

have abidiff || fail "this needs abidiff, from the package abigail-tools or libabigail"
[ "$(echo __SIZEOF_LONG__ | $CC -E -P -)" = 8 ] || fail "the record is of a 64-bit build"

{
    # The insides of a FILE vary with the C library.
    printf '%s\n' '#include <stdio.h>' 'struct FILE;' '#define FILE struct FILE' \
        '#include <boardsearch.h>'
    sed '/^#/d' $(find include -name '*.h' | sort) | tr '\n' ' ' | grep -o 'BS_API [^;]*' |
        sed 's/$/ {}/'
} >"$WORK/interface.c"
echo "{ global: $(defined_in -D "$library" | sed 's/$/;/') local: *; };" >"$WORK/exports"
soname=$(readelf -d "$library" | sed -n 's/.*(SONAME).*\[\(.*\)\]/\1/p')
$CC -std=c11 -g -w -fPIC -shared -Iinclude -Wl,-soname,"$soname" \
    -Wl,--version-script,"$WORK/exports" -o "$WORK/interface.so" "$WORK/interface.c"
abidw --short-locs --no-show-locs --no-corpus-path --no-comp-dir-path --no-architecture \
    --no-elf-needed --no-parameter-names --no-write-default-sizes --type-id-style hash \
    "$WORK/interface.so" >"$WORK/now.abi"

if [ "$1" = check ] || [ -e $record ]; then
    # Macros and the numbers of options leave no trace in a library.
    $CC -std=c11 -Iinclude -fsyntax-only tests/compat/constants.c
    awk -f tests/release/growth.awk $record "$WORK/now.abi" >"$WORK/cut.abi"
    abidiff --no-added-syms $record "$WORK/cut.abi" ||
        fail "programs that were built with the last release would break"
    echo "Compatible with $record"
fi
[ "$1" = check ] || cp "$WORK/now.abi" $record
