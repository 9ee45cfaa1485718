/* The disk shoot on the canvas. */
#include "base/angle.h"
#include "modes/disks/play/builder.h"
#include "modes/disks/scene/scene.h"
#include "render/mode-renderer.h"

enum { RIBS = 5, PIECES = 16, MAX_FANS = 60 };

typedef struct {
  Flight flight;
  int ticks;
  Vec2 points[PIECES + 1];
} Rib;

static Rib trace_rib(const Playfield *field, Flight flight) {
  FlightProgress progress = flight_trace(&flight, field);
  /* One that misses the field still shows which way it goes. */
  Rib rib = {flight,
             .ticks = progress.entered ? progress.age : MAX(progress.age, TICKS_PER_SECOND)};
  for (int i = 0; i <= PIECES; i++)
    rib.points[i] = flight_place(&flight, (double)rib.ticks * i / PIECES);
  return rib;
}

static void fill_between(Painter2D *painter, const Rib *a, const Rib *b, Colour colour) {
  for (int i = 0; i < PIECES; i++) {
    painter_triangle(painter, a->points[i], a->points[i + 1], b->points[i + 1], colour);
    painter_triangle(painter, a->points[i], b->points[i + 1], b->points[i], colour);
  }
}

/* From the slowest flight at one edge to the fastest at the other, with a dot for each second. */
static void draw_fan(const CanvasView *canvas, const Playfield *field, const Entity *launcher,
                     const Ruler *ruler, Colour colour) {
  Rib previous = {0};
  for (int i = 0; i < RIBS; i++) {
    double share = i / (RIBS - 1.0);
    Rib rib =
        trace_rib(field, disks_flight_from(launcher, ruler, (RulerPick){share, share, share}));
    if (i > 0)
      fill_between(canvas->painter, &previous, &rib, colour_fade(colour, 0.09));
    if (i == 0 || i == RIBS - 1)
      painter_outline(canvas->painter, (Polygon){rib.points, PIECES + 1}, FALSE, 1.2, colour);
    for (int tick = TICKS_PER_SECOND; tick <= rib.ticks; tick += TICKS_PER_SECOND)
      painter_disc(canvas->painter, flight_place(&rib.flight, tick), 2, colour);
    previous = rib;
  }
}

static void draw_fans(const CanvasView *canvas, const Level *whole) {
  const Palette *palette = canvas->palette;
  const Colour colours[] = {palette->green, palette->orange, palette->red, palette->purple,
                            palette->blue};
  Playfield field = {disks_field(whole)->points, polygon_box(disks_field(whole)->points)};
  int drawn = 0;
  LEVEL_FOR_EACH (slot, whole, &launcher_kind)
    for (int round = 0; round < disks_rules(whole)->rounds.count && drawn < MAX_FANS &&
                        !prowl_editor_is_hidden(canvas->editor, level_get(whole, slot));
         round++, drawn++)
      draw_fan(canvas, &field, level_get(whole, slot), disks_ruler(whole, round),
               colours[round % COUNT_OF(colours)]);
}

static void draw_forecast(const CanvasView *canvas, DrawPass pass) {
  for (int number = 0; pass == PASS_BODY && number < MAX_AT_ONCE; number++) {
    const Disk *disk = disks_flying((const DisksWorld *)canvas->forecast, number);
    if (!disk)
      continue;
    Vec2 place = flight_place(&disk->flight, disk->progress.age);
    painter_disc(canvas->painter, place, disk->flight.size / 2 * canvas->view.zoom,
                 disks_colour(disk->flight.colour));
    painter_ring(canvas->painter, place, disk->flight.size / 2 * canvas->view.zoom, 1.5,
                 canvas->palette->ink);
  }
}

const ModeRenderer disks_renderer = {
    .scene = &disks_scene, .draw_forecast = draw_forecast, .draw_backdrop = draw_fans};
