# The library alone, from an existing table, for add_subdirectory and FetchContent.
cmake_minimum_required(VERSION 3.13)
project(magicboard LANGUAGES C)

set(MAGICBOARD_LAYOUT parent CACHE STRING "Which committed table to use: parent or compact")
set(MAGICBOARD_TABLE_DIR "" CACHE PATH "A folder written by magicboard-gen, to use instead")

set(table "${MAGICBOARD_TABLE_DIR}")
if(NOT table)
    set(table "${CMAKE_CURRENT_SOURCE_DIR}/../generated/${MAGICBOARD_LAYOUT}")
endif()

add_library(magicboard STATIC
    magicboard.c magicboard_scramble.c magicboard_strerror.c magicboard_undo.c
    "${table}/magicboard_table.c")
add_library(magicboard::magicboard ALIAS magicboard)
target_include_directories(magicboard PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}" "${table}")
target_compile_features(magicboard PRIVATE c_std_99)
