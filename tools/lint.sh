# shellcheck shell=bash
# Format, lint and type checks for ./kiln lint. Every warning is an error.

sources() { git ls-files --cached --others --exclude-standard -- "$@" | while read -r file; do [[ -e $file ]] && echo "$file"; done; }

# tidy BUILD FILE [COMPILER FLAGS]: skips a file that has passed since its object was last compiled, which
# the build does whenever the file or anything it includes has changed.
tidy() {
    local build=$1 file=$2 object
    local stamp=build/lint/$file.passed
    shift 2
    object=$(find "build/$build" -path "*.dir/*" -name "$(basename "$file").o" -newer "$stamp" -print -quit 2>/dev/null)
    [[ -z $object && $stamp -nt $file && $stamp -nt .clang-tidy ]] && return 0
    echo "    $file" >&2
    clang-tidy --quiet "$file" "$@" 2> >(grep -v 'warnings\? generated' >&2) || return 1
    mkdir -p "$(dirname "$stamp")"
    touch "$stamp"
}

tidy_cpp() {
    build dev
    build web
    export -f tidy
    say "clang-tidy"
    sources '*.cpp' ':!platform/web' | xargs -P "$(nproc)" -I{} bash -c 'tidy dev "$1" -p build/dev' _ {}

    # The browser's files are read as native code, with only Emscripten's own headers added: its C++ library
    # is newer than many a clang-tidy.
    local headers=build/lint/include
    mkdir -p "$headers"
    cp -r "$(em-config CACHE)"/sysroot/include/emscripten{,.h} "$headers"
    local file
    for file in $(sources 'platform/web/*.cpp'); do
        tidy web "$file" -- -std=c++20 -I. -Isrc -isystem "$headers" -isystem /usr/include/SDL2 \
            -isystem .cache/sources/glm -isystem build/dev/_deps/glm-src
    done
}

lint() {
    local cpp scripts
    mapfile -t cpp < <(sources '*.cpp' '*.h')
    mapfile -t scripts < <(sources '*.js' '*.ts' '*.css' '*.html')
    if [[ ${1:-} == --fix ]]; then
        clang-format -i "${cpp[@]}"
        npx prettier --log-level warn --write "${scripts[@]}"
    elif [[ $# -gt 0 ]]; then
        refuse "./kiln lint takes only --fix, not '$1'."
    fi
    say "clang-format, Prettier, ESLint, tsc and ShellCheck"
    clang-format --dry-run -Werror "${cpp[@]}"
    npx prettier --log-level warn --check "${scripts[@]}"
    npx eslint --max-warnings 0
    npx tsc
    sources kiln .ci/run '*.sh' | xargs shellcheck --external-sources
    tidy_cpp
    say "Lint passed"
}
