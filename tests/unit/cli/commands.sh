#!/usr/bin/env bash
# The commands, run from another folder with no display: results, messages and exit statuses.
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../../support/shell.sh"

torus=$data/maps/examples/01-torus.json

# The width and height in a PNG file's header.
png_size() {
    od -An -j16 -N8 -tu4 --endian=big "$1" | xargs | tr ' ' x
}

expect 0 '^azimuth [0-9]+\.[0-9]+\.[0-9]+$' "$azimuth" --version
expect 0 'azimuth trace MAP' "$azimuth" --help
expect 0 'azimuth trace MAP' "$azimuth" shot --help
ln -s "$azimuth" linked
expect 0 '' ./linked check "$torus"

expect 2 "did you mean check" "$azimuth" chekc "$torus"
expect 2 "did you mean --fullscreen" "$azimuth" --fulscreen
expect 2 'check needs a map' "$azimuth" check
expect 2 'trace needs --length' "$azimuth" trace "$torus" --angle 3
expect 2 "needs a number such as 1.5, not '1,5'" "$azimuth" trace "$torus" --angle 3 --length 1,5
expect 2 'needs a number' "$azimuth" trace "$torus" --angle nan --length 1
expect 2 'does not take --plain' "$azimuth" trace "$torus" --plain
expect 2 '-o needs a value' "$azimuth" shot "$torus" -o
expect 2 'WIDTHxHEIGHT' "$azimuth" shot "$torus" -o a.png --size 0x10
expect 2 'limit of 50' "$azimuth" shot "$torus" -o a.png --radius 51

expect 0 '^\{"patch":0,"frame":\[\[1,0,-1\],\[0,1,-0.5\],\[0,0,1\]\],"size":1,"stopped":false,"crossings":2\}$' \
    "$azimuth" trace "$torus" --angle=0 --length 7.5
expect 0 '\[1,0,-1.5\]' "$azimuth" trace "$torus" --angle 0 --length -1

echo '{"patches": [{"rect": [2]}], "objects": [{"objectType": "Player"}]}' >'bad mäp.json'
expect 1 '^bad mäp.json:1:23: error: ' "$azimuth" check 'bad mäp.json' absent.json "$torus"
grep -q '^absent.json:1:1: error: cannot open' err || fail 'check stopped at the first bad map'
expect 1 'error: the pack has no file pack.json' "$azimuth" check .
expect 1 '1:23: error' "$azimuth" 'bad mäp.json'
truncate -s 33M huge.json
expect 1 'limit of 32 MiB' "$azimuth" check huge.json

expect 0 '' "$azimuth" shot "$torus" -o wide.png --size 301x100 --radius 3
[[ $(png_size wide.png) == 301x100 ]] || fail 'shot ignored --size'
expect 1 'cannot write absent/a.png' "$azimuth" shot "$torus" -o absent/a.png --size 8x8

solution=${torus%.json}.solution.json
expect 0 '^\{"ticks":[0-9]+,"won":true,"hash":"[0-9a-f]{16}","objects":\[\{"name":"player","patch":0,"frame":.*"size":1,"velocity":\[' \
    "$azimuth" replay "$torus" "$solution"
expect 2 'needs a map and a replay' "$azimuth" replay "$torus"
expect 2 "in each pair, and 'odd.json' is left over" "$azimuth" replay "$torus" "$solution" odd.json
[[ $("$azimuth" replay "$torus" "$solution" "$torus" "$solution" | grep -c '"won":true') == 2 ]] ||
    fail 'replay did not play both pairs'
expect 2 '--replay needs a map' "$azimuth" --replay "$solution"
expect 1 'torus.json:1:1: error: a replay needs "inputs"' "$azimuth" replay "$torus" "$torus"
expect 0 '' "$azimuth" shot "$torus" -o after.png --size 301x100 --radius 3 --replay "$solution"
! cmp -s wide.png after.png || fail 'shot ignored --replay'

# No result replaces an input or a file of another kind, under any name for it.
cp "$torus" mine.json
cp "$solution" mine.solution.json
ln -s mine.json soft.png
ln mine.json hard.png
for name in mine.json ./mine.json soft.png hard.png mine.solution.json; do
    expect 1 'is not a PNG file' "$azimuth" shot mine.json --replay mine.solution.json -o "$name"
done
for name in a.jpg A.SVG new.json; do
    expect 1 'end it in .png' "$azimuth" shot mine.json -o "$name"
