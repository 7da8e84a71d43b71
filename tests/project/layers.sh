#!/usr/bin/env bash
# Includes point one way: a folder of src uses only those listed before it, and the core, up to
# "game", uses no SDL, OpenGL or cglm.
set -euo pipefail
cd "$(dirname "$0")/../../src"

order=(base document geometry world sight physics objects map game profile content render audio ui editor app cli)
allowed=
core=true
status=0
for folder in "${order[@]}"; do
    allowed+=${allowed:+|}$folder
    if grep -rn '#include "' "$folder" | grep -Ev "\"($allowed)/"; then
        status=1
    fi
    if $core && grep -rEn '#include <(SDL|GL/|cglm)' "$folder"; then
        status=1
    fi
    [[ $folder != game ]] || core=false
done
for folder in *; do
    if [[ ! $folder =~ ^($allowed)$ ]]; then
        echo "src/$folder has no place in the order"
        status=1
    fi
done
exit $status
