#!/bin/sh
# The manual's recipe for GNU parallel with bs-queens, as it stands there.
. tests/support/assert.sh

parallel --version 2>/dev/null | grep -q GNU || skip "no GNU parallel"
sed -n '/^seq .* | parallel/,/--merge/p' man/boardsearch-cluster.7 >"$WORK/recipe"
cd "$WORK" || exit
run 0 env PATH="$BIN:$PATH" PARALLEL_HOME="$WORK" sh -e recipe
stdout_is total=365596
