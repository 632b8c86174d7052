#!/bin/sh
# What versions 1.0 and 1.1 offered still works. They come from the git history, so a tarball cannot
# run this.
. tests/support/check.sh
need git cmake ldd
new=$work/new

for release in 1.0:3237c2e 1.1:b0b68ec; do
    mkdir "$work/${release%:*}"
    git archive "${release#*:}" | tar -x -C "$work/${release%:*}" || exit 1
    "$MAKE" -s -j2 -C "$work/${release%:*}" CFLAGS=-O1 all shared || exit 1
done
copy_tree "$new"
"$MAKE" -s -j2 -C "$new" CFLAGS=-O1 all shared bundle build/obj/tests/releases || exit 1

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
    for layout in $old_layouts; do
        "$old/build/magicboard-gen" --layout "$layout" -o old "$old/gen/puzzles/$1.txt"
        "$new/build/magicboard-gen" --layout "$layout" -o new "$old/gen/puzzles/$1.txt"
        [ "$layout" = parent ] || diff old/magicboard_config.h new
        for table in old new; do
            with "$new" $table "$work/seeds.c"
            ./program | cmp - expected
        done
    done
}

# The whole program, from a table as its users stored it.
stored_table_in_the_program() {
    $CC -O1 -pthread -I"$new/runtime" -I"$new/runtime/cli" -I"$old/generated/parent" "$new"/runtime/*.c \
        "$new"/runtime/cli/*.c "$new"/runtime/cli/*/*.c "$old"/generated/parent/*.c -o program
    ./program verify
    ./program cases --all >pairs
    "$old/build/magicboard" pairs >answers
    ./program pairs | cmp - answers
}

old_examples_and_library_tests() {
    with "$new" "$old/generated/compact" "$old/runtime/examples/solve.c"
    same "$(./program 12345678 82754631)" AC
    with "$new" "$new/generated/tiny" "$old/runtime/examples/hdu1430.c"
    same "$(echo 12345678 82754631 | ./program)" AC
    $CC -O1 -I"$new/runtime" -I"$new/generated/parent" -I"$old/tests" "$old/tests/library.c" \
        "$old/tests/support/check.c" "$old/tests/support/oracle.c" "$new/build/libmagicboard.a" -o tests
    same "$(./tests | cut -d ' ' -f 1 | uniq -c | xargs)" "$(grep -c 'RUN(' "$old/tests/library.c") ok"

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
    for tree in "$old" "$new"; do
        # shellcheck disable=SC2059 # the input is a format
        { printf "$input" | "$tree/build/magicboard" "$@" 2>/dev/null || echo "status $?"; } >"${tree##*/}.out"
    done
    cmp ./*.out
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
    for tree in "${old##*/}" new; do
        "$MAKE" -s -C "$work/$tree" install-shared bundle dist CFLAGS=-O1 DESTDIR="$PWD/$tree" libdir=/lib
        (cd "$tree" && find . && cd "$work/$tree/build" && find bundle magicboard* libmagicboard*) |
            sed 's/1\.[0-9]*\.[0-9]*/VERSION/' | sort >"$tree.files"
    done
    same "$(comm -23 ./*.files)" ''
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

files_as_people_write_them() {
    "$new/build/obj/tests/releases" "$work/1.0/build" "$work/1.1/build" 6000 >results
    cat results
    same "$(grep -e ^ok -e ^FAIL results | cut -d ' ' -f 1 | uniq)" ok
}

# since VERSION TEST ARGUMENT...
since() {
    old=$work/$1 old_layouts='parent compact'
    [ "$1" = 1.0 ] || old_layouts="$old_layouts tiny"
    shift
    "$@"
}

all_checks() {
    check files_as_people_write_them files_as_people_write_them
    for version in 1.0 1.1; do
        for puzzle in classic classic-inverses sicily1515; do
            check "$version: stored tables and seeds, $puzzle" since $version stored_tables_and_seeds $puzzle
        done
        for test in stored_table_in_the_program old_examples_and_library_tests \
            old_program_with_the_new_shared_library flags_and_outputs cmake_recipe; do
            check "$version: $test" since $version $test
        done
    done
}
in_two_lanes all_checks
lanes=
for version in 1.0 1.1; do
    check "$version: make_targets" since $version make_targets
done
