#!/bin/sh
# Only lib/base names the system's thread library, so that a port changes nothing else.
. tests/support/assert.sh

run 0 grep -q pthread_create lib/base/thread.c
run 0 find lib include -path lib/base -prune -o -name '*.[ch]' \
    -exec awk '/pthread/ { print FILENAME ":" FNR ": " $0 }' {} +
stdout_is ''
