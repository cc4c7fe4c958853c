# shellcheck shell=bash
# Format, lint and type checks for ./kiln lint. Every warning is an error.

sources() { git ls-files --cached --others --exclude-standard -- "$@" | while read -r file; do [[ -e $file ]] && echo "$file"; done; }

# tidy FILE [FLAGS]: skips a file that has passed since it, a header or the checks last changed.
tidy() {
    local file=$1 stamp=build/lint/passed/$1
    [[ -e $stamp && -z $(find "$file" .clang-tidy -newer "$stamp") &&
        -z $(find src platform tests -name '*.h' -newer "$stamp") ]] && return 0
    echo "    $file" >&2
    clang-tidy --quiet "$@" 2> >(grep -v 'warnings\? generated' >&2) || return 1
    mkdir -p "$(dirname "$stamp")"
    touch "$stamp"
}

tidy_cpp() {
    configure lint
    # Picks up files that were added or removed.
    cmake --build build/lint --target build.ninja >&2
    say "clang-tidy"
    export -f tidy
    sources '*.cpp' ':!platform/web' | xargs -P "$(nproc)" -I{} bash -c 'tidy {} -p build/lint'

    # The browser's files are read as native code with Emscripten's own headers added, because its C++
    # library is newer than many a clang-tidy.
    local file headers=build/lint/include
    mkdir -p "$headers"
    cp -r "$(em-config EMSCRIPTEN_ROOT)"/system/include/emscripten{,.h} "$headers"
    for file in $(sources 'platform/web/*.cpp'); do
        tidy "$file" -- -std=c++20 -I. -Isrc -isystem "$headers" -isystem /usr/include/SDL2 \
            -isystem .cache/sources/glm -isystem build/lint/_deps/glm-src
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
