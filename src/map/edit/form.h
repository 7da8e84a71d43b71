// The fields of an item, as a panel shows them: from the tables of map/format.h.
#pragma once

#include "map/edit/item.h"

enum {
    AZ_FIELD_DEPTH = 3
};

typedef enum AzFieldKind {
    AZ_FIELD_NUMBER,
    AZ_FIELD_CHOICE,
    AZ_FIELD_TEXT,
    AZ_FIELD_COLOR,
    AZ_FIELD_TEXTURE,
    AZ_FIELD_JSON,
} AzFieldKind;

/// Its texts belong to the form. A JSON string is shown, and typed, without its quotes.
typedef struct AzField {
    const char *path[AZ_FIELD_DEPTH]; ///< Keys, from the item inwards. The unused are NULL.
    int element;                      ///< Of a pair of numbers or a list of texts, or AZ_NONE.
    const char *label;
    AzFieldKind kind;
    const char *value; ///< The default, if it is not `given`.
    bool given;
    bool off_by_default; ///< It is a flag, and leaving it out means false.
    bool paired;         ///< Both links of a pair must have the same value.
    double low, high, step;
    int first_choice, choice_count; ///< In the form's choices.
} AzField;

/// Starts zeroed.
typedef struct AzForm {
    AzItem item;
    AZ_ARRAY(AzField) fields;
    AZ_ARRAY(const char *) choices;
    AzStrings strings;
} AzForm;

/// The level must be the one that the document makes.
void az_form_fill(AzForm *form, const AzDocument *document, const AzLevel *level, AzItem item);

/// NULL if it has none with that label.
const AzField *az_form_find(const AzForm *form, const char *label);

/// What to type to go that many values on from a number's or a choice's. The caller frees it.
char *az_form_step(const AzForm *form, const AzField *field, int steps);

void az_form_release(AzForm *form);
