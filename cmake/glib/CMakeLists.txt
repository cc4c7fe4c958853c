# GLib for the Windows download, where libnice cannot use the system's. It becomes four DLLs, with libffi, PCRE2
# and zlib inside them.
cmake_minimum_required(VERSION 3.25)
project(KilnGLib LANGUAGES C ASM)
include(../Downloads.cmake)

foreach(name ffi glib meson pcre2)
    kiln_declare_download(${name} SOURCE_SUBDIR no-cmake-project)
    FetchContent_MakeAvailable(${name})
endforeach()

# What GLib needs is gathered here, each part with the description that Meson looks for.
set(parts ${PROJECT_BINARY_DIR}/parts)
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${parts}/lib)
include_directories(${parts}/include)
add_compile_options(-w)
function(describe name version flags library)
    file(CONFIGURE OUTPUT ${parts}/lib/pkgconfig/${name}.pc CONTENT
        "Name: ${name}\nDescription: ${name}\nVersion: ${version}\nCflags: ${flags}\nLibs: \"${library}\"\n")
endfunction()

block()
    set(TARGET X86_WIN64)
    set(VERSION 3.4.8)
    set(HAVE_LONG_DOUBLE 1)
    set(FFI_EXEC_TRAMPOLINE_TABLE 0)
    configure_file(${ffi_SOURCE_DIR}/include/ffi.h.in ${parts}/include/ffi.h @ONLY)
endblock()
file(COPY ${ffi_SOURCE_DIR}/src/x86/ffitarget.h fficonfig.h libintl.h DESTINATION ${parts}/include)
set(sources prep_cif.c types.c closures.c tramp.c x86/ffiw64.c x86/win64.S)
list(TRANSFORM sources PREPEND ${ffi_SOURCE_DIR}/src/)
add_library(ffi STATIC ${sources})
target_include_directories(ffi PRIVATE ${ffi_SOURCE_DIR}/include)
target_compile_definitions(ffi PRIVATE FFI_STATIC_BUILD)
describe(libffi 3.4.8 -DFFI_STATIC_BUILD ${parts}/lib/libffi.a)

configure_file(${pcre2_SOURCE_DIR}/src/pcre2.h.generic ${parts}/include/pcre2.h COPYONLY)
configure_file(${pcre2_SOURCE_DIR}/src/config.h.generic pcre2/config.h COPYONLY)
configure_file(${pcre2_SOURCE_DIR}/src/pcre2_chartables.c.dist pcre2/chartables.c COPYONLY)
file(GLOB sources ${pcre2_SOURCE_DIR}/src/pcre2_*.c)
list(FILTER sources EXCLUDE REGEX "_(dftables|fuzzsupport|jit_(match|misc|test)|printint|ucptables)\\.c$")
add_library(pcre2 STATIC ${sources} ${PROJECT_BINARY_DIR}/pcre2/chartables.c)
target_include_directories(pcre2 PRIVATE ${PROJECT_BINARY_DIR}/pcre2 ${pcre2_SOURCE_DIR}/src)
target_compile_definitions(pcre2 PRIVATE HAVE_CONFIG_H PCRE2_CODE_UNIT_WIDTH=8 PCRE2_STATIC SUPPORT_UNICODE)
describe(libpcre2-8 10.46 -DPCRE2_STATIC ${parts}/lib/libpcre2.a)

find_library(zlib libz.a REQUIRED)
describe(zlib 1.2.13 "" ${zlib})

file(CONFIGURE OUTPUT intl.c CONTENT "#define KILN_INTL\n#include <libintl.h>\n")
add_library(intl STATIC ${PROJECT_BINARY_DIR}/intl.c)

configure_file(cross.ini cross.ini @ONLY)
set(meson ${CMAKE_COMMAND} -E env PYTHONPATH=${meson_SOURCE_DIR} PYTHONDONTWRITEBYTECODE=1
    python3 -m mesonbuild.mesonmain)
set(disabled nls introspection glib_debug sysprof man-pages dtrace systemtap libelf)
list(TRANSFORM disabled REPLACE "(.+)" "-D\\1=disabled")
include(ExternalProject)
ExternalProject_Add(glib SOURCE_DIR ${glib_SOURCE_DIR} DEPENDS ffi pcre2 intl
    CONFIGURE_COMMAND ${meson} setup <BINARY_DIR> <SOURCE_DIR> --cross-file ${PROJECT_BINARY_DIR}/cross.ini
        --prefix ${CMAKE_INSTALL_PREFIX} --libdir lib --wrap-mode nodownload --strip -Doptimization=s -Ddebug=false
        -Dtests=false ${disabled}
    BUILD_COMMAND ${meson} compile
    INSTALL_COMMAND ${meson} install --no-rebuild --quiet
    USES_TERMINAL_BUILD ON)

install(DIRECTORY ${parts}/lib/pkgconfig DESTINATION lib)
install(TARGETS intl ARCHIVE DESTINATION lib)
install(FILES ${glib_SOURCE_DIR}/LICENSES/LGPL-2.1-or-later.txt DESTINATION glib_licences RENAME GLib.txt)
install(FILES ${ffi_SOURCE_DIR}/LICENSE DESTINATION glib_licences RENAME libffi.txt)
install(FILES ${pcre2_SOURCE_DIR}/LICENCE.md DESTINATION glib_licences RENAME PCRE2.txt)
