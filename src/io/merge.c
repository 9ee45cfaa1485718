#include "io/merge.h"

#include "io/json-merge.h"
#include "io/json-source.h"
#include "io/json-text.h"
#include "io/level-file.h"
#include "io/merge-copies.h"
#include "io/merge-ids.h"
#include "model/renumber.h"

enum { BASE, OURS, THEIRS, SIDES };

static Merged *merged_new(void) {
  Merged *merged = g_new(Merged, 1);
  *merged = (Merged){.conflicts = g_ptr_array_new_with_free_func(g_free),
                     .notes = g_ptr_array_new_with_free_func(g_free)};
  return merged;
}

void merged_free(Merged *merged) {
  g_free(merged->text);
  g_ptr_array_unref(merged->conflicts);
  g_ptr_array_unref(merged->notes);
  g_free(merged);
}

/* Takes over the text. */
static JsonNode *parse_canonical(char *text, GError **error) {
  g_autofree char *owned = text;
  g_autoptr(JsonObject) object =
      json_source_parse(owned, strlen(owned), _("the merged file"), error);
  return object ? json_node_init_object(json_node_alloc(), object) : NULL;
}

static char *text_of(JsonNode *node) {
  GString *text = g_string_new(NULL);
  json_text_node(text, node);
  return g_string_free(text, FALSE);
}

/* One version of a level, as its canonical file has it. */
typedef struct {
  Level *level;
  GHashTable *entities; /* by id */
  JsonNode *settings;
  GHashTable *nodes; /* of the entities, by id */
  int version;
} Side;

static void side_clear(Side *side) {
  g_clear_pointer(&side->level, level_unref);
  g_clear_pointer(&side->entities, g_hash_table_unref);
  g_clear_pointer(&side->settings, json_node_unref);
  g_clear_pointer(&side->nodes, g_hash_table_unref);
}

/* Takes over the level. */
static gboolean side_index(Side *side, Level *level, const char *name, GError **error) {
  side_clear(side);
  side->level = level;
  side->entities = merge_index_level(level, error);
  if (!side->entities)
    g_prefix_error(error, "%s: ", name);
  return side->entities != NULL;
}

static gboolean side_parse(Side *side, GError **error) {
  side->version = level_format_version(side->level);
  side->nodes = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)json_node_unref);
  side->settings = parse_canonical(level_to_text(side->level), error);
  if (!side->settings)
    return FALSE;
  JsonObject *top = json_node_get_object(side->settings);
  JsonArray *list = json_object_get_array_member(top, "entities");
  for (guint i = 0; i < json_array_get_length(list); i++)
    g_hash_table_insert(
        side->nodes,
        GINT_TO_POINTER(json_object_get_int_member(json_array_get_object_element(list, i), "id")),
        json_array_dup_element(list, i));
  json_object_remove_member(top, "entities");
  json_object_remove_member(top, "version");
  return TRUE;
}

static char *name_entity(const Entity *entity) {
  return entity->name ? g_strdup_printf(_("entity %d (%s “%s”)"), entity->id, entity->kind->name,
                                        entity->name)
                      : g_strdup_printf(_("entity %d (%s)"), entity->id, entity->kind->name);
}

static JsonNode *merge_entity(const Side *sides, gint32 id, Merged *merged) {
  gpointer key = GINT_TO_POINTER(id);
  Versions nodes = {.base = g_hash_table_lookup(sides[BASE].nodes, key),
                    .ours = g_hash_table_lookup(sides[OURS].nodes, key),
                    .theirs = g_hash_table_lookup(sides[THEIRS].nodes, key)};
  const Entity *ours = g_hash_table_lookup(sides[OURS].entities, key);
  const Entity *theirs = g_hash_table_lookup(sides[THEIRS].entities, key);
  g_autofree char *name = name_entity(ours ? ours : theirs);
  gboolean are_both_changed =
      !json_nodes_equal(nodes.base, nodes.ours) && !json_nodes_equal(nodes.base, nodes.theirs);
  if (!are_both_changed || (ours && theirs && ours->kind == theirs->kind))
    return json_merge(nodes, name, merged->conflicts);
  const char *format = _("%s is of one kind in ours and of another in theirs");
  if (!ours || !theirs)
    format = ours ? _("%s is changed in ours and removed in theirs")
                  : _("%s is removed in ours and changed in theirs");
  g_ptr_array_add(merged->conflicts, g_strdup_printf(format, name));
  return json_node_copy(ours ? nodes.ours
                             : nodes.theirs); /* deleting it again is the easier mend */
}

