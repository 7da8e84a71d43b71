# shellcheck shell=bash
# What scripts/build-web and scripts/build-windows share.
# shellcheck source=scripts/common.sh
source "$(dirname "$(realpath "${BASH_SOURCE[0]}")")/common.sh"

# build_port PORT CMAKE_OPTION...: builds the libraries and then the game, in build-PORT.
build_port() {
    local folder=$root/build-$1 cross=(-G Ninja --toolchain "$root/ports/$1/toolchain.cmake")
    shift
    "$root/ports/libraries/fetch"
    cmake -S "$root/ports/libraries" -B "$folder/libraries" "${cross[@]}" \
        -DSOURCES="$root/build-sources" -DCMAKE_INSTALL_PREFIX="$folder/prefix" >/dev/null
    cmake --build "$folder/libraries" --parallel "$cores" >&2
    cmake --install "$folder/libraries" >/dev/null
    build "$folder" "${cross[@]}" -DCMAKE_FIND_ROOT_PATH="$folder/prefix" \
        -DCMAKE_C_FLAGS_RELEASE='-O2 -DNDEBUG' "$@"
}

# print_licence TITLE FILE
print_licence() {
    printf '\n\n======== %s ========\n\n' "$1"
    cat "$2"
}

# print_licences PORT PACKAGE...: the packages are Debian's, for the font and the compiler's runtime.
print_licences() {
    local name file files=("$root/build-$1"/prefix/licences/*)
    cat "$root/ports/libraries/notice.txt"
    print_licence Azimuth "$root/LICENSE"
    for file in "${files[@]}"; do
        print_licence "${file##*/}" "$file"
    done
    for name in "${@:2}"; do
        files+=("/usr/share/doc/$name/copyright")
        print_licence "$name" "${files[-1]}"
    done
    # Debian's files only point to the commonest licences.
    grep -Eoh '/usr/share/common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]' "${files[@]}" | sort -u |
        while read -r file; do
            print_licence "$file" "$file"
        done
}

# install_port PORT FOLDER RUNTIME_PACKAGE...: fills the folder afresh with all that ships.
install_port() {
    rm -rf "$2"
    cmake --install "$root/build-$1" --prefix "$2" >/dev/null
    print_licences "$1" fonts-inter "${@:3}" >"$2/licences.txt"
}
