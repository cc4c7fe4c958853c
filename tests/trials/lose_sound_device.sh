#!/usr/bin/env bash
# Ends the sound server under a game and starts another, which to OpenAL is a headset being unplugged.
# Prints how many bytes of sound that was not silence reached each server, up to a limit.
set -eu
source tools/setup.sh
need pulseaudio=pulseaudio parec=pulseaudio-utils
need_native_tools
build desktop robodash

XDG_RUNTIME_DIR=$(mktemp -d)
export XDG_RUNTIME_DIR PULSE_SERVER=unix:$XDG_RUNTIME_DIR/socket ALSOFT_DRIVERS=pulse SDL_VIDEODRIVER=offscreen

start_server() {
    rm -f "$XDG_RUNTIME_DIR/socket"
    pulseaudio -n --exit-idle-time=-1 --use-pid-file=no --load=module-null-sink \
        "--load=module-native-protocol-unix auth-anonymous=1 socket=$XDG_RUNTIME_DIR/socket" >&2 &
    server=$!
    while [[ ! -e $XDG_RUNTIME_DIR/socket ]]; do
        kill -0 $server
        sleep 0.1
    done
}

# Silence may be dithered by one step either way.
listen() { timeout 120 parec --device null.monitor --format s16le | tr -d '\000\001\377' | head -c 100000 | wc -c; }

start_server
build/desktop/bin/robodash --autopilot --invulnerable --size 64x64 --quality low --data-dir "$XDG_RUNTIME_DIR" >&2 &
game=$!
trap 'kill $game $server' EXIT
listen
kill -KILL $server
# For a while there is no device at all.
sleep 3
start_server
listen
