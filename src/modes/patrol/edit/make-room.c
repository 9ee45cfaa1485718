/* The room takes over whatever drawn walls run along its outline, and gets an opening wherever they
 * left a gap, so the level is solid in the same places afterwards. */
#include "modes/patrol/edit/make-room.h"

#include "modes/patrol/model/gap.h"
#include "modes/patrol/model/stretch.h"
#include "modes/patrol/model/walls.h"

/* The share of an outline that must be walled for it to be enclosed. */
#define MIN_WALLED 0.5

gboolean make_room_applies(const Entity *entity) {
  return entity->kind == &area_kind || entity->kind == &wall_kind;
}

typedef struct {
  ProwlDocument *document;
  const Level *level;
  GArray *near; /* slots, with those that this step adds */
} Site;

static const Entity *near_at(const Site *site, guint index) {
  return level_get(site->level, g_array_index(site->near, int, index));
}

static void add(const Site *site, Entity *entity) {
  int slot = prowl_document_add(site->document, entity);
  g_array_append_val(site->near, slot);
}

static double tolerance_of(const Entity *wall) {
  return wall->kind == &wall_kind ? wall->thickness / 2 + ON_LINE : DOOR_TOLERANCE;
}

static void add_shared(GArray *stretches, Segment edge, const Entity *other, double tolerance) {
  Stretch shared;
  for (int i = 0; i < entity_edge_count(other); i++)
    if (stretch_shared(edge, polygon_edge(other->points, i), tolerance, &shared))
      g_array_append_val(stretches, shared);
}

static double length_along(const Entity *area, const Entity *wall) {
  g_autoptr(GArray) stretches = g_array_new(FALSE, FALSE, sizeof(Stretch));
  double length = 0;
  for (int i = 0; i < area->points.count; i++)
    add_shared(stretches, polygon_edge(area->points, i), wall, tolerance_of(wall));
  for (guint i = 0; i < stretches->len; i++)
    length += g_array_index(stretches, Stretch, i).to - g_array_index(stretches, Stretch, i).from;
  return length;
}

/* The wall that runs along most of it, or NULL if it is not enclosed. */
static const Entity *main_wall(const Site *site, const Entity *area) {
  const Entity *best = NULL;
  double longest = 0;
  double walled = 0;
  for (guint i = 0; i < site->near->len; i++) {
    const Entity *wall = near_at(site, i);
    double length = wall && entity_has_walls(wall) ? length_along(area, wall) : 0;
    walled += length;
    if (length > longest) {
      longest = length;
      best = wall;
    }
  }
  return walled >= MIN_WALLED * length_along(area, area) ? best : NULL;
}

static void add_opening(const Site *site, Segment edge, Stretch gap, double thickness,
                        Barrier barrier) {
  const Field *width = record_type_find(&opening_kind.type, "width");
  int count = (int)ceil((gap.to - gap.from) / width->max);
  double span = (gap.to - gap.from) / count;
  for (int i = 0; i < count && span - thickness >= width->min; i++) {
    OpeningEntity *opening = (OpeningEntity *)entity_new(&opening_kind);
    opening->entity.position = tidy_point(
        vec2_along(edge.a, vec2_unit(vec2_sub(edge.b, edge.a)), gap.from + (i + 0.5) * span));
    opening->width = tidy(span - thickness);
    opening->barrier = barrier;
    add(site, &opening->entity);
  }
}

/* A door cuts its own gap, and a neighbouring room has its openings already. */
static void add_openings(const Site *site, Segment edge, double thickness) {
  g_autoptr(GArray) closed = g_array_new(FALSE, FALSE, sizeof(Stretch));
  for (guint i = 0; i < site->near->len; i++) {
    const Entity *other = near_at(site, i);
    if (!other || !(entity_has_walls(other) || other->kind == &door_kind))
      continue;
    guint first = closed->len;
    add_shared(closed, edge, other, tolerance_of(other));
    for (guint j = first;
         other->kind == &wall_kind && entity_mask(other) != MASK_ALL && j < closed->len; j++)
      add_opening(site, edge, g_array_index(closed, Stretch, j), thickness,
                  ((const WallEntity *)other)->barrier);
  }
  g_autoptr(GArray) gaps = stretches_invert(closed, vec2_distance(edge.a, edge.b));
  for (guint i = 0; i < gaps->len; i++)
    add_opening(site, edge, g_array_index(gaps, Stretch, i), thickness, BARRIER_NONE);
}

/* The first piece that is left keeps the wall's id. */
static void take_over(const Site *site, int slot, const Entity *area) {
  g_autoptr(Entity) wall = entity_ref(level_get(site->level, slot));
  g_autoptr(GArray) taken = g_array_new(FALSE, FALSE, sizeof(Stretch));
  Chains chains = {0};
  for (int i = 0; i < entity_edge_count(wall); i++) {
    add_shared(g_array_set_size(taken, 0), polygon_edge(wall->points, i), area, tolerance_of(wall));
    chains_add_edge(&chains, polygon_edge(wall->points, i), taken);
  }
  if (chains.count == 0)
    prowl_document_remove(site->document, slot);
  for (int i = 0; i < chains.count; i++) {
    Entity *piece = i ? entity_copy(wall) : prowl_document_edit(site->document, slot);
    entity_set_points(piece, chains.items[i].items, chains.items[i].count);
    if (i)
      add(site, piece);
  }
  chains_clear(&chains);
}

