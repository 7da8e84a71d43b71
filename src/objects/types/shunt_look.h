// How shunts are drawn: their seams, the terminals beside those, and the wires that lead there.
#pragma once

#include "objects/script.h"
#include "sight/sight.h"

typedef struct AzShuntStatus {
    AzObjectId object;
    int state; ///< That the shunt has got to.
    bool waiting;
    const AzPiece *view; ///< The player's line of sight that it waits for, or NULL.
} AzShuntStatus;

void az_shunt_draw(const AzStage *stage, const AzShuntStatus *status, AzGui *gui);

bool az_shunt_link_look(const AzStage *stage, const AzLink *link, AzLinkLook *look);
bool az_shunt_face_look(const AzFace *face, AzNib *nib);
