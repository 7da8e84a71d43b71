// Objects, dots and pillars on an atlas's page. Each is drawn on the triangles of floor that lie
// under it, so it bends as they do and stops where they stop.
#pragma once

#include "render/atlas/page_view.h"
#include "render/marks.h"

/// One vertex for shaders/page_mark.vert.
typedef struct AzPageMarkVertex {
    vec4 place;   ///< Its pixel, then the AzMarkKind and the texture's layer or −1.
    vec4 unit;    ///< Its point, in coordinates in which the mark has a unit shape.
    vec4 cuts;    ///< Its depth in each of its sector's four sides.
    vec4 picture; ///< How u and v change with each axis of the unit shape.
    vec4 origin;  ///< u and v at the shape's origin.
    vec4 color;
} AzPageMarkVertex;

typedef struct AzPageMarkTriangle {
    AzPageMarkVertex corners[3];
} AzPageMarkTriangle;

/// Starts zeroed.
typedef struct AzPageMarks {
    AZ_ARRAY(AzPageMarkTriangle) triangles;
    AzInts found; ///< Scratch.
} AzPageMarks;

/// The mark must have been measured, and its patch must be on the page.
void az_page_add_mark(AzPageMarks *marks, const AzPage *page, const AzMark *mark);

void az_page_add_pillars(AzPageMarks *marks, const AzPage *page, AzPatchId patch);

void az_page_marks_release(AzPageMarks *marks);
