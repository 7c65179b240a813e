/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/statistics/tn-history-jobs.h"

#include <glib/gi18n.h>

#include "core/tn-file.h"
#include "history/tn-analysis.h"
#include "history/tn-csv.h"
#include "history/tn-history-reader.h"
#include "history/tn-importer.h"
#include "ui/statistics/tn-progress.h"
#include "ui/widgets/tn-alerts.h"
#include "ui/widgets/tn-format.h"

/* One import, export or clearing. It belongs to the main thread. */
typedef struct {
  /* Weak, as either can go while it runs. */
  GtkWidget *parent;
  GtkWindow *window;

  TnSession *session;
  TnStore *store;
  GFile *file;
  GCancellable *cancellable;
  TnProgress *progress;

  TnChangedFunc changed;
  TnImportReport report;

  TnHistory *history;
  guint n_to_analyze;
} Job;

static Job *
job_new (GtkWidget *parent, TnSession *session, TnChangedFunc changed)
{
  Job *job = g_new0 (Job, 1);

  g_set_weak_pointer (&job->parent, parent);
  g_set_weak_pointer (&job->window, GTK_WINDOW (gtk_widget_get_root (parent)));
  job->session = g_object_ref (session);
  job->store = tn_session_get_store (session);
  job->cancellable = g_cancellable_new ();
  job->changed = changed;
  return job;
}

static void
job_free (Job *job)
{
  g_clear_weak_pointer (&job->parent);
  g_clear_weak_pointer (&job->window);
  g_clear_pointer (&job->progress, tn_progress_free);
  g_object_unref (job->session);
  g_object_unref (job->cancellable);
  g_clear_object (&job->file);
  tn_import_report_clear (&job->report);
  g_clear_pointer (&job->history, tn_history_unref);
  g_free (job);
}

static void
report_change (const Job *job, const TnGroup *group)
{
  if (job->parent != NULL && gtk_widget_get_root (job->parent) != NULL)
    job->changed (job->parent, group);
}

/* Tells the player, if the window is still there, and frees the job. `details` may be NULL. */
static void
finish (Job *job, const char *heading, const char *body, const char *details)
{
  g_clear_pointer (&job->progress, tn_progress_free);
  tn_alert (job->window, heading, body, details);
  job_free (job);
}

/* Takes the file that was chosen. Without one it ends the job, and returns FALSE. */
static gboolean
begin (Job *job, GFile *file, const GError *error)
{
  job->file = file;
  if (file != NULL)
    return TRUE;

  tn_alert_unless_dismissed (job->window, error);
  job_free (job);
  return FALSE;
}

static void add_line (GString *text, const char *format, ...) G_GNUC_PRINTF (2, 3);

static void
add_line (GString *text, const char *format, ...)
{
  va_list arguments;

  if (text->len > 0)
    g_string_append_c (text, '\n');
  va_start (arguments, format);
  g_string_append_vprintf (text, format, arguments);
  va_end (arguments);
}

static char *
describe_skips (const TnImportList *list)
{
  GString *text = g_string_new (NULL);
  guint n_more = list->n_skipped - list->skips->len;

  for (guint i = 0; i < list->skips->len; i++) {
    const TnImportSkip *skip = &g_array_index (list->skips, TnImportSkip, i);
    g_autofree char *file = tn_format_foreign_text (skip->file);

    if (skip->line > 0)
      /* Translators: a file's name, a line in it, and why that line was not imported. */
      add_line (text, _ ("“%s”, line %u: %s\n"), file, skip->line, skip->reason);
    else
      /* Translators: a file's name, and why it was not imported. */
      add_line (text, _ ("“%s”: %s\n"), file, skip->reason);
  }

  if (n_more > 0)
    add_line (text, ngettext ("%u more was skipped.", "%u more were skipped.", n_more), n_more);

  return g_strchomp (g_string_free_and_steal (text));
}

static void
describe_counts (const TnImportReport *report, GString *text)
{
  guint n_replays = report->n_replays;
  guint n_scores = report->n_scores;
  guint n_games = report->n_saved_games;
  guint n_known = report->n_known;
  guint n_skipped = report->found->n_skipped;

  if (n_replays > 0)
    add_line (text, ngettext ("%'u replay was imported.", "%'u replays were imported.", n_replays),
              n_replays);
  if (n_scores > 0)
    add_line (text, ngettext ("%u score was imported.", "%u scores were imported.", n_scores), n_scores);
  if (n_games > 0)
    add_line (text,
              ngettext ("%u saved 2048 game was added to the history.",
                        "%u saved 2048 games were added to the history.", n_games),
              n_games);
  if (n_known > 0)
    add_line (text, ngettext ("%u entry was already here.", "%u entries were already here.", n_known),
              n_known);
  if (n_skipped > 0)
    add_line (text, ngettext ("%u file or line was skipped:", "%u files or lines were skipped:", n_skipped),
              n_skipped);
}

