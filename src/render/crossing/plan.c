/* The river crossing on the canvas. */
#include "model/crossing/kinds.h"
#include "render/crossing/look.h"

#define PLACE_RADIUS 0.45

static double pixels(const PlanView *plan, double metres) {
  return real_max(metres * plan->view.zoom, SMALLEST_ICON_PIXELS);
}

void crossing_draw_backdrop(const PlanView *plan, const Level *whole) {
  Colour blue = plan->palette->blue;
  Vec2 moorings[2];
  crossing_get_moorings(whole, moorings);
  Vec2 course = crossing_course(moorings);
  pen_fill_box(plan->pen, viewport_box(&plan->view), colour_fade(blue, 0.16));
  pen_dashes(plan->pen, (Segment){moorings[SIDE_START], moorings[SIDE_FAR]}, 1.5, blue);
  pen_chevron(plan->pen, vec2_lerp(moorings[SIDE_START], moorings[SIDE_FAR], 0.5), course, 2, blue);
  for (Side side = SIDE_START; side <= SIDE_FAR; side++) {
    Vec2 points[HULL_POINTS];
    Polygon hull = crossing_hull(moorings[side], course,
                                 crossing_boat_size((int)crossing_rules(whole)->seats), points);
    if (side == SIDE_START)
      pen_fill(plan->pen, hull, colour_fade(plan->palette->brown, 0.45));
    pen_dashed_outline(plan->pen, hull, 1.5, plan->palette->brown);
  }
}

void crossing_draw_entity(const PlanView *plan, const Entity *entity, PlanPass pass) {
  const Palette *palette = plan->palette;
  if (entity->kind == &bank_kind && pass == PASS_GROUND) {
    pen_fill(plan->pen, entity->points, colour_mix(palette->paper, palette->green, 0.22));
    pen_outline(plan->pen, entity->points, TRUE, 2, palette->green);
  } else if (entity->kind == &standing_place_kind && pass == PASS_BODY) {
    pen_ring(plan->pen, entity->position, pixels(plan, PLACE_RADIUS), 1.5,
             colour_fade(palette->ink, 0.6));
    pen_disc(plan->pen, entity->position, 2, colour_fade(palette->ink, 0.6));
  } else if (entity->kind == &mooring_kind && pass == PASS_BODY) {
    pen_disc(plan->pen, entity->position, SMALLEST_ICON_PIXELS + 1, palette->brown);
    pen_disc(plan->pen, entity->position, 2.5, palette->paper);
  }
}

/* A priest is a disc and a devil a triangle. */
void crossing_draw_forecast(const PlanView *plan, PlanPass pass) {
  const CrossingWorld *world = (const CrossingWorld *)plan->forecast;
  double radius = 0.7 * pixels(plan, PLACE_RADIUS);
  for (int body = FIRST_FIGURE; pass == PASS_BODY && body < world->world.actor_count; body++) {
    Vec2 place = crossing_place(world, body, SIDE_START);
    double reach = radius / plan->view.zoom;
    if (crossing_is_priest(world, body))
      pen_disc(plan->pen, place, radius, plan->palette->blue);
    else
      pen_triangle(plan->pen, vec2_along(place, vec2(0, -1.2), reach),
                   vec2_along(place, vec2(1.04, 0.6), reach),
                   vec2_along(place, vec2(-1.04, 0.6), reach), plan->palette->red);
  }
}
