#include "app/playtest/play-view.h"

#include "app/playtest/gamepads.h"
#include "app/playtest/play-tags.h"
#include "app/widgets/widgets.h"
#include "render/framebuffer.h"
#include "scene/aiming.h"

/* For the camera and the last animations, once the game stands still. */
#define SETTLE_SECONDS 2.5
#define PICK_PIXELS 36.0
/* A pointer that has lain still for this long is not aiming a throw. */
#define AIMING_SECONDS 2.0
/* A player who throws in a hurry is still moving the mouse. */
#define THROW_SLOP_PIXELS 60.0

struct _ProwlPlayView {
  GtkGLArea parent_instance;
  ProwlSession *session;
  Renderer3D *renderer_3d;
  Framebuffer picture;
  guint64 world_serial; /* 0 if the renderer has no world */
  GArray *headings;
  Camera camera;
  Overlays overlays;
  gint32 inspected;

  HeldControls controls;
  Aiming aiming;
  Gamepads *gamepads;
  gboolean is_unseen;
  Vec2 dragged, pointer;
  double aiming_seconds_left;
  gboolean had_focus; /* when the button went down */

  guint tick_callback;
  gint64 frame_time;
  double frame_seconds, since_the_end, since_change;
};

G_DEFINE_FINAL_TYPE(ProwlPlayView, prowl_play_view, GTK_TYPE_GL_AREA)

static const ModeRenderer *renderer(ProwlPlayView *self) {
  return mode_renderer_of(prowl_session_get_level(self->session)->mode);
}
static const World *world(ProwlPlayView *self) {
  return prowl_session_get_world(self->session);
}
static gboolean has_walker(ProwlPlayView *self) {
  return !self->session || game_has_walker(prowl_session_get_game(self->session));
}

const Camera *prowl_play_view_get_camera(ProwlPlayView *self) {
  g_return_val_if_fail(PROWL_IS_PLAY_VIEW(self), NULL);
  return &self->camera;
}

static void aim_camera(ProwlPlayView *self, double seconds) {
  CameraAim aim =
      renderer(self)->scene->aim_camera(world(self), prowl_session_get_blend(self->session));
  /* While paused, the camera goes to whoever is being inspected. */
  for (int i = 0;
       has_walker(self) && prowl_session_is_paused(self->session) && i < world(self)->actor_count;
       i++)
    if (world(self)->class->actor(world(self), i).id == self->inspected)
      aim.focus = world(self)->class->actor(world(self), i).position;
  camera_update(&self->camera, &aim, animations_are_on() ? seconds : INFINITY);
}

static void steer(ProwlPlayView *self, double seconds) {
  if (aiming_steer(&self->aiming, prowl_session_get_game(self->session)->hud, world(self),
                   controls_input(&self->controls), seconds))
    prowl_session_click(self->session, self->aiming.aim);
  controls_forget_taps(&self->controls);
}

static void send_input(ProwlPlayView *self) {
  Input input = controls_input(&self->controls);
  input.unseen = self->is_unseen;
  Presses presses = controls_take_presses(&self->controls);
  if (!has_walker(self)) {
    steer(self, 0);
  } else if (self->session) {
    prowl_session_set_input(self->session, input);
    for (int i = 0; i < presses.uses; i++)
      prowl_session_use(self->session);
    for (int i = 0; i < presses.throws; i++)
      prowl_session_throw_ahead(self->session);
  }
}

static void on_gamepad(GtkWidget *view) {
  send_input(PROWL_PLAY_VIEW(view));
}

static gboolean click_would_throw(ProwlPlayView *self) {
  return prowl_session_can_throw(self->session) && !prowl_session_is_paused(self->session);
}

static Aim present_aim(ProwlPlayView *self) {
  Vec2 place = {0, 0};
  if (!has_walker(self))
    return self->aiming.aim;
  return self->aiming_seconds_left > 0 && click_would_throw(self) &&
                 camera_unproject(&self->camera, self->pointer, &place)
             ? aim_at_place(place)
             : (Aim){0};
}

/* Without animations, one frame shows all there is to see of a paused walk. */
static gboolean is_frozen(ProwlPlayView *self) {
  return !animations_are_on() && has_walker(self) && prowl_session_is_paused(self->session) &&
         prowl_session_get_outcome(self->session) == OUTCOME_RUNNING;
}

