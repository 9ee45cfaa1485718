/* Saying what became of everything in a map. */
#include "exchange/import/conversion.h"

char *import_group_amount(const ImportGroup *group) {
  int count = group->count;
  return g_strdup_printf(group->sort == GROUP_TILES ? ngettext("%d tile", "%d tiles", count)
                                                    : ngettext("%d object", "%d objects", count),
                         count);
}

char *import_group_describe(const ImportGroup *group) {
  g_autofree char *things = import_group_amount(group);
  /* Translators: a name in a map, a count such as "3 objects", and the kind that they became. */
  return group->kind ? g_strdup_printf(_("“%s”, %s: %s"), group->name, things, group->kind->name)
                     : g_strdup_printf(_("“%s”, %s: left out"), group->name, things);
}

static void add_names(GHashTable *found, const MapLabel *label) {
  const MapName *names[] = {label->name, label->class, label->layer, label->layer_class};
  for (int i = 0; i < COUNT_OF(names); i++)
    if (names[i])
      g_hash_table_add(found, (gpointer)names[i]);
}

static void report_unused_choices(const Conversion *conversion, GPtrArray *report) {
  const MapLevel *map = conversion->map;
  g_autoptr(GHashTable) names = g_hash_table_new(NULL, NULL);
  for (int i = 0; i < map->objects.count; i++)
    add_names(names, &map->objects.items[i].label);
  for (int i = 0; i < map->grids.count; i++)
    for (int t = 0; t < map->grids.items[i].tiles.count; t++)
      add_names(names, &map->grids.items[i].tiles.items[t].label);

  g_autoptr(GList) found = g_hash_table_get_keys(names);
  g_autoptr(GList) chosen =
      g_list_sort(g_hash_table_get_keys(conversion->choices), (GCompareFunc)strcmp);
  for (GList *choice = chosen; choice; choice = choice->next) {
    GList *name = found;
    while (name && !g_str_equal(((MapName *)name->data)->key, choice->data))
      name = name->next;
    if (!name)
      g_ptr_array_add(report, g_strdup_printf(_("Nothing in this level is called “%s”"),
                                              (const char *)choice->data));
  }
}

static void report_traced_layers(const Conversion *conversion, GPtrArray *report) {
  const MapLevel *map = conversion->map;
  for (int i = 0; i < map->grids.count; i++) {
    const MapGrid *grid = &map->grids.items[i];
    if (grid->is_traced && !ruling_for_tile(map, grid, grid->tiles.items, conversion->choices).kind)
      g_ptr_array_add(report,
                      g_strdup_printf(_("“%s” is taken as artwork, since wall objects cover it"),
                                      grid->tiles.items[0].label.layer->text));
  }
}

void report_write(const Conversion *conversion, GPtrArray *report) {
  report_traced_layers(conversion, report);
  if (conversion->added_solids)
    g_ptr_array_add(report,
                    g_strdup_printf(_("Collision shapes of objects, added as obstacles: %d"),
                                    conversion->added_solids));
  g_ptr_array_extend(report, conversion->map->notes, (GCopyFunc)(GCallback)g_strdup, NULL);
  g_ptr_array_extend(report, conversion->notes, (GCopyFunc)(GCallback)g_strdup, NULL);
  if (conversion->choices)
    report_unused_choices(conversion, report);
  if (conversion->level->mode == &patrol_mode &&
      level_next(conversion->level, &player_kind, SETTINGS_SLOT) == NO_SLOT)
    g_ptr_array_add(report,
                    g_strdup(_("Nothing became the player: choose a name for it, or add one")));
}
