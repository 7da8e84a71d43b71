#include "render/atlas/damage.h"

#include "render/gl.h"

void az_damage_begin(AzDamage *damage, int width, int height, uint64_t ground)
{
    damage->size = (AzVec2){width, height};
    memcpy(damage->last, damage->cells, sizeof damage->last);
    for (int i = 0; i < AZ_DAMAGE_CELLS * AZ_DAMAGE_CELLS; i++) {
        damage->cells[i / AZ_DAMAGE_CELLS][i % AZ_DAMAGE_CELLS].value = ground;
    }
}

static int cell_at(double pixel, double size)
{
    return (int)az_clamp(pixel / size * AZ_DAMAGE_CELLS, 0, AZ_DAMAGE_CELLS - 1);
}

void az_damage_note(AzDamage *damage, AzBox box, const void *thing, size_t size)
{
    if (!az_boxes_meet(box, (AzBox){{0, 0}, damage->size})) {
        return;
    }
    AzHash hash = {0};
    for (size_t at = 0; at < size; at += sizeof(uint64_t)) {
        uint64_t bits = 0;
        memcpy(&bits, (const char *)thing + at, sizeof bits);
        az_hash_bits(&hash, bits);
    }
    int top = cell_at(box.high.y, damage->size.y);
    int right = cell_at(box.high.x, damage->size.x);
    for (int row = cell_at(box.low.y, damage->size.y); row <= top; row++) {
        for (int column = cell_at(box.low.x, damage->size.x); column <= right; column++) {
            az_hash_bits(&damage->cells[row][column], hash.value);
        }
    }
}

static AzVec2 cell_corner(const AzDamage *damage, int column, int row)
{
    return (AzVec2){round(damage->size.x * column / AZ_DAMAGE_CELLS),
                    round(damage->size.y * row / AZ_DAMAGE_CELLS)};
}

// Each run of rows with changes in them gets one box.
void az_damage_find(AzDamage *damage)
{
    damage->count = 0;
    AzBox box = AZ_EMPTY_BOX;
    for (int row = 0; row <= AZ_DAMAGE_CELLS; row++) {
        bool changed = false;
        for (int column = 0; column < AZ_DAMAGE_CELLS && row < AZ_DAMAGE_CELLS; column++) {
            if (damage->cells[row][column].value != damage->last[row][column].value) {
                box = az_box_include(box, cell_corner(damage, column, row));
                box = az_box_include(box, cell_corner(damage, column + 1, row + 1));
                changed = true;
            }
        }
        if (!changed && box.low.x <= box.high.x) {
            damage->boxes[damage->count++] = box;
            box = AZ_EMPTY_BOX;
        }
    }
}

void az_clip_to(const AzBox *box)
{
    if (!box) {
        glDisable(GL_SCISSOR_TEST);
        return;
    }
    glEnable(GL_SCISSOR_TEST);
    glScissor((GLint)box->low.x, (GLint)box->low.y, (GLsizei)az_box_size(*box).x,
              (GLsizei)az_box_size(*box).y);
}
