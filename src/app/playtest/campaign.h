/* A project that is being played, one mission after another. */
#pragma once

#include <glib.h>

typedef struct {
  char *title;
  int score, ticks;
} MissionResult;

typedef struct {
  GStrv paths;         /* of its missions */
  GArray *results;     /* a MissionResult for each that is behind the player */
  gboolean opened_tab; /* for the present mission, so it closes that afterwards */
} Campaign;

Campaign *campaign_new(GStrv paths);
void campaign_free(Campaign *campaign);

static inline int campaign_index(const Campaign *campaign) {
  return (int)campaign->results->len;
}
static inline gboolean campaign_is_at_last(const Campaign *campaign) {
  return !campaign->paths[campaign_index(campaign) + 1];
}