static gboolean on_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer data) {
  ProwlPlayView *self = PROWL_PLAY_VIEW(widget);
  gint64 now = gdk_frame_clock_get_frame_time(clock);
  double seconds = self->frame_time ? (double)(now - self->frame_time) / G_TIME_SPAN_SECOND : 0;
  int tick = prowl_session_get_tick(self->session);
  self->frame_time = now;
  self->frame_seconds = seconds;
  self->aiming_seconds_left -= seconds;

  if (has_walker(self))
    send_input(self);
  else
    steer(self, seconds);
  prowl_session_advance(self->session, seconds);
  gboolean is_over = prowl_session_get_outcome(self->session) != OUTCOME_RUNNING;
  gboolean stands_still = is_over || prowl_session_is_paused(self->session);
  if (stands_still || tick != prowl_session_get_tick(self->session))
    controls_forget_taps(&self->controls);
  self->since_the_end = is_over ? self->since_the_end + seconds : 0;
  self->since_change = stands_still ? self->since_change + seconds : 0;
  aim_camera(self, seconds);
  gtk_gl_area_queue_render(GTK_GL_AREA(self));
  if (self->since_change < SETTLE_SECONDS && !is_frozen(self))
    return G_SOURCE_CONTINUE;
  self->tick_callback = 0;
  return G_SOURCE_REMOVE;
}

static void wake(ProwlPlayView *self) {
  self->since_change = 0;
  if (self->tick_callback || !self->session)
    return;
  self->frame_time = 0;
  self->tick_callback = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_frame, NULL, NULL);
}

static void release_keys(ProwlPlayView *self) {
  self->controls = (HeldControls){0};
  send_input(self);
}

void prowl_play_view_set_session(ProwlPlayView *self, ProwlSession *session) {
  g_return_if_fail(PROWL_IS_PLAY_VIEW(self));
  if (self->session)
    g_signal_handlers_disconnect_by_data(self->session, self);
  if (self->tick_callback)
    gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->tick_callback);
  self->tick_callback = 0;
  self->world_serial = 0;
  self->since_the_end = 0;
  self->aiming = (Aiming){0};
  self->inspected = NO_ENTITY;
  g_set_object(&self->session, session);
  release_keys(self);
  if (!session)
    return;
  connect_method(session, "jumped", wake, self);
  connect_method(session, "advanced", wake, self);
  connect_method(session, "state-changed", wake, self);
  aim_camera(self, INFINITY);
  wake(self);
}

void prowl_play_view_set_overlays(ProwlPlayView *self, Overlays overlays) {
  g_return_if_fail(PROWL_IS_PLAY_VIEW(self));
  self->overlays = overlays;
  wake(self);
}

void prowl_play_view_set_inspected(ProwlPlayView *self, gint32 id) {
  g_return_if_fail(PROWL_IS_PLAY_VIEW(self));
  self->inspected = id;
  wake(self);
}

void prowl_play_view_set_unseen(ProwlPlayView *self, gboolean is_unseen) {
  g_return_if_fail(PROWL_IS_PLAY_VIEW(self));
  self->is_unseen = is_unseen;
  send_input(self);
}

void prowl_play_view_set_camera_mode(ProwlPlayView *self, CameraMode mode) {
  g_return_if_fail(PROWL_IS_PLAY_VIEW(self));
  self->camera.mode = mode;
  wake(self);
}

static Moment present_moment(ProwlPlayView *self) {
  double blend = prowl_session_get_blend(self->session);
  double turn_share =
      is_frozen(self)
          ? 1
          : moment_turn_share(prowl_session_get_speed(self->session) * self->frame_seconds);
  return (Moment){.world = world(self),
                  .blend = blend,
                  .seconds = (world(self)->status->tick + blend) / TICKS_PER_SECOND,
                  .since_the_end = self->since_the_end,
                  .turn_share = turn_share,
                  .headings = (double *)self->headings->data,
                  .camera = &self->camera,
                  .overlays = self->overlays,
                  .inspected = self->inspected,
                  .aim = present_aim(self),
                  .is_calm = !animations_are_on()};
}

