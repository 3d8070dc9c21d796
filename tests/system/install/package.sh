#!/bin/sh
# find_package(boardsearch) finds an installed tree that has been moved, and both targets link.
. tests/support/assert.sh
. tests/support/install.sh

have cmake || skip "no cmake"
version=$(sed -n 's/^#define BS_VERSION "\(.*\)"/\1/p' include/boardsearch/base.h)
major=${version%%.*}
minor=${version#*.}
minor=${minor%.*}

mkdir "$WORK/app"
cp examples/eight_queens.c "$WORK/app"
cat >"$WORK/app/CMakeLists.txt" <<END
cmake_minimum_required(VERSION 3.13)
project(app C)

set(unfit 0.9 $major.$((minor + 1)) $((major + 1)))
if(CMAKE_VERSION VERSION_GREATER_EQUAL 3.19)
  list(APPEND unfit 0.1...<$version)
  find_package(boardsearch 0.1...$version REQUIRED)
endif()
foreach(version \${unfit})
  find_package(boardsearch \${version} QUIET NO_CMAKE_SYSTEM_PATH NO_SYSTEM_ENVIRONMENT_PATH)
  if(boardsearch_FOUND)
    message(FATAL_ERROR "\${boardsearch_VERSION} passed for \${version}")
  endif()
endforeach()
find_package(boardsearch $version EXACT REQUIRED)
find_package(boardsearch $major.$minor REQUIRED)
find_package(boardsearch $major.0 REQUIRED)
find_package(boardsearch REQUIRED)

add_executable(with_shared eight_queens.c)
target_link_libraries(with_shared boardsearch::boardsearch)
add_executable(with_static eight_queens.c)
target_link_libraries(with_static boardsearch::boardsearch_static)
END

old="$WORK/R&D place"
new="$WORK/moved to/here"
make_install PREFIX="$old" INCLUDEDIR="$old/share/headers"
mkdir "${new%/*}"
mv "$old" "$new"

# CMake takes the compiler and its flags, sanitizers included, from the environment.
run 0 cmake -S "$WORK/app" -B "$WORK/out" -DCMAKE_PREFIX_PATH="$new"
run 0 cmake --build "$WORK/out"
for program in with_shared with_static; do
    run 0 env DYLD_LIBRARY_PATH="$new/lib" "$WORK/out/$program"
    stdout_has 92
done

run 0 "$MAKE" uninstall BUILD="$BUILD" LDCONFIG=true PREFIX="$new" INCLUDEDIR="$new/share/headers"
assert_equal "$(find "$new" ! -type d -o -name boardsearch)" ''
run 0 "$WORK/out/with_static"
if have readelf; then
    run 0 readelf -d "$WORK/out/with_shared"
    stdout_has "[libboardsearch.so.$major]"
fi
