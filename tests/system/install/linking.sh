#!/bin/sh
# What a user does: build a program against an installed copy, through pkg-config alone.
# shellcheck disable=SC2046,SC2086 # Flags are to be split.
. tests/support/assert.sh
. tests/support/install.sh

make_install PREFIX="$WORK/usr"
cd "$WORK"
export PKG_CONFIG_PATH=usr/lib/pkgconfig
# The prefix is relative from here on, in case the checkout's path has a space in it.
flags() {
    $PKG_CONFIG --define-variable=prefix=usr "$@"
}
version=$(flags --modversion gomoku)
assert_equal "$(flags --cflags --libs boardsearch)" "$(flags --cflags --libs gomoku)"

cat >app.c <<'END'
#include <boardsearch.h>
#include <stdio.h>

int main(void)
{
    return puts(bs_version()) < 0;
}
END
cp app.c app.cpp

# builds COMPILER SOURCE FLAG...
builds() {
    compiler=$1
    shift
    run 0 $compiler $CFLAGS $LDFLAGS -o app "$@"
    run 0 env LD_LIBRARY_PATH=usr/lib ./app
    stdout_is "$version"
}

builds "$CC" app.c $(flags --cflags --libs gomoku)
if have readelf; then
    run 0 readelf -d app
    stdout_has "[libboardsearch.so.${version%%.*}]"
    run 0 readelf -d usr/lib/libboardsearch.so
    ! grep 'NEEDED.*libm\.' stdout || fail "the library needs libm"
fi
if have ${CXX%% *}; then
    builds "$CXX" app.cpp $(flags --cflags --libs gomoku)
fi

# Not every system has a static C library; without the shared one, ours is linked all the same.
find usr/lib \( -name '*.so*' -o -name '*.dylib' \) -exec rm {} +
static=-static
echo 'int main(void) { return 0; }' | $CC $CFLAGS $LDFLAGS -static -x c -o app - 2>stderr || static=
builds "$CC" app.c $static $(flags --static --cflags --libs gomoku)
if have ${CXX%% *}; then
    builds "$CXX" app.cpp $static $(flags --static --cflags --libs gomoku)
fi