static void
imported_cb (GObject *store, GAsyncResult *result, gpointer data)
{
  Job *job = data;
  const TnImportReport *report = &job->report;
  gboolean added = report->n_replays + report->n_scores + report->n_saved_games > 0;
  const char *heading = added ? _ ("Import Finished") : _ ("Nothing Imported");
  g_autoptr (GString) body = g_string_new (NULL);
  g_autofree char *skips = report->found->n_skipped > 0 ? describe_skips (report->found) : NULL;
  g_autofree char *name = tn_file_get_display_name (job->file);
  g_autoptr (GError) error = NULL;

  if (g_cancellable_is_cancelled (job->cancellable)) {
    heading = _ ("Import Cancelled");
    add_line (body, _ ("Import it again to add the rest."));
  } else if (!tn_store_import_from_finish (result, &error)) {
    heading = _ ("Could Not Finish Importing");
    add_line (body, "%s", error->message);
  }

  describe_counts (report, body);
  if (body->len == 0)
    add_line (
        body,
        _ ("“%s” has no replays, and no scores of GNOME Mines or GNOME 2048. Those scores are usually in the "
           "hidden folder “.local/share”, or in “.var/app” for a Flatpak."),
        name);

  if (added)
    report_change (job, &report->last_group);
  finish (job, heading, body->str, skips);
}

static double
measure_import (gpointer data)
{
  const TnImportReport *report = data;

  return report->n_to_do > 0 ? (double) report->n_done / report->n_to_do : -1;
}

static void
start_import (Job *job)
{
  job->progress =
      tn_progress_new (job->window, _ ("Importing…"), job->cancellable, measure_import, &job->report);
  tn_store_import_from (job->store, job->file, &job->report, job->cancellable, imported_cb, job);
}

static void
file_chosen_cb (GObject *dialog, GAsyncResult *result, gpointer job)
{
  g_autoptr (GError) error = NULL;
  GFile *file = gtk_file_dialog_open_finish (GTK_FILE_DIALOG (dialog), result, &error);

  if (begin (job, file, error))
    start_import (job);
}

static void
folder_chosen_cb (GObject *dialog, GAsyncResult *result, gpointer job)
{
  g_autoptr (GError) error = NULL;
  GFile *folder = gtk_file_dialog_select_folder_finish (GTK_FILE_DIALOG (dialog), result, &error);

  if (begin (job, folder, error))
    start_import (job);
}

/* It starts in the usual data folder, which is hidden and so hard to find. In a Flatpak, ours is another. */
static GtkFileDialog *
import_dialog_new (void)
{
  g_autoptr (GFile) folder = g_file_new_build_filename (g_get_home_dir (), ".local", "share", NULL);

  return g_object_new (GTK_TYPE_FILE_DIALOG, "title",
                       _ ("Import Replays, or Scores of GNOME Mines and GNOME 2048"), "accept-label",
                       _ ("_Import"), "initial-folder", folder, NULL);
}

void
tn_ask_to_import_file (GtkWidget *parent, TnSession *session, TnChangedFunc changed)
{
  g_autoptr (GtkFileDialog) dialog = import_dialog_new ();
  Job *job = job_new (parent, session, changed);

  gtk_file_dialog_open (dialog, job->window, NULL, file_chosen_cb, job);
}

void
tn_ask_to_import_folder (GtkWidget *parent, TnSession *session, TnChangedFunc changed)
{
  g_autoptr (GtkFileDialog) dialog = import_dialog_new ();
  Job *job = job_new (parent, session, changed);

  gtk_file_dialog_select_folder (dialog, job->window, NULL, folder_chosen_cb, job);
}

