#include "formats/import/classifier.h"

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

static gboolean is_chosen(const Classifier *classifier, const MapName *name, GroupSort sort,
                          KindMatch *match) {
  gpointer kind = NULL;
  if (!name || !classifier->choices ||
      !g_hash_table_lookup_extended(classifier->choices, name->key, NULL, &kind))
    return FALSE;
  *match = (KindMatch){.kind = kind, .name = name, .sort = sort, .reason = BY_CHOICE};
  return TRUE;
}

static gboolean has_own_choice(const Classifier *classifier, const MapLabel *label,
                               KindMatch *match) {
  gboolean has = is_chosen(classifier, label->name, GROUP_NAME, match) ||
                 is_chosen(classifier, label->class, GROUP_CLASS, match);
  for (int i = 0; !has && i < label->tags.count; i++)
    has = is_chosen(classifier, label->tags.items[i], GROUP_TAG, match);
  return has || is_chosen(classifier, label->veto, GROUP_PROPERTY, match);
}

static gboolean has_layer_choice(const Classifier *classifier, const MapLayer *layer,
                                 KindMatch *match) {
  for (; layer; layer = layer->group)
    if (is_chosen(classifier, layer->name, GROUP_OBJECT_LAYER, match) ||
        is_chosen(classifier, layer->class, GROUP_OBJECT_LAYER, match))
      return TRUE;
  return FALSE;
}

/* In a map that Prowl exported, a kind's own name is certain. */
static const Kind *exported_kind(const MapLevel *map, const MapName *name) {
  return name && map->exported_mode ? mode_find_game_kind(map->exported_mode, name->key) : NULL;
}

static Meaning meaning_of(const MapLevel *map, const MapName *name) {
  const Kind *exported = exported_kind(map, name);
  if (exported)
    return (Meaning){.kind = exported, .role = WORD_KIND};
  return name && uses_profile(map) ? name->meaning : (Meaning){.role = WORD_FILLER};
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
                  KindMatch *match) {
  Meaning meaning = meaning_of(map, name);
  if (!outranks(map->profile, meaning, *best))
    return;
  *best = meaning;
  if (meaning.kind)
    *match = (KindMatch){.kind = meaning.kind, .name = name, .sort = sort, .reason = BY_OWN_WORD};
}

