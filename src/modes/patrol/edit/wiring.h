/* Commands that tag the selection and write the triggers that act on it, each in one undo step. */
#pragma once

#include "edit/editor.h"

/* A door, a guard, a light or a camera. */
gboolean wiring_can_be_target(const Entity *entity);
/* The alarm will shut the doors, call the guards, and turn the lights and cameras on. */
const char *wire_to_alarm(ProwlEditor *editor);
/* Takes up a tool that picks what will call the guards, and make the rest the opposite of how they
 * start. */
const char *wire_to_source(ProwlEditor *editor);

gboolean wiring_can_raise_alarm(const Entity *entity);
void wiring_raise_alarm(Entity *entity, const Level *level);

char *wiring_describe_link(const Entity *owner, const Field *link, const void *record);
