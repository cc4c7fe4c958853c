# shellcheck shell=bash
# Builds what goes into dist/, for ./kiln package.
# shellcheck disable=SC2154 # ./kiln sets games and dist.

# build_runtime PLATFORM [CMAKE_FLAGS]: SDL and OpenAL Soft, into build/runtime/PLATFORM.
build_runtime() {
    local prefix=$PWD/build/runtime/$1
    shift
    debian_sources+=(OPENAL=openal-soft GLVND=libglvnd)
    [[ $prefix/.ready -nt cmake/runtime/CMakeLists.txt ]] && return 0
    need_library_sources
    say "Building SDL and OpenAL Soft (${prefix##*/})"
    find_local_sources
    cmake -S cmake/runtime -B "$prefix.build" -G Ninja -DCMAKE_BUILD_TYPE=MinSizeRel \
        "-DCMAKE_INSTALL_PREFIX=$prefix" "${source_flags[@]}" "$@" >&2
    cmake --build "$prefix.build" --target install/strip >&2
    touch "$prefix/.ready"
}

# stage PRESET GAME FOLDER: the game's portable folder, without SDL and OpenAL.
stage() {
    local prefix=build/$1/stage
    rm -rf "$prefix" "$3"
    cmake --install "build/$1" --component "$2" --prefix "$PWD/$prefix" --strip >/dev/null
    mkdir -p "$(dirname "$3")"
    mv "$prefix/lib/kiln/$2" "$3"
}

# zip_up ARCHIVE FOLDER NAME
zip_up() {
    rm -f "$1"
    (cd "$2" && zip -qrX "$1" "$3")
    say "Wrote $1"
}

package_web() {
    need zip=zip
    build_web
    local game
    for game in "${games[@]}"; do
        zip_up "$dist/$game-web.zip" "build/web/site/$game" .
    done
    rm -rf "$dist/site"
    cp -r build/web/site "$dist/site"
}

package_linux() {
    build_native desktop
    build_runtime host
    local game folder
    for game in "${games[@]}"; do
        folder=$dist/$game-linux
        stage desktop "$game" "$folder"
        mkdir "$folder/lib"
        cp build/runtime/host/lib/{libSDL2-2.0.so.0,libopenal.so.1} "$folder/lib"
        cp -r build/runtime/host/licences "$folder"
        tar -czf "$folder.tar.gz" --owner=0 --group=0 -C "$dist" "$game-linux"
        say "Wrote $folder.tar.gz"
    done
}

package_windows() {
    need x86_64-w64-mingw32-g++-posix=g++-mingw-w64-x86-64-posix zip=zip
    need_build_tools
    build_runtime windows --toolchain "$PWD/cmake/MinGwToolchain.cmake"
    build windows
    local game folder mingw_notices=/usr/share/doc/mingw-w64-common/copyright
    for game in "${games[@]}"; do
        folder=$dist/$game-windows
        stage windows "$game" "$folder"
        cp -r build/runtime/windows/{bin/SDL2.dll,bin/OpenAL32.dll,licences} "$folder"
        [[ ! -e $mingw_notices ]] || cp "$mingw_notices" "$folder/licences/MinGW-w64.txt"
        zip_up "$folder.zip" "$dist" "$game-windows"
    done
}

# On macOS, or in MSYS2 on Windows.
build_portable() {
    need cmake=cmake ninja=ninja-build
    build_runtime host --toolchain "$PWD/cmake/MacOsToolchain.cmake"
    build portable
}

package_macos() {
    [[ $OSTYPE == darwin* ]] || refuse "A macOS app can be made only on macOS."
    build_portable
    local game contents
    for game in "${games[@]}"; do
        contents=$dist/$game.app/Contents
        rm -rf "$dist/$game.app"
        # SDL takes a bundle's Resources for the folder of the program.
        stage portable "$game" "$contents/Resources"
        mkdir "$contents/MacOS" "$contents/Frameworks"
        mv "$contents/Resources/$game" "$contents/MacOS"
        rm "$contents/Resources/.itch.toml"
        cp build/runtime/host/lib/{libSDL2-2.0.0.dylib,libopenal.1.dylib} "$contents/Frameworks"
        cp -r build/runtime/host/licences "$contents/Resources"
        sips -s format icns "assets/$game/images/icon.png" --out "$contents/Resources/icon.icns" >&2
        sed "s/@name@/$game/g" store/Info.plist >"$contents/Info.plist"
        codesign --force --deep --sign - "$dist/$game.app"
        zip_up "$dist/$game-macos.zip" "$dist" "$game.app"
    done
}

package_store() {
    need mogrify=imagemagick
    need_node_packages
    build_native desktop
    node tools/store_kit.js "$dist"
}

# package [PART...]
package() {
    [[ $# -gt 0 ]] || set -- web linux windows store
    local part
    for part in "$@"; do
        [[ $part =~ ^(web|linux|windows|macos|store)$ ]] ||
            refuse "There is no package called '$part'. Choose from: web linux windows macos store."
    done
    mkdir -p "$dist"
    for part in "$@"; do
        "package_$part"
    done
}
