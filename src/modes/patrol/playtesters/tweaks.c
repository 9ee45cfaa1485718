#include "modes/patrol/playtesters/tweaks.h"

#include "modes/patrol/model/kinds.h"
#include "modes/patrol/model/route.h"

#define STEP 1.25
#define WAIT_STEP 1.5

/* Takes over the entity, of which `record` is a part. */
static void add(GArray *tweaks, int slot, Entity *edited, const Field *field, void *record,
                double value) {
  double before = field_get_number(field, record);
  value = field_clamp(field, round(value * 10) / 10);
  if (isnan(before) || value == before) {
    entity_unref(edited);
    return;
  }
  field_set_number(field, record, value);
  g_autofree char *title = entity_title(edited);
  /* Translators: a change to a guard, as in "Gardener: Speed from 1.6 to 2 m/s". */
  Tweak tweak = {slot, edited,
                 .description = g_strdup_printf(_("%s: %s from %g to %g %s"), title,
                                                _(field->label), before, value, _(field->unit))};
  g_array_append_val(tweaks, tweak);
}

static void scale(GArray *tweaks, const Level *level, int slot, const char *name, double factor) {
  Entity *edited = entity_copy(level_get(level, slot));
  const Field *field = record_type_find(&edited->kind->type, name);
  add(tweaks, slot, edited, field, edited, field_get_number(field, edited) * factor);
}

/* A longer pause is a longer window. */
static void change_longest_wait(GArray *tweaks, const Level *level, int slot, int steps) {
  GuardEntity *guard = (GuardEntity *)entity_copy(level_get(level, slot));
  Stop *longest = guard->route.stops.items;
  for (int i = 1; i < guard->route.stops.count; i++)
    if (((Stop *)guard->route.stops.items)[i].wait > longest->wait)
      longest = (Stop *)guard->route.stops.items + i;
  add(tweaks, slot, &guard->entity,
      record_type_find(record_type_find(&route_type, "stops")->record, "wait"), longest,
      longest->wait - steps * WAIT_STEP);
}

/* Which way this moves the rate can only be measured. */
static void shift_offset(GArray *tweaks, const Level *level, int slot) {
  GuardEntity *guard = (GuardEntity *)entity_copy(level_get(level, slot));
  double lap = guard_lap_time(guard, level_settings(level)->seed);
  add(tweaks, slot, &guard->entity, record_type_find(&route_type, "offset"), &guard->route,
      lap > 0 && isfinite(lap) ? fmod(guard->route.offset + lap / 4, lap) : guard->route.offset);
}

void tweaks_list(const Level *level, int slot, int steps, GArray *tweaks) {
  const Entity *entity = level_get(level, slot);
  const Route *route = entity->kind == &guard_kind ? &((const GuardEntity *)entity)->route : NULL;
  double factor = 1;
  for (int i = 0; i < abs(steps); i++)
    factor *= steps > 0 ? STEP : 1 / STEP;
  scale(tweaks, level, slot, "sense_radius", factor);
  if (route)
    scale(tweaks, level, slot, "chase_speed", factor);
  if (route && route->type != ROUTE_NONE)
    scale(tweaks, level, slot, "speed", factor);
  scale(tweaks, level, slot, "notice_time", 1 / (factor * factor));
  if (route && route->type != ROUTE_NONE && route->stops.count)
    change_longest_wait(tweaks, level, slot, steps);
  if (route && route->type != ROUTE_NONE)
    shift_offset(tweaks, level, slot);
  scale(tweaks, level, slot, "field_of_view", factor);
}
