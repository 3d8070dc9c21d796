#!/bin/sh
# names.sh PAGE: prints the names under which PAGE is installed: its own, and those in its NAME.
file=${1##*/}
awk -v own="${file%.*}" '
    BEGIN { print own }
    $1 == ".Nd" { exit }
    $1 == ".Nm" && $2 != own { print $2 }' "$1"
