# shellcheck shell=sh
# Sourced after check.sh: a user's CMake project, outside the checkout.
: "${root:?}" "${work:?}"
need cmake cmake-3.12 cmake-4 ninja

# Prints the answer to a pair (BB in the classic puzzle, A in Sicily's), and the table's size.
cat >"$work/main.c" <<'EOF'
#include <magicboard.h>
#include <stdio.h>
int main(void)
{
    char moves[MAGICBOARD_ANSWER_SIZE];
    magicboard_solve("12345678", "34127856", moves, sizeof moves);
    return printf("%s %d\n", moves, MAGICBOARD_TABLE_BYTES) < 0;
}
EOF

# project SOURCES: the lines after the executable come from stdin.
project() {
    mkdir -p app built
    [ -e app/magicboard ] || ln -s "$root" app/magicboard
    printf '%s\n' 'cmake_minimum_required(VERSION 3.12)' 'project(demo C)' \
        "add_executable(firmware $1)" "$(cat)" >app/CMakeLists.txt
}

# build CMAKE OPTION...: configures once, and builds.
build() {
    cmake=$1
    shift
    (cd built && "$cmake" "$@" ../app && "$cmake" --build .)
}
