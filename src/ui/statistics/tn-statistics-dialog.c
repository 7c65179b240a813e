/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/statistics/tn-statistics-dialog.h"

#include <glib/gi18n.h>

#include "history/tn-analysis.h"
#include "history/tn-history-reader.h"
#include "ui/page/tn-assistance.h"
#include "ui/statistics/tn-history-jobs.h"
#include "ui/statistics/tn-history-view.h"
#include "ui/statistics/tn-statistics-labels.h"
#include "ui/statistics/tn-summary-view.h"
#include "ui/widgets/tn-alerts.h"

#define SPINNER_DELAY_MS 200

/* The latest games are worth a short wait, so that the figures do not change as soon as they are shown. */
#define N_ANALYZED_FIRST 200
#define LONGEST_WAIT_MS 30

struct _TnStatisticsDialog {
  AdwDialog parent_instance;

  TnSession *session;
  TnStore *store;
  TnGame *chosen; /* From the history. */
  TnGroup group;
  GArray *groups; /* Those in the chooser. NULL while it is being filled. */
  TnHistory *history;
  TnStatistics *statistics;
  GCancellable *reading;
  guint spinner_timeout;
  guint wait_timeout;

  GtkDropDown *board_chooser;
  GtkStack *states;
  GtkWidget *spinner;
  AdwWindowTitle *window_title;
  AdwBin *summary;
  TnHistoryView *history_view;
  GtkWidget *analysis_note;
  AdwStatusPage *error_page;
};

G_DEFINE_FINAL_TYPE (TnStatisticsDialog, tn_statistics_dialog, ADW_TYPE_DIALOG)

enum {
  SIGNAL_RESUME,
  SIGNAL_REPLAY,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
drop_statistics (TnStatisticsDialog *self)
{
  if (self->statistics != NULL)
    tn_history_view_set_statistics (self->history_view, NULL);
  g_clear_pointer (&self->statistics, tn_statistics_free);
}

static void
show_group (TnStatisticsDialog *self)
{
  drop_statistics (self);
  self->statistics = tn_statistics_new (self->history, &self->group);
  adw_bin_set_child (self->summary, tn_summary_view_new (self->statistics));
  tn_history_view_set_statistics (self->history_view, self->statistics);
  gtk_stack_set_visible_child_name (self->states, self->statistics->games->len > 0 ? "games" : "empty");
}

static void
board_chosen_cb (TnStatisticsDialog *self)
{
  guint position = gtk_drop_down_get_selected (self->board_chooser);

  if (self->history == NULL || self->groups == NULL || position >= self->groups->len)
    return;

  self->group = g_array_index (self->groups, TnGroup, position);
  show_group (self);
}

static guint
find_group (const GArray *groups, const TnGroup *group)
{
  for (guint i = 0; i < groups->len; i++)
    if (tn_group_equal (&g_array_index (groups, TnGroup, i), group))
      return i;

  return GTK_INVALID_LIST_POSITION;
}

/* Takes the groups, and adds the one on show if it has no games. */
static void
offer_groups (TnStatisticsDialog *self, GArray *groups)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  if (find_group (groups, &self->group) == GTK_INVALID_LIST_POSITION)
    g_array_prepend_val (groups, self->group);
  for (guint i = 0; i < groups->len; i++)
    gtk_string_list_take (names, tn_name_group (&g_array_index (groups, TnGroup, i)));

  g_clear_pointer (&self->groups, g_array_unref);
  gtk_drop_down_set_model (self->board_chooser, G_LIST_MODEL (names));
  gtk_drop_down_set_selected (self->board_chooser, find_group (groups, &self->group));
  self->groups = groups;
}

static void
show_group_cb (gpointer data)
{
  TnStatisticsDialog *self = data;

  self->wait_timeout = 0;
  show_group (self);
}

/* The first pass analyses the latest games, and a second one, with a note on show, the rest. */
static void
analyzed_cb (GObject *store, GAsyncResult *result, gpointer data)
{
  TnStatisticsDialog *self = data;
  gboolean was_second_pass;

  /* The dialog may be gone. */
  if (!tn_history_analyze_finish (result, NULL))
    return;

  g_clear_handle_id (&self->wait_timeout, g_source_remove);
  show_group (self);

  was_second_pass = gtk_widget_get_visible (self->analysis_note);
  gtk_widget_set_visible (self->analysis_note, !was_second_pass && tn_history_count_unanalyzed (
                                                                       self->history, self->group.type) > 0);
  if (gtk_widget_get_visible (self->analysis_note))
    tn_history_analyze (self->history, self->store, self->group.type, G_MAXUINT, self->reading, analyzed_cb,
                        self);
}

