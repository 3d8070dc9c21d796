# shellcheck shell=sh
# For tests that run a program into its limits.

# cap_memory KIB: for the rest of the test, which is skipped if that cannot be done.
cap_memory() {
    case ${CFLAGS-} in *-fsanitize=*) skip 'sanitizers need more address space' ;; esac
    # shellcheck disable=SC3045 # Where the shell lacks it, the test is skipped.
    ulimit -v "$1" || skip 'memory cannot be limited'
}

# refused MESSAGE HEAD LINE COMMAND...: the input is HEAD, and then LINE for ever.
refused() {
    message=$1
    shift
    run 1 endless "$@"
    stderr_has "$message"
}

endless() {
    head=$1 line=$2
    shift 2
    { printf %s "$head" && yes "$line"; } 2>/dev/null | "$@"
}
