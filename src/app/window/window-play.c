/* Starting and stopping a playtest, and the window's actions on it. */
#include "app/playtest/speaker.h"
#include "app/window/window-private.h"
#include "edit/inspect.h"
#include "io/json-text.h"

static const FileType replay_to_open = {N_("Open Replay"), N_("Prowl Replays"), "*" REPLAY_SUFFIX};
static const FileType replay_to_save = {N_("Save Replay"), N_("Prowl Replays"), "*" REPLAY_SUFFIX};

enum { WARM_UP_DELAY_MS = 250 };

#define SLOWEST 0.25
#define FASTEST 8.0

static void show_speed(ProwlWindow *self) {
  g_autoptr(GString) speed = g_string_new(NULL);
  json_text_number(speed, prowl_session_get_speed(self->session));
  window_set_state(self, "speed", g_variant_new_string(speed->str));
}

void window_play_session(ProwlWindow *self, ProwlSession *session) {
  window_stop_opening_replay(self);
  if (!self->is_playing) {
    g_clear_pointer(&self->selection_before_play, g_array_unref);
    self->selection_before_play = g_array_copy(prowl_editor_get_selection(self->editor)->slots);
  }
  prowl_canvas_set_last_run(window_canvas(self), NULL);
  g_set_object(&self->session, session);
  self->is_playing = TRUE;
  prowl_play_view_set_inspected(window_play_view(self), NO_ENTITY);
  prowl_playtest_start(self->playtest, session);
  prowl_debug_pane_start(self->debug_pane, session, self->editor);
  prowl_diagram_pane_set_session(self->diagram, session);
  speaker_subscribe(session, self->settings);
  window_problems_witness(self->problems, session);
  connect_method(session, "state-changed", show_speed, self);
  show_speed(self);
  window_refresh(self);
  window_focus_view(self);
}

static void play(ProwlWindow *self, Vec2 from) {
  g_autoptr(GError) error = NULL;
  PlayOptions options = PLAY_OPTIONS_DEFAULT;
  options.start = from;
  prowl_editor_cancel(self->editor);
  g_autoptr(ProwlSession) session = prowl_session_new(window_level(self), &options, &error);
  if (session)
    window_play_session(self, session);
  else
    window_toast(self, error->message);
}

WINDOW_ACTION(on_play) {
  play(self, PLAY_OPTIONS_DEFAULT.start);
}

WINDOW_ACTION(on_play_here) {
  Pointer pointer;
  gboolean is_on_canvas =
      canvas_input_get_pointer(prowl_workbench_get_input(self->workbench), &pointer);
  play(self, tidy_point(is_on_canvas ? pointer.place
                                     : prowl_canvas_get_view(window_canvas(self))->centre));
}

WINDOW_ACTION(on_stop) {
  window_stop_opening_replay(self);
  self->is_playing = FALSE;
  if (inspect_picked_kind(self->editor)) /* it would act on a selection that is about to go */
    prowl_editor_rest_tool(self->editor);
  prowl_play_view_set_session(window_play_view(self), NULL);
  prowl_diagram_pane_set_session(self->diagram, NULL);
  prowl_canvas_set_last_run(window_canvas(self), prowl_session_get_timeline(self->session));
  prowl_editor_select(self->editor, (int *)self->selection_before_play->data,
                      (int)self->selection_before_play->len);
  window_refresh(self);
  window_focus_view(self);
}

WINDOW_ACTION(on_restart) {
  prowl_session_restart(self->session);
  window_focus_view(self);
}

WINDOW_ACTION(on_pause) {
  prowl_session_set_paused(self->session, !prowl_session_is_paused(self->session));
  window_focus_view(self);
}

WINDOW_ACTION(on_step) {
  prowl_session_set_paused(self->session, TRUE);
  prowl_session_step(self->session);
}

static void go_back(ProwlWindow *self, int ticks) {
  prowl_session_set_paused(self->session, TRUE);
  prowl_session_seek(self->session, prowl_session_get_tick(self->session) - ticks);
}

WINDOW_ACTION(on_step_back) {
  go_back(self, 1);
}
WINDOW_ACTION(on_rewind) {
  go_back(self, TICKS_PER_SECOND);
}

static void set_speed(ProwlWindow *self, double speed) {
  if (self->is_playing)
    prowl_session_set_speed(self->session, real_clamp(speed, SLOWEST, FASTEST));
  window_focus_view(self);
}

WINDOW_ACTION(on_speed) {
  set_speed(self, g_ascii_strtod(target, NULL));
}
WINDOW_ACTION(on_change_speed) {
  set_speed(self,
            prowl_session_get_speed(self->session) * (g_str_equal(target, "faster") ? 2 : 0.5));
}

WINDOW_ACTION(on_camera) {
  static const char *const names[] = {
      [CAMERA_FOLLOW] = "follow", [CAMERA_TOP_DOWN] = "top-down", [CAMERA_FREE] = "free"};
  for (int mode = 0; mode < COUNT_OF(names); mode++)
    if (g_str_equal(target, names[mode]))
      prowl_play_view_set_camera_mode(window_play_view(self), mode);
  window_set_state(self, "camera", g_variant_new_string(target));
}

static void on_unseen(GSimpleAction *action, GVariant *state, gpointer window) {
  g_simple_action_set_state(action, state);
  prowl_play_view_set_unseen(window_play_view(window), g_variant_get_boolean(state));
}

