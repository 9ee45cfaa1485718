bot_sources = files(
  'bot-compass.c',
  'bot-effort.c',
  'bot-errand.c',
  'bot-goals.c',
  'bot-moves.c',
  'bot-places.c',
  'bot-queue.c',
  'bot-roadmap.c',
  'bot-tour.c',
  'bot.c',
  'check-triggers.c',
)
