#include "model/type-traits.h"

#include <glib/gi18n.h>

#include "model/limits.h"

static const Choice colours[] = {[HUE_SOLID] = {"usual", .label = N_("Usual")},
                                 [HUE_RED] = {"red", .label = N_("Red")},
                                 [HUE_ORANGE] = {"orange", .label = N_("Orange")},
                                 [HUE_GOLD] = {"gold", .label = N_("Gold")},
                                 [HUE_GREEN] = {"green", .label = N_("Green")},
                                 [HUE_TEAL] = {"teal", .label = N_("Teal")},
                                 [HUE_BLUE] = {"blue", .label = N_("Blue")},
                                 [HUE_PURPLE] = {"purple", .label = N_("Purple")},
                                 [HUE_BROWN] = {"brown", .label = N_("Brown")},
                                 {0}};

static const Choice outfits[] = {[OUTFIT_USUAL] = {"usual", .label = N_("Usual")},
                                 [OUTFIT_CAP] = {"cap", .label = N_("Cap")},
                                 [OUTFIT_HELMET] = {"helmet", .label = N_("Helmet")},
                                 [OUTFIT_SUIT] = {"suit", .label = N_("Suit")},
                                 [OUTFIT_HOOD] = {"hood", .label = N_("Hood")},
                                 [OUTFIT_COAT] = {"coat", .label = N_("Coat")},
                                 {0}};

static const Choice models[] = {[ORNAMENT_NONE] = {"usual", .label = N_("Usual")},
                                [ORNAMENT_CRATE] = {"crate", .label = N_("Crate")},
                                [ORNAMENT_BARREL] = {"barrel", .label = N_("Barrel")},
                                [ORNAMENT_CONE] = {"cone", .label = N_("Cone")},
                                [ORNAMENT_CRYSTAL] = {"crystal", .label = N_("Crystal")},
                                [ORNAMENT_STATUE] = {"statue", .label = N_("Statue")},
                                [ORNAMENT_TERMINAL] = {"terminal", .label = N_("Terminal")},
                                {0}};

static const Field look_fields[] = {
    {"colour", FIELD_CHOICE, offsetof(TypeLook, colour), .label = N_("Colour"),
     .help = N_("Tells things of this type from others of their kind"), .choices = colours},
    {"outfit", FIELD_CHOICE, offsetof(TypeLook, outfit), .label = N_("Outfit"),
     .help = N_("What a guard or the player wears"), .choices = outfits},
    {"model", FIELD_CHOICE, offsetof(TypeLook, model), .label = N_("Model"),
     .help = N_("The shape of a marker, a treasure or a key"), .choices = models},
};
const RecordType type_look_type = RECORD_TYPE(TypeLook, look_fields);

static const Choice own_types[] = {[OWN_NUMBER] = {"number", .label = N_("Number")},
                                   [OWN_TEXT] = {"text", .label = N_("Text")},
                                   [OWN_FLAG] = {"flag", .label = N_("Yes or No")},
                                   [OWN_CHOICE] = {"choice", .label = N_("Choice")},
                                   [OWN_LINK] = {"link", .label = N_("Link")},
                                   [OWN_LIST] = {"list", .label = N_("List")},
                                   {0}};

static gboolean is_choice(const void *field) {
  return ((const OwnField *)field)->type == OWN_CHOICE;
}

static const Field own_fields[] = {
    {"name", FIELD_TEXT, offsetof(OwnField, name), .label = N_("Name"),
     .help = N_("The property that holds its value"), .flags = FIELD_REQUIRED | FIELD_VERBATIM},
    {"type", FIELD_CHOICE, offsetof(OwnField, type), .label = N_("Holds"),
     .help = N_("What sort of value it has"), .flags = FIELD_REQUIRED, .choices = own_types},
    {"choices", FIELD_NAMES, offsetof(OwnField, choices), .label = N_("Choices"),
     .help = N_("The values to choose from"), .max = LIMIT_FIELD_CHOICES, .applies = is_choice},
};
const RecordType own_field_type = RECORD_TYPE(OwnField, own_fields);

static const Field fields[] = {
    {"look", FIELD_GROUP, offsetof(TypeTraits, look), .label = N_("Look"),
     .help = N_("How things of this type look"), .record = &type_look_type},
    {"fields", FIELD_LIST, offsetof(TypeTraits, fields), .label = N_("Fields"),
     .help = N_("Fields of your own. Their defaults are the type’s properties"),
     .max = LIMIT_TYPE_FIELDS, .record = &own_field_type},
};
const RecordType type_traits_type = RECORD_TYPE(TypeTraits, fields);

TypeTraits *type_traits_new(void) {
  TypeTraits *traits = g_atomic_rc_box_new(TypeTraits);
  record_init(&type_traits_type, traits);
  return traits;
}

TypeTraits *type_traits_copy(const TypeTraits *traits) {
  TypeTraits *copy = g_atomic_rc_box_new(TypeTraits);
  record_copy(&type_traits_type, copy, traits);
  return copy;
}

TypeTraits *type_traits_ref(const TypeTraits *traits) {
  return traits ? g_atomic_rc_box_acquire((TypeTraits *)traits) : NULL;
}

static void clear(gpointer traits) {
  record_clear(&type_traits_type, traits);
}

void type_traits_unref(TypeTraits *traits) {
  if (traits)
    g_atomic_rc_box_release_full(traits, clear);
}

const OwnField *type_traits_find_field(const TypeTraits *traits, const char *name) {
  for (int i = 0; i < type_traits_field_count(traits); i++)
    if (g_strcmp0(type_traits_field(traits, i)->name, name) == 0)
      return type_traits_field(traits, i);
  return NULL;
}

Member own_field_blank(const OwnField *field) {
  static const struct {
    MemberType type;
    const char *value;
  } blanks[] = {[OWN_NUMBER] = {MEMBER_NUMBER, "0"}, [OWN_TEXT] = {MEMBER_TEXT, ""},
                [OWN_FLAG] = {MEMBER_FLAG, "false"}, [OWN_CHOICE] = {MEMBER_TEXT, ""},
                [OWN_LINK] = {MEMBER_JSON, "null"},  [OWN_LIST] = {MEMBER_JSON, "[]"}};
  return (Member){.name = field->name,
                  .type = blanks[field->type].type,
                  .value = is_choice(field) && field->choices ? field->choices[0]
                                                              : (char *)blanks[field->type].value};
}