/* Of its class, name and tags. `match` changes if they give a kind. */
static Meaning own_meaning(const MapLevel *map, const MapLabel *label, KindMatch *match) {
  Meaning best = {.role = WORD_FILLER};
  weigh(map, label->has_made_up_class ? NULL : label->class, GROUP_CLASS, &best, match);
  weigh(map, label->name, GROUP_NAME, &best, match);
  for (int i = 0; i < label->tags.count; i++)
    weigh(map, label->tags.items[i], GROUP_TAG, &best, match);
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
      return (Meaning){.kind = profile->obstacle, .role = WORD_FIRM};
    if (!is_vague && weight_of(meaning))
      return meaning;
  }
  return (Meaning){.role = WORD_FILLER};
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
static gboolean inherits_from_layer(const ImportProfile *profile, const MapObject *object,
                                    Meaning own, Meaning layer) {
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

static KindMatch with_kind(KindMatch match, const Kind *kind, MatchReason reason) {
  match.kind = kind;
  match.reason = reason;
  return match;
}

/* A decision list, so that the manual can state the rules in order and the report can name the one
 * that applied: the user's choice, the object's own names, its layer, and last a veto on being
 * solid. `confidence` takes how surely it is the player, if it is one. */
static KindMatch classify_alone(const Classifier *classifier, const MapObject *object,
                                int *confidence) {
  const MapLevel *map = classifier->map;
  const ImportProfile *profile = map->profile;
  const MapLabel *label = &object->label;
  const Kind *marker = mode_find_kind(map_level_mode(map), profile->marker->name);
  KindMatch plain = {.kind = marker, .name = label->layer->name, .sort = GROUP_OBJECT_LAYER};
  if (label->class || label->name) {
    plain.name = label->class ? label->class : label->name;
    plain.sort = label->class ? GROUP_CLASS : GROUP_NAME;
  }
  KindMatch match = plain;
  *confidence = G_MAXINT;
  if (has_own_choice(classifier, label, &match))
    return match;
  Meaning own = own_meaning(map, label, &match);
  if (exported_kind(map, label->class))
    return match;
  /* Listed by its class, it can be given another kind than the rest with its tag. */
  if (match.sort == GROUP_TAG)
    match = with_kind(plain, match.kind, BY_OWN_WORD);

  Meaning layer = layer_meaning(map, label->layer, FALSE);
  /* A spawn point among the enemies is an enemy's. */
  gboolean yields = own.role == WORD_ALONE && is_spawned(profile, layer.kind);
  /* A plain name outranks the choice for a layer, which often holds all sorts. A group is left
   * out whole. */
  KindMatch of_layer = plain;
  gboolean is_plain = own.kind && !own.is_compound && own.role != WORD_ALONE;
  if (has_layer_choice(classifier, label->layer, &of_layer) &&
      (!is_plain || (!of_layer.kind && of_layer.name != label->layer->name))) {
    match = of_layer;
  } else {
    *confidence = !own.kind ? 2 : own.is_compound ? 1 : own.role == WORD_ALONE ? 3 : 4;
    gboolean takes_layer =
        yields || (!own.kind && inherits_from_layer(profile, object, own, layer));
    if (!own.kind && label->solid == SAID_YES && uses_profile(map) &&
        !(takes_layer && may_collide(profile, layer.kind)))
      match = with_kind(plain, profile->obstacle, BY_OWN_WORD);
    else if (takes_layer)
      match = with_kind(plain, layer.kind, BY_LAYER);
  }
  gboolean is_vetoed_here =
      match.reason == BY_CHOICE ? label->solid == SAID_NO : is_vetoed(label, own.kind != NULL);
  if (!is_vetoed_here || !(profile_is_terrain(profile, match.kind) ||
                           (match.reason == BY_NOTHING && object->solids.count)))
    return match;
  if (label->veto && profile_is_terrain(profile, match.kind) && plain.sort == GROUP_OBJECT_LAYER)
    return (KindMatch){
        .kind = marker, .name = label->veto, .sort = GROUP_PROPERTY, .reason = BY_VETO};
  return with_kind(plain, marker, BY_VETO);
}

Classifier classifier_make(const MapLevel *map, GHashTable *choices) {
  Classifier classifier = {.map = map, .choices = choices};
  gint64 best = 0;
  for (int i = 0; i < map->objects.count && !map->exported_mode; i++) {
    const MapObject *object = &map->objects.items[i];
    int confidence = 0;
    if (classify_alone(&classifier, object, &confidence).kind != map->profile->player)
      continue;
    gint64 rank = 2 * (gint64)confidence + !map_label_is_hidden(&object->label);
    if (rank > best) {
      best = rank;
      classifier.player = object;
    }
  }
  return classifier;
}

KindMatch classify_object(const Classifier *classifier, const MapObject *object) {
  const ImportProfile *profile = classifier->map->profile;
  int confidence = 0;
  KindMatch match = classify_alone(classifier, object, &confidence);
  if (match.kind == profile->player && match.reason != BY_CHOICE && classifier->player &&
      object != classifier->player)
    return with_kind(match, profile->marker, BY_OTHER_PLAYER);
  return match;
}

/* Without the user's choices. */
static KindMatch classify_tile_by_names(const MapLevel *map, const MapGrid *grid,
                                        const MapTile *tile) {
  const ImportProfile *profile = map->profile;
  const MapLabel *label = &tile->label;
  KindMatch match = {0};
  Meaning own = own_meaning(map, label, &match);
  const Kind *obstacle = uses_profile(map) ? profile->obstacle : NULL;
  if (own.kind)
    return match;
  const Kind *of_layer = grid->is_artwork ? NULL : layer_meaning(map, label->layer, TRUE).kind;
  if (profile_is_terrain(profile, of_layer) &&
      (grid->is_traced || meaning_is_open(own) || own.role == WORD_ROUTE))
    of_layer = NULL;
  /* A layer called "Room 1" holds that room's walls too. */
  if (!profile_is_terrain(profile, of_layer) && !may_collide(profile, of_layer) &&
      (label->solid ? label->solid == SAID_YES : tile->solids.count > 0))
    of_layer = NULL;
  if (of_layer)
    return (KindMatch){.kind = of_layer, .reason = BY_LAYER};
  if (label->solid == SAID_YES)
    return (KindMatch){.kind = obstacle, .reason = BY_OWN_WORD};
  return tile->solids.count ? (KindMatch){.kind = obstacle, .reason = BY_SHAPES} : match;
}

KindMatch classify_tile(const Classifier *classifier, const MapGrid *grid, const MapTile *tile) {
  const ImportProfile *profile = classifier->map->profile;
  const MapLabel *label = &tile->label;
  const MapName *shown = label->class        ? label->class
                         : label->tags.count ? label->tags.items[0]
                                             : NULL;
  KindMatch match = {0};
  gboolean is_excluded = FALSE;
  if (has_own_choice(classifier, label, &match)) {
    shown = label->class ? label->class : match.name;
  } else if (!grid->is_artwork && has_layer_choice(classifier, label->layer, &match)) {
    is_excluded = label->solid == SAID_NO;
  } else {
    match = classify_tile_by_names(classifier->map, grid, tile);
    shown = !label->class && match.name ? match.name : shown;
    is_excluded = is_vetoed(label, match.name != NULL);
  }
  if (profile_is_terrain(profile, match.kind) && is_excluded) {
    match = with_kind(match, NULL, BY_VETO);
    shown = shown ? shown : label->veto;
  } else if (match.kind == profile->wall) {
    match.kind = profile->obstacle;
  }
  match.name = shown ? shown : label->layer->name;
  match.sort = GROUP_TILES;
  return match;
}
