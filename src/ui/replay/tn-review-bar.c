/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/replay/tn-review-bar.h"

#include <glib/gi18n.h>

#include "ui/widgets/tn-announce.h"

#define PROGRESS_MS 100

/* What the thread works on. It can outlast the bar. */
typedef struct {
  const TnReplayBoardClass *klass;
  TnGameFile *file;
  guint n_done;
} Job;

struct _TnReviewBar {
  GtkBox parent_instance;

  TnReplayBoard *replay;
  GTask *task;
  guint progress_timer;
  gpointer review;
  GArray *moments;
  char *summary;
  gboolean is_explaining;

  GtkLabel *label;
  GtkProgressBar *progress;
  GtkWidget *previous_button;
  GtkWidget *next_button;
};

G_DEFINE_FINAL_TYPE (TnReviewBar, tn_review_bar, GTK_TYPE_BOX)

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
  TnReviewBar *self = data;
  Job *job = g_task_get_task_data (self->task);
  guint n_moves = job->klass->count_moves (self->replay);

  gtk_progress_bar_set_fraction (self->progress, (double) g_atomic_int_get (&job->n_done) / MAX (n_moves, 1));
  return G_SOURCE_CONTINUE;
}

static void
reviewed_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  gpointer review = g_task_propagate_pointer (G_TASK (result), NULL);
  TnReviewBar *self = data;

  /* It was cancelled, so the bar is gone. */
  if (review == NULL)
    return;

  g_clear_handle_id (&self->progress_timer, g_source_remove);
  g_clear_object (&self->task);
  self->review = review;
  self->summary = TN_REPLAY_BOARD_GET_CLASS (self->replay)->summarize (review, self->moments);

  gtk_widget_set_visible (GTK_WIDGET (self->progress), FALSE);
  gtk_widget_set_visible (self->previous_button, self->moments->len > 0);
  gtk_widget_set_visible (self->next_button, self->moments->len > 0);
  tn_announce (GTK_WIDGET (self), self->summary);
  g_signal_emit (self, reviewed_signal, 0);
}

/* The index of the first moment at or after a position. */
static guint
find_from (TnReviewBar *self, guint position)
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
tn_review_bar_dispose (GObject *object)
{
  TnReviewBar *self = TN_REVIEW_BAR (object);

  if (self->task != NULL)
    g_cancellable_cancel (g_task_get_cancellable (self->task));
  if (self->review != NULL)
    TN_REPLAY_BOARD_GET_CLASS (self->replay)->free_review (g_steal_pointer (&self->review));

  g_clear_handle_id (&self->progress_timer, g_source_remove);
  g_clear_object (&self->task);
  g_clear_object (&self->replay);
  g_clear_pointer (&self->moments, g_array_unref);
  g_clear_pointer (&self->summary, g_free);
  gtk_widget_dispose_template (GTK_WIDGET (self), TN_TYPE_REVIEW_BAR);

  G_OBJECT_CLASS (tn_review_bar_parent_class)->dispose (object);
}

static void
tn_review_bar_class_init (TnReviewBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tn_review_bar_dispose;

  reviewed_signal =
      g_signal_new ("reviewed", TN_TYPE_REVIEW_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, "/tilenook/replay/tn-review-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, TnReviewBar, label);
  gtk_widget_class_bind_template_child (widget_class, TnReviewBar, progress);
  gtk_widget_class_bind_template_child (widget_class, TnReviewBar, previous_button);
  gtk_widget_class_bind_template_child (widget_class, TnReviewBar, next_button);
}

static void
tn_review_bar_init (TnReviewBar *self)
{
  self->moments = g_array_new (FALSE, FALSE, sizeof (TnMoment));
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
tn_review_bar_start (TnReviewBar *self, TnReplayBoard *replay)
{
  g_autoptr (GCancellable) cancellable = NULL;
  Job *job;

  self->replay = g_object_ref (replay);
  gtk_widget_set_tooltip_text (self->previous_button,
                               _ (TN_REPLAY_BOARD_GET_CLASS (replay)->previous_moment_name));
  gtk_widget_set_tooltip_text (self->next_button, _ (TN_REPLAY_BOARD_GET_CLASS (replay)->next_moment_name));

  job = g_new (Job, 1);
  *job = (Job) { TN_REPLAY_BOARD_GET_CLASS (self->replay),
                 tn_game_file_copy (tn_replay_board_get_file (self->replay)) };
  cancellable = g_cancellable_new ();
  self->task = g_task_new (NULL, cancellable, reviewed_cb, self);
  g_task_set_task_data (self->task, job, free_job);
  g_task_run_in_thread (self->task, review_in_thread);

  self->progress_timer = g_timeout_add (PROGRESS_MS, show_progress_cb, self);
  gtk_label_set_text (self->label, _ ("Reviewing the game…"));
  gtk_widget_set_visible (GTK_WIDGET (self->progress), TRUE);
}

GArray *
tn_review_bar_get_moments (TnReviewBar *self)
{
  return self->moments;
}

gboolean
tn_review_bar_find (TnReviewBar *self, gboolean forwards, guint *position)
{
  guint index = find_from (self, tn_replay_board_get_position (self->replay) +
                                     (forwards && self->is_explaining ? 1 : 0));

  if (index == (forwards ? self->moments->len : 0))
    return FALSE;

  *position = g_array_index (self->moments, TnMoment, forwards ? index : index - 1).position;
  return TRUE;
}

const char *
tn_review_bar_update (TnReviewBar *self, gboolean explains)
{
  guint position = tn_replay_board_get_position (self->replay);
  guint index = find_from (self, position);
  const TnMoment *moment =
      index < self->moments->len ? &g_array_index (self->moments, TnMoment, index) : NULL;
  g_autofree char *explanation = NULL;
  const char *tint = NULL;

  if (self->review == NULL)
    return NULL;

  explains = explains && moment != NULL && moment->position == position;
  if (explains)
    tint = moment->is_mistake ? "lost" : "record";
  if (explains || self->is_explaining)
    explanation = TN_REPLAY_BOARD_GET_CLASS (self->replay)
                      ->explain (self->replay, explains ? self->review : NULL, index);
  self->is_explaining = explains;

  gtk_label_set_text (self->label, explains ? explanation : self->summary);
  gtk_widget_set_css_classes (GTK_WIDGET (self), (const char *[]) { "message", tint, NULL });
  return explains ? gtk_label_get_text (self->label) : NULL;
}
