# shellcheck shell=sh
# For shell tests that install the library. It comes after assert.sh.

# The caller's own places must never be written to.
unset DESTDIR PREFIX BINDIR LIBDIR INCLUDEDIR MANDIR PKGCONFIGDIR

# make_install SETTING...
make_install() {
    run 0 "$MAKE" install BUILD="$BUILD" LDCONFIG=true "$@"
}
