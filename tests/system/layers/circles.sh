#!/bin/sh
# No file of the library includes itself, directly or by way of others.
. tests/support/assert.sh

# Each line is a file and one that it includes.
(cd lib && find . -name '*.[ch]' -exec awk -F '"' \
    '/^# *include *"/ { print substr(FILENAME, 3), $2 }' {} +) >"$WORK/includes"
run 0 grep -q '^cover/tree.c cover/tree.h$' "$WORK/includes"

# Some versions of tsort report a circle only on standard error.
assert_equal "$(tsort "$WORK/includes" 2>&1 >/dev/null)" ''
