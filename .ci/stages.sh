# shellcheck shell=bash
# Runs named stages, some of them in the background, and reports how each went. A stage that fails
# stops only those that come `after` it.

records=$(mktemp -d)
touch "$records/results"
declare -A lanes=()

clean_up() {
    local leader
    for leader in "${lanes[@]}"; do
        kill -- "-$leader" 2>/dev/null || true
    done
    rm -rf "$records"
}
trap clean_up EXIT

run_strictly() (
    set -e
    "$@"
)

# stage NAME COMMAND...
stage() {
    local name=$1 result=passed status TIMEFORMAT='%0R %0U %0S' wall user system
    shift
    echo "==== $name"
    # Bash ignores set -e within a command whose status is tested, so this one's is read afterwards.
    set +e
    (time run_strictly "$@" 2>&3 3>&-) 3>&2 2>"$records/$name.time"
    status=$?
    set -e
    ((status == 0)) || result=FAILED
    read -r wall user system <"$records/$name.time"
    printf '%-18s %s %5d s %5d s of CPU\n' "$name" "$result" "$wall" $((user + system)) |
        tee -a "$records/results"
}

# after NAME COMMAND...: runs the command if that stage has passed.
after() {
    if grep -q "^$1 *passed" "$records/results"; then
        "${@:2}"
    else
        echo "==== skipped, since $1 did not pass: ${*:2}"
    fi
}

# start_lane NICENESS FUNCTION ARGUMENT...: runs the function's stages in the background.
start_lane() {
    set -m # A process group of its own lets clean_up end all that it started.
    (
        self=$BASHPID
        renice -n "$1" -p "$self" >/dev/null || true
        "${@:2}"
    ) </dev/null >"$records/$2.log" 2>&1 &
    set +m
    lanes[$2]=$!
}

# finish_lane FUNCTION: waits for it, and prints what it wrote.
finish_lane() {
    wait "${lanes[$1]}" || echo "$1 FAILED between its stages" >>"$records/results"
    unset "lanes[$1]"
    cat "$records/$1.log"
}

# Fails if any stage did.
summarise() {
    local failed
    echo "==== all stages, in $((SECONDS / 60)) min $((SECONDS % 60)) s"
    cat "$records/results"
    failed=$(awk '$2 == "FAILED" { printf " %s", $1 }' "$records/results")
    [[ -z $failed ]] || die "these stages FAILED:$failed"
}
