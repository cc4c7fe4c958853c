cmake_minimum_required(VERSION 3.25)
project(Kiln VERSION 0.1.0 LANGUAGES C CXX)

option(KILN_TESTS "Build the tests" OFF)
option(KILN_SANITIZE "Build with AddressSanitizer, UBSan and libFuzzer's coverage (needs Clang)" OFF)
option(KILN_UNITY "Compile the files of a folder together" ON)
option(KILN_ICE "Build the module that desktop games need to go online (needs GLib)" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# A fused multiply-add rounds once where WebAssembly rounds twice, and the simulations would drift apart.
set(KILN_COMPILE_OPTIONS -ffp-contract=off)
if(EMSCRIPTEN)
    list(APPEND KILN_COMPILE_OPTIONS -mnontrapping-fptoint -mbulk-memory
        $<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions> $<$<COMPILE_LANGUAGE:CXX>:-fno-rtti>
        # The linker sees the whole program, and leaves out even the virtual functions that nothing calls.
        -flto -fvisibility=hidden $<$<COMPILE_LANGUAGE:CXX>:-fvirtual-function-elimination>)
    # What runs often asks for more, with kiln_keep_quick.
    foreach(kind C CXX)
        set(CMAKE_${kind}_FLAGS_MINSIZEREL "-Oz -DNDEBUG")
    endforeach()
endif()
add_compile_options(${KILN_COMPILE_OPTIONS})
if(KILN_SANITIZE)
    add_compile_options(-fsanitize=address)
    add_link_options(-fsanitize=address,undefined)
endif()

# kiln_keep_quick(<targets...>): on the web, these are worth more bytes than the rest.
function(kiln_keep_quick)
    foreach(target IN LISTS ARGN)
        target_compile_options(${target} PRIVATE $<$<CONFIG:MinSizeRel>:-Os>)
    endforeach()
endfunction()

include(cmake/Libraries.cmake)
include(cmake/NetworkLibraries.cmake)
include(cmake/Layers.cmake)
include(cmake/Game.cmake)

add_subdirectory(src/engine)
add_subdirectory(platform)
add_subdirectory(src/lava)
add_subdirectory(src/robodash)
add_subdirectory(tools)
include(cmake/Install.cmake)
if(EMSCRIPTEN)
    include(cmake/LandingPage.cmake)
endif()

if(KILN_TESTS OR EMSCRIPTEN)
    add_subdirectory(tests/network)
endif()
if(KILN_TESTS)
    enable_testing()
    add_subdirectory(tests)
    # The example's find_package then finds the targets of this build.
    file(TOUCH ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/KilnConfig.cmake)
    add_subdirectory(examples/firefly)
endif()
