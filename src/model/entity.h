/* An entity is a plain, reference-counted struct that never changes
 * once a document has committed it, so snapshots and the undo history share it. */
#pragma once

#include <glib/gi18n.h>

#include "model/kind.h"
#include "model/limits.h"
#include "model/record.h"
#include "model/type-traits.h"
#include "sim/world.h"

/* The first member of each kind's struct. A kind's fields say which of these it uses. */
struct Entity {
  Record record;
  const Kind *kind;
  gint32 id;
  char *name, *group;
  GStrv tags;
  Members properties;
  Vec2 position;
  double heading, radius;
  Polygon points;
  double thickness, height;

  /* Its values are complete, whatever it inherits. See model/prototype.h. */
  char *type_name;
  gint32 prefab_copy;
  double prefab_part;
  Entity *prototype;   /* what it inherits from, or NULL */
  TypeTraits *traits;  /* NULL unless it is a type, or has one that was found */
  gboolean lacks_kind; /* its file left that to a type which wasn't found, so `kind` stands in */

  GPtrArray *types; /* of a level's settings: its own, as in model/types.h, or NULL */
};

#define DEFAULT_HEIGHT 2.0

#define UNIT_METRES N_("m")
#define UNIT_SPEED N_("m/s")
#define UNIT_SECONDS N_("s")
#define UNIT_DEGREES N_("°")

/* Descriptors that many kinds share. */
#define TYPE_FIELD                                                                                 \
  {                                                                                                \
    "type", FIELD_TEXT, offsetof(Entity, type_name),                                               \
        .help = "The type that gives it each member that it doesn’t state",                        \
        .flags = FIELD_ORIGIN | FIELD_DECORATION | FIELD_VERBATIM, .since = 2                      \
  }
#define PREFAB_COPY_FIELD                                                                          \
  {                                                                                                \
    "prefab_copy", FIELD_LINK, offsetof(Entity, prefab_copy),                                      \
        .help = "The copy of a prefab that it is a part of",                                       \
        .flags = FIELD_ORIGIN | FIELD_DECORATION | FIELD_EDITOR_ONLY, .since = 2,                  \
        .link_kind = entity_links_to_copy                                                          \
  }
#define PREFAB_PART_FIELD                                                                          \
  {                                                                                                \
    "prefab_part", FIELD_NUMBER, offsetof(Entity, prefab_part),                                    \
        .help =                                                                                    \
            "The id in that prefab of the entity that gives it each member that it doesn’t state", \
        .flags = FIELD_ORIGIN | FIELD_DECORATION | FIELD_EDITOR_ONLY | FIELD_WHOLE, .since = 2,    \
        .default_value = NAN, .max = LIMIT_ID                                                      \
  }
/* Every kind's table starts with these. */
#define ORIGIN_FIELDS TYPE_FIELD, PREFAB_COPY_FIELD, PREFAB_PART_FIELD
const char *entity_links_to_copy(const void *entity);

#define NAME_FIELD                                                                                 \
  {                                                                                                \
    "name", FIELD_TEXT, offsetof(Entity, name),                                                    \
        .label = N_("Name"),                                                                       \
        .help = N_("A name of your own, shown on the canvas and in the outline"),                  \
        .flags = FIELD_DECORATION                                                                  \
  }
#define PROPERTIES_FIELD                                                                           \
  {                                                                                                \
    "properties", FIELD_PROPERTIES, offsetof(Entity, properties),                                  \
        .label = N_("Properties"),                                                                 \
        .help = N_("Your own data. The game ignores it and the file keeps it"),                    \
        .flags = FIELD_DECORATION                                                                  \
  }
#define GROUP_FIELD                                                                                \
  {                                                                                                \
    "group", FIELD_TEXT, offsetof(Entity, group),                                                  \
        .label = N_("Group"),                                                                      \
        .help = N_("Things with the same group are selected, moved, hidden and locked together"),  \
        .flags = FIELD_DECORATION | FIELD_EDITOR_ONLY, .since = 2                                  \
  }
#define TAGS_FIELD                                                                                 \
  {                                                                                                \
    "tags", FIELD_NAMES, offsetof(Entity, tags),                                                   \
        .label = N_("Tags"),                                                                       \
        .help = N_("A trigger that names one of these acts on everything that has it"),            \
        .since = 2, .max = LIMIT_TAGS                                                              \
  }
#define HEIGHT_FIELD                                                                               \
  {                                                                                                \
    "height", FIELD_NUMBER, offsetof(Entity, height),                                              \
        .label = N_("Height"),                                                                     \
        .help =                                                                                    \
            N_("How tall it looks. Unset, it is 2 m, and the playtest cuts it down to see over"),  \
        .unit = UNIT_METRES, .flags = FIELD_DECORATION, .since = 2, .default_value = NAN,          \
        .min = 0.1, .max = 100, .step = 0.25                                                       \
  }
