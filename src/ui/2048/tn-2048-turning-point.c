/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/2048/tn-2048-turning-point.h"

#include <glib/gi18n.h>

#include "2048/exact/tn-exact-cache.h"
#include "2048/explain/tn-2048-ending.h"
#include "2048/explain/tn-2048-sentences.h"
#include "play/tn-2048-practice.h"
#include "ui/widgets/tn-announce.h"

#define SLOW_MS 200

struct _Tn2048TurningPoint {
  AdwBin parent_instance;

  Tn2048Session *session;
  gboolean is_found;
  int move;
  GCancellable *search;
  GCancellable *table_work; /* This outlasts a search, so that the next one finds the table made. */
  guint slow_source;

  GtkWidget *progress;
  GtkLabel *sentence;
  GtkWidget *retry_button;
  GtkWidget *mistake_button;
};

G_DEFINE_FINAL_TYPE (Tn2048TurningPoint, tn_2048_turning_point, ADW_TYPE_BIN)

static void
stop_search (Tn2048TurningPoint *self)
{
  g_cancellable_cancel (self->search);
  g_clear_object (&self->search);
  g_clear_handle_id (&self->slow_source, g_source_remove);
}

static void
slow_cb (gpointer data)
{
  Tn2048TurningPoint *self = data;

  self->slow_source = 0;
  gtk_widget_set_visible (self->progress, TRUE);
}

static void
review_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Tn2048Review *review = tn_2048_review_ending (data, cancellable);

  g_task_return_pointer (task, review, review != NULL ? (GDestroyNotify) tn_2048_review_free : NULL);
}

/* The task holds no reference to the widget, which may be gone if there is no review. */
static void
reviewed_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Tn2048Review) review = g_task_propagate_pointer (G_TASK (result), NULL);
  g_autofree char *sentence = NULL;
  Tn2048TurningPoint *self = data;

  if (review == NULL)
    return;

  stop_search (self);
  sentence = tn_2048_word_turning_point (review);
  self->is_found = TRUE;
  self->move = review->turning_point;

  gtk_label_set_text (self->sentence,
                      sentence != NULL ? sentence : _ ("No clear mistake decided this game."));
  gtk_widget_set_visible (self->progress, FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->sentence), TRUE);
  gtk_widget_set_visible (self->retry_button, sentence != NULL);
  tn_announce (GTK_WIDGET (self), gtk_label_get_text (self->sentence));
}

static void
start_search (Tn2048TurningPoint *self)
{
  const Tn2048Record *record = tn_2048_game_get_record (tn_2048_session_get_game (self->session));
  g_autoptr (GTask) task = NULL;

  if (self->is_found || self->search != NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  if (tn_exact_3x3_covers (&record->start.grid) && self->table_work == NULL) {
    self->table_work = g_cancellable_new ();
    tn_exact_3x3_get_async (self->table_work, NULL, NULL);
  }

  self->search = g_cancellable_new ();
  self->slow_source = g_timeout_add_once (SLOW_MS, slow_cb, self);
  task = g_task_new (NULL, self->search, reviewed_cb, self);
  g_task_set_task_data (task, tn_2048_record_copy (record), (GDestroyNotify) tn_2048_record_free);
  g_task_run_in_thread (task, review_in_thread);
}

static void
retry_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  Tn2048TurningPoint *self = TN_2048_TURNING_POINT (widget);

  if (self->is_found && self->move != TN_NO_TURNING_POINT)
    tn_2048_practice_from (self->session, self->move);
}

static void
tn_2048_turning_point_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (tn_2048_turning_point_parent_class)->map (widget);
  start_search (TN_2048_TURNING_POINT (widget));
}

static void
tn_2048_turning_point_unmap (GtkWidget *widget)
{
  stop_search (TN_2048_TURNING_POINT (widget));
  GTK_WIDGET_CLASS (tn_2048_turning_point_parent_class)->unmap (widget);
}

static void
tn_2048_turning_point_dispose (GObject *object)
{
  Tn2048TurningPoint *self = TN_2048_TURNING_POINT (object);

  stop_search (self);
  g_cancellable_cancel (self->table_work);
  g_clear_object (&self->table_work);
  gtk_widget_dispose_template (GTK_WIDGET (self), TN_TYPE_2048_TURNING_POINT);

  G_OBJECT_CLASS (tn_2048_turning_point_parent_class)->dispose (object);
}

static void
tn_2048_turning_point_class_init (Tn2048TurningPointClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tn_2048_turning_point_dispose;
  widget_class->map = tn_2048_turning_point_map;
  widget_class->unmap = tn_2048_turning_point_unmap;

  gtk_widget_class_install_action (widget_class, "turning-point.retry", NULL, retry_action);
  gtk_widget_class_set_template_from_resource (widget_class, "/tilenook/2048/tn-2048-turning-point.ui");
  gtk_widget_class_bind_template_child (widget_class, Tn2048TurningPoint, progress);
  gtk_widget_class_bind_template_child (widget_class, Tn2048TurningPoint, sentence);
  gtk_widget_class_bind_template_child (widget_class, Tn2048TurningPoint, retry_button);
  gtk_widget_class_bind_template_child (widget_class, Tn2048TurningPoint, mistake_button);
}

static void
tn_2048_turning_point_init (Tn2048TurningPoint *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
tn_2048_turning_point_follow (Tn2048TurningPoint *self, Tn2048Session *session)
{
  Tn2048Game *game = tn_2048_session_get_game (session);
  guint n_played = tn_game_count_played (TN_GAME (game));

  stop_search (self);
  self->session = session;
  self->is_found = FALSE;

  gtk_widget_set_visible (self->progress, FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->sentence), FALSE);
  gtk_widget_set_visible (self->retry_button, FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self), tn_2048_game_get_state (game) == TN_2048_OVER && n_played > 0 &&
                                                 n_played <= TN_2048_LONGEST_ENDING);
  start_search (self);
}

void
tn_2048_turning_point_offer_mistake (Tn2048TurningPoint *self, gboolean has_mistake)
{
  gtk_widget_set_visible (self->mistake_button, has_mistake);
}
