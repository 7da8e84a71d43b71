# shellcheck shell=bash disable=SC2154 # tests/windows/run sets the variables.
# Every solution wins on the native tick, and a seed gives the native puzzle.
"$root/tests/ports/compare.py" "$native" wine "$com"
