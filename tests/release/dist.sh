#!/bin/sh
# dist.sh FOLDER/NAME.tar.gz: packs the sources, with GNU tar. The same files give the same bytes,
# whatever their owner, dates and order on the disk.
. tests/support/assert.sh
tarball=$1
export LC_ALL=C

if [ -e .git ] && have git; then
    git -c core.quotePath=false ls-files
else
    # All but what editors, patches and compilers leave behind.
    printf '%s\n' Makefile README LICENSE gomoku.pc.in .ci/run .clang-format .clang-tidy .gitignore
    find include lib examples tests man -name '.*' -prune -o -type f -print |
        grep -Ev '[~#]$|\.(orig|rej|bak|tmp|log|[oda]|so|out)$|/core$'
fi >"$WORK/files"

sort "$WORK/files" | $TAR -cf "$WORK/tar" --format=ustar --owner=0 --group=0 --numeric-owner \
    --mode=u=rwX,go=rX --mtime="@${SOURCE_DATE_EPOCH:-946684800}" \
    --transform "s,^,$(basename "$tarball" .tar.gz)/," -T -
gzip -9n "$WORK/tar"
mkdir -p "$(dirname "$tarball")"
mv "$WORK/tar.gz" "$tarball"
echo "$tarball"
