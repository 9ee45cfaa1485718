#include "app/import/import-mapping.h"

#include "app/widgets/job.h"
#include "app/widgets/widgets.h"

/* Of the wait for the first outcome. */
#define READING_SHARE 0.7

struct _ProwlImportMapping {
  GObject parent_instance;
  GFile *source, *folder;
  ProwlJob *reading, *converting;
  MapFile *map; /* the last that was read, and at what scale */
  double map_scale;
  int level;
  double scale;
  GHashTable *choices;
};

G_DEFINE_FINAL_TYPE(ProwlImportMapping, prowl_import_mapping, G_TYPE_OBJECT)

typedef struct {
  GFile *source, *folder;
  double scale;
} Reading;

typedef struct {
  MapFile *map;
  double map_scale;
  Reading *reading; /* for when another scale is wanted */
  int level;
  GHashTable *choices;
} Converting;

static void reading_free(gpointer data) {
  g_autofree Reading *reading = data;
  g_object_unref(reading->source);
  g_clear_object(&reading->folder);
}

static gpointer read_map(gpointer input, GCancellable *cancellable, int *progress, GError **error) {
  const Reading *reading = input;
  g_autoptr(GFile) home =
      reading->folder ? import_find_folder(reading->source, reading->folder, cancellable) : NULL;
  return import_read(reading->source,
                     &(ImportJob){.folder = home,
                                  .cancellable = cancellable,
                                  .progress = progress,
                                  .scale = reading->scale},
                     error);
}

static void converting_free(gpointer data) {
  g_autofree Converting *converting = data;
  map_file_unref(converting->map);
  reading_free(converting->reading);
  g_hash_table_unref(converting->choices);
}

static void outcome_free(gpointer data) {
  g_autofree ImportOutcome *outcome = data;
  g_array_unref(outcome->groups);
  map_file_unref(outcome->map);
  g_ptr_array_unref(outcome->report);
  g_clear_pointer(&outcome->level, level_unref);
  g_clear_error(&outcome->error);
}

/* The groups are listed even if it fails, since another choice may mend that. */
static gpointer convert_map(gpointer input, GCancellable *cancellable, int *progress,
                            GError **error) {
  const Converting *of = input;
  ImportOutcome *outcome = g_new0(ImportOutcome, 1);
  g_autoptr(MapFile) rescaled = of->reading->scale != of->map_scale
                                    ? read_map(of->reading, cancellable, NULL, &outcome->error)
                                    : NULL;
  /* The file may have changed meanwhile. */
  if (rescaled &&
      (import_level_count(rescaled) != import_level_count(of->map) ||
       import_level_mode(rescaled, of->level) != import_level_mode(of->map, of->level))) {
    g_clear_pointer(&rescaled, map_file_unref);
    g_set_error(&outcome->error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                _("The map has changed since it was read. Import it again"));
  }
  outcome->map = map_file_ref(rescaled ? rescaled : of->map);
  outcome->scale = rescaled ? of->reading->scale : of->map_scale;
  outcome->mode = import_level_mode(outcome->map, of->level);
  outcome->groups = import_list_groups(outcome->map, of->level, of->choices);
  outcome->report = g_ptr_array_new_with_free_func(g_free);
  if (!outcome->error)
    outcome->level = import_convert(outcome->map, of->level, of->choices,
                                    &(ImportJob){.cancellable = cancellable, .progress = progress},
                                    outcome->report, &outcome->error);
  return outcome;
}

static Reading *reading_new(ProwlImportMapping *self, double scale) {
  Reading *reading = g_new(Reading, 1);
  *reading = (Reading){g_object_ref(self->source), self->folder ? g_object_ref(self->folder) : NULL,
                       scale};
  return reading;
}

void prowl_import_mapping_read(ProwlImportMapping *self, GFile *folder) {
  g_set_object(&self->folder, folder);
  prowl_job_cancel(self->converting);
  prowl_job_start(self->reading, reading_new(self, 1));
}

const MapFile *prowl_import_mapping_get_map(ProwlImportMapping *self) {
  return prowl_job_get_result(self->reading);
}
const GError *prowl_import_mapping_get_error(ProwlImportMapping *self) {
  return prowl_job_get_error(self->reading);
}
const ImportOutcome *prowl_import_mapping_get_outcome(ProwlImportMapping *self) {
  return prowl_job_get_result(self->converting);
}

