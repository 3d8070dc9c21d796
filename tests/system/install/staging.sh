#!/bin/sh
# What a packager does: stage under DESTDIR with places of their own, then uninstall.
. tests/support/assert.sh
. tests/support/install.sh

stage="$WORK/a stage"
prefix=$WORK/usr
set -- DESTDIR="$stage" PREFIX="$prefix" LIBDIR="$prefix/lib64" BINDIR="$prefix/games" \
    INCLUDEDIR="$WORK/R&D headers" MANDIR="$prefix/man"
umask 077
make_install "$@"
make_install "$@"
[ ! -e "$prefix" ] || fail "DESTDIR was ignored"
assert_equal "$(find "$stage" ! -type l ! -path "$stage" ! -perm -044)" ''

root=$stage$prefix
for file in lib64/libboardsearch.a man/man7/boardsearch.7 man/man3/bs_count_add.3; do
    [ -f "$root/$file" ] || fail "$file was not installed"
done
run 0 diff -r include "$stage$WORK/R&D headers"

for program in "$BIN"/*; do
    name=${program##*/}
    case $name in
    *-mpi) ;;
    bs-* | pbrain-*)
        run 0 "$root/games/$name" --version
        if have readelf && readelf -d "$root/games/$name" | grep -E 'RPATH|RUNPATH'; then
            fail "$name has an rpath"
        fi
        ;;
    *) [ ! -e "$root/games/$name" ] || fail "the example $name was installed" ;;
    esac
done

for name in gomoku boardsearch; do
    run 0 cat "$root/lib64/pkgconfig/$name.pc"
    stdout_has_line "libdir=\${prefix}/lib64"
    stdout_has 'R&D\ headers'
    ! grep -F 'stage' "$WORK/stdout" || fail "$name.pc names the stage"
done

echo mine >"$root/lib64/other"
run 0 "$MAKE" uninstall BUILD="$BUILD" "$@"
assert_equal "$(find "$stage" ! -type d)" "$root/lib64/other"
