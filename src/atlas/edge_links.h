// The links along which one patch of an atlas can be laid against another.
#pragma once

#include "atlas/atlas.h"

/// The face's link, if that is open and lies on its patch's edge. Otherwise NULL.
static inline const AzLink *az_edge_link(const AzWorld *world, AzFaceId face)
{
    AzLinkId id = az_world_face(world, face)->link;
    return id != AZ_NONE && az_world_link(world, id)->on_edge ? az_world_link(world, id) : NULL;
}

/// Whether a chart can go on through the link, which neither bends nor resizes. Accepts NULL.
static inline bool az_link_keeps_geometry(const AzLink *link)
{
    return link && link->rigid && link->ratio == 1;
}

/// Where the patch beyond such a link would then lie: its `chart_from_patch`.
static inline AzFrame az_frame_beyond(const AzWorld *world, const AzPlacement *placement,
                                      const AzLink *link)
{
    return az_frame_compose(placement->chart_from_patch,
                            az_world_link(world, link->partner)->matrix);
}
