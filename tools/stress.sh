# shellcheck shell=bash
# ./kiln monkey and ./kiln fuzz: long runs under AddressSanitizer and UBSan.

# build_sanitized TARGET
build_sanitized() {
    need clang++=clang libclang-rt-dev llvm-symbolizer=llvm
    build_native sanitize "$1"
    # Mesa and OpenAL keep memory until the process ends.
    export ASAN_OPTIONS=detect_leaks=0 UBSAN_OPTIONS=print_stacktrace=1
}

# run_monkey [GAME]
run_monkey() {
    build_sanitized monkey
    build/sanitize/bin/monkey "--gtest_filter=Monkey.${1:-}*" 2> >(grep -Ev '^(debug|info|warning) \[' >&2)
}

# The game's own files are the first inputs.
seed_corpus() {
    local corpus=build/fuzz/$1
    mkdir -p "$corpus"
    case $1 in
    saves)
        cp tests/data/*.txt "$corpus"
        echo "b0 b1 b2 b3 b4 b5 t2 i5 b6 b7 b9 b10 u9 d9 l9 r9 -0 +0 -1 +1 -3 +3 -4 ." >"$corpus/layout"
        ;;
    levels) cp --backup=numbered assets/lava/{arenas,trials}/* assets/*/tuning.txt "$corpus" ;;
    audio) cp assets/lava/sounds/blast.txt assets/lava/music/* "$corpus" ;;
    sctp)
        # An INIT, and then a message.
        printf '\0\1\0\0\24\0\0\0\11\0\1\0\0\0\1\0\1\0\0\0\1\377\376\2\0\7\0\21\0\0\0\1\0\0\0\0\0\0\0\65!' >"$corpus/opening"
        ;;
    signalling)
        cp assets/online/servers.txt "$corpus"
        echo '{"interval":120,"offer":{"sdp":"AAAA"}} turn:a:b@[::1]:80?transport=tcp' >"$corpus/tracker"
        printf '\0\0\0\0\0\0\0\2\0\0\0\1\0\0\0\1\0a=ice-ufrag:a\na=ice-pwd:b\na=fingerprint:sha-256 %095d\n%s\n' 0 \
            "a=candidate:1 1 udp 1 192.0.2.1 9 typ srflx" >"$corpus/offer"
        ;;
    options)
        echo -n "--seed=7 --size 64x64 --quality low --variants teams,ice --hour 9.5 --arena isle" >"$corpus/flags"
        echo -n "seed=7 headless ticks=1 language=de zone=2 autopilot" >"$corpus/query"
        ;;
    # Without the 16 bytes of a shared file's head.
    replays) tail -c +17 tests/data/lava_replay_1.lavareplay >"$corpus/sample" ;;
    ghosts) tail -c +17 tests/data/robodash_ghost_1.roboghost >"$corpus/sample" ;;
    codes) cp assets/lava/arenas/* tests/data/{codes,lava_arena}*.txt "$corpus" ;;
    assets) cp assets/lava/models/rock.* assets/lava/strings/de.txt assets/robodash/images/robots.txt "$corpus" ;;
    esac
}

# run_fuzzers [SECONDS [TARGET...]]: the targets side by side. An input that breaks one is left in build/fuzz.
run_fuzzers() {
    local seconds=${1:-600} target program failed=0
    local -A runs
    local all=(sctp signalling packets notes saves levels audio options assets replays ghosts codes) wanted=("${@:2}")
    [[ $seconds =~ ^[1-9][0-9]*$ ]] || refuse "'$seconds' is not a number of seconds."
    for target in "${wanted[@]}"; do
        [[ " ${all[*]} " == *" $target "* ]] || refuse "There is no fuzz target '$target'. Choose from: ${all[*]}."
    done
    [[ ${#wanted[@]} -gt 0 ]] || wanted=("${all[@]}")
    build_sanitized fuzz
    build_sanitized fuzz_links
    for target in "${wanted[@]}"; do
        [[ -d build/fuzz/$target ]] || seed_corpus "$target"
        program=build/sanitize/bin/fuzz
        [[ ! $target =~ ^(sctp|signalling)$ ]] || program+=_links
        KILN_FUZZ=$target $program "build/fuzz/$target" "-max_total_time=$seconds" \
            "-max_len=$([[ $target == replays ]] && echo 30000 || echo 4096)" -timeout=30 \
            "-artifact_prefix=build/fuzz/$target-" &>"build/fuzz/$target.log" &
        runs[$target]=$!
    done
    for target in "${!runs[@]}"; do
        wait "${runs[$target]}" || failed=1
        echo "$target: $(tail -n 1 "build/fuzz/$target.log")"
    done
    return $failed
}
