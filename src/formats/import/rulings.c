#include "formats/import/rulings.h"

/* In their own games, enemies, doors and chests collide without being walls. */
static gboolean may_collide(const ImportProfile *profile, const Kind *kind) {
  return kind && !profile_is_terrain(profile, kind) && kind != profile->zone && !kind->is_inert;
}

static gboolean is_spawned(const ImportProfile *profile, const Kind *kind) {
  for (const Kind *const *spawned = profile->spawned; *spawned; spawned++)
    if (*spawned == kind)
      return TRUE;
  return FALSE;
}

/* In a map that was exported from another mode, only the names of that mode's kinds count. */
static gboolean uses_profile(const MapLevel *map) {
  return map_level_mode(map) == map->profile->mode;
}

static gboolean is_chosen(const Rulings *rulings, const MapName *name, GroupSort sort,
                          Ruling *ruling) {
  gpointer kind = NULL;
  if (!name || !rulings->choices ||
      !g_hash_table_lookup_extended(rulings->choices, name->key, NULL, &kind))
    return FALSE;
  *ruling = (Ruling){kind, name, sort, BY_CHOICE};
  return TRUE;
}

static gboolean has_own_choice(const Rulings *rulings, const MapLabel *label, Ruling *ruling) {
  gboolean has = is_chosen(rulings, label->name, GROUP_NAME, ruling) ||
                 is_chosen(rulings, label->class, GROUP_CLASS, ruling);
  for (int i = 0; !has && i < label->tags.count; i++)
    has = is_chosen(rulings, label->tags.items[i], GROUP_TAG, ruling);
  return has || is_chosen(rulings, label->denial, GROUP_PROPERTY, ruling);
}

static gboolean has_layer_choice(const Rulings *rulings, const MapLayer *layer, Ruling *ruling) {
  for (; layer; layer = layer->group)
    if (is_chosen(rulings, layer->name, GROUP_OBJECT_LAYER, ruling) ||
        is_chosen(rulings, layer->class, GROUP_OBJECT_LAYER, ruling))
      return TRUE;
  return FALSE;
}

/* In a map that Prowl exported, a kind's own name is certain. */
static const Kind *exported_kind(const MapLevel *map, const MapName *name) {
  return name && map->own_mode ? mode_find_kind(map->own_mode, name->key) : NULL;
}

static Meaning meaning_of(const MapLevel *map, const MapName *name) {
  const Kind *exported = exported_kind(map, name);
  if (exported)
    return (Meaning){exported, WORD_KIND, FALSE};
  return name && uses_profile(map) ? name->meaning : (Meaning){NULL, WORD_FILLER, FALSE};
}

/* A kind says more than "spawn" does, and either says more than "floor". */
static int weight_of(Meaning meaning) {
  if (meaning.kind)
    return meaning.role == WORD_ALONE ? 2 : meaning.is_compound ? 3 : 4;
  return meaning.role != WORD_FILLER;
}

/* The class says what a thing is: a "RedDoor" may be named "room 2", and a "GoldKey" tagged "loot".
 * A "decoration" named "wall 4" is not solid. */
static gboolean outranks(const ImportProfile *profile, Meaning later, Meaning best) {
  if (best.kind && best.role != WORD_ALONE && best.role != WORD_WEAK && later.kind != best.kind)
    return FALSE;
  if (best.role == WORD_OPEN && profile_is_terrain(profile, later.kind) && later.role != WORD_FIRM)
    return FALSE;
  return weight_of(later) > weight_of(best);
}

static void weigh(const MapLevel *map, const MapName *name, GroupSort sort, Meaning *best,
                  Ruling *ruling) {
  Meaning meaning = meaning_of(map, name);
  if (!outranks(map->profile, meaning, *best))
    return;
  *best = meaning;
  if (meaning.kind)
    *ruling = (Ruling){meaning.kind, name, sort, BY_OWN_WORD};
}

/* Of its class, name and tags. `ruling` changes if they give a kind. */
static Meaning own_meaning(const MapLevel *map, const MapLabel *label, Ruling *ruling) {
  Meaning best = {NULL, WORD_FILLER, FALSE};
  weigh(map, label->has_made_up_class ? NULL : label->class, GROUP_CLASS, &best, ruling);
  weigh(map, label->name, GROUP_NAME, &best, ruling);
  for (int i = 0; i < label->tags.count; i++)
    weigh(map, label->tags.items[i], GROUP_TAG, &best, ruling);
  return best;
}

/* What the nearest layer that says anything says. "Above player" and "Room 2" are places, so a
 * group or a compound name gives fewer kinds. */