done
expect 1 'use /dev/stdout' "$azimuth" shot mine.json -o -
"$azimuth" shot mine.json -o /dev/stdout --size 9x8 | cat >piped
[[ $(png_size piped) == 9x8 ]] || fail 'shot did not write to a pipe'
expect 1 'is not a replay' "$azimuth" mine.json --record hard.png
expect 1 'end it in .json' "$azimuth" mine.json --record a.png
expect 1 'is being watched' "$azimuth" mine.json --replay mine.solution.json --record ./mine.solution.json
expect 1 'is the solution of' "$azimuth" "$torus" --record mine.solution.json
cmp mine.json "$torus"
cmp mine.solution.json "$solution"

# By the time that the signal comes, it is usually drawing. Either way, it must stop.
for signal in INT TERM; do
    expect 124 '' timeout -s "$signal" -k 60 1 "$azimuth" bench "$torus" --size 64x64 --frames 1000000
done

expect 0 '^\{"renderer":".+","frame_ms":\{"median":[0-9.]+,"p99":[0-9.]+\},"cpu_ms":\{"median":[0-9.]+,"p99":[0-9.]+\},"nodes":[1-9][0-9]*,"draw_calls":[1-9][0-9]*,' \
    "$azimuth" bench "$data/maps/examples/04-hyperbolic.json" --size 64x64 --frames 5
expect 2 'edit needs a map' "$azimuth" edit
expect 1 '1:23: error' "$azimuth" edit 'bad mäp.json'

expect 0 '' "$azimuth" new fresh.json --space Sphere
expect 1 'already exists' "$azimuth" new fresh.json
grep -q sphere fresh.json || fail 'new wrote over a file'
expect 2 'use one of: room, floor, torus' "$azimuth" new other.json --space blob
expect 0 '"polygon"' "$azimuth" expand fresh.json
mv out expanded.json
expect 0 '' "$azimuth" check expanded.json

# A map as people really save it gives the same world as a clean one.
mkdir 'mes cartes é'
echo '{"spaces": [{"name": "a", "kind": "tiling", "p": 5, "q": 4, "rings": 2}],
       "objects": [{"objectType": "Player", "patch": "a", "at": [0.5, 1]}]}' >clean.json
printf '%s\r\n' '// Größe' '{"Spaces": [{"NAME": "salle à manger", "Kind": "Tiling", "P": 5.0, "q": 4, "rings": 2e0,},],' \
    '/* me */ "objects": [{"objecttype": "player", "patch": "salle à manger", "at": [0.50, 1.0]}],}' |
    iconv -f UTF-8 -t UTF-16 >'mes cartes é/carte 1.json'
expect 0 frame "$azimuth" trace clean.json --angle 10.5 --length 1.5
mv out clean.out
expect 0 frame env LC_ALL=de_DE.UTF-8 "$azimuth" trace 'mes cartes é/carte 1.json' --angle 10.5 --length 1.5
cmp out clean.out || fail 'a messy map gave another world'

# Textures: beside the map first, never outside its folder, and measured before they are decoded.
mkdir folder
echo '{"patches": [{"rect": [2, 2], "texture": "floor"}], "objects": [{"objectType": "Player"}]}' >folder/map.json
cp wide.png folder/floor.png
expect 0 '' "$azimuth" shot folder/map.json -o a.png --size 64x64
ln folder/floor.png same.png
expect 1 "is the map's texture" "$azimuth" shot folder/map.json -o same.png
head -c 200 wide.png >folder/floor.png
expect 1 'cannot read the texture folder/floor.png' "$azimuth" shot folder/map.json -o a.png
[[ $(png_size a.png) == 64x64 ]] || fail 'a failed shot spoiled the old file'
expect 0 '' "$azimuth" shot "$torus" -o folder/floor.png --size 4097x1
expect 1 'over the limit of 4096' "$azimuth" check folder/map.json
ln -sf ../wide.png folder/floor.png
expect 1 'leads out' "$azimuth" check folder/map.json

# A broken installation or machine is named.
expect 1 'no display' "$azimuth"
expect 1 'no display' env SDL_VIDEODRIVER=x11 "$azimuth" "$torus"
cp "$azimuth" stray
expect 1 "cannot find the game's assets" ./stray check "$torus"
cp -rL "$data" broken
export AZIMUTH_DATA=$PWD/broken SDL_VIDEODRIVER=offscreen
echo 'not GLSL' >>broken/shaders/mark.frag
expect 1 'mark.frag does not compile' "$azimuth" shot "$torus" -o a.png
expect 1 'mark.frag does not compile' "$azimuth"
rm broken/shaders/strip_vertex.glsl
expect 1 'strip_vertex.glsl: cannot open' "$azimuth"
cp "$data"/shaders/* broken/shaders
rm broken/font
expect 1 'cannot open the font' "$azimuth"
rm broken/assets/sprites/goal.svg
expect 1 'missing texture "sprites/goal"' "$azimuth" "$torus"
