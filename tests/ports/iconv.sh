#!/bin/sh
# The iconv() that the library has for Windows agrees with this machine's.
# shellcheck disable=SC2086 # $CC and $PORT_RUN are to be split.
. tests/support/assert.sh

run 0 gcc -Ilib tests/ports/iconv.c -o "$WORK/native"
run 0 "$WORK/native"
stdout_has CP1251
mv "$WORK/stdout" "$WORK/expected"
run 0 $CC -Ilib -Ilib/base/windows tests/ports/iconv.c lib/base/windows/iconv.c -o "$WORK/own.exe"
run 0 $PORT_RUN "$WORK/own.exe"
tr -d '\r' <"$WORK/stdout" | diff "$WORK/expected" - || fail 'the conversions differ'
