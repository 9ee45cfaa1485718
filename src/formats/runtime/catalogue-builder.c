#include "formats/runtime/catalogue-builder.h"

#include "formats/scene.h"
#include "io/record-writer.h"
#include "play/game.h"

typedef struct {
  Catalogue catalogue;
  GHashTable *texts;     /* each one's TextRef */
  GHashTable *key_stems; /* for scene_name_node() */
} Builder;

static TextRef add_text(Builder *builder, const char *text) {
  gpointer known = NULL;
  text = text ? text : "";
  if (g_hash_table_lookup_extended(builder->texts, text, NULL, &known))
    return GPOINTER_TO_INT(known);
  TextRef start = builder->catalogue.texts.count;
  int size = (int)strlen(text) + 1;
  array_reserve(&builder->catalogue.texts, start + size);
  memcpy(builder->catalogue.texts.items + start, text, size);
  builder->catalogue.texts.count += size;
  g_hash_table_insert(builder->texts, g_strdup(text), GINT_TO_POINTER(start));
  return start;
}

static void add_value(Builder *builder, const char *name, ProwlValueType type, double number) {
  TextRef text = add_text(builder, name);
  array_push(&builder->catalogue.values, (CatalogueValue){text, type, number});
}

static void add_members(Builder *builder, Members members) {
  for (int i = 0; i < members.count; i++) {
    const Member *member = &members.items[i];
    if (member->type == MEMBER_NUMBER)
      add_value(builder, member->name, PROWL_VALUE_NUMBER, g_ascii_strtod(member->value, NULL));
    else if (member->type == MEMBER_FLAG)
      add_value(builder, member->name, PROWL_VALUE_FLAG, g_str_equal(member->value, "true"));
    else
      add_value(builder, member->name,
                member->type == MEMBER_TEXT ? PROWL_VALUE_TEXT : PROWL_VALUE_JSON,
                add_text(builder, member->value));
  }
}

static void add_field(Builder *builder, const Field *field, const Entity *entity) {
  switch (field->type) {
  case FIELD_NUMBER:
    add_value(builder, field->name, PROWL_VALUE_NUMBER, field_get_number(field, entity));
    break;
  case FIELD_LINK:
    add_value(builder, field->name, PROWL_VALUE_NUMBER, FIELD_VALUE(gint32, field, entity));
    break;
  case FIELD_FLAG:
    add_value(builder, field->name, PROWL_VALUE_FLAG, FIELD_VALUE(gboolean, field, entity) != 0);
    break;
  case FIELD_TEXT:
  case FIELD_CHOICE:
    add_value(builder, field->name, PROWL_VALUE_TEXT,
              add_text(builder, field->type == FIELD_TEXT
                                    ? FIELD_VALUE(char *, field, entity)
                                    : field->choices[FIELD_VALUE(int, field, entity)].name));
    break;
  default: {
    g_autoptr(GString) json = g_string_new(NULL);
    field_write_value(json, field, entity);
    add_value(builder, field->name, PROWL_VALUE_JSON, add_text(builder, json->str));
  }
  }
}

/* ProwlEntity has the fields that all kinds share, but for the tags. */
static gboolean is_member(const Field *field, const Entity *entity) {
  return (field->offset >= sizeof(Entity) || field->offset == offsetof(Entity, tags)) &&
         field_is_stored(field) && field_applies(field, entity) && !field_is_unset(field, entity) &&
         !(field->flags & (FIELD_EDITOR_ONLY | FIELD_ORIGIN));
}

static void add_entity(Builder *builder, const Entity *entity) {
  static const ProwlShape shapes[] = {[SHAPE_NONE] = PROWL_SHAPE_NONE,
                                      [SHAPE_POINT] = PROWL_SHAPE_POINT,
                                      [SHAPE_LINE] = PROWL_SHAPE_LINE,
                                      [SHAPE_POLYGON] = PROWL_SHAPE_POLYGON};
  const Kind *kind = entity->kind;
  gboolean is_level = builder->catalogue.entities.count == 0;
  g_autofree char *key = is_level ? g_strdup("level") : scene_name_node(entity, builder->key_stems);
  CatalogueEntity made = {
      .id = is_level ? NO_ENTITY : entity->id,
      .shape = shapes[kind->shape],
      .colour = colour_to_rgb(palette_hue(palette_get(FALSE, FALSE), entity_hue(entity))),
      .is_solid = kind->is_solid,
      .position = scene_origin(entity),
      .heading = entity->heading,
      .radius = entity->radius,
      .thickness = entity->thickness,
      .height = kind->is_solid ? scene_height(entity) : 0,
      .points = polygon_copy(entity->points),
      .first_value = builder->catalogue.values.count,
      .property_count = entity->properties.count};
  made.kind = add_text(builder, kind->name);
  made.name = add_text(builder, entity->name);
  made.type = add_text(builder, entity->type_name);
  made.key = add_text(builder, key);
  add_members(builder, entity->properties);
  for (int i = 0; i < kind->type.field_count; i++)
    if (is_member(&kind->type.fields[i], entity))
      add_field(builder, &kind->type.fields[i], entity);
  add_members(builder, entity->record.unknown);
  made.member_count = builder->catalogue.values.count - made.first_value - made.property_count;
  array_push(&builder->catalogue.entities, made);
}

Catalogue catalogue_from_level(const Level *baked, const char *level_hash) {
  g_autoptr(GHashTable) texts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GHashTable) stems = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  const Game *game = game_of(baked->mode);
  Builder builder = {
      .catalogue = {.seed = level_settings(baked)->seed, .bounds = level_bounds(baked)},
      .texts = texts,
      .key_stems = stems};
  builder.catalogue.mode = add_text(&builder, baked->mode->name);
  builder.catalogue.briefing = add_text(&builder, game->story ? game->story(baked) : NULL);
  builder.catalogue.level_hash = add_text(&builder, level_hash);
  add_entity(&builder, level_get(baked, SETTINGS_SLOT));
  g_autoptr(GPtrArray) entities = level_list_by_id(baked);
  for (guint i = 0; i < entities->len; i++)
    add_entity(&builder, entities->pdata[i]);
  return builder.catalogue;
}