static Meaning layer_meaning(const MapLevel *map, const MapLayer *own, gboolean is_of_tiles) {
  const ImportProfile *profile = map->profile;
  for (const MapLayer *layer = own; layer; layer = layer->group) {
    Meaning class = meaning_of(map, layer->class);
    Meaning meaning = weight_of(class) ? class : meaning_of(map, layer->name);
    gboolean is_of_group = layer != own;
    gboolean is_place = meaning.kind == profile->player || meaning.kind == profile->zone;
    gboolean is_vague =
        meaning.is_compound
            ? is_place ||
                  (is_of_tiles && meaning.kind && !profile_is_terrain(profile, meaning.kind))
            : is_place && is_of_group && (is_of_tiles || meaning.kind == profile->player);
    if (layer->solid == SAID_YES && uses_profile(map) &&
        (is_vague || !may_collide(profile, meaning.kind)))
      return (Meaning){profile->obstacle, WORD_FIRM, FALSE};
    if (!is_vague && weight_of(meaning))
      return meaning;
  }
  return (Meaning){NULL, WORD_FILLER, FALSE};
}

/* Whether it scrolls, or a property of its own or else of its nearest layer says no. */
static gboolean is_vetoed(const MapLabel *label, gboolean has_own_kind) {
  if (map_layer_scrolls(label->layer) || label->solid)
    return map_layer_scrolls(label->layer) || label->solid == SAID_NO;
  for (const MapLayer *layer = label->layer; layer && !has_own_kind; layer = layer->group)
    if (layer->solid)
      return layer->solid == SAID_NO;
  return FALSE;
}

/* A layer called Obstacles may hold the player and health packs too. */
static gboolean layer_speaks_for(const ImportProfile *profile, const MapObject *object, Meaning own,
                                 Meaning layer) {
  const MapLabel *label = &object->label;
  if (!layer.kind || object->is_route || object->is_text)
    return FALSE;
  if (!label->class && !label->name)
    return TRUE;
  if (layer.role == WORD_ALONE ||
      (layer.kind->shape != SHAPE_POINT && object->shape.form == FORM_POINT))
    return FALSE;
  if (layer.role != WORD_FIRM && label->layer->is_mixed)
    return FALSE;
  return profile_is_terrain(profile, layer.kind) ? !meaning_is_open(own) && own.role != WORD_ROUTE
                                                 : !weight_of(own);
}

/* `claim` takes how surely it is the player, if it is one. */
static Ruling rule_alone(const Rulings *rulings, const MapObject *object, int *claim) {
  const MapLevel *map = rulings->map;
  const ImportProfile *profile = map->profile;
  const MapLabel *label = &object->label;
  const Kind *marker = mode_find_kind(map_level_mode(map), profile->marker->name);
  Ruling plain = label->class ? (Ruling){marker, label->class, GROUP_CLASS, BY_NOTHING}
                 : label->name
                     ? (Ruling){marker, label->name, GROUP_NAME, BY_NOTHING}
                     : (Ruling){marker, label->layer->name, GROUP_OBJECT_LAYER, BY_NOTHING};
  Ruling ruling = plain;
  *claim = G_MAXINT;
  if (has_own_choice(rulings, label, &ruling))
    return ruling;
  Meaning own = own_meaning(map, label, &ruling);
  if (exported_kind(map, label->class))
    return ruling;
  /* Listed by its class, it can be given another kind than the rest with its tag. */
  if (ruling.sort == GROUP_TAG)
    ruling = (Ruling){ruling.kind, plain.name, plain.sort, BY_OWN_WORD};

  Meaning layer = layer_meaning(map, label->layer, FALSE);
  /* A spawn point among the enemies is an enemy's. */
  gboolean yields = own.role == WORD_ALONE && is_spawned(profile, layer.kind);
  /* A plain name outranks the choice for a layer, which often holds all sorts. A group is left
   * out whole. */
  Ruling of_layer = plain;
  gboolean is_plain = own.kind && !own.is_compound && own.role != WORD_ALONE;
  if (has_layer_choice(rulings, label->layer, &of_layer) &&
      (!is_plain || (!of_layer.kind && of_layer.name != label->layer->name))) {
    ruling = of_layer;
  } else {
    *claim = !own.kind ? 2 : own.is_compound ? 1 : own.role == WORD_ALONE ? 3 : 4;
    gboolean takes_layer = yields || (!own.kind && layer_speaks_for(profile, object, own, layer));
    if (!own.kind && label->solid == SAID_YES && uses_profile(map) &&
        !(takes_layer && may_collide(profile, layer.kind)))
      ruling = (Ruling){profile->obstacle, plain.name, plain.sort, BY_OWN_WORD};
    else if (takes_layer)
      ruling = (Ruling){layer.kind, plain.name, plain.sort, BY_LAYER};
  }
  gboolean is_vetoed_here =
      ruling.ground == BY_CHOICE ? label->solid == SAID_NO : is_vetoed(label, own.kind != NULL);
  if (!is_vetoed_here || !(profile_is_terrain(profile, ruling.kind) ||
                           (ruling.ground == BY_NOTHING && object->solids.count)))
    return ruling;
  if (label->denial && profile_is_terrain(profile, ruling.kind) && plain.sort == GROUP_OBJECT_LAYER)
    return (Ruling){marker, label->denial, GROUP_PROPERTY, BY_VETO};
  plain.ground = BY_VETO;
  return plain;
}

