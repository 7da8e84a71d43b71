# shellcheck shell=bash disable=SC2154 # tests/windows/run sets the variables.
# The commands print what they do on Linux, and take paths as Windows writes them.

# expect_native ARGUMENT...: the same status, and the same bytes on both streams.
expect_native() {
    local wanted=0 status=0
    "$native" "$@" >native.out 2>native.err || wanted=$?
    port "$@" >out 2>err || status=$?
    ((status == wanted)) || fail "$* exited with $status, not $wanted: $(cat err)"
    diff native.out out || fail "$* does not print what it does on Linux"
    diff native.err err || fail "$* does not complain as it does on Linux"
}

# header_has PROGRAM PATTERN
header_has() {
    x86_64-w64-mingw32-objdump -p "$1" >header
    grep -Eq -- "$2" header
}

header_has "$com" 'Subsystem.*Windows CUI' || fail 'a shell would not wait for azimuth.com'
header_has "$exe" 'Subsystem.*Windows GUI' || fail 'azimuth.exe would open a console'
while read -r library; do
    [[ -e $WINEPREFIX/drive_c/windows/system32/${library,,} ]] || fail "it needs $library"
done < <(sed -n 's/.*DLL Name: //p' header)
wrestool --list "$exe" >resources
for kind in group_icon version; do
    grep -q "type=$kind" resources || fail "azimuth.exe has no $kind"
done
grep -qi 'Open Font License' "$unpacked/licences.txt" || fail "the font's licence is missing"

cp "$root"/maps/examples/01-torus*.json .
echo '{"spaces": [{"kind": "floor", "size": [1e30, 1e-7], "año": 1}]}' >地图.json
iconv -t UTF-16 地图.json >wide.json
expect_native --help
expect_native expand 01-torus.json
expect_native replay 01-torus.json 01-torus.solution.json --events
expect_native check 地图.json wide.json absent.json -- -odd.json
expect_native shot --size=0x1 01-torus.json
expect_native solve 01-torus.json -o
expect_native --full

# The program with no console serves pipes and files too.
[[ $(wine "$exe" --version) == "$("$native" --version)" ]] || fail 'azimuth.exe printed to no pipe'
expect 1 'absent.json' wine "$exe" check absent.json

# Windows's own shell chooses azimuth.com, waits for it, and gets its status. Wildcards are expanded.
printf '%s\r\n' '@echo off' 'azimuth check *.json 2>faults' 'echo status %errorlevel%' \
    'exit 0' >check.bat
WINEPATH=Z:$unpacked expect 0 '^status 1' wine cmd /c check.bat
grep -q '^wide.json:1:' faults || fail "the wildcard was not expanded: $(cat faults)"

# A console shows whole characters.
script -qec "wine '$com' check 地图.json" typescript </dev/null >shown || true
grep -q '"año"' shown || fail "a console shows $(cat shown)"

add_drive m 'drive/año 地图'
mkdir 'drive/año 地图/own maps'
expect 0 '' port new 'M:\own maps\新.json' --space sphere
"$native" new sphere.json --space sphere
cmp sphere.json 'drive/año 地图/own maps/新.json'
expect 0 '' port check 'm:/own maps\新.json' 'M:own maps\新.json' '..\commands\01-torus.json'
echo '{"spaces": [{"kind": "board", "rows": ["@$."]}]}' >'drive/año 地图/board.json'
expect 0 '"result":"solved"' port solve 'M:\board.json' -o 'M:\board.solution.json' --threads 2
expect 0 '"won":true' "$native" replay 'drive/año 地图'/board{,.solution}.json
expect 0 '"inputs"' port solve /dev/stdin -o /dev/stdout <'drive/año 地图/board.json'

long=$(printf '%0100d/' 1 2 3)
mkdir -p "$long"
expect 0 '' port new "${long}map.json" --space sphere
cmp sphere.json "${long}map.json"

cp "$root"/tests/fuzz/packs/*.zip .
expect 0 '' port check ./*.zip
left=$(find "$WINEPREFIX/drive_c/users" -name 'azimuth-[0-9]*')
[[ -z $left ]] || fail "check left $left behind"
