#!/bin/sh
# What the Makefile asks of a compiler for macOS. A stand-in notes its arguments and makes empty
# files, so this shows nothing about whether the code runs there.
. tests/support/assert.sh

cat >"$WORK/cc" <<'END'
#!/bin/sh
[ "$1" != -dumpmachine ] || exec echo arm64-apple-darwin23.0.0
echo "$@" >>"${0%/*}/calls"
while [ "$1" != -o ]; do shift; done
: >"$2"
END
chmod +x "$WORK/cc"

make_for_macos() {
    run 0 "$MAKE" BUILD="$WORK/build" CC="$WORK/cc" DESTDIR="$WORK/stage" "$@"
}

# last_link_has TEXT
last_link_has() {
    grep -e -dynamiclib "$WORK/calls" | tail -n 1 | grep -Fq -e "$1" || fail "the link lacks: $1"
}

version=$(sed -n 's/^#define BS_VERSION "\(.*\)"/\1/p' include/boardsearch/base.h)
name=libboardsearch.${version%%.*}.dylib
lib=$WORK/stage/opt/games/lib

make_for_macos
last_link_has "-install_name /usr/local/lib/$name -current_version $version"
last_link_has -liconv
grep processors.c "$WORK/calls" | grep -q -e -D_DARWIN_C_SOURCE || fail 'processors are hidden'
! grep -E -e '-soname|-shared|-fno-semantic-interposition|-lrt' "$WORK/calls" || fail 'ELF flags'

# The library must name the place where it ends up.
make_for_macos install PREFIX=/opt/games
last_link_has "-install_name /opt/games/lib/$name"
assert_equal "$(readlink "$lib/libboardsearch.dylib")" "$name"
assert_equal "$(readlink "$lib/$name")" "libboardsearch.$version.dylib"
[ -f "$lib/libboardsearch.dylib" ] || fail 'the links lead nowhere'

make_for_macos uninstall PREFIX=/opt/games
assert_equal "$(find "$WORK/stage" ! -type d)" ''
