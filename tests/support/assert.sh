# shellcheck shell=sh
# Assertions for shell tests, which start with `. tests/support/assert.sh`.
#
# The first one to fail ends the test. $WORK is an empty folder that is removed at the end.
# The shell runs each part of a pipeline apart, so give input with < or <<, not with |.
set -eu

WORK=$(mktemp -d "${TMPDIR:-/tmp}/test.XXXXXX")
trap 'rm -rf "$WORK"' EXIT

# fail MESSAGE
fail() {
    printf '%s: %s\n' "$0" "$*" >&2
    exit 1
}

# skip REASON: for a test that needs a tool which this machine lacks.
skip() {
    echo "skipped: $*"
    exit 77
}

# have COMMAND
have() {
    command -v "$1" >/dev/null 2>&1
}

# run STATUS COMMAND...: COMMAND must exit with STATUS. Its output is kept for the assertions
# below, in $WORK/stdout and $WORK/stderr.
run() {
    run_expected=$1
    shift
    run_command=$*
    run_status=0
    "$@" >"$WORK/stdout" 2>"$WORK/stderr" || run_status=$?
    [ "$run_status" = "$run_expected" ] || fail_run "exited with $run_status, not $run_expected"
}

fail_run() {
    tail -n 40 "$WORK/stdout" "$WORK/stderr" >&2
    fail "$run_command: $1"
}

# stdout_is TEXT: all of the output, but for newlines at its end.
stdout_is() {
    [ "$(cat "$WORK/stdout")" = "$1" ] || fail_run "the output is not: $1"
}

# stdout_has_line LINE
stdout_has_line() {
    grep -Fqx -e "$1" "$WORK/stdout" || fail_run "the output lacks the line: $1"
}

# stdout_has TEXT
stdout_has() {
    grep -Fq -e "$1" "$WORK/stdout" || fail_run "the output lacks: $1"
}

# stderr_has TEXT
stderr_has() {
    grep -Fq -e "$1" "$WORK/stderr" || fail_run "standard error lacks: $1"
}

# assert_equal ACTUAL EXPECTED
assert_equal() {
    [ "$1" = "$2" ] || fail "got '$1', not '$2'"
}

# From here on, no file of this shell or its children can grow. For use in a subshell.
fill_disk() {
    export TMPDIR=no/where # Or ThreadSanitizer would write a file there.
    ulimit -f 0
}
