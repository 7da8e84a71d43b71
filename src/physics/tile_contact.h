// The contacts of a disc with tiles that are filled.
#pragma once

#include "physics/contact.h"

/// Adds those within one sector of the probe, as walls. A disc whose centre is already on such a
/// tile does not feel it, and so can leave.
void az_find_filled_tiles(AzContacts *contacts, const AzWorld *world, const AzSector *sector,
                          const AzProbe *probe);
