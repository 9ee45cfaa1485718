/* Asking about a game's level. */
#include "runtime/game.h"

static const ProwlValue no_value = {.name = "", .text = ""};

/* NULL if there is none. */
static const CatalogueEntity *entity_at(const ProwlGame *game, int entity) {
  return entity >= 0 && entity < game->catalogue.entities.count
             ? &game->catalogue.entities.items[entity]
             : NULL;
}

int prowl_game_entity_count(const ProwlGame *game) {
  return game->catalogue.entities.count;
}

ProwlEntity prowl_game_entity(const ProwlGame *game, int entity) {
  const Catalogue *catalogue = &game->catalogue;
  const CatalogueEntity *found = entity_at(game, entity);
  if (!found)
    return (ProwlEntity){.kind = "", .name = "", .type = "", .key = "", .id = PROWL_NONE};
  return (ProwlEntity){.kind = catalogue_text(catalogue, found->kind),
                       .name = catalogue_text(catalogue, found->name),
                       .type = catalogue_text(catalogue, found->type),
                       .key = catalogue_text(catalogue, found->key),
                       .id = found->id,
                       .shape = found->shape,
                       .points = (const ProwlVec2 *)found->points.points,
                       .point_count = found->points.count,
                       .colour = found->colour,
                       .position = public_point(found->position),
                       .heading = found->heading,
                       .radius = found->radius,
                       .thickness = found->thickness,
                       .height = found->height,
                       .is_solid = found->is_solid,
                       .property_count = found->property_count,
                       .member_count = found->member_count};
}

int prowl_game_find_id(const ProwlGame *game, int32_t id) {
  int count = game->catalogue.entities.count;
  int low = 0;
  for (int high = count; low < high;) {
    int middle = low + (high - low) / 2;
    if (game->catalogue.entities.items[middle].id < id)
      low = middle + 1;
    else
      high = middle;
  }
  return low < count && game->catalogue.entities.items[low].id == id ? low : PROWL_NONE;
}

/* The level's own name is no entity's. */
int prowl_game_find_name(const ProwlGame *game, const char *name) {
  const Catalogue *catalogue = &game->catalogue;
  for (int i = 1; name && *name && i < catalogue->entities.count; i++)
    if (strcmp(catalogue_text(catalogue, catalogue->entities.items[i].name), name) == 0)
      return i;
  return PROWL_NONE;
}

static ProwlValue value_at(const Catalogue *catalogue, int index) {
  const CatalogueValue *value = &catalogue->values.items[index];
  bool is_text = catalogue_value_is_text(value);
  return (ProwlValue){.name = catalogue_text(catalogue, value->name),
                      .text = is_text ? catalogue_text(catalogue, (TextRef)value->number) : "",
                      .number = is_text ? 0 : value->number,
                      .type = value->type};
}

ProwlValue prowl_game_property(const ProwlGame *game, int entity, int index) {
  const CatalogueEntity *found = entity_at(game, entity);
  return found && index >= 0 && index < found->property_count
             ? value_at(&game->catalogue, found->first_value + index)
             : no_value;
}

ProwlValue prowl_game_member(const ProwlGame *game, int entity, int index) {
  const CatalogueEntity *found = entity_at(game, entity);
  return found && index >= 0 && index < found->member_count
             ? value_at(&game->catalogue, found->first_value + found->property_count + index)
             : no_value;
}

static ProwlValue find_value(const ProwlGame *game, int entity, const char *name,
                             ProwlValue (*nth)(const ProwlGame *game, int entity, int index)) {
  for (int i = 0; name; i++) {
    ProwlValue value = nth(game, entity, i);
    if (value.type == PROWL_VALUE_NONE || strcmp(value.name, name) == 0)
      return value;
  }
  return no_value;
}

ProwlValue prowl_game_find_property(const ProwlGame *game, int entity, const char *name) {
  return find_value(game, entity, name, prowl_game_property);
}

ProwlValue prowl_game_find_member(const ProwlGame *game, int entity, const char *name) {
  return find_value(game, entity, name, prowl_game_member);
}
