# shellcheck shell=sh
# For tests that compare a port's programs with the native ones in $NATIVE.
. tests/support/assert.sh

# same PROGRAM ARGUMENT...: both print the same, but for line ends.
same() {
    program=$1
    shift
    run 0 "$NATIVE/$program" "$@"
    [ -s "$WORK/stdout" ] || fail_run 'it printed nothing'
    mv "$WORK/stdout" "$WORK/native"
    run 0 "$BIN/$program" "$@"
    tr -d '\r' <"$WORK/stdout" | diff "$WORK/native" - || fail "$run_command: not the native output"
}
