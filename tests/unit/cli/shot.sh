#!/usr/bin/env bash
# The views of `azimuth shot`, and stopping its replay early.
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../../support/shell.sh"

torus=$data/maps/examples/01-torus.json
shot=("$azimuth" shot "$torus" --replay "${torus%.json}.solution.json" --size 96x80)

for view in sight atlas model layers; do
    expect 0 '' "${shot[@]}" --view "$view" -o "$view.png"
done
expect 0 '' "${shot[@]}" --view model --folding 1.5 -o folding.png
expect 0 '' "${shot[@]}" --tick 0 -o start.png
[[ $(cksum ./*.png | cut -d' ' -f1 | sort -u | wc -l) == 6 ]] || fail 'two of the pictures are the same'

expect 0 '' "$azimuth" shot "$torus" --size 96x80 -o unplayed.png
cmp -s start.png unplayed.png || fail '--tick 0 is not the start'
expect 0 '' "${shot[@]}" --tick 1000000 -o end.png
cmp -s end.png sight.png || fail 'a tick past the end is not the end'

echo '{"spaces": [{"kind": "floor", "size": [4, 3]}], "objects": [{"objectType": "Player"}]}' >flat.json
expect 0 '' "$azimuth" shot flat.json --view model --size 96x80 -o flat.png
grep -q 'has no model' err || fail 'shot did not say that it drew the atlas instead'

expect 2 'sight, atlas, model or layers' "${shot[@]}" --view globe -o a.png
expect 2 'whole number from 0' "${shot[@]}" --tick -1 -o a.png
expect 2 'needs --replay' "$azimuth" shot "$torus" --tick 5 -o a.png
expect 2 'only with --view sight' "${shot[@]}" --view atlas --plain -o a.png
expect 2 'only with --view model' "${shot[@]}" --folding 1 -o a.png
expect 0 '' "${shot[@]}" --fit -o fit.png
expect 2 'neither --radius' "${shot[@]}" --fit --radius 3 -o a.png
