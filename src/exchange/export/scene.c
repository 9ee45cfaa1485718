#include "exchange/export/scene.h"

static void make_local(Polygon line, const SceneNode *node) {
  Vec2 turn = angle_direction(-node->heading);
  for (int i = 0; i < line.count; i++)
    line.points[i] = tidy_point(vec2_rotate(vec2_sub(line.points[i], node->origin), turn));
}

static void visit_entity(const Entity *entity, const Traits *traits, const SceneVisitor *visitor,
                         void *writer) {
  g_autofree char *numbered = g_strdup_printf("%s %d", entity->kind->name, entity->id);
  SceneNode node = {.entity = entity,
                    .traits = traits,
                    .name = entity->name ? entity->name : numbered,
                    .origin = entity->position,
                    .heading = entity->heading,
                    .points = polygon_copy(entity->points),
                    .route = traits_route(traits, entity)};
  if (entity->kind->shape != SHAPE_POINT && entity->points.count)
    node.origin = tidy_point(box_centre(entity_frame(entity)));
  make_local(node.points, &node);
  make_local(node.route, &node);
  visitor->add_node(writer, &node);
  free(node.points.points);
  free(node.route.points);
}

gboolean scene_visit(const Level *baked, const ExportJob *job, const SceneVisitor *visitor,
                     void *writer, GError **error) {
  g_autoptr(GPtrArray) entities = level_list_by_id(baked);
  guint done = 0;
  for (const Kind *const *kind = baked->mode->kinds; *kind; kind++) {
    Traits traits = traits_of(baked->mode, *kind);
    if (level_next(baked, *kind, SETTINGS_SLOT) != NO_SLOT)
      visitor->begin_kind(writer, &traits);
    for (guint i = 0; i < entities->len; i++) {
      const Entity *entity = entities->pdata[i];
      if (entity->kind != *kind)
        continue;
      if (!export_job_advance(job, done++, entities->len, error))
        return FALSE;
      visit_entity(entity, &traits, visitor, writer);
    }
  }
  return TRUE;
}

void scene_add_notes(const ExportJob *job) {
  export_job_note(job, _("The rules travel as parameters only: the game must act on them"));
  traits_note_seed(job);
}
