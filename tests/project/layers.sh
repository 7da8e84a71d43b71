#!/usr/bin/env bash
# The source keeps to its layers, in its includes, its words and its calls.
set -euo pipefail
shopt -s globstar
build=$(dirname "$(realpath "$1")")
cd "$(dirname "$0")/../../src"

status=0
# refuse WHY COMMAND...: fails the test if the command finds anything.
refuse() {
    local why=$1 found
    shift
    found=$("$@" || true)
    if [[ -n $found ]]; then
        printf '%s:\n%s\n' "$why" "$found"
        status=1
    fi
}

# A folder includes only from those before it.
core=(base document geometry image world sight physics objects atlas map game solve)
order=("${core[@]}" profile content render audio ui editor app cli)
allowed=
for folder in "${order[@]}"; do
    allowed+=${allowed:+|}$folder
    [[ ! -d $folder ]] ||
        refuse "includes from a layer above" grep -rnP "#include \"(?!($allowed)/)" "$folder"
done
refuse "has no place in the order" grep -Evx "$allowed" <(printf '%s\n' *)
refuse "the core sees SDL or OpenGL" grep -rsEn '#include <(SDL|GL/|cglm)' "${core[@]}"

# Only the types themselves, their registry, the map format and the solver may name a type or its rules, even in
# a comment. "Key", "eye", "switch" and "player" are also plain words, so only their types are sought.
others=(--exclude-dir=types --exclude-dir=map --exclude-dir=solve --exclude=registry.h)
refuse "includes a type" grep -rn "${others[@]}" '#include "objects/types/' .
mapfile -t names < <(sed -En 's/^ *X\(([a-z_]+)\).*/\1/p' objects/registry.h)
((${#names[@]} > 10))
refuse "uses a type" grep -rEn "${others[@]}" "az_($(IFS='|' && echo "${names[*]}"))_(type|script|rule)\b" .
rules='attractor|bullet|cord|crate|decal|door|earlier.self|echo|goal|knot|portal|sentry|sentries|shunt|sieve|socket|spool|tally|turret'
refuse "names a type's rule" grep -rsPin "${others[@]}" "(?<![a-z])($rules)(e?s)?(?![a-z])|the.past(?![a-z])" \
    base document geometry image world sight physics objects atlas game solve/search profile content render audio

# No files call each other in a circle. Each line of `calls` is a file, and one that it calls.
objects=()
for file in "$build"/CMakeFiles/azimuth*.dir/src/**/*.c.o; do
    source=${file#*.dir/src/}
    [[ ! -e ${source%.o} ]] || objects+=("$file") # A file that has moved leaves its object behind.
done
calls=$(nm -AP "${objects[@]}" | sed 's|.*\.dir/src/||; s|\.o:||' |
    awk '$3 == "T" { home[$2] = $1 } $3 == "U" { user[++n] = $1; used[n] = $2 }
        END { for (i = 1; i <= n; i++) if (used[i] in home) print user[i], home[used[i]] }')
grep -q 'game.c .*tick.c' <<<"$calls"
tsort <<<"$calls" >/dev/null || status=1
exit $status
