# Where each library's pinned release is, and its hash. FETCHCONTENT_SOURCE_DIR_<NAME> replaces a download with
# a local folder. An address without a host is on GitHub.
include(FetchContent)

set(KILN_DOWNLOAD_box2d erincatto/box2d/archive/v2.4.1.tar.gz
    SHA256=d6b4650ff897ee1ead27cf77a5933ea197cbeef6705638dd181adc2e816b23c2)
set(KILN_DOWNLOAD_bullet bulletphysics/bullet3/archive/3.24.tar.gz
    SHA256=6b1e987d6f8156fa8a6468652f4eaad17b3e11252c9870359e5bca693e35780b)
set(KILN_DOWNLOAD_cgif dloebl/cgif/archive/refs/tags/v0.5.0.tar.gz
    SHA256=d6cb312c7da2c6c9f310811aa3658120c0316ba130c48a012e7baf3698920fe9)
# Debian has 8.14.1, with the security fixes since then as patches.
set(KILN_DOWNLOAD_curl curl/curl/releases/download/curl-8_23_0/curl-8.23.0.tar.gz
    SHA256=e3de77cfa6367083c776a26647fc9f633b538c06c3baa73d931a252ac8f72b49)
set(KILN_DOWNLOAD_ffi libffi/libffi/archive/refs/tags/v3.4.8.tar.gz
    SHA256=cbb7f0b3b095dc506387ec1e35b891bfb4891d05b90a495bc69a10f2293f80ff)
set(KILN_DOWNLOAD_glib https://download.gnome.org/sources/glib/2.84/glib-2.84.4.tar.xz
    SHA256=8a9ea10943c36fc117e253f80c91e477b673525ae45762942858aef57631bb90)
set(KILN_DOWNLOAD_glm g-truc/glm/archive/0.9.9.8.tar.gz
    SHA256=7d508ab72cb5d43227a3711420f06ff99b0a0cb63ee2f93631b162bfe1fe9592)
set(KILN_DOWNLOAD_glvnd NVIDIA/libglvnd/archive/refs/tags/v1.7.0.tar.gz
    SHA256=073e7292788d4d3eeb45ea6c7bdcce9bfdb3b3eef8d7dbd47f2f30dce046ef98)
set(KILN_DOWNLOAD_googletest google/googletest/archive/refs/tags/v1.16.0.tar.gz
    SHA256=78c676fc63881529bf97bf9d45948d905a66833fbfa5318ea2cd7478cb98f399)
set(KILN_DOWNLOAD_libnice https://libnice.freedesktop.org/releases/libnice-0.1.22.tar.gz
    SHA256=a5f724cf09eae50c41a7517141d89da4a61ec9eaca32da4a0073faed5417ad7e)
set(KILN_DOWNLOAD_mbedtls Mbed-TLS/mbedtls/releases/download/mbedtls-3.6.6/mbedtls-3.6.6.tar.bz2
    SHA256=8fb65fae8dcae5840f793c0a334860a411f884cc537ea290ce1c52bb64ca007a)
set(KILN_DOWNLOAD_meson mesonbuild/meson/releases/download/1.7.0/meson-1.7.0.tar.gz
    SHA256=08efbe84803eed07f863b05092d653a9d348f7038761d900412fddf56deb0284)
set(KILN_DOWNLOAD_miniaudio mackron/miniaudio/archive/refs/tags/0.11.22.tar.gz
    SHA256=bcb07bfb27e6fa94d34da73ba2d5642d4940b208ec2a660dbf4e52e6b7cd492f)
set(KILN_DOWNLOAD_nanosvg memononen/nanosvg/archive/ea6a6aca009422bba0dbad4c80df6e6ba0c82183.tar.gz
    SHA512=e34196b93155d761a7060b5cc05da5fed0fad812916a28c923d190b011516bb9227641f0994eb705846fcab1d3d503a827336fa7ad9ac99a972e696d90830d8b)
set(KILN_DOWNLOAD_openal kcat/openal-soft/archive/refs/tags/1.24.2.tar.gz
    SHA256=7efd383d70508587fbc146e4c508771a2235a5fc8ae05bf6fe721c20a348bd7c)
set(KILN_DOWNLOAD_pcre2 PCRE2Project/pcre2/releases/download/pcre2-10.46/pcre2-10.46.tar.gz
    SHA256=8d28d7f2c3b970c3a4bf3776bcbb5adfc923183ce74bc8df1ebaad8c1985bd07)
set(KILN_DOWNLOAD_sdl2 libsdl-org/SDL/releases/download/release-2.32.4/SDL2-2.32.4.tar.gz
    SHA256=f15b478253e1ff6dac62257ded225ff4e7d0c5230204ac3450f1144ee806f934)
set(KILN_DOWNLOAD_stb nothings/stb/archive/5c205738c191bcb0abc65c4febfa9bd25ff35234.tar.gz
    SHA256=cfeab9f800961882d6d22ddf36e965523b33002f4f937de08321304c9ba72af3)
set(KILN_DOWNLOAD_tinyobjloader tinyobjloader/tinyobjloader/archive/refs/tags/v2.0.0rc13.tar.gz
    SHA256=0feb92b838f8ce4aa6eb0ccc32dff30cb64a891e0ec3bde837fca49c78d44334)

# No build needs every local folder, and CMake warns of a variable that nothing has read.
block()
    get_cmake_property(folders CACHE_VARIABLES)
    list(FILTER folders INCLUDE REGEX "^FETCHCONTENT_SOURCE_DIR_")
    foreach(folder IN LISTS folders)
        set(read "${${folder}}")
    endforeach()
endblock()

# kiln_declare_download(<name> [more arguments for FetchContent_Declare])
function(kiln_declare_download name)
    list(GET KILN_DOWNLOAD_${name} 0 address)
    list(GET KILN_DOWNLOAD_${name} 1 hash)
    if(NOT address MATCHES "^https:")
        string(PREPEND address https://github.com/)
    endif()
    FetchContent_Declare(${name} URL ${address} URL_HASH ${hash} DOWNLOAD_EXTRACT_TIMESTAMP OFF ${ARGN})
endfunction()
