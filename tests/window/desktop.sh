#!/usr/bin/env bash
# The real window follows the desktop's conventions.
# shellcheck source=tests/support/x11.sh
source "$(dirname "$0")/../support/x11.sh"

if ! command -v setxkbmap >/dev/null || ! command -v xprop >/dev/null; then
    echo 'skipped: this test needs setxkbmap and xprop'
    exit 77
fi

# X's number for the key that is usually Caps Lock.
caps_lock=66

terminate() {
    kill "$game"
    wait "$game" || fail "the game exited with $? on SIGTERM: $(cat log)"
    unset 'children[-1]'
}

title='Möbius → 迷路'
echo '{"title": "Plain", "patches": [{"rect": [2, 2]}], "objects": [{"objectType": "Player"}]}' >map.json
export HOME=$PWD/new/home

setxkbmap -option caps:swapescape
XDG_DATA_HOME=relative start map.json --size 320x240 --record played.json
sed -i "s/Plain/$title/" map.json
await_title "$title - Azimuth"
xdotool key "$caps_lock"
await_title "$title (paused) - Azimuth"
[[ $(xprop -id "$window" _NET_WM_BYPASS_COMPOSITOR) != *'= 1' ]] || fail 'the compositor is bypassed'
terminate
[[ -d $HOME/.local/share/azimuth-puzzle && ! -e relative ]] || fail 'a relative XDG_DATA_HOME was used'
expect 0 '"ticks":[1-9]' "$azimuth" replay map.json played.json

rm -r new
XDG_DATA_HOME='' LC_ALL='' LC_MESSAGES=es_ES LANG=en_US start --size 320x240
xdotool key Down Down Down Down Return
await_title 'Ajustes - Azimuth'
terminate
[[ -d $HOME/.local/share/azimuth-puzzle ]] || fail 'an empty XDG_DATA_HOME was used'