static gboolean render(GtkGLArea *area, GdkGLContext *context) {
  ProwlPlayView *self = PROWL_PLAY_VIEW(area);
  if (!self->session)
    return TRUE;
  if (self->world_serial != prowl_session_get_world_serial(self->session)) {
    self->world_serial = prowl_session_get_world_serial(self->session);
    renderer_3d_set_world(self->renderer_3d,
                          timeline_level(prowl_session_get_timeline(self->session)), world(self));
    g_array_set_size(self->headings, world(self)->actor_count);
    for (guint i = 0; i < self->headings->len; i++)
      g_array_index(self->headings, double, i) = NAN;
  }
  Moment moment = present_moment(self);
  renderer_3d_draw(self->renderer_3d, &moment, gtk_widget_get_scale_factor(GTK_WIDGET(self)));
  return TRUE;
}

/* Cairo composes the window where there is no GPU. It would fetch the area's texture, convert it
 * and turn it over a pixel at a time, which takes longer than drawing the game. */
static gboolean snapshot_for_cairo(ProwlPlayView *self, GtkSnapshot *snapshot) {
  GtkWidget *widget = GTK_WIDGET(self);
  graphene_rect_t area = GRAPHENE_RECT_INIT(0, 0, (float)gtk_widget_get_width(widget),
                                            (float)gtk_widget_get_height(widget));
  int scale = gtk_widget_get_scale_factor(widget);
  int width = gtk_widget_get_width(widget) * scale;
  int height = gtk_widget_get_height(widget) * scale;
  if (!self->session || !self->renderer_3d || width == 0 || height == 0 ||
      !GSK_IS_CAIRO_RENDERER(gtk_native_get_renderer(gtk_widget_get_native(widget))))
    return FALSE;
  gboolean is_handled = FALSE;
  gtk_gl_area_make_current(GTK_GL_AREA(self));
  framebuffer_bind(&self->picture, width, height);
  g_signal_emit_by_name(self, "render", gtk_gl_area_get_context(GTK_GL_AREA(self)), &is_handled);
  cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
  if (cairo_surface_status(image) == CAIRO_STATUS_SUCCESS)
    framebuffer_read(&self->picture, (guint32 *)(void *)cairo_image_surface_get_data(image));
  cairo_surface_mark_dirty(image);
  cairo_t *cairo = gtk_snapshot_append_cairo(snapshot, &area);
  cairo_scale(cairo, 1.0 / scale, 1.0 / scale);
  cairo_set_source_surface(cairo, image, 0, 0);
  cairo_set_operator(cairo, CAIRO_OPERATOR_SOURCE);
  cairo_paint(cairo);
  cairo_destroy(cairo);
  cairo_surface_destroy(image);
  return TRUE;
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  ProwlPlayView *self = PROWL_PLAY_VIEW(widget);
  if (!snapshot_for_cairo(self, snapshot))
    GTK_WIDGET_CLASS(prowl_play_view_parent_class)->snapshot(widget, snapshot);
  if (!self->session || !self->renderer_3d)
    return;
  Moment moment = present_moment(self);
  if (has_walker(self) && self->overlays & OVERLAY_STATES)
    play_tags_draw_states(widget, snapshot, &moment, prowl_session_get_game(self->session));
  if (renderer(self)->scene->add_callouts)
    play_tags_draw_callouts(widget, snapshot, &moment, renderer(self));
}

static gboolean on_key_pressed(ProwlPlayView *self, guint key, guint keycode,
                               GdkModifierType modifiers) {
  if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK) ||
      !controls_set_key(&self->controls, keycode, TRUE))
    return GDK_EVENT_PROPAGATE;
  send_input(self);
  wake(self);
  return GDK_EVENT_STOP;
}

static void on_key_released(ProwlPlayView *self, guint key, guint keycode) {
  controls_set_key(&self->controls, keycode, FALSE);
  send_input(self);
}

/* The view may have opened under a pointer that is not being used. */
static void on_enter(ProwlPlayView *self, double x, double y) {
  self->pointer = vec2(x, y);
}

static void on_leave(ProwlPlayView *self) {
  self->aiming_seconds_left = 0;
}

static void on_motion(ProwlPlayView *self, double x, double y) {
  /* GTK also reports a pointer that stands still, which must not undo what the keys chose. */
  if (vec2_equal(self->pointer, vec2(x, y)))
    return;
  self->pointer = vec2(x, y);
  self->aiming_seconds_left = AIMING_SECONDS;
  if (has_walker(self))
    return;
  self->aiming.aim = renderer(self)->scene->point_at(world(self), &self->camera, self->pointer);
  const char *cursor = self->aiming.aim.actor ? "pointer" : NULL;
  gtk_widget_set_cursor_from_name(GTK_WIDGET(self),
                                  self->aiming.aim.has_place ? "crosshair" : cursor);
  wake(self);
}

