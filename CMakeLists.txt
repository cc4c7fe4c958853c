cmake_minimum_required(VERSION 3.25)
project(Kiln VERSION 0.1.0 LANGUAGES C CXX)

option(KILN_TESTS "Build the tests" OFF)
option(KILN_SANITIZE "Build with AddressSanitizer, UBSan and libFuzzer's coverage (needs Clang)" OFF)
option(KILN_UNITY "Compile the files of a folder together" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# A fused multiply-add rounds once where WebAssembly rounds twice, and the simulations would drift apart.
set(KILN_COMPILE_OPTIONS -ffp-contract=off)
if(EMSCRIPTEN)
    list(APPEND KILN_COMPILE_OPTIONS -mnontrapping-fptoint
        $<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions> $<$<COMPILE_LANGUAGE:CXX>:-fno-rtti>)
endif()
add_compile_options(${KILN_COMPILE_OPTIONS})
if(KILN_SANITIZE)
    add_compile_options(-fsanitize=address)
    add_link_options(-fsanitize=address,undefined)
endif()

include(cmake/Libraries.cmake)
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

if(KILN_TESTS)
    enable_testing()
    add_subdirectory(tests)
    # The example's find_package then finds the targets of this build.
    file(TOUCH ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/KilnConfig.cmake)
    add_subdirectory(examples/firefly)
endif()
