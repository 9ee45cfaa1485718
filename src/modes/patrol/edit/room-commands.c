#include "modes/patrol/edit/room-commands.h"

#include "modes/patrol/model/rooms.h"

static const char *too_many_corners(void) {
  return _("These rooms have too many corners");
}

static double area_at(const Level *level, int slot) {
  return fabs(polygon_signed_area(level_get(level, slot)->points));
}

static int compare_rooms(gconstpointer a, gconstpointer b, gpointer level) {
  double difference = area_at(level, *(const int *)b) - area_at(level, *(const int *)a);
  return difference != 0 ? (difference > 0) - (difference < 0) : *(const int *)a - *(const int *)b;
}

/* The largest first. */
static GArray *list_rooms(ProwlEditor *editor) {
  const Level *level = prowl_editor_get_level(editor);
  GArray *rooms = g_array_new(FALSE, FALSE, sizeof(int));
  prowl_editor_cancel(editor);
  SELECTION_FOR_EACH (slot, prowl_editor_get_selection(editor))
    if (level_get(level, slot)->kind == &room_kind)
      g_array_append_val(rooms, slot);
  g_array_sort_with_data(rooms, compare_rooms, (gpointer)level);
  return rooms;
}

static GArray *list_near(ProwlEditor *editor) {
  GArray *near = g_array_new(FALSE, FALSE, sizeof(int));
  GridQuery query =
      prowl_editor_query(editor, box_grow(prowl_editor_get_selection_frame(editor), 1));
  for (int slot = 0; grid_next(&query, &slot);)
    g_array_append_val(near, slot);
  return near;
}

/* Its triggers, its properties and the guards that are tied to it go to the room that stays. */
static void merge_into(ProwlDocument *document, int slot, int other_slot) {
  const Level *level = prowl_document_get_level(document);
  const Field *field = record_type_find(&room_kind.type, "triggers");
  AreaEntity *room = prowl_document_edit(document, slot);
  const AreaEntity *other = (const AreaEntity *)level_get(level, other_slot);
  for (int i = 0; i < other->triggers.count; i++) {
    void *trigger = field_list_insert(field, room, room->triggers.count);
    record_clear(field->record, trigger);
    record_copy(field->record, trigger, field_list_item(field, other, i));
  }
  for (int i = 0; i < other->entity.properties.count; i++) {
    const Member *member = &other->entity.properties.items[i];
    if (!members_find(room->entity.properties, member->name))
      members_set(&room->entity.properties, member->name, member->type, member->value);
  }
  if (!room->entity.name)
    room->entity.name = g_strdup(other->entity.name);
  prowl_document_redirect_links(document, other->entity.id, room->entity.id);
  prowl_document_remove(document, other_slot);
}

const char *rooms_join(ProwlEditor *editor) {
  const Level *level = prowl_editor_get_level(editor);
  ProwlDocument *document = prowl_editor_get_document(editor);
  g_autoptr(GArray) rooms = list_rooms(editor);
  const int *slots = (int *)rooms->data;
  g_autofree Polygon *outlines = g_new(Polygon, rooms->len);
  int triggers = 0;
  for (guint i = 0; i < rooms->len; i++) {
    outlines[i] = level_get(level, slots[i])->points;
    triggers += ((const AreaEntity *)level_get(level, slots[i]))->triggers.count;
  }
  g_autoptr(GArray) joined = outline_union(outlines, (int)rooms->len);
  if (!joined)
    return too_many_corners();
  if (outlines_have_hole(joined))
    return _("The joined room would have a hole. Select the room in the middle too");
  if (joined->len != 1)
    return _("Only rooms that share a wall or overlap can be joined");
  if (triggers > LIMIT_TRIGGERS)
    return _("The joined room would have too many triggers");

  g_autoptr(GArray) near = list_near(editor);
  g_autoptr(GArray) in_walls = rooms_list_in_walls(level, near);
  prowl_editor_begin(editor, _("Join Rooms"));
  for (guint i = 1; i < rooms->len; i++)
    merge_into(document, slots[0], slots[i]);
  room_replace_outline(document, slots[0], joined, near);
  rooms_remove_stranded(document, in_walls, near);
  prowl_document_commit(document);
  prowl_editor_select(editor, slots, 1);
  return NULL;
}

/* The smallest stays, alone in the selection, so that one more key deletes it. */
const char *rooms_subtract(ProwlEditor *editor) {
  const Level *level = prowl_editor_get_level(editor);
  ProwlDocument *document = prowl_editor_get_document(editor);
  g_autoptr(GArray) rooms = list_rooms(editor);
  const int *slots = (int *)rooms->data;
  Polygon taken = level_get(level, slots[rooms->len - 1])->points;
  g_autoptr(GArray) near = list_near(editor);
  g_autoptr(GArray) in_walls = rooms_list_in_walls(level, near);
  const char *refusal = NULL;
  gboolean overlaps = FALSE;
  prowl_editor_begin(editor, _("Subtract Rooms"));
  for (guint i = 0; i + 1 < rooms->len && !refusal; i++) {
    g_autoptr(GArray) shared = outline_intersection(level_get(level, slots[i])->points, taken);
    g_autoptr(GArray) rest = outline_difference(level_get(level, slots[i])->points, taken);
    if (!shared || !rest)
      refusal = too_many_corners();
    else if (outlines_have_hole(rest))
      refusal = _("A room can stand inside another as it is, without a hole cut for it");
    else if (shared->len)
      room_replace_outline(document, slots[i], rest, near);
    overlaps = overlaps || (shared && shared->len);
  }
  if (refusal || !overlaps) {
    prowl_document_cancel(document);
    return refusal ? refusal : _("These rooms don’t overlap");
  }
  rooms_remove_stranded(document, in_walls, near);
  prowl_document_commit(document);
  prowl_editor_select(editor, &slots[rooms->len - 1], 1);
  return NULL;
}
