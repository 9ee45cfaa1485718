/* Work that is done off the main loop, in the order in which it was added, and never given up. */
#pragma once

#include <gio/gio.h>

typedef struct WorkQueue WorkQueue;
typedef void (*WorkFunc)(gpointer data);

WorkQueue *work_queue_new(void);
/* Waits for the work that remains, but calls no further `done`. */
void work_queue_free(WorkQueue *queue);

/* `work` runs in the queue's thread, and then `done` in the main loop. All but `work` may be NULL.
 */
void work_queue_add(WorkQueue *queue, WorkFunc work, WorkFunc done, gpointer data,
                    GDestroyNotify free_data);
