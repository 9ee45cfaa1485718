/* Walls, blocks and doors, each in the look of what it stops. */
#include "modes/patrol/scene/scene.h"

#define THINNEST_WALL 0.03
#define SILL_HEIGHT 0.25
/* Whatever its own height, it must not be taken for a wall that is cut down. */
#define HIGHEST_LOW 0.7

static const Colour frame_colour = RGB(0x8d97a6), glint = RGB(0xe4f4ff), brass = RGB(0xffd86b);

/* One of no set height is cut down, so that the camera sees over it. */
static double height_of(const BarrierLook *look) {
  double own = barrier_material(look->barrier).height;
  double usual = own > 0 ? own : look->cut_down;
  double height = look->height > 0 ? look->height : usual;
  return look->barrier == BARRIER_LOW ? real_min(height, HIGHEST_LOW) : height;
}

static Colour colour_of(const BarrierLook *look) {
  Material material = barrier_material(look->barrier);
  return look->barrier == BARRIER_SOLID
             ? look->colour
             : colour_fade(colour_rgb(material.colour), material.opacity);
}

void patrol_raise_solid(Scene *scene, Polygon outline, double height, Colour sides) {
  mesh_extrude(&scene->layers[LAYER_SOLIDS], outline, height, sides,
               colour_mix(sides, colour_rgb(0xffffff), 0.45));
  mesh_extrude_shadow(&scene->layers[LAYER_SHADOWS], outline, height, SHADOW_COLOUR);
}

void patrol_raise_block(Scene *scene, Polygon outline, const BarrierLook *look) {
  double height = height_of(look);
  Colour colour = colour_of(look);
  if (look->barrier != BARRIER_GLASS) {
    patrol_raise_solid(scene, outline, height, colour);
    return;
  }
  patrol_raise_solid(scene, outline, real_min(SILL_HEIGHT, height / 4), frame_colour);
  mesh_extrude(&scene->layers[LAYER_DECALS], outline, height, colour, colour);
  mesh_flat_outline(&scene->layers[LAYER_DECALS], outline, 2 * THINNEST_WALL, height, glint);
}

void patrol_raise_wall(Scene *scene, Segment line, double thickness, const BarrierLook *look) {
  double height = height_of(look);
  double radius = real_max(thickness / 2, THINNEST_WALL);
  Vec2 points[CAPSULE_POINTS];
  /* What fills an opening is a little smaller than its wall, or the two would flicker. */
  if (look->barrier != BARRIER_SOLID) {
    radius *= 0.7;
    height -= 0.02;
  }
  if (look->barrier != BARRIER_GLASS) {
    patrol_raise_solid(scene, capsule_outline(line, radius, points), height, colour_of(look));
    return;
  }
  patrol_raise_solid(scene, capsule_outline(line, radius, points),
                     real_min(SILL_HEIGHT, height / 4), frame_colour);
  mesh_extrude(&scene->layers[LAYER_DECALS], capsule_outline(line, THINNEST_WALL, points), height,
               colour_of(look), glint);
}

/* These are among the figures, which the dark doesn't dim. */
static void build_handles(Scene *frame, const Joint *middle, Vec2 half, double top) {
  for (int side = -1; side <= 1; side += 2) {
    Joint handle = joint_move(middle, side * real_min(0.16, half.x / 2), 0, 0);
    mesh_block(&frame->layers[LAYER_FIGURES], &handle, vec2(0.045, half.y + 0.07),
               real_max(top - 0.55, 0), top + 0.04, brass);
  }
}

/* An open door has sunk into the floor. One that a hand can work has brass handles. */
void patrol_build_door(Scene *frame, const DoorDef *door, bool is_open) {
  Mesh *mesh = &frame->layers[LAYER_SOLIDS];
  BarrierLook look = {.barrier = barrier_from_mask(door->mask),
                      .cut_down = WALL_HEIGHT - 0.12,
                      .colour = colour_rgb(door->is_manual ? 0xc08a52 : 0x96603a)};
  Vec2 span = vec2_sub(door->line.b, door->line.a);
  Vec2 half = {vec2_length(span) / 2, real_max(door->thickness / 2, 0.04)};
  Joint middle = joint_on_ground(vec2_lerp(door->line.a, door->line.b, 0.5), vec2_unit(span), 1);
  double top = is_open ? 0.02 : height_of(&look);
  bool is_glass = look.barrier == BARRIER_GLASS;
  bool has_lock = !door->is_manual || door->key != NO_INDEX;
  if (is_glass && !is_open)
    patrol_raise_wall(frame, door->line, door->thickness, &look);
  else
    mesh_block(mesh, &middle, half, -0.05, top, is_glass ? frame_colour : colour_of(&look));
  if (has_lock)
    mesh_block(mesh, &middle, vec2(real_min(0.3, half.x), half.y + 0.03), -0.05, top + 0.02,
               key_colour(door->key));
  if (door->is_manual)
    build_handles(frame, &middle, is_glass ? vec2(half.x, THINNEST_WALL) : half, top);
  if (is_open || is_glass)
    return;
  Vec2 points[CAPSULE_POINTS];
  if (has_lock)
    mesh_block(mesh, &middle, vec2(half.x, half.y + 0.02), top * 0.5 / look.cut_down,
               top * 0.66 / look.cut_down, key_colour(door->key));
  mesh_extrude_shadow(&frame->layers[LAYER_SHADOWS], capsule_outline(door->line, half.y, points),
                      top, SHADOW_COLOUR);
}
