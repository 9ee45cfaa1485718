#include "modes/patrol/model/rooms.h"

#include "modes/patrol/model/gap.h"

void room_replace_outline(ProwlDocument *document, int slot, const GArray *outlines, GArray *near) {
  if (outlines->len == 0)
    prowl_document_remove(document, slot);
  for (guint i = 0; i < outlines->len; i++) {
    Entity *room = prowl_document_edit(document, slot);
    if (i > 0) {
      room = entity_copy(room);
      int added = prowl_document_add(document, room);
      g_array_append_val(near, added);
    }
    entity_set_points(room, outline_at(outlines, i).points, outline_at(outlines, i).count);
  }
}

static gboolean holds(const Entity *wall, const Entity *entity) {
  Vec2 place = entity->kind == &door_kind ? polygon_centre(entity->points) : entity->position;
  return wall && entity_has_walls(wall) &&
         box_contains(box_grow(entity_box(wall), DOOR_TOLERANCE), place) &&
         wall_spot_holds(wall_spot_nearest(wall, place), place);
}

static gboolean is_in_wall(const Level *level, const Entity *entity, const GArray *near) {
  for (guint i = 0; i < near->len; i++)
    if (holds(level_get(level, g_array_index(near, int, i)), entity))
      return TRUE;
  return FALSE;
}

GArray *rooms_list_in_walls(const Level *level, const GArray *near) {
  GArray *slots = g_array_new(FALSE, FALSE, sizeof(int));
  for (guint i = 0; i < near->len; i++) {
    const Entity *entity = level_get(level, g_array_index(near, int, i));
    if ((entity->kind == &opening_kind || entity->kind == &door_kind) &&
        is_in_wall(level, entity, near))
      g_array_append_val(slots, g_array_index(near, int, i));
  }
  return slots;
}

void rooms_remove_stranded(ProwlDocument *document, const GArray *in_walls, const GArray *near) {
  const Level *level = prowl_document_get_level(document);
  for (guint i = 0; i < in_walls->len; i++)
    if (!is_in_wall(level, level_get(level, g_array_index(in_walls, int, i)), near))
      prowl_document_remove(document, g_array_index(in_walls, int, i));
}
