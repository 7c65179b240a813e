/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/replay/tn-reviewer.h"

#include <glib/gi18n.h>

#include "ui/widgets/tn-announce.h"
#include "ui/widgets/tn-format.h"

#define PROGRESS_MS 250

/* What the thread works on. It can outlast the reviewer. */
typedef struct {
  const TnReplayBoardClass *klass;
  TnGameFile *file;
  guint n_done;
} Job;

struct _TnReviewer {
  GObject parent_instance;

  TnReplayBoard *replay;
  TnMessageArea *area;
  GTask *task;
  guint progress_timer;
  gpointer review;
  GArray *moments;
  char *summary;
  gboolean is_explaining;
};

G_DEFINE_FINAL_TYPE (TnReviewer, tn_reviewer, G_TYPE_OBJECT)

static guint reviewed_signal;

static void
free_job (gpointer data)
{
  Job *job = data;

  tn_game_file_free (job->file);
  g_free (job);
}

static void
review_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  g_task_return_pointer (task, job->klass->review (job->file, &job->n_done, cancellable),
                         job->klass->free_review);
}

static gboolean
show_progress_cb (gpointer data)
{
  TnReviewer *self = data;
  Job *job = g_task_get_task_data (self->task);
  guint n_moves = job->klass->count_moves (self->replay);
  g_autofree char *percent = tn_format_percent ((double) g_atomic_int_get (&job->n_done) / MAX (n_moves, 1));
  /* Translators: %s is a percentage. */
  g_autofree char *text = g_strdup_printf (_ ("Reviewing the game… %s"), percent);

  tn_message_area_show_wait (self->area, text, NULL);
  return G_SOURCE_CONTINUE;
}

/* `moment` and its explanation are NULL where there is nothing to explain. */
static void
show (TnReviewer *self, const TnMoment *moment, const char *explanation)
{
  TnReplayBoardClass *klass = TN_REPLAY_BOARD_GET_CLASS (self->replay);
  g_autofree char *summary = g_markup_escape_text (self->summary, -1);
  TnMessage message = { .markup = summary };

  if (moment != NULL)
    message = (TnMessage) { moment->is_mistake ? TN_TONE_FAILURE : TN_TONE_RECORD, .markup = explanation,
                            .figures = self->summary };

  if (self->moments->len > 0) {
    /* Translators: a button that goes to a mistake in a review. */
    message.buttons[0] = (TnMessageButton) { _ ("Previous"), "replay.previous-moment",
                                             .full_name = _ (klass->previous_moment_name) };
    /* Translators: a button that goes to a mistake in a review. */
    message.buttons[1] =
        (TnMessageButton) { _ ("Next"), "replay.next-moment", .full_name = _ (klass->next_moment_name) };
  }

  tn_message_area_show (self->area, TN_TOPIC_ADVICE, &message);
}

static void
reviewed_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  gpointer review = g_task_propagate_pointer (G_TASK (result), NULL);
  TnReviewer *self = data;

  /* It was cancelled, so the reviewer is gone. */
  if (review == NULL)
    return;

  g_clear_handle_id (&self->progress_timer, g_source_remove);
  g_clear_object (&self->task);
  self->review = review;
  self->summary = TN_REPLAY_BOARD_GET_CLASS (self->replay)->summarize (review, self->moments);

  show (self, NULL, NULL);
  tn_announce (GTK_WIDGET (self->replay), self->summary);
  g_signal_emit (self, reviewed_signal, 0);
}

/* The index of the first moment at or after a position. */
static guint
find_from (TnReviewer *self, guint position)
{
  guint low = 0;
  guint high = self->moments->len;

  while (low < high) {
    guint middle = (low + high) / 2;

    if (g_array_index (self->moments, TnMoment, middle).position < position)
      low = middle + 1;
    else
      high = middle;
  }

  return low;
}

