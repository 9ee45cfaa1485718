#include "app/playtest/speaker.h"

#ifdef HAVE_SOUND
#include <pulse/simple.h>

#include "play/cues.h"

/* A crowd of guards that all spot the player should not sound like one. */
#define MIN_GAP (90 * G_TIME_SPAN_MILLISECOND)

typedef struct {
  GSettings *settings;
  gint64 last_played[TONE_LOSS + 1];
} Speaker;

static void play_in_thread(GTask *task, gpointer source, gpointer cue, GCancellable *cancellable) {
  const pa_sample_spec format = {
      .format = PA_SAMPLE_FLOAT32NE, .rate = CUE_SAMPLE_RATE, .channels = 1};
  pa_simple *stream =
      pa_simple_new(NULL, "Prowl", PA_STREAM_PLAYBACK, NULL, "Playtest", &format, NULL, NULL, NULL);
  if (stream) {
    pa_simple_write(stream, g_bytes_get_data(cue, NULL), g_bytes_get_size(cue), NULL);
    pa_simple_drain(stream, NULL);
    pa_simple_free(stream);
  }
  g_task_return_boolean(task, TRUE);
}

static void on_event(ProwlSession *session, const Event *event, Speaker *speaker) {
  gboolean is_end = g_str_equal(event->name, EVENT_GAME_OVER);
  gboolean is_win = is_end && prowl_session_get_outcome(session) == OUTCOME_WON;
  Tone tone =
      is_end ? TONE_LOSS : game_find_event(prowl_session_get_game(session), event->name)->tone;
  gint64 now = g_get_monotonic_time();
  if (tone == TONE_QUIET || now - speaker->last_played[tone] < MIN_GAP ||
      g_settings_get_boolean(speaker->settings, "mute"))
    return;
  speaker->last_played[tone] = now;
  g_autoptr(GTask) task = g_task_new(NULL, NULL, NULL, NULL);
  g_task_set_task_data(task, is_win ? cue_for_win() : cue_for_tone(tone),
                       (GDestroyNotify)g_bytes_unref);
  g_task_run_in_thread(task, play_in_thread);
}

static void speaker_free(gpointer data, GClosure *closure) {
  g_object_unref(((Speaker *)data)->settings);
  g_free(data);
}

void speaker_subscribe(ProwlSession *session, GSettings *settings) {
  Speaker *speaker = g_new0(Speaker, 1);
  speaker->settings = g_object_ref(settings);
  g_signal_connect_data(session, "event", G_CALLBACK(on_event), speaker, speaker_free, 0);
}
#else
void speaker_subscribe(ProwlSession *session, GSettings *settings) {}
#endif
