# Finds Emscripten's own toolchain file from the emcc on PATH, so the web preset needs no emcmake.
find_program(KILN_EMCC emcc)
if(NOT KILN_EMCC)
    message(FATAL_ERROR "The web build needs Emscripten: put emcc on PATH, or run ./kiln web to install it.")
endif()
file(REAL_PATH "${KILN_EMCC}" emcc)
cmake_path(GET emcc PARENT_PATH emscripten)
include("${emscripten}/cmake/Modules/Platform/Emscripten.cmake")
