# The library, for add_subdirectory and FetchContent. docs/embedded.md has the recipes.
cmake_minimum_required(VERSION 3.12...4.0)
project(magicboard LANGUAGES C)

# Under older policies, making a cache entry would erase the caller's own set().
get_directory_property(caller PARENT_DIRECTORY)
if(NOT DEFINED MAGICBOARD_INSTALL)
    string(COMPARE EQUAL "${caller}" "" is_top)
    set(MAGICBOARD_INSTALL ${is_top} CACHE BOOL "Install the library and its CMake package")
endif()
if(NOT DEFINED MAGICBOARD_LAYOUT)
    set(MAGICBOARD_LAYOUT parent CACHE STRING "The committed table: parent, compact, tiny or micro")
endif()

include(package/library.cmake)
include(package/puzzle.cmake)
_magicboard_check_layout("${MAGICBOARD_LAYOUT}")

# A relative folder is the caller's. If there is none such, a -D is relative to where cmake ran.
get_filename_component(table "${MAGICBOARD_TABLE_DIR}" ABSOLUTE BASE_DIR "${caller}")
get_property(cached CACHE MAGICBOARD_TABLE_DIR PROPERTY VALUE)
if("${MAGICBOARD_TABLE_DIR}" STREQUAL "${cached}" AND NOT (cached AND EXISTS "${table}"))
    set(MAGICBOARD_TABLE_DIR "" CACHE PATH "A folder written by magicboard-gen, to use instead")
    set(table "${MAGICBOARD_TABLE_DIR}")
endif()

if(NOT MAGICBOARD_TABLE_DIR)
    set(table "${root}/generated/${MAGICBOARD_LAYOUT}")
endif()
if(NOT EXISTS "${table}/magicboard_config.h")
    message(FATAL_ERROR "magicboard: ${table} has no magicboard_config.h; run magicboard-gen first")
endif()
file(STRINGS "${table}/magicboard_config.h" same_layout REGEX "--layout ${MAGICBOARD_LAYOUT} ")
if(NOT same_layout AND NOT MAGICBOARD_LAYOUT STREQUAL "parent")
    message(WARNING "magicboard: ${table} is used, and its layout is not ${MAGICBOARD_LAYOUT}")
endif()

_magicboard_add_targets(magicboard "${CMAKE_CURRENT_SOURCE_DIR}" "${table}")
add_library(magicboard::magicboard ALIAS magicboard)
if(MAGICBOARD_INSTALL)
    include(package/install.cmake)
endif()
