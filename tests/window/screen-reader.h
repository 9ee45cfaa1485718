/* Reads the application as a screen reader does: over AT-SPI, through the registry. */
#pragma once

#include <gio/gio.h>

typedef struct ScreenReader ScreenReader;

/* Starts the registry. It must come before GTK starts. */
ScreenReader *screen_reader_new(void);
void screen_reader_free(ScreenReader *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ScreenReader, screen_reader_free)

typedef struct {
  char *role;
  char *name;   /* empty if it has none */
  char *within; /* the nearest name among what holds it */
} Control;

/* Every Control of every window, and whatever else has a name, apart from labels and icons. */
GPtrArray *screen_reader_list_controls(ScreenReader *self);
