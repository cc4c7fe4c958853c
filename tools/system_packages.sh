# shellcheck shell=bash
# Installs packages with the system's package manager. It keeps to Bash 3.2, which is what macOS has.

os_release=/etc/os-release

# Packages go by their Debian names. A dash is one that the system has not got, or has no need of.
#   apt                dnf                   pacman            brew
package_names='
    bzip2              bzip2                 bzip2             -
    ca-certificates    ca-certificates       ca-certificates   -
    chromium           chromium              chromium          -
    clang              clang                 clang             -
    clang-format       clang-tools-extra     clang             clang-format
    clang-tidy         clang-tools-extra     clang             -
    cmake              cmake                 cmake             cmake
    coturn             coturn                coturn            coturn
    firefox            firefox               firefox           -
    g++                gcc-c++               gcc               -
    gifsicle           gifsicle              gifsicle          -
    git                git                   git               git
    glslang-tools      glslang               glslang           glslang
    imagemagick        ImageMagick           imagemagick       imagemagick
    iproute2           iproute               iproute2          -
    libclang-rt-dev    compiler-rt           compiler-rt       -
    libegl-mesa0       mesa-libEGL           mesa              -
    libegl1            libglvnd-egl          libglvnd          -
    libgl1-mesa-dri    mesa-dri-drivers      mesa              -
    libgles-dev        libglvnd-devel        libglvnd          -
    libgles2           libglvnd-gles         libglvnd          -
    libglib2.0-dev     glib2-devel           glib2             glib
    libopenal-dev      openal-soft-devel     openal            openal-soft
    libsdl2-dev        SDL2-devel            sdl2              sdl2
    llvm               llvm                  llvm              -
    nftables           nftables              nftables          -
    ninja-build        ninja-build           ninja             ninja
    nodejs             nodejs                nodejs            node
    npm                npm                   npm               node
    openssl            openssl               openssl           openssl
    pkgconf            pkgconf-pkg-config    pkgconf           pkgconf
    pulseaudio         pulseaudio            pulseaudio        -
    python3            python3               python            python
    shellcheck         ShellCheck            shellcheck        shellcheck
    strace             strace                strace            -
    unzip              unzip                 unzip             unzip
    webkit2gtk-driver  webkitgtk6.0          webkitgtk-6.0     -
    xauth              xorg-x11-xauth        xorg-xauth        -
    xdotool            xdotool               xdotool           -
    xvfb               xorg-x11-server-Xvfb  xorg-server-xvfb  -
    xz-utils           xz                    xz                xz
    zip                zip                   zip               zip'

is_debian() { grep -qsx 'ID=debian' "$os_release"; }

# Prints nothing on a system that is not known. MSYS2 says that it is like Arch, but names its packages otherwise.
package_manager() {
    local family
    family=" $(sed -nE 's/^ID(_LIKE)?=//p' "$os_release" 2>/dev/null | tr "\"'\n" '   ' || true) "
    case $OSTYPE$family in
    darwin*) echo brew ;;
    linux*" debian "* | linux*" ubuntu "*) echo apt ;;
    linux*" fedora "*) echo dnf ;;
    linux*" arch "*) echo pacman ;;
    esac
}

# package_name MANAGER DEBIAN_NAME: prints nothing if there is none.
package_name() {
    local apt dnf pacman brew
    [[ $1 != apt ]] || echo "$2"
    [[ $1 =~ ^(dnf|pacman|brew)$ ]] || return 0
    # shellcheck disable=SC2034 # They are read through ${!1}.
    while read -r apt dnf pacman brew; do
        [[ $apt != "$2" || ${!1} == - ]] || echo "${!1}"
    done <<<"$package_names"
}

# is_installed MANAGER PACKAGE
is_installed() {
    case $1 in
    apt) [[ $(dpkg-query -W -f='${db:Status-Status}\n' "$2" | sort -u) == installed ]] ;;
    dnf) rpm -q --whatprovides "$2" ;;
    pacman) pacman -T "$2" ;;
    brew) brew list --versions "$2" ;;
    esac &>/dev/null
}

# as_root COMMAND_LINE
as_root() {
    if [[ $EUID -eq 0 ]]; then
        sh -c "$1" >&2
    else
        has sudo && sudo sh -c "$1" >&2
    fi || refuse "That did not work. As root, run: $1"
}

# install_packages MANAGER NAMES
install_packages() {
    say "Installing packages: $2"
    case $1 in
    apt) as_root "apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends $2" ;;
    dnf) as_root "dnf install -y $2" ;;
    pacman) as_root "pacman -S --needed --noconfirm $2" ;;
    brew)
        has brew || refuse "Install Homebrew from https://brew.sh, and then run: brew install $2"
        sh -c "brew install $2" >&2 || refuse "That did not work. Run: brew install $2"
        ;;
    esac
}

# Each argument is COMMAND=PACKAGE, or a bare PACKAGE for a library. On a system that is not known, CMake
# names the libraries that it cannot find.
need() {
    local manager item name packages='' unobtainable=''
    manager=$(package_manager)
    for item in "$@"; do
        [[ $item == *=* ]] && has "${item%=*}" && continue
        name=$(package_name "$manager" "${item#*=}")
        if [[ -z $name ]]; then
            [[ $item != *=* ]] || unobtainable+=" ${item%=*}"
        elif [[ $item == *=* ]] || ! is_installed "$manager" "$name"; then
            [[ "$packages " == *" $name "* ]] || packages+=" $name"
        fi
    done
    [[ -z $unobtainable ]] || refuse "Missing programs:$unobtainable. Install them and run this again."
    [[ -z $packages ]] || install_packages "$manager" "${packages# }"
}
