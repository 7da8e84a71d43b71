#!/usr/bin/env bash
# `azimuth generate`: its files, and what it refuses.
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../../support/shell.sh"

expect 0 '^\{"space":"klein","seed":7,"pushes":[0-9]+\}$' \
    "$azimuth" generate new.json --space klein --seed 7 --pushes 5
expect 0 '' "$azimuth" check new.json
[[ ! -s err ]] || fail "check warned: $(cat err)"
expect 0 '"won":true' "$azimuth" replay new.json new.solution.json

cp new.json kept
expect 1 'new.json already exists' "$azimuth" generate new.json
cmp new.json kept || fail 'a map was replaced'
rm new.json
expect 1 'new.solution.json already exists' "$azimuth" generate new.json
[[ ! -e new.json ]] || fail 'a map was left beside the solution of another'
expect 1 'cannot write absent/new.json' "$azimuth" generate absent/new.json --pushes 1

expect 2 'generate needs a map' "$azimuth" generate
expect 2 "needs one of none, cylinder, .*, not 'sphere'" "$azimuth" generate a.json --space sphere
expect 2 'from 0 to 4294967295' "$azimuth" generate a.json --seed -1
expect 2 'from 0 to 4294967295' "$azimuth" generate a.json --seed 4294967296
expect 2 'from 1 to [0-9]+' "$azimuth" generate a.json --pushes 100000
