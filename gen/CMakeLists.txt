# The generator alone. magicboard_add_library builds this for the host.
cmake_minimum_required(VERSION 3.12...4.0)
project(magicboard-gen LANGUAGES C)

include(../runtime/package/common.cmake)
get_filename_component(root "${CMAKE_CURRENT_SOURCE_DIR}" DIRECTORY)
_magicboard_add_generator("${root}")

# The expression keeps Visual Studio and Xcode from adding a folder for the configuration.
set_target_properties(magicboard-gen PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${CMAKE_BINARY_DIR}>")