static void on_drag_begin(ProwlPlayView *self, double x, double y, GtkGestureSingle *gesture) {
  self->dragged = vec2(0, 0);
  self->had_focus = gtk_widget_has_focus(GTK_WIDGET(self));
  gtk_widget_grab_focus(GTK_WIDGET(self));
  if (!has_walker(self) && gtk_gesture_single_get_current_button(gesture) == GDK_BUTTON_PRIMARY)
    prowl_session_click(self->session,
                        renderer(self)->scene->point_at(world(self), &self->camera, vec2(x, y)));
}

static gboolean has_become_drag(ProwlPlayView *self, Vec2 offset, GtkGestureSingle *gesture) {
  if (!vec2_equal(self->dragged, vec2(0, 0)))
    return TRUE;
  if (click_would_throw(self) &&
      gtk_gesture_single_get_current_button(gesture) == GDK_BUTTON_PRIMARY)
    return vec2_length(offset) > THROW_SLOP_PIXELS;
  return gtk_drag_check_threshold(GTK_WIDGET(self), 0, 0, (int)offset.x, (int)offset.y);
}

static void on_drag_update(ProwlPlayView *self, double dx, double dy, GtkGestureSingle *gesture) {
  if (!has_walker(self) || !has_become_drag(self, vec2(dx, dy), gesture))
    return;
  gtk_widget_activate_action(GTK_WIDGET(self), "win.camera", "s", "free");
  (gtk_gesture_single_get_current_button(gesture) == GDK_BUTTON_PRIMARY
       ? camera_orbit
       : camera_pan)(&self->camera, vec2_sub(vec2(dx, dy), self->dragged));
  self->dragged = vec2(dx, dy);
}

static double pixels_from(ProwlPlayView *self, Vec2 pixel, Vec2 place, double height) {
  Vec2 point = {0, 0};
  return camera_project(&self->camera, place, height, &point) ? vec2_distance(point, pixel)
                                                              : INFINITY;
}

/* An actor, or else anything that stands still and has a live state. */
static gint32 pick(ProwlPlayView *self, Vec2 pixel) {
  gint32 picked = NO_ENTITY;
  double nearest = PICK_PIXELS;
  for (int i = 0; i < world(self)->actor_count; i++) {
    Actor actor = world(self)->class->actor(world(self), i);
    double distance = pixels_from(self, pixel, actor.position, 0.8);
    if (distance < nearest) {
      nearest = distance;
      picked = actor.id;
    }
  }
  if (picked != NO_ENTITY)
    return picked;
  const Level *level = timeline_level(prowl_session_get_timeline(self->session));
  LEVEL_FOR_EACH (slot, level, NULL) {
    const Entity *entity = level_get(level, slot);
    if (entity->kind->shape != SHAPE_POINT || entity->kind->is_actor)
      continue;
    double distance = real_min(pixels_from(self, pixel, entity->position, 0.5),
                               pixels_from(self, pixel, entity->position, 1.8));
    g_autofree char *state =
        distance < nearest
            ? prowl_session_get_game(self->session)->describe(world(self), entity->id)
            : NULL;
    if (state) {
      nearest = distance;
      picked = entity->id;
    }
  }
  return picked;
}

static void on_drag_end(ProwlPlayView *self, double dx, double dy, GtkGestureDrag *gesture) {
  Vec2 click = {0, 0};
  if (!self->session || !has_walker(self) || !vec2_equal(self->dragged, vec2(0, 0)) ||
      !gtk_gesture_drag_get_start_point(gesture, &click.x, &click.y))
    return;
  gint32 picked = pick(self, click);
  /* A click that gives the view the keys, or that inspects someone in a replay, is no throw. */
  gboolean throws =
      click_would_throw(self) && self->had_focus &&
      gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(gesture)) == GDK_BUTTON_PRIMARY &&
      !(picked != NO_ENTITY && prowl_session_is_following(self->session));
  Vec2 place = {0, 0};
  if (!throws)
    g_signal_emit_by_name(self, "picked", picked);
  else if (camera_unproject(&self->camera, click, &place))
    prowl_session_throw(self->session, place);
}