Rulings rulings_make(const MapLevel *map, GHashTable *choices) {
  Rulings rulings = {map, choices, NULL};
  gint64 best = 0;
  for (int i = 0; i < map->objects.count && !map->own_mode; i++) {
    const MapObject *object = &map->objects.items[i];
    int claim = 0;
    if (rule_alone(&rulings, object, &claim).kind != map->profile->player)
      continue;
    gint64 rank = 2 * (gint64)claim + !map_label_is_hidden(&object->label);
    if (rank > best) {
      best = rank;
      rulings.player = object;
    }
  }
  return rulings;
}

Ruling ruling_for_object(const Rulings *rulings, const MapObject *object) {
  const ImportProfile *profile = rulings->map->profile;
  int claim = 0;
  Ruling ruling = rule_alone(rulings, object, &claim);
  if (ruling.kind == profile->player && ruling.ground != BY_CHOICE && rulings->player &&
      object != rulings->player)
    return (Ruling){profile->marker, ruling.name, ruling.sort, BY_OTHER_PLAYER};
  return ruling;
}

/* Without the user's choices. */
static Ruling rule_tile_by_custom(const MapLevel *map, const MapGrid *grid, const MapTile *tile) {
  const ImportProfile *profile = map->profile;
  const MapLabel *label = &tile->label;
  Ruling ruling = {0};
  Meaning own = own_meaning(map, label, &ruling);
  const Kind *obstacle = uses_profile(map) ? profile->obstacle : NULL;
  if (own.kind)
    return ruling;
  const Kind *of_layer = grid->is_artwork ? NULL : layer_meaning(map, label->layer, TRUE).kind;
  if (profile_is_terrain(profile, of_layer) &&
      (grid->is_traced || meaning_is_open(own) || own.role == WORD_ROUTE))
    of_layer = NULL;
  /* A layer called "Room 1" holds that room's walls too. */
  if (!profile_is_terrain(profile, of_layer) && !may_collide(profile, of_layer) &&
      (label->solid ? label->solid == SAID_YES : tile->solids.count > 0))
    of_layer = NULL;
  if (of_layer)
    return (Ruling){of_layer, .ground = BY_LAYER};
  if (label->solid == SAID_YES)
    return (Ruling){obstacle, .ground = BY_OWN_WORD};
  return tile->solids.count ? (Ruling){obstacle, .ground = BY_SHAPES} : ruling;
}

Ruling ruling_for_tile(const Rulings *rulings, const MapGrid *grid, const MapTile *tile) {
  const ImportProfile *profile = rulings->map->profile;
  const MapLabel *label = &tile->label;
  const MapName *shown = label->class        ? label->class
                         : label->tags.count ? label->tags.items[0]
                                             : NULL;
  Ruling ruling = {0};
  gboolean is_denied = FALSE;
  if (has_own_choice(rulings, label, &ruling)) {
    shown = label->class ? label->class : ruling.name;
  } else if (!grid->is_artwork && has_layer_choice(rulings, label->layer, &ruling)) {
    is_denied = label->solid == SAID_NO;
  } else {
    ruling = rule_tile_by_custom(rulings->map, grid, tile);
    shown = !label->class && ruling.name ? ruling.name : shown;
    is_denied = is_vetoed(label, ruling.name != NULL);
  }
  if (profile_is_terrain(profile, ruling.kind) && is_denied)
    return (Ruling){NULL,
                    shown           ? shown
                    : label->denial ? label->denial
                                    : label->layer->name,
                    GROUP_TILES, BY_VETO};
  return (Ruling){profile_is_terrain(profile, ruling.kind) ? profile->obstacle : ruling.kind,
                  shown ? shown : label->layer->name, GROUP_TILES, ruling.ground};
}
