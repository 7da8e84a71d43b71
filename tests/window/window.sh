#!/usr/bin/env bash
# What a designer does in the real window: reloading, inspecting and recording.
# shellcheck source=tests/support/x11.sh
source "$(dirname "$0")/../support/x11.sh"

expect 1 'needs OpenGL 3.3' env MESA_GL_VERSION_OVERRIDE=3.1 "$azimuth"
shot=(MESA_GL_VERSION_OVERRIDE=3.1 "$azimuth" shot "$data/maps/examples/01-torus.json" -o a.png)
expect 1 'x11 video driver.*update the graphics driver$' env "${shot[@]}"
expect 1 'through EGL.*install Mesa' env -u DISPLAY -u WAYLAND_DISPLAY -u SDL_VIDEODRIVER "${shot[@]}"

# Saving reloads, however it is done, and a broken save leaves the last good world running.
map_text() {
    echo '{"title": "'"$1"'", "patches": [{"name": "hall", "rect": [2, 4], "texture": "floor"}],
           "objects": [{"objectType": "Player"}, {"objectType": "Goal", "at": [0, '"$2"']}]}'
}
cp "$data/assets/textures/moons.svg" floor.svg
map_text 'First %s' -1 >map.json
start map.json --size 320x240 --uncapped >copied
await_title 'First %s - Azimuth'
map_text Broken oops >map.json
await_title 'First %s (errors) - Azimuth'
grep -q '^map.json:2:[0-9]*: error' log || fail 'the fault was not reported'
map_text Renamed -1 >draft
mv draft map.json
await_title 'Renamed - Azimuth'
mv floor.svg kept.svg
await_title 'Renamed (errors) - Azimuth'
mv kept.svg floor.svg
await_title 'Renamed - Azimuth'
map_text Slow 1 | while IFS= read -r line; do
    echo "$line"
    sleep 0.4
done >map.json
await_title 'Slow - Azimuth'

click_has_copied() {
    xdotool mousemove --window "$window" 160 101 click 1
    grep -Eq '^"patch": "hall", "at": \[0, 0.99[0-9]\]$' copied
}
xdotool key F3 F5
wait_for 'the inspector to copy a place' click_has_copied
walk_to_win w Slow
xdotool key Escape
quit_from_menu

# A recording, with a rewind out of a win and a restart in it, plays the same watched or headless.
cat >map.json <<'MAP'
{"title": "Time", "patches": [{"rect": [3, 4]}], "objects": [
  {"objectType": "Player"}, {"objectType": "Switch", "name": "lever"},
  {"objectType": "Ball", "at": [0, -1], "velocity": [3, 0]},
  {"objectType": "Goal", "at": [0, 1.7], "when": {"all": ["lever"]}}]}
MAP
expect 1 'not a replay' "$azimuth" map.json --record map.json
expect 1 'cannot write' "$azimuth" map.json --record absent/played.json
start map.json --size 320x240 --record played.json
xdotool key e
walk_to_win w Time
xdotool key r
await_title 'Time - Azimuth'
xdotool key e
walk_to_win Up Time
xdotool keydown z
await_title 'Time - Azimuth'
xdotool keyup z
xdotool key r sleep 0.3 key e
walk_to_win w Time
xdotool key r sleep 0.3 # An unfinished attempt does not replace a win.
xdotool key Escape
quit_from_menu
expect 0 '"won":true' "$azimuth" replay map.json played.json
start map.json --size 500x300 --uncapped --replay played.json >watched
wait_for 'the replay to end' test -s watched
xdotool key Escape
quit_from_menu
cmp out watched || fail 'the watched replay came out differently'
