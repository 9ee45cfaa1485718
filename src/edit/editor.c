#include "edit/editor.h"

#include "edit/slot-index.h"
#include "edit/typing.h"
#include "model/prototype.h"

#define DRAG_THRESHOLD_PIXELS 4

typedef enum { BUTTON_UP, BUTTON_DOWN, BUTTON_DRAGGING } ButtonState;

struct _ProwlEditor {
  GObject parent_instance;
  ProwlDocument *document;
  ProwlProject *project;
  char *identity;
  EditorOptions options;
  Grid index;
  double indexed_seed;
  SlotIndex kinds, groups;
  TagIndex *tags;
  Selection selection;
  GHashTable *filters[SECTION_TYPE_COUNT]; /* a section's key → a bit for each Filter */
  Vec2 watched_spot;
  gboolean has_watched_spot;

  Tool *tool;
  GHashTable *tool_options; /* ToolInfo → record */
  Sketch sketch;
  ButtonState button;
  Pointer pressed;
};

G_DEFINE_FINAL_TYPE(ProwlEditor, prowl_editor, G_TYPE_OBJECT)

static void free_tool(Tool *tool) {
  if (tool->info->class->clear)
    tool->info->class->clear(tool);
  g_free(tool);
}

static void finalize(GObject *object) {
  ProwlEditor *self = PROWL_EDITOR(object);
  free_tool(self->tool);
  g_hash_table_unref(self->tool_options);
  sketch_clear(&self->sketch);
  selection_clear(&self->selection);
  grid_clear(&self->index);
  slot_index_clear(&self->kinds);
  slot_index_clear(&self->groups);
  tag_index_free(self->tags);
  for (SectionType type = 0; type < SECTION_TYPE_COUNT; type++)
    g_hash_table_unref(self->filters[type]);
  g_free(self->identity);
  g_object_unref(self->document);
  g_clear_object(&self->project);
  G_OBJECT_CLASS(prowl_editor_parent_class)->finalize(object);
}

