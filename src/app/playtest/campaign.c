#include "app/playtest/campaign.h"

static void result_clear(gpointer result) {
  g_free(((MissionResult *)result)->title);
}

Campaign *campaign_new(GStrv paths) {
  Campaign *campaign = g_new(Campaign, 1);
  *campaign = (Campaign){.paths = g_strdupv(paths),
                         .results = g_array_new(FALSE, FALSE, sizeof(MissionResult))};
  g_array_set_clear_func(campaign->results, result_clear);
  return campaign;
}

void campaign_free(Campaign *campaign) {
  g_strfreev(campaign->paths);
  g_array_unref(campaign->results);
  g_free(campaign);
}
