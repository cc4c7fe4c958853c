# Fails when a source in FOLDER reaches outside the layers in VISIBLE or uses what it is not listed in OWNS.
# The linker cannot do this: a header-only dependency leaves it nothing to miss.
cmake_minimum_required(VERSION 3.25)

set(GL_pattern "#include <(GL|GLES[0-9]|EGL)/")
set(AL_pattern "#include <AL/")
set(OS_pattern "#include <(SDL|emscripten)|__EMSCRIPTEN__|_WIN32|__APPLE__|__linux__")

file(GLOB files "${FOLDER}/*.cpp" "${FOLDER}/*.h")
foreach(file IN LISTS files)
    file(READ "${file}" text)
    string(REGEX MATCHALL "#include \"[^\"]*/" includes "${text}")
    foreach(include IN LISTS includes)
        string(REGEX REPLACE "#include \"(.*)/" "\\1" layer "${include}")
        if(NOT layer IN_LIST VISIBLE)
            message(SEND_ERROR "${file} includes from ${layer}, which its layer does not use")
        endif()
    endforeach()
    foreach(interface GL AL OS)
        if(NOT interface IN_LIST OWNS AND text MATCHES "${${interface}_pattern}")
            message(SEND_ERROR "${file} has '${CMAKE_MATCH_0}', which belongs to another layer")
        endif()
    endforeach()
endforeach()
