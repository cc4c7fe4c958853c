# Gathers a linked web game and its page in ${site}. The page is told what it has to download and to keep.
cmake_minimum_required(VERSION 3.25)

set(release)
foreach(file ${templates}/index.html ${templates}/manifest.json ${linked}/game.js ${linked}/game.wasm
        ${linked}/game.data ${shell})
    file(SHA1 ${file} hash)
    string(SHA1 release "${release}${hash}")
endforeach()
string(SUBSTRING ${release} 0 10 release)

# Files that only work together have the release in their names, so that no cache can mix two releases.
file(REMOVE_RECURSE ${site})
file(MAKE_DIRECTORY ${site})
file(COPY_FILE ${linked}/game.js ${site}/game.${release}.js)
file(COPY_FILE ${linked}/game.wasm ${site}/game.${release}.wasm)
# itch.io compresses .pck files on the way out, and perhaps not .data.
file(COPY_FILE ${linked}/game.data ${site}/game.${release}.pck)
foreach(file IN LISTS shell)
    cmake_path(GET file FILENAME leaf)
    if(leaf STREQUAL worker.js OR NOT leaf MATCHES "^(.*)\\.(js|css)$")
        file(COPY ${file} DESTINATION ${site})
    elseif(NOT leaf STREQUAL watchdog.js)
        set(copy ${site}/${CMAKE_MATCH_1}.${release}.${CMAKE_MATCH_2})
        file(READ ${file} text)
        string(REGEX REPLACE "(from \"\\./[a-z_]+)\\.js\"" "\\1.${release}.js\"" text "${text}")
        file(WRITE ${copy} "${text}")
    endif()
endforeach()
configure_file(${templates}/manifest.json ${site}/manifest.json @ONLY ESCAPE_QUOTES)

file(SIZE ${linked}/game.wasm program_size)
file(SIZE ${linked}/game.data assets_size)
file(GLOB files RELATIVE ${site} ${site}/*)
string(JOIN " " files index.html ${files})
string(REPLACE "&" "&amp;" title "${title}")
string(REPLACE "<" "&lt;" title "${title}")
string(REPLACE "\"" "&quot;" title "${title}")

# The watchdog reports scripts that fail to load, so it is written into the page with all that it imports.
file(READ ${templates}/cover.js cover)
file(READ ${templates}/watchdog.js watchdog)
string(REGEX REPLACE "\nimport [^;]*;" "" watchdog "${watchdog}")
file(READ ${templates}/index.html page)
string(REPLACE " src=\"watchdog.js\">" ">\n@cover@@watchdog@" page "${page}")
string(REGEX REPLACE "=\"([a-z]+)\\.(js|css|wasm|pck)\"" "=\"\\1.${release}.\\2\"" page "${page}")
string(CONFIGURE "${page}" page @ONLY)
file(WRITE ${site}/index.html "${page}")
