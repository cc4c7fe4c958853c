# shellcheck shell=bash
# Installs compilers, libraries and tools for ./kiln. Every step returns at once when it is already done.
# Progress goes to standard error, which leaves standard output to the game.

cache=$PWD/.cache
emscripten_version=3.1.58

# FetchContent name = Debian source package. The release below holds the versions in cmake/Downloads.cmake.
debian_release=trixie
debian_sources=(BOX2D=box2d BULLET=bullet CGIF=cgif CURL=curl GLM=glm GOOGLETEST=googletest LIBNICE=libnice
    MBEDTLS=mbedtls MINIAUDIO=miniaudio NANOSVG=nanosvg SDL2=libsdl2 STB=libstb TINYOBJLOADER=tinyobjloader)

say() { printf '==> %s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null; }

refuse() {
    printf 'kiln: %s\n' "$*" >&2
    exit 2
}

source tools/system_packages.sh

debian_mirror() {
    # shellcheck disable=SC2016 # $(REPO_URI) is apt's own placeholder.
    apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sed -n 1p
}

# unpack_source PACKAGE APT...: downloads it into the current folder, and unpacks it there as PACKAGE.
unpack_source() {
    local package=$1
    shift
    case $package in
    curl | glib2.0)
        # With Debian's patches, which hold security fixes.
        "$@" source -qq --download-only "$package"
        dpkg-source --no-check -x "$package"_*.dsc "$package" >/dev/null
        ;;
    meson)
        # A Python program, which Debian 12 has only in too old a version.
        "$@" download -qq "$package"
        dpkg -x "$package"_*.deb "$package.root"
        mv "$package.root/usr/lib/python3/dist-packages" "$package"
        ;;
    *)
        "$@" source -qq --download-only --tar-only "$package"
        mkdir -p "$package"
        tar -xf "$package"_*.orig.tar.* -C "$package" --strip-components=1
        ;;
    esac
}

