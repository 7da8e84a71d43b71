#!/usr/bin/env bash
# `solve` and `replay --events`: their answers, files, messages and exit statuses.
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../../support/shell.sh"

cat >map.json <<'MAP'
{"patches": [{"name": "room", "rect": [4, 2]}],
 "seams": [{"name": "back", "join": ["room.east", "room.west"]}],
 "objects": [{"objectType": "Player", "name": "me", "at": [1.5, 0]},
             {"objectType": "Key", "name": "key", "at": [1.5, 0.3]},
             {"objectType": "Switch", "name": "lever", "at": [-1.5, 0.4]},
             {"objectType": "Goal", "name": "goal", "at": [-0.5, 0], "when": {"all": ["lever"]}}]}
MAP
echo '{"inputs": [{"ticks": 1, "press": ["use"]}, {"ticks": 60, "move": [1, 0]}]}' >start.json

# Long enough for any machine: each ends when it has its answer.
solve=("$azimuth" solve map.json --seconds 600 --threads 1)
expect 0 '^\{"result":"solved","exact":false,"pushes":0,"presses":1,"ticks":[0-9]+,"states":[0-9]+\}$' \
    "${solve[@]}" -o whole.json
[[ ! -s err ]] || fail 'progress was shown with no terminal'
expect 0 '"won":true' "$azimuth" replay map.json whole.json
! grep -q events out || fail 'events were printed unasked'

expect 0 '"solved"' "${solve[@]}" --from start.json -o rest.json
expect 0 '"won":true' "$azimuth" replay map.json rest.json --events
for event in '"tick":1,"event":"take","object":"key","index":1,"objectType":"Key","by":"me"' \
    '"tick":3[12],"event":"cross","object":"me",[^}]*"link":"back","from":0,"to":0' \
    '"event":"use","object":"lever".*"event":"on","object":"lever".*"event":"win"\}\]\}$'; do
    grep -Eq "$event" out || fail "no $event in $(cat out)"
done

expect 0 '"solved"' "${solve[@]}" --without back --without key -o long.json
expect 0 '"won":true' "$azimuth" replay map.json long.json --events
! grep -Eq '"cross"|"take"' out || fail "an exclusion was broken: $(cat out)"

expect 0 '"result":"unknown","exact":false' "$azimuth" solve map.json --without lever --seconds 0.2 -o none.json
[[ ! -e none.json ]] || fail 'a replay was written with no solution'

expect 1 "named 'levr'; did you mean 'lever'" "${solve[@]}" --without levr
expect 1 "'room' is a patch" "${solve[@]}" --without room
expect 1 'absent.json' "${solve[@]}" --from absent.json
cp map.json before.json
expect 1 'map.json' "${solve[@]}" -o map.json
cmp map.json before.json || fail 'the map was replaced'
expect 2 '--seconds must be above 0' "$azimuth" solve map.json --seconds 0

# Ctrl+C gives the answer so far. Until the handler is set, the program inherits this one.
trap '' INT
"${solve[@]}" --without lever >out &
children=($!)
trap - INT
while kill -INT "${children[0]}" 2>/dev/null; do
    sleep 0.1
done
wait "${children[0]}" || fail 'Ctrl+C was a failure'
children=()
grep -q '"result":"unknown"' out || fail 'Ctrl+C gave no answer'
