#!/bin/sh
# Under Node, the programs print exactly what the native ones do, node counts included.
. tests/ports/same.sh

NATIVE=$BIN
BIN=$WORK
for program in bs-queens bs-cover bs-sudoku bs-gomoku; do
    printf '#!/bin/sh\nexec node "%s" "$@"\n' "$BUILD/wasm/bin/$program" >"$BIN/$program"
    chmod +x "$BIN/$program"
done

# A user's program links the library, and gets the vector kernels.
printf '%s\n' '#include <boardsearch.h>' 'int main(void) { return puts(bs_kernel_name()) < 0; }' \
    >"$WORK/name.c"
run 0 env NODE_PATH=/usr/share/nodejs emcc -Iinclude -sSINGLE_FILE -sALLOW_MEMORY_GROWTH \
    "$WORK/name.c" "$BUILD/wasm/lib/libboardsearch.a" -o "$WORK/name.js"
run 0 node "$WORK/name.js"
stdout_is simd128

export NATIVE BIN
sh tests/ports/kernels.sh

# The searches of the engine's signature.
for rule in freestyle standard renju caro caro-overline; do
    same bs-gomoku best --rule $rule --moves 'c3 d4 e3 d3 d5 f4 c6' --depth 9
done

# Puzzles with one solution, several and none.
run 0 "$NATIVE/bs-sudoku" --generate 30 --seed 1
sed 'p; s/[1-9]/./p; s/[.0]/1/' "$WORK/stdout" >"$WORK/puzzles"
same bs-sudoku "$WORK/puzzles"

# A game that is said to be saved is in its file, the first time and the next.
printf '%s\n' h8 "save $WORK/game.sgf" i9 save quit >"$WORK/in"
run 0 "$BIN/bs-gomoku" play --engine none <"$WORK/in"
run 0 "$NATIVE/bs-gomoku" convert --to moves "$WORK/game.sgf"
stdout_is 'h8 i9'
