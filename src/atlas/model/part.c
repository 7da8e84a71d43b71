#include "atlas/model/part.h"

#include "atlas/model/disjoint_sets.h"

static void add_part(AzParts *parts, const AzPart *whole)
{
    AZ_PUSH(parts->list,
            (AzPart){whole->level, whole->atlas, whole->mesh, .positions = whole->positions});
}

AzParts az_part_split(const AzPart *whole, const bool *is_cut)
{
    AzInts sets = az_sets_make(whole->mesh->vertices.count);
    for (int i = 0; i < whole->corners.count; i++) {
        az_sets_join(&sets, whole->corners.items[i], whole->corners.items[az_next_corner(i)]);
    }
    for (int i = 0; i < whole->stitches.count; i++) {
        const int *ends = whole->stitches.items[i].vertices;
        if (!is_cut[i]) {
            az_sets_join(&sets, ends[0], ends[1]);
        }
    }
    AzParts parts = {.owners = az_allocate((size_t)sets.count, sizeof(int))};
    AZ_RESERVE(parts.list, 1);
    AZ_EACH (const int, vertex, whole->vertices) {
        int first = az_sets_find(&sets, *vertex);
        if (first == *vertex) {
            parts.owners[first] = parts.list.count;
            add_part(&parts, whole);
        }
        parts.owners[*vertex] = parts.owners[first];
        AZ_PUSH(az_part_with(&parts, *vertex)->vertices, *vertex);
    }
    AZ_EACH (const int, vertex, whole->corners) {
        AZ_PUSH(az_part_with(&parts, *vertex)->corners, *vertex);
    }
    for (int i = 0; i < whole->stitches.count; i++) {
        AzStitch stitch = whole->stitches.items[i];
        if (!is_cut[i]) {
            AZ_PUSH(az_part_with(&parts, stitch.vertices[0])->stitches, stitch);
        }
    }
    AZ_RELEASE(sets);
    return parts;
}

void az_part_lay_flat(const AzPart *part)
{
    AZ_EACH (const int, vertex, part->vertices) {
        part->positions[*vertex] = az_part_flat(part, *vertex);
    }
}

void az_part_release(AzPart *part)
{
    AZ_RELEASE(part->vertices);
    AZ_RELEASE(part->corners);
    AZ_RELEASE(part->stitches);
}

void az_parts_release(AzParts *parts)
{
    AZ_EACH (AzPart, part, parts->list) {
        az_part_release(part);
    }
    AZ_RELEASE(parts->list);
    free(parts->owners);
    parts->owners = NULL;
}
