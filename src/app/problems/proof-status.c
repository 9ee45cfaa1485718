#include "app/problems/proof-status.h"

#include "app/widgets/widgets.h"
#include "base/mem.h"

ProofStatus proof_status_of_result(SolveResult result) {
  if (result == SOLVE_SOLVED)
    return (ProofStatus){
        .title = _("Can Be Won"), .icon = "prowl-won-symbolic", .style = "success"};
  if (result == SOLVE_IMPOSSIBLE)
    return (ProofStatus){
        .title = _("Can’t Be Won"), .icon = "dialog-error-symbolic", .style = "error"};
  return (ProofStatus){
      .title = _("No Win Found"), .icon = "dialog-question-symbolic", .style = "warning"};
}

ProofStatus proof_status_of_problems(guint count, gboolean has_errors, char **text) {
  *text = count ? g_strdup_printf(ngettext("%u Problem", "%u Problems", count), count)
                : g_strdup(_("No Problems"));
  if (count == 0)
    return (ProofStatus){.title = *text, .icon = "object-select-symbolic"};
  if (has_errors)
    return (ProofStatus){.title = *text, .icon = "dialog-error-symbolic", .style = "error"};
  return (ProofStatus){.title = *text, .icon = "dialog-warning-symbolic", .style = "warning"};
}

ProofStatus proof_status_of(ProwlProver *prover) {
  const Solution *solution = prowl_prover_get_solution(prover);
  if (!prowl_prover_get_run(prover) && prowl_prover_get_task(prover) == PROVER_SEARCHING)
    return (ProofStatus){.title = _("Searching…"), .icon = "prowl-proof-symbolic"};
  if (!solution)
    return (ProofStatus){.title = _("Not Proved Yet"), .icon = "prowl-proof-symbolic"};
  return proof_status_of_result(solution->result);
}

char *proof_status_explain(ProwlProver *prover) {
  static const char *const winners[] = {
      [SOURCE_BOT] = N_("The bot found a run that wins."),
      [SOURCE_DESIGNER] = N_("You won it yourself."),
      [SOURCE_STORE] = N_("An earlier run still wins it."),
  };
  const Solution *solution = prowl_prover_get_solution(prover);
  if (prowl_prover_get_task(prover) == PROVER_SEARCHING)
    return g_strdup(_("The bot is looking for a run that wins."));
  if (!solution)
    return g_strdup(_("Let the bot look for a winning run, or play the level and win."));
  if (solution->obstruction_text)
    /* Translators: %s is a sentence that says what the bot couldn't get past. */
    return g_strdup_printf(_("%s. There may still be a way: allow more time, or win it yourself."),
                           solution->obstruction_text);
  if (solution->result == SOLVE_UNKNOWN)
    return g_strdup(
        _("That doesn’t prove that there is none. Allow more time, or win it yourself."));
  return g_strdup(solution->reason ? solution->reason
                                   : _(winners[prowl_prover_get_source(prover)]));
}

void proof_status_tint(ProofStatus proof_status, gpointer widget) {
  static const char *const styles[] = {"success", "warning", "error"};
  for (int i = 0; i < COUNT_OF(styles); i++)
    widget_set_class(widget, styles[i], g_strcmp0(proof_status.style, styles[i]) == 0);
}
