#!/bin/sh
# The example games, each played to a win.
. tests/support/check.sh
need avr-gcc avr-size arduino-builder simavr g++
"$MAKE" -s -j2 BUILD="$work/build" bundle
$CC -O2 tests/targets/terminal.c -isystem /usr/include/simavr -lsimavr -lelf -o "$work/terminal"

# win PLAY: asks for level 9, reads the board off the screen, and types the program's answer. On the
# way it asks for a hint, plays two moves and takes them back, and tries an undo too many.
win() {
    board=$("$1" 9 | grep '^[1-8] ' | tail -n 2 | tr -d ' \r' | paste -s -d /)
    moves=$("$built/magicboard" "$board" 12345678)
    "$1" "9?xcb<<<$(echo "$moves" | tr ABC abc)" >screen
    holds screen "Try ${moves%????????}. Moves to go: 9"
    holds screen 'Solved!'
    holds screen 'Level 10'
}

play_sketch() {
    echo "$1" | ./game
}

the_sketch_on_this_machine() {
    library=$work/build/bundle/MagicBoard
    g++ -I"$library/src" -I"$library/examples/Game" "$root/tests/targets/arduino.cpp" \
        -x c++ "$library/src/magicboard.c" -o game
    win play_sketch
    holds screen 'Magic Board: make the top row'
    holds screen 'Moves played: 9'
}

the_sketch_on_an_uno() {
    HOME=$PWD/home
    follow arduino
    mkdir uno
    arduino-builder -compile -hardware /usr/share/arduino/hardware \
        -hardware /usr/share/arduino-builder -tools /usr/bin -libraries ~/Arduino/libraries \
        -fqbn arduino:avr:uno -prefs compiler.cpp.extra_flags=-DDECIMAL_DIG=__DECIMAL_DIG__ \
        -build-path "$PWD/uno" ~/Arduino/libraries/MagicBoard/examples/Game/Game.ino
    exits 124 timeout 5 simavr -m atmega328p -f 16000000 uno/Game.ino.elf
    holds err 'Level 1: '
}

play_chip() {
    "$work/terminal" attiny85 game.elf "$1"
}

the_game_on_an_attiny85() {
    follow attiny85
    win play_chip
    test "$(avr-size game.elf | awk 'NR == 2 { print $1 + $2 }')" -le 8192
    test "$(sed -n 's/^RAM //p' screen)" -le 400
}

# As in win, but the board is a random one. The simulator deals the same for the same keys.
the_game_on_an_attiny45() {
    follow attiny45
    board=$("$work/terminal" attiny45 game.elf 'x!' | grep '^[1-8] ' | tail -n 2 | tr -d ' \r' | paste -s -d /)
    moves=$("$built/magicboard" "$board" 12345678)
    test ${#moves} -gt 5
    "$work/terminal" attiny45 game.elf "x!?cb<<<$(echo "$moves" | tr ABC abc)" >screen
    holds screen "Try $(printf %.1s "$moves")"
    same "$(grep -c Solved screen) $(tail -n 5 screen | grep -c Solved)" '1 1'
    test "$(avr-size game.elf | awk 'NR == 2 { print $1 + $2 }')" -le 4096
    test "$(sed -n 's/^RAM //p' screen)" -le 224
}

all_checks() {
    for test in the_sketch_on_this_machine the_sketch_on_an_uno the_game_on_an_attiny85 \
        the_game_on_an_attiny45; do
        check $test $test
    done
}
in_two_lanes all_checks
