#include "app/playtest/play-tags.h"

#include "app/playtest/tags.h"

#define PLATE_OPACITY 0.75

static const Colour plate = RGB(0x14121f);

void play_tags_draw_states(GtkWidget *widget, GtkSnapshot *snapshot, const Moment *moment,
                           const Game *game) {
  const World *world = moment->world;
  for (int i = 1; i < world->actor_count; i++) {
    Actor actor = world->class->actor(world, i);
    Vec2 point = {0, 0};
    if (!camera_project(moment->camera, actor.position, 0, &point) ||
        !box_contains((Box){{0, 0}, moment->camera->size}, point))
      continue;
    /* The first line of its live state says what it is doing. */
    g_autofree char *lines = game->describe(world, actor.id);
    g_auto(GStrv) parts = g_strsplit_set(lines, "\t\n", 3);
    g_autoptr(PangoLayout) layout = tag_layout_new(widget, parts[1], TRUE);
    tag_draw(snapshot, layout, vec2(point.x, point.y + 26), colour_rgb(0xffffff),
             colour_fade(plate, PLATE_OPACITY));
  }
}

void play_tags_draw_callouts(GtkWidget *widget, GtkSnapshot *snapshot, const Moment *moment,
                             const ModeRenderer *renderer) {
  static const struct {
    float scale;
    Colour ink;
  } styles[] = {[CALLOUT_POINTS] = {.scale = 2, .ink = RGB(0xf8e45c)},
                [CALLOUT_COUNTDOWN] = {.scale = 1.6F, .ink = RGB(0xffbe6f)},
                [CALLOUT_PROMPT] = {.scale = 1.3F, .ink = RGB(0xffffff)}};
  Callouts callouts = {0};
  renderer->scene->add_callouts(moment, &callouts);
  for (int i = 0; i < callouts.count; i++) {
    const Callout *callout = &callouts.items[i];
    g_autofree char *text =
        callout->style == CALLOUT_PROMPT
            ? g_strdup(callout->text)
            : g_strdup_printf(callout->style == CALLOUT_POINTS ? "%+d" : "%d", callout->value);
    float scale = styles[callout->style].scale;
    g_autoptr(PangoLayout) layout = tag_layout_new(widget, text, TRUE);
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot,
                           &(graphene_point_t){(float)callout->pixel.x, (float)callout->pixel.y});
    gtk_snapshot_scale(snapshot, scale, scale);
    tag_draw(snapshot, layout, vec2(0, 0),
             colour_fade(styles[callout->style].ink, callout->opacity),
             colour_fade(plate, PLATE_OPACITY * callout->opacity));
    gtk_snapshot_restore(snapshot);
  }
  array_free(&callouts);
}
