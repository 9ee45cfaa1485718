#include "modes/disks/checks/flights.h"

#include "modes/disks/bot.h"
#include "modes/disks/play/builder.h"

enum { ANGLES = 9, SPEEDS = 3, OFFSETS = 3 };

typedef struct {
  Playfield field;
  GCancellable *cancellable;
  int traced;
  int never_enters, never_leaves; /* the first round with such a disk, or 0 */
} Tracing;

static void trace(Tracing *tracing, Flight flight, int round) {
  if (tracing->traced >= MAX_TICKS_TO_TRACE || g_cancellable_is_cancelled(tracing->cancellable))
    return;
  FlightProgress progress = flight_trace(&flight, &tracing->field);
  tracing->traced += progress.age;
  if (!progress.entered && !tracing->never_enters)
    tracing->never_enters = round;
  if (progress.entered && progress.age == LONGEST_FLIGHT && !tracing->never_leaves)
    tracing->never_leaves = round;
}

/* The ends of each range, and steps between them. */
static void trace_ruler(Tracing *tracing, const Entity *launcher, const Ruler *ruler, int round) {
  for (int angle = 0; angle < ANGLES; angle++)
    for (int speed = 0; speed < SPEEDS; speed++)
      for (int offset = 0; offset < OFFSETS; offset++)
        trace(tracing,
              disks_flight_from(launcher, ruler,
                                (RulerPick){.speed = speed / (SPEEDS - 1.0),
                                            .angle = angle / (ANGLES - 1.0),
                                            .offset = offset / (OFFSETS - 1.0)}),
              round);
}

static void report(CheckContext *context, const Level *whole, int slot, const char *code,
                   const char *format, int round) {
  g_autofree char *title = entity_title(level_get(whole, slot));
  g_autofree char *sentence = g_strdup_printf(format, round, title);
  Problem *problem = check_report_level(context, code, SEVERITY_ERROR, sentence);
  problem->place = level_get(whole, slot)->position;
  if (level_get(context->level, slot)) { /* and not one of the default layout's */
    problem->slot = slot;
    problem->entity = level_get(whole, slot)->id;
  }
}

static gboolean flights_are_stale(const Level *whole) {
  const RecordList *baked = &disks_rules(whole)->flights;
  const RecordType *type = record_type_find(&disks_rules_type, "flights")->record;
  g_autoptr(GArray) drawn = disks_draw_flights(whole, level_settings(whole)->seed);
  if ((int)drawn->len != baked->count)
    return TRUE;
  for (int i = 0; i < baked->count; i++)
    for (const Field *field = type->fields; field < type->fields + type->field_count; field++)
      if (!record_field_equal(field, &g_array_index(drawn, FlightRecord, i),
                              (const FlightRecord *)baked->items + i))
        return TRUE;
  return FALSE;
}

static void drop_flights(ProwlDocument *document, const Problem *problem) {
  DisksSettings *settings = prowl_document_edit(document, SETTINGS_SLOT);
  record_reset_field(&disks_rules_type, record_type_find(&disks_rules_type, "flights"),
                     &settings->rules);
}

void disks_check_flights(CheckContext *context, const Level *whole) {
  static const Fix fix = {N_("Follow the Tables"), drop_flights};
  if (disks_rules(whole)->flights.count && flights_are_stale(whole)) {
    check_report_level(
        context, "stale-flights", SEVERITY_WARNING,
        _("The level has baked flights, which take no notice of its tables and launchers"))
        ->fix = &fix;
    return;
  }
  Polygon outline = disks_field(whole)->points;
  Tracing tracing = {.field = {outline, polygon_box(outline)}, .cancellable = context->cancellable};
  LEVEL_FOR_EACH (slot, whole, &launcher_kind) {
    tracing.never_enters = tracing.never_leaves = 0;
    for (int round = 0;
         round < disks_rules(whole)->rounds.count && tracing.traced < MAX_TICKS_TO_TRACE; round++)
      trace_ruler(&tracing, level_get(whole, slot), disks_ruler(whole, round), round + 1);
    if (tracing.never_enters)
      report(context, whole, slot, "never-enters",
             _("In round %d, a disk from %s may never enter the field"), tracing.never_enters);
    if (tracing.never_leaves)
      report(context, whole, slot, "never-leaves",
             _("In round %d, a disk from %s may never leave the field"), tracing.never_leaves);
  }
}
