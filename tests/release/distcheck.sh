#!/bin/sh
# distcheck.sh TARBALL: builds, tests, installs and uninstalls it in a temporary folder, and packs
# it again. Settings such as SUITES and CFLAGS pass on from make's command line.
. tests/support/assert.sh
name=$(basename "$1" .tar.gz)
stage=$WORK/stage

# files FOLDER
files() {
    (cd "$1" && find . ! -type d | sort)
}

# Whatever places the caller set, DESTDIR keeps them inside the stage.
make_there() {
    $MAKE -C "$WORK/$name" BUILD=build DESTDIR="$stage" "$@"
}

$TAR -xzf "$1" -C "$WORK"
files "$WORK/$name" >"$WORK/unpacked"
make_there check

make_there -s install
run 0 "$(find "$stage" -name bs-queens)" --count
stdout_is total=92
make_there -s uninstall
assert_equal "$(find "$stage" ! -type d -o -name boardsearch)" ''

make_there -s dist >/dev/null
cmp "$1" "$WORK/$name/build/$name.tar.gz" || fail "the tarball does not reproduce itself"
make_there -s clean
files "$WORK/$name" | diff "$WORK/unpacked" - || fail "the build wrote outside its folder"
echo "$1 is ready"