static gboolean on_scroll(ProwlPlayView *self, double dx, double dy,
                          GtkEventControllerScroll *controller) {
  camera_zoom(&self->camera,
              pow(gtk_event_controller_scroll_get_unit(controller) == GDK_SCROLL_UNIT_SURFACE
                      ? 1.005
                      : 1.12,
                  -dy));
  wake(self);
  return GDK_EVENT_STOP;
}

void prowl_play_view_warm_up(ProwlPlayView *self) {
  g_return_if_fail(PROWL_IS_PLAY_VIEW(self));
  gtk_widget_realize(GTK_WIDGET(self));
  gtk_gl_area_make_current(GTK_GL_AREA(self));
  if (self->renderer_3d && !self->session)
    renderer_3d_warm_up(self->renderer_3d);
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  GTK_WIDGET_CLASS(prowl_play_view_parent_class)->size_allocate(widget, width, height, baseline);
  ProwlPlayView *self = PROWL_PLAY_VIEW(widget);
  self->camera.size = vec2(width, height);
  if (!has_walker(self))
    aim_camera(self, INFINITY);
}

static void realize(GtkWidget *widget) {
  ProwlPlayView *self = PROWL_PLAY_VIEW(widget);
  g_autoptr(GError) error = NULL;
  GTK_WIDGET_CLASS(prowl_play_view_parent_class)->realize(widget);
  connect_method(gtk_widget_get_root(widget), "notify::is-active", release_keys, self);
  self->gamepads = gamepads_new(&self->controls, widget, on_gamepad);
  if (gtk_gl_area_get_error(GTK_GL_AREA(self)))
    return;
  gtk_gl_area_make_current(GTK_GL_AREA(self));
  self->renderer_3d = renderer_3d_new(&error);
  self->world_serial = 0;
  gtk_gl_area_set_error(GTK_GL_AREA(self), error);
}

static void unrealize(GtkWidget *widget) {
  ProwlPlayView *self = PROWL_PLAY_VIEW(widget);
  gtk_gl_area_make_current(GTK_GL_AREA(self));
  g_clear_pointer(&self->renderer_3d, renderer_3d_free);
  framebuffer_clear(&self->picture);
  g_clear_pointer(&self->gamepads, gamepads_free);
  GTK_WIDGET_CLASS(prowl_play_view_parent_class)->unrealize(widget);
}

static void finalize(GObject *object) {
  g_array_unref(PROWL_PLAY_VIEW(object)->headings);
  G_OBJECT_CLASS(prowl_play_view_parent_class)->finalize(object);
}

static void prowl_play_view_class_init(ProwlPlayViewClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  GTK_GL_AREA_CLASS(class)->render = render;
  widget->snapshot = snapshot;
  widget->size_allocate = size_allocate;
  widget->realize = realize;
  widget->unrealize = unrealize;
  g_signal_new("picked", PROWL_TYPE_PLAY_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               1, G_TYPE_INT);
}

static void prowl_play_view_init(ProwlPlayView *self) {
  self->headings = g_array_new(FALSE, FALSE, sizeof(double));
  self->camera = (Camera){.zoom = 1};
  self->inspected = NO_ENTITY;
  gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
  gpointer keys = widget_add_controller(self, gtk_event_controller_key_new());
  connect_method(keys, "key-pressed", on_key_pressed, self);
  connect_method(keys, "key-released", on_key_released, self);
  gpointer drag =
      widget_add_controller(self, g_object_new(GTK_TYPE_GESTURE_DRAG, "button", 0, NULL));
  connect_method(drag, "drag-begin", on_drag_begin, self);
  connect_method(drag, "drag-update", on_drag_update, self);
  connect_method(drag, "drag-end", on_drag_end, self);
  gpointer motion = widget_add_controller(self, gtk_event_controller_motion_new());
  connect_method(motion, "enter", on_enter, self);
  connect_method(motion, "leave", on_leave, self);
  connect_method(motion, "motion", on_motion, self);
  connect_method(widget_add_controller(
                     self, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL)),
                 "scroll", on_scroll, self);
  connect_method(widget_add_controller(self, gtk_event_controller_focus_new()), "leave",
                 release_keys, self);
}
