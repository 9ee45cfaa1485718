#include "render/canvas-view.h"

/* How far an icon or an arrow may stick out of its entity's extent. */
#define OVERHANG_PIXELS 32.0
#define OVERHANG_METRES 1.5

enum { DERIVING_STEPS = 20000000 };

Drawing canvas_view_drawing(const CanvasView *canvas) {
  return (Drawing){.painter = canvas->painter,
                   .palette = canvas->palette,
                   .level = prowl_editor_get_level(canvas->editor),
                   .is_overview = canvas->is_overview,
                   .shows_future = canvas->forecast && canvas->forecast->status->tick > 0,
                   .shows_senses = canvas->shows_vision};
}

/* An opening's gap depends on the walls at its middle, which may lie outside the region. */
Pieces *canvas_view_derive(const CanvasView *canvas, Box region) {
  const Level *level = prowl_editor_get_level(canvas->editor);
  if (!level->mode->derive)
    return pieces_new();
  Box needed = region;
  GridQuery query = prowl_editor_query(canvas->editor, region);
  for (int slot = 0; grid_next(&query, &slot);)
    if (level_get(level, slot)->kind->is_in_wall)
      needed = box_include(needed, level_get(level, slot)->position);
  g_autoptr(GPtrArray) entities = g_ptr_array_new();
  query = prowl_editor_query(canvas->editor, needed);
  for (int slot = 0; grid_next(&query, &slot);)
    g_ptr_array_add(entities, (gpointer)level_get(level, slot));
  /* The window waits for this, so it gets a small share. Without pieces, walls are drawn whole. */
  WorkBudget budget = {.spent = WORK_BUDGET_STEPS - DERIVING_STEPS};
  Pieces *pieces = level->mode->derive(entities, &budget);
  if (work_budget_is_spent(&budget))
    g_hash_table_remove_all(pieces);
  return pieces;
}

/* What it sees at the start, among the solids that are near enough to matter. */
static void draw_sight(const CanvasView *canvas, const Drawing *drawing, const Entity *entity) {
  Sight sight;
  if (!entity->kind->sight || drawing->is_overview || drawing->shows_future ||
      !entity->kind->sight(entity, prowl_editor_get_document(canvas->editor), &sight) ||
      !canvas_view_shows_sight(canvas, sight.range))
    return;
  CollisionWorld collision = {0};
  Box near = box_around(sight.eye, sight.range + 2 * entity->radius);
  g_autoptr(Pieces) pieces = canvas_view_derive(canvas, near);
  GridQuery query = prowl_editor_query(canvas->editor, near);
  for (int slot = 0; grid_next(&query, &slot);)
    pieces_add_collision(pieces, level_get(drawing->level, slot), &collision);
  if (!box_is_empty(level_settings(drawing->level)->bounds))
    collision_set_bounds(&collision, level_settings(drawing->level)->bounds);
  sight.eye = collision_nearest_room(&collision, sight.eye, entity->radius);
  Cone cone = cone_new(&sight, &collision);
  drawing_add_cone(drawing, &cone);
  cone_clear(&cone);
  collision_clear(&collision);
}

void canvas_view_draw_entity(const CanvasView *canvas, const Drawing *drawing, const Entity *entity,
                             DrawPass pass) {
  if (pass == PASS_GROUND)
    draw_sight(canvas, drawing, entity);
  drawing_add_entity(drawing, entity, pass);
}

Box canvas_view_reach(const CanvasView *canvas) {
  double overhang = canvas->is_overview ? OVERVIEW_OVERHANG_PIXELS / canvas->view.zoom
                                        : OVERHANG_PIXELS / canvas->view.zoom + OVERHANG_METRES;
  return box_grow(viewport_box(&canvas->view), overhang);
}

static int compare_visible(gconstpointer first, gconstpointer second) {
  const Visible *a = first;
  const Visible *b = second;
  return a->layer != b->layer ? a->layer - b->layer : a->slot - b->slot;
}

GArray *canvas_view_list_visible(const CanvasView *canvas) {
  const Level *level = prowl_editor_get_level(canvas->editor);
  GArray *visible = g_array_new(FALSE, FALSE, sizeof(Visible));
  GridQuery query = prowl_editor_query(canvas->editor, canvas_view_reach(canvas));
  for (int slot = 0; grid_next(&query, &slot);) {
    Visible item = {mode_kind_index(level->mode, level_get(level, slot)->kind), slot};
    if (!prowl_editor_is_hidden(canvas->editor, level_get(level, slot)))
      g_array_append_val(visible, item);
  }
  g_array_sort(visible, compare_visible);
  return visible;
}

gboolean canvas_view_is_crowded(const CanvasView *canvas) {
  GridQuery query = prowl_editor_query(canvas->editor, viewport_box(&canvas->view));
  int count = 0;
  for (int slot = 0; count <= MAX_IN_DETAIL && grid_next(&query, &slot);)
    count++;
  return count > MAX_IN_DETAIL;
}
