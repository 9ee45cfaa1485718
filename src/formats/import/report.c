#include "formats/import/report.h"

enum { MAX_NAMES_LISTED = 20 };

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

static void mark_used(GHashTable *keys, const MapName *name) {
  if (name)
    g_hash_table_remove(keys, name->key);
}

static void mark_label_used(GHashTable *keys, const MapLabel *label) {
  mark_used(keys, label->name);
  mark_used(keys, label->class);
  mark_used(keys, label->veto);
  for (int i = 0; i < label->tags.count; i++)
    mark_used(keys, label->tags.items[i]);
  for (const MapLayer *layer = label->layer; layer; layer = layer->group) {
    mark_used(keys, layer->name);
    mark_used(keys, layer->class);
  }
}

static void report_unused_choices(const Conversion *conversion, GPtrArray *report) {
  const MapLevel *map = conversion->map;
  g_autoptr(GHashTable) unused = import_choices_copy(conversion->classifier.choices);
  for (int i = 0; i < map->objects.count; i++)
    mark_label_used(unused, &map->objects.items[i].label);
  for (int i = 0; i < map->grids.count; i++)
    for (int t = 0; t < map->grids.items[i].tiles.count; t++)
      mark_label_used(unused, &map->grids.items[i].tiles.items[t].label);
  g_autoptr(GList) keys = g_list_sort(g_hash_table_get_keys(unused), (GCompareFunc)strcmp);
  for (GList *key = keys; key; key = key->next)
    g_ptr_array_add(report,
                    g_strdup_printf(_("Nothing in this level is called “%s”"), (char *)key->data));
}

/* The first few of some names, each once. */
typedef struct {
  const MapName *items[MAX_NAMES_LISTED];
  int count;
  gboolean has_more;
} NameList;

static void list_name(NameList *list, const MapName *name) {
  for (int i = 0; i < list->count; i++)
    if (list->items[i] == name)
      return;
  if (list->count < MAX_NAMES_LISTED)
    list->items[list->count++] = name;
  else
    list->has_more = TRUE;
}

static void report_names(GPtrArray *report, const char *format, const NameList *list) {
  g_autoptr(GString) names = g_string_new(NULL);
  for (int i = 0; i < list->count; i++)
    g_string_append_printf(names, "%s“%s”", i ? ", " : "", list->items[i]->text);
  if (list->count)
    g_ptr_array_add(
        report, g_strdup_printf(format, g_string_append(names, list->has_more ? ", …" : "")->str));
}

/* What a user might not expect of the kinds that things were given. */
typedef struct {
  NameList layers, hidden, scrolling, extra_players;
} Warnings;

static void note_match(const ImportProfile *profile, Warnings *warnings, const MapLabel *label,
                       KindMatch match) {
  const Kind *kind = match.kind;
  if (!map_layer_scrolls(label->layer))
    list_name(&warnings->layers, label->layer->name);
  else if (match.reason == BY_VETO)
    list_name(&warnings->scrolling, label->layer->name);
  if (match.reason == BY_OTHER_PLAYER)
    list_name(&warnings->extra_players, match.name);
  /* Designers hide their collision layers, to see the artwork. */
  if (map_label_is_hidden(label) && kind && !profile_is_terrain(profile, kind) && !kind->is_inert)
    list_name(&warnings->hidden, match.name);
}

static void note_grid(const Conversion *conversion, const MapGrid *grid, Warnings *warnings,
                      GPtrArray *report) {
  gboolean is_left_out = FALSE;
  for (int t = 0; t < grid->tiles.count; t++) {
    KindMatch match = classify_tile(&conversion->classifier, grid, &grid->tiles.items[t]);
    note_match(conversion->map->profile, warnings, &grid->tiles.items[t].label, match);
    is_left_out |= match.reason == BY_NOTHING;
  }
  if (grid->is_traced && is_left_out)
    g_ptr_array_add(report,
                    g_strdup_printf(_("“%s” is taken as artwork, since wall objects cover it"),
                                    grid->tiles.items[0].label.layer->name->text));
}

static gboolean lacks(const Conversion *conversion, const Kind *kind) {
  return conversion->level->mode == conversion->map->profile->mode &&
         level_next(conversion->level, kind, SETTINGS_SLOT) == NO_SLOT;
}

void report_write(const Conversion *conversion, GPtrArray *report) {
  const MapLevel *map = conversion->map;
  Warnings warnings = {0};
  for (int i = 0; i < map->grids.count; i++)
    note_grid(conversion, &map->grids.items[i], &warnings, report);
  for (int i = 0; i < map->objects.count; i++)
    note_match(map->profile, &warnings, &map->objects.items[i].label,
               classify_object(&conversion->classifier, &map->objects.items[i]));
  if (conversion->extra_player)
    list_name(&warnings.extra_players, conversion->extra_player);
  report_names(report, _("Parallax layers are scenery, and not solid: %s"), &warnings.scrolling);
  report_names(report, _("These are hidden in the map, and imported all the same: %s"),
               &warnings.hidden);
  report_names(report, _("A level has one player, so other starts became markers: %s"),
               &warnings.extra_players);
  if (conversion->added_solids)
    g_ptr_array_add(report,
                    g_strdup_printf(_("Collision shapes of objects, added as obstacles: %d"),
                                    conversion->added_solids));
  g_ptr_array_extend(report, map->notes, (GCopyFunc)(GCallback)g_strdup, NULL);
  g_ptr_array_extend(report, conversion->notes, (GCopyFunc)(GCallback)g_strdup, NULL);
  if (conversion->classifier.choices)
    report_unused_choices(conversion, report);
  if (!map->exported_mode && lacks(conversion, map->profile->obstacle) &&
      lacks(conversion, map->profile->wall))
    report_names(
        report, _("Nothing is solid: choose “obstacle” for the layer that has the walls, among %s"),
        &warnings.layers);
  if (lacks(conversion, map->profile->player))
    g_ptr_array_add(report,
                    g_strdup(_("Nothing became the player: choose a name for it, or add one")));
}
