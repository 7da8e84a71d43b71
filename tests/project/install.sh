#!/usr/bin/env bash
# An installed game stands on its own, wherever it is moved to, and so do the packages.
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../support/shell.sh"

build=$(dirname "$azimuth")
id=org.azimuth_puzzle.Azimuth

# expect_working PREFIX
expect_working() {
    local level=$1/share/azimuth-puzzle/maps/levels/antipode
    [[ -z $(find "$1" -type l) ]] || fail "$1 has links, which may lead into the checkout"
    ln -sf "$PWD/$1/bin/azimuth" linked
    expect 0 '"won":true' ./linked replay "$level.json" "$level.solution.json"
    expect 0 '' ./linked shot "$level.json" -o shot.png --size 64x64
    mv "$1/share/azimuth-puzzle" hidden
    expect 1 "cannot find the game's assets" ./linked check "$level.json"
    mv hidden "$1/share/azimuth-puzzle"
}

cmake --install "$build" --prefix "$PWD/first" >/dev/null
mv first 'moved é'
expect_working 'moved é'

share='moved é/share'
[[ -s $share/icons/hicolor/scalable/apps/$id.svg ]] || fail 'there is no icon'
expect 0 '' desktop-file-validate "$share/applications/$id.desktop"
# The game has no web site, which AppStream warns of from 1.0.2 on. Any other fault fails the test.
appstreamcli validate --no-net "$share/metainfo/$id.metainfo.xml" >log 2>&1 ||
    [[ $(awk '/^[EW]: / { print $3 }' log) == url-homepage-missing ]] ||
    fail "the metadata is not valid: $(cat log)"
grep -q "version=\"$("$azimuth" --version | cut -d' ' -f2)\"" "$share/metainfo/$id.metainfo.xml" ||
    fail 'the metadata does not have this version'
expect 0 '' mandoc -T lint -W warning "$share/man/man6/azimuth.6"

cpack --config "$build/CPackConfig.cmake" -B packages >log 2>&1 || fail "cpack failed: $(cat log)"
mkdir unpacked
tar -xzf packages/*.tar.gz -C unpacked --strip-components 1
expect_working unpacked
expect 0 'libegl1.*libsdl2-2.0-0.*libsdl2-ttf' dpkg-deb --field packages/azimuth-puzzle_*.deb Depends
dpkg-deb --extract packages/azimuth-puzzle_*.deb root
expect_working root/usr
