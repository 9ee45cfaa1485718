#include "app/window/play-actions.h"

#include "app/page/replays.h"
#include "app/page/saving.h"
#include "app/widgets/widgets.h"
#include "app/window/action.h"
#include "io/json-text.h"

static const FileType replay_to_open = {
    .title = N_("Open Replay"), .label = N_("Prowl Replays"), .patterns = "*" REPLAY_SUFFIX};
static const FileType replay_to_save = {
    .title = N_("Save Replay"), .label = N_("Prowl Replays"), .patterns = "*" REPLAY_SUFFIX};

#define SLOWEST 0.25
#define FASTEST 8.0

static ProwlSession *session_of(ProwlWorkspace *self) {
  return prowl_page_get_session(self->page);
}

static void show_speed(ProwlWorkspace *self) {
  if (!self->page || !session_of(self))
    return;
  g_autoptr(GString) speed = g_string_new(NULL);
  json_text_number(speed, prowl_session_get_speed(session_of(self)));
  action_set_state(self, "speed", g_variant_new_string(speed->str));
}

static void play(ProwlWorkspace *self, Vec2 from) {
  PlayOptions options = PLAY_OPTIONS_DEFAULT;
  options.start = from;
  prowl_page_play(self->page, &options);
}

WORKSPACE_ACTION(on_play) {
  play(self, PLAY_OPTIONS_DEFAULT.start);
}

WORKSPACE_ACTION(on_play_here) {
  Pointer pointer;
  gboolean is_on_canvas =
      canvas_input_get_pointer(prowl_workbench_get_input(self->workbench), &pointer);
  play(self, tidy_point(is_on_canvas ? pointer.place
                                     : prowl_canvas_get_view(workspace_canvas(self))->centre));
}

WORKSPACE_ACTION(on_stop) {
  prowl_page_stop(self->page);
}

WORKSPACE_ACTION(on_restart) {
  prowl_session_restart(session_of(self));
  prowl_workspace_focus_view(self);
}

WORKSPACE_ACTION(on_pause) {
  prowl_session_set_paused(session_of(self), !prowl_session_is_paused(session_of(self)));
  prowl_workspace_focus_view(self);
}

WORKSPACE_ACTION(on_step) {
  prowl_session_set_paused(session_of(self), TRUE);
  prowl_session_step(session_of(self));
}

static void go_back(ProwlWorkspace *self, int ticks) {
  prowl_session_set_paused(session_of(self), TRUE);
  prowl_session_seek(session_of(self), prowl_session_get_tick(session_of(self)) - ticks);
}

WORKSPACE_ACTION(on_step_back) {
  go_back(self, 1);
}
WORKSPACE_ACTION(on_rewind) {
  go_back(self, TICKS_PER_SECOND);
}

static void set_speed(ProwlWorkspace *self, double speed) {
  if (self->page && prowl_page_is_playing(self->page))
    prowl_session_set_speed(session_of(self), real_clamp(speed, SLOWEST, FASTEST));
  prowl_workspace_focus_view(self);
}

WORKSPACE_ACTION(on_speed) {
  set_speed(self, g_ascii_strtod(target, NULL));
}
WORKSPACE_ACTION(on_change_speed) {
  set_speed(self,
            prowl_session_get_speed(session_of(self)) * (g_str_equal(target, "faster") ? 2 : 0.5));
}

WORKSPACE_ACTION(on_camera) {
  static const char *const names[] = {
      [CAMERA_FOLLOW] = "follow", [CAMERA_TOP_DOWN] = "top-down", [CAMERA_FREE] = "free"};
  for (int mode = 0; mode < COUNT_OF(names); mode++)
    if (g_str_equal(target, names[mode]))
      prowl_play_view_set_camera_mode(workspace_play_view(self), mode);
  action_set_state(self, "camera", g_variant_new_string(target));
}

