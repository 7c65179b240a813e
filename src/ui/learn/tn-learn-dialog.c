/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/learn/tn-learn-dialog.h"

#include <glib/gi18n.h>

#include "learn/tn-daily.h"
#include "ui/learn/tn-daily-row.h"
#include "ui/widgets/tn-alerts.h"

#define MOST_WEAK_SPOTS 3

struct _TnLearnDialog {
  AdwDialog parent_instance;

  TnSession *session;
  TnLearner *learner;
  TnGameType type;

  AdwNavigationPage *page;
  GtkListBox *today;
  AdwActionRow *mistakes_row;
  GtkWidget *mistakes_arrow;
  GtkWidget *weak_spots_group;
  GtkListBox *weak_spots;
  GtkListBox *lessons;
};

G_DEFINE_FINAL_TYPE (TnLearnDialog, tn_learn_dialog, ADW_TYPE_DIALOG)

static guint play_signal;

/* Rows are made once and then updated. A review can arrive at any time, and must not take the focused row
 * away. */
static AdwActionRow *
ensure_lesson_row (GtkListBox *list, guint index, const TnLesson *lesson)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (list, (int) index);

  if (row == NULL) {
    row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, NULL);
    gtk_list_box_append (list, GTK_WIDGET (row));
  }

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), _ (lesson->title));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "s", lesson->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "win.lesson");
  return ADW_ACTION_ROW (row);
}

/* The mark takes the place of the row's last one. It may be NULL. */
static void
set_status (AdwActionRow *row, GtkWidget *mark, const char *status, const char *style)
{
  GtkWidget *old_mark = g_object_get_data (G_OBJECT (row), "mark");

  if (old_mark != NULL)
    adw_action_row_remove (row, old_mark);
  g_object_set_data (G_OBJECT (row), "mark", mark);
  if (mark != NULL) {
    gtk_widget_add_css_class (mark, style);
    adw_action_row_add_suffix (row, mark);
  }

  gtk_accessible_reset_relation (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, status, -1);
}

/* The lesson to take next is the first that isn't done. It has the focus when the dialog is next shown. */
static void
show_lessons (TnLearnDialog *self)
{
  AdwActionRow *next = NULL;
  const TnLesson *lesson;

  for (guint i = 0; (lesson = tn_lesson_get_nth (self->type, i)) != NULL; i++) {
    AdwActionRow *row = ensure_lesson_row (self->lessons, i, lesson);

    if (tn_learner_is_lesson_done (self->learner, lesson)) {
      set_status (row, gtk_image_new_from_icon_name ("object-select-symbolic"), _ ("Lesson Complete"),
                  "success");
    } else if (next == NULL) {
      const char *status = i == 0 ? _ ("Start Here") : _ ("Up Next");

      next = row;
      set_status (row, gtk_label_new (status), status, "badge");
    } else {
      set_status (row, NULL, "", NULL);
    }
  }

  if (next != NULL && gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    adw_dialog_set_focus (ADW_DIALOG (self), GTK_WIDGET (next));
}

static void
show_mistakes (TnLearnDialog *self)
{
  g_autoptr (GPtrArray) due = tn_learner_list_due (self->learner, self->type);
  g_autofree char *count = g_strdup_printf (
      ngettext ("%u puzzle from your games", "%u puzzles from your games", due->len), due->len);

  adw_action_row_set_subtitle (
      self->mistakes_row,
      due->len > 0 ? count : _ ("None today. Mistakes in your finished games come back here as puzzles."));
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (self->mistakes_row), due->len > 0);
  gtk_widget_set_visible (self->mistakes_arrow, due->len > 0);
}

static char *
describe_weak_spot (const TnWeakSpot *spot)
{
  const char *const trends[] = {
    [TN_TREND_BETTER] = _ ("That is less often than before."),
    [TN_TREND_SAME] = _ ("There is no clear change."),
    [TN_TREND_WORSE] = _ ("That is more often than before."),
  };
  /* Translators: the plural follows the second number. */
  g_autofree char *count = g_strdup_printf (
      ngettext ("Missed in %u of your last %u game.", "Missed in %u of your last %u games.", spot->n_games),
      spot->n_misses, spot->n_games);

  return g_strjoin (" ", count, trends[spot->trend], NULL);
}

static void
show_weak_spots (TnLearnDialog *self)
{
  g_autoptr (GArray) spots = tn_learner_list_weak_spots (self->learner, self->type);
  GtkListBoxRow *extra;

  gtk_widget_set_visible (self->weak_spots_group, spots->len > 0);
  for (guint i = 0; i < MIN (spots->len, MOST_WEAK_SPOTS); i++) {
    const TnWeakSpot *spot = &g_array_index (spots, TnWeakSpot, i);
    g_autofree char *description = describe_weak_spot (spot);

    adw_action_row_set_subtitle (ensure_lesson_row (self->weak_spots, i, spot->lesson), description);
  }

  while ((extra = gtk_list_box_get_row_at_index (self->weak_spots, (int) spots->len)) != NULL)
    gtk_list_box_remove (self->weak_spots, GTK_WIDGET (extra));
}

