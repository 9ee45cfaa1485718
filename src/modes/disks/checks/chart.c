#include "modes/disks/checks/chart.h"

#include "modes/disks/bot.h"
#include "modes/disks/play/builder.h"

enum { ROWS = 6, MAX_LABELS = 6 };

#define BASELINE 0.84
#define TALLEST 0.68

static double middle(Vec2 range) {
  return (range.x + range.y) / 2;
}

/* How many of their own widths a trial's disks fly in a second, all together. */
static double difficulty(const Ruler *ruler) {
  return middle(ruler->at_once) * middle(ruler->speed) / middle(ruler->size);
}

Diagram *disks_chart_difficulty(const Level *level, GCancellable *cancellable) {
  g_autoptr(Level) whole = level_completed(level);
  Diagram *diagram = diagram_new(_("Difficulty by Round"),
                                 _("Disks at once × speed ÷ size, at the middle of each range."));
  int rounds = disks_rules(whole)->rounds.count;
  double hardest = G_MINDOUBLE;
  for (int round = 0; round < rounds; round++)
    hardest = real_max(hardest, difficulty(disks_ruler(whole, round)));

  for (int round = 0; round < rounds; round++) {
    double value = difficulty(disks_ruler(whole, round));
    Vec2 top = {(round + 0.5) / rounds, BASELINE - TALLEST * value / hardest};
    diagram_add(diagram, (Mark){.shape = MARK_BAR,
                                .ink = INK_ACCENT,
                                .from = vec2(top.x - 0.35 / rounds, top.y),
                                .to = vec2(top.x + 0.35 / rounds, BASELINE)});
    if (round % ((rounds - 1) / MAX_LABELS + 1) == 0)
      diagram_add(diagram, (Mark){.shape = MARK_TEXT,
                                  .ink = INK_PLAIN,
                                  .from = vec2(top.x, BASELINE + 0.08),
                                  .text = g_strdup_printf("%d", round + 1)});
    if (rounds <= MAX_LABELS)
      diagram_add(diagram, (Mark){.shape = MARK_TEXT,
                                  .ink = INK_PLAIN,
                                  .from = vec2(top.x, top.y - 0.07),
                                  .text = g_strdup_printf("%.1f", value)});
  }
  diagram_add(diagram, (Mark){.shape = MARK_LINE,
                              .ink = INK_FAINT,
                              .from = vec2(0, BASELINE),
                              .to = vec2(1, BASELINE)});
  diagram->rows = ROWS;
  diagram->summary = g_strdup_printf(_("A perfect game scores %.0f"),
                                     (double)disks_best_score(whole, level_settings(whole)->seed));
  return diagram;
}
