# shellcheck shell=bash
# What the scripts share: installing what is missing, and building.
set -euo pipefail

root=$(cd "$(dirname "$(realpath "${BASH_SOURCE[0]}")")/.." && pwd)
cores=$(getconf _NPROCESSORS_ONLN)
as_root=()
((EUID == 0)) || as_root=(sudo)

# Debian's and Ubuntu's names.
game_packages=(gcc libc6-dev make cmake pkg-config libsdl2-dev libsdl2-image-dev libsdl2-ttf-dev
    libglew-dev libcjson-dev libcglm-dev libstb-dev libpng-dev libjpeg-dev
    libexif-dev liblcms2-dev libexpat1-dev libfontconfig-dev libfribidi-dev libharfbuzz-dev
    libunibreak-dev libzip-dev zlib1g-dev libegl1 libgl1-mesa-dri fonts-inter)
packaging_packages=(dpkg-dev file)
test_packages=(libcmocka-dev fonts-dejavu-core xvfb xauth xdotool x11-utils x11-xkb-utils
    desktop-file-utils appstream mandoc "${packaging_packages[@]}")
lint_packages=(clang clang-format clang-tidy cppcheck glslang-tools mypy shellcheck)
port_packages=(cmake ninja-build dpkg-dev debian-archive-keyring libcglm-dev libstb-dev fonts-inter)
web_packages=(emscripten)
windows_packages=(gcc-mingw-w64-x86-64-win32 g++-mingw-w64-x86-64-win32 icoutils librsvg2-bin)
# A Node.js from elsewhere brings its own npm, and conflicts with Debian's.
node_packages=()
command -v npm >/dev/null || node_packages=(npm)
web_test_packages=(chromium python3 "${node_packages[@]}")
windows_test_packages=(wine wine64 unzip icoutils imagemagick fonts-dejavu-core python3 xvfb xdotool)
export game_packages packaging_packages test_packages lint_packages port_packages web_packages \
    windows_packages node_packages web_test_packages windows_test_packages

say() {
    echo "azimuth: $*" >&2
}

die() {
    say "$@"
    exit 1
}

is_installed() {
    # A newer release may supply a package under another name, so ask what is provided too.
    grep -Fxq "$1" <<<"$installed"
}

refresh_package_lists() {
    "${as_root[@]}" apt-get update -qq >&2 || say "could not refresh the package lists; trying the old ones"
}

# install_packages NAME...
install_packages() {
    if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
        say "this is not Debian or Ubuntu, so nothing is installed for you."
        say "the build needs your system's equivalents of: $*"
        return
    fi
    local installed package missing=()
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}, ${Provides}\n' |
        sed -n 's/^installed //p' | tr ',' '\n' | awk '{print $1}')
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    if ((EUID != 0)) && ! command -v sudo >/dev/null; then
        say "packages are missing and there is no sudo. As root, run:"
        die "  apt-get update && apt-get install ${missing[*]}"
    fi
    say "installing${as_root[*]:+ with sudo}: ${missing[*]}"
    refresh_package_lists
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends -o DPkg::Lock::Timeout=600 "${missing[@]}" >&2
}

# The JavaScript's test and lint tools, at the versions in the lock file.
install_node_modules() {
    local folder=$root/tests/web
    [[ $folder/node_modules/.package-lock.json -nt $folder/package-lock.json ]] ||
        npm ci --prefix "$folder" --no-audit --no-fund >&2
}

# build FOLDER CMAKE_OPTION...
build() {
    local folder=$1
    shift
    cmake -S "$root" -B "$folder" --log-level=WARNING "$@" >/dev/null
    cmake --build "$folder" --parallel "$cores" >&2
}

# The tests are left out of a new build folder, since they need more packages.
build_game() {
    if [[ -e $root/build/CMakeCache.txt ]]; then
        build "$root/build"
    else
        build "$root/build" -DBUILD_TESTING=OFF
    fi
}

build_sanitized() {
    build "$root/build-sanitize" -DAZIMUTH_SANITIZE=ON -DAZIMUTH_WERROR=ON \
        -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS_DEBUG='-O1 -g1'
}