static void prowl_editor_class_init(ProwlEditorClass *class) {
  static const char *const signals[] = {"selection-changed", "tool-changed",  "filter-changed",
                                        "text-wanted",       "watch-changed", "redraw",
                                        "types-changed"};
  G_OBJECT_CLASS(class)->finalize = finalize;
  g_signal_new("damaged", PROWL_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_POINTER);
  g_signal_new("refused", PROWL_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_STRING);
  for (int i = 0; i < COUNT_OF(signals); i++)
    g_signal_new(signals[i], PROWL_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
}

static void prowl_editor_init(ProwlEditor *self) {
  self->identity = g_uuid_string_random();
  self->options = (EditorOptions){0.04, 0.5, TRUE, TRUE};
  self->tool_options = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  slot_index_init(&self->kinds);
  slot_index_init(&self->groups);
  self->tags = tag_index_new();
  for (SectionType type = 0; type < SECTION_TYPE_COUNT; type++)
    self->filters[type] = g_hash_table_new(NULL, NULL);
  selection_init(&self->selection);
  sketch_init(&self->sketch);
}

ProwlDocument *prowl_editor_get_document(ProwlEditor *self) {
  return self->document;
}
const Level *prowl_editor_get_level(ProwlEditor *self) {
  return prowl_document_get_level(self->document);
}
const Editing *prowl_editor_get_editing(ProwlEditor *self) {
  return editing_of(prowl_editor_get_level(self)->mode);
}
EditorOptions *prowl_editor_get_options(ProwlEditor *self) {
  return &self->options;
}
Sketch *prowl_editor_get_sketch(ProwlEditor *self) {
  return &self->sketch;
}
const char *prowl_editor_get_identity(ProwlEditor *self) {
  return self->identity;
}
const Selection *prowl_editor_get_selection(ProwlEditor *self) {
  return &self->selection;
}
Tool *prowl_editor_get_tool(ProwlEditor *self) {
  return self->tool;
}
const TagIndex *prowl_editor_get_tags(ProwlEditor *self) {
  return self->tags;
}

GridQuery prowl_editor_query(ProwlEditor *self, Box region) {
  return grid_query(&self->index, region);
}

static void index_slot(ProwlEditor *self, int slot) {
  const Level *level = prowl_editor_get_level(self);
  const Entity *entity = level_get(level, slot);
  tag_index_put(self->tags, slot, entity);
  if (slot == SETTINGS_SLOT)
    return;
  slot_index_put(&self->kinds, slot, entity ? entity->kind : NULL);
  slot_index_put(&self->groups, slot, entity ? section_of_group(entity->group).key : NULL);
  if (!entity) {
    grid_remove(&self->index, slot);
    return;
  }
  grid_put(&self->index, slot, box_union(entity_extent(entity, level), entity_aura(entity, level)));
}

static void index_all(ProwlEditor *self) {
  const Level *level = prowl_editor_get_level(self);
  self->indexed_seed = level_settings(level)->seed;
  index_slot(self, SETTINGS_SLOT);
  LEVEL_FOR_EACH (slot, level, NULL)
    index_slot(self, slot);
}

static void reselect(ProwlEditor *self) {
  prowl_editor_select(self, (int *)self->selection.slots->data, selection_count(&self->selection));
}

static Box indexed_box(const ProwlEditor *self, int slot) {
  const GridItem *item = slot < self->index.entries.count ? &self->index.entries.items[slot] : NULL;
  return item && slot != SETTINGS_SLOT && item->cell.level >= 0 ? item->box : box_empty();
}

static void on_types_changed(ProwlEditor *self) {
  if (self->tool->type_name && !tool_get_type(self->tool))
    prowl_editor_rest_tool(self);
  g_signal_emit_by_name(self, "types-changed");
}

static void on_slots_changed(ProwlEditor *self, const GArray *slots) {
  gboolean any_gone = FALSE;
  gboolean has_settings = FALSE;
  Box damage = box_empty();
  for (guint i = 0; i < slots->len; i++) {
    int slot = g_array_index(slots, int, i);
    has_settings = has_settings || slot == SETTINGS_SLOT;
    damage = box_union(damage, indexed_box(self, slot));
    index_slot(self, slot);
    damage = box_union(damage, indexed_box(self, slot));
    any_gone = any_gone || !level_get(prowl_editor_get_level(self), slot);
  }
  /* Every random route depends on the seed. */
  if (level_settings(prowl_editor_get_level(self))->seed != self->indexed_seed)
    index_all(self);
  /* An edit may have put something into a hidden or locked section. */
  if (any_gone || (!prowl_document_is_editing(self->document) &&
                   (prowl_editor_has_filters(self, SECTION_ROOM) ||
                    prowl_editor_has_filters(self, SECTION_GROUP))))
    reselect(self);
  if (has_settings && !prowl_document_is_editing(self->document))
    on_types_changed(self);
  g_signal_emit_by_name(self, "damaged", has_settings ? NULL : &damage);
  g_signal_emit_by_name(self, "redraw");
}

ProwlEditor *prowl_editor_new(ProwlDocument *document) {
  ProwlEditor *self = g_object_new(PROWL_TYPE_EDITOR, NULL);
  self->document = g_object_ref(document);
  index_all(self);
  prowl_editor_rest_tool(self);
  g_signal_connect_object(document, "changed", G_CALLBACK(on_slots_changed), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(document, "previewed", G_CALLBACK(on_slots_changed), self,
                          G_CONNECT_SWAPPED);
  return self;
}

int prowl_editor_find_room_beyond(ProwlEditor *self, const Entity *entity, int room) {
  return section_find_room(prowl_editor_get_level(self), &self->index,
                           prowl_editor_get_editing(self)->room_kind, entity, room);
}

Section prowl_editor_find_section(ProwlEditor *self, const Entity *entity, SectionType type) {
  if (type == SECTION_KIND)
    return section_of_kind(entity->kind);
  if (type == SECTION_GROUP)
    return section_of_group(entity->group);
  gboolean has_rooms =
      slot_index_count(&self->kinds, prowl_editor_get_editing(self)->room_kind) > 0;
  return section_of_room(has_rooms ? prowl_editor_find_room_beyond(self, entity, NO_SLOT)
                                   : NO_SLOT);
}

static const SlotIndex *index_for(ProwlEditor *self, Section section) {
  g_assert(section.type != SECTION_ROOM);
  return section.type == SECTION_KIND ? &self->kinds : &self->groups;
}

int prowl_editor_count_members(ProwlEditor *self, Section section) {
  return slot_index_count(index_for(self, section), section.key);
}

void prowl_editor_list_members(ProwlEditor *self, Section section, int most, GArray *slots) {
  slot_index_list(index_for(self, section), section.key, most, slots);
}

static guint filters_of(ProwlEditor *self, Section section) {
  return GPOINTER_TO_UINT(g_hash_table_lookup(self->filters[section.type], section.key));
}

gboolean prowl_editor_has_section_filter(ProwlEditor *self, Section section, Filter filter) {
  return (filters_of(self, section) & 1U << filter) != 0;
}

gboolean prowl_editor_has_filters(ProwlEditor *self, SectionType type) {
  return g_hash_table_size(self->filters[type]) > 0;
}

static void announce_filters(ProwlEditor *self) {
  reselect(self);
  g_signal_emit_by_name(self, "filter-changed");
  g_signal_emit_by_name(self, "redraw");
}

void prowl_editor_set_section_filter(ProwlEditor *self, Section section, Filter filter,
                                     gboolean on) {
  if (!section.key || prowl_editor_has_section_filter(self, section, filter) == !!on)
    return;
  prowl_editor_cancel(self);
  guint bits = filters_of(self, section) ^ 1U << filter;
  if (bits)
    g_hash_table_insert(self->filters[section.type], (gpointer)section.key, GUINT_TO_POINTER(bits));
  else
    g_hash_table_remove(self->filters[section.type], section.key);
  announce_filters(self);
}

void prowl_editor_clear_filters(ProwlEditor *self) {
  prowl_editor_cancel(self);
  for (SectionType type = 0; type < SECTION_TYPE_COUNT; type++)
    g_hash_table_remove_all(self->filters[type]);
  announce_filters(self);
}

gboolean prowl_editor_has_filter(ProwlEditor *self, const Kind *kind, Filter filter) {
  return prowl_editor_has_section_filter(self, section_of_kind(kind), filter);
}

void prowl_editor_set_filter(ProwlEditor *self, const Kind *kind, Filter filter, gboolean on) {
  prowl_editor_set_section_filter(self, section_of_kind(kind), filter, on);
}

static guint filters_over(ProwlEditor *self, const Entity *entity) {
  guint bits = 0;
  for (SectionType type = 0; type < SECTION_TYPE_COUNT; type++)
    if (prowl_editor_has_filters(self, type))
      bits |= filters_of(self, prowl_editor_find_section(self, entity, type));
  return bits;
}

gboolean prowl_editor_is_hidden(ProwlEditor *self, const Entity *entity) {
  return (filters_over(self, entity) & 1U << FILTER_HIDDEN) != 0;
}

gboolean prowl_editor_can_pick(ProwlEditor *self, const Entity *entity) {
  return entity && !filters_over(self, entity);
}

void prowl_editor_select(ProwlEditor *self, const int *slots, int count) {
  g_autoptr(GArray) allowed = g_array_new(FALSE, FALSE, sizeof(int));
  for (int i = 0; i < count; i++)
    if (slots[i] != SETTINGS_SLOT &&
        prowl_editor_can_pick(self, level_get(prowl_editor_get_level(self), slots[i])))
      g_array_append_val(allowed, slots[i]);
  if (selection_set(&self->selection, (int *)allowed->data, (int)allowed->len)) {
    g_signal_emit_by_name(self, "selection-changed");
    g_signal_emit_by_name(self, "redraw");
  }
}

void prowl_editor_reveal(ProwlEditor *self, const int *slots, int count) {
  for (SectionType type = 0; type < SECTION_TYPE_COUNT; type++)
    for (int i = 0; i < count && prowl_editor_has_filters(self, type); i++) {
      const Entity *entity = level_get(prowl_editor_get_level(self), slots[i]);
      prowl_editor_set_section_filter(self, prowl_editor_find_section(self, entity, type),
                                      FILTER_HIDDEN, FALSE);
    }
  prowl_editor_select(self, slots, count);
}

void prowl_editor_select_all(ProwlEditor *self, const Kind *kind) {
  g_autoptr(GArray) slots = g_array_new(FALSE, FALSE, sizeof(int));
  prowl_editor_cancel(self);
  LEVEL_FOR_EACH (slot, prowl_editor_get_level(self), kind)
    if (kind || !entity_is_locked(level_get(prowl_editor_get_level(self), slot)))
      g_array_append_val(slots, slot);
  prowl_editor_select(self, (int *)slots->data, (int)slots->len);
}

Box prowl_editor_get_selection_frame(ProwlEditor *self) {
  Box frame = box_empty();
  SELECTION_FOR_EACH (slot, &self->selection)
    frame = box_union(frame, entity_frame(level_get(prowl_editor_get_level(self), slot)));
  return frame;
}

const Vec2 *prowl_editor_get_watched_spot(ProwlEditor *self) {
  return self->has_watched_spot ? &self->watched_spot : NULL;
}

void prowl_editor_set_watched_spot(ProwlEditor *self, const Vec2 *spot) {
  if (spot ? self->has_watched_spot && vec2_equal(*spot, self->watched_spot)
           : !self->has_watched_spot)
    return;
  self->has_watched_spot = spot != NULL;
  self->watched_spot = spot ? *spot : vec2(0, 0);
  g_signal_emit_by_name(self, "watch-changed");
  g_signal_emit_by_name(self, "redraw");
}

static void announce_tool(ProwlEditor *self) {
  g_signal_emit_by_name(self, "tool-changed");
  g_signal_emit_by_name(self, "redraw");
}

static Tool *use_tool(ProwlEditor *self, const ToolInfo *info, const char *type_name) {
  if (self->tool) {
    prowl_editor_cancel(self);
    free_tool(self->tool);
  }
  if (info->options && !g_hash_table_contains(self->tool_options, info)) {
    void *options = g_malloc(info->options->size);
    record_init(info->options, options);
    g_hash_table_insert(self->tool_options, (gpointer)info, options);
  }
  self->tool = g_malloc0(info->class->size);
  *self->tool = (Tool){info, self, .options = g_hash_table_lookup(self->tool_options, info),
                       .type_name = g_intern_string(type_name)};
  announce_tool(self);
  return self->tool;
}

Tool *prowl_editor_use_tool(ProwlEditor *self, const ToolInfo *info) {
  return use_tool(self, info, NULL);
}

gboolean prowl_editor_use_type(ProwlEditor *self, const char *name) {
  const Entity *type = level_find_type(prowl_editor_get_level(self), name);
  for (const ToolInfo *info = prowl_editor_get_editing(self)->tools; type && info->name; info++)
    if (info->kind == type->kind)
      return use_tool(self, info, name) != NULL;
  return FALSE;
}

void prowl_editor_rest_tool(ProwlEditor *self) {
  prowl_editor_use_tool(self, prowl_editor_get_editing(self)->tools);
}

/* Runs one of the tool's functions, and announces whatever that changed. */
#define CALL_TOOL(self, function, ...)                                                             \
  G_STMT_START {                                                                                   \
    const char *hint = (self)->tool->info->class->hint((self)->tool);                              \
    gboolean was_blank = sketch_is_blank(&(self)->sketch);                                         \
    sketch_reset(&(self)->sketch);                                                                 \
    if ((self)->tool->info->class->function)                                                       \
      (self)->tool->info->class->function((self)->tool, __VA_ARGS__);                              \
    announce_changes((self), hint, was_blank);                                                     \
  }                                                                                                \
  G_STMT_END

static void announce_changes(ProwlEditor *self, const char *hint, gboolean was_blank) {
  typing_show(self->tool, prowl_editor_is_pressed(self), &self->sketch);
  if (hint != self->tool->info->class->hint(self->tool))
    g_signal_emit_by_name(self, "tool-changed");
  if (!was_blank || !sketch_is_blank(&self->sketch))
    g_signal_emit_by_name(self, "redraw");
}

static Pointer exactly(Vec2 place) {
  return (Pointer){.place = place, .is_exact = TRUE};
}

/* Remembers the pointer, and returns it where a typed length puts it. */
static Pointer constrain(ProwlEditor *self, Pointer pointer) {
  if (!pointer.is_exact)
    self->tool->typing.pointer = pointer;
  if (pointer.is_exact || !typing_is_under_way(self->tool))
    return pointer;
  TypedShape shape = typing_read(self->tool, prowl_editor_is_pressed(self));
  return shape.has_place ? exactly(shape.to) : pointer;
}

static void repeat_move(ProwlEditor *self) {
  prowl_editor_move(self, self->tool->typing.pointer);
}

gboolean prowl_editor_type(ProwlEditor *self, gunichar character) {
  if (!typing_add(self->tool, typing_read(self->tool, prowl_editor_is_pressed(self)).meaning,
                  character))
    return FALSE;
  repeat_move(self);
  return TRUE;
}

/* The tool gets the click or the drag that would have landed there. */
static void place_typed(ProwlEditor *self, TypedShape shape) {
  if (shape.is_rectangle)
    prowl_editor_cancel(self);
  if (!prowl_editor_is_pressed(self))
    prowl_editor_press(self, exactly(shape.is_rectangle ? shape.from : shape.to));
  prowl_editor_release(self, exactly(shape.to));
}

static gboolean offer_to_typing(ProwlEditor *self, ToolKey key) {
  if (!typing_is_under_way(self->tool))
    return FALSE;
  TypedShape shape = typing_read(self->tool, prowl_editor_is_pressed(self));
  if (key == TOOL_KEY_FINISH && shape.has_place) {
    place_typed(self, shape);
    return TRUE;
  }
  if (key == TOOL_KEY_BACK)
    typing_take_back(self->tool);
  else if (shape.meaning == TYPED_VALUE && self->tool->info->class->key(self->tool, key))
    typing_forget(self->tool);
  repeat_move(self);
  return TRUE;
}

void prowl_editor_press(ProwlEditor *self, Pointer pointer) {
  if (self->button != BUTTON_UP)
    prowl_editor_cancel(self);
  /* A click confirms a typed length, as Enter does. */
  constrain(self, pointer);
  if (!pointer.is_exact && offer_to_typing(self, TOOL_KEY_FINISH))
    return;
  self->tool->typing.held = pointer;
  self->button = BUTTON_DOWN;
  self->pressed = pointer;
  if (self->tool->info->class->press)
    CALL_TOOL(self, press, &pointer);
}

void prowl_editor_move(ProwlEditor *self, Pointer pointer) {
  pointer = constrain(self, pointer);
  double threshold = pointer.is_exact ? 0 : DRAG_THRESHOLD_PIXELS * self->options.pixel;
  if (self->button == BUTTON_DOWN && vec2_distance(pointer.place, self->pressed.place) > threshold)
    self->button = BUTTON_DRAGGING;
  if (self->button == BUTTON_DRAGGING && self->tool->info->class->drag)
    CALL_TOOL(self, drag, &self->pressed, &pointer);
  else if (self->button != BUTTON_DOWN)
    CALL_TOOL(self, hover, &pointer);
}

void prowl_editor_release(ProwlEditor *self, Pointer pointer) {
  if (self->button == BUTTON_UP)
    return;
  pointer = constrain(self, pointer);
  typing_forget(self->tool);
  prowl_editor_move(self, pointer);
  gboolean was_dragged = self->button == BUTTON_DRAGGING;
  self->button = BUTTON_UP;
  if (was_dragged && self->tool->info->class->drop)
    CALL_TOOL(self, drop, &self->pressed, &pointer);
  else
    CALL_TOOL(self, click, was_dragged ? &pointer : &self->pressed);
  prowl_editor_move(self, pointer);
}

gboolean prowl_editor_is_pressed(ProwlEditor *self) {
  return self->button != BUTTON_UP;
}

void prowl_editor_leave(ProwlEditor *self) {
  if (self->button != BUTTON_UP || sketch_is_blank(&self->sketch) || self->sketch.holds_work)
    return;
  sketch_reset(&self->sketch);
  g_signal_emit_by_name(self, "redraw");
}

gboolean prowl_editor_key(ProwlEditor *self, ToolKey key) {
  if (!offer_to_typing(self, key) &&
      (!self->tool->info->class->key || !self->tool->info->class->key(self->tool, key)))
    return FALSE;
  announce_tool(self);
  return TRUE;
}

gboolean prowl_editor_cancel(ProwlEditor *self) {
  gboolean was_busy = self->button != BUTTON_UP;
  self->button = BUTTON_UP;
  typing_forget(self->tool);
  if (self->tool->info->class->cancel)
    was_busy |= self->tool->info->class->cancel(self->tool);
  if (prowl_document_is_editing(self->document))
    prowl_document_cancel(self->document);
  sketch_reset(&self->sketch);
  announce_tool(self);
  return was_busy;
}

void prowl_editor_escape(ProwlEditor *self) {
  if (typing_forget(self->tool)) {
    repeat_move(self);
    return;
  }
  if (prowl_editor_cancel(self))
    return;
  if (self->tool->info != prowl_editor_get_editing(self)->tools)
    prowl_editor_rest_tool(self);
  else
    prowl_editor_select(self, NULL, 0);
}

void prowl_editor_begin(ProwlEditor *self, const char *name) {
  prowl_editor_cancel(self);
  prowl_document_begin(self->document, name);
}

ProwlProject *prowl_editor_get_project(ProwlEditor *self) {
  return self->project;
}

void prowl_editor_set_project(ProwlEditor *self, ProwlProject *project) {
  g_return_if_fail(!self->project && prowl_project_get_path(project, self->document));
  self->project = g_object_ref(project);
  g_signal_connect_object(project, "about-to-change", G_CALLBACK(prowl_editor_cancel), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(project, "changed", G_CALLBACK(on_types_changed), self,
                          G_CONNECT_SWAPPED);
}

const char *prowl_editor_get_step_name(ProwlEditor *self, HistoryDirection direction) {
  if (self->project)
    return prowl_project_get_step_name(self->project, self->document, direction);
  return direction == HISTORY_UNDO ? prowl_document_get_undo_name(self->document)
                                   : prowl_document_get_redo_name(self->document);
}

static void take_step(ProwlEditor *self, HistoryDirection direction) {
  g_autoptr(GError) error = NULL;
  prowl_editor_cancel(self);
  if (!self->project)
    (direction == HISTORY_UNDO ? prowl_document_undo : prowl_document_redo)(self->document);
  else if (!prowl_project_take_step(self->project, self->document, direction, &error))
    g_signal_emit_by_name(self, "refused", error->message);
}

void prowl_editor_undo(ProwlEditor *self) {
  take_step(self, HISTORY_UNDO);
}

void prowl_editor_redo(ProwlEditor *self) {
  take_step(self, HISTORY_REDO);
}

void prowl_editor_add(ProwlEditor *self, const char *name, const GPtrArray *entities) {
  g_autoptr(GArray) slots = g_array_new(FALSE, FALSE, sizeof(int));
  prowl_editor_begin(self, name);
  for (guint i = 0; i < entities->len; i++) {
    const Entity *entity = entities->pdata[i];
    int slot = entity->kind->is_unique
                   ? level_next(prowl_editor_get_level(self), entity->kind, SETTINGS_SLOT)
                   : NO_SLOT;
    if (slot == NO_SLOT) {
      slot = prowl_document_add(self->document, entity_copy(entity));
    } else if (entity->id == level_get(prowl_editor_get_level(self), slot)->id) {
      prowl_document_put(self->document, slot, entity_copy(entity));
    } else {
      Entity *existing = prowl_document_edit(self->document, slot);
      existing->position = entity->position;
      existing->heading = entity->heading;
      entity_set_points(existing, entity->points.points, entity->points.count);
    }
    g_array_append_val(slots, slot);
  }
  prowl_document_commit(self->document);
  prowl_editor_reveal(self, (int *)slots->data, (int)slots->len);
}

const Entity *tool_get_type(const Tool *tool) {
  const Entity *type = level_find_type(prowl_editor_get_level(tool->editor), tool->type_name);
  return type && type->kind == tool->info->kind ? type : NULL;
}

Entity *tool_new_entity(const Tool *tool) {
  const Entity *type = tool_get_type(tool);
  return type ? entity_new_of_type(type) : entity_new(tool->info->kind);
}

void tool_add_ghosts(Tool *tool) {
  GPtrArray *ghosts = prowl_editor_get_sketch(tool->editor)->ghosts;
  g_autoptr(GPtrArray) entities = g_ptr_array_new_with_free_func((GDestroyNotify)entity_unref);
  for (guint i = 0; i < ghosts->len; i++)
    g_ptr_array_add(entities, entity_ref(ghosts->pdata[i]));
  /* Translators: an undo step, such as "Add Guard". */
  g_autofree char *name =
      g_strdup_printf(_("Add %s"), tool->type_name ? tool->type_name : tool_info_label(tool->info));
  prowl_editor_add(tool->editor, name, entities);
}
