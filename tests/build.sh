#!/bin/sh
# The Makefile's promises, on copies of the tree.
. tests/support/check.sh

build() {
    "$MAKE" -s -j2 CFLAGS=-O0 "$@"
}

generated_comes_back_and_clean_leaves_a_clone() {
    copy_tree tree
    rm -rf tree/generated
    build -C tree all bundle
    same "$(echo 12345678 82754631 | tree/build/magicboard)" AC
    diff -r tree/generated "$root/generated"
    build -C tree -q

    echo '/* edited */' >>tree/generated/compact/magicboard_table.c
    touch -t 200001010000 tree/build/host/tables # so that a coarse clock sees the edit
    build -C tree bundle
    build -C tree clean
    copy_tree fresh
    diff -r tree fresh
}

a_current_tree_is_never_written() {
    copy_tree tree
    find tree -exec touch -t 200001010000 {} +
    touch -t 200101010000 mark
    chmod -R a-w tree
    build -C tree BUILD="$PWD/elsewhere"
    same "$(find tree -newer mark)" ''
    same "$(elsewhere/magicboard 12345678 82754631)" AC
}

a_broken_generator_damages_nothing() {
    copy_tree .
    fails build CC_FOR_BUILD=false
    echo 'A 1' >>gen/puzzles/classic.txt
    fails build
    holds err 'classic.txt:5: '
    diff -r generated "$root/generated"
    build lib CC_FOR_BUILD=false
    test -s build/libmagicboard.a
}

# Results dated in the future defeat time stamps more surely than any quick succession.
outdate_time_stamps() {
    find build -exec touch -t 203701010000 {} +
}

changed_variables_leave_nothing_stale() {
    copy_tree .
    echo 'Q 87654321' >mine
    build PUZZLE=mine LAYOUT=compact
    same "$(build/magicboard 12345678 87654321)" Q
    outdate_time_stamps
    echo 'R 87654321' >mine
    fails "$MAKE" install DESTDIR=stage
    holds err 'has changed since the build'
    build PUZZLE=mine LAYOUT=compact
    same "$(build/magicboard 12345678 87654321)" R

    build bundle
    "$MAKE" -s install DESTDIR=stage prefix=/opt
    same "$(stage/opt/bin/magicboard 12345678 87654321)" R
    holds stage/opt/include/magicboard_config.h 'MAGICBOARD_COMPACT 1'
    cmp stage/opt/bin/magicboard build/magicboard

    outdate_time_stamps
    build lib
    build
    build/magicboard info >out
    holds out 'layout     parent'
    same "$(build/magicboard 12345678 87654321)" A
    outdate_time_stamps
    fails build CPPFLAGS=-DMAGICBOARD_ROM=broken
    fails build LAYOUT=other
    holds err 'parent, compact or tiny'
}

for test in generated_comes_back_and_clean_leaves_a_clone a_current_tree_is_never_written \
    a_broken_generator_damages_nothing changed_variables_leave_nothing_stale; do
    check $test $test
done
