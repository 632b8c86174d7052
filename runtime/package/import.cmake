# The targets of an installed package, which holds sources. They must be imported targets, so that a
# user's own install(EXPORT) can name them. So in a native build, a hidden target builds the archive.

# An imported target's path cannot be an expression, so the archive gets a known one for each configuration.
function(_magicboard_make_for_package name builder)
    _magicboard_is_native(is_native)
    if(NOT is_native)
        return()
    endif()
    _magicboard_add_static(${name} ${builder} ${ARGN})
    set_target_properties(${builder} PROPERTIES ARCHIVE_OUTPUT_DIRECTORY "$<1:${CMAKE_CURRENT_BINARY_DIR}>")
    foreach(configuration IN LISTS CMAKE_CONFIGURATION_TYPES CMAKE_BUILD_TYPE)
        string(TOUPPER "${configuration}" capitals)
        set_target_properties(${builder} PROPERTIES ${capitals}_POSTFIX ""
            ARCHIVE_OUTPUT_DIRECTORY_${capitals} "${CMAKE_CURRENT_BINARY_DIR}/${capitals}")
    endforeach()
endfunction()

function(_magicboard_import_archive library builder folder)
    set(archive "${CMAKE_STATIC_LIBRARY_PREFIX}${builder}${CMAKE_STATIC_LIBRARY_SUFFIX}")
    add_library(${library} STATIC IMPORTED)
    add_dependencies(${library} ${builder})
    set_target_properties(${library} PROPERTIES IMPORTED_LOCATION "${folder}/${archive}")
    foreach(configuration IN LISTS CMAKE_CONFIGURATION_TYPES CMAKE_BUILD_TYPE)
        string(TOUPPER "${configuration}" capitals)
        set_target_properties(${library} PROPERTIES MAP_IMPORTED_CONFIG_${capitals} ${capitals}
            IMPORTED_LOCATION_${capitals} "${folder}/${capitals}/${archive}")
    endforeach()
endfunction()

# _magicboard_import(NAME LIBRARY SOURCES FILE...): makes those two targets.
function(_magicboard_import name library sources)
    if(TARGET ${library})
        return()
    endif()
    set(files ${ARGN})
    string(SHA1 sum "${files}")
    string(SUBSTRING "${sum}" 0 8 sum)
    set(builder "${name}-${sum}")
    set(folder "${CMAKE_BINARY_DIR}/magicboard-package/${builder}")

    # Each folder that finds the package has its own imported targets, but they share the archive.
    get_property(is_tried GLOBAL PROPERTY MAGICBOARD_TRIED_${sum})
    if(NOT is_tried)
        set_property(GLOBAL PROPERTY MAGICBOARD_TRIED_${sum} TRUE)
        _magicboard_make_in_c(package "${folder}" EXCLUDE_FROM_ALL)
    endif()
    if(TARGET ${builder})
        _magicboard_import_archive(${library} ${builder} "${folder}")
        _magicboard_show_headers(${name} ${library} INTERFACE ${files})
    else()
        add_library(${library} INTERFACE IMPORTED)
        _magicboard_serve_firmware(${name} ${library} ${files})
    endif()
    add_library(${sources} INTERFACE IMPORTED)
    _magicboard_hand_over(${name} ${sources} 1 ${files})
endfunction()

function(_magicboard_import_all root)
    set_property(GLOBAL PROPERTY MAGICBOARD_ROOT "${root}")
    _magicboard_list_library(files "${root}" "${root}/table")
    _magicboard_import(magicboard magicboard::magicboard magicboard::sources ${files})

    # Those that magicboard_add_library made in the project that installed the package.
    _magicboard_list(folders "${root}" libraries/*)
    foreach(folder IN LISTS folders)
        get_filename_component(name "${folder}" NAME)
        _magicboard_import(${name} magicboard::${name} magicboard::${name}_sources
            "${folder}/${name}.h" "${folder}/${name}.c")
    endforeach()
endfunction()

# Gives the reason why the package cannot honour the caller's settings, or nothing.
function(_magicboard_refuse_settings result root)
    _magicboard_layout_of(layout "${root}/table")
    set(reason "")
    if(MAGICBOARD_LAYOUT AND NOT MAGICBOARD_LAYOUT STREQUAL layout)
        set(reason "MAGICBOARD_LAYOUT is ${MAGICBOARD_LAYOUT}, but the installed table is ${layout}")
    elseif(MAGICBOARD_TABLE_DIR)
        set(reason "MAGICBOARD_TABLE_DIR is set, but an installed package has its own table")
    elseif(MAGICBOARD_INSTALL)
        set(reason "MAGICBOARD_INSTALL is on, but this package is already installed")
    endif()
    if(reason)
        string(APPEND reason ". Use add_subdirectory, or unset it; magicboard_add_library takes any puzzle and layout.")
    endif()
    set(${result} "${reason}" PARENT_SCOPE)
endfunction()
