# Run in a web game's build folder: writes its page into ${site}, with the size of what that has to download.
file(SIZE game.wasm program)
file(SIZE game.data assets)
math(EXPR bytes "${program} + ${assets}")
configure_file(${CMAKE_CURRENT_BINARY_DIR}/index.html ${site}/index.html @ONLY)