#define POSITION_FIELD                                                                             \
  {                                                                                                \
    "position", FIELD_POSITION, offsetof(Entity, position),                                        \
        .label = N_("Position"), .help = N_("East and north of the origin"), .unit = UNIT_METRES,  \
        .flags = FIELD_REQUIRED, .step = 0.5                                                       \
  }
#define HEADING_FIELD                                                                              \
  {                                                                                                \
    "heading", FIELD_NUMBER, offsetof(Entity, heading),                                            \
        .label = N_("Heading"),                                                                    \
        .help = N_("The way it faces at the start, counter-clockwise from east"),                  \
        .unit = UNIT_DEGREES, .min = -3600, .max = 3600, .step = 15                                \
  }
#define RADIUS_FIELD                                                                               \
  {                                                                                                \
    "radius", FIELD_NUMBER, offsetof(Entity, radius),                                              \
        .label = N_("Radius"), .help = N_("The size of the circle that touches things"),           \
        .unit = UNIT_METRES, .default_value = 0.4, .min = 0.01, .max = 100, .step = 0.1            \
  }
#define THICKNESS_FIELD(metres)                                                                    \
  {                                                                                                \
    "thickness", FIELD_NUMBER, offsetof(Entity, thickness),                                        \
        .label = N_("Thickness"),                                                                  \
        .help = N_("It is solid to half of this on each side of its line"), .unit = UNIT_METRES,   \
        .default_value = (metres), .min = 0, .max = 100, .step = 0.1                               \
  }
#define POINTS_FIELD(least, most)                                                                  \
  {                                                                                                \
    "points", FIELD_POINTS, offsetof(Entity, points),                                              \
        .label = N_("Points"), .help = N_("Its corners, in order"), .unit = UNIT_METRES,           \
        .flags = FIELD_REQUIRED, .min = (least), .max = (most), .step = 0.5                        \
  }

/* Every field is at its default and the id is unset. */
Entity *entity_new(const Kind *kind);
Entity *entity_copy(const Entity *entity);
/* One of another kind, with the same id and the fields that the two have in common. */
Entity *entity_convert(const Entity *entity, const Kind *kind);
Entity *entity_ref(const Entity *entity);
void entity_unref(Entity *entity);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Entity, entity_unref)

/* Whether a file would hold the same for both, but for their ids. */
gboolean entity_equal(const Entity *a, const Entity *b);

/* As for a record, and for the links among its type's own fields too. Those have no Field. */
void entity_visit_links(const Entity *entity, LinkVisitor visit, gpointer data);
void entity_map_links(Entity *entity, LinkFunc visit, gpointer data);

/* Whether it belongs to a copy of a prefab. */
static inline gboolean entity_is_part(const Entity *entity) {
  return entity->prefab_copy != NO_ENTITY;
}

/* Its type's colour, or else its kind's. */
static inline Hue entity_hue(const Entity *entity) {
  return entity->traits && entity->traits->look.colour ? (Hue)entity->traits->look.colour
                                                       : entity->kind->hue;
}

void entity_set_points(Entity *entity, const Vec2 *points, int count);
void entity_transform(Entity *entity, const Transform *transform);

int entity_edge_count(const Entity *entity);

static inline gboolean entity_is_open(const Entity *entity) {
  return entity->kind->is_open && entity->kind->is_open(entity);
}
static inline gboolean entity_is_locked(const Entity *entity) {
  return entity->kind->is_locked && entity->kind->is_locked(entity);
}
static inline gboolean entity_is_cover(const Entity *entity) {
  return entity->kind->is_cover && entity->kind->is_cover(entity);
}

static inline gboolean entity_has_tag(const Entity *entity, const char *tag) {
  return entity->tags && tag && g_strv_contains((const char *const *)entity->tags, tag);
}

static inline double entity_icon_radius(const Entity *entity) {
  return real_max(entity->radius, entity->kind->icon_radius);
}

static inline Stance entity_stance(const Entity *entity, const Level *level) {
  return entity->kind->stance ? entity->kind->stance(entity, level)
                              : (Stance){.position = entity->position, .heading = entity->heading};
}

/* No points if it stays where it is. To be released with free(). */
Polygon entity_route(const Entity *entity, const Level *level);

static inline CollisionMask entity_mask(const Entity *entity) {
  return entity->kind->mask ? entity->kind->mask(entity) : MASK_ALL;
}
static inline double entity_height(const Entity *entity) {
  return entity->height > 0 ? entity->height : DEFAULT_HEIGHT;
}

/* Round its position and points alone, which is what aligning and turning go by. */
Box entity_frame(const Entity *entity);
/* The frame with its radius or thickness. */
Box entity_box(const Entity *entity);
/* The box with whatever else belongs to it, such as a guard's route. */
Box entity_extent(const Entity *entity, const Level *level);

/* Round all that it senses, lights or draws about where it stands. Empty if that is nothing. */
Box entity_aura(const Entity *entity, const Level *level);
/* Its name, or its kind and id. */
char *entity_title(const Entity *entity);
