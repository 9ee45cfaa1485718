#include "app/playtest/speaker.h"

#ifdef HAVE_SOUND
#include <pulse/simple.h>

#include "scene/cues.h"

typedef struct {
  GSettings *settings;
  CuePicker picker;
} Speaker;

static void play_in_thread(GTask *task, gpointer source, gpointer cue, GCancellable *cancellable) {
  const pa_sample_spec format = {
      .format = PA_SAMPLE_FLOAT32NE, .rate = CUE_SAMPLE_RATE, .channels = 1};
  pa_simple *stream =
      pa_simple_new(NULL, "Prowl", PA_STREAM_PLAYBACK, NULL, "Playtest", &format, NULL, NULL, NULL);
  if (stream) {
    Samples samples = cue_synthesise(GPOINTER_TO_INT(cue));
    pa_simple_write(stream, samples.items, samples.count * sizeof(float), NULL);
    array_free(&samples);
    pa_simple_drain(stream, NULL);
    pa_simple_free(stream);
  }
  g_task_return_boolean(task, TRUE);
}

static void on_event(ProwlSession *session, const Event *event, Speaker *speaker) {
  speaker->picker.is_wanted[cue_for_event(prowl_session_get_game(session)->hud,
                                          prowl_session_get_world(session), event)] = TRUE;
}

static void on_advanced(ProwlSession *session, Speaker *speaker) {
  Cue cues[MAX_CUES_AT_ONCE];
  int count = cue_picker_take(&speaker->picker, g_get_monotonic_time(), cues);
  for (int i = 0; i < count && !g_settings_get_boolean(speaker->settings, "mute"); i++) {
    g_autoptr(GTask) task = g_task_new(NULL, NULL, NULL, NULL);
    g_task_set_task_data(task, GINT_TO_POINTER(cues[i]), NULL);
    g_task_run_in_thread(task, play_in_thread);
  }
}

static void speaker_free(gpointer data, GClosure *closure) {
  g_object_unref(((Speaker *)data)->settings);
  g_free(data);
}

void speaker_subscribe(ProwlSession *session, GSettings *settings) {
  Speaker *speaker = g_new0(Speaker, 1);
  speaker->settings = g_object_ref(settings);
  g_signal_connect_data(session, "event", G_CALLBACK(on_event), speaker, speaker_free, 0);
  g_signal_connect(session, "advanced", G_CALLBACK(on_advanced), speaker);
}
#else
void speaker_subscribe(ProwlSession *session, GSettings *settings) {}
#endif
