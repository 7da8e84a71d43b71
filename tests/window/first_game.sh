#!/usr/bin/env bash
# What a player does in the real window, from the first start to a crash and back.
# shellcheck source=tests/support/x11.sh
source "$(dirname "$0")/../support/x11.sh"

saved=$XDG_DATA_HOME/azimuth-puzzle

expect_first_level_solved() {
    xdotool key Down Return
    wait_for 'the list to show a solved level' title_matches ' \(1/'
    xdotool key Escape
    await_title Azimuth
    xdotool key Up # From Levels, where the selection has stayed, back to Play.
}

# In "Outside" glass bars the way east; the goal is west, over the seam. There is no sound device.
start --size 640x480
xdotool key Return
await_title 'Outside - Azimuth'
xdotool keydown Right sleep 1.5 keyup Right
title_is 'Outside - Azimuth' || fail 'the glass did not stop the player'
walk_to_win Left Outside
xdotool sleep 0.5 key Return
wait_for 'the next level' title_matches '^[^(]+ - Azimuth$'
second_level=$(xdotool getwindowname "$window")
[[ $second_level != 'Outside - Azimuth' ]] || fail 'Next did not lead on'
xdotool windowsize "$window" 300 700 key Escape
quit_from_menu

# Again, with sound.
SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=sound.raw start --size 640x480
expect_first_level_solved
is_audible() {
    [[ $(tr -d '\0' <sound.raw | wc -c) -gt 1000 ]]
}
wait_for 'some sound' is_audible
xdotool key Return
await_title "$second_level"
xdotool key Escape
quit_from_menu

# A limit on the size of files kills the game 20 bytes into saving, which it does on continuing.
cp "$saved/progress.json" before.json
ulimit -c 0
MESA_SHADER_CACHE_DISABLE=true start --size 640x480 --mute
prlimit --pid "$game" --fsize=20
xdotool key Return
! wait "$game" || fail 'the game was not killed'
unset 'children[-1]'
[[ $(cat "$saved"/progress.json.*.part | wc -c) == 20 ]] || fail 'it was not in the middle of saving'
cmp before.json "$saved/progress.json" || fail 'the progress changed'

truncate -s 30 "$saved/progress.json"
start --size 640x480 --mute
expect_first_level_solved
quit_from_menu
grep -q 'its backup was used' log || fail 'there was no notice of the damage'
[[ -s $saved/progress.json.damaged-1 ]] || fail 'the damaged file was not kept'