static char *merge_sides(const Side *sides, Merged *merged) {
  g_autoptr(JsonNode) top = json_merge((Versions){.base = sides[BASE].settings,
                                                  .ours = sides[OURS].settings,
                                                  .theirs = sides[THEIRS].settings},
                                       _("the level"), merged->conflicts);
  g_autoptr(GHashTable) all = g_hash_table_new(NULL, NULL);
  for (int side = OURS; side <= THEIRS; side++) {
    g_autoptr(GList) ids = g_hash_table_get_keys(sides[side].nodes);
    for (GList *id = ids; id; id = id->next)
      g_hash_table_add(all, id->data);
  }
  g_autoptr(GArray) ids = merge_list_ids(all);
  JsonArray *list = json_array_new();
  for (guint i = 0; i < ids->len; i++) {
    JsonNode *entity = merge_entity(sides, g_array_index(ids, gint32, i), merged);
    if (entity)
      json_array_add_element(list, entity);
  }
  json_object_set_int_member(json_node_get_object(top), "version",
                             MAX(sides[OURS].version, sides[THEIRS].version));
  json_object_set_array_member(json_node_get_object(top), "entities", list);
  return text_of(top);
}

/* Without its type, nothing says whether a number is a link. */
static void note_possible_links(const Entity *entity, GHashTable *new_ids, Merged *merged) {
  for (int i = 0; (entity->type_name || entity_is_part(entity)) && !entity->traits &&
                  i < entity->properties.count;
       i++) {
    const Member *member = &entity->properties.items[i];
    gint64 id = NO_ENTITY;
    if (member->type != MEMBER_NUMBER ||
        !g_ascii_string_to_signed(member->value, 10, 0, LIMIT_ID, &id, NULL) ||
        !g_hash_table_contains(new_ids, GINT_TO_POINTER(id)))
      continue;
    g_autofree char *name = name_entity(entity);
    g_ptr_array_add(
        merged->notes,
        g_strdup_printf(_("%s: if “%s” is a link, it should now be %d"), name, member->name,
                        GPOINTER_TO_INT(g_hash_table_lookup(new_ids, GINT_TO_POINTER(id)))));
  }
}

static gboolean renumber_theirs(Side *sides, Merged *merged, GError **error) {
  g_autoptr(GHashTable) new_ids =
      merge_choose_ids(sides[BASE].entities, sides[OURS].entities, sides[THEIRS].entities);
  g_autoptr(GArray) ids = merge_list_ids(new_ids);
  merged->has_renumbered = ids->len > 0;
  for (guint i = 0; i < ids->len; i++) {
    gpointer id = GINT_TO_POINTER(g_array_index(ids, gint32, i));
    g_autofree char *name = name_entity(g_hash_table_lookup(sides[THEIRS].entities, id));
    g_ptr_array_add(merged->notes,
                    g_strdup_printf(_("%s of theirs now has the id %d"), name,
                                    GPOINTER_TO_INT(g_hash_table_lookup(new_ids, id))));
  }
  if (!side_index(&sides[THEIRS], level_renumber(sides[THEIRS].level, new_ids), _("theirs"), error))
    return FALSE;
  g_autoptr(GPtrArray) entities = level_list_saved(sides[THEIRS].level);
  for (guint i = 0; i < entities->len; i++)
    note_possible_links(entities->pdata[i], new_ids, merged);
  return TRUE;
}

typedef struct {
  const Side *sides;
  GHashTable *entities; /* of the result */
  const Entity *source;
  Merged *merged;
} LinkCheck;

static void note_dead_link(const Field *field, const void *record, gint32 id, gpointer data) {
  const LinkCheck *check = data;
  if (g_hash_table_contains(check->entities, GINT_TO_POINTER(id)) ||
      !g_hash_table_contains(check->sides[BASE].entities, GINT_TO_POINTER(id)))
    return;
  g_autofree char *name =
      check->source->id == NO_ENTITY ? g_strdup(_("the level")) : name_entity(check->source);
  g_ptr_array_add(
      check->merged->notes,
      g_strdup_printf(_("%s links to entity %d, which the other branch removed"), name, id));
}

static void note_dead_links(const Side *sides, const Level *level, Merged *merged) {
  g_autoptr(GHashTable) index = merge_index_level(level, NULL);
  g_autoptr(GPtrArray) entities = level_list_saved(level);
  g_ptr_array_insert(entities, 0, level->slots->pdata[SETTINGS_SLOT]);
  for (guint i = 0; i < entities->len; i++)
    entity_visit_links(
        entities->pdata[i], note_dead_link,
        &(LinkCheck){
            .sides = sides, .entities = index, .source = entities->pdata[i], .merged = merged});
}

