#include "app/playtest/gamepads.h"

#ifdef HAVE_GAMEPAD
#include <libmanette.h>
#include <linux/input-event-codes.h>

struct Gamepads {
  ManetteMonitor *monitor;
  GPtrArray *devices;
  HeldControls *controls;
  GtkWidget *view;
  GamepadFunc changed;
};

static gboolean is_listening(const Gamepads *self) {
  return gtk_widget_get_mapped(self->view) &&
         gtk_window_is_active(GTK_WINDOW(gtk_widget_get_root(self->view)));
}

static void on_axis(Gamepads *self, const ManetteEvent *event) {
  guint16 axis = 0;
  double value = 0;
  if (is_listening(self) && manette_event_get_absolute(event, &axis, &value))
    controls_set_axis(self->controls, axis, value);
}

static void on_button(Gamepads *self, const ManetteEvent *event) {
  guint16 button = 0;
  gboolean is_down = manette_event_get_event_type(event) == MANETTE_EVENT_BUTTON_PRESS;
  if (!is_listening(self) || !manette_event_get_button(event, &button))
    return;
  controls_set_button(self->controls, button, is_down);
  self->changed(self->view);
  /* In a campaign, Start also answers the cards. */
  gboolean is_campaign =
      g_action_group_get_action_enabled(G_ACTION_GROUP(gtk_widget_get_root(self->view)), "go-on");
  if (is_down && button == BTN_START)
    gtk_widget_activate_action(self->view, is_campaign ? "win.go-on" : "win.pause", NULL);
  else if (is_down && button == BTN_SELECT)
    gtk_widget_activate_action(self->view, "win.restart", NULL);
}

static void on_unplugged(Gamepads *self) {
  *self->controls = (HeldControls){.held = self->controls->held};
}

static void on_connected(Gamepads *self, ManetteDevice *device) {
  g_ptr_array_add(self->devices, g_object_ref(device));
  g_signal_connect_swapped(device, "absolute-axis-event", G_CALLBACK(on_axis), self);
  g_signal_connect_swapped(device, "button-press-event", G_CALLBACK(on_button), self);
  g_signal_connect_swapped(device, "button-release-event", G_CALLBACK(on_button), self);
  g_signal_connect_swapped(device, "disconnected", G_CALLBACK(on_unplugged), self);
}

Gamepads *gamepads_new(HeldControls *controls, GtkWidget *view, GamepadFunc changed) {
  Gamepads *self = g_new(Gamepads, 1);
  *self = (Gamepads){.monitor = manette_monitor_new(),
                     .devices = g_ptr_array_new_with_free_func(g_object_unref),
                     .controls = controls,
                     .view = view,
                     .changed = changed};
  g_signal_connect_swapped(self->monitor, "device-connected", G_CALLBACK(on_connected), self);
  g_autoptr(ManetteMonitorIter) devices = manette_monitor_iterate(self->monitor);
  for (ManetteDevice *device = NULL; manette_monitor_iter_next(devices, &device);)
    on_connected(self, device);
  return self;
}

void gamepads_free(Gamepads *self) {
  for (guint i = 0; i < self->devices->len; i++)
    g_signal_handlers_disconnect_by_data(self->devices->pdata[i], self);
  g_signal_handlers_disconnect_by_data(self->monitor, self);
  g_ptr_array_unref(self->devices);
  g_object_unref(self->monitor);
  g_free(self);
}
#else
Gamepads *gamepads_new(HeldControls *controls, GtkWidget *view, GamepadFunc changed) {
  return NULL;
}
void gamepads_free(Gamepads *gamepads) {}
#endif
