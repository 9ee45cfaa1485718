#include "model/prefab-copy.h"

#include "model/drawing.h"

static const Field left_out_fields[] = {
    {"part", FIELD_NUMBER, offsetof(LeftOut, part), .help = "Its id in the prefab",
     .flags = FIELD_REQUIRED | FIELD_WHOLE, .max = LIMIT_ID},
};
static const RecordType left_out_type = RECORD_TYPE(LeftOut, left_out_fields);

static const Field fields[] = {
    {"prefab", FIELD_TEXT, offsetof(PrefabCopy, prefab),
     .help = "The name of one of the project’s prefabs", .flags = FIELD_REQUIRED | FIELD_VERBATIM},
    POSITION_FIELD,
    HEADING_FIELD,
    {"mirrored", FIELD_FLAG, offsetof(PrefabCopy, is_mirrored), .label = N_("Mirrored"),
     .help = N_("Its left and right are swapped")},
    {"left_out", FIELD_LIST, offsetof(PrefabCopy, left_out),
     .help = "The prefab’s entities that were deleted from this copy", .max = LIMIT_PREFAB_ENTITIES,
     .record = &left_out_type},
    GROUP_FIELD,
};

/* Hollow and underneath, since a part often stands on the origin. */
static void draw(const Drawing *drawing, const Entity *entity, DrawPass pass) {
  static const Vec2 diamond[] = {{2.6, 0}, {0, 2}, {-2, 0}, {0, -2}};
  Icon icon = icon_at(drawing->painter, entity->position, 0, entity->heading);
  for (int i = 0; pass == PASS_ROUTES && i < COUNT_OF(diamond); i++)
    icon_line(&icon, diamond[i], diamond[(i + 1) % COUNT_OF(diamond)], 0.25,
              drawing_colour(drawing, entity));
}

static void transform(Entity *entity, const Transform *transform) {
  ((PrefabCopy *)entity)->is_mirrored ^= transform_mirrors(transform);
}

const Kind prefab_kind = {.name = "prefab",
                          .label = N_("Prefab Copy"),
                          .plural = N_("Prefab Copies"),
                          .help = N_("Where a copy of one of the project’s prefabs lies"),
                          .icon = "prowl-prefab-symbolic",
                          .shape = SHAPE_POINT,
                          .type = RECORD_TYPE(PrefabCopy, fields),
                          .since = 2,
                          .is_inert = TRUE,
                          .is_editor_only = TRUE,
                          .hue = HUE_TEAL,
                          .draw = draw,
                          .transform = transform};

Transform prefab_copy_placement(const PrefabCopy *copy) {
  Vec2 ahead = angle_direction(copy->entity.heading);
  return (Transform){.x_axis = ahead,
                     .y_axis = vec2_scale(vec2_left(ahead), copy->is_mirrored ? -1 : 1),
                     .shift = copy->entity.position};
}

Transform prefab_copy_unplacement(const PrefabCopy *copy) {
  Transform to = prefab_copy_placement(copy);
  Transform back = {.x_axis = vec2(to.x_axis.x, to.y_axis.x),
                    .y_axis = vec2(to.x_axis.y, to.y_axis.y)};
  back.shift = vec2_scale(transform_vector(&back, to.shift), -1);
  return back;
}

Transform prefab_copy_movement(const PrefabCopy *before, const PrefabCopy *after) {
  Transform back = prefab_copy_unplacement(before);
  Transform to = prefab_copy_placement(after);
  Transform move = transform_shift(vec2(0, 0));
  if (before->entity.heading != after->entity.heading ||
      before->is_mirrored != after->is_mirrored) {
    move.x_axis = transform_vector(&to, back.x_axis);
    move.y_axis = transform_vector(&to, back.y_axis);
  }
  move.shift = vec2_sub(to.shift, transform_vector(&move, before->entity.position));
  return move;
}

gboolean level_has_copy(const Level *level, const char *prefab) {
  LEVEL_FOR_EACH (slot, level, &prefab_kind)
    if (!prefab || g_strcmp0(entity_as_copy(level_get(level, slot))->prefab, prefab) == 0)
      return TRUE;
  return FALSE;
}

