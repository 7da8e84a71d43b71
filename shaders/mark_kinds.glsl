// AzMarkKind, of src/render/marks.h.

const float DISC = 0.0;
const float SQUARE = 1.0;
const float PILLAR = 2.0;
const float TRIANGLE = 3.0;
const float QUAD = 4.0;

// A mesh's picture is laid on by barycentric coordinates, and the others' stereographically.
bool is_of_mesh(float kind)
{
    return MESHES == 1 && kind >= TRIANGLE;
}
