# shellcheck shell=sh
# Sorted lists of names, for shell tests that compare them. It comes after assert.sh.
export LC_ALL=C

# declared_in HEADER...: the public functions.
declared_in() {
    sed '/^#/d' "$@" | tr '\n' ' ' | grep -o 'BS_API [^(;]*(' | sed 's/.*[ *]\(.*\)(/\1/' | sort -u
}

# defined_in [NM-FLAG...] FILE...: global symbols, less those of the compiler and its sanitizers.
defined_in() {
    nm -g "$@" | awk -v system_name="$(uname)" '
        NF == 3 && system_name == "Darwin" { sub(/^_/, "", $3) }
        NF == 3 && $3 !~ /^_/ { print $3 }' | sort -u
}

# none WHAT LIST: fails unless LIST is empty.
none() {
    [ -z "$2" ] || fail "$1: $(echo "$2" | tr '\n' ' ')"
}