/* A 2048 game that took help opens on the player's own statistics, where what it earned stands. */
static void
choose_first_group (TnStatisticsDialog *self, const GArray *groups)
{
  TnGroup own = self->group;

  own.category = TN_CATEGORY_OWN;
  if (own.type == TN_GAME_2048 && self->group.category == TN_CATEGORY_ASSISTED &&
      find_group (groups, &own) != GTK_INVALID_LIST_POSITION)
    self->group = own;
}

static void
history_read_cb (GObject *store, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  TnHistory *history = tn_store_read_history_finish (result, &error);
  TnStatisticsDialog *self = data;
  GArray *groups;

  /* The dialog may be gone. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  g_clear_handle_id (&self->spinner_timeout, g_source_remove);
  drop_statistics (self);
  g_clear_pointer (&self->history, tn_history_unref);
  self->history = history;

  if (history == NULL) {
    g_autofree char *cause = g_markup_escape_text (error->message, -1);

    adw_status_page_set_description (self->error_page, cause);
    gtk_stack_set_visible_child_name (self->states, "error");
    return;
  }

  groups = tn_history_list_groups (history, self->group.type);
  choose_first_group (self, groups);
  offer_groups (self, groups);
  self->wait_timeout = g_timeout_add_once (LONGEST_WAIT_MS, show_group_cb, self);
  tn_history_analyze (history, self->store, self->group.type, N_ANALYZED_FIRST, self->reading, analyzed_cb,
                      self);
}

static void
show_spinner_cb (gpointer data)
{
  TnStatisticsDialog *self = data;

  self->spinner_timeout = 0;
  gtk_widget_set_opacity (self->spinner, 1);
  gtk_stack_set_visible_child_name (self->states, "loading");
}

static void
stop_reading (TnStatisticsDialog *self)
{
  g_cancellable_cancel (self->reading);
  g_clear_object (&self->reading);
  g_clear_handle_id (&self->wait_timeout, g_source_remove);
  g_clear_handle_id (&self->spinner_timeout, g_source_remove);
}

static void
reload (TnStatisticsDialog *self)
{
  stop_reading (self);
  gtk_widget_set_visible (self->analysis_note, FALSE);
  self->reading = g_cancellable_new ();
  self->spinner_timeout = g_timeout_add_once (SPINNER_DELAY_MS, show_spinner_cb, self);
  tn_store_read_history (self->store, self->reading, history_read_cb, self);
}

static gboolean
choose_game (TnStatisticsDialog *self, gint64 id)
{
  g_autoptr (GError) error = NULL;

  g_clear_object (&self->chosen);
  self->chosen = tn_session_load (self->session, id, &error);
  if (self->chosen == NULL)
    tn_alert (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), _ ("Could Not Open the Game"),
              error->message, NULL);
  return self->chosen != NULL;
}

static void
emit_and_close (TnStatisticsDialog *self, guint signal)
{
  g_autoptr (TnGame) game = g_steal_pointer (&self->chosen);

  g_object_ref (self);
  g_signal_emit (self, signal, 0, game);
  adw_dialog_close (ADW_DIALOG (self));
  g_object_unref (self);
}

static void
emit_replay (gpointer self)
{
  emit_and_close (self, signals[SIGNAL_REPLAY]);
}

static void
resume_action (GtkWidget *widget, const char *name, GVariant *id)
{
  TnStatisticsDialog *self = TN_STATISTICS_DIALOG (widget);

  if (!choose_game (self, g_variant_get_int64 (id)))
    return;

  tn_session_restore (self->session, self->chosen);
  emit_and_close (self, signals[SIGNAL_RESUME]);
}

static void
replay_action (GtkWidget *widget, const char *name, GVariant *id)
{
  TnStatisticsDialog *self = TN_STATISTICS_DIALOG (widget);

  if (choose_game (self, g_variant_get_int64 (id)))
    tn_assistance_confirm (widget, tn_session_get_settings (self->session), self->chosen, TN_REQUEST_HAND_OUT,
                           emit_replay, self);
}

/* An import should not end on “No Games Yet”, so the dialog shows a group that it added to. */
static void
history_changed_cb (GtkWidget *widget, const TnGroup *group)
{
  TnStatisticsDialog *self = TN_STATISTICS_DIALOG (widget);

  if (group != NULL && group->type == self->group.type)
    self->group = *group;
  reload (self);
}

static void
import_folder_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  tn_ask_to_import_folder (widget, TN_STATISTICS_DIALOG (widget)->session, history_changed_cb);
}

