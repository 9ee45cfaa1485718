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

static void draw(const Drawing *drawing, const Entity *entity, DrawPass pass) {
  static const Vec2 diamond[] = {{0.9, 0}, {0, 0.6}, {-0.6, 0}, {0, -0.6}};
  if (pass != PASS_BODY)
    return;
  Icon icon = icon_at(drawing->painter, entity->position, 0, entity->heading);
  icon_shape(&icon, diamond, COUNT_OF(diamond), drawing_colour(drawing, entity));
  painter_disc(drawing->painter, icon.centre, 1.5, drawing->palette->paper);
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

typedef struct {
  GHashTable *inner_tags;
  gint32 copy;
} Retagging;

static void retag(char **tag, const Retagging *retagging) {
  if (!g_hash_table_contains(retagging->inner_tags, *tag))
    return;
  g_autofree char *former = *tag;
  *tag = g_strdup_printf("%s#%d", former, retagging->copy);
}

static void retag_use(const Field *field, const void *record, const char *tag, gpointer retagging) {
  retag(field_at(field, record), retagging);
}

static gint32 relink(gint32 id, gpointer ids) {
  gpointer own = NULL;
  return g_hash_table_lookup_extended(ids, GINT_TO_POINTER(id), NULL, &own) ? GPOINTER_TO_INT(own)
                                                                            : NO_ENTITY;
}

Entity *prefab_copy_place(const PrefabCopy *copy, const Entity *original, GHashTable *ids,
                          GHashTable *inner_tags) {
  Transform placement = prefab_copy_placement(copy);
  Retagging retagging = {.inner_tags = inner_tags, .copy = copy->entity.id};
  Entity *placed = entity_copy(original);
  entity_transform(placed, &placement);
  entity_map_links(placed, relink, ids);
  record_visit_tags(&placed->kind->type, placed, retag_use, &retagging);
  for (char **tag = placed->tags; tag && *tag; tag++)
    retag(tag, &retagging);
  field_set_text(record_type_find(&placed->kind->type, "group"), placed, copy->entity.group);
  placed->prefab_copy = copy->entity.id;
  placed->prefab_part = original->id;
  record_clamp(&placed->kind->type, placed);
  return placed;
}
