# Gathers a linked web game and its page in ${site}. The page is told what it has to download and to keep.
cmake_minimum_required(VERSION 3.25)

file(REMOVE_RECURSE ${site})
file(COPY ${linked}/game.js ${linked}/game.wasm ${shell} DESTINATION ${site})
# itch.io compresses .pck files on the way out, and perhaps not .data.
file(COPY_FILE ${linked}/game.data ${site}/game.pck)
configure_file(${templates}/manifest.json ${site}/manifest.json @ONLY ESCAPE_QUOTES)

file(SIZE ${site}/game.wasm program)
file(SIZE ${site}/game.pck assets)
math(EXPR bytes "${program} + ${assets}")

file(GLOB files RELATIVE ${site} ${site}/*)
file(SHA1 ${templates}/index.html release)
foreach(file IN LISTS files)
    file(SHA1 ${site}/${file} hash)
    string(SHA1 release ${release}${hash})
endforeach()

string(JOIN " " files index.html ${files})
string(REPLACE "&" "&amp;" title "${title}")
string(REPLACE "<" "&lt;" title "${title}")
string(REPLACE "\"" "&quot;" title "${title}")
configure_file(${templates}/index.html ${site}/index.html @ONLY)
