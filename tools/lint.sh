# shellcheck shell=bash
# Format, lint and type checks for ./kiln lint. Every warning is an error.

sources() { git ls-files --cached --others --exclude-standard -- "$@" | while read -r file; do [[ -e $file ]] && echo "$file"; done; }

# tidy FILE PROOF [FLAGS]: PROOF is a file that changes whenever FILE or what it includes does. A file
# that has passed since then is skipped.
tidy() {
    local file=$1 proof=$2 stamp=build/lint/${1#"$PWD"/}.passed
    shift 2
    [[ -e $proof && $stamp -nt $proof && $stamp -nt .clang-tidy ]] && return 0
    echo "    ${file#"$PWD"/}" >&2
    "$CLANG_TIDY" --quiet --config-file=.clang-tidy "$file" "$@" 2> >(grep -v 'warnings\? generated' >&2) || return 1
    mkdir -p "$(dirname "$stamp")"
    touch "$stamp"
}

tidy_cpp() {
    say "Compiling file by file, and clang-tidy"
    node tools/compile_alone.js build/dev &
    local alone=$!
    export -f tidy
    # As the development build compiles them, with their newest object as the proof.
    # shellcheck disable=SC2016 # The inner shell expands the arguments.
    node tools/list_units.js build/dev | xargs -d '\n' -n 2 -P "$(nproc)" bash -c 'tidy "$@" -p build/lint/units' tidy

    # The browser's files are read as native code with Emscripten's own headers added, because its C++
    # library is newer than many a clang-tidy.
    local unit headers=build/lint/include
    mkdir -p "$headers"
    cp -r "$(em-config CACHE)"/sysroot/include/emscripten{,.h} "$headers"
    for unit in build/web/platform/CMakeFiles/kiln_{host,network}.dir/Unity/*.cxx; do
        tidy "$unit" "$unit.o" -- -std=c++20 -I. -Isrc -isystem "$headers" \
            -isystem .cache/sources/glm -isystem build/dev/_deps/glm-src
    done
    wait $alone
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
    # Beside the quick checks and Emscripten's download, which leave cores idle.
    build dev &
    local native=$!
    trap wait EXIT
    say "clang-format, Prettier, ESLint, tsc and ShellCheck"
    clang-format --dry-run -Werror "${cpp[@]}"
    npx prettier --log-level warn --check "${scripts[@]}"
    npx eslint --max-warnings 0
    npx tsc
    npx tsc -p web/tsconfig.worker.json
    sources kiln .ci/run '*.sh' | xargs shellcheck --external-sources
    need_web_tools
    build web kiln_host
    build web kiln_network
    wait $native
    tidy_cpp
    say "Lint passed"
}
