#!/usr/bin/env bash
# A level is played in the real window under Wayland. The compositor runs inside Xvfb, which gives
# it a keyboard: SDL 2.26 crashes on one that has none.
# shellcheck source=tests/support/x11.sh
source "$(dirname "$0")/../support/x11.sh"

if ! command -v weston >/dev/null; then
    echo 'skipped: this test needs weston'
    exit 77
fi

export XDG_RUNTIME_DIR=$scratch
weston --no-config --backend=x11-backend.so --shell=kiosk-shell.so --use-pixman --width=640 \
    --height=480 --socket=wayland-test 2>weston.log &
children+=($!)
wait_for 'the compositor' test -S wayland-test

DISPLAY='' WAYLAND_DISPLAY=wayland-test SDL_VIDEODRIVER=wayland \
    "$azimuth" "$data/maps/levels/outside.json" --mute 2>log &
game=$!
children+=("$game")

has_walked_to_the_goal() {
    xdotool mousemove 20 20 keydown Left sleep 0.5 keyup Left
    grep -zqs '"solved":[[:space:][]*"outside"' "$XDG_DATA_HOME/azimuth-puzzle/progress.json"
}
wait_for 'the level to be solved' has_walked_to_the_goal
kill "$game"
wait "$game" || fail "the game exited with $?: $(cat log)"
unset 'children[-1]'
