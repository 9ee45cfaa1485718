#include "edit/editing.h"

#include "edit/aids.h"

#define DECLARE(name) extern const Editing name##_editing;
PROWL_MODES(DECLARE)

#define ADDRESS(name) &name##_editing,
static const Editing *const table[] = {PROWL_MODES(ADDRESS)};

static const ToolInfo aids[] = {
    {"measure", 'u', &measure_tool, .label = N_("Measure"),
     .help = N_("How far it is, and how long it takes"), .icon = "prowl-measure-symbolic",
     .starts_group = TRUE},
    {"note", 'n', &place_tool, .kind = &note_kind},
    {"picture", 'i', &picture_tool, &picture_kind, .label = N_("Scale Picture"),
     .help = N_("Brings a reference picture to scale by a length that you know")},
};

static gboolean has_tool(const ToolInfo *tools, const Kind *kind) {
  while (tools->name && tools->kind != kind)
    tools++;
  return tools->name != NULL;
}

static const ToolInfo *list_tools(const Mode *mode, const ToolInfo *listed) {
  GArray *tools = g_array_new(TRUE, FALSE, sizeof(ToolInfo));
  for (const ToolInfo *tool = listed; tool->name; tool++)
    g_array_append_val(tools, *tool);
  for (const Kind *const *kind = mode->kinds; *kind; kind++) {
    ToolInfo tool = {.name = (*kind)->name,
                     .key = (*kind)->key,
                     .class = (*kind)->shape == SHAPE_POINT ? &place_tool : &outline_tool,
                     .kind = *kind};
    if ((*kind)->shape != SHAPE_NONE && !(*kind)->is_editor_only && !has_tool(listed, *kind))
      g_array_append_val(tools, tool);
  }
  g_array_append_vals(tools, aids, G_N_ELEMENTS(aids));
  return (const ToolInfo *)g_array_free(tools, FALSE);
}

static gpointer complete_table(gpointer data) {
  Editing *completed = g_new(Editing, G_N_ELEMENTS(table));
  for (int i = 0; i < COUNT_OF(table); i++) {
    completed[i] = *table[i];
    completed[i].tools = list_tools(mode_at(i), table[i]->tools);
  }
  return completed;
}

const Editing *editing_of(const Mode *mode) {
  static GOnce once = G_ONCE_INIT;
  return (const Editing *)g_once(&once, complete_table, NULL) + mode_index(mode);
}
