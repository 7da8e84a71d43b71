#!/usr/bin/env bash
# The real window plays a level under Wayland, on a compositor of its own.
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/support/shell.sh"

if ! command -v weston >/dev/null; then
    echo 'skipped: this test needs weston'
    exit 77
fi

export XDG_RUNTIME_DIR=$scratch WAYLAND_DISPLAY=wayland-test LIBGL_ALWAYS_SOFTWARE=1
weston --no-config --backend=headless-backend.so --shell=kiosk-shell.so --use-pixman \
    --socket="$WAYLAND_DISPLAY" 2>weston.log &
children+=($!)
wait_for 'the compositor' test -S "$WAYLAND_DISPLAY"

level=$data/maps/levels/outside
SDL_VIDEODRIVER=wayland "$azimuth" "$level.json" --replay "$level.solution.json" --mute >watched 2>log &
game=$!
children+=("$game")
wait_for 'the replay to end' test -s watched
grep -q '"won":true' watched || fail 'the replay did not win'
kill "$game"
wait "$game" || fail "the game exited with $?: $(cat log)"
unset 'children[-1]'
