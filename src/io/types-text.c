#include "io/types-text.h"

#include "io/error.h"
#include "io/json-text.h"
#include "io/record-reader.h"
#include "io/record-writer.h"
#include "model/types.h"

static gboolean fail(GError **error, const char *message) {
  g_set_error_literal(error, PROWL_FILE_ERROR, PROWL_FILE_ERROR_CONTENT, message);
  return FALSE;
}

/* In one mode, or in the first that has it. */
static const Kind *find_kind(const Mode *mode, const char *name) {
  const Kind *kind = mode ? mode_find_game_kind(mode, name) : NULL;
  for (int i = 0; !mode && !kind && mode_at(i); i++)
    kind = mode_find_game_kind(mode_at(i), name);
  return kind;
}

static const Kind *read_kind(JsonObject *object, const Mode *mode, GError **error) {
  const char *name = NULL;
  if (!member_read_name(json_object_get_member(object, "kind"), "kind", &name, error))
    return NULL;
  const Kind *kind = find_kind(mode, name);
  if (!kind)
    g_set_error(error, PROWL_FILE_ERROR, PROWL_FILE_ERROR_CONTENT,
                _("“%s” is no kind that can have a type"), name);
  return kind;
}

static gboolean check_fields(const TypeTraits *traits, GError **error) {
  for (int i = 0; i < type_traits_field_count(traits); i++) {
    const char *name = type_traits_field(traits, i)->name;
    if (!name)
      return fail(error, _("each of “fields” needs a name"));
    for (int earlier = 0; earlier < i; earlier++)
      if (g_str_equal(type_traits_field(traits, earlier)->name, name)) {
        g_set_error(error, PROWL_FILE_ERROR, PROWL_FILE_ERROR_CONTENT,
                    _("two of “fields” have the name “%s”"), name);
        return FALSE;
      }
  }
  return TRUE;
}

static Entity *read_type(const char *name, JsonNode *node, const Mode *mode, GError **error) {
  static const char *const handled[] = {"id", "kind", "look", "fields", NULL};
  if (!*name || !JSON_NODE_HOLDS_OBJECT(node)) {
    fail(error, *name ? _("expected an object in { }") : _("a type needs a name"));
    return NULL;
  }
  JsonObject *object = json_node_get_object(node);
  const Kind *kind = read_kind(object, mode, error);
  g_autoptr(Entity) type = kind ? entity_new(kind) : NULL;
  g_autoptr(TypeTraits) traits = type_traits_new();
  if (!kind || !record_read_partial_entity(type, G_MAXINT, object, handled, error) ||
      !record_read(&type_traits_type, traits, object, NULL, error) || !check_fields(traits, error))
    return NULL;
  if (type->type_name || entity_is_part(type) || !isnan(type->prefab_part)) {
    fail(error, _("a type can’t have a type, or be part of a prefab"));
    return NULL;
  }
  members_clear(&traits->record.unknown); /* they are the entity's */
  type->type_name = g_strdup(name);
  type_set_traits(type, traits);
  return g_steal_pointer(&type);
}

gboolean types_read(JsonNode *node, const Mode *mode, GPtrArray **types, GError **error) {
  if (!node || JSON_NODE_HOLDS_NULL(node))
    return TRUE;
  if (!JSON_NODE_HOLDS_OBJECT(node))
    return fail(error, _("“types” must be an object in { }, with a type under each name"));
  g_autoptr(GList) names = json_sorted_names(json_node_get_object(node));
  g_autoptr(GPtrArray) read = g_ptr_array_new_with_free_func((GDestroyNotify)entity_unref);
  for (GList *name = names; name; name = name->next) {
    Entity *type = read_type(
        name->data, json_object_get_member(json_node_get_object(node), name->data), mode, error);
    if (!type) {
      g_prefix_error(error, _("type “%s”: "), (char *)name->data);
      return FALSE;
    }
    g_ptr_array_add(read, type);
  }
  if (read->len)
    *types = g_steal_pointer(&read);
  return TRUE;
}

static void write_type(GString *out, const Entity *type) {
  g_autoptr(Entity) values = entity_copy(type);
  record_reset_field(&type->kind->type, record_type_find(&type->kind->type, "type"), values);
  members_remove_inherited(&values->properties);
  json_text_string(g_string_append(out, "{\"kind\": "), type->kind->name);
  record_write_members(out, &type_traits_type, type->traits, ", ", NULL);
  record_write_partial(out, &type->kind->type, values, ", ");
  g_string_append_c(out, '}');
}

void types_write(GString *out, const GPtrArray *types) {
  g_string_append_c(out, '{');
  for (int i = 0; i < types_count(types); i++) {
    json_text_string(g_string_append(out, i ? ",\n    " : "\n    "), types_at(types, i)->type_name);
    write_type(g_string_append(out, ": "), types_at(types, i));
  }
  g_string_append(out, types_count(types) ? "\n  }" : "}");
}