static gboolean reconcile_copies(Side *sides, GError **error) {
  GHashTable *base = sides[BASE].entities;
  g_autoptr(Level) regrouped =
      merge_regroup_copies(sides[THEIRS].level, base, sides[OURS].entities);
  g_autoptr(Level) theirs = merge_follow_copies(regrouped, base, sides[OURS].entities);
  Level *ours = merge_follow_copies(sides[OURS].level, base, sides[THEIRS].entities);
  return side_index(&sides[OURS], ours, _("ours"), error) &&
         side_index(&sides[THEIRS], g_steal_pointer(&theirs), _("theirs"), error);
}

static void note_lost_parts(const Level *level, Merged *merged) {
  g_autoptr(GHashTable) index = merge_index_level(level, NULL);
  for (int slot = 0; slot < level_slot_count(level); slot++) {
    const Entity *part = level_get_dormant(level, slot);
    if (!part || g_hash_table_contains(index, GINT_TO_POINTER(part->id)))
      continue;
    g_autofree char *name = name_entity(part);
    g_ptr_array_add(
        merged->conflicts,
        g_strdup_printf(_("%s is dropped, since the other branch removed or unlinked its copy"),
                        name));
  }
}

static gboolean merge_into(Merged *merged, Side *sides, GError **error) {
  if (!renumber_theirs(sides, merged, error) || !reconcile_copies(sides, error) ||
      !side_parse(&sides[BASE], error) || !side_parse(&sides[OURS], error) ||
      !side_parse(&sides[THEIRS], error))
    return FALSE;
  g_autofree char *text = merge_sides(sides, merged);
  g_autoptr(Level) level =
      level_parse_with(text, strlen(text), _("the merged file"),
                       (LoadOptions){.library = sides[OURS].level->library}, error);
  if (!level)
    return FALSE;
  note_dead_links(sides, level, merged);
  note_lost_parts(level, merged);
  merged->text = level_to_text(level);
  return TRUE;
}

Merged *merge_levels(const Level *base, const Level *ours, const Level *theirs, GError **error) {
  g_autoptr(Merged) merged = merged_new();
  if (ours->mode != theirs->mode) {
    g_ptr_array_add(merged->conflicts,
                    g_strdup_printf(_("%s: “%s” is %s in ours and %s in theirs"), _("the level"),
                                    "mode", ours->mode->name, theirs->mode->name));
    merged->text = level_to_text(ours);
    return g_steal_pointer(&merged);
  }
  Side sides[SIDES] = {0};
  gboolean ok =
      side_index(&sides[BASE],
                 base && base->mode == ours->mode ? level_ref(base) : level_new(ours->mode),
                 _("the base"), error) &&
      side_index(&sides[OURS], level_ref(ours), _("ours"), error) &&
      side_index(&sides[THEIRS], level_ref(theirs), _("theirs"), error) &&
      merge_into(merged, sides, error);
  for (int side = 0; side < SIDES; side++)
    side_clear(&sides[side]);
  return ok ? g_steal_pointer(&merged) : NULL;
}

Merged *merge_projects(const ProjectDef *base, const ProjectDef *ours, const ProjectDef *theirs,
                       GError **error) {
  g_autoptr(Merged) merged = merged_new();
  g_autoptr(ProjectDef) empty = project_def_new();
  g_autoptr(JsonNode) old = parse_canonical(project_to_text(base ? base : empty), error);
  g_autoptr(JsonNode) own = old ? parse_canonical(project_to_text(ours), error) : NULL;
  g_autoptr(JsonNode) other = own ? parse_canonical(project_to_text(theirs), error) : NULL;
  if (!other)
    return NULL;
  g_autoptr(JsonNode) top = json_merge((Versions){.base = old, .ours = own, .theirs = other},
                                       _("the project"), merged->conflicts);
  g_autofree char *text = text_of(top);
  g_autoptr(GError) clash = NULL;
  g_autoptr(ProjectDef) def = project_parse(text, -1, _("the merged file"), &clash);
  if (!def) /* such as two new prefabs with one name */
    g_ptr_array_add(merged->conflicts, g_strdup(clash->message));
  merged->text = project_to_text(def ? def : ours);
  return g_steal_pointer(&merged);
}
