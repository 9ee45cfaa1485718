#include "modes/patrol/model/looks.h"

#include "modes/patrol/model/barrier.h"

const Choice floor_choices[] = {{"tiles", .label = N_("Tiles")},
                                {"wood", .label = N_("Wood")},
                                {"carpet", .label = N_("Carpet")},
                                {"marble", .label = N_("Marble")},
                                {"concrete", .label = N_("Concrete")},
                                {"grass", .label = N_("Grass")},
                                {0}};

const Choice colour_choices[] = {{"automatic", .label = N_("Automatic")},
                                 {"white", .label = N_("White")},
                                 {"grey", .label = N_("Grey")},
                                 {"black", .label = N_("Black")},
                                 {"red", .label = N_("Red")},
                                 {"orange", .label = N_("Orange")},
                                 {"yellow", .label = N_("Yellow")},
                                 {"green", .label = N_("Green")},
                                 {"teal", .label = N_("Teal")},
                                 {"blue", .label = N_("Blue")},
                                 {"purple", .label = N_("Purple")},
                                 {"brown", .label = N_("Brown")},
                                 {0}};

const Choice cover_choices[] = {{"bushes", .label = N_("Bushes")},
                                {"plants", .label = N_("Pot Plants")},
                                {"crates", .label = N_("Crates")},
                                {"furniture", .label = N_("Furniture")},
                                {0}};

/* Muted, so that figures and cones stand out on them. */
Colour area_floor_colour(const AreaEntity *area) {
  static const guint32 chosen[] = {0,        0xd8d4cc, 0x8e9094, 0x46464e, 0x9c4a4a, 0xc08552,
                                   0xc4ae68, 0x6f9468, 0x5f9a96, 0x5a7aa8, 0x84699f, 0x8a6444};
  static const guint32 natural[] = {[FLOOR_WOOD] = 0xa87b4f,
                                    [FLOOR_CARPET] = 0x8a4650,
                                    [FLOOR_MARBLE] = 0xcfccc6,
                                    [FLOOR_CONCRETE] = 0x8e9094,
                                    [FLOOR_GRASS] = 0x66925a};
  static const guint32 tiles[] = {0xb99470, 0x7f9fae, 0xa9837f, 0x8fa37e,
                                  0xc0a878, 0x958aae, 0x7da79c};
  G_STATIC_ASSERT(COUNT_OF(chosen) + 1 == COUNT_OF(colour_choices));
  if (area->colour != COLOUR_AUTOMATIC)
    return colour_rgb(chosen[area->colour]);
  if (area->floor != FLOOR_TILES)
    return colour_rgb(natural[area->floor]);
  if (area->cover && area->cover_style == COVER_BUSHES)
    return colour_rgb(0x557d52);
  return colour_rgb(tiles[MAX(area->entity.id, 0) % COUNT_OF(tiles)]);
}

gboolean area_material(const Entity *entity, Material *material) {
  static const double roughness[] = {
      [FLOOR_TILES] = 0.5,   [FLOOR_WOOD] = 0.6,     [FLOOR_CARPET] = 1,
      [FLOOR_MARBLE] = 0.15, [FLOOR_CONCRETE] = 0.9, [FLOOR_GRASS] = 1};
  const AreaEntity *area = (const AreaEntity *)entity;
  *material = (Material){.name = floor_choices[area->floor].name,
                         .colour = colour_to_rgb(area_floor_colour(area)),
                         .opacity = 1,
                         .roughness = roughness[area->floor]};
  return area_has_look(area);
}

gboolean wall_material(const Entity *wall, Material *material) {
  Barrier barrier = barrier_from_mask(entity_mask(wall));
  *material = barrier_material(barrier);
  return barrier != BARRIER_SOLID;
}
