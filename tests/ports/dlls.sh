#!/bin/sh
# The Windows engine is one file: it needs no library but those that come with the system.
. tests/support/assert.sh

run 0 "${CC%gcc}objdump" -p "$BUILD/bin/pbrain-boardsearch.exe"
stdout_has 'file format pei-x86-64'
assert_equal "$(sed -n 's/.*DLL Name: //p' "$WORK/stdout" | sort | xargs)" 'KERNEL32.dll msvcrt.dll'
