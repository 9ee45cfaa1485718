/* The text of a Godot scene, in the dialect of Godot 3 or 4. It takes metres with y to the north,
 * and writes pixels with y down. */
#pragma once

#include "model/entity.h"

enum { PIXELS_PER_METRE = 32 };

typedef struct {
  gboolean is_godot_3;
  GString *resources, *nodes;
  int resource_count;
} Tscn;

void tscn_clear(Tscn *scene);

/* `parent` is NULL for the root. `group` may be NULL. Properties follow in `nodes`. */
void tscn_begin_node(Tscn *scene, const char *name, const char *type, const char *parent,
                     const char *group);

/* A resource that becomes a property of the last node. Its own follow in `resources`. */
void tscn_begin_resource(Tscn *scene, const char *property, const char *type);

void tscn_length(GString *out, const char *property, double metres);
void tscn_vector(GString *out, const char *property, Vec2 vector);
void tscn_points(Tscn *scene, const char *property, Polygon points);
void tscn_colour(Tscn *scene, const char *property, guint32 colour, double opacity);
void tscn_place(Tscn *scene, Vec2 position, double heading);
void tscn_curve(Tscn *scene, Polygon points);

/* metadata.c: every saved member of the entity. */
void tscn_metadata(Tscn *scene, const Entity *entity);

GBytes *tscn_to_bytes(const Tscn *scene);
