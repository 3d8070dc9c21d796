#!/bin/sh
# Every program in the manual and the README compiles without a warning and runs to success.
# shellcheck disable=SC2086 # Flags are to be split.
. tests/support/assert.sh

awk -v folder="$WORK" -f tests/system/manual/examples.awk README man/*.[1-9]

# A library built with sanitizers needs them here too; optimising would only cost time.
top=$(pwd)
library=$(cd "$BUILD/lib" && pwd)/libboardsearch.a
cd "$WORK"
for source in ./*.c; do
    run 0 $CC $CFLAGS $LDFLAGS -O0 -Wall -Wextra -Werror -I"$top/include" -o "${source%.c}" \
        "$source" "$library" -pthread
    run 0 "${source%.c}"
done

for page in "$top/README" "$top"/man/*.3; do
    set -- "${page##*/}"-*.c
    [ -e "$1" ] || fail "${page##*/} has no whole program"
done
