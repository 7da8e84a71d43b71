// Drawing a model: its mesh, lit, with the picture of its page laid on it.
#pragma once

#include "atlas/model/viewpoint.h"
#include "render/atlas/damage.h"
#include "render/atlas/mesh_batch.h"
#include "render/atlas/page_view.h"
#include "render/offscreen.h"

typedef struct AzModelView {
    int width, height;
    AzFrame turn; ///< From the model's axes to the picture's: x right, y up and z to the eye.
    double scale; ///< Pixels in a unit, at the depth of the model's centre.
    double light; ///< From 0 for the page's own colours, to 1.
} AzModelView;

/// Starts zeroed.
typedef struct AzModelRenderer {
    AzMeshBatch batch;
    AzOffscreen picture;
    AZ_ARRAY(struct AzModelVertex) vertices;
    AzInts corners, ordered; ///< Of its triangles: as in the mesh, and as they were last drawn.
} AzModelRenderer;

/// Takes a copy of the model's shape. `page` is as it is painted for the model.
bool az_model_renderer_load(AzModelRenderer *renderer, const char *shader_folder,
                            const AzPosedModel *posed, const AzPage *page, AzError *error);

/// Draws the model that was loaded into `picture`, and leaves that bound. If only its page has
/// changed since the last time, `part` may say where that shows. It is otherwise NULL.
bool az_model_renderer_draw(AzModelRenderer *renderer, const AzPosedModel *posed,
                            const AzOffscreen *page, const AzModelView *view, const AzBox *part,
                            AzError *error);

/// The pixels of the picture that may show the damaged parts of the page. It is empty if none do.
AzBox az_model_damage(const AzPosedModel *posed, const AzPage *page, const AzDamage *damage,
                      const AzModelView *view);

/// Where a point of the model is drawn, in pixels from the middle of the picture, with y up.
AzVec2 az_model_view_point(const AzModelView *view, const AzPosedModel *posed, AzVec3 point);

/// Needs the OpenGL context that it drew with.
void az_model_renderer_release(AzModelRenderer *renderer);
