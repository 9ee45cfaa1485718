/* Field descriptors. Each member of a file is described once, in a table that drives reading,
 * writing, copying, the inspector and the format reference. */
#pragma once

#include "base/polygon.h"
#include "model/members.h"

typedef enum {
  FIELD_NUMBER,     /* double */
  FIELD_FLAG,       /* gboolean */
  FIELD_TEXT,       /* char *, NULL when empty */
  FIELD_NAMES,      /* GStrv, NULL when empty */
  FIELD_CHOICE,     /* int, an index into `choices` */
  FIELD_LINK,       /* gint32, an entity's id or NO_ENTITY */
  FIELD_POSITION,   /* Vec2 */
  FIELD_RANGE,      /* Vec2: x is the least and y the most */
  FIELD_BOX,        /* Box, empty when unset */
  FIELD_POINTS,     /* Polygon */
  FIELD_GROUP,      /* a record of type `record` */
  FIELD_LIST,       /* RecordList of type `record` */
  FIELD_PROPERTIES, /* Members */
} FieldType;

typedef enum {
  FIELD_REQUIRED = 1 << 0,
  FIELD_WHOLE = 1 << 1,
  FIELD_TABLE = 1 << 2,       /* a list among the rules that is edited as a table */
  FIELD_DECORATION = 1 << 3,  /* it has no part in play, nor in the checksum */
  FIELD_EDITOR_ONLY = 1 << 4, /* baking leaves it out */
  FIELD_MULTILINE = 1 << 5,   /* a text of several lines */
  FIELD_VERBATIM = 1 << 6,    /* a text that is matched, and so never translated */
  FIELD_TAG = 1 << 7,         /* a text that links to whatever of `link_kind` has it as a tag */
  FIELD_ORIGIN = 1 << 8,      /* it says which type or prefab an entity takes its values from */
} FieldFlags;

typedef struct RecordType RecordType;

typedef struct {
  const char *name;
  const char *label;
  int since; /* the version of the format that brought it, if not the first */
} Choice;

typedef struct {
  const char *name;
  FieldType type;
  size_t offset;
  const char *label, *help; /* marked for translation, as are `unit` and `section` */
  const char *unit;
  const char *section; /* starts a new group of rows in the inspector */
  FieldFlags flags;
  int since; /* the version of the format that brought it, if not the first */

  double default_value, default_high; /* the default; NAN means unset */
  double min, max;                    /* of a number, or of the length of points or a list */
  double step;

  const Choice *choices; /* ends with a zeroed one */
  guint32 offered;       /* a bit for each choice that the inspector offers, or 0 for all */
  const RecordType *record;
  const char *item_label;                /* of a list's item, with %d; NULL hides the list */
  const char *add_label;                 /* of the button that adds one */
  int (*item_count)(const void *record); /* of a list whose length follows from other fields */
  const char *(*link_kind)(const void *record); /* the kind that a link should point at */
  gboolean (*applies)(const void *record);      /* NULL if it always does */

  /* A number with these is a view of other fields. It is edited, but never stored or saved. */
  double (*get)(const void *record);
  void (*set)(void *record, double value);
} Field;

struct RecordType {
  size_t size;
  const Field *fields;
  int field_count;
};

#define RECORD_TYPE(Struct, fields)                                                                \
  { sizeof(Struct), (fields), G_N_ELEMENTS(fields) }

/* The first member of every struct that a RecordType describes. */
typedef struct {
  Members unknown;
  guint64 spelled_out; /* a bit for each field that its file gave, even at its default */
} Record;

typedef struct {
  void *items;
  int count;
} RecordList;

static inline void *field_at(const Field *field, const void *record) {
  return (char *)record + field->offset;
}
#define FIELD_VALUE(Type, field, record) (*(Type *)field_at((field), (record)))

static inline gboolean field_is_stored(const Field *field) {
  return field->get == NULL;
}
static inline gboolean field_applies(const Field *field, const void *record) {
  return !field->applies || field->applies(record);
}

static inline void *field_list_item(const Field *field, const void *record, int index) {
  return (char *)FIELD_VALUE(RecordList, field, record).items + (size_t)index * field->record->size;
}

/* Whether a field that may have no value has none. */
gboolean field_is_unset(const Field *field, const void *record);

double field_get_number(const Field *field, const void *record);
void field_set_number(const Field *field, void *record, double value);
void field_set_text(const Field *field, void *record, const char *text);

/* Each does nothing if the name is there already, or is not. A full list takes no more. */
void field_add_name(const Field *field, void *record, const char *name);
void field_remove_name(const Field *field, void *record, const char *name);
/* The nearest value that a number or an end of a range may take. */
double field_clamp(const Field *field, double value);