static void
tn_reviewer_dispose (GObject *object)
{
  TnReviewer *self = TN_REVIEWER (object);

  if (self->task != NULL)
    g_cancellable_cancel (g_task_get_cancellable (self->task));
  if (self->review != NULL)
    TN_REPLAY_BOARD_GET_CLASS (self->replay)->free_review (g_steal_pointer (&self->review));

  g_clear_handle_id (&self->progress_timer, g_source_remove);
  g_clear_object (&self->task);
  g_clear_object (&self->replay);
  g_clear_pointer (&self->moments, g_array_unref);
  g_clear_pointer (&self->summary, g_free);

  G_OBJECT_CLASS (tn_reviewer_parent_class)->dispose (object);
}

static void
tn_reviewer_class_init (TnReviewerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tn_reviewer_dispose;

  reviewed_signal =
      g_signal_new ("reviewed", TN_TYPE_REVIEWER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
tn_reviewer_init (TnReviewer *self)
{
  self->moments = g_array_new (FALSE, FALSE, sizeof (TnMoment));
}

TnReviewer *
tn_reviewer_new (TnReplayBoard *replay, TnMessageArea *area)
{
  TnReviewer *self = g_object_new (TN_TYPE_REVIEWER, NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Job *job = g_new (Job, 1);

  self->replay = g_object_ref (replay);
  self->area = area;

  *job = (Job) { TN_REPLAY_BOARD_GET_CLASS (replay), tn_game_file_copy (tn_replay_board_get_file (replay)) };
  self->task = g_task_new (NULL, cancellable, reviewed_cb, self);
  g_task_set_task_data (self->task, job, free_job);
  g_task_run_in_thread (self->task, review_in_thread);

  self->progress_timer = g_timeout_add (PROGRESS_MS, show_progress_cb, self);
  tn_message_area_show_wait (area, _ ("Reviewing the game…"), NULL);
  return self;
}

GArray *
tn_reviewer_get_moments (TnReviewer *self)
{
  return self->moments;
}

gboolean
tn_reviewer_find (TnReviewer *self, gboolean forwards, guint *position)
{
  guint index = find_from (self, tn_replay_board_get_position (self->replay) +
                                     (forwards && self->is_explaining ? 1 : 0));

  if (index == (forwards ? self->moments->len : 0))
    return FALSE;

  *position = g_array_index (self->moments, TnMoment, forwards ? index : index - 1).position;
  return TRUE;
}

gboolean
tn_reviewer_find_chief (TnReviewer *self, guint *position)
{
  const TnMoment *moments = (const TnMoment *) (gpointer) self->moments->data;
  guint n_moments = self->moments->len;
  guint chief = 0;

  if (n_moments == 0)
    return FALSE;

  while (chief < n_moments && !moments[chief].is_mistake)
    chief++;
  if (moments[n_moments - 1].position + 1 ==
      TN_REPLAY_BOARD_GET_CLASS (self->replay)->count_moves (self->replay))
    chief = n_moments - 1;

  *position = moments[chief < n_moments ? chief : 0].position;
  return TRUE;
}

char *
tn_reviewer_update (TnReviewer *self, gboolean explains)
{
  guint position = tn_replay_board_get_position (self->replay);
  guint index = find_from (self, position);
  const TnMoment *moment =
      index < self->moments->len ? &g_array_index (self->moments, TnMoment, index) : NULL;
  g_autofree char *explanation = NULL;
  char *text = NULL;

  explains = explains && moment != NULL && moment->position == position;
  if (!explains && !self->is_explaining)
    return NULL;

  explanation =
      TN_REPLAY_BOARD_GET_CLASS (self->replay)->explain (self->replay, explains ? self->review : NULL, index);
  self->is_explaining = explains;
  show (self, explains ? moment : NULL, explanation);

  if (explains)
    pango_parse_markup (explanation, -1, 0, NULL, &text, NULL, NULL);
  return text;
}
