#!/usr/bin/env bash
# An id of one kind cannot be used for another, and a parameter cannot fill a field of the wrong type.
set -euo pipefail
cd "$(dirname "$0")/../.."

# compiles STATEMENT
compiles() {
    cc -std=c17 -fsyntax-only -Isrc -Wall -Wextra -Wno-unused-parameter -Wno-missing-field-initializers -Werror -x c - 2>/dev/null <<END
#include "objects/registry.h"
typedef struct Data { double speed; char text[200]; } Data;
void use(AzStage *stage, AzWorld *world, AzPose *pose, AzFace *face) { $1; }
END
}

for good in 'az_world_face(world, pose->beside)' 'az_stage_remove(stage, face->owner)' \
    '(void)(AzParam){"speed", AZ_FIELD(NUMBER, Data, speed)}'; do
    compiles "$good" || { echo "does not compile: $good" && exit 1; }
done
for bad in 'az_world_face(world, pose->patch)' 'az_stage_remove(stage, face->link)' \
    'pose->patch = face->reverse' '(void)(pose->patch == face->owner)' \
    '(void)(AzParam){"speed", AZ_FIELD(INTEGER, Data, speed)}' '(void)(AzScript){AZ_DATA(Data)}'; do
    ! compiles "$bad" || { echo "compiles: $bad" && exit 1; }
done
