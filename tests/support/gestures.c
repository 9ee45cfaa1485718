#include "gestures.h"

ProwlEditor *editor_for_level(const Level *level) {
  g_autoptr(ProwlDocument) document = prowl_document_new(level);
  return prowl_editor_new(document);
}

ProwlEditor *editor_with(const char *entities) {
  g_autoptr(Level) level = test_level("", entities);
  return editor_for_level(level);
}

void use_tool(ProwlEditor *editor, const char *name) {
  const ToolInfo *info = prowl_editor_get_editing(editor)->tools;
  while (info->name && !g_str_equal(info->name, name))
    info++;
  g_assert_nonnull(info->name);
  prowl_editor_use_tool(editor, info);
}

void set_tool_option(ProwlEditor *editor, const char *name, double value) {
  Tool *tool = prowl_editor_get_tool(editor);
  const Field *field = record_type_find(tool->info->options, name);
  if (field->type == FIELD_CHOICE)
    FIELD_VALUE(int, field, tool->options) = (int)value;
  else
    field_set_number(field, tool->options, value);
}

void click(ProwlEditor *editor, Pointer pointer) {
  prowl_editor_move(editor, pointer);
  prowl_editor_press(editor, pointer);
  prowl_editor_release(editor, pointer);
}

void double_click(ProwlEditor *editor, Pointer pointer) {
  click(editor, pointer);
  pointer.is_double = TRUE;
  click(editor, pointer);
}

void start_drag(ProwlEditor *editor, Pointer from, Pointer to) {
  Pointer halfway = to;
  halfway.place = vec2_lerp(from.place, to.place, 0.5);
  prowl_editor_move(editor, from);
  prowl_editor_press(editor, from);
  prowl_editor_move(editor, halfway);
  prowl_editor_move(editor, to);
}

void drag(ProwlEditor *editor, Pointer from, Pointer to) {
  start_drag(editor, from, to);
  prowl_editor_release(editor, to);
}

Handle find_handle(ProwlEditor *editor, HandleRole role, int index) {
  g_autoptr(GArray) handles = handles_list(editor);
  for (guint i = 0; i < handles->len; i++) {
    Handle handle = g_array_index(handles, Handle, i);
    if (handle.role == role && (handle.index == index || role > HANDLE_INSERT))
      return handle;
  }
  g_error("There is no handle %d of role %d", index, role);
}

void drag_handle(ProwlEditor *editor, HandleRole role, int index, Pointer to) {
  Handle handle = find_handle(editor, role, index);
  to.place = vec2_add(to.place, vec2_sub(handle.place, handle.anchor));
  drag(editor, (Pointer){.place = handle.place}, to);
}

void select_ids(ProwlEditor *editor, const char *ids) {
  g_auto(GStrv) words = g_strsplit(ids, " ", -1);
  g_autoptr(GArray) slots = g_array_new(FALSE, FALSE, sizeof(int));
  for (int i = 0; words[i]; i++) {
    int slot = prowl_document_find(prowl_editor_get_document(editor),
                                   (gint32)g_ascii_strtoll(words[i], NULL, 10));
    g_assert_cmpint(slot, !=, NO_SLOT);
    g_array_append_val(slots, slot);
  }
  prowl_editor_select(editor, (int *)slots->data, (int)slots->len);
}

void run_command(ProwlEditor *editor, const char *name) {
  const EntityCommand *command = prowl_editor_get_editing(editor)->commands;
  while (!g_str_equal(command->name, name))
    command++;
  g_assert_true(arrange_can_run(editor, command));
  arrange_run(editor, command);
}

void set_number(ProwlEditor *editor, FieldPath path, int part, double value) {
  g_assert_true(inspect_has(editor, &path));
  inspect_set_number(editor, &path, part, value);
}

const Entity *entity_of(ProwlEditor *editor, gint32 id) {
  const Entity *entity = level_get(prowl_editor_get_level(editor),
                                   prowl_document_find(prowl_editor_get_document(editor), id));
  g_assert_nonnull(entity);
  return entity;
}

const GuardEntity *guard_of(ProwlEditor *editor, gint32 id) {
  g_assert_true(entity_of(editor, id)->kind == &guard_kind);
  return (const GuardEntity *)entity_of(editor, id);
}

int count_of(ProwlEditor *editor, const Kind *kind) {
  int count = 0;
  LEVEL_FOR_EACH (slot, prowl_editor_get_level(editor), kind)
    count++;
  return count;
}

const char *undo_name(ProwlEditor *editor) {
  return prowl_document_get_undo_name(prowl_editor_get_document(editor));
}

char *saved_text(ProwlEditor *editor) {
  return level_to_text(prowl_editor_get_level(editor));
}

static char *trimmed(GString *text) {
  return g_strchug(g_string_free(text, FALSE));
}

char *selected_ids(ProwlEditor *editor) {
  GString *text = g_string_new(NULL);
  const Level *level = prowl_editor_get_level(editor);
  LEVEL_FOR_EACH (slot, level, NULL)
    if (selection_has(prowl_editor_get_selection(editor), slot))
      g_string_append_printf(text, " %d", level_get(level, slot)->id);
  return trimmed(text);
}

char *sketched_measures(ProwlEditor *editor) {
  GString *text = g_string_new(NULL);
  const GArray *measures = prowl_editor_get_sketch(editor)->measures;
  for (guint i = 0; i < measures->len; i++)
    g_string_append_printf(text, " %s", g_array_index(measures, Measure, i).text);
  return trimmed(text);
}

static void append_points(GString *text, const Vec2 *points, int count) {
  for (int i = 0; i < count; i++)
    g_string_append_printf(text, " %g,%g", round(points[i].x * 100) / 100 + 0.0,
                           round(points[i].y * 100) / 100 + 0.0);
}

char *shapes_of(ProwlEditor *editor, const Kind *kind) {
  GString *text = g_string_new(NULL);
  LEVEL_FOR_EACH (slot, prowl_editor_get_level(editor), kind) {
    const Entity *entity = level_get(prowl_editor_get_level(editor), slot);
    g_string_append(text, text->len ? " |" : "");
    append_points(text, &entity->position, entity->kind->shape == SHAPE_POINT);
    append_points(text, entity->points.points, entity->points.count);
  }
  return trimmed(text);
}

char *route_of(ProwlEditor *editor, gint32 id) {
  GString *text = g_string_new(NULL);
  Polygon corners = guard_route_corners(guard_of(editor, id),
                                        level_settings(prowl_editor_get_level(editor))->seed);
  append_points(text, corners.points, corners.count);
  free(corners.points);
  return trimmed(text);
}
