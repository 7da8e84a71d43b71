# shellcheck shell=bash disable=SC2154 # tests/windows/run sets the variables.
# Pictures agree with the native ones.

# expect_same_shot MAP FLAG...: at most one pixel in a thousand differs by over 3%.
expect_same_shot() {
    local map=$1.json differing
    shift
    cp "$root/maps/$map" .
    "$native" shot "${map##*/}" --size 400x300 -o native.png "$@"
    expect 0 '' port shot "${map##*/}" --size 400x300 -o 'Z:'"$PWD"'\图.png' "$@"
    differing=$(compare -metric AE -fuzz 3% native.png 图.png null: 2>&1 || true)
    [[ $differing =~ ^[0-9]+$ ]] || fail "cannot compare the shots of $map: $differing"
    ((differing <= 120)) || fail "$differing pixels of $map differ"
}

expect_same_shot examples/17-meshes
expect_same_shot levels/eclipse
expect_same_shot examples/01-torus --view model
