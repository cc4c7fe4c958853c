# Third-party libraries, at the releases in Downloads.cmake. Their own CMake projects are skipped: only a few
# files of each are built.
include(${CMAKE_CURRENT_LIST_DIR}/Downloads.cmake)

macro(kiln_fetch name)
    kiln_declare_download(${name} SOURCE_SUBDIR no-cmake-project)
    FetchContent_MakeAvailable(${name})
endmacro()

# Other people's code is optimised and quiet in every build, and built only if something links it.
function(kiln_third_party name)
    cmake_parse_arguments(ARG "" "" "SOURCES;INCLUDE" ${ARGN})
    add_library(${name} STATIC EXCLUDE_FROM_ALL ${ARG_SOURCES})
    target_include_directories(${name} SYSTEM PUBLIC "$<BUILD_INTERFACE:${ARG_INCLUDE}>")
    target_compile_options(${name} PRIVATE -w $<$<CONFIG:Debug>:-O1>)
    set_target_properties(${name} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
endfunction()

# A single-header library, whose implementation is switched on by macros. The lines in PREPEND come
# before it, and those in APPEND after.
function(kiln_single_header name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "INCLUDE;PREPEND;APPEND" "HEADERS;IMPLEMENT;CONFIGURE")
    list(TRANSFORM ARG_HEADERS REPLACE "(.+)" "#include <\\1>\n" OUTPUT_VARIABLE lines)
    string(JOIN "" content ${lines})
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/${name}.cpp
        CONTENT "${ARG_PREPEND}${content}${ARG_APPEND}")
    kiln_third_party(${name} SOURCES ${PROJECT_BINARY_DIR}/generated/${name}.cpp INCLUDE ${ARG_INCLUDE})
    target_compile_definitions(${name} PRIVATE ${ARG_IMPLEMENT} PUBLIC ${ARG_CONFIGURE})
endfunction()

kiln_fetch(glm)
add_library(glm INTERFACE)
target_include_directories(glm SYSTEM INTERFACE $<BUILD_INTERFACE:${glm_SOURCE_DIR}>)
target_compile_definitions(glm INTERFACE GLM_FORCE_PURE)

kiln_fetch(stb)
kiln_single_header(stb INCLUDE ${stb_SOURCE_DIR}
    HEADERS stb_image.h stb_image_write.h stb_truetype.h stb_perlin.h
    IMPLEMENT STB_IMAGE_IMPLEMENTATION STB_IMAGE_WRITE_IMPLEMENTATION STB_TRUETYPE_IMPLEMENTATION
        STB_PERLIN_IMPLEMENTATION
    CONFIGURE STBI_ONLY_PNG STBI_NO_STDIO STBI_WRITE_NO_STDIO STBI_FAILURE_USERMSG STBI_MAX_DIMENSIONS=4096)

kiln_fetch(nanosvg)
kiln_single_header(nanosvg INCLUDE ${nanosvg_SOURCE_DIR}/src
    HEADERS nanosvg.h nanosvgrast.h
    IMPLEMENT NANOSVG_IMPLEMENTATION NANOSVGRAST_IMPLEMENTATION NANOSVG_ALL_COLOR_KEYWORDS
    # Emscripten's qsort would take a fifth of the time of painting. Unlike std::sort, this is safe with NaN.
    PREPEND [[
#include <algorithm>
#include <stdlib.h>
template <class Edge>
static void sortEdges(Edge* edges, int count, size_t, int (*compare)(const void*, const void*)) {
    const auto before = [compare](const Edge& left, const Edge& right) { return compare(&left, &right) < 0; };
    std::stable_sort(edges, edges + count, before);
}
#define qsort sortEdges
]])
# Painting the art is most of a game's start, which is worth more than the bytes that -Os would save.
target_compile_options(nanosvg PRIVATE -O2)

kiln_fetch(cgif)
kiln_third_party(cgif INCLUDE ${cgif_SOURCE_DIR}/inc
    SOURCES ${cgif_SOURCE_DIR}/src/cgif.c ${cgif_SOURCE_DIR}/src/cgif_raw.c)

kiln_fetch(tinyobjloader)
kiln_single_header(tinyobjloader INCLUDE ${tinyobjloader_SOURCE_DIR}
    HEADERS tiny_obj_loader.h
    IMPLEMENT TINYOBJLOADER_IMPLEMENTATION)

kiln_single_header(vorbis INCLUDE ${stb_SOURCE_DIR}
    HEADERS stb_vorbis.c
    CONFIGURE STB_VORBIS_NO_STDIO STB_VORBIS_NO_PUSHDATA_API)

