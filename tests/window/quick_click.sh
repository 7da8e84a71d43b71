#!/usr/bin/env bash
# A click that comes in the same frame as the move before it lands on what is under the pointer.
# shellcheck source=tests/support/x11.sh
source "$(dirname "$0")/../support/x11.sh"

export AZIMUTH_WIDGET_LOG=$PWD/widgets
start "$data/maps/levels/outside.json" --size 640x480 --mute
xdotool key m
await_widget 'Fold it up'
kill -STOP "$game"
click_found
kill -CONT "$game"
await_widget model
