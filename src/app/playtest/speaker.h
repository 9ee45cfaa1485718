/* Plays a session's events as sound cues. Without a sound server it stays silent. */
#pragma once

#include <gio/gio.h>

#include "play/session.h"

/* It lasts as long as the session, and obeys the "mute" setting. */
void speaker_subscribe(ProwlSession *session, GSettings *settings);
