#include "app/difficulty/report-lines.h"

#include "app/help/help-window.h"
#include "app/widgets/widgets.h"

typedef struct {
  GArray *lines;
  const DifficultyReport *report;
  ProwlDocument *document;
} Writer;

char *describe_win_rate(double rate, double margin) {
  /* Translators: a win rate, and its margin of error in points. */
  return g_strdup_printf(_("%.0f%% ± %.0f"), 100 * rate, 100 * margin);
}

char *describe_ticks(int ticks) {
  return g_strdup_printf(_("%.1f s"), (double)ticks / TICKS_PER_SECOND);
}

void label_show_wanted_range(GtkLabel *label, const Level *level, double rate) {
  Vec2 range = {0, 0};
  gboolean has_range = level && difficulty_wanted_range(level, &range);
  double percent = round(100 * rate);
  gboolean is_outside = percent < range.x || percent > range.y;
  g_autofree char *text = NULL;
  if (percent < range.x)
    text = g_strdup_printf(_("Harder than the wanted %.0f–%.0f%%"), range.x, range.y);
  else if (percent > range.y)
    text = g_strdup_printf(_("Easier than the wanted %.0f–%.0f%%"), range.x, range.y);
  else if (isnan(rate))
    text = g_strdup_printf(_("Wanted: %.0f–%.0f%%"), range.x, range.y);
  else
    text = g_strdup_printf(_("Within the wanted %.0f–%.0f%%"), range.x, range.y);
  label_show(label, has_range ? text : "");
  widget_set_class(label, "warning", is_outside);
  widget_set_class(label, "success", !is_outside && !isnan(rate));
}

static gboolean on_link(GtkWidget *label, const char *address) {
  prowl_help_window_show(gtk_window_get_application(GTK_WINDOW(gtk_widget_get_root(label))),
                         address);
  return TRUE;
}

void label_show_caveat(GtkLabel *label) {
  g_autofree char *markup =
      g_markup_printf_escaped("%s <a href=\"difficulty.md#the-model\">%s</a>",
                              _("Simulated figures are a model’s estimate."), _("The model"));
  gtk_label_set_markup(label, markup);
  g_signal_connect(label, "activate-link", G_CALLBACK(on_link), NULL);
}

static void line_clear(gpointer data) {
  g_free(((ReportLine *)data)->title);
  g_free(((ReportLine *)data)->detail);
}

/* Takes over the texts. */
static ReportLine *add(const Writer *self, const char *icon, char *title, char *detail,
                       gint32 entity) {
  ReportLine line = {.icon = icon, .entity = entity, .place = {NAN, NAN}};
  line.title = title;
  line.detail = detail;
  g_array_append_val(self->lines, line);
  return &g_array_index(self->lines, ReportLine, self->lines->len - 1);
}

static char *title_of(const Writer *self, gint32 id) {
  const Entity *entity =
      level_get(prowl_document_get_level(self->document), prowl_document_find(self->document, id));
  return entity ? entity_title(entity) : g_strdup_printf("#%d", id);
}

static void list_findings(const Writer *self, gboolean is_simulated) {
  const DifficultyReport *report = self->report;
  if (report->tightest.seconds > 0)
    add(self, "prowl-clock-symbolic",
        g_strdup_printf(_("Tightest window: %.2f s"), report->tightest.seconds),
        title_of(self, report->tightest.watcher), report->tightest.watcher)
        ->place = report->tightest.place;
  /* A replay doesn't tell who made a real tester wait. */
  for (guint i = 0; is_simulated && i < report->watchers->len; i++) {
    const WatcherTally *tally = &g_array_index(report->watchers, WatcherTally, i);
    if (!tally->involved)
      add(self, "prowl-guard-symbolic", title_of(self, tally->entity), g_strdup(_("Never matters")),
          tally->entity);
  }
  for (guint i = 0; i < report->unvisited_areas->len; i++) {
    gint32 id = g_array_index(report->unvisited_areas, gint32, i);
    add(self, "prowl-room-symbolic", title_of(self, id), g_strdup(_("Nobody goes in")), id);
  }
  if (report->unvisited_share >= 0.005)
    add(self, "prowl-area-symbolic", g_strdup(_("Unvisited")),
        g_strdup_printf(_("%.0f%% of the floor"), 100 * report->unvisited_share), NO_ENTITY);
}

static void list_guards(const Writer *self) {
  for (guint i = 0; i < self->report->watchers->len; i++) {
    const WatcherTally *tally = &g_array_index(self->report->watchers, WatcherTally, i);
    add(self, "prowl-guard-symbolic", title_of(self, tally->entity),
        /* Translators: how many players a guard caught, and how many it spotted. */
        g_strdup_printf(_("Caught %d, spotted %d"), tally->catches, tally->sightings),
        tally->entity);
  }
}

static char *describe_outcome(const Writer *self, const TestRun *run) {
  if (run->outcome == OUTCOME_WON)
    return g_strdup(run->sightings->len ? _("Won") : _("Won unseen"));
  if (run->outcome == OUTCOME_RUNNING)
    return g_strdup(_("Gave up"));
  if (run->caught_by == NO_ENTITY)
    return g_strdup(_("Lost"));
  g_autofree char *guard = title_of(self, run->caught_by);
  return g_strdup_printf(_("Caught by %s"), guard);
}

static void list_runs(const Writer *self) {
  static const char *const icons[] = {[OUTCOME_RUNNING] = "prowl-clock-symbolic",
                                      [OUTCOME_WON] = "prowl-won-symbolic",
                                      [OUTCOME_LOST] = "prowl-siren-symbolic"};
  for (guint i = 0; i < self->report->runs->len; i++) {
    const TestRun *run = self->report->runs->pdata[i];
    g_autofree char *outcome = describe_outcome(self, run);
    g_autofree char *time = describe_ticks(run->ticks);
    add(self, icons[run->outcome],
        run->name ? g_strdup(run->name) : g_strdup_printf(_("Run %u"), i + 1),
        g_strjoin(" · ", outcome, time, NULL), NO_ENTITY)
        ->run = run;
  }
}

static void list_set_aside(const Writer *self, const GArray *files, gboolean are_damaged) {
  for (guint i = 0; files && i < files->len; i++) {
    const SetAside *file = &g_array_index(files, SetAside, i);
    if (file->is_damaged != are_damaged)
      continue;
    g_autofree char *reason = g_utf8_make_valid(file->reason, -1);
    add(self, are_damaged ? "dialog-error-symbolic" : "dialog-warning-symbolic",
        g_strdup(file->name),
        g_strdup_printf(are_damaged ? _("Damaged: %s") : _("Set apart: %s"), reason), NO_ENTITY);
  }
}

GArray *report_lines_list(const Estimate *estimate, ReportSection section,
                          ProwlDocument *document) {
  Writer self = {g_array_new(FALSE, FALSE, sizeof(ReportLine)), estimate->report, document};
  g_array_set_clear_func(self.lines, line_clear);
  if (!self.report)
    return self.lines;
  if (section == SECTION_RUNS) {
    list_set_aside(&self, estimate->set_aside, TRUE);
    list_runs(&self);
    list_set_aside(&self, estimate->set_aside, FALSE);
  } else if (section == SECTION_GUARDS) {
    list_guards(&self);
  } else if (self.report->runs->len > 0) {
    list_findings(&self, !estimate->set_aside);
  }
  return self.lines;
}
