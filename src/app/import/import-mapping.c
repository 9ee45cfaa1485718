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
} ReadRequest;

typedef struct {
  MapFile *map;
  double map_scale;
  ReadRequest *reading; /* for when another scale is wanted */
  int level;
  GHashTable *choices;
} ConvertRequest;

static void read_request_free(gpointer data) {
  g_autofree ReadRequest *reading = data;
  g_object_unref(reading->source);
  g_clear_object(&reading->folder);
}

static gpointer read_map(gpointer input, GCancellable *cancellable, int *progress, GError **error) {
  const ReadRequest *reading = input;
  g_autoptr(GFile) home =
      reading->folder ? import_find_folder(reading->source, reading->folder, cancellable) : NULL;
  return import_read(reading->source,
                     &(ImportJob){.folder = home,
                                  .cancellable = cancellable,
                                  .progress = progress,
                                  .scale = reading->scale},
                     error);
}

static void convert_request_free(gpointer data) {
  g_autofree ConvertRequest *converting = data;
  map_file_unref(converting->map);
  read_request_free(converting->reading);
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
  const ConvertRequest *request = input;
  ImportOutcome *outcome = g_new0(ImportOutcome, 1);
  g_autoptr(MapFile) rescaled = request->reading->scale != request->map_scale
                                    ? read_map(request->reading, cancellable, NULL, &outcome->error)
                                    : NULL;
  /* The file may have changed meanwhile. */
  if (rescaled && (import_level_count(rescaled) != import_level_count(request->map) ||
                   import_level_mode(rescaled, request->level) !=
                       import_level_mode(request->map, request->level))) {
    g_clear_pointer(&rescaled, map_file_unref);
    g_set_error(&outcome->error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                _("The map has changed since it was read. Import it again"));
  }
  outcome->map = map_file_ref(rescaled ? rescaled : request->map);
  outcome->scale = rescaled ? request->reading->scale : request->map_scale;
  outcome->mode = import_level_mode(outcome->map, request->level);
  outcome->groups = import_list_groups(outcome->map, request->level, request->choices);
  outcome->report = g_ptr_array_new_with_free_func(g_free);
  if (!outcome->error)
    outcome->level = import_convert(outcome->map, request->level, request->choices,
                                    &(ImportJob){.cancellable = cancellable, .progress = progress},
                                    outcome->report, &outcome->error);
  return outcome;
}

static ReadRequest *read_request_new(ProwlImportMapping *self, double scale) {
  ReadRequest *reading = g_new(ReadRequest, 1);
  *reading = (ReadRequest){.source = g_object_ref(self->source),
                           .folder = self->folder ? g_object_ref(self->folder) : NULL,
                           .scale = scale};
  return reading;
}

void prowl_import_mapping_read(ProwlImportMapping *self, GFile *folder) {
  g_return_if_fail(PROWL_IS_IMPORT_MAPPING(self));
  g_set_object(&self->folder, folder);
  prowl_job_cancel(self->converting);
  prowl_job_start(self->reading, read_request_new(self, 1));
}

const MapFile *prowl_import_mapping_get_map(ProwlImportMapping *self) {
  g_return_val_if_fail(PROWL_IS_IMPORT_MAPPING(self), NULL);
  return prowl_job_get_result(self->reading);
}

const GError *prowl_import_mapping_get_error(ProwlImportMapping *self) {
  g_return_val_if_fail(PROWL_IS_IMPORT_MAPPING(self), NULL);
  return prowl_job_get_error(self->reading);
}

const ImportOutcome *prowl_import_mapping_get_outcome(ProwlImportMapping *self) {
  g_return_val_if_fail(PROWL_IS_IMPORT_MAPPING(self), NULL);
  return prowl_job_get_result(self->converting);
}

static void convert(ProwlImportMapping *self) {
  ConvertRequest *converting = g_new(ConvertRequest, 1);
  *converting = (ConvertRequest){.map = map_file_ref(self->map),
                                 .map_scale = self->map_scale,
                                 .reading = read_request_new(self, self->scale),
                                 .level = self->level,
                                 .choices = import_choices_copy(self->choices)};
  prowl_job_start(self->converting, converting);
}

void prowl_import_mapping_set_level(ProwlImportMapping *self, int level) {
  g_return_if_fail(PROWL_IS_IMPORT_MAPPING(self));
  self->level = level;
  convert(self);
}

void prowl_import_mapping_set_scale(ProwlImportMapping *self, double metres) {
  g_return_if_fail(PROWL_IS_IMPORT_MAPPING(self));
  self->scale = metres;
  convert(self);
}

void prowl_import_mapping_choose(ProwlImportMapping *self, const char *name, const Kind *kind) {
  g_return_if_fail(PROWL_IS_IMPORT_MAPPING(self));
  import_choose(self->choices, name, kind);
  convert(self);
}

void prowl_import_mapping_forget_choice(ProwlImportMapping *self, const char *name) {
  g_return_if_fail(PROWL_IS_IMPORT_MAPPING(self));
  import_forget_choice(self->choices, name);
  convert(self);
}

gboolean prowl_import_mapping_has_choice(ProwlImportMapping *self, const char *name) {
  g_return_val_if_fail(PROWL_IS_IMPORT_MAPPING(self), FALSE);
  return import_has_choice(self->choices, name);
}

gboolean prowl_import_mapping_is_busy(ProwlImportMapping *self) {
  g_return_val_if_fail(PROWL_IS_IMPORT_MAPPING(self), FALSE);
  return prowl_job_is_running(self->reading) || prowl_job_is_running(self->converting);
}

double prowl_import_mapping_get_fraction(ProwlImportMapping *self) {
  g_return_val_if_fail(PROWL_IS_IMPORT_MAPPING(self), 0);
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
  static const JobWork reading = {.work = read_map,
                                  .free_input = read_request_free,
                                  .free_result = (GDestroyNotify)map_file_unref};
  static const JobWork converting = {
      .work = convert_map, .free_input = convert_request_free, .free_result = outcome_free};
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
  g_return_if_fail(PROWL_IS_IMPORT_MAPPING(self));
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
