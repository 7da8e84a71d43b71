#include "world/spread.h"

#include "world/clearance.h"

/// Sectors thinner than this, in u, are only the gaps that rounding leaves between others.
#define THINNEST 1e-7

/// A centre nearer than this to a face may be on either side of it.
#define ON_FACE 1e-6

// Lists the faces that come within the radius of the centre.
static void find_near_faces(AzSpread *spread, const AzWorld *world, const AzSector *sector,
                            double radius, unsigned blocks)
{
    const AzPatch *patch = az_world_patch(world, sector->patch);
    double reach = radius * sector->size;
    double deepest = az_trig(patch->k, az_min(reach, az_half_turn(patch->k) / 2)).s;
    AzVec3 centre = sector->frame.p;
    spread->near_faces.count = 0;
    AZ_EACH_FACE (i, patch) {
        const AzFace *face = az_world_face(world, i);
        double depth = az_dot(face->segment.normal, centre);
        bool faces_away = depth < -ON_FACE && reach < az_half_turn(patch->k);
        if (fabs(depth) > deepest || faces_away || i == sector->entry ||
            !az_face_matters(face, blocks)) {
            continue;
        }
        if (spread->under_pillars && face->pillar != AZ_NONE &&
            reach < 2 * world->pillars.items[face->pillar].radius) {
            continue;
        }
        if (fabs(az_segment_along(patch->k, &face->segment, centre)) <=
            face->segment.half + reach) {
            AZ_PUSH(spread->near_faces, i);
        }
    }
}

// The same rays beyond the link that they end on.
static AzSector carry_across(const AzWorld *world, const AzSector *sector, const AzLink *link)
{
    const AzLink *partner = az_world_link(world, link->partner);
    AzSector beyond = {partner->patch,         .size = sector->size * link->ratio,
                       .from = sector->from,   .to = sector->to,
                       .entry = partner->face, .exit = AZ_NONE};

    if (link->rigid) {
        AzFrame frame = az_frame_compose(link->matrix, sector->frame);
        beyond.frame = (AzFrame){az_scale(frame.v1, 1 / link->ratio),
                                 az_scale(frame.v2, 1 / link->ratio), frame.p};
        return beyond;
    }

    // Walk to the nearest point of the link, cross there, and walk the same way back.
    AzCrossing crossing = az_world_crossing(world, link);
    double k = crossing.from_k;
    double half = crossing.from->half;
    double along = az_clamp(az_segment_along(k, crossing.from, sector->frame.p), -half, half);
    AzFrame gate = az_segment_frame_at(k, crossing.from, along);
    AzFrame local = az_frame_compose(az_frame_invert(k, gate), sector->frame);
    AzVec2 offset = az_point_to_offset(k, local.p);
    AzFrame carried =
        az_frame_compose(az_frame_move(k, AZ_FRAME_ORIGIN, az_scale2(offset, -1)), local);
    AzFrame turn = {{carried.v1.x, carried.v1.y, 0}, {carried.v2.x, carried.v2.y, 0}, {0, 0, 1}};

    AzFrame emerged = az_crossing_emerge(&crossing, along, (AzVec2){1, 0}, false);
    AzFrame centre = az_frame_move(crossing.to_k, emerged, az_scale2(offset, link->ratio));
    beyond.frame = az_frame_compose(centre, turn);
    return beyond;
}

