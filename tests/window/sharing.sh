#!/usr/bin/env bash
# From the title, with the mouse and keys alone: two levels are made and solved, exported as a pack,
# and played from another profile.
# shellcheck source=tests/support/x11.sh
source "$(dirname "$0")/../support/x11.sh"

export HOME=$PWD/desk AZIMUTH_WIDGET_LOG=$PWD/widgets
mkdir desk

# answer TEXT: for the page that asks for a text.
answer() {
    await_widget OK
    xdotool type "$1"
    xdotool key Return
}

# leads_to LABEL TITLE: one try, since the card that follows a win takes no input at first.
leads_to() {
    local deadline=$((SECONDS + 3))
    sleep 0.5
    if find_widget "$1"; then
        click_found
    fi
    until title_is "$2"; do
        ((SECONDS < deadline)) || return 1
        sleep 0.05
    done
}

# make_level STARTER TITLE FILE: records its solution in the editor, and leaves its page open.
make_level() {
    click_widget 'New map'
    click_widget "$1"
    answer "$2"
    await_title "$3 (editing) - Azimuth"
    xdotool key F6
    await_title "$2 - Azimuth"
    walk_to_win Right "$2"
    xdotool key F2
    await_title "$3 (editing) - Azimuth"
    click_widget Leave
    await_title 'Workshop - Azimuth'
    click_widget "$2"
    await_title "$3 - Azimuth"
}

start --size 800x600 --mute
click_widget Workshop
make_level Room Stroll stroll.json
click_widget 'Put in a pack'
click_widget 'New pack'
answer Gift
await_widget 'Take out of the pack'
click_widget Back

make_level 'Plain board' Shove shove.json
click_widget 'Put in a pack'
click_widget Gift
click_widget 'Place in the pack <'
await_widget 1/2
click_widget Back

click_widget Gift
click_widget Author
answer Me
click_widget 'Export as a zip'
click_widget 'Export into this folder'
await_title 'Exported - Azimuth'
xdotool key Escape Escape Escape
await_title Azimuth
click_widget Quit
await_exit
expect 0 '' "$azimuth" check desk/gift.zip
for level in stroll shove; do
    grep -q "$level.solution.json" desk/gift.zip || fail "the zip has no solution for $level"
done

XDG_DATA_HOME=$PWD/friend
rm widgets
start --size 800x600 --mute
click_widget Workshop
click_widget 'Open a file'
click_widget gift.zip
await_title 'Gift - Azimuth'
click_widget Play
await_title 'Shove - Azimuth'
walk_to_win Right Shove
wait_for 'the next level' leads_to 'Next level' 'Stroll - Azimuth'
walk_to_win Right Stroll
wait_for 'the ending' leads_to 'To the ending' 'The end - Azimuth'
xdotool key Escape
await_title 'Gift (2/2) - Azimuth'
[[ $(grep -o '"pack/[^"]*"' friend/azimuth-puzzle/progress.json | wc -l) == 2 ]] ||
    fail "the friend's progress is $(cat friend/azimuth-puzzle/progress.json)"
