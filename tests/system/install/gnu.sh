#!/bin/sh
# The GNU names for places and targets, which packagers' tools use without asking.
. tests/support/assert.sh
. tests/support/install.sh

have strip || skip "strip is not installed"
root=$WORK/stage/opt/games
export PREFIX=/ignored
run 0 "$MAKE" install-strip BUILD="$BUILD" DESTDIR="$WORK/stage" prefix=/opt/games \
    libdir=/opt/games/lib64 datarootdir=/opt/games/data
assert_equal "$(ls "$WORK/stage")" opt
for file in include/boardsearch.h data/man/man7/boardsearch.7 lib64/libboardsearch.a; do
    [ -f "$root/$file" ] || fail "$file was not installed"
done
run 0 cat "$root/lib64/pkgconfig/gomoku.pc"
stdout_has_line prefix=/opt/games

[ "$(wc -c <"$root/bin/bs-queens")" -lt "$(wc -c <"$BIN/bs-queens")" ] || fail "nothing was stripped"
# shellcheck disable=SC2086
run 0 $CC $CFLAGS $LDFLAGS -I"$root/include" examples/eight_queens.c \
    "$root/lib64/libboardsearch.a" -pthread -o "$WORK/queens"
run 0 "$WORK/queens"
stdout_has 92

run 0 "$MAKE" -n uninstall BUILD="$BUILD" PREFIX=/mixed "libdir=\$(prefix)/lib64"
stdout_has /mixed/lib64/libboardsearch.a

mkdir -p "$WORK/build/obj"
run 0 "$MAKE" distclean BUILD="$WORK/build"
[ ! -e "$WORK/build" ] || fail "distclean left the build"
