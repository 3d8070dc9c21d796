#!/bin/sh
# A CMake project finds an installed copy through pkg_check_modules.
. tests/support/assert.sh
. tests/support/install.sh

have cmake || skip "no cmake"
make_install PREFIX="$WORK/usr"
cd "$WORK"

cat >CMakeLists.txt <<'EOF'
cmake_minimum_required(VERSION 3.13)
project(app C)
find_package(PkgConfig REQUIRED)
pkg_check_modules(BOARDSEARCH REQUIRED IMPORTED_TARGET boardsearch>=1.0)
add_executable(app app.c)
target_link_libraries(app PkgConfig::BOARDSEARCH)
EOF
cat >app.c <<'EOF'
#include <boardsearch.h>
#include <stdio.h>

int main(void)
{
    bs_count count;
    char text[BS_COUNT_TEXT_SIZE];

    return bs_queens_count(8, NULL, &count, NULL) != BS_OK || puts(bs_count_text(count, text)) < 0;
}
EOF

# CMake takes the compiler and its flags, sanitizers included, from the environment.
run 0 env PKG_CONFIG_PATH="$WORK/usr/lib/pkgconfig" cmake -S . -B out
run 0 cmake --build out
run 0 out/app
stdout_is 92
