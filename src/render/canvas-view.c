#include "render/canvas-view.h"

/* How far an icon or an arrow may stick out of its entity's extent. */
#define OVERHANG_PIXELS 32.0
#define OVERHANG_METRES 1.5

/* Cones are cut off well outside the view, where it doesn't show that they meet nothing. */
#define SURVEY_MARGIN 32.0

enum { DERIVING_STEPS = 20000000, SURVEYING_STEPS = 200000000, MAX_SURVEYED = 10 * MAX_IN_DETAIL };

Drawing canvas_view_drawing(const CanvasView *canvas) {
  return (Drawing){.painter = canvas->painter,
                   .palette = canvas->palette,
                   .level = prowl_editor_get_level(canvas->editor),
                   .is_overview = canvas->is_overview,
                   .shows_future = canvas->forecast && canvas->forecast->status->tick > 0,
                   .shows_senses = canvas->shows_vision,
                   .shows_light = canvas->shows_light};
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

gboolean canvas_view_find_sight(const CanvasView *canvas, const Entity *entity, Sight *sight) {
  return entity->kind->sight && !canvas->is_overview && !canvas_view_drawing(canvas).shows_future &&
         entity->kind->sight(entity, prowl_editor_get_document(canvas->editor), sight) &&
         canvas_view_shows_sight(canvas, sight->range);
}

Box canvas_view_aura(const CanvasView *canvas, const Entity *entity) {
  Box aura = entity_aura(entity, prowl_editor_get_level(canvas->editor));
  Box near = box_grow(viewport_box(&canvas->view), SURVEY_MARGIN);
  return box_is_empty(aura) || !box_overlaps(aura, near)
             ? box_empty()
             : box_union(box_intersection(aura, near),
                         box_around(box_centre(aura), 2 * entity->radius));
}

/* Where there may be solids that cast a shadow into a region. */
static Box find_shadowing(const CanvasView *canvas, Box region) {
  Box needed = region;
  GridQuery query = prowl_editor_query(canvas->editor, region);
  for (int slot = 0; grid_next(&query, &slot);) {
    const Entity *entity = level_get(prowl_editor_get_level(canvas->editor), slot);
    if (entity->kind->add_lighting && entity->kind->shape == SHAPE_POINT)
      needed = box_include(needed, entity->position);
  }
  return needed;
}

static gboolean holds_more_than(const CanvasView *canvas, Box region, int most) {
  GridQuery query = prowl_editor_query(canvas->editor, region);
  int count = 0;
  for (int slot = 0; count <= most && grid_next(&query, &slot);)
    count++;
  return count > most;
}

/* The window waits for this, so it does without cones and shadows where they would take long. */
static Surroundings *survey(const CanvasView *canvas, Box region, Box shadowing) {
  const Level *level = prowl_editor_get_level(canvas->editor);
  Surroundings *surroundings = surroundings_new(level, level_settings(level)->bounds);
  Box needed = box_union(region, shadowing);
  gboolean has_solids = !box_is_empty(shadowing) && !holds_more_than(canvas, needed, MAX_SURVEYED);
  g_autoptr(Pieces) pieces = has_solids ? canvas_view_derive(canvas, needed) : NULL;
  GridQuery query = prowl_editor_query(canvas->editor, has_solids ? needed : region);
  for (int slot = 0; grid_next(&query, &slot);) {
    const Entity *entity = level_get(level, slot);
    if (has_solids)
      surroundings_add(surroundings, pieces, entity);
    else if (entity->kind->add_lighting)
      entity->kind->add_lighting(entity, &surroundings->lighting);
  }
  surroundings_set_budget(
      surroundings, (WorkBudget){.spent = WORK_BUDGET_STEPS + (has_solids ? -SURVEYING_STEPS : 1)});
  return surroundings;
}

Surroundings *canvas_view_survey_lighting(const CanvasView *canvas, Box region) {
  return survey(canvas, region, box_empty());
}

Surroundings *canvas_view_survey(const CanvasView *canvas, Box region) {
  return survey(canvas, region, find_shadowing(canvas, region));
}

double canvas_view_overhang(const CanvasView *canvas) {
  return canvas->is_overview ? OVERVIEW_OVERHANG_PIXELS / canvas->view.zoom
                             : OVERHANG_PIXELS / canvas->view.zoom + OVERHANG_METRES;
}

Box canvas_view_reach(const CanvasView *canvas) {
  return box_grow(viewport_box(&canvas->view), canvas_view_overhang(canvas));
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
  return holds_more_than(canvas, viewport_box(&canvas->view), MAX_IN_DETAIL);
}
