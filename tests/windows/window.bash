# shellcheck shell=bash disable=SC2154 # tests/windows/run sets the variables.
# The game as a double click starts it.

saved=$WINEPREFIX/drive_c/users/$USER/AppData/Roaming/azimuth-puzzle
export AZIMUTH_WIDGET_LOG=Z:$PWD/widgets

# Like Explorer, `start` gives the program no console and nowhere to print.
double_click() {
    wine start /wait /unix "$exe" "$@" >log 2>&1 &
    game=$!
    children+=("$game")
    wait_for 'a window' find_window
    xdotool windowfocus --sync "$window"
}

close_window() {
    xdotool key alt+F4
    await_exit
}

# A failure waits in a box, with its reason.
double_click absent.json
grep -rq 'absent.json.*cannot open' "$WINEPREFIX/drive_c/users/$USER" || fail 'the box has no reason'
xdotool key Return
! wait "$game" || fail 'a failure to start had the status of a success'
unset 'children[-1]'

double_click --size 480x360
await_widget Play
xdotool key Return
await_title 'Outside - Azimuth'
walk_to_win Left Outside
close_window
grep -q '"outside"' "$saved/progress.json" || fail 'nothing was saved in AppData'

# The next run knows of the win, and its file picker leads to another drive.
rm widgets
double_click --size 640x480
click_widget Levels
wait_for 'the list to show a solved level' title_matches ' \(1/'
xdotool key Escape
click_widget Workshop
click_widget 'Open a file'
click_widget 'Up one folder'
await_widget "$USER.*"
click_widget 'Up one folder'
click_widget 'Z:\\.*'
await_widget 'C:\\.*'
close_window
