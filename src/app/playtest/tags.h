/* Small labels drawn over a GL area. The text is plain, never markup. */
#pragma once

#include <gtk/gtk.h>

#include "scene/palette.h"

/* The one for the desktop's style. */
const Palette *current_palette(void);

PangoLayout *tag_layout_new(GtkWidget *widget, const char *text, gboolean is_bold);
Vec2 tag_size(PangoLayout *layout);
void tag_draw(GtkSnapshot *snapshot, PangoLayout *layout, Vec2 centre, Colour ink,
              Colour background);

GdkRGBA colour_to_rgba(Colour colour);
