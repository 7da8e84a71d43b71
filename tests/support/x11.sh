# shellcheck shell=bash
# What the tests of the real window share: their own Xvfb, and keys and clicks from xdotool. The
# window's title tells what is going on.
# shellcheck source=tests/support/shell.sh
source "$(dirname "${BASH_SOURCE[0]}")/shell.sh"

if ! command -v Xvfb >/dev/null || ! command -v xdotool >/dev/null; then
    echo 'skipped: this test needs Xvfb and xdotool'
    exit 77
fi

# wait_for WHAT COMMAND...: the limit is generous, and only there to end a hang.
wait_for() {
    local what=$1 deadline=$((SECONDS + 60))
    shift
    until "$@"; do
        ((SECONDS < deadline)) || fail "gave up waiting for $what: $(cat log 2>/dev/null)"
        sleep 0.05
    done
}

find_window() {
    window=$(xdotool search --onlyvisible --name 'Azimuth$' 2>/dev/null)
}

title_is() {
    [[ $(xdotool getwindowname "$window") == "$1" ]]
}

title_matches() {
    [[ $(xdotool getwindowname "$window") =~ $1 ]]
}

await_title() {
    wait_for "the title '$1'" title_is "$1"
}

# find_widget LABEL: sets x, y, width and height. The game must have been started with
# AZIMUTH_WIDGET_LOG=$PWD/widgets.
find_widget() {
    local found
    found=$(grep -s -- "^[-0-9 ]* $1\$" widgets | tail -n 1)
    [[ $found ]] && read -r x y width height _ <<<"$found"
}

await_widget() {
    wait_for "the widget '$1'" find_widget "$1"
}

click_found() {
    xdotool mousemove --window "$window" $((x + width / 2)) $((y + height / 2)) click 1
}

click_widget() {
    await_widget "$1"
    click_found
}

start() {
    "$azimuth" "$@" 2>log &
    game=$!
    children+=("$game")
    wait_for 'the window' find_window
    xdotool windowfocus --sync "$window"
}

await_exit() {
    wait "$game" || fail "the game exited with $?: $(cat log)"
    unset 'children[-1]'
}

# From the title or the pause menu, where the last button quits.
quit_from_menu() {
    xdotool key Up Return
    await_exit
}

# walk_to_win KEY TITLE
walk_to_win() {
    xdotool keydown "$1"
    await_title "$2 (solved) - Azimuth"
    xdotool keyup "$1"
}

Xvfb -displayfd 3 -screen 0 1280x720x24 -nolisten tcp -noreset 3>display 2>/dev/null &
children+=($!)
wait_for Xvfb test -s display
DISPLAY=:$(cat display)
export DISPLAY LANG=C LANGUAGE='' LC_ALL=C SDL_AUDIODRIVER=none LIBGL_ALWAYS_SOFTWARE=1 __GLX_VENDOR_LIBRARY_NAME=mesa
# SDL drops a click that it reads together with the window's gain of focus, as after a slow first frame.
export SDL_MOUSE_FOCUS_CLICKTHROUGH=1
xdotool mousemove 0 0 # From the middle of the screen, it would choose a row of the first menu.
