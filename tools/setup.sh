# shellcheck shell=bash
# Installs compilers, libraries and tools for ./kiln. Every step returns at once when it is already done.
# Progress goes to standard error, which leaves standard output to the game.

cache=$PWD/.cache
emscripten_version=3.1.58

# FetchContent name = Debian source package. The release below holds the versions in cmake/Libraries.cmake.
debian_release=trixie
debian_sources=(BOX2D=box2d BULLET=bullet GLM=glm GOOGLETEST=googletest MINIAUDIO=miniaudio NANOSVG=nanosvg
    SDL2=libsdl2 STB=libstb TINYOBJLOADER=tinyobjloader)

say() { printf '==> %s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null; }
is_debian() { grep -qsx 'ID=debian' /etc/os-release; }

refuse() {
    printf 'kiln: %s\n' "$*" >&2
    exit 2
}

# as_root COMMAND_LINE
as_root() {
    if [[ $EUID -eq 0 ]]; then
        sh -c "$1" >&2
    else
        has sudo || refuse "This needs root and there is no sudo. As root, run: $1"
        sudo sh -c "$1" >&2
    fi
}

# Each argument is COMMAND=PACKAGE, or a bare PACKAGE for a library. Only Debian can be asked for a
# library; elsewhere CMake names the ones it cannot find.
need() {
    local item commands=() packages=()
    for item in "$@"; do
        if [[ $item == *=* ]]; then
            has "${item%=*}" && continue
            commands+=("${item%=*}")
        elif ! is_debian || [[ $(dpkg-query -W -f='${db:Status-Status}' "$item" 2>/dev/null) == installed ]]; then
            continue
        fi
        packages+=("${item#*=}")
    done
    [[ ${#packages[@]} -gt 0 ]] || return 0
    is_debian || refuse "Missing programs: ${commands[*]}. Install them and run this again."
    say "Installing Debian packages: ${packages[*]}"
    as_root "apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends ${packages[*]}"
}

debian_mirror() {
    # shellcheck disable=SC2016 # $(REPO_URI) is apt's own placeholder.
    apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sed -n 1p
}

# Unpacks the upstream tarballs that Debian keeps, with private apt state so the system's is left alone.
need_library_sources() {
    is_debian || return 0
    local pair missing=()
    for pair in "${debian_sources[@]}"; do
        [[ -d $cache/sources/${pair#*=} ]] || missing+=("${pair#*=}")
    done
    [[ ${#missing[@]} -gt 0 ]] || return 0

    say "Fetching library sources: ${missing[*]}"
    local state=$cache/apt mirror package
    mkdir -p "$state/lists/partial" "$cache/sources"
    [[ -n $(debian_mirror) ]] || as_root "apt-get update"
    mirror=$(debian_mirror)
    [[ -n $mirror ]] || refuse "apt lists no Debian mirror to fetch library sources from."
    echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $debian_release main" \
        >"$state/sources.list"
    local apt=(apt-get "-oDir::Etc::SourceList=$state/sources.list" -oDir::Etc::SourceParts=/nonexistent
        "-oDir::State::Lists=$state/lists" "-oDir::Cache=$state" "-oAPT::Sandbox::User=$(id -un)")
    "${apt[@]}" update >&2
    (cd "$state" && "${apt[@]}" source -qq --download-only --tar-only "${missing[@]}" >&2)
    for package in "${missing[@]}"; do
        mkdir -p "$state/$package"
        tar -xf "$state/$package"_*.orig.tar.* -C "$state/$package" --strip-components=1
        mv "$state/$package" "$cache/sources/"
    done
    rm -rf "$state"
}

need_build_tools() {
    need cmake=cmake ninja=ninja-build xz=xz-utils
    need_library_sources
}

need_native_tools() {
    need c++=g++ libsdl2-dev libopenal-dev libgles-dev libgles2 libegl1 libgl1-mesa-dri libegl-mesa0
    need_build_tools
}

need_emscripten() {
    has emcc && return 0
    local conda=$cache/emscripten emsdk=$cache/emsdk
    if [[ ! -e $conda/.ready && ! -e $emsdk/.ready ]]; then
        say "Installing Emscripten $emscripten_version into .cache (about 2 GB)"
        rm -rf "$conda" "$emsdk"
        if has micromamba; then
            micromamba create -y -p "$conda" -c conda-forge "emscripten=$emscripten_version" >&2
            touch "$conda/.ready"
        else
            need git=git python3=python3 ca-certificates bzip2=bzip2
            git clone --depth 1 https://github.com/emscripten-core/emsdk.git "$emsdk" >&2
            "$emsdk/emsdk" install "$emscripten_version" >&2
            "$emsdk/emsdk" activate "$emscripten_version" >&2
            touch "$emsdk/.ready"
        fi
    fi
    # Last on the path, so that its own compilers and Node do not hide the system's.
    PATH=$PATH:$conda/bin:$emsdk/upstream/emscripten
}

need_web_tools() {
    need_build_tools
    need_emscripten
}

need_node_packages() {
    need node=nodejs npm=npm
    [[ node_modules/.package-lock.json -nt package-lock.json ]] && return 0
    say "Installing the npm packages in package.json"
    npm ci >&2
}

need_test_tools() {
    has "${CHROMIUM:-chromium}" || need chromium=chromium
    has "${FIREFOX:-firefox-esr}" || need firefox-esr=firefox-esr
    # Firefox needs a sound server, and installing this one would remove the other.
    has pipewire-pulse || need pulseaudio=pulseaudio
    need xvfb-run=xvfb xauth=xauth xdotool=xdotool zip=zip unzip=unzip
    need_node_packages
}

need_lint_tools() {
    need git=git clang-format=clang-format clang-tidy=clang-tidy shellcheck=shellcheck
    need_node_packages
    need_native_tools
    need_web_tools
}

# Sets source_flags, which point CMake at the sources in the cache.
find_local_sources() {
    local pair
    source_flags=(--no-warn-unused-cli)
    for pair in "${debian_sources[@]}"; do
        [[ ! -d $cache/sources/${pair#*=} ]] ||
            source_flags+=("-DFETCHCONTENT_SOURCE_DIR_${pair%=*}=$cache/sources/${pair#*=}")
    done
}

# configure PRESET
configure() {
    [[ build/$1/build.ninja -nt tools/setup.sh ]] && return 0
    say "Configuring the $1 build"
    find_local_sources
    cmake --preset "$1" "${source_flags[@]}" >&2
    touch "build/$1/build.ninja"
}

# build PRESET [TARGET]
build() {
    configure "$1"
    say "Building ${2:-everything} ($1)"
    cmake --build --preset "$1" --target "${2:-all}" >&2
}
