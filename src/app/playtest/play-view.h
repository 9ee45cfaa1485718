/* A session in 3D. It runs the session by the frame clock, and feeds it what the player holds.
 *
 *   "picked"  with the id of the actor that was clicked, or NO_ENTITY. */
#pragma once

#include <gtk/gtk.h>

#include "play/session.h"
#include "render/renderer-3d.h"

#define PROWL_TYPE_PLAY_VIEW (prowl_play_view_get_type())
G_DECLARE_FINAL_TYPE(ProwlPlayView, prowl_play_view, PROWL, PLAY_VIEW, GtkGLArea)

/* NULL stops it. */
void prowl_play_view_set_session(ProwlPlayView *self, ProwlSession *session);
void prowl_play_view_set_overlays(ProwlPlayView *self, Overlays overlays);
void prowl_play_view_set_inspected(ProwlPlayView *self, gint32 id);
void prowl_play_view_set_unseen(ProwlPlayView *self, gboolean is_unseen);
void prowl_play_view_set_camera_mode(ProwlPlayView *self, CameraMode mode);
const Camera *prowl_play_view_get_camera(ProwlPlayView *self);

/* Does the slow parts of a first start ahead of time. */
void prowl_play_view_warm_up(ProwlPlayView *self);