static void
import_file_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  tn_ask_to_import_file (widget, TN_STATISTICS_DIALOG (widget)->session, history_changed_cb);
}

static void
export_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  tn_ask_to_export (widget, TN_STATISTICS_DIALOG (widget)->session);
}

static void
clear_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  tn_ask_to_clear (widget, TN_STATISTICS_DIALOG (widget)->session, history_changed_cb);
}

static void
tn_statistics_dialog_dispose (GObject *object)
{
  TnStatisticsDialog *self = TN_STATISTICS_DIALOG (object);

  stop_reading (self);
  drop_statistics (self);
  g_clear_pointer (&self->history, tn_history_unref);
  g_clear_pointer (&self->groups, g_array_unref);
  g_clear_object (&self->chosen);
  g_clear_object (&self->store);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (tn_statistics_dialog_parent_class)->dispose (object);
}

static void
tn_statistics_dialog_class_init (TnStatisticsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tn_statistics_dialog_dispose;

  signals[SIGNAL_RESUME] = g_signal_new ("resume", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 1, G_TYPE_OBJECT);
  signals[SIGNAL_REPLAY] = g_signal_new ("replay", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 1, G_TYPE_OBJECT);

  gtk_widget_class_install_action (widget_class, "statistics.resume", "x", resume_action);
  gtk_widget_class_install_action (widget_class, "statistics.replay", "x", replay_action);
  gtk_widget_class_install_action (widget_class, "statistics.import-folder", NULL, import_folder_action);
  gtk_widget_class_install_action (widget_class, "statistics.import-file", NULL, import_file_action);
  gtk_widget_class_install_action (widget_class, "statistics.export", NULL, export_action);
  gtk_widget_class_install_action (widget_class, "statistics.clear", NULL, clear_action);

  gtk_widget_class_set_template_from_resource (widget_class, "/tilenook/statistics/tn-statistics-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, TnStatisticsDialog, board_chooser);
  gtk_widget_class_bind_template_child (widget_class, TnStatisticsDialog, states);
  gtk_widget_class_bind_template_child (widget_class, TnStatisticsDialog, spinner);
  gtk_widget_class_bind_template_child (widget_class, TnStatisticsDialog, window_title);
  gtk_widget_class_bind_template_child (widget_class, TnStatisticsDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, TnStatisticsDialog, history_view);
  gtk_widget_class_bind_template_child (widget_class, TnStatisticsDialog, analysis_note);
  gtk_widget_class_bind_template_child (widget_class, TnStatisticsDialog, error_page);
  gtk_widget_class_bind_template_callback (widget_class, board_chosen_cb);
}

static void
tn_statistics_dialog_init (TnStatisticsDialog *self)
{
  g_type_ensure (TN_TYPE_HISTORY_VIEW);
  gtk_widget_init_template (GTK_WIDGET (self));
}

AdwDialog *
tn_statistics_dialog_new (TnSession *session)
{
  TnStatisticsDialog *self = g_object_new (TN_TYPE_STATISTICS_DIALOG, NULL);

  self->session = g_object_ref (session);
  self->store = g_object_ref (tn_session_get_store (session));
  self->group = tn_session_get_group (session);
  adw_window_title_set_subtitle (self->window_title,
                                 self->group.type == TN_GAME_MINES ? _ ("Minesweeper") : _ ("2048"));
  tn_history_view_set_game_type (self->history_view, self->group.type);
  reload (self);
  offer_groups (self, g_array_new (FALSE, FALSE, sizeof (TnGroup)));
  return ADW_DIALOG (self);
}