static void
write_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  g_autoptr (GBytes) csv = tn_history_to_csv (job->history);
  GError *error = NULL;

  if (tn_file_save (job->file, csv, cancellable, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
written_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  Job *job = data;
  guint n_games = job->history->games->len;
  g_autoptr (GError) error = NULL;
  g_autofree char *name = tn_file_get_display_name (job->file);
  g_autofree char *body = g_strdup_printf (
      ngettext ("%u game was written to “%s”.", "%u games were written to “%s”.", n_games), n_games, name);

  g_clear_pointer (&job->progress, tn_progress_free);
  if (g_task_propagate_boolean (G_TASK (result), &error))
    tn_alert (job->window, _ ("Export Finished"), body, NULL);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    tn_alert_about_file (job->window, _ ("Could Not Export"), job->file, error);
  job_free (job);
}

static void
analyzed_cb (GObject *store, GAsyncResult *result, gpointer data)
{
  Job *job = data;
  g_autoptr (GTask) task = NULL;

  if (!tn_history_analyze_finish (result, NULL)) {
    job_free (job);
    return;
  }

  task = g_task_new (NULL, job->cancellable, written_cb, job);
  g_task_set_check_cancellable (task, FALSE);
  g_task_set_task_data (task, job, NULL);
  g_task_run_in_thread (task, write_in_thread);
}

static void
history_read_cb (GObject *store, GAsyncResult *result, gpointer data)
{
  Job *job = data;
  g_autoptr (GError) error = NULL;

  job->history = tn_store_read_history_finish (result, &error);
  if (job->history == NULL) {
    finish (job, _ ("Could Not Export"), error->message, NULL);
    return;
  }

  job->n_to_analyze = tn_history_count_unanalyzed (job->history, TN_N_GAME_TYPES);
  tn_history_analyze (job->history, job->store, TN_N_GAME_TYPES, G_MAXUINT, job->cancellable, analyzed_cb,
                      job);
}

static double
measure_export (gpointer data)
{
  const Job *job = data;

  if (job->n_to_analyze == 0)
    return -1;

  return 1 - (double) tn_history_count_unanalyzed (job->history, TN_N_GAME_TYPES) / job->n_to_analyze;
}

static void
destination_chosen_cb (GObject *dialog, GAsyncResult *result, gpointer data)
{
  Job *job = data;
  g_autoptr (GError) error = NULL;
  GFile *file = gtk_file_dialog_save_finish (GTK_FILE_DIALOG (dialog), result, &error);

  if (!begin (job, file, error))
    return;

  job->progress = tn_progress_new (job->window, _ ("Exporting…"), job->cancellable, measure_export, job);
  tn_store_read_history (job->store, NULL, history_read_cb, job);
}

void
tn_ask_to_export (GtkWidget *parent, TnSession *session)
{
  g_autoptr (GtkFileDialog) dialog = gtk_file_dialog_new ();
  Job *job = job_new (parent, session, NULL);

  gtk_file_dialog_set_title (dialog, _ ("Export to CSV"));
  gtk_file_dialog_set_accept_label (dialog, _ ("_Export"));
  /* Translators: a file's name. Keep the ".csv". */
  gtk_file_dialog_set_initial_name (dialog, _ ("Tilenook History.csv"));
  gtk_file_dialog_save (dialog, job->window, NULL, destination_chosen_cb, job);
}

static double
measure_clearing (gpointer store)
{
  return tn_supervisor_get_progress (tn_store_get_supervisor (store));
}

static void
cleared_cb (GObject *session, GAsyncResult *result, gpointer data)
{
  Job *job = data;
  g_autoptr (GError) error = NULL;

  if (!tn_session_clear_finish (result, &error)) {
    finish (job, _ ("Could Not Clear the Statistics"), error->message, NULL);
    return;
  }

  report_change (job, NULL);
  job_free (job);
}

static void
clearing_answered_cb (GObject *alert, GAsyncResult *result, gpointer data)
{
  Job *job = data;

  if (!g_str_equal (adw_alert_dialog_choose_finish (ADW_ALERT_DIALOG (alert), result), "clear")) {
    job_free (job);
    return;
  }

  job->progress = tn_progress_new (job->window, _ ("Clearing…"), NULL, measure_clearing, job->store);
  tn_session_clear (job->session, cleared_cb, job);
}

void
tn_ask_to_clear (GtkWidget *parent, TnSession *session, TnChangedFunc changed)
{
  gboolean is_mines = tn_session_get_game_type (session) == TN_GAME_MINES;
  AdwAlertDialog *alert = ADW_ALERT_DIALOG (
      adw_alert_dialog_new (is_mines ? _ ("Clear Minesweeper Statistics?") : _ ("Clear 2048 Statistics?"),
                            _ ("The history and the bests of every board will be deleted for good. Games in "
                               "progress and the calendar of dailies are kept.")));

  adw_alert_dialog_add_responses (alert, "cancel", _ ("_Cancel"), "clear", _ ("C_lear"), NULL);
  adw_alert_dialog_set_response_appearance (alert, "clear", ADW_RESPONSE_DESTRUCTIVE);
  adw_alert_dialog_set_default_response (alert, "cancel");
  adw_alert_dialog_set_close_response (alert, "cancel");
  adw_alert_dialog_choose (alert, parent, NULL, clearing_answered_cb, job_new (parent, session, changed));
}