static gboolean convert(const Site *site, int slot) {
  g_autoptr(Entity) area = entity_ref(level_get(site->level, slot));
  const Entity *wall = main_wall(site, area);
  if (!wall)
    return FALSE;
  Entity *room = entity_convert(area, &room_kind);
  room->thickness = wall->thickness;
  room->height = wall->height;
  for (int i = 0; i < area->points.count; i++)
    add_openings(site, polygon_edge(area->points, i), room->thickness);
  for (guint i = 0, count = site->near->len; i < count; i++)
    if (near_at(site, i) && near_at(site, i)->kind == &wall_kind &&
        length_along(area, near_at(site, i)) > 0)
      take_over(site, g_array_index(site->near, int, i), area);
  prowl_document_put(site->document, slot, room);
  return TRUE;
}

static gboolean is_ring(const Entity *wall) {
  Polygon line = wall->points;
  return wall->kind == &wall_kind && line.count > 3 &&
         vec2_equal(line.points[0], line.points[line.count - 1]);
}

/* Cover along a wall is furniture, and no room. */
static gboolean is_meant(ProwlEditor *editor, int slot, const GArray *walls) {
  const Level *level = prowl_editor_get_level(editor);
  const Entity *area = level_get(level, slot);
  if (area->kind != &area_kind || !prowl_editor_can_pick(editor, area))
    return FALSE;
  if (selection_has(prowl_editor_get_selection(editor), slot))
    return TRUE;
  double walled = 0;
  for (guint i = 0; i < walls->len && !entity_is_cover(area); i++) {
    const Entity *wall = level_get(level, g_array_index(walls, int, i));
    if (box_overlaps(entity_box(wall), entity_box(area)))
      walled += length_along(area, wall);
  }
  return walled >= MIN_WALLED * length_along(area, area);
}

static GArray *list_areas(ProwlEditor *editor, const GArray *walls) {
  GArray *areas = g_array_new(FALSE, FALSE, sizeof(int));
  GridQuery query = prowl_editor_query(editor, prowl_editor_get_selection_frame(editor));
  for (int slot = 0; grid_next(&query, &slot);)
    if (is_meant(editor, slot, walls))
      g_array_append_val(areas, slot);
  return areas;
}

static int compare_slots(gconstpointer a, gconstpointer b) {
  return *(const int *)a - *(const int *)b;
}

const char *make_room(ProwlEditor *editor) {
  ProwlDocument *document = prowl_editor_get_document(editor);
  const Level *level = prowl_editor_get_level(editor);
  g_autoptr(GArray) walls = g_array_new(FALSE, FALSE, sizeof(int));
  g_autoptr(GArray) rooms = g_array_new(FALSE, FALSE, sizeof(int));
  prowl_editor_begin(editor, _("Make Room"));
  SELECTION_FOR_EACH (slot, prowl_editor_get_selection(editor))
    if (level_get(level, slot)->kind == &wall_kind)
      g_array_append_val(walls, slot);
  g_autoptr(GArray) areas = list_areas(editor, walls);
  g_array_sort(areas, compare_slots);
  /* A closed wall with no area in it is an outline already. */
  for (guint i = 0, found = areas->len; found == 0 && i < walls->len; i++) {
    const Entity *wall = level_get(level, g_array_index(walls, int, i));
    if (!is_ring(wall))
      continue;
    Entity *area = entity_new(&area_kind);
    entity_set_points(area, wall->points.points, wall->points.count - 1);
    area->name = g_strdup(wall->name);
    g_array_append_vals(areas, &(int){prowl_document_add(document, area)}, 1);
  }

  /* The editor's index knows nothing of this step, so what it adds is listed here. */
  g_autoptr(GArray) added = g_array_new(FALSE, FALSE, sizeof(int));
  for (guint i = 0; i < areas->len; i++) {
    int slot = g_array_index(areas, int, i);
    Box box = box_grow(entity_box(level_get(level, slot)), ON_LINE);
    g_autoptr(GArray) near = g_array_new(FALSE, FALSE, sizeof(int));
    GridQuery query = prowl_editor_query(editor, box);
    for (int other = 0; grid_next(&query, &other);)
      g_array_append_val(near, other);
    for (guint j = 0; j < added->len; j++) {
      const Entity *entity = level_get(level, g_array_index(added, int, j));
      if (entity && box_overlaps(box, entity_box(entity)))
        g_array_append_val(near, g_array_index(added, int, j));
    }
    g_array_sort(near, compare_slots);
    guint known = near->len;
    if (convert(&(Site){.document = document, .level = level, .near = near}, slot))
      g_array_append_val(rooms, slot);
    for (guint j = known; j < near->len; j++)
      if (level_get(level, g_array_index(near, int, j))->kind == &wall_kind)
        g_array_append_val(added, g_array_index(near, int, j));
  }
  if (rooms->len == 0) {
    prowl_document_cancel(document);
    return _("Select an area that has walls along its edges, or a wall that closes on itself");
  }
  prowl_document_commit(document);
  prowl_editor_reveal(editor, (int *)rooms->data, (int)rooms->len);
  return NULL;
}
