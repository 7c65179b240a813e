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
  const TnReplayBoardClass *replay_class;
  TnMessageArea *area;
  GTask *task;
  guint progress_timer;
  gpointer review;
  GArray *moments;
  GArray *evaluations;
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

/* Adds the buttons that go from one moment to another. Each keeps its place, and so the focus. */
static void
show (TnReviewer *self, TnMessage message, gboolean can_demonstrate)
{
  const TnReplayBoardClass *klass = self->replay_class;

  if (self->moments->len > 0) {
    /* Translators: a button that goes to a mistake in a review. */
    message.buttons[1] = (TnMessageButton) { _ ("Previous"), "replay.previous-moment",
                                             .full_name = _ (klass->previous_moment_name) };
    /* Translators: a button that goes to a mistake in a review. */
    message.buttons[2] =
        (TnMessageButton) { _ ("Next"), "replay.next-moment", .full_name = _ (klass->next_moment_name) };
  }
  if (can_demonstrate)
    message.buttons[0] = (TnMessageButton) { _ ("Show Me"), "replay.show-me" };

  tn_message_area_show (self->area, TN_TOPIC_ADVICE, &message);
}

static void
show_summary (TnReviewer *self)
{
  show (self, (TnMessage) { .text = self->summary }, FALSE);
}

/* Returns what it showed, as plain text. `moment` may be NULL. */
static char *
show_judgement (TnReviewer *self, const TnMoment *moment, guint index)
{
  TnJudgement judgement = self->replay_class->judge (self->replay, self->review, index);
  g_autofree char *title = judgement.title;
  g_autofree char *markup = judgement.markup;
  g_autofree char *figures = judgement.figures;
  g_autofree char *text = judgement.text;
  TnMessage message = { TN_TONE_PLAIN, title, text, markup, figures };

  if (moment != NULL)
    message.tone = moment->is_mistake ? TN_TONE_FAILURE : TN_TONE_RECORD;

  /* A review opens at its turning point, so the summary goes there. Minesweeper shows it throughout. */
  if (moment != NULL && (moment->is_turning_point || !self->replay_class->judges_every_move))
    message.figures = self->summary;
  show (self, message, judgement.can_demonstrate);

  if (markup != NULL)
    pango_parse_markup (markup, -1, 0, NULL, &text, NULL, NULL);
  return title != NULL ? g_strjoin ("\n", title, text != NULL ? text : "", figures, NULL)
                       : g_steal_pointer (&text);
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
  self->summary = self->replay_class->summarize (review, self->moments);
  if (self->replay_class->list_evaluations != NULL)
    self->replay_class->list_evaluations (review, self->evaluations);

  show_summary (self);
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
    self->replay_class->free_review (g_steal_pointer (&self->review));

  g_clear_handle_id (&self->progress_timer, g_source_remove);
  g_clear_object (&self->task);
  g_clear_object (&self->replay);
  g_clear_pointer (&self->moments, g_array_unref);
  g_clear_pointer (&self->evaluations, g_array_unref);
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
  self->evaluations = g_array_new (FALSE, FALSE, sizeof (float));
}

TnReviewer *
tn_reviewer_new (TnReplayBoard *replay, TnMessageArea *area)
{
  TnReviewer *self = g_object_new (TN_TYPE_REVIEWER, NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Job *job = g_new (Job, 1);

  self->replay = g_object_ref (replay);
  self->replay_class = TN_REPLAY_BOARD_GET_CLASS (replay);
  self->area = area;

  *job = (Job) { self->replay_class, tn_game_file_copy (tn_replay_board_get_file (replay)) };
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

GArray *
tn_reviewer_get_evaluations (TnReviewer *self)
{
  return self->evaluations;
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
tn_reviewer_find_main_moment (TnReviewer *self, guint *position)
{
  const TnMoment *moments = (const TnMoment *) (gpointer) self->moments->data;
  guint n_moments = self->moments->len;
  guint main_index = 0;

  if (n_moments == 0)
    return FALSE;

  while (main_index < n_moments && !moments[main_index].is_mistake)
    main_index++;
  if (moments[n_moments - 1].position + 1 == self->replay_class->count_moves (self->replay))
    main_index = n_moments - 1;
  for (guint i = 0; i < n_moments; i++)
    if (moments[i].is_turning_point)
      main_index = i;

  *position = moments[main_index < n_moments ? main_index : 0].position;
  return TRUE;
}

char *
tn_reviewer_update (TnReviewer *self, gboolean explains)
{
  const TnReplayBoardClass *klass = self->replay_class;
  guint position = tn_replay_board_get_position (self->replay);
  guint index = find_from (self, position);
  const TnMoment *moment =
      index < self->moments->len ? &g_array_index (self->moments, TnMoment, index) : NULL;
  gboolean was_explaining = self->is_explaining;

  if (moment != NULL && moment->position != position)
    moment = NULL;

  self->is_explaining =
      explains && self->review != NULL &&
      (klass->judges_every_move ? position < klass->count_moves (self->replay) : moment != NULL);
  if (self->is_explaining)
    return show_judgement (self, moment, index);
  if (was_explaining) {
    klass->judge (self->replay, NULL, 0);
    show_summary (self);
  }

  return NULL;
}
