#include "map/build/outline.h"

#include "map/build/chords.h"
#include "map/build/collar.h"
#include "map/build/turtle.h"
#include "world/route.h"

/// The floor that must be left round a hole's polygon.
#define MARGIN 0.01

/// No corner of the polygon may be nearer than this to an edge of a patch, nor the other way round.
/// That keeps the edges of the pieces well over AZ_SHORTEST_EDGE.
#define CLEARANCE 0.003

#define MOST_SECTORS 10000

/// A way from a centre back to itself that is shorter than this is only rounding.
#define NO_LOOP 1e-4

/// Each this many faces that are compared with a side count as a step of work.
#define FACES_PER_STEP 50.0

/// The polygon is turned by each of these shares of a side, until it is clear of the patches'
/// edges. They are all sixteenths, so the corners of two holes that are sewn either meet or are
/// well apart.
static const int SIXTEENTHS[] = {8, 4, 12, 6, 10, 2, 14, 0, 7, 9, 5, 11, 3, 13, 1, 15};

/// If no turn will do, the polygon is made this much larger, and they are all tried again.
#define GROWTH 0.003
#define MOST_ATTEMPTS 6

typedef struct Cutter {
    AzDraft *draft;
    const AzWorld *world;
    AzHole *hole;
    AzHoleDraft *given;
    const char *what; ///< "hole" or "lens"
    double k, reach;
} Cutter;

static bool refuse(const Cutter *cutter, const char *problem)
{
    return az_document_error(cutter->draft->document, cutter->given->source,
                             "this %s needs plain floor for %.3g round its centre, but %s",
                             cutter->what, cutter->reach, problem);
}

// Whether the floor simply goes on beyond it.
static bool is_plain(const Cutter *cutter, const AzLink *link)
{
    const AzLink *partner = az_world_link(cutter->world, link->partner);
    return az_world_patch(cutter->world, partner->patch)->space == cutter->hole->space &&
           partner != link && link->rigid && link->ratio == 1 && !link->closable &&
           (link->tags | partner->tags) == 0;
}

static bool check_exit(const Cutter *cutter, const AzSector *sector)
{
    const AzFace *face = az_world_face(cutter->world, sector->exit);
    AzVec3 centre = sector->frame.p;
    if (az_distance(cutter->k, az_segment_nearest(cutter->k, &face->segment, centre), centre) >
        cutter->reach) {
        return true;
    }
    if (face->link == AZ_NONE || !is_plain(cutter, az_world_link(cutter->world, face->link))) {
        return refuse(cutter, "the edge of its space is nearer; move it in, or make it smaller");
    }
    const AzVec3 ends[] = {face->segment.left, face->segment.right};
    for (int i = 0; i < AZ_COUNT(ends); i++) {
        if (az_distance(cutter->k, ends[i], centre) < cutter->reach &&
            az_corner_is_cone(az_corner(cutter->world, (AzSite){sector->patch, ends[i]}, NULL))) {
            return refuse(cutter, "a cone point is nearer; move it away, or make it smaller");
        }
    }
    return az_world_link(cutter->world, face->link)->on_edge ||
           refuse(cutter, "a cone's wedge is let in there; turn that cone's \"cut\" away");
}

static bool spread_over(const Cutter *cutter, AzSpread *spread, double radius)
{
    spread->limit = MOST_SECTORS;
    az_spread(spread, cutter->world, &cutter->hole->centre, radius, 0);
    return az_spend_work(cutter->draft, cutter->given->source, spread->sectors.count);
}

// A disc overlaps itself if its centre can be reached again within twice its radius.
static bool check_loops(const Cutter *cutter, const AzSpread *spread)
{
    const AzPose *centre = &cutter->hole->centre;
    AZ_EACH (const AzSector, sector, spread->sectors) {
        if (sector->patch != centre->patch || sector->size != 1) {
            continue;
        }
        double length = az_distance(cutter->k, sector->frame.p, centre->frame.p);
        if (length > NO_LOOP && length < 2 * cutter->reach &&
            az_sector_admits(sector, cutter->world, centre->frame.p, NO_LOOP)) {
            return refuse(cutter, "its space wraps round sooner, so it would overlap itself; make "
                                  "it smaller");
        }
    }
    return spread->sectors.count < MOST_SECTORS ||
           refuse(cutter, "that is too many patches to cut; make it smaller");
}

static bool check_floor(const Cutter *cutter)
{
    AzSpread spread = {0};
    bool good = spread_over(cutter, &spread, cutter->reach);
    AZ_ASSIGN(cutter->hole->sectors, spread.sectors);
    AZ_EACH (const AzSector, sector, spread.sectors) {
        good = good && (sector->exit == AZ_NONE || check_exit(cutter, sector));
    }
    good = good && spread_over(cutter, &spread, 2 * cutter->reach) && check_loops(cutter, &spread);
    az_spread_release(&spread);
    return good;
}

static bool check_neighbours(const Cutter *cutter, const AzHoles *holes)
{
    const AzPose *centre = &cutter->hole->centre;
    for (const AzHole *other = holes->list.items; other < cutter->hole; other++) {
        if (other->space != cutter->hole->space || other->sectors.count == 0) {
            continue;
        }
        double needed = cutter->reach + other->cut_radius;
        AzRoute route = az_route(cutter->world, centre,
                                 (AzSite){other->centre.patch, other->centre.frame.p}, needed);
        if (!az_spend_work(cutter->draft, cutter->given->source, route.effort)) {
            return false;
        }
        if (route.found) {
            return az_document_error(cutter->draft->document, cutter->given->source,
                                     "this %s overlaps an earlier hole or lens: their centres are "
                                     "%.3g apart, and need %.3g; move it away",
                                     cutter->what, az_length2(route.offset), needed);
        }
    }
    return true;
}

