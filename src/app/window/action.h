/* What the handlers of a window's actions share. */
#pragma once

#include "app/widgets/value-entry.h"

/* Defines a handler of `self` and `target`, before which whatever was being typed is committed. */
#define DEFINE_ACTION(Type, name)                                                                  \
  static void name##_body(Type *self, const char *target);                                         \
  static void name(GSimpleAction *action, GVariant *parameter, gpointer widget) {                  \
    prowl_value_entry_commit_focused(gtk_widget_get_root(widget));                                 \
    name##_body(widget, parameter ? g_variant_get_string(parameter, NULL) : "");                   \
  }                                                                                                \
  static void name##_body(Type *self, const char *target)

#define WORKSPACE_ACTION(name) DEFINE_ACTION(ProwlWorkspace, name)

/* The actions of the window that a widget is in. */
static inline GActionMap *actions_of(gpointer widget) {
  return G_ACTION_MAP(gtk_widget_get_root(widget));
}

static inline void action_set_state(gpointer widget, const char *name, GVariant *state) {
  g_simple_action_set_state(G_SIMPLE_ACTION(g_action_map_lookup_action(actions_of(widget), name)),
                            state);
}
