#include "io/work-queue.h"

struct WorkQueue {
  GThreadPool *thread;
  GCancellable *gone;
};

typedef struct {
  WorkFunc work, done;
  gpointer data;
  GDestroyNotify free_data;
  GCancellable *gone;
} Item;

static void finish(gpointer data) {
  g_autofree Item *item = data;
  if (item->done && !g_cancellable_is_cancelled(item->gone))
    item->done(item->data);
  if (item->free_data)
    item->free_data(item->data);
  g_object_unref(item->gone);
}

static void run(gpointer data, gpointer unused) {
  Item *item = data;
  item->work(item->data);
  /* At the priority of input, since an idle call would wait for a game to stop drawing. */
  g_timeout_add_once(0, finish, item);
}

WorkQueue *work_queue_new(void) {
  WorkQueue *queue = g_new(WorkQueue, 1);
  *queue = (WorkQueue){.thread = g_thread_pool_new(run, NULL, 1, FALSE, NULL),
                       .gone = g_cancellable_new()};
  return queue;
}

void work_queue_free(WorkQueue *queue) {
  g_cancellable_cancel(queue->gone);
  g_thread_pool_free(queue->thread, FALSE, TRUE);
  g_object_unref(queue->gone);
  g_free(queue);
}

void work_queue_add(WorkQueue *queue, WorkFunc work, WorkFunc done, gpointer data,
                    GDestroyNotify free_data) {
  Item *item = g_new(Item, 1);
  *item = (Item){.work = work,
                 .done = done,
                 .data = data,
                 .free_data = free_data,
                 .gone = g_object_ref(queue->gone)};
  g_thread_pool_push(queue->thread, item, NULL);
}
