// Asking a stage's scripts and rules what to show. It changes nothing that a tick can notice.
#pragma once

#include "objects/script.h"

/// Whether some script answers AZ_PRESS_FIRE.
bool az_stage_can_fire(const AzStage *stage);

/// Replaces the lists with what the scripts draw now.
void az_stage_draw(const AzStage *stage, AzGui *gui);

/// These two ask the rules: see AzRule.
AzLinkLook az_stage_link_look(const AzStage *stage, const AzLink *link);
AzNib az_face_look(const AzFace *face);
