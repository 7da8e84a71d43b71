#include "physics/contact.h"

#include "base/sort.h"
#include "physics/tile_contact.h"
#include "world/posts.h"
#include "world/walk.h"

/// A post is on the very edge of the sectors that reach it.
#define POST_SLACK 1e-6

/// A long probe in a small world sees every body many times. The farther images are left out.
#define MOST_CONTACTS 100000

/// Two ways to one body whose directions have a greater cosine than this are the same way.
#define SAME_WAY 0.999

static bool stops_body(const AzWorld *world, const AzSector *sector)
{
    AzLinkId link = az_world_face(world, sector->exit)->link;
    return link == AZ_NONE ||
           !az_size_is_within(sector->size * az_world_link(world, link)->ratio, AZ_SIZE_LIMIT);
}

static void find_wall(AzContacts *contacts, const AzWorld *world, const AzSector *sector,
                      const AzProbe *probe)
{
    double k = az_world_curvature(world, sector->patch);
    AzVec3 line =
        az_frame_pull_line(sector->frame, az_world_face(world, sector->exit)->segment.normal);
    AzVec2 towards = az_scale2(az_xy(line), -1);
    AzVec2 normal = az_unit2(towards);
    if (az_cross2(sector->from, normal) < 0 || az_cross2(normal, sector->to) < 0) {
        bool first = az_dot2(sector->from, normal) > az_dot2(sector->to, normal);
        normal = first ? sector->from : sector->to;
    }
    double distance = az_arc_ratio(k, fabs(line.z), az_dot2(towards, normal));
    double gap = distance / sector->size - probe->radius;
    if (gap <= probe->range) {
        AZ_PUSH(*contacts, (AzContact){normal, gap, k * sector->size * sector->size, sector->exit,
                                       .other = AZ_NONE});
    }
}

static void find_posts(AzContacts *contacts, const AzWorld *world, const AzSector *sector,
                       const AzProbe *probe)
{
    const AzPatch *patch = az_world_patch(world, sector->patch);
    double reach = (probe->radius + probe->range) * sector->size;
    double widest = az_trig(patch->k, az_min(reach, az_half_turn(patch->k) / 2)).s;
    AzFrame inverse = az_frame_invert(patch->k, sector->frame);
    AZ_EACH_END (end, patch) {
        if (!az_world_is_post(world, end, AZ_BLOCKS_BODIES | probe->also_blocks)) {
            continue;
        }
        AzVec3 post = az_world_end(world, end);
        AzVec3 local = az_frame_apply(inverse, post);
        if (az_dot2(az_xy(local), az_xy(local)) > widest * widest) {
            continue;
        }
        double distance = az_arc(patch->k, az_length2(az_xy(local)), local.z);
        if (distance <= reach && az_sector_admits(sector, world, post, POST_SLACK)) {
            AZ_PUSH(*contacts,
                    (AzContact){az_unit2(az_xy(local)), distance / sector->size - probe->radius,
                                patch->k * sector->size * sector->size, az_end_face(end),
                                .other = AZ_NONE});
        }
    }
}

static void find_bodies(AzContacts *contacts, const AzWorld *world, const AzObjects *objects,
                        AzBodyIndex *index, const AzSector *sector, const AzProbe *probe)
{
    double k = az_world_curvature(world, sector->patch);
    double reach = (probe->radius + probe->range) * sector->size;
    az_index_search(index, world, sector->patch, sector->frame.p, reach);
    AzFrame inverse = az_frame_invert(k, sector->frame);
    for (int i = 0; i < index->found.count; i++) {
        const AzPresence *presence = index->found.items[i];
        const AzSector *theirs = &presence->sector;
        if (presence->owner == probe->self) {
            continue;
        }
        AzVec2 offset = az_point_to_offset(k, az_frame_apply(inverse, theirs->frame.p));
        double their_radius = az_body_radius(&objects->items[presence->owner]) * theirs->size;
        double distance = az_length2(offset);
        if (distance - their_radius > reach) {
            continue;
        }
        // The way between them is real only if both sectors hold the place where it meets the
        // other's rim. In an overlap that place is the middle, so that both discs see it alike.
        AzVec2 normal = az_unit2(offset);
        AzFrame way = az_frame_turn(sector->frame, normal);
        double own_radius = probe->radius * sector->size;
        double to_rim = az_max(distance - their_radius, (distance - their_radius + own_radius) / 2);
        AzVec3 rim = az_frame_advance(k, way, az_clamp(to_rim, 0, distance)).p;
        double slack = AZ_SECTOR_SLACK * (their_radius + own_radius) / 2;
        if (!az_sector_admits(sector, world, rim, slack) ||
            !az_sector_admits(theirs, world, rim, slack)) {
            continue;
        }
        AzVec3 arriving = az_frame_advance(k, way, distance).v1;
        AzVec3 in_theirs = az_frame_apply(az_frame_invert(k, theirs->frame), arriving);
        AZ_PUSH(*contacts,
                (AzContact){normal, (distance - their_radius) / sector->size - probe->radius,
                            k * sector->size * sector->size, AZ_NONE, presence->owner,
                            az_unit2(az_xy(in_theirs)), theirs->size / sector->size,
                            az_frame_is_mirrored(theirs->frame) !=
                                az_frame_is_mirrored(sector->frame)});
    }
}