static void inspect(ProwlWindow *self, gint32 id) {
  int slot = prowl_document_find(prowl_editor_get_document(self->editor), id);
  prowl_editor_select(self->editor, &slot, slot != NO_SLOT);
  prowl_play_view_set_inspected(window_play_view(self), id);
  if (slot != NO_SLOT)
    g_settings_set_boolean(self->settings, "show-debugger", TRUE);
}

WINDOW_ACTION(on_inspect_next) {
  const World *world = prowl_session_get_world(self->session);
  const Selection *selection = prowl_editor_get_selection(self->editor);
  gint32 id = selection_count(selection)
                  ? level_get(window_level(self), selection_at(selection, 0))->id
                  : NO_ENTITY;
  int index = world->actor_count - 1;
  while (index > 0 && world->class->actor(world, index).id != id)
    index--;
  inspect(self, world->class->actor(world, (index + 1) % world->actor_count).id);
}

WINDOW_ACTION(on_hint) {
  prowl_hint_bar_hint(prowl_playtest_get_hint_bar(self->playtest));
}
WINDOW_ACTION(on_solve) {
  prowl_hint_bar_solve(prowl_playtest_get_hint_bar(self->playtest));
}

static void on_replay_chosen(gpointer window, GFile *file) {
  if (file)
    window_open_replay(window, file);
}

static void on_replay_named(gpointer window, GFile *file) {
  ProwlWindow *self = window;
  if (!file || !window_check_output(self, file, _("Can’t Save the Replay")))
    return;
  const Timeline *timeline = prowl_session_get_timeline(self->session);
  g_autoptr(GError) error = NULL;
  g_autoptr(Replay) replay = timeline_to_replay(timeline);
  if (!replay_save(replay, file, &error))
    dialog_tell(self, _("Can’t Save the Replay"), error->message);
  else if (timeline_spans_edits(timeline))
    window_toast(self,
                 _("Saved. The level was edited during this run, so the replay will not match it"));
}

static void choose_replay(ProwlWindow *self, const char *name, FileFunc chosen) {
  if (self->is_playing)
    prowl_session_set_paused(self->session, TRUE);
  dialog_choose_file(self, name ? &replay_to_save : &replay_to_open, name,
                     prowl_file_keeper_get_file(self->keeper), chosen);
}

WINDOW_ACTION(on_open_replay) {
  choose_replay(self, NULL, on_replay_chosen);
}

WINDOW_ACTION(on_save_replay) {
  g_autofree char *name = window_suggest_name(self, REPLAY_SUFFIX);
  choose_replay(self, name, on_replay_named);
}

static void on_level_changed(ProwlWindow *self) {
  g_autoptr(GError) error = NULL;
  if (!self->is_playing)
    return;
  prowl_session_set_paused(self->session, TRUE);
  if (!prowl_session_change_level(self->session, window_level(self), &error))
    window_toast(self, error->message);
}

static void apply_overlays(ProwlWindow *self) {
  static const char *const keys[] = {"overlay-vision", "overlay-routes", "overlay-states",
                                     "overlay-areas"};
  Overlays overlays = 0;
  for (int i = 0; i < COUNT_OF(keys); i++)
    overlays |= g_settings_get_boolean(self->settings, keys[i]) << i;
  prowl_play_view_set_overlays(window_play_view(self), overlays);
}

static gboolean warm_up(gpointer window) {
  ((ProwlWindow *)window)->warm_up_source = 0;
  prowl_play_view_warm_up(window_play_view(window));
  return G_SOURCE_REMOVE;
}

/* Typing a number takes the keys, so the game waits. */
static void on_inspector_focused(ProwlWindow *self) {
  if (self->is_playing)
    prowl_session_set_paused(self->session, TRUE);
}

void window_watch_for_play(ProwlWindow *self) {
  connect_method(prowl_editor_get_document(self->editor), "changed", on_level_changed, self);
  connect_method(self->settings, "changed", apply_overlays, self);
  connect_method(window_play_view(self), "picked", inspect, self);
  connect_method(self->debug_pane, "picked", inspect, self);
  connect_method(widget_add_controller(self->inspector, gtk_event_controller_focus_new()), "enter",
                 on_inspector_focused, self);
  apply_overlays(self);
  self->warm_up_source = g_timeout_add_full(G_PRIORITY_LOW, WARM_UP_DELAY_MS, warm_up, self, NULL);
}

void window_add_play_actions(ProwlWindow *self) {
  static const GActionEntry actions[] = {
      {"play", .activate = on_play},
      {"play-here", .activate = on_play_here},
      {"stop", .activate = on_stop},
      {"restart", .activate = on_restart},
      {"pause", .activate = on_pause},
      {"step", .activate = on_step},
      {"step-back", .activate = on_step_back},
      {"rewind", .activate = on_rewind},
      {"inspect-next", .activate = on_inspect_next},
      {"hint", .activate = on_hint},
      {"solve", .activate = on_solve},
      {"open-replay", .activate = on_open_replay},
      {"save-replay", .activate = on_save_replay},
      {"change-speed", on_change_speed, .parameter_type = "s"},
      {"speed", on_speed, "s", .state = "'1'"},
      {"camera", on_camera, "s", .state = "'follow'"},
      {"unseen", .state = "false", .change_state = on_unseen},
  };
  g_action_map_add_action_entries(G_ACTION_MAP(self), actions, COUNT_OF(actions), self);
}
