#!/bin/sh
# Installs the packages that the tests need and this machine lacks.
# With --check it installs nothing, and fails if the tests cannot be built.
set -eu
. tests/support/packages.sh

have() {
    command -v "${1%% *}" >/dev/null 2>&1
}

# want NAME APT DNF BREW: notes a missing package by its name in each manager.
names='' apt='' dnf='' brew=''
want() {
    names="${names:+$names, }$1" apt="$apt $2" dnf="$dnf $3" brew="$brew $4"
}

: "${PKG_CONFIG:=pkg-config}" "${CXX:=c++}"
have "$PKG_CONFIG" || want pkg-config pkg-config pkgconf-pkg-config pkgconf
$PKG_CONFIG --exists check 2>/dev/null || want Check check check-devel check

if [ "${1-}" = --check ]; then
    [ -n "$names" ] || exit 0
    echo "The tests need: $names. Run 'make deps check' to install what is missing." >&2
    exit 1
fi

# Without these a few tests are skipped. macOS brings both with its compiler.
have "$CXX" || want 'a C++ compiler' g++ gcc-c++ ''
have man || want man man-db man-db ''
[ -n "$names" ] || exit 0

echo "Installing: $names"
# shellcheck disable=SC2086 # The lists are to be split.
if have apt-get; then
    apt_install $apt
elif have dnf; then
    as_root dnf install -y $dnf
elif have brew; then
    brew install $brew
else
    echo "Found none of apt, dnf and Homebrew. Please install: $names." >&2
    exit 1
fi
