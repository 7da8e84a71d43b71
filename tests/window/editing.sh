#!/usr/bin/env bash
# A level is built from `azimuth new` with the mouse and keys alone, played, and kept through a crash.
# shellcheck source=tests/support/x11.sh
source "$(dirname "$0")/../support/x11.sh"

# The editor writes there where each of its widgets is.
export AZIMUTH_WIDGET_LOG=$PWD/widgets

# click_floor EAST NORTH: in tenths of a unit from the camera.
click_floor() {
    await_widget disc
    xdotool mousemove --window "$window" \
        $((x + width / 2 + $1 * width / (20 * view_radius))) \
        $((y + height / 2 - $2 * height / (20 * view_radius))) click 1
}

expect_in_map() {
    grep -Fq -- "$1" level.json || fail "the map lacks $1: $(cat level.json)"
}

expect 0 '' "$azimuth" new level.json
view_radius=$(sed -n 's/.*"view": {"radius": \([0-9]*\)}.*/\1/p' level.json)
[[ $view_radius ]] || fail "the map has no whole view radius: $(cat level.json)"
start edit level.json --size 1280x720 --mute
await_title 'level.json (editing) - Azimuth'

click_floor 20 -1 # The goal that it came with.
xdotool key Delete
click_widget 'Grow a patch'
click_floor 31 0 # Grow from the east edge.
click_widget 'Sew edges'
click_widget Mirrored
click_floor -15 0
click_floor 59 -3
click_widget Place
click_widget Key
click_floor 8 0
click_widget Socket
click_floor 20 0
click_widget Goal
click_floor 20 -14
click_widget Wire
click_floor 20 0
click_floor 20 -14
await_title 'level.json (unsaved) - Azimuth'
xdotool key ctrl+s
await_title 'level.json (editing) - Azimuth'

expect 0 '' "$azimuth" check level.json
[[ ! -s err ]] || fail "check has warnings: $(cat err)"
expect_in_map '{"name": "saddle", "curvature": -0.2, "rect": [4, 4]}'
expect_in_map '{"join": ["main.west", "saddle.east"], "mirror": true}'
expect_in_map '"objectType": "Key", "patch": "main", "at": [0, 0.3]}'
expect_in_map '"objectType": "Socket", "patch": "main", "at": [1.2, 0.3]}'
expect_in_map '"objectType": "Goal", "patch": "main", "at": [1.2, -1.1], "when": {"all": ["socket"]}}'

# Unsaved work outlives a crash, and is asked about on the way out.
cp level.json saved.json
xdotool key 1
click_floor 8 0
xdotool key q
is_autosaved() {
    grep -qs '"angle": 15' "$XDG_DATA_HOME"/azimuth-puzzle/unsaved/*-level.json
}
wait_for 'the work to be autosaved' is_autosaved
kill -KILL "$game"
! wait "$game" || fail 'the editor was not killed'
unset 'children[-1]'
cmp level.json saved.json || fail 'the map changed without being saved'
start edit level.json --size 800x600 --mute
xdotool key Return
await_title 'level.json (unsaved) - Azimuth'
xdotool key F2
await_title 'My torus - Azimuth'
xdotool key F2
await_title 'level.json (unsaved) - Azimuth'
xdotool key Escape Return
wait "$game" || fail "the editor exited with $?: $(cat log)"
unset 'children[-1]'
expect_in_map '"at": [0, 0.3], "angle": 15}'
! is_autosaved || fail 'saved work is still autosaved'
