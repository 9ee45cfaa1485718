/* A type's look as the canvas draws it, at the size that the widget is given. */
#pragma once

#include <gtk/gtk.h>

#include "model/level.h"

#define PROWL_TYPE_LOOK_ICON (prowl_look_icon_get_type())
G_DECLARE_FINAL_TYPE(ProwlLookIcon, prowl_look_icon, PROWL, LOOK_ICON, GtkWidget)

GtkWidget *prowl_look_icon_new(const Mode *mode, const Entity *entity, int side);
/* A type or an instance. */
void prowl_look_icon_show(ProwlLookIcon *self, const Mode *mode, const Entity *entity);
