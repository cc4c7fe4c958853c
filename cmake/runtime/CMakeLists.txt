# SDL and OpenAL Soft as shared libraries for the desktop downloads. Built like this they look for the system's
# display and sound libraries as they start, where a distribution's builds need them all to be there.
cmake_minimum_required(VERSION 3.25)
project(KilnRuntime LANGUAGES C CXX)
include(../Downloads.cmake)

set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
set(CMAKE_INSTALL_LIBDIR lib)

foreach(option SDL_STATIC SDL_TEST SDL_AUDIO SDL_RENDER SDL_VULKAN SDL_RPATH SDL2_DISABLE_INSTALL
        ALSOFT_UTILS ALSOFT_EXAMPLES ALSOFT_EAX ALSOFT_EMBED_HRTF_DATA ALSOFT_BACKEND_SNDIO ALSOFT_BACKEND_SDL2
        ALSOFT_INSTALL_CONFIG ALSOFT_INSTALL_HRTF_DATA ALSOFT_INSTALL_AMBDEC_PRESETS ALSOFT_UPDATE_BUILD_VERSION)
    set(${option} OFF CACHE BOOL "")
endforeach()
if(MINGW)
    add_link_options(-static)
endif()

# The fmt inside OpenAL Soft 1.24 calls malloc without its header, which libc++ 21 no longer brings in by chance.
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:SHELL:-include cstdlib>")

kiln_declare_download(sdl2)
kiln_declare_download(openal)
FetchContent_MakeAvailable(sdl2 openal)

install(FILES ${openal_SOURCE_DIR}/COPYING DESTINATION licences RENAME OpenAL-Soft.txt)
install(FILES ${openal_SOURCE_DIR}/LICENSE-pffft DESTINATION licences RENAME PFFFT.txt)
install(FILES ${openal_SOURCE_DIR}/BSD-3Clause DESTINATION licences RENAME OpenAL-Soft-BSD.txt)
file(GLOB fmt_licence ${openal_SOURCE_DIR}/fmt-*/LICENSE)
install(FILES ${fmt_licence} DESTINATION licences RENAME fmt.txt)
install(FILES ${sdl2_SOURCE_DIR}/LICENSE.txt DESTINATION licences RENAME SDL.txt)