static int compare_contacts(const void *left, const void *right)
{
    const AzContact *a = left;
    const AzContact *b = right;
    const double differences[] = {a->other - b->other,
                                  a->gap - b->gap,
                                  a->normal.x - b->normal.x,
                                  a->normal.y - b->normal.y,
                                  a->other_normal.x - b->other_normal.x,
                                  a->other_normal.y - b->other_normal.y,
                                  a->face - b->face};
    for (int i = 0; i < AZ_COUNT(differences); i++) {
        if (differences[i] != 0) {
            return differences[i] < 0 ? -1 : 1;
        }
    }
    return 0;
}

// Several pairs of sectors can find the same way to a body.
static void drop_repeats(AzContacts *contacts, const AzObjects *objects)
{
    int kept = 0;
    AZ_EACH (const AzContact, contact, *contacts) {
        bool repeated = false;
        for (int i = kept - 1; i >= 0 && contact->other != AZ_NONE && !repeated; i--) {
            const AzContact *earlier = &contacts->items[i];
            if (earlier->other != contact->other) {
                break;
            }
            repeated = az_dot2(earlier->normal, contact->normal) > SAME_WAY &&
                       contact->gap - earlier->gap <=
                           az_body_radius(&objects->items[contact->other]) * contact->other_unit;
        }
        if (!repeated) {
            contacts->items[kept++] = *contact;
        }
    }
    contacts->count = kept;
}

void az_survey(AzSurroundings *surroundings, const AzWorld *world, const AzObjects *objects,
               AzBodyIndex *index, const AzProbe *probe)
{
    AzContacts *contacts = &surroundings->contacts;
    contacts->count = 0;
    az_spread(&surroundings->spread, world, &probe->pose, probe->radius + probe->range,
              AZ_BLOCKS_BODIES | probe->also_blocks);
    AZ_EACH (const AzSector, sector, surroundings->spread.sectors) {
        if (sector->exit != AZ_NONE && stops_body(world, sector)) {
            find_wall(contacts, world, sector, probe);
        }
        // A whole disc has no end of a face within reach.
        if (az_world_patch(world, sector->patch)->has_posts && !az_sector_is_whole(sector)) {
            find_posts(contacts, world, sector, probe);
        }
        az_find_filled_tiles(contacts, world, sector, probe);
        if (!probe->walls_only && contacts->count < MOST_CONTACTS) {
            find_bodies(contacts, world, objects, index, sector, probe);
        }
    }
    az_sort(contacts->items, contacts->count, sizeof(AzContact), compare_contacts);
    drop_repeats(contacts, objects);
}

// Whether the far contact's point is on or behind the geodesic that touches the near one.
static bool hides(const AzContact *near, const AzContact *far, double radius)
{
    AzTrig a = az_trig(near->k, radius + near->gap);
    AzTrig b = az_trig(near->k, radius + far->gap);
    return b.s * a.c * az_dot2(near->normal, far->normal) >= a.s * b.c * (1 - 1e-6);
}

void az_drop_hidden_walls(AzContacts *contacts, double radius)
{
    int kept = 0;
    AZ_EACH (const AzContact, contact, *contacts) {
        bool hidden = false;
        for (int i = 0; i < kept && contact->other == AZ_NONE && !hidden; i++) {
            hidden = hides(&contacts->items[i], contact, radius);
        }
        if (!hidden) {
            contacts->items[kept++] = *contact;
        }
    }
    contacts->count = kept;
}

void az_surroundings_release(AzSurroundings *surroundings)
{
    AZ_RELEASE(surroundings->contacts);
    az_spread_release(&surroundings->spread);
}
