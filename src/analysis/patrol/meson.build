bot_sources = files('bot.c')
