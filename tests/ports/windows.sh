#!/bin/sh
# What differs on Windows: the DLL, file names outside ASCII, bytes on the standard streams, code
# pages, and the replacing of files.
# shellcheck disable=SC2086 # $PORT_RUN is to be split.
. tests/ports/same.sh

folder="$WORK/Ćma 五子棋"
mkdir "$folder"

# An installed tree serves a CMake project, with the DLL and with the static library.
run 0 "$MAKE" install BUILD="$BUILD" CC="$CC" PREFIX="$WORK/usr" LDCONFIG=true
mkdir "$WORK/app"
cp examples/dominating_queens.c "$WORK/app/app.c"
cat >"$WORK/app/CMakeLists.txt" <<'END'
cmake_minimum_required(VERSION 3.13)
project(app C)
find_package(boardsearch REQUIRED)
add_executable(with_dll app.c)
target_link_libraries(with_dll boardsearch::boardsearch)
add_executable(with_static app.c)
target_link_libraries(with_static boardsearch::boardsearch_static -static)
END
run 0 cmake -S "$WORK/app" -B "$WORK/out" -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_PREFIX_PATH="$WORK/usr"
run 0 cmake --build "$WORK/out"
run 0 $PORT_RUN "$WORK/out/with_static.exe"
stdout_has '5 queens, the fewest possible'
cp "$WORK"/usr/bin/*.dll "$WORK/out"
run 0 $PORT_RUN "$WORK/out/with_dll.exe"
stdout_has '5 queens, the fewest possible'
run 0 "$MAKE" uninstall BUILD="$BUILD" CC="$CC" PREFIX="$WORK/usr" LDCONFIG=true
assert_equal "$(find "$WORK/usr" ! -type d)" ''

cd "$folder"
printf 'a b\na\nb\na b\n' >покрытие.dlx
same bs-cover "$folder/покрытие.dlx"
stdout_has_line total=2
run 0 "$NATIVE/bs-sudoku" --generate 2
iconv -t UTF-16 "$WORK/stdout" >数独.txt
same bs-sudoku 数独.txt
run 1 "$BIN/bs-cover" ない.dlx
stderr_has ない.dlx

# A game passes through the standard streams byte for byte, CR and Ctrl-Z included.
printf '(;GM[4]SZ[15]\r\nC[a\032b];B[hh])\n' >'😀.sgf'
run 0 "$NATIVE/bs-gomoku" convert --to sgf '😀.sgf'
mv "$WORK/stdout" "$WORK/native"
run 0 "$BIN/bs-gomoku" convert --to sgf - <'😀.sgf'
cmp "$WORK/native" "$WORK/stdout" || fail_run 'the bytes differ'

for sample in GBK:五子棋 SHIFT_JIS:連珠 CP1251:Рэндзю KOI8-R:Рэндзю ISO-8859-2:Łódź UTF-16BE:😀 UTF-32LE:😀; do
    printf '(;GM[4]SZ[15]PB[%s];B[hh])' "${sample#*:}" | iconv -f UTF-8 -t "${sample%:*}" >coded.sgf
    same bs-gomoku convert --to svg --encoding "${sample%:*}" coded.sgf
    stdout_has "${sample#*:}"
done

# A save keeps the other games of a file, in its encoding, and leaves nothing else behind.
mkdir 棋譜
printf '\357\273\277(;GM[4]SZ[15]PB[😀];B[aa];W[bb])' | iconv -f UTF-8 -t UTF-16LE >棋譜/対局.sgf
printf '%s\r\n' h8 'save 棋譜/対局.sgf' 'save 棋譜/新.sgf' i9 'save 棋譜/新.sgf' quit >"$WORK/in"
run 0 "$BIN/bs-gomoku" play --engine none <"$WORK/in"
run 0 "$NATIVE/bs-gomoku" convert --to moves 棋譜/対局.sgf
stdout_is "$(printf '%s\n' h8 'a15 b14')"
iconv -f UTF-16 -t UTF-8 棋譜/対局.sgf | grep -q 😀 || fail 'a name was lost'
run 0 "$NATIVE/bs-gomoku" convert --to moves 棋譜/新.sgf
stdout_is 'h8 i9'
assert_equal "$(find 棋譜 -type f | wc -l)" 2

# A checkpoint goes from one system to the other, and is refused in a place that cannot hold it.
run 3 "$BIN/bs-queens" 16 --count --time 1 --threads 1 --checkpoint точка
run 0 "$NATIVE/bs-queens" 16 --count --checkpoint точка
stdout_is total=14772512
run 0 sh -c '"$0" 6 --checkpoint список | cat' "$BIN/bs-queens"
stdout_has_line total=4
run 1 "$BIN/bs-queens" --count --checkpoint 棋譜
run 1 "$BIN/bs-queens" --count --checkpoint нет/точка

# The program expands a wildcard itself.
for shard in 1 2; do
    "$BIN/bs-queens" 10 --count --shard $shard/2 >часть$shard
done
run 0 "$BIN/bs-queens" --merge 'часть*'
stdout_is total=724

# Ctrl-C leaves a partial count and a checkpoint. Wine makes that event of SIGINT.
timeout --foreground -s INT 4 "$BIN/bs-queens" 20 --count --threads 1 --checkpoint стоп >"$WORK/cut" || true
grep -q '^partial=' "$WORK/cut" || fail 'Ctrl-C lost the count'
