#include "formats/traits.h"

#include "play/game.h"

#define ROW(name) name##_traits,
static const Traits *const tables[] = {PROWL_MODES(ROW)};

static const guint32 colours[] = {0x26a269, 0x1c71d8, 0xd9383f, 0x9141ac,
                                  0xe66100, 0x2190a4, 0xa86f3c, 0xd99a00};

Traits traits_of(const Mode *mode, const Kind *kind) {
  for (size_t i = 0; i < G_N_ELEMENTS(tables); i++)
    for (const Traits *traits = tables[i]; traits->kind; traits++)
      if (traits->kind == kind)
        return *traits;
  guint32 colour = colours[mode_kind_index(mode, kind) % G_N_ELEMENTS(colours)];
  return (Traits){.kind = kind, .colour = kind->is_solid ? SOLID_COLOUR : colour};
}

Polygon traits_route(const Traits *traits, const Entity *entity) {
  return traits->route ? traits->route(entity) : (Polygon){0};
}

static void clear_polygon(gpointer polygon) {
  free(((Polygon *)polygon)->points);
}

GArray *polygon_array_new(void) {
  GArray *polygons = g_array_new(FALSE, FALSE, sizeof(Polygon));
  g_array_set_clear_func(polygons, clear_polygon);
  return polygons;
}

static gboolean has_random_entity(const Level *level) {
  for (const Kind *const *kind = level->mode->kinds; *kind; kind++) {
    Traits traits = traits_of(level->mode, *kind);
    LEVEL_FOR_EACH (slot, level, *kind)
      if (traits.is_random && traits.is_random(level_get(level, slot)))
        return TRUE;
  }
  return FALSE;
}

void traits_note_seed(const ExportJob *job) {
  if (game_of(job->level->mode)->bake || has_random_entity(job->level))
    export_job_note(job, _("What is random in the level is fixed as seed %.0f gives it"),
                    job->seed);
}
