# Finds Emscripten's own toolchain file, so the web preset needs no emcmake. The emcc on PATH may be a wrapper
# that lives elsewhere, as Homebrew's is, so em-config is asked.
if(NOT KILN_EMSCRIPTEN_ROOT)
    execute_process(COMMAND em-config EMSCRIPTEN_ROOT OUTPUT_VARIABLE root OUTPUT_STRIP_TRAILING_WHITESPACE)
    if(NOT EXISTS "${root}/cmake/Modules/Platform/Emscripten.cmake")
        message(FATAL_ERROR
            "The web build needs Emscripten: put emcc and em-config on PATH, or run ./kiln web to install it.")
    endif()
    set(KILN_EMSCRIPTEN_ROOT "${root}" CACHE PATH "The folder that holds Emscripten")
endif()
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES KILN_EMSCRIPTEN_ROOT)
include("${KILN_EMSCRIPTEN_ROOT}/cmake/Modules/Platform/Emscripten.cmake")
if(EMSCRIPTEN_VERSION VERSION_LESS 3.1.51)
    message(FATAL_ERROR "The web build needs Emscripten 3.1.51 or later, and ${KILN_EMSCRIPTEN_ROOT} holds "
        "${EMSCRIPTEN_VERSION}. ./kiln web installs a newer one.")
endif()
