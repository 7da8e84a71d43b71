#include "world/tiles.h"

#include "world/walk.h"

/// Tiles are in line, and a wall is clear of one, to within this share of a tile's width. It is
/// more than two edges may differ by and still be sewn.
#define TILE_TOLERANCE 0.01

/// A step past a side goes this share of a tile's width beyond it.
#define OVERSTEP 1e-4

/// A rectangle in a tile's frame, seen from the centre of the surface. There the tile runs from −1
/// to 1 both ways, and geodesics are straight.
typedef struct Box {
    AzVec2 low, high;
} Box;

#define INSIDE (1 - TILE_TOLERANCE)

int az_tile_count(const AzWorld *world)
{
    const AzTileGrid *last = &az_world_patch(world, world->patches.count - 1)->tiles;
    return last->first + last->columns * last->rows;
}

AzPatchId az_tile_patch(const AzWorld *world, int tile)
{
    AzPatchId low = 0;
    for (AzPatchId high = world->patches.count; high - low > 1;) {
        AzPatchId middle = low + (high - low) / 2;
        if (az_world_patch(world, middle)->tiles.first <= tile) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return low;
}

int az_tile_at(const AzWorld *world, const AzPose *pose)
{
    const AzTileGrid *grid = &az_world_patch(world, pose->patch)->tiles;
    if (grid->columns == 0) {
        return AZ_NONE;
    }
    AzVec2 at = az_scale2(az_xy(pose->frame.p), 1 / grid->edge);
    int column = (int)az_clamp(grid->columns / 2.0 + at.x, 0, grid->columns - 1);
    int row = (int)az_clamp(grid->rows / 2.0 - at.y, 0, grid->rows - 1);
    return grid->first + row * grid->columns + column;
}

AzPose az_cell_pose(const AzWorld *world, AzCell cell)
{
    AzPatchId patch = az_tile_patch(world, cell.tile);
    const AzTileGrid *grid = &az_world_patch(world, patch)->tiles;
    int column = (cell.tile - grid->first) % grid->columns;
    int row = (cell.tile - grid->first) / grid->columns;
    AzFrame frame = AZ_FRAME_ORIGIN;
    frame.p.x = (column - (grid->columns - 1) / 2.0) * grid->edge;
    frame.p.y = ((grid->rows - 1) / 2.0 - row) * grid->edge;
    AzTurn turn = {az_bearing(90 * cell.turns), .flipped = cell.hand < 0};
    return az_pose_make(patch, az_frame_orient(frame, turn));
}

// The pose, carried straight to its tile's centre, in the tile's frame.
static AzFrame centred(const AzWorld *world, const AzPose *pose, int tile)
{
    double k = az_world_curvature(world, pose->patch);
    AzFrame frame = az_tile_pose(world, tile).frame;
    AzFrame moved = az_frame_move(k, pose->frame, az_frame_offset_to(k, pose->frame, frame.p));
    return az_frame_compose(az_frame_invert(k, frame), moved);
}

AzCell az_cell_at(const AzWorld *world, const AzPose *pose)
{
    AzCell cell = {.tile = az_tile_at(world, pose), .hand = 1};
    if (cell.tile != AZ_NONE) {
        AzFrame frame = centred(world, pose, cell.tile);
        cell.turns = az_quarters((int)lround(az_degrees(az_xy(frame.v1)) / 90));
        cell.hand = az_frame_is_mirrored(frame) ? -1 : 1;
    }
    return cell;
}

// Half a tile's width, seen from the centre of the surface.
static double projected_half(const AzPatch *patch)
{
    AzTrig trig = az_trig(patch->k, patch->tiles.half);
    return trig.s / trig.c;
}

void az_tile_corners(const AzWorld *world, int tile, AzVec3 corners[AZ_SIDES])
{
    static const AzVec2 signs[AZ_SIDES] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    AzPose pose = az_tile_pose(world, tile);
    const AzPatch *patch = az_world_patch(world, pose.patch);
    double half = projected_half(patch);
    for (int i = 0; i < AZ_SIDES; i++) {
        AzVec3 local = {signs[i].x * half, signs[i].y * half, 1};
        corners[i] = az_frame_apply(pose.frame, az_point_normalize(patch->k, local));
    }
}

double az_tile_distance(const AzWorld *world, int tile, AzVec3 point, AzVec3 *nearest)
{
    double k = az_world_curvature(world, az_tile_patch(world, tile));
    AzVec3 corners[AZ_SIDES];
    az_tile_corners(world, tile, corners);
    double least = AZ_FAR;
    *nearest = point;
    for (int i = 0; i < AZ_SIDES; i++) {
        AzVec3 next = corners[(i + 1) % AZ_SIDES];
        if (az_dot(az_cross(corners[i], next), point) >= 0) {
            continue; // The point is on the tile's side of this edge.
        }
        AzSegment edge = az_segment_make(k, next, corners[i]);
        AzVec3 foot = az_segment_nearest(k, &edge, point);
        double distance = az_distance(k, point, foot);
        if (distance < least) {
            least = distance;
            *nearest = foot;
        }
    }
    return least < AZ_FAR ? least : 0;
}

// Whether any of the segment between two points is in the box.
static bool meets_box(AzVec3 from, AzVec3 to, Box box)
{
    const AzVec3 bounds[] = {
        {1, 0, -box.low.x}, {-1, 0, box.high.x}, {0, 1, -box.low.y}, {0, -1, box.high.y}};
    double first = 0;
    double last = 1;
    for (int i = 0; i < AZ_COUNT(bounds); i++) {
        double start = az_dot(bounds[i], from);
        double end = az_dot(bounds[i], to);
        if (start < 0 && end < 0) {
            return false;
        }
        if (start < 0) {
            first = az_max(first, start / (start - end));
        } else if (end < 0) {
            last = az_min(last, start / (start - end));
        }
    }
    return first <= last;
}

// Whether a wall lies on the tile, or along that side of it.
static bool is_obstructed(const AzWorld *world, int tile, int side)
{
    static const Box way_out = {{-INSIDE, -INSIDE}, {1 + TILE_TOLERANCE, INSIDE}};
    AzPose pose = az_cell_pose(world, (AzCell){.tile = tile, .turns = side, .hand = 1});
    const AzPatch *patch = az_world_patch(world, pose.patch);
    AzFrame inverse = az_frame_invert(patch->k, pose.frame);
    double half = projected_half(patch);
    Box box = {az_scale2(way_out.low, half), az_scale2(way_out.high, half)};
    AZ_EACH_FACE (id, patch) {
        const AzFace *face = az_world_face(world, id);
        if (face->blocks & AZ_BLOCKS_BODIES &&
            meets_box(az_frame_apply(inverse, face->segment.left),
                      az_frame_apply(inverse, face->segment.right), box)) {
            return true;
        }
    }
    return false;
}

// Whether a pose that has just stepped into a tile heads for its centre from the middle of a side,
// and that side is `edge` long in the pose's units.
static bool is_in_line(const AzWorld *world, const AzPose *pose, int tile, double edge)
{
    const AzPatch *patch = az_world_patch(world, pose->patch);
    AzVec2 offset = az_frame_offset_to(patch->k, pose->frame, az_tile_pose(world, tile).frame.p);
    double tolerance = TILE_TOLERANCE * patch->tiles.edge;
    AzVec2 heading = az_xy(centred(world, pose, tile).v1);
    return az_length2(az_subtract2(offset, (AzVec2){patch->tiles.half, 0})) < tolerance &&
           fabs(heading.x * heading.y) < TILE_TOLERANCE &&
           fabs(edge * pose->size - patch->tiles.edge) < tolerance;
}

AzSide az_tile_side(const AzWorld *world, int tile, int side)
{
    const AzTileGrid *grid = az_tile_grid(world, tile);
    AzPose pose = az_cell_pose(world, (AzCell){.tile = tile, .turns = side, .hand = 1});
    AzWalk walk =
        az_walk_by(world, &pose, (AzVec2){grid->half * (1 + 2 * OVERSTEP), 0}, AZ_BLOCKS_BODIES);
    AzSide found = {.beyond = AZ_BEYOND_NOTHING, .link = AZ_NONE, .tile = AZ_NONE};
    if (walk.stopped) {
        return found;
    }
    found.beyond = AZ_BEYOND_FLOOR;
    if (walk.crossings > 0) { // The walk has left the pose beside the link that it came out of.
        found.link = az_world_link(world, az_world_face(world, pose.beside)->link)->partner;
    }
    AzCell cell = az_cell_at(world, &pose);
    int back = az_side_opposite(cell.turns);
    if (cell.tile != AZ_NONE && walk.crossings <= 1 &&
        is_in_line(world, &pose, cell.tile, grid->edge) && !is_obstructed(world, tile, side) &&
        !is_obstructed(world, cell.tile, back)) {
        found.beyond = AZ_BEYOND_TILE;
        found.tile = cell.tile;
        found.side = back;
        found.mirror = cell.hand < 0;
    }
    return found;
}