static bool is_near(double k, const AzSegment *segment, AzVec3 point)
{
    return fabs(az_dot(segment->normal, point)) < CLEARANCE &&
           az_distance(k, az_segment_nearest(k, segment, point), point) < CLEARANCE;
}

static bool is_clear(const Cutter *cutter, const AzTrack *track)
{
    double k = cutter->k;
    if (az_distance(k, track->from, track->to) < CLEARANCE) {
        return false;
    }
    AzSegment side = az_segment_make(k, track->from, track->to);
    const AzPatch *patch = az_world_patch(cutter->world, track->patch);
    cutter->draft->work_left -= patch->face_count / FACES_PER_STEP;
    AZ_EACH_FACE (id, patch) {
        const AzFace *face = az_world_face(cutter->world, id);
        bool ends_in_corner = track->crossed == AZ_NONE;
        if (!face->wall &&
            (is_near(k, &side, face->segment.left) || is_near(k, &side, face->segment.right) ||
             (ends_in_corner && is_near(k, &face->segment, track->to)))) {
            return false;
        }
    }
    return true;
}

// Walks each side of the polygon from its own corner. Returns whether all of it is clear.
static bool trace(const Cutter *cutter)
{
    const AzHole *hole = cutter->hole;
    AzTrail *outline = &cutter->given->outline;
    double step = 360.0 / hole->sides;
    AzFrame corner = az_frame_advance(cutter->k, AZ_FRAME_ORIGIN, hole->cut_radius);
    AzVec2 side = az_frame_offset_to(
        cutter->k, corner,
        az_point_from_offset(cutter->k, az_scale2(az_bearing(step), hole->cut_radius)));
    outline->count = 0;
    for (int i = 0; i < hole->sides; i++) {
        AzVec2 outward = az_bearing(hole->first_bearing + i * step);
        AzPose pose = hole->centre;
        int first = outline->count;
        if (az_draft_walk(cutter->draft, &pose, az_scale2(outward, hole->cut_radius), NULL)
                .stopped ||
            az_draft_walk(cutter->draft, &pose, az_rotate2(side, outward), outline).stopped) {
            return false;
        }
        for (int j = first; j < outline->count; j++) {
            if (!is_clear(cutter, &outline->items[j])) {
                return false;
            }
        }
    }
    return true;
}

// Rounding leaves the end of each side a hair from the start of the next.
static void close_corners(AzTrail *outline)
{
    for (int i = 0; i < outline->count; i++) {
        if (outline->items[i].crossed == AZ_NONE) {
            outline->items[i].to = outline->items[(i + 1) % outline->count].from;
        }
    }
}

static bool turn_until_clear(const Cutter *cutter)
{
    for (int i = 0; i < AZ_COUNT(SIXTEENTHS); i++) {
        cutter->hole->first_bearing = 360.0 / cutter->hole->sides * SIXTEENTHS[i] / 16;
        if (trace(cutter)) {
            close_corners(&cutter->given->outline);
            return true;
        }
    }
    return false;
}

// Each attempt makes it a little larger. Returns false if its collar cannot be that wide.
static bool choose_polygon(Cutter *cutter, int attempt)
{
    AzHole *hole = cutter->hole;
    AzHoleDraft *given = cutter->given;
    AzCollar *collar = &given->collar;
    if (collar->rim.sides == 0) {
        double quarters = ceil(AZ_PI / 2 / az_chord_angle(cutter->k, hole->radius));
        hole->sides = (int)az_min(4 * quarters, AZ_MAX_CORNERS);
        hole->cut_radius = hole->radius + attempt * GROWTH;
        return true;
    }
    if (attempt > 0) {
        collar->width += 2 * GROWTH;
        if (!(given->is_lens
                  ? az_shape_lens_collar(collar, cutter->k, hole->radius, given->keys.curvature)
                  : az_shape_collar(collar, cutter->k, hole->radius, collar->rim))) {
            return false;
        }
    }
    hole->sides = collar->rim.sides;
    hole->cut_radius = collar->cut_radius;
    hole->lens_radius = collar->lens_radius;
    return true;
}

static bool find_polygon(Cutter *cutter, const AzHoles *holes)
{
    for (int attempt = 0; attempt < MOST_ATTEMPTS && choose_polygon(cutter, attempt); attempt++) {
        cutter->reach = cutter->hole->cut_radius + MARGIN;
        if (!check_floor(cutter) || !check_neighbours(cutter, holes)) {
            return false;
        }
        if (turn_until_clear(cutter)) {
            return true;
        }
    }
    return az_check_work(cutter->draft, cutter->given->source) &&
           az_document_error(cutter->draft->document, cutter->given->source,
                             "this %s's rim only just touches a seam or a corner of its space; "
                             "move it or change its radius a little",
                             cutter->what);
}

bool az_trace_hole_outline(AzDraft *draft, AzHoles *holes, int index)
{
    AzHole *hole = &holes->list.items[index];
    AzHoleDraft *given = &draft->holes.items[index];
    Cutter cutter = {.draft = draft,
                     .world = draft->world,
                     .hole = hole,
                     .given = given,
                     .what = given->is_lens ? "lens" : "hole",
                     .k = az_space_curvature(draft, hole->space)};
    bool found = find_polygon(&cutter, holes);
    if (!found) {
        hole->sectors.count = 0; // Later holes are not compared with it.
    }
    return found;
}
