/* What the page's scripts give its module. Texts are in English, for the scripts to translate. */
#pragma once

#include <stdbool.h>

typedef enum { LIST_COUNTERS, LIST_OBJECTIVES, LIST_SUMMARY } FigureList;

/* webgl.js */
unsigned host_load_shader(const char *name, const char *defines);

/* stage.js. `icon`, `ending` and a callout's `text` may be NULL. */
void host_add_callout(int style, double x, double y, int value, const char *text, double opacity);
void host_add_figure(FigureList list, const char *label, const char *icon, int value, int out_of,
                     bool is_waiting);
void host_set_readout(int clock_ticks, int light, int throws_left, int alarm_seconds,
                      int timer_seconds, const char *ending);
void host_set_briefing(const char *goal, bool walks, bool can_crouch, bool can_use);
void host_add_control(const char *text);
void host_show_message(const char *text);
void host_set_aim(int actor, bool has_place, double x, double y);
void host_play_sound(const float *samples, int count, int rate);
