/* What a type has besides its values: a look, and fields of the designer's own. The values of those
 * fields are properties, and their defaults are the type's properties. */
#pragma once

#include "model/record.h"
#include "scene/look.h"

typedef enum { OWN_NUMBER, OWN_TEXT, OWN_FLAG, OWN_CHOICE, OWN_LINK, OWN_LIST } OwnType;

typedef struct {
  Record record;
  char *name;
  int type;      /* OwnType */
  GStrv choices; /* of an OWN_CHOICE */
} OwnField;

typedef struct {
  Record record;
  int colour; /* a Hue; HUE_SOLID leaves the kind's own */
  int outfit; /* Outfit */
  int model;  /* Ornament */
} TypeLook;

/* Reference-counted, and never changed once a type has it. */
typedef struct {
  Record record;
  TypeLook look;
  RecordList fields; /* of OwnField */
} TypeTraits;

extern const RecordType type_traits_type;
extern const RecordType type_look_type, own_field_type;

TypeTraits *type_traits_new(void);
TypeTraits *type_traits_copy(const TypeTraits *traits);
/* These two take NULL. */
TypeTraits *type_traits_ref(const TypeTraits *traits);
void type_traits_unref(TypeTraits *traits);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TypeTraits, type_traits_unref)

static inline int type_traits_field_count(const TypeTraits *traits) {
  return traits ? traits->fields.count : 0;
}
static inline const OwnField *type_traits_field(const TypeTraits *traits, int index) {
  return (const OwnField *)traits->fields.items + index;
}

/* NULL if it has none of that name. */
const OwnField *type_traits_find_field(const TypeTraits *traits, const char *name);

/* What a field holds if its type gives no default. It borrows from the field. */
Member own_field_blank(const OwnField *field);
