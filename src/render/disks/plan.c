/* The disk shoot on the canvas. */
#include "base/angle.h"
#include "play/disks/builder.h"
#include "render/disks/look.h"

enum { RIBS = 5, PIECES = 16, MOST_FANS = 60 };

typedef struct {
  Flight flight;
  int ticks;
  Vec2 points[PIECES + 1];
} Rib;

static Rib trace_rib(const Sky *field, Flight flight) {
  FlightProgress progress = flight_trace(&flight, field);
  /* One that misses the field still shows which way it goes. */
  Rib rib = {flight,
             .ticks = progress.entered ? progress.age : MAX(progress.age, TICKS_PER_SECOND)};
  for (int i = 0; i <= PIECES; i++)
    rib.points[i] = flight_place(&flight, (double)rib.ticks * i / PIECES);
  return rib;
}

static void fill_between(Pen *pen, const Rib *a, const Rib *b, Colour colour) {
  for (int i = 0; i < PIECES; i++) {
    pen_triangle(pen, a->points[i], a->points[i + 1], b->points[i + 1], colour);
    pen_triangle(pen, a->points[i], b->points[i + 1], b->points[i], colour);
  }
}

/* From the slowest flight at one edge to the fastest at the other, with a dot for each second. */
static void draw_fan(const PlanView *plan, const Sky *field, const Entity *launcher,
                     const Ruler *ruler, Colour colour) {
  Rib previous = {0};
  for (int i = 0; i < RIBS; i++) {
    double share = i / (RIBS - 1.0);
    Rib rib =
        trace_rib(field, disks_flight_from(launcher, ruler, (RulerPick){share, share, share}));
    if (i > 0)
      fill_between(plan->pen, &previous, &rib, colour_fade(colour, 0.09));
    if (i == 0 || i == RIBS - 1)
      pen_outline(plan->pen, (Polygon){rib.points, PIECES + 1}, FALSE, 1.2, colour);
    for (int tick = TICKS_PER_SECOND; tick <= rib.ticks; tick += TICKS_PER_SECOND)
      pen_disc(plan->pen, flight_place(&rib.flight, tick), 2, colour);
    previous = rib;
  }
}

void disks_draw_fans(const PlanView *plan, const Level *whole) {
  const Palette *palette = plan->palette;
  const Colour colours[] = {palette->green, palette->orange, palette->red, palette->purple,
                            palette->blue};
  Sky field = {disks_field(whole)->points, polygon_box(disks_field(whole)->points)};
  int drawn = prowl_editor_has_filter(plan->editor, &launcher_kind, FILTER_HIDDEN) ? MOST_FANS : 0;
  LEVEL_FOR_EACH (slot, whole, &launcher_kind)
    for (int round = 0; round < disks_rules(whole)->rounds.count && drawn < MOST_FANS;
         round++, drawn++)
      draw_fan(plan, &field, level_get(whole, slot), disks_ruler(whole, round),
               colours[round % COUNT_OF(colours)]);
}

void disks_draw_entity(const PlanView *plan, const Entity *entity, PlanPass pass) {
  const Palette *palette = plan->palette;
  if (entity->kind == &sky_kind && pass == PASS_GROUND) {
    pen_fill(plan->pen, entity->points, colour_fade(palette->blue, 0.06));
    pen_outline(plan->pen, entity->points, TRUE, 2, palette->blue);
  } else if (entity->kind == &launcher_kind && pass == PASS_BODY) {
    Vec2 muzzle =
        vec2_along(entity->position, angle_direction(entity->heading), 15 / plan->view.zoom);
    pen_line(plan->pen, (Segment){entity->position, muzzle}, 7, palette->solid);
    pen_disc(plan->pen, entity->position, SMALLEST_ICON_PIXELS + 2, palette->solid);
    pen_disc(plan->pen, entity->position, 3, palette->paper);
  }
}

void disks_draw_forecast(const PlanView *plan, PlanPass pass) {
  for (int number = 0; pass == PASS_BODY && number < MOST_AT_ONCE; number++) {
    const Disk *disk = disks_flying((const DisksWorld *)plan->forecast, number);
    if (!disk)
      continue;
    Vec2 place = flight_place(&disk->flight, disk->progress.age);
    pen_disc(plan->pen, place, disk->flight.size / 2 * plan->view.zoom,
             disks_colour(disk->flight.colour));
    pen_ring(plan->pen, place, disk->flight.size / 2 * plan->view.zoom, 1.5, plan->palette->ink);
  }
}
