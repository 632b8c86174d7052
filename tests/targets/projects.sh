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

# shellcheck disable=SC2034 # for the scripts that source this one
cortex_m0='-mcpu=cortex-m0plus -mthumb'

# As in stm32-cmake and Zephyr, the CPU's flags are on a target.
# cross_build CMAKE SOURCES CPU_FLAGS OPTION...
cross_build() {
    printf '%s\n' 'add_library(cpu INTERFACE)' "target_compile_options(cpu INTERFACE $3 -Os -ffreestanding)" \
        "target_link_libraries(cpu INTERFACE $3 -nostdlib gcc -Wl,--defsym=flash=0,--defsym=ram=0x20000000,-T,$root/tests/targets/firmware.ld)" \
        'target_link_libraries(firmware PRIVATE cpu)' "$(cat)" | project "$2 $root/tests/targets/cortex_m0.c"
    cmake=$1
    shift 3
    build "$cmake" "$@" -DCMAKE_SYSTEM_NAME=Generic -DCMAKE_C_COMPILER=arm-none-eabi-gcc \
        -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY
}

run_on_cortex_m0() {
    timeout 20 qemu-system-arm -M microbit -display none -monitor none -serial stdio \
        -semihosting-config enable=on,target=native -kernel built/firmware </dev/null
}

# A C++-only project, with all that keeps it from compiling C. The lines that get our target come from stdin.
desktop_project() {
    project "$work/main.c" </dev/null
    cp "$work/main.c" app/main.cpp
    for part in one two; do
        printf '#include <magicboard.h>\nint %s(char *board) { return magicboard_undo(board, 65); }\n' $part >app/$part.cpp
    done
    cat >app/CMakeLists.txt <<EOF
cmake_minimum_required(VERSION 3.12)
project(demo CXX)
add_compile_options(-Woverloaded-virtual -Werror)
$(cat)
get_target_property(type magicboard::magicboard TYPE)
if(NOT type STREQUAL "STATIC_LIBRARY")
    message(FATAL_ERROR "the target is \${type}")
endif()
add_library(one STATIC one.cpp)
add_library(two STATIC two.cpp)
add_library(plugin SHARED one.cpp)
add_executable(app main.cpp)
foreach(target one two plugin)
    target_link_libraries(\${target} PRIVATE magicboard::magicboard)
endforeach()
target_link_libraries(app PRIVATE -Wl,--whole-archive one two -Wl,--no-whole-archive magicboard::magicboard)
target_compile_options(app PRIVATE -fno-rtti)
if(COMMAND target_precompile_headers)
    target_precompile_headers(app PRIVATE <cstddef>)
endif()
EOF
}

# only_a_compiler OPTION...: firmware with no system name. The library needs the chip's flag, to read its flash.
only_a_compiler() {
    printf '%s\n' "$(cat)" 'target_compile_options(firmware PRIVATE -mmcu=atmega328p -Os)' \
        'target_link_libraries(firmware PRIVATE -mmcu=atmega328p)' | project "$root/tests/targets/sample.c $root/tests/targets/avr.c"
    build cmake "$@"
    same "$(simulate_avr atmega328p built/firmware)" "${sample_output:?}"
}