# Unpacks the upstream tarballs that Debian keeps, with private apt state so the system's is left alone.
need_library_sources() {
    is_debian || return 0
    local pair missing=()
    for pair in "${debian_sources[@]}"; do
        [[ -d $cache/sources/${pair#*=} ]] || missing+=("${pair#*=}")
    done
    [[ ${#missing[@]} -gt 0 ]] || return 0

    need dpkg-source=dpkg-dev bzip2=bzip2
    say "Fetching library sources: ${missing[*]}"
    local state=$cache/apt mirror package
    rm -rf "$state"
    mkdir -p "$state/lists/partial" "$cache/sources"
    [[ -n $(debian_mirror) ]] || as_root "apt-get update"
    mirror=$(debian_mirror)
    [[ -n $mirror ]] || refuse "apt lists no Debian mirror to fetch library sources from."
    local line="[signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $debian_release main"
    echo "deb-src $line" >"$state/sources.list"
    [[ " ${missing[*]} " != *" meson "* ]] || echo "deb $line" >>"$state/sources.list"
    local apt=(apt-get "-oDir::Etc::SourceList=$state/sources.list" -oDir::Etc::SourceParts=/nonexistent
        "-oDir::State::Lists=$state/lists" "-oDir::Cache=$state" "-oAPT::Sandbox::User=$(id -un)")
    "${apt[@]}" update >&2
    for package in "${missing[@]}"; do
        (cd "$state" && unpack_source "$package" "${apt[@]}" >&2)
        mv "$state/$package" "$cache/sources/"
    done
    rm -rf "$state"
}

# need_build_tools [MORE...]: as for `need`, so that one line installs them all.
need_build_tools() {
    # Elsewhere CMake downloads the libraries.
    is_debian || set -- "$@" ca-certificates
    need "$@" cmake=cmake ninja=ninja-build xz=xz-utils
    local version
    version=$(cmake --version | sed -n 's/^cmake version //p')
    [[ ! $version =~ ^(2|3\.([0-9]|1[0-9]|2[0-4]))\. ]] ||
        refuse "Kiln needs CMake 3.25 and SDL 2.24, as in Debian 12, Ubuntu 24.04 and Mint 22. This CMake is $version."
    need_library_sources
}

need_native_tools() {
    # Its c++ is always there, and only asks for these tools.
    [[ $OSTYPE != darwin* ]] || xcode-select -p &>/dev/null ||
        refuse "Apple's compiler is missing. Run: xcode-select --install"
    need_build_tools c++=g++ libsdl2-dev libopenal-dev libgles-dev libgles2 libegl1 libgl1-mesa-dri libegl-mesa0 \
        libglib2.0-dev pkg-config=pkgconf
}

# Whether the emcc on the path can link as the games do. One that is too old cannot, and nor can one that came
# with the wrong Binaryen. A pass is remembered for as long as its place and version stay the same.
emcc_works() {
    local identity trial=build/emcc_trial
    has em-config && identity="$(command -v emcc) $(emcc --version 2>/dev/null)" || return 1
    [[ -e $trial/passed && $(<"$trial/passed") == "$identity" ]] && return 0
    mkdir -p "$trial"
    echo 'int main(void) { return 0; }' >"$trial/main.c"
    emcc -Os -sGL_ENABLE_GET_PROC_ADDRESS "$trial/main.c" -o "$trial/main.js" &>"$trial/log" &&
        echo "$identity" >"$trial/passed"
}

install_emscripten() {
    say "Installing Emscripten $emscripten_version into .cache (about 2 GB)"
    rm -rf "$conda" "$emsdk"
    if has micromamba; then
        micromamba create -y -p "$conda" -c conda-forge "emscripten=$emscripten_version" >&2
        touch "$conda/.ready"
    else
        need git=git python3=python3 ca-certificates bzip2=bzip2
        git clone --depth 1 --branch "$emscripten_version" https://github.com/emscripten-core/emsdk.git "$emsdk" >&2
        "$emsdk/emsdk" install "$emscripten_version" >&2
        "$emsdk/emsdk" activate "$emscripten_version" >&2
        touch "$emsdk/.ready"
    fi
}

need_emscripten() {
    local conda=$cache/emscripten emsdk=$cache/emsdk
    local own=$conda/lib/emscripten-$emscripten_version:$emsdk/upstream/emscripten
    [[ $PATH == "$own:"* ]] && return 0
    if has emcc; then
        emcc_works && return 0
        say "$(command -v emcc) cannot link the games (see build/emcc_trial/log), so $emscripten_version is used"
        # A build that was configured with it would keep to it.
        grep -qsF "$cache/em" build/web/CMakeCache.txt || rm -rf build/web
    fi
    [[ -e $conda/.ready || -e $emsdk/.ready ]] || install_emscripten
    # What it runs on goes last on the path, so that its own compilers and Node do not hide the system's.
    PATH=$own:$PATH:$conda/bin
}

need_web_tools() {
    need_build_tools
    need_emscripten
}

need_node_packages() {
    need node=nodejs npm=npm
    [[ node_modules/.package-lock.json -nt package-lock.json ]] && return 0
    say "Installing the npm packages in package.json"
    # The tracker's package would download a WebRTC library that only its client uses.
    npm ci --ignore-scripts >&2
}

need_relay() {
    has turnserver && return 0
    need turnserver=coturn
    # Debian and its relatives start it at once, open to everyone.
    [[ $(package_manager) != apt || ! -d /run/systemd/system ]] || as_root "systemctl disable --now coturn"
}

need_test_tools() {
    local firefox=firefox
    ! is_debian || firefox="firefox-esr"
    export FIREFOX=${FIREFOX:-$firefox}
    local wanted=("${CHROMIUM:-chromium}=chromium" "$FIREFOX=$firefox" WebKitWebDriver=webkit2gtk-driver)
    # Firefox needs a sound server, and installing this one would remove the other.
    has pipewire-pulse || wanted+=(pulseaudio=pulseaudio)
    need "${wanted[@]}" xvfb-run=xvfb xauth=xauth xdotool=xdotool zip=zip unzip=unzip glslangValidator=glslang-tools \
        strace=strace ip=iproute2 nftables openssl=openssl gifsicle=gifsicle
    need_relay
    need_node_packages
}

need_lint_tools() {
    # Earlier releases also search the system's headers, which takes three times as long.
    export CLANG_TIDY=clang-tidy
    ! is_debian || CLANG_TIDY+=-22
    need git=git clang-format=clang-format clang++=clang "$CLANG_TIDY=$CLANG_TIDY" shellcheck=shellcheck
    need_node_packages
    need_native_tools
}

# Sets source_flags, which point CMake at the sources in the cache.
find_local_sources() {
    local pair
    # Never empty, which macOS's Bash would take for unset.
    source_flags=(--log-level=STATUS)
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
