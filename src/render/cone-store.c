#include "render/cone-store.h"

enum { MAX_KEPT = 4 * MAX_IN_DETAIL };

typedef struct {
  Cone cone;
  Box aura, depends_on;
  gboolean is_pool;
  gboolean is_whole; /* not cut short for the view or the budget, and so good for later ones */
} Entry;

struct ConeStore {
  GHashTable *entries; /* slot → Entry */
};

static void entry_free(gpointer entry) {
  cone_clear(&((Entry *)entry)->cone);
  g_free(entry);
}

ConeStore *cone_store_new(void) {
  ConeStore *self = g_new0(ConeStore, 1);
  self->entries = g_hash_table_new_full(NULL, NULL, NULL, entry_free);
  return self;
}

void cone_store_free(ConeStore *self) {
  g_hash_table_unref(self->entries);
  g_free(self);
}

Box cone_store_forget(ConeStore *self, const Box *region) {
  Box affected = box_empty();
  GHashTableIter iter;
  g_hash_table_iter_init(&iter, self->entries);
  for (gpointer value = NULL; g_hash_table_iter_next(&iter, NULL, &value);) {
    const Entry *entry = value;
    if (region && !box_overlaps(entry->depends_on, *region))
      continue;
    affected = box_union(affected, entry->aura);
    g_hash_table_iter_remove(&iter);
  }
  return affected;
}

gboolean cone_store_is_full(const ConeStore *self) {
  return g_hash_table_size(self->entries) > MAX_KEPT;
}

static const Entry *find(const ConeStore *self, int slot) {
  return g_hash_table_lookup(self->entries, GINT_TO_POINTER(slot));
}

static gboolean find_lamp(const CanvasView *canvas, const Entity *entity, Lamp *lamp) {
  if (!canvas->shows_light || !entity->kind->add_lighting || entity->kind->shape != SHAPE_POINT)
    return FALSE;
  Lighting own = {0};
  entity->kind->add_lighting(entity, &own);
  *lamp = own.lamps.count ? own.lamps.items[0] : (Lamp){0};
  lighting_clear(&own);
  return lamp->radius > 0;
}

/* A wall beyond its range may still shade what it sees. */
static Box with_lamps(Box aura, const Lighting *lighting) {
  GridQuery query = grid_query(&lighting->lamp_grid, aura);
  for (int i = 0; grid_next(&query, &i);)
    aura = box_include(aura, lighting->lamps.items[i].position);
  return aura;
}

static Entry work_out(const CanvasView *canvas, const Surroundings *surroundings,
                      const Entity *entity) {
  Box aura = entity_aura(entity, prowl_editor_get_level(canvas->editor));
  Entry entry = {.aura = aura, .depends_on = aura};
  Sight sight;
  Lamp lamp;
  if (canvas_view_find_sight(canvas, entity, &sight)) {
    entry.cone = surroundings_cone(surroundings, sight, entity->radius);
    entry.aura = box_grow(sight_box(&sight), 2 * entity->radius);
    entry.depends_on = with_lamps(entry.aura, &surroundings->lighting);
  } else if (find_lamp(canvas, entity, &lamp)) {
    entry.cone = cone_of_lamp(lamp, &surroundings->collision);
    entry.is_pool = TRUE;
  }
  entry.depends_on = box_grow(entry.depends_on, GAP_REACH);
  entry.is_whole = !work_budget_is_spent(&surroundings->budget) &&
                   box_encloses(canvas_view_aura(canvas, entity), aura);
  return entry;
}

void cone_store_fill(ConeStore *self, const CanvasView *canvas) {
  const Level *level = prowl_editor_get_level(canvas->editor);
  g_autoptr(GArray) missing = g_array_new(FALSE, FALSE, sizeof(int));
  Box region = box_empty();
  GridQuery query = prowl_editor_query(canvas->editor, canvas_view_reach(canvas));
  for (int slot = 0; grid_next(&query, &slot);) {
    const Entity *entity = level_get(level, slot);
    Sight sight;
    Lamp lamp;
    if ((find(self, slot) && find(self, slot)->is_whole) ||
        !(canvas_view_find_sight(canvas, entity, &sight) || find_lamp(canvas, entity, &lamp)))
      continue;
    g_hash_table_remove(self->entries, GINT_TO_POINTER(slot));
    g_array_append_val(missing, slot);
    region = box_union(region, canvas_view_aura(canvas, entity));
  }
  if (box_is_empty(region))
    return;
  g_autoptr(Surroundings) surroundings = canvas_view_survey(canvas, region);
  for (guint i = 0; i < missing->len && !work_budget_is_spent(&surroundings->budget); i++) {
    int slot = g_array_index(missing, int, i);
    Entry entry = work_out(canvas, surroundings, level_get(level, slot));
    g_hash_table_insert(self->entries, GINT_TO_POINTER(slot), g_memdup2(&entry, sizeof entry));
  }
}

/* A lamp that there was no time for gets a plain disc. */
void cone_store_draw_pools(const ConeStore *self, const CanvasView *canvas) {
  Painter2D *painter = canvas->painter;
  Colour colour = canvas->palette->lamplit;
  GridQuery query = prowl_editor_query(canvas->editor, canvas_view_reach(canvas));
  for (int slot = 0; grid_next(&query, &slot);) {
    const Entry *entry = find(self, slot);
    Lamp lamp;
    if (entry && entry->is_pool)
      painter->class->cone(painter, &entry->cone, colour, colour);
    else if (find_lamp(canvas, level_get(prowl_editor_get_level(canvas->editor), slot), &lamp))
      painter_disc(painter, lamp.position, lamp.radius * painter->zoom, colour);
  }
}

void cone_store_draw_sight(const ConeStore *self, const CanvasView *canvas, int slot) {
  const Entity *entity = level_get(prowl_editor_get_level(canvas->editor), slot);
  Sight sight;
  if (!canvas_view_find_sight(canvas, entity, &sight) || !find(self, slot))
    return;
  Drawing drawing = canvas_view_drawing(canvas);
  drawing_add_cone(&drawing, &find(self, slot)->cone);
}
