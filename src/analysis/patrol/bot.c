#include "analysis/patrol/bot.h"

Replay *patrol_bot_search(const Level *level, const SearchOptions *options) {
  return NULL;
}
