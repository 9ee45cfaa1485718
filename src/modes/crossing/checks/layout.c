#include "modes/crossing/checks/layout.h"

#include "analysis/analysis.h"
#include "modes/crossing/play/builder.h"

enum { MAX_PLACES_TO_CHECK = 4 * MAX_FIGURES };

static gboolean is_on_a_bank(const Level *whole, Vec2 place) {
  LEVEL_FOR_EACH (slot, whole, &bank_kind)
    if (polygon_contains(level_get(whole, slot)->points, place))
      return TRUE;
  return FALSE;
}

static void remove_entity(ProwlDocument *document, const Problem *problem) {
  prowl_document_remove(document, problem->slot);
}

static int count_supplied(const Level *level, const Level *whole, const Kind *kind,
                          gboolean on_a_bank) {
  int count = 0;
  for (int slot = level_slot_count(level); slot < level_slot_count(whole); slot++) {
    const Entity *entity = level_get(whole, slot);
    count += entity->kind == kind && is_on_a_bank(whole, entity->position) == on_a_bank;
  }
  return count;
}

/* What Prowl supplies can't be selected, so these are problems of the level. */
static void check_supplied(CheckContext *context, const Level *whole) {
  int wet = count_supplied(context->level, whole, &standing_place_kind, FALSE);
  g_autofree char *sentence = g_strdup_printf(
      ngettext("%d standing place that Prowl supplies is in the water. Enlarge the bank, or add "
               "places of your own",
               "%d standing places that Prowl supplies are in the water. Enlarge the bank, or add "
               "places of your own",
               wet),
      wet);
  if (wet)
    check_report_level(context, "in-the-water", SEVERITY_WARNING, sentence);
  if (count_supplied(context->level, whole, &mooring_kind, TRUE))
    check_report_level(context, "aground", SEVERITY_WARNING,
                       _("A mooring that Prowl supplies is on dry land. Add one of your own"));
}

void crossing_check_layout(CheckContext *context) {
  static const Fix fix = {N_("Delete"), remove_entity};
  const Level *level = context->level;
  g_autoptr(Level) whole = level_completed(level);
  int checked = 0;
  LEVEL_FOR_EACH (slot, level, &standing_place_kind)
    if (checked++ < MAX_PLACES_TO_CHECK && !is_on_a_bank(whole, level_get(level, slot)->position))
      check_report(context, "in-the-water", SEVERITY_WARNING, slot, _("%s is in the water"));

  int used[] = {crossing_find_mooring(level, SIDE_START), crossing_find_mooring(level, SIDE_FAR)};
  LEVEL_FOR_EACH (slot, level, &mooring_kind)
    if (slot != used[SIDE_START] && slot != used[SIDE_FAR])
      check_report(context, "spare-mooring", SEVERITY_WARNING, slot,
                   _("%s is never used, because its side has another"))
          ->fix = &fix;
    else if (is_on_a_bank(whole, level_get(level, slot)->position))
      check_report(context, "aground", SEVERITY_WARNING, slot, _("%s is on dry land"));
  check_supplied(context, whole);
}
