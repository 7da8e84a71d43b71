# shellcheck shell=bash disable=SC2154 # tests/windows/run sets the variables.
# Nothing is overwritten, and no map or pack reaches outside its folder.

mkdir box outside
touch outside/kept
ln -s ../outside box/link
expect 0 '' wine "$built/system_calls.exe"

echo precious | tee mine.json >other.solution.json
expect 1 'already exists' port new MINE.json
expect 1 'cannot write|already exists' port new mine.json.
expect 1 'cannot write' port new mine.json:stream
expect 1 'already exists' port new NUL
expect 1 'already exists' port generate other.json
[[ $(cat mine.json other.solution.json) == $'precious\nprecious' && ! -e other.json ]] ||
    fail 'a file was overwritten'

mkdir -p maps/art maps-2
for picture in outside/secret maps/art/own maps-2/secret 'maps/a:b'; do
    cp "$root/assets/icon.svg" "$picture.svg"
done
ln -s ../outside maps/folder
ln -s ../outside/secret.svg maps/file.svg
add_drive s outside

# write_map FILE TEXTURE
write_map() {
    printf '{"patches": [{"rect": [4, 4], "texture": "%s"}], "objects": [{"objectType": "Player"}]}' \
        "${2//\\/\\\\}" >"$1"
}

write_map maps/good.json art/../art/own
expect 0 '' port check 'MAPS\good.json'
textures=(../outside/secret '..\outside\secret' 'art\..\..\outside\secret' '.. /outside/secret'
    ../MAPS-2/secret folder/secret FILE 'S:\secret' S:/secret S:secret '\\?\S:\secret' //./S:/secret
    "$PWD/outside/secret" NUL art/con art./own a:b)
for i in "${!textures[@]}"; do
    write_map "maps/bad-$i.json" "${textures[i]}"
done
expect 1 error port check maps/bad-*.json
for i in "${!textures[@]}"; do
    grep -Eq "^maps/bad-$i.json.*(leads out|missing texture)" err || fail "${textures[i]} was read"
done

# write_zip FILE NAME: a good pack, with one more file.
write_zip() {
    python3 - "$@" <<'END'
import sys, zipfile
with zipfile.ZipFile(sys.argv[1], "w") as pack:
    pack.writestr("pack.json", '{"chapters": [{"levels": ["a"]}]}')
    pack.writestr("a.json", '{"spaces": [{"kind": "board", "rows": ["@$."]}]}')
    pack.writestr(sys.argv[2], "planted")
END
}

write_zip good.zip art/planted
expect 0 '' port check good.zip
names=('..\planted' '.. /planted' 'S:\planted' S:planted '\planted' '\\?\S:\planted' a.json:planted
    NUL art/aux.png a.json. 'a.json ' A.JSON)
for i in "${!names[@]}"; do
    write_zip "bad-$i.zip" "${names[i]}"
done
expect 1 error port check bad-*.zip
for i in "${!names[@]}"; do
    grep -Eq "^bad-$i.zip.*(lead out|allows no file|name twice)" err || fail "${names[i]} was unpacked"
done
[[ -z $(find . "$WINEPREFIX/drive_c/users" -name '*planted') ]] || fail 'a zip left a file behind'

write_map outside/level.json secret
echo '{"chapters": [{"levels": ["folder/level", "con"]}]}' >maps/pack.json
expect 1 'a link that leads out of the pack' port check $'maps\\'
grep -q 'the pack has no file con.json' err || fail 'a device was taken for a level'
