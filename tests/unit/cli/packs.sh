#!/usr/bin/env bash
# What the commands make of packs, with no display.
zips=$(realpath "$(dirname "$0")/../../fuzz/packs")
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../../support/shell.sh"

export TMPDIR=$PWD/temporary
mkdir temporary loops
expect 0 '' "$azimuth" check "$zips"/*.zip
rmdir temporary || fail 'check left unpacked files behind'
unset TMPDIR

echo '{"chapters": [{"levels": ["good", "bad", "absent", "stale"]}]}' >loops/pack.json
echo '{"spaces": [{"kind": "board", "rows": ["@$."]}]}' | tee loops/good.json >loops/stale.json
echo '{"spaces": 1}' >loops/bad.json
echo '{"inputs": []}' >loops/stale.solution.json
for name in loops loops/pack.json; do
    expect 1 '^loops/bad.json:1:[0-9]+: error: ' "$azimuth" check $name
    grep -q 'the pack has no file absent.json' err || fail 'check missed the absent level'
    grep -q '^loops/stale.solution.json:.*does not win' err || fail 'check missed the stale solution'
    ! grep -q good err || fail 'check blamed a good level'
done

echo 'not a zip' >worse.zip
expect 1 '^worse.zip:1:1: error: cannot read it as a zip' "$azimuth" worse.zip
expect 2 'need a map, not a pack' "$azimuth" loops --record played.json