static void
show_progress (TnLearnDialog *self)
{
  show_mistakes (self);
  show_weak_spots (self);
  show_lessons (self);
}

static void
daily_action (GtkWidget *widget, const char *name, GVariant *day)
{
  /* In another order, the main game's clock would run for a moment. */
  tn_daily_play (TN_LEARN_DIALOG (widget)->session, g_variant_get_int32 (day));
  g_signal_emit (widget, play_signal, 0);
  adw_dialog_close (ADW_DIALOG (widget));
}

static void
reset_cb (TnLearnDialog *self)
{
  g_autoptr (GError) error = NULL;

  if (!tn_learner_reset (self->learner, self->type, &error) ||
      !tn_daily_forget_calendar (self->session, &error))
    tn_alert (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), _ ("Could Not Reset Your Progress"),
              error->message, NULL);
}

static void
ask_to_reset_cb (TnLearnDialog *self)
{
  AdwAlertDialog *alert = ADW_ALERT_DIALOG (adw_alert_dialog_new (
      _ ("Reset Your Progress?"), _ ("Your finished lessons, mistakes and calendar for this game will be "
                                     "forgotten. Statistics and bests are kept.")));

  adw_alert_dialog_add_responses (alert, "cancel", _ ("_Cancel"), "reset", _ ("_Reset"), NULL);
  adw_alert_dialog_set_response_appearance (alert, "reset", ADW_RESPONSE_DESTRUCTIVE);
  adw_alert_dialog_set_default_response (alert, "cancel");
  adw_alert_dialog_set_close_response (alert, "cancel");
  g_signal_connect_object (alert, "response::reset", G_CALLBACK (reset_cb), self, G_CONNECT_SWAPPED);
  adw_dialog_present (ADW_DIALOG (alert), GTK_WIDGET (self));
}

/* The arrow keys go on from one list to the next, as they do between groups of preferences. */
static gboolean
leave_list_cb (GtkWidget *list, GtkDirectionType direction)
{
  if (direction != GTK_DIR_UP && direction != GTK_DIR_DOWN)
    return FALSE;

  return gtk_widget_child_focus (GTK_WIDGET (gtk_widget_get_root (list)),
                                 direction == GTK_DIR_UP ? GTK_DIR_TAB_BACKWARD : GTK_DIR_TAB_FORWARD);
}

static void
tn_learn_dialog_dispose (GObject *object)
{
  TnLearnDialog *self = TN_LEARN_DIALOG (object);

  g_clear_object (&self->learner);
  g_clear_object (&self->session);
  gtk_widget_dispose_template (GTK_WIDGET (self), TN_TYPE_LEARN_DIALOG);

  G_OBJECT_CLASS (tn_learn_dialog_parent_class)->dispose (object);
}

static void
tn_learn_dialog_class_init (TnLearnDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tn_learn_dialog_dispose;

  play_signal =
      g_signal_new ("play", TN_TYPE_LEARN_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_install_action (widget_class, "learn.daily", "i", daily_action);

  gtk_widget_class_set_template_from_resource (widget_class, "/tilenook/learn/tn-learn-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, TnLearnDialog, page);
  gtk_widget_class_bind_template_child (widget_class, TnLearnDialog, today);
  gtk_widget_class_bind_template_child (widget_class, TnLearnDialog, mistakes_row);
  gtk_widget_class_bind_template_child (widget_class, TnLearnDialog, mistakes_arrow);
  gtk_widget_class_bind_template_child (widget_class, TnLearnDialog, weak_spots_group);
  gtk_widget_class_bind_template_child (widget_class, TnLearnDialog, weak_spots);
  gtk_widget_class_bind_template_child (widget_class, TnLearnDialog, lessons);
  gtk_widget_class_bind_template_callback (widget_class, ask_to_reset_cb);
  gtk_widget_class_bind_template_callback (widget_class, leave_list_cb);
}

static void
tn_learn_dialog_init (TnLearnDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

AdwDialog *
tn_learn_dialog_new (TnSession *session, TnLearner *learner)
{
  TnLearnDialog *self = g_object_new (TN_TYPE_LEARN_DIALOG, NULL);
  const char *title;

  self->session = g_object_ref (session);
  self->learner = g_object_ref (learner);
  self->type = tn_session_get_game_type (session);

  title = self->type == TN_GAME_MINES ? _ ("Learn Minesweeper") : _ ("Learn 2048");
  adw_dialog_set_title (ADW_DIALOG (self), title);
  adw_navigation_page_set_title (self->page, title);

  gtk_list_box_prepend (self->today, tn_daily_row_new (session));

  g_signal_connect_object (learner, "changed", G_CALLBACK (show_progress), self, G_CONNECT_SWAPPED);
  show_progress (self);
  return ADW_DIALOG (self);
}