static void on_unseen(GSimpleAction *action, GVariant *state, gpointer self) {
  g_simple_action_set_state(action, state);
  prowl_play_view_set_unseen(workspace_play_view(self), g_variant_get_boolean(state));
}

static void inspect(ProwlWorkspace *self, gint32 id) {
  int slot = prowl_document_find(prowl_editor_get_document(self->editor), id);
  prowl_editor_select(self->editor, &slot, slot != NO_SLOT);
  prowl_play_view_set_inspected(workspace_play_view(self), id);
  if (slot != NO_SLOT)
    g_settings_set_boolean(self->settings, "show-debugger", TRUE);
}

WORKSPACE_ACTION(on_inspect_next) {
  const World *world = prowl_session_get_world(session_of(self));
  const Selection *selection = prowl_editor_get_selection(self->editor);
  gint32 id = selection_count(selection)
                  ? level_get(prowl_page_get_level(self->page), selection_at(selection, 0))->id
                  : NO_ENTITY;
  int index = world->actor_count - 1;
  while (index > 0 && world->class->actor(world, index).id != id)
    index--;
  inspect(self, world->class->actor(world, (index + 1) % world->actor_count).id);
}

WORKSPACE_ACTION(on_hint) {
  prowl_hint_bar_hint(prowl_playtest_get_hint_bar(self->playtest));
}
WORKSPACE_ACTION(on_solve) {
  prowl_hint_bar_solve(prowl_playtest_get_hint_bar(self->playtest));
}

static void on_replay_chosen(gpointer page, GFile *file) {
  if (file)
    page_open_replay(page, file);
}

static void on_replay_named(gpointer page, GFile *file) {
  if (!file || !window_check_output(prowl_page_get_window(page), file, _("Can’t Save the Replay")))
    return;
  const Timeline *timeline = prowl_session_get_timeline(prowl_page_get_session(page));
  g_autoptr(GError) error = NULL;
  g_autoptr(Replay) replay = timeline_to_replay(timeline);
  if (!replay_save(replay, file, &error))
    dialog_show_notice(prowl_page_get_window(page), _("Can’t Save the Replay"), error->message);
  else if (timeline_spans_edits(timeline))
    prowl_page_show_message(
        page, _("Saved. The level was edited during this run, so the replay will not match it"));
}

static void choose_replay(ProwlWorkspace *self, const char *name, FileFunc chosen) {
  if (prowl_page_is_playing(self->page))
    prowl_session_set_paused(session_of(self), TRUE);
  dialog_choose_file(prowl_page_get_window(self->page), name ? &replay_to_save : &replay_to_open,
                     name, prowl_page_get_file(self->page), chosen, self->page);
}

WORKSPACE_ACTION(on_open_replay) {
  choose_replay(self, NULL, on_replay_chosen);
}

WORKSPACE_ACTION(on_save_replay) {
  g_autofree char *name = page_suggest_name(self->page, REPLAY_SUFFIX);
  choose_replay(self, name, on_replay_named);
}

/* Typing a number takes the keys, so the game waits. */
static void on_inspector_focused(ProwlWorkspace *self) {
  if (prowl_pane_get_session(self))
    prowl_session_set_paused(session_of(self), TRUE);
}

void play_actions_add(ProwlWorkspace *self) {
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
  g_action_map_add_action_entries(actions_of(self), actions, COUNT_OF(actions), self);
  prowl_pane_connect(self, PROWL_TYPE_PAGE, "notify::session", G_CALLBACK(show_speed));
  prowl_pane_connect(self, PROWL_TYPE_SESSION, "state-changed", G_CALLBACK(show_speed));
  g_signal_connect_after(self, "notify::page", G_CALLBACK(show_speed), NULL);
  connect_method(workspace_play_view(self), "picked", inspect, self);
  connect_method(self->debug_pane, "picked", inspect, self);
  connect_method(widget_add_controller(self->inspector, gtk_event_controller_focus_new()), "enter",
                 on_inspector_focused, self);
}
