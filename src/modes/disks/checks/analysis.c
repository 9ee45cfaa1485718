#include "modes/disks/checks/analysis.h"

#include "modes/disks/bot.h"
#include "modes/disks/checks/chart.h"
#include "modes/disks/checks/flights.h"
#include "modes/disks/play/builder.h"

static char *refute(const Level *level, double seed, GCancellable *cancellable) {
  g_autoptr(Level) whole = level_completed(level);
  double best = (double)disks_best_score(whole, seed);
  return best < disks_rules(whole)->target_score
             ? g_strdup_printf(_("The target score is %.0f, and a perfect game scores %.0f"),
                               disks_rules(whole)->target_score, best)
             : NULL;
}

static void lower_target(ProwlDocument *document, const Problem *problem) {
  g_autoptr(Level) whole = level_completed(prowl_document_get_level(document));
  ((DisksSettings *)prowl_document_edit(document, SETTINGS_SLOT))->rules.target_score =
      (double)disks_best_score(whole, level_settings(whole)->seed);
}

static void check_level(CheckContext *context) {
  static const Fix fix = {N_("Lower the Target"), lower_target};
  g_autoptr(Level) whole = level_completed(context->level);
  g_autofree char *reason = refute(whole, level_settings(whole)->seed, NULL);
  if (reason)
    check_report_level(context, "target-out-of-reach", SEVERITY_ERROR, reason)->fix = &fix;
  disks_check_flights(context, whole);
}

static gboolean is_random(const Level *level) {
  return disks_rules(level)->flights.count == 0;
}

const Analysis disks_analysis = {.check = check_level,
                                 .refute = refute,
                                 .search = disks_play_perfectly,
                                 .is_random = is_random,
                                 .illustrate_level = disks_chart_difficulty};
