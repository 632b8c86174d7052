#!/bin/sh
# What version 1.0 offered still works. It comes from the git history, so a tarball cannot run this.
. tests/support/check.sh
need git cmake ldd
release=3237c2e old=$work/old second=$work/second new=$work/new

mkdir "$old"
git archive $release | tar -x -C "$old" || exit 1
mkdir "$second"
git archive b0b68ec | tar -x -C "$second" || exit 1
"$MAKE" -s -j2 -C "$second" CFLAGS=-O1 all shared || exit 1
copy_tree "$new"
"$MAKE" -s -j2 -C "$old" CFLAGS=-O1 all shared || exit 1
"$MAKE" -s -j2 -C "$new" CFLAGS=-O1 all shared build/obj/tests/releases || exit 1

# Prints a scramble at each distance, for several seeds, with its answer and its hint.
cat >"$work/seeds.c" <<'EOF'
#include <magicboard.h>
#include <stdio.h>
int main(void)
{
    for (int turn = 0; turn < 40 * (MAGICBOARD_MAX_MOVES + 2); turn++) {
        char start[9] = "", moves[MAGICBOARD_ANSWER_SIZE];
        int result = magicboard_scramble("82754631", turn / 40, (uint32_t)turn * 2654435761U, start);
        int length = magicboard_solve(start, "82754631", moves, sizeof moves);
        printf("%s %s %d %s %d %d\n", magicboard_strerror(result), start, length, moves,
               magicboard_distance(start, "82754631"), magicboard_next_move(start, "82754631"));
    }
}
EOF

# with TREE TABLE SOURCE: the documented way to compile by hand.
with() {
    $CC -O1 -I"$1/runtime" -I"$2" "$1"/runtime/*.c "$2/magicboard_table.c" "$3" -o program
}

# The old generator's tables, and today's from the old puzzle file, against the old runtime.
stored_tables_and_seeds() {
    "$old/build/magicboard-gen" --layout compact -o old "$old/gen/puzzles/$1.txt"
    with "$old" old "$work/seeds.c"
    ./program >expected
    for layout in parent compact; do
        "$old/build/magicboard-gen" --layout $layout -o old "$old/gen/puzzles/$1.txt"
        "$new/build/magicboard-gen" --layout $layout -o new "$old/gen/puzzles/$1.txt"
        diff -r old new
        with "$new" old "$work/seeds.c"
        ./program | cmp - expected
    done
    "$new/build/magicboard-gen" --layout tiny -o new "$old/gen/puzzles/$1.txt"
    with "$new" new "$work/seeds.c"
    ./program | cmp - expected
}

old_examples_and_library_tests() {
    with "$new" "$old/generated/compact" "$old/runtime/examples/solve.c"
    same "$(./program 12345678 82754631)" AC
    with "$new" "$new/generated/tiny" "$old/runtime/examples/hdu1430.c"
    same "$(echo 12345678 82754631 | ./program)" AC
    $CC -O1 -I"$new/runtime" -I"$new/generated/parent" -I"$old/tests" "$old/tests/library.c" \
        "$old/tests/support/check.c" "$old/tests/support/oracle.c" "$new/build/libmagicboard.a" -o tests
    same "$(./tests | cut -d ' ' -f 1 | uniq -c | xargs)" '8 ok'

    "$MAKE" -s -C "$new" bundle
    g++ -I"$new/build/bundle/MagicBoard/src" -I"$old/runtime/examples/Game" "$old/tests/targets/arduino.cpp" \
        -x c++ "$new/build/bundle/MagicBoard/src/magicboard.c" -o game
    echo '9 ?' | ./game >screen
    holds screen 'Moves to go: 9'
}

old_program_with_the_new_shared_library() {
    $CC -I"$old/runtime" -I"$old/generated/parent" "$work/seeds.c" -L"$old/build" -lmagicboard -o program
    LD_LIBRARY_PATH=$old/build ./program >expected
    export LD_LIBRARY_PATH="$new/build"
    ldd program >libraries
    holds libraries "$new/build/libmagicboard.so.1"
    ./program | cmp - expected
}

# alike INPUT ARGUMENT...: both programs give the same output and status.
alike() {
    input=$1
    shift
    for tree in old new; do
        # shellcheck disable=SC2059 # the input is a format
        printf "$input" | "$work/$tree/build/magicboard" "$@" >$tree 2>/dev/null || echo "status $?" >>$tree
    done
    cmp old new
}

flags_and_outputs() {
    for arguments in 'cases --all' 'cases --all --seed 9 --distance 20' 'cases -n 9999 --seed 1430' info \
        verify 'apply 1234/8765 aCb' '--show 12345678 43125678' '--all 12345678 84127563' '-- lost' \
        '--length 12345678 82754631' '--format=usaco 82754631' '1234 8765' --frobnicate; do
        # shellcheck disable=SC2086 # several arguments
        alike '' $arguments
    done
    "$old/build/magicboard" cases --all >pairs
    for options in '' --length --show '--format usaco' '--format lines'; do
        # shellcheck disable=SC2086 # several arguments
        alike '' $options pairs
    done
    "$old/build/magicboard" pairs | sed '5s/.*/BA/; 9s/$/x/; 99s/$/AA/; $d' >answers
    alike '' judge pairs answers
    for input in 'start,goal\n12345678 82754631\n12345678\n17245368' '(1) Set\n"12345678";8275/1364 # x\r' \
        '12345678,\n82754631,\n' '1 2 3 4  5 6 7 8\n8,2,7,5,4,6,3,1\032x' 'x\n\n12345678 82754631 1'; do
        alike "$input"
        alike "$input" --format lines
    done
}

make_targets() {
    "$MAKE" -s -C "$old" help | awk '$1 == "make" { print $2 }' >targets
    test "$(wc -l <targets)" -ge 20
    copy_tree tree
    while read -r target; do
        "$MAKE" -n -C tree "$target" >/dev/null
    done <targets

    # The same files come out, in the same places.
    for tree in old new; do
        "$MAKE" -s -C "$work/$tree" install-shared bundle dist CFLAGS=-O1 DESTDIR="$PWD/$tree" libdir=/lib
        (cd $tree && find . && cd "$work/$tree/build" && find bundle magicboard* libmagicboard*) |
            sed 's/1\.[0-9]*\.[0-9]*/VERSION/' | sort >$tree.files
    done
    same "$(comm -23 old.files new.files)" ''
}

cmake_recipe() {
    printf '%s\n' 'cmake_minimum_required(VERSION 3.13)' 'project(demo C)' \
        "add_subdirectory($new/runtime magicboard)" "add_executable(solve $old/runtime/examples/solve.c)" \
        'target_link_libraries(solve PRIVATE magicboard::magicboard)' >CMakeLists.txt
    "$old/build/magicboard-gen" -o table "$old/gen/puzzles/sicily1515.txt"
    cmake -S . -B built -DMAGICBOARD_TABLE_DIR=table
    cmake --build built
    same "$(built/solve 12345678 34127856)" A
}

all_checks() {
    for puzzle in classic classic-inverses sicily1515; do
        check "stored tables and seeds, $puzzle" stored_tables_and_seeds $puzzle
    done
    for test in old_examples_and_library_tests old_program_with_the_new_shared_library \
        flags_and_outputs cmake_recipe; do
        check $test $test
    done
}
"$new/build/obj/tests/releases" "$old/build" "$second/build" 6000 &
in_two_lanes all_checks
check make_targets make_targets
