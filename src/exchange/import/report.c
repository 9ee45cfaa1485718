/* Saying what became of everything in a map. */
#include "exchange/import/conversion.h"

static char *describe_group(const ImportGroup *group) {
  int count = group->count;
  g_autofree char *things =
      g_strdup_printf(group->sort == GROUP_TILES ? ngettext("%d tile", "%d tiles", count)
                                                 : ngettext("%d object", "%d objects", count),
                      count);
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

void report_write(const Conversion *conversion, const GArray *groups, GPtrArray *report) {
  for (guint i = 0; i < groups->len; i++)
    g_ptr_array_add(report, describe_group(&g_array_index(groups, ImportGroup, i)));
  g_ptr_array_extend(report, conversion->map->notes, (GCopyFunc)(GCallback)g_strdup, NULL);
  g_ptr_array_extend(report, conversion->notes, (GCopyFunc)(GCallback)g_strdup, NULL);
  if (conversion->choices)
    report_unused_choices(conversion, report);
  if (conversion->level->mode == &patrol_mode &&
      level_next(conversion->level, &player_kind, SETTINGS_SLOT) == NO_SLOT)
    g_ptr_array_add(report,
                    g_strdup(_("Nothing became the player: choose a name for it, or add one")));
}
