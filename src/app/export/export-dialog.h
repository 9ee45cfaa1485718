/* Asks for a format, its options and a file.
 *
 *   "chosen"  the user has decided, and the dialog is about to go. */
#pragma once

#include <adwaita.h>

#include "formats/formats.h"

typedef struct {
  const ExportFormat *format; /* NULL until something is chosen */
  double seed;                /* NAN follows the level's */
  gboolean for_godot_3, translates;
  GFile *file;
} ExportChoice;

#define PROWL_TYPE_EXPORT_DIALOG (prowl_export_dialog_get_type())
G_DECLARE_FINAL_TYPE(ProwlExportDialog, prowl_export_dialog, PROWL, EXPORT_DIALOG, AdwWindow)

/* It starts from `last`. With no file there, it suggests `stem` beside `near`, which may be NULL.
 */
ProwlExportDialog *prowl_export_dialog_new(gpointer window, const Level *level,
                                           const ExportChoice *last, const char *stem, GFile *near);

const ExportChoice *prowl_export_dialog_get_choice(ProwlExportDialog *self);

char *export_choice_file_name(const ExportChoice *choice);
