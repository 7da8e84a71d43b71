// The fields that an item offers, and the references that are found, follow the tables of keys.
#include "support/maps.h"

#include "map/edit/form.h"
#include "map/edit/references.h"

// clang-format off
static const char MAP[] =
    "{'title': 'at', 'translations': {'at': {'title': 'lever'}}, 'view': {'object': 'me'},"
    " 'patches': [{'name': 'hall', 'rect': [2, 2],"
    "              'links': [{'edge': 'north', 'from': 0, 'to': 1, 'dest': ['hall', 0]}]}],"
    " 'spaces': [{'name': 'maze', 'kind': 'tiling', 'p': 5, 'q': 4, 'rings': 1,"
    "             'doorways': 0.5, 'shut': ['lever']}],"
    " 'seams': [{'join': ['hall.east', 'hall.west'], 'shunt': 'lever'},"
    "           {'join': ['hall.south', 'hall.south']}],"
    " 'objects': [{'name': 'me', 'objectType': 'Player', 'patch': 'hall'},"
    "             {'name': 'lever', 'objectType': 'Switch', 'at': [0.2, 0]},"
    "             {'objectType': 'Crate', 'at': {'go': [{'to': 'lever'}]}},"
    "             {'objectType': 'Door', 'ring': 0.1, 'open': {'all': ['!lever', 0]}}]}";
// clang-format on

static int open_edit(void **state)
{
    AzEdit *edit = az_allocate(1, sizeof *edit);
    AzBytes text = quoted(MAP);
    az_edit_open(edit, text.data, NULL);
    free(text.data);
    *state = edit;
    return 0;
}

static int close_edit(void **state)
{
    az_edit_close(*state);
    free(*state);
    return 0;
}

TEST_WITH(each_item_offers_its_keys_with_their_defaults, open_edit, close_edit)
{
    // A value in brackets is a default.
    const struct {
        AzItem item;
        const char *fields;
    } forms[] = {
        {{AZ_ITEM_MAP},
         "title=at hint=() moreHints 1=() remark=() withholdAtlas=(false) view radius=(6) "
         "view object=me needs 1=() at title=lever at hint=() at moreHints 1=() at remark=() "},
        {{AZ_ITEM_PATCH},
         "name=hall curvature=(0) pillar=(0) color=() texture=() rect x=2 rect y=2 "},
        {{AZ_ITEM_SPACE},
         "name=maze kind=tiling p=5 q=4 rings=1 curvature=(-1) doorways=0.5 pillar=(0.25) "
         "color=() texture=() shut=[\"lever\"] "},
        {{AZ_ITEM_SEAM, 0},
         "name=() mirror=(false) resize=(false) past=(false) shunt=lever state=(1) unseen=(false) "
         "join=[\"hall.east\", \"hall.west\"] "},
        {{AZ_ITEM_SEAM, 1},
         "name=() mirror=(false) resize=(false) past=(false) shunt=() "
         "join=[\"hall.south\", \"hall.south\"] "},
        {{AZ_ITEM_OBJECT, 2},
         "name=() angle=(0) patch=() radius=(0.15) mass=(2) velocity=([0, 0]) friction=(20) "
         "texture=() color=() script=() at go=[{\"to\": \"lever\"}] "},
        {{AZ_ITEM_OBJECT, 3},
         "name=() open all=[\"!lever\", 0] open any=() open dwell=(0) open hold=(0) open "
         "latch=(false) "
         "open wire=(true) glass=(false) blocks=() paint=() patch=() width=(0) color=() "
         "script=() ring=0.1 "},
    };
    const AzEdit *edit = *state;
    AzLevel *level = make_map("%s", MAP);
    AzForm form = {0};
    for (int i = 0; i < AZ_COUNT(forms); i++) {
        AzText fields = {0};
        az_form_fill(&form, &edit->document, level, forms[i].item);
        AZ_EACH (const AzField, field, form.fields) {
            az_text_append(&fields, field->given ? "%s=%s " : "%s=(%s) ", field->label,
                           field->value);
        }
        assert_string_equal(fields.items, forms[i].fields);
        free(fields.items);
    }
    az_form_release(&form);
    az_level_destroy(level);
}

TEST_WITH(references_are_found_by_what_a_key_means_and_not_by_its_name, open_edit, close_edit)
{
    AzEdit *edit = *state;
    AzReferences references = az_find_references(&edit->document);
    AzText found = {0};
    AZ_EACH (const AzReference, reference, references) {
        az_text_append(&found, "%s:%s/%d ", reference->member->string,
                       az_item_list_key(reference->target.kind), reference->target.index);
    }
    assert_string_equal(found.items,
                        "object:objects/0 dest:patches/0 shut:objects/1 join:patches/0 "
                        "join:patches/0 shunt:objects/1 join:patches/0 join:patches/0 "
                        "patch:patches/0 to:objects/1 all:objects/1 all:objects/0 ");
    free(found.items);
    AZ_RELEASE(references);
}