static void divide(AzSpread *spread, const AzWorld *world, const AzSector *whole, double radius,
                   unsigned blocks)
{
    double k = az_world_curvature(world, whole->patch);
    AzVec2 middle = az_unit2(az_add2(whole->from, whole->to));
    double half = az_cross2(middle, whole->to) / (1 + az_dot2(middle, whole->to));
    AzFan fan = az_fan_from_frame(k, whole->frame, whole->size, middle, half);
    az_split(&spread->split, world,
             &(AzSplitDesc){&fan, whole->patch, whole->entry, blocks, &spread->near_faces});

    AZ_EACH (const AzSpan, span, spread->split.spans) {
        if (span->rays.high - span->rays.low < THINNEST) {
            continue;
        }
        AzSector sector = *whole;
        sector.from = az_fan_direction(&fan, span->rays.low);
        sector.to = az_fan_direction(&fan, span->rays.high);
        sector.exit = span->face;
        AZ_PUSH(spread->sectors, sector);

        const AzFace *exit = span->face != AZ_NONE ? az_world_face(world, span->face) : NULL;
        if (!exit || exit->link == AZ_NONE) {
            continue;
        }
        AzCurve curve =
            az_fan_curve(&fan, exit->segment.normal, az_min(az_half_turn(k) / whole->size, radius));
        if (az_curve_extent(&fan, &curve, span->rays).low < radius) {
            AZ_PUSH(spread->pending,
                    carry_across(world, &sector, az_world_link(world, exit->link)));
        }
    }
}

// The usual case needs no angles: the disc is clear, or one face cuts right across it, and the
// same holds beyond that face. Returns false if it is not that simple.
static bool spread_whole(AzSpread *spread, const AzWorld *world, AzSector disc, double radius,
                         unsigned blocks)
{
    find_near_faces(spread, world, &disc, radius, blocks);
    if (spread->near_faces.count == 0) {
        AZ_PUSH(spread->sectors, disc);
        return true;
    }
    disc.exit = spread->near_faces.items[0];
    const AzFace *face = az_world_face(world, disc.exit);
    double k = az_world_curvature(world, disc.patch);
    double to_end = face->segment.half - fabs(az_segment_along(k, &face->segment, disc.frame.p));
    if (spread->near_faces.count > 1 || disc.entry != AZ_NONE || to_end < radius * disc.size) {
        return false;
    }
    AZ_PUSH(spread->sectors, disc);
    return face->link == AZ_NONE ||
           spread_whole(spread, world, carry_across(world, &disc, az_world_link(world, face->link)),
                        radius, blocks);
}

void az_spread(AzSpread *spread, const AzWorld *world, const AzPose *centre, double radius,
               unsigned blocks)
{
    AzSector disc = {centre->patch, centre->frame, centre->size, .entry = AZ_NONE, .exit = AZ_NONE};
    spread->sectors.count = spread->pending.count = 0;
    if (spread_whole(spread, world, disc, radius, blocks)) {
        return;
    }

    spread->sectors.count = 0;
    disc.frame = az_viewpoint(world, centre);
    find_near_faces(spread, world, &disc, radius, blocks);
    disc.to = (AzVec2){1, 0};
    for (int quarter = 0; quarter < 4; quarter++) {
        disc.from = disc.to;
        disc.to = (AzVec2){-disc.from.y, disc.from.x};
        divide(spread, world, &disc, radius, blocks);
    }
    int limit = spread->limit > 0 ? spread->limit : AZ_MAX_SECTORS;
    for (int i = 0; i < spread->pending.count && spread->sectors.count < limit; i++) {
        AzSector next = spread->pending.items[i];
        find_near_faces(spread, world, &next, radius, blocks);
        divide(spread, world, &next, radius, blocks);
    }
}

void az_spread_release(AzSpread *spread)
{
    AZ_RELEASE(spread->sectors);
    AZ_RELEASE(spread->pending);
    AZ_RELEASE(spread->near_faces);
    az_split_release(&spread->split);
}

bool az_sector_admits(const AzSector *sector, const AzWorld *world, AzVec3 point, double slack)
{
    const AzFaceId bounds[] = {sector->entry, sector->exit};
    for (int i = 0; i < 2; i++) {
        if (bounds[i] != AZ_NONE &&
            az_dot(az_world_face(world, bounds[i])->segment.normal, point) < -slack) {
            return false;
        }
    }
    double k = az_world_curvature(world, sector->patch);
    AzVec2 local = az_xy(az_frame_apply(az_frame_invert(k, sector->frame), point));
    return az_cross2(sector->from, local) >= -slack && az_cross2(local, sector->to) >= -slack;
}
