# Our own code: the compiler settings it shares, and the rule that dependencies point one way.

add_library(kiln_warnings INTERFACE)
target_compile_options(kiln_warnings INTERFACE -Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion
    -Wno-missing-field-initializers)
if(KILN_SANITIZE)
    target_compile_options(kiln_warnings INTERFACE -fsanitize=undefined,float-cast-overflow -fno-sanitize-recover=all)
endif()

# Reading the same headers again for each small file would take most of a build's time.
function(kiln_compile_together target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${KILN_UNITY} UNITY_BUILD_BATCH_SIZE 0)
endfunction()

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/empty.cpp CONTENT "")
add_library(kiln_precompiled OBJECT EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/generated/empty.cpp)
set_target_properties(kiln_precompiled PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
target_link_libraries(kiln_precompiled PRIVATE glm kiln_warnings)
target_precompile_headers(kiln_precompiled PRIVATE ${CMAKE_CURRENT_LIST_DIR}/precompiled.h)

# kiln_layer(<target> <folder> [USES layers...] [LIBRARIES third-party...] [OWNS GL|AL|OS...] [NEVER words...])
#
# Makes a library of the sources in the folder and below it. They may include only their own headers and those of the layers
# in USES, with whatever those use. OWNS grants the OpenGL headers, the OpenAL headers or the OS macros.
# NEVER lists names that the layer can see and must not use.
function(kiln_layer target folder)
    cmake_parse_arguments(ARG "" "" "USES;LIBRARIES;OWNS;NEVER" ${ARGN})
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp ${PROJECT_SOURCE_DIR}/${folder}/*.h)

    string(REGEX REPLACE "^src/" "" visible ${folder})
    foreach(layer IN LISTS ARG_USES)
        get_target_property(inherited ${layer} KILN_VISIBLE)
        list(APPEND visible ${inherited})
    endforeach()
    list(REMOVE_DUPLICATES visible)

    set(stamp ${PROJECT_BINARY_DIR}/generated/${target}.checked)
    add_custom_command(OUTPUT ${stamp}
        COMMAND ${CMAKE_COMMAND} "-DFOLDER=${PROJECT_SOURCE_DIR}/${folder}" "-DVISIBLE=${visible}"
            "-DOWNS=${ARG_OWNS}" "-DNEVER=${ARG_NEVER}" -P ${PROJECT_SOURCE_DIR}/cmake/CheckLayer.cmake
        COMMAND ${CMAKE_COMMAND} -E touch ${stamp}
        DEPENDS ${files} ${PROJECT_SOURCE_DIR}/cmake/CheckLayer.cmake
        COMMENT "Checking what ${folder} includes"
        VERBATIM)

    add_library(${target} STATIC EXCLUDE_FROM_ALL ${files} ${stamp})
    set_target_properties(${target} PROPERTIES KILN_VISIBLE "${visible}" LINKER_LANGUAGE CXX)
    kiln_compile_together(${target})
    # The flags of a library or of a host can change what those headers mean.
    if(folder MATCHES "^src/" AND NOT ARG_LIBRARIES MATCHES "box2d|bullet")
        target_precompile_headers(${target} REUSE_FROM kiln_precompiled)
    endif()
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
    target_link_libraries(${target} PUBLIC ${ARG_USES} PRIVATE ${ARG_LIBRARIES} kiln_warnings)
endfunction()

# Turns a text file into a string literal that the target can #include by name.
function(kiln_embed target file name)
    file(READ ${PROJECT_SOURCE_DIR}/${file} text)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${file})
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/${name} CONTENT "R\"kiln(@text@)kiln\"" @ONLY)
    target_include_directories(${target} PRIVATE ${PROJECT_BINARY_DIR}/generated)
endfunction()
