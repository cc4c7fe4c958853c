# Fails when a source in FOLDER reaches outside the layers in VISIBLE or uses what it is not listed in OWNS,
# when it has one of the words in NEVER, and when a folder has grown too large to read at a glance.
# The linker cannot do this: a header-only dependency leaves it nothing to miss.
cmake_minimum_required(VERSION 3.25)

set(GL_pattern "# *include *[<\"](GL|GLES[0-9]|EGL)/")
set(AL_pattern "# *include *[<\"]AL/")
set(OS_pattern "# *include *[<\"](SDL|emscripten)|__EMSCRIPTEN__|_WIN32|__APPLE__|__linux__")

set(most_files 32)

file(GLOB_RECURSE files "${FOLDER}/*.cpp" "${FOLDER}/*.h")
foreach(file IN LISTS files)
    cmake_path(GET file PARENT_PATH folder)
    file(GLOB neighbours LIST_DIRECTORIES false "${folder}/*")
    list(LENGTH neighbours count)
    if(count GREATER most_files)
        message(FATAL_ERROR "${folder} has ${count} files; split it into folders of at most ${most_files}")
    endif()

    file(READ "${file}" text)
    # Any path in quotes is the project's. In angle brackets, it is one that begins with a folder of the project.
    string(REGEX MATCHALL "# *include *(\"[^\"\n]*|<(engine|lava|robodash|platform|\\.\\.)(/[^>\n]*)?)/" includes "${text}")
    foreach(include IN LISTS includes)
        string(REGEX REPLACE "# *include *.(.*)/" "\\1" path "${include}")
        cmake_path(NORMAL_PATH path)
        string(REGEX MATCH "^[^/]*(/[^/]+)?" layer "${path}")
        if(NOT layer IN_LIST VISIBLE)
            message(SEND_ERROR "${file} includes from ${layer}, which its layer does not use")
        endif()
    endforeach()
    foreach(word IN LISTS NEVER)
        if(text MATCHES "[^A-Za-z_]${word}[^A-Za-z_]")
            message(SEND_ERROR "${file} names ${word}, which its layer must not")
        endif()
    endforeach()
    foreach(interface GL AL OS)
        if(NOT interface IN_LIST OWNS AND text MATCHES "${${interface}_pattern}")
            message(SEND_ERROR "${file} has '${CMAKE_MATCH_0}', which belongs to another layer")
        endif()
    endforeach()
endforeach()
