#!/bin/sh
# wine.sh PREFIX PROGRAM ARGUMENT...: runs a Windows program, with all of Wine's files in PREFIX.
# Without Mono, Gecko and a display, Wine fetches nothing and asks nothing.
export WINEPREFIX="$1" HOME="$1" TMPDIR="$1" WINEDEBUG=-all
export WINEDLLOVERRIDES='mscoree=;mshtml=;winemenubuilder.exe='
unset DISPLAY WAYLAND_DISPLAY
shift
exec wine "$@"
