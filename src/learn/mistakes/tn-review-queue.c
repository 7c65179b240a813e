/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "learn/mistakes/tn-review-queue.h"

#include "2048/exact/tn-exact-cache.h"
#include "store/tn-codec.h"

/* A game that waits for its review. */
typedef struct {
  TnSummary summary;
  gint64 number;
  GPtrArray *chunks; /* NULL for a game that is to be read from the file. */
} Job;

/* What the thread works on. A job that is interrupted gets another. */
typedef struct {
  TnReview review;
  GPtrArray *chunks;
  char *path;
} Attempt;

struct TnReviewQueue {
  TnSupervisor *supervisor;
  TnReviewedFunc func;
  gpointer data;
  GQueue jobs;
  Job *running; /* It stays among the jobs. NULL once it has been cancelled. */
  GTask *task;  /* This lasts until the thread ends, so there is never a second. */
};

static void
job_free (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->chunks, g_ptr_array_unref);
  g_free (job);
}

static void
attempt_free (gpointer data)
{
  Attempt *attempt = data;

  g_free (attempt->review.name);
  g_ptr_array_unref (attempt->review.mistakes.lessons);
  g_ptr_array_unref (attempt->review.mistakes.puzzles);
  g_clear_pointer (&attempt->chunks, g_ptr_array_unref);
  g_free (attempt->path);
  g_free (attempt);
}

char *
tn_review_name_game (TnGame *game)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();

  tn_pack (bytes, tn_game_get_standing (game)->origin);
  tn_codec_for_game (game)->pack_setup (game, bytes);
  return g_compute_checksum_for_data (G_CHECKSUM_MD5, bytes->data, bytes->len);
}

static TnGame *
read_game (Attempt *attempt)
{
  TnSummary *summary = &attempt->review.summary;
  g_autoptr (TnDatabase) database = NULL;

  if (attempt->chunks != NULL)
    return tn_codec_unpack (summary, attempt->chunks, NULL);

  database = attempt->path != NULL ? tn_database_open (attempt->path, TN_DATABASE_READ, NULL) : NULL;
  return database != NULL ? tn_database_read_game (database, summary->id, summary, NULL) : NULL;
}

static void
review_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Attempt *attempt = data;
  TnReview *review = &attempt->review;
  const TnGroup *group = &review->summary.group;
  g_autoptr (TnGame) game = read_game (attempt);

  if (game != NULL && tn_game_is_over (game)) {
    /* Nobody waits for an old game, so it can have the true chances even if they must be worked out. */
    if (attempt->chunks == NULL && group->type == TN_GAME_2048 && group->width == 3)
      tn_exact_3x3_get (cancellable);

    review->name = tn_review_name_game (game);
    review->is_judged = tn_mistake_kind_for_type (group->type)->find (game, &review->mistakes, cancellable);
  }

  g_task_return_boolean (task, TRUE);
}

static void start_next (TnReviewQueue *self);

static void
drop_job (TnReviewQueue *self, Job *job)
{
  g_queue_remove (&self->jobs, job);
  job_free (job);
}

/* The queue may have been freed since. */
static void
reviewed_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  TnReviewQueue *self = g_object_get_data (G_OBJECT (result), "queue");
  const Attempt *attempt = g_task_get_task_data (G_TASK (result));
  gboolean is_wanted;

  if (self == NULL)
    return;

  g_clear_object (&self->task);
  is_wanted = self->running != NULL;
  if (is_wanted)
    drop_job (self, g_steal_pointer (&self->running));
  start_next (self);
  if (is_wanted)
    self->func (&attempt->review, self->data);
}

static void
start_next (TnReviewQueue *self)
{
  Job *job = g_queue_peek_head (&self->jobs);
  g_autoptr (GCancellable) cancellable = NULL;
  Attempt *attempt;

  if (job == NULL || self->task != NULL)
    return;

  attempt = g_new (Attempt, 1);
  *attempt = (Attempt) {
    { job->summary, job->number,
      .mistakes = { g_ptr_array_new (), g_ptr_array_new_with_free_func ((GDestroyNotify) tn_puzzle_free) } },
    job->chunks != NULL ? g_ptr_array_ref (job->chunks) : NULL,
    g_strdup (tn_supervisor_get_path (self->supervisor)),
  };

  cancellable = g_cancellable_new ();
  self->running = job;
  self->task = g_task_new (NULL, cancellable, reviewed_cb, NULL);
  g_object_set_data (G_OBJECT (self->task), "queue", self);
  g_task_set_task_data (self->task, attempt, attempt_free);
  g_task_run_in_thread (self->task, review_in_thread);
}

static void
interrupt (TnReviewQueue *self)
{
  self->running = NULL;
  if (self->task != NULL)
    g_cancellable_cancel (g_task_get_cancellable (self->task));
}

TnReviewQueue *
tn_review_queue_new (TnSupervisor *supervisor, TnReviewedFunc func, gpointer data)
{
  return g_memdup2 (&(TnReviewQueue) { g_object_ref (supervisor), func, data }, sizeof (TnReviewQueue));
}

void
tn_review_queue_free (TnReviewQueue *self)
{
  interrupt (self);
  if (self->task != NULL)
    g_object_set_data (G_OBJECT (self->task), "queue", NULL);
  g_clear_object (&self->task);
  g_queue_clear_full (&self->jobs, job_free);
  g_object_unref (self->supervisor);
  g_free (self);
}

static Job *
job_new (const TnSummary *summary, gint64 number)
{
  Job *job = g_memdup2 (&(Job) { *summary, number }, sizeof (Job));

  job->summary.player = job->summary.milestones = NULL;
  return job;
}

void
tn_review_queue_add_game (TnReviewQueue *self, TnGame *game, gint64 id, gint64 number)
{
  TnSummary summary = tn_codec_summarize (game, FALSE);
  Job *job = job_new (&summary, number);

  job->summary.id = id;
  job->chunks = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  g_ptr_array_add (job->chunks, tn_codec_pack (game, 0));

  /* A game of 2048 can end again after an undo, and then needs only its newer review. */
  interrupt (self);
  for (GList *next, *link = self->jobs.head; link != NULL; link = next) {
    next = link->next;
    if (id != 0 && ((Job *) link->data)->summary.id == id)
      drop_job (self, link->data);
  }

  g_queue_push_head (&self->jobs, job);
  start_next (self);
}

void
tn_review_queue_add_stored (TnReviewQueue *self, const TnSummary *summary, gint64 number)
{
  g_queue_push_tail (&self->jobs, job_new (summary, number));
  start_next (self);
}

void
tn_review_queue_cancel (TnReviewQueue *self, TnGameType type)
{
  interrupt (self);
  for (GList *next, *link = self->jobs.head; link != NULL; link = next) {
    next = link->next;
    if (((Job *) link->data)->summary.group.type == type)
      drop_job (self, link->data);
  }
}

gboolean
tn_review_queue_is_empty (TnReviewQueue *self)
{
  return self->jobs.length == 0;
}
