#!/bin/sh
# build-check.sh SOURCE FOLDER CC: builds Check with CC, and installs it in FOLDER.
# The first call gets Debian's source package into SOURCE, without touching apt's own settings.
set -eu
source=$1 folder=$2 compiler=$3

apt_here() {
    apt-get -q -o "Dir::Etc::SourceList=$source/sources.list" -o Dir::Etc::SourceParts=- \
        -o "Dir::State::Lists=$source/lists" -o "Dir::Cache=$source/cache" "$@"
}

download() (
    rm -rf "$source" && mkdir -p "$source/lists/partial" "$source/cache" && cd "$source" &&
        apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
            'Origin: Debian' 'Identifier: Packages' | sort -u >sources.list &&
        apt_here update && apt_here source check && mv check-*/ unpacked
)

build() {
    case $compiler in *mingw*) system=Windows ;; *) system=Linux ;; esac
    cmake -S "$source/unpacked" -B "$folder/work" -DCMAKE_SYSTEM_NAME=$system \
        -DCMAKE_C_COMPILER="$compiler" -DCMAKE_INSTALL_PREFIX="$folder" -DCMAKE_INSTALL_LIBDIR=lib \
        -DBUILD_TESTING=OFF && cmake --build "$folder/work" --target install
}

echo "  Building Check for $compiler"
unset MAKEFLAGS MFLAGS CFLAGS CPPFLAGS LDFLAGS
mkdir -p "$folder"
{ { [ -d "$source/unpacked" ] || download; } && build; } >"$folder/log" 2>&1 || {
    tail -n 30 "$folder/log" >&2
    echo "Could not get or build Debian's source package 'check'; see $folder/log." >&2
    exit 1
}
