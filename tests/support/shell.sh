# shellcheck shell=bash
# What the shell tests share. Each is given the program's path, and works in a scratch folder.
set -euo pipefail

azimuth=$(realpath "$1")
data=$(dirname "$azimuth")/share/azimuth-puzzle
scratch=$(mktemp -d)
children=()
export azimuth data XDG_DATA_HOME=$scratch/home
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER AZIMUTH_DATA

clean_up() {
    if ((${#children[@]})); then
        kill "${children[@]}" 2>/dev/null || true
        wait
    fi
    rm -rf "$scratch"
}
trap clean_up EXIT
cd "$scratch"

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# expect STATUS PATTERN COMMAND...: checks the exit status, and that PATTERN is on standard output
# after a success or on standard error after a failure. An empty PATTERN wants silence.
expect() {
    local wanted=$1 pattern=$2 status=0 stream=out
    shift 2
    "$@" >out 2>err || status=$?
    ((status == wanted)) || fail "$* exited with $status, not $wanted: $(cat out err)"
    if ((wanted != 0)); then
        stream=err
        [[ ! -s out ]] || fail "$* failed but printed a result"
    fi
    if [[ -z $pattern ]]; then
        [[ ! -s $stream ]] || fail "$* printed $(cat $stream)"
    else
        grep -Eq -- "$pattern" $stream || fail "$* did not print /$pattern/: $(cat out err)"
    fi
}