/* A copy inside the prefab is there as its parts, and a level has its own player. */
gboolean prefab_copy_has_part(const PrefabCopy *copy, const Entity *original) {
  for (int i = 0; i < copy->left_out.count; i++)
    if (((const LeftOut *)copy->left_out.items)[i].part == original->id)
      return FALSE;
  return original->kind != &prefab_kind && !original->kind->is_unique;
}

void prefab_copy_leave_out(PrefabCopy *copy, gint32 part) {
  LeftOut *added = field_list_insert(record_type_find(&prefab_kind.type, "left_out"), copy,
                                     copy->left_out.count);
  added->part = part;
}

static void add_tag(const Field *field, const void *record, const char *tag, gpointer tags) {
  g_hash_table_add(tags, (gpointer)tag);
}

GHashTable *prefab_list_inner_tags(const Level *prefab) {
  g_autoptr(GHashTable) used = g_hash_table_new(g_str_hash, g_str_equal);
  GHashTable *inner = g_hash_table_new(g_str_hash, g_str_equal);
  LEVEL_FOR_EACH (slot, prefab, NULL)
    record_visit_tags(&level_get(prefab, slot)->kind->type, level_get(prefab, slot), add_tag, used);
  LEVEL_FOR_EACH (slot, prefab, NULL)
    for (char **tag = level_get(prefab, slot)->tags; tag && *tag; tag++)
      if (g_hash_table_contains(used, *tag))
        g_hash_table_add(inner, *tag);
  return inner;
}

typedef struct Retagging Retagging;
struct Retagging {
  char *(*rename)(const char *tag, const Retagging *retagging); /* NULL keeps the name */
  GHashTable *inner_tags;
  gint32 copy;
  LinkFunc move;
  gpointer data;
};

static void retag(char **tag, const Retagging *retagging) {
  char *name = retagging->rename(*tag, retagging);
  if (!name)
    return;
  g_free(*tag);
  *tag = name;
}

static void retag_use(const Field *field, const void *record, const char *tag, gpointer retagging) {
  retag(field_at(field, record), retagging);
}

static void retag_all(Entity *entity, Retagging retagging) {
  record_visit_tags(&entity->kind->type, entity, retag_use, &retagging);
  for (char **tag = entity->tags; tag && *tag; tag++)
    retag(tag, &retagging);
}

static char *make_own(const char *tag, const Retagging *retagging) {
  return g_hash_table_contains(retagging->inner_tags, tag)
             ? g_strdup_printf("%s#%d", tag, retagging->copy)
             : NULL;
}

static char *move_own(const char *tag, const Retagging *retagging) {
  const char *mark = strrchr(tag, '#');
  gint64 copy = NO_ENTITY;
  if (!mark || mark == tag || !g_ascii_string_to_signed(mark + 1, 10, 0, LIMIT_ID, &copy, NULL))
    return NULL;
  gint32 other = retagging->move((gint32)copy, retagging->data);
  g_autofree char *stem = g_strndup(tag, mark - tag);
  if (other == copy)
    return NULL;
  return other == NO_ENTITY ? g_steal_pointer(&stem) : g_strdup_printf("%s#%d", stem, other);
}

void entity_map_copy_tags(Entity *entity, LinkFunc move, gpointer data) {
  retag_all(entity, (Retagging){.rename = move_own, .move = move, .data = data});
}

static gint32 relink(gint32 id, gpointer ids) {
  gpointer own = NULL;
  return g_hash_table_lookup_extended(ids, GINT_TO_POINTER(id), NULL, &own) ? GPOINTER_TO_INT(own)
                                                                            : NO_ENTITY;
}

Entity *prefab_copy_place(const PrefabCopy *copy, const Entity *original, GHashTable *ids,
                          GHashTable *inner_tags) {
  Transform placement = prefab_copy_placement(copy);
  Entity *placed = entity_copy(original);
  entity_transform(placed, &placement);
  entity_map_links(placed, relink, ids);
  retag_all(placed,
            (Retagging){.rename = make_own, .inner_tags = inner_tags, .copy = copy->entity.id});
  field_set_text(record_type_find(&placed->kind->type, "group"), placed, copy->entity.group);
  const Field *random_id = record_type_find(&placed->kind->type, "random_id");
  if (random_id) /* or every copy would walk the same random route */
    record_reset_field(&placed->kind->type, random_id, placed);
  placed->prefab_copy = copy->entity.id;
  placed->prefab_part = original->id;
  record_clamp(&placed->kind->type, placed);
  return placed;
}
