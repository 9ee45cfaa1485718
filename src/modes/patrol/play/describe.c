#include "modes/patrol/play/describe.h"

#include "base/angle.h"
#include "modes/patrol/scene/hud.h"

static void add_text(GString *lines, const char *label, const char *text) {
  g_string_append_printf(lines, "%s\t%s\n", label, text);
}

static void add_flag(GString *lines, const char *label, gboolean flag) {
  add_text(lines, label, flag ? _("Yes") : _("No"));
}

static void add_place(GString *lines, const char *label, Vec2 place) {
  g_string_append_printf(lines, "%s\t%.2f; %.2f\n", label, place.x, place.y);
}

static void add_ticks(GString *lines, const char *label, int ticks) {
  g_string_append_printf(lines, "%s\t%.1f %s\n", label, (double)ticks / TICKS_PER_SECOND,
                         _(UNIT_SECONDS));
}

static void add_facing(GString *lines, Vec2 facing) {
  g_string_append_printf(lines, "%s\t%.0f%s\n", _("Facing"), angle_of(facing), _(UNIT_DEGREES));
}

static void add_suspicion(GString *lines, double meter) {
  g_string_append_printf(lines, "%s\t%.0f%%\n", _("Suspicion"), 100 * meter);
}

static void add_distance(GString *lines, const PatrolWorld *self, Vec2 place) {
  g_string_append_printf(lines, "%s\t%.2f %s\n", _("To the player"),
                         vec2_distance(place, self->player->body.position), _(UNIT_METRES));
}

static void describe_guard(GString *lines, const PatrolWorld *self, int index) {
  static const char *const states[] = {
      [GUARD_PATROL] = N_("Patrolling"),   [GUARD_CHASE] = N_("Chasing"),
      [GUARD_RETURN] = N_("Returning"),    [GUARD_SEARCH] = N_("Going to look"),
      [GUARD_LOOK] = N_("Looking around"), [GUARD_ASLEEP] = N_("Asleep"),
  };
  const GuardDef *def = &self->def.guards.items[index];
  const Guard *guard = patrol_guard(self, index);
  const Body *body = patrol_guard_body(self, index);
  add_text(lines, _("State"),
           patrol_guard_is_staring(self, index) ? _("Suspicious") : _(states[guard->state]));
  if (def->params.notice_time > 0)
    add_suspicion(lines, guard->suspicion);
  add_place(lines, _("Position"), body->position);
  add_place(lines, _("Target"), guard->target);
  add_facing(lines, body->facing);
  if (guard->state == GUARD_PATROL && def->leg_count)
    g_string_append_printf(lines, "%s\t%d / %d\n", _("Step"), guard->next_leg, def->leg_count);
  if (guard->state == GUARD_CHASE)
    add_ticks(lines, _("Memory left"),
              ticks_from_seconds(def->params.memory) - guard->unseen_ticks);
  if (guard->is_answering)
    add_ticks(lines, _("Alarm left"), patrol_alarm_ticks_left(self));
  add_distance(lines, self, body->position);
}

static void describe_camera(GString *lines, const PatrolWorld *self, int index) {
  Sight sight = patrol_camera_sight(self, index);
  add_flag(lines, _("Turned on"), patrol_camera_is_on(self, index));
  add_suspicion(lines, self->cameras[index].suspicion);
  add_facing(lines, sight.facing);
  add_distance(lines, self, sight.eye);
}

static void describe_light(GString *lines, const PatrolWorld *self, int index) {
  Lamp lamp = self->lighting.lamps.items[index];
  add_flag(lines, _("Turned on"), self->device_on[index]);
  add_flag(lines, _("Lights the player"),
           self->device_on[index] &&
               lamp_reaches(lamp, &self->collision, self->player->body.position));
  add_distance(lines, self, lamp.position);
}

static void describe_switch(GString *lines, const PatrolWorld *self, int index) {
  const SwitchDef *def = &self->def.switches.items[index];
  int countdown = patrol_countdown_ticks(self, def->triggers);
  if (self->switch_used_tick[index])
    add_ticks(lines, _("Since it was used"),
              self->world.status->tick - self->switch_used_tick[index]);
  else
    add_text(lines, _("State"), _("Not used yet"));
  if (countdown)
    add_ticks(lines, _("Countdown"), countdown);
  add_distance(lines, self, def->position);
}

static void describe_player(GString *lines, const PatrolWorld *self) {
  Vec2 place = self->player->body.position;
  add_place(lines, _("Position"), place);
  add_flag(lines, _("In cover"), collision_is_in_cover(&self->collision, place));
  if (lighting_has_dark(&self->lighting))
    add_flag(lines, _("Lit"), lighting_is_lit(&self->lighting, &self->collision, place));
  add_flag(lines, _("Crouching"), self->player->is_crouching);
}

char *patrol_describe(const World *world, gint32 id) {
  const PatrolWorld *self = (const PatrolWorld *)world;
  const PatrolDef *def = &self->def;
  GString *lines = g_string_new(NULL);
  if (id == def->player.id)
    describe_player(lines, self);
  for (int i = 0; !lines->len && i < def->guards.count; i++)
    if (def->guards.items[i].id == id)
      describe_guard(lines, self, i);
  for (int i = 0; !lines->len && i < def->cameras.count; i++)
    if (def->cameras.items[i].id == id)
      describe_camera(lines, self, i);
  for (int i = 0; !lines->len && i < def->lights.count; i++)
    if (def->lights.items[i].id == id)
      describe_light(lines, self, i);
  for (int i = 0; !lines->len && i < def->switches.count; i++)
    if (def->switches.items[i].id == id)
      describe_switch(lines, self, i);
  if (lines->len == 0)
    return g_string_free(lines, TRUE);
  return g_string_free(g_string_truncate(lines, lines->len - 1), FALSE);
}
