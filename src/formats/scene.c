#include "formats/scene.h"

#include "formats/baked/bake.h"
#include "formats/baked/source.h"

static void make_local(Polygon line, const SceneNode *node) {
  Vec2 turn = angle_direction(-node->heading);
  for (int i = 0; i < line.count; i++)
    line.points[i] = tidy_point(vec2_rotate(vec2_sub(line.points[i], node->origin), turn));
}

char *scene_name_node(const Entity *entity, GHashTable *uses) {
  gboolean is_scattered = FALSE;
  gint32 source_id = bake_find_source(entity, &is_scattered);
  const char *source = is_scattered ? "field" : "entity";
  gboolean is_derived = source_id != NO_ENTITY;
  char *stem = is_derived ? g_strdup_printf("%s %d %s", source, source_id, entity->kind->name)
                          : g_strdup_printf("%s %d", entity->kind->name, entity->id);
  int count = GPOINTER_TO_INT(g_hash_table_lookup(uses, stem)) + 1;
  char *name = is_derived || count > 1 ? g_strdup_printf("%s %d", stem, count) : g_strdup(stem);
  g_hash_table_insert(uses, stem, GINT_TO_POINTER(count));
  return name;
}

Vec2 scene_origin(const Entity *entity) {
  return entity->kind->shape != SHAPE_POINT && entity->points.count
             ? tidy_point(box_centre(entity_frame(entity)))
             : entity->position;
}

double scene_height(const Entity *entity) {
  Material material = {0};
  if (entity->kind->material)
    entity->kind->material(entity, &material);
  return !(entity->height > 0) && material.height > 0 ? material.height : entity_height(entity);
}

static double light_range(const Entity *entity) {
  Lighting lighting = {0};
  if (entity->kind->add_lighting && entity->kind->shape == SHAPE_POINT)
    entity->kind->add_lighting(entity, &lighting);
  double range = lighting.lamps.count ? lighting.lamps.items[0].radius : 0;
  lighting_clear(&lighting);
  return range;
}

static void visit_entity(const Entity *entity, const char *name, const Level *baked,
                         const SceneVisitor *visitor, void *writer) {
  SceneNode node = {.entity = entity,
                    .name = name,
                    .origin = scene_origin(entity),
                    .heading = entity->heading,
                    .points = polygon_copy(entity->points),
                    .route = entity_route(entity, baked),
                    .light_range = light_range(entity)};
  make_local(node.points, &node);
  make_local(node.route, &node);
  visitor->add_node(writer, &node);
  free(node.points.points);
  free(node.route.points);
}

gboolean scene_visit(const Level *baked, const ExportJob *job, const SceneVisitor *visitor,
                     void *writer, GError **error) {
  g_autoptr(GPtrArray) entities = level_list_by_id(baked);
  g_autoptr(GHashTable) uses = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  guint done = 0;
  for (const Kind *const *kind = baked->mode->kinds; *kind; kind++) {
    if (level_next(baked, *kind, SETTINGS_SLOT) != NO_SLOT)
      visitor->begin_kind(writer, *kind);
    for (guint i = 0; i < entities->len; i++) {
      const Entity *entity = entities->pdata[i];
      if (entity->kind != *kind)
        continue;
      if (!export_job_advance(job, done++, entities->len, error))
        return FALSE;
      g_autofree char *name = scene_name_node(entity, uses);
      visit_entity(entity, name, baked, visitor, writer);
    }
  }
  return TRUE;
}

void scene_add_notes(const ExportJob *job) {
  export_job_note(job, _("The rules travel as parameters only: the game must act on them"));
  bake_note_seed(job);
}