# Only its WAV and MP3 decoders, each with a way in of its own so that one can be linked without the other.
kiln_fetch(miniaudio)
kiln_single_header(miniaudio INCLUDE ${miniaudio_SOURCE_DIR}
    HEADERS miniaudio.h
    IMPLEMENT MINIAUDIO_IMPLEMENTATION
    CONFIGURE MA_NO_DEVICE_IO MA_NO_THREADING MA_NO_ENCODING MA_NO_FLAC MA_NO_GENERATION MA_NO_ENGINE
        MA_NO_NODE_GRAPH MA_NO_RESOURCE_MANAGER
    APPEND [[
const ma_decoding_backend_vtable& miniaudioWav() { return g_ma_decoding_backend_vtable_wav; }
const ma_decoding_backend_vtable& miniaudioMp3() { return g_ma_decoding_backend_vtable_mp3; }
]])
# At -O2, GCC takes 45 s over it instead of 8.
target_compile_options(miniaudio PRIVATE $<$<CONFIG:Release>:-O1>)

# A physics library is built from source for every target, with the engine's own trigonometry in place of
# the C library's: that is what makes native and WebAssembly physics agree to the bit.
function(kiln_physics_library name)
    kiln_third_party(${name} ${ARGN})
    target_compile_options(${name} PUBLIC
        "$<BUILD_INTERFACE:SHELL:-include \"${PROJECT_SOURCE_DIR}/src/engine/core/exact_libm.h\">")
    target_link_libraries(${name} PRIVATE kiln_core)
endfunction()

kiln_fetch(box2d)
file(GLOB_RECURSE sources ${box2d_SOURCE_DIR}/src/*.cpp)
kiln_physics_library(box2d INCLUDE ${box2d_SOURCE_DIR}/include SOURCES ${sources})
target_include_directories(box2d PRIVATE ${box2d_SOURCE_DIR}/src)
set_target_properties(box2d PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

kiln_fetch(bullet)
# Its three "All" files include every source. These parts are never linked, and take long to compile.
string(JOIN "|" unused Featherstone MLCP Vehicle Character Gimpact TaskScheduler "Mt\\." Importer AxisSweep
    DbvtBroadphase 2d InternalEdge Batched NNCG SimpleDynamics
    "(Slider|Hinge2?|Linear|Fixed|Gear|Universal|Point|Spring)Constraint")
set(sources)
foreach(part btLinearMathAll btBulletCollisionAll btBulletDynamicsAll)
    file(STRINGS ${bullet_SOURCE_DIR}/src/${part}.cpp lines)
    list(FILTER lines EXCLUDE REGEX "${unused}")
    list(JOIN lines "\n" content)
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/${part}.cpp CONTENT "${content}\n")
    list(APPEND sources ${PROJECT_BINARY_DIR}/generated/${part}.cpp)
endforeach()
kiln_physics_library(bullet INCLUDE ${bullet_SOURCE_DIR}/src SOURCES ${sources})
# Vector instructions sum in another order. On Apple's systems no macro turns them off, so a copy of the header
# without that branch is read first, and its include guard keeps the original out.
file(READ ${bullet_SOURCE_DIR}/src/LinearMath/btScalar.h content)
string(REPLACE "defined (__APPLE__)" "0" content "${content}")
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/btScalar.h CONTENT "@content@" @ONLY)
target_compile_options(bullet PUBLIC
    "$<BUILD_INTERFACE:SHELL:-include \"${PROJECT_BINARY_DIR}/generated/btScalar.h\">")
target_compile_definitions(bullet PUBLIC __BT_DISABLE_SSE__)

if(EMSCRIPTEN)
    add_library(openal INTERFACE)
    target_link_options(openal INTERFACE -lopenal)
    add_library(OpenAL::OpenAL ALIAS openal)
else()
    find_package(SDL2 2.24 REQUIRED)
    include(${CMAKE_CURRENT_LIST_DIR}/OpenAlSoft.cmake)
    # CMake names the AL folder itself, and Emscripten has only <AL/al.h>.
    cmake_path(GET OPENAL_INCLUDE_DIR PARENT_PATH above)
    target_include_directories(OpenAL::OpenAL INTERFACE ${above})
endif()

# Only the headers: every function is asked of the driver as the game starts.
if(WIN32 OR APPLE)
    kiln_fetch(glvnd)
    set(KILN_GLES3_HEADERS ${glvnd_SOURCE_DIR}/include)
elseif(NOT EMSCRIPTEN)
    find_path(KILN_GLES3_HEADERS GLES3/gl3.h REQUIRED)
endif()

if(KILN_TESTS)
    kiln_fetch(googletest)
    set(root ${googletest_SOURCE_DIR})
    kiln_third_party(googletest
        INCLUDE ${root}/googletest/include ${root}/googletest ${root}/googlemock/include ${root}/googlemock
        SOURCES ${root}/googletest/src/gtest-all.cc ${root}/googlemock/src/gmock-all.cc
            ${root}/googlemock/src/gmock_main.cc)
    # Optimising it would take longer than it saves.
    target_compile_options(googletest PRIVATE -O0 -g0)
endif()