static void convert(ProwlImportMapping *self) {
  Converting *converting = g_new(Converting, 1);
  *converting =
      (Converting){map_file_ref(self->map), self->map_scale, reading_new(self, self->scale),
                   self->level, import_choices_copy(self->choices)};
  prowl_job_start(self->converting, converting);
}

void prowl_import_mapping_set_level(ProwlImportMapping *self, int level) {
  self->level = level;
  convert(self);
}

void prowl_import_mapping_set_scale(ProwlImportMapping *self, double metres) {
  self->scale = metres;
  convert(self);
}

void prowl_import_mapping_choose(ProwlImportMapping *self, const char *name, const Kind *kind) {
  import_choose(self->choices, name, kind);
  convert(self);
}

void prowl_import_mapping_forget_choice(ProwlImportMapping *self, const char *name) {
  import_forget_choice(self->choices, name);
  convert(self);
}

gboolean prowl_import_mapping_has_choice(ProwlImportMapping *self, const char *name) {
  return import_has_choice(self->choices, name);
}

gboolean prowl_import_mapping_is_busy(ProwlImportMapping *self) {
  return prowl_job_is_running(self->reading) || prowl_job_is_running(self->converting);
}

double prowl_import_mapping_get_fraction(ProwlImportMapping *self) {
  if (!prowl_import_mapping_get_map(self))
    return READING_SHARE * prowl_job_get_fraction(self->reading);
  double done = prowl_import_mapping_get_outcome(self) ? 0 : READING_SHARE;
  return done + (1 - done) * prowl_job_get_fraction(self->converting);
}

static void on_progress(ProwlImportMapping *self) {
  g_signal_emit_by_name(self, "progressed");
}

static void keep_map(ProwlImportMapping *self, MapFile *map, double scale) {
  g_autoptr(MapFile) old = self->map;
  self->map = map_file_ref(map);
  self->map_scale = scale;
}

static void on_read(ProwlImportMapping *self) {
  if (prowl_import_mapping_get_map(self)) {
    keep_map(self, prowl_job_get_result(self->reading), 1);
    self->level = 0;
    convert(self);
  }
  g_signal_emit_by_name(self, "read");
}

static void on_converted(ProwlImportMapping *self) {
  const ImportOutcome *outcome = prowl_import_mapping_get_outcome(self);
  keep_map(self, outcome->map, outcome->scale);
  g_signal_emit_by_name(self, "converted");
}

ProwlImportMapping *prowl_import_mapping_new(GFile *source) {
  static const JobWork reading = {read_map, reading_free, (GDestroyNotify)map_file_unref};
  static const JobWork converting = {convert_map, converting_free, outcome_free};
  ProwlImportMapping *self = g_object_new(PROWL_TYPE_IMPORT_MAPPING, NULL);
  self->source = g_object_ref(source);
  self->reading = prowl_job_new(&reading);
  self->converting = prowl_job_new(&converting);
  connect_method(self->reading, "changed", on_progress, self);
  connect_method(self->converting, "changed", on_progress, self);
  connect_method(self->reading, "done", on_read, self);
  connect_method(self->converting, "done", on_converted, self);
  return self;
}

void prowl_import_mapping_drop(ProwlImportMapping *self) {
  prowl_job_cancel(self->reading);
  prowl_job_cancel(self->converting);
  g_object_unref(self);
}

static void finalize(GObject *object) {
  ProwlImportMapping *self = PROWL_IMPORT_MAPPING(object);
  prowl_job_drop(self->reading);
  prowl_job_drop(self->converting);
  g_object_unref(self->source);
  g_clear_object(&self->folder);
  g_clear_pointer(&self->map, map_file_unref);
  g_hash_table_unref(self->choices);
  G_OBJECT_CLASS(prowl_import_mapping_parent_class)->finalize(object);
}

static void prowl_import_mapping_class_init(ProwlImportMappingClass *class) {
  static const char *const signals[] = {"progressed", "read", "converted"};
  G_OBJECT_CLASS(class)->finalize = finalize;
  for (guint i = 0; i < G_N_ELEMENTS(signals); i++)
    g_signal_new(signals[i], PROWL_TYPE_IMPORT_MAPPING, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void prowl_import_mapping_init(ProwlImportMapping *self) {
  self->scale = 1;
  self->choices = import_choices_new();
}
