/* What the player reads and hears. */
#include "web/host.h"
#include "web/stage.h"

void stage_report_briefing(const Stage *self) {
  Briefing briefing = self->hud->brief(self->world);
  host_set_briefing(briefing.goal, !self->hud->steer, briefing.can_crouch, briefing.can_use);
  for (const char **control = briefing.controls; *control; control++)
    host_add_control(*control);
}

static void report_figures(const Stage *self, FigureList list,
                           int (*count)(const World *, Counter[MAX_COUNTERS])) {
  Counter figures[MAX_COUNTERS];
  for (int i = 0, length = count(self->world, figures); i < length; i++)
    host_add_figure(list, figures[i].label, figures[i].icon, figures[i].value, figures[i].out_of,
                    false);
}

void stage_report_hud(const Stage *self) {
  const ModeHud *hud = self->hud;
  const World *world = self->world;
  bool is_over = world->status->verdict.outcome != OUTCOME_RUNNING;
  report_figures(self, LIST_COUNTERS, hud->count);
  if (is_over && hud->sum_up)
    report_figures(self, LIST_SUMMARY, hud->sum_up);
  Readout readout = hud->read_out ? hud->read_out(world) : (Readout){0};
  for (int i = 0; i < readout.objective_count; i++) {
    const Objective *objective = &readout.objectives[i];
    host_add_figure(LIST_OBJECTIVES, objective->label, objective->icon, objective->done,
                    objective->out_of, objective->is_waiting);
  }
  host_set_readout(hud->clock ? hud->clock(world) : world->status->tick, (int)readout.light,
                   readout.has_throws ? readout.throws_left : -1,
                   game_seconds_left(readout.alarm_ticks), game_seconds_left(readout.timer_ticks),
                   is_over ? hud->explain(world) : NULL);
}

void stage_take_events(Stage *self) {
  for (int i = 0; i < self->world->events.count; i++) {
    const Event *event = &self->world->events.items[i];
    self->picker.is_wanted[cue_for_event(self->hud, self->world, event)] = true;
    if (hud_find_event(self->hud, event->name)->is_message)
      host_show_message(event->text);
  }
}

void stage_play_cues(Stage *self, double milliseconds) {
  Cue cues[MAX_CUES_AT_ONCE];
  int count = cue_picker_take(&self->picker, (int64_t)(1000 * milliseconds), cues);
  for (int i = 0; i < count; i++) {
    Samples *sound = &self->sounds[cues[i]];
    if (!sound->count)
      *sound = cue_synthesise(cues[i]);
    host_play_sound(sound->items, sound->count, CUE_SAMPLE_RATE);
  }
}
