# shellcheck shell=bash
# Builds what goes into dist/, for ./kiln package.
# shellcheck disable=SC2154 # ./kiln sets games and dist.

# build_into PROJECT PLATFORM [CMAKE_FLAGS]: installs cmake/PROJECT into build/runtime/PLATFORM.
build_into() {
    local project=$1 prefix=$PWD/build/runtime/$2
    shift 2
    [[ $prefix/.$project -nt cmake/$project/CMakeLists.txt ]] && return 0
    need_library_sources
    say "Building cmake/$project (${prefix##*/})"
    find_local_sources
    cmake -S "cmake/$project" -B "$prefix.$project" -G Ninja -DCMAKE_BUILD_TYPE=MinSizeRel \
        "-DCMAKE_INSTALL_PREFIX=$prefix" "${source_flags[@]}" "$@" >&2
    cmake --build "$prefix.$project" --target install/strip >&2
    touch "$prefix/.$project"
}

# build_runtime PLATFORM [CMAKE_FLAGS]: SDL and OpenAL Soft.
build_runtime() {
    debian_sources+=(OPENAL=openal-soft GLVND=libglvnd)
    build_into runtime "$@"
}

build_windows_libraries() {
    local toolchain=(--toolchain "$PWD/cmake/MinGwToolchain.cmake")
    need_build_tools x86_64-w64-mingw32-g++-posix=g++-mingw-w64-x86-64-posix libz-mingw-w64-dev pkg-config=pkgconf \
        python3=python3 python3-packaging
    build_runtime windows "${toolchain[@]}"
    debian_sources+=(FFI=libffi GLIB=glib2.0 MESON=meson PCRE2=pcre2)
    build_into glib windows "${toolchain[@]}"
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
        mkdir -p "$folder/lib"
        cp build/runtime/host/lib/{libSDL2-2.0.so.0,libopenal.so.1} "$folder/lib"
        cp -r build/runtime/host/licences "$folder"
        tar -czf "$folder.tar.gz" --owner=0 --group=0 -C "$dist" "$game-linux"
        say "Wrote $folder.tar.gz"
    done
}

package_windows() {
    need zip=zip
    build_windows_libraries
    build windows
    local game folder mingw_notices=/usr/share/doc/mingw-w64-common/copyright
    for game in "${games[@]}"; do
        folder=$dist/$game-windows
        stage windows "$game" "$folder"
        cp -r build/runtime/windows/{bin/SDL2.dll,bin/OpenAL32.dll,licences} "$folder"
        if [[ -e $folder/libkiln_ice.dll ]]; then
            cp build/runtime/windows/bin/lib{glib,gobject,gmodule,gio}-2.0-0.dll "$folder"
            cp build/runtime/windows/glib_licences/* "$folder/licences"
        fi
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
