/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/statistics/tn-import-export.h"

#include <glib/gi18n.h>

#include "core/tn-file.h"
#include "history/tn-csv.h"
#include "history/tn-gnome-import.h"
#include "history/tn-history-reader.h"
#include "ui/widgets/tn-alerts.h"

#define BATCH_SIZE 250
#define N_SKIPS_SHOWN 8

/* One import or export. It belongs to the main thread. */
typedef struct {
  /* Weak, as any of them can go while it runs. */
  GtkWidget *parent;
  GtkWindow *window;
  TnStore *store;

  GApplication *held_application;
  GFile *file;

  TnChangedFunc changed;
  TnImportList *list;
  guint n_done;
  guint n_added[2]; /* Scores, and saved games. */

  TnHistory *history;
} Job;

static Job *
job_new (GtkWidget *parent, TnStore *store, TnChangedFunc changed)
{
  Job *job = g_new0 (Job, 1);

  g_set_weak_pointer (&job->parent, parent);
  g_set_weak_pointer (&job->window, GTK_WINDOW (gtk_widget_get_root (parent)));
  g_set_weak_pointer (&job->store, store);
  job->changed = changed;
  return job;
}

static void
job_free (Job *job)
{
  g_clear_weak_pointer (&job->parent);
  g_clear_weak_pointer (&job->window);
  g_clear_weak_pointer (&job->store);
  g_clear_pointer (&job->held_application, g_application_release);
  g_clear_object (&job->file);
  g_clear_pointer (&job->list, tn_import_list_free);
  g_clear_pointer (&job->history, tn_history_unref);
  g_free (job);
}

static gboolean
is_parent_open (const Job *job)
{
  return job->parent != NULL && gtk_widget_get_root (job->parent) != NULL;
}

/* Tells the player, if the window is still there, and frees the job. `details` may be NULL. */
static void
finish (Job *job, const char *heading, const char *body, const char *details)
{
  tn_alert (job->window, heading, body, details);
  job_free (job);
}

/* Takes the file that was chosen. Without one it ends the job, and returns FALSE. */
static gboolean
begin (Job *job, GFile *file, const GError *error)
{
  job->file = file;
  if (file != NULL && job->store != NULL) {
    /* Closing the window must not leave the work half done. */
    job->held_application = g_application_get_default ();
    if (job->held_application != NULL)
      g_application_hold (job->held_application);
    return TRUE;
  }

  tn_alert_unless_dismissed (job->window, error);
  job_free (job);
  return FALSE;
}

static void
run_in_thread (Job *job, GTaskThreadFunc work, GAsyncReadyCallback done)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, done, job);

  g_task_set_task_data (task, job, NULL);
  g_task_run_in_thread (task, work);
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
  guint n_shown = MIN (list->n_skipped, N_SKIPS_SHOWN);
  guint n_more = list->n_skipped - n_shown;

  for (guint i = 0; i < n_shown; i++) {
    const TnImportSkip *skip = &g_array_index (list->skips, TnImportSkip, i);

    if (skip->line > 0)
      /* Translators: a file's name, a line in it, and why that line was not imported. */
      add_line (text, _ ("“%s”, line %u: %s\n"), skip->file, skip->line, skip->reason);
    else
      /* Translators: a file's name, and why it was not imported. */
      add_line (text, _ ("“%s”: %s\n"), skip->file, skip->reason);
  }

  if (n_more > 0)
    add_line (text, ngettext ("%u more was skipped.", "%u more were skipped.", n_more), n_more);

  return g_strchomp (g_string_free_and_steal (text));
}

static void
describe_counts (const Job *job, GString *text)
{
  guint n_scores = job->n_added[FALSE];
  guint n_games = job->n_added[TRUE];
  guint n_known = job->n_done - n_scores - n_games;
  guint n_skipped = job->list->n_skipped;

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
finish_import (Job *job, const GError *error)
{
  gboolean added = job->n_added[FALSE] + job->n_added[TRUE] > 0;
  const char *heading = added ? _ ("Import Finished") : _ ("Nothing Imported");
  g_autoptr (GString) body = g_string_new (error != NULL ? error->message : NULL);
  g_autofree char *skips = job->list->n_skipped > 0 ? describe_skips (job->list) : NULL;
  g_autofree char *name = tn_file_get_display_name (job->file);

  describe_counts (job, body);
  if (body->len == 0)
    add_line (body,
              _ ("“%s” has no files of GNOME Mines or GNOME 2048. They are usually in the hidden folder "
                 "“.local/share”, or in “.var/app” for a Flatpak."),
              name);

  if (added && job->changed != NULL && is_parent_open (job))
    job->changed (job->parent);
  finish (job, error != NULL ? _ ("Could Not Finish Importing") : heading, body->str, skips);
}

/* A batch is all scores or all games, so that the two can be counted apart. */
static guint
measure_batch (const TnImport *first, guint n_left)
{
  guint size = 1;

  while (size < MIN (n_left, BATCH_SIZE) && (first[size].game != NULL) == (first->game != NULL))
    size++;

  return size;
}

static gboolean
import_batch_cb (gpointer data)
{
  Job *job = data;
  GArray *imports = job->list->imports;
  g_autoptr (GError) error = NULL;

  if (job->store != NULL && job->n_done < imports->len) {
    const TnImport *first = &g_array_index (imports, TnImport, job->n_done);
    guint size = measure_batch (first, imports->len - job->n_done);
    guint n_added;

    if (tn_store_import (job->store, first, size, &n_added, &error)) {
      job->n_done += size;
      job->n_added[first->game != NULL] += n_added;
      return G_SOURCE_CONTINUE;
    }
  }

  finish_import (job, error);
  return G_SOURCE_REMOVE;
}

static void
read_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;

  g_task_return_pointer (task, tn_gnome_import_read (job->file), (GDestroyNotify) tn_import_list_free);
}

static void
read_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  Job *job = data;

  job->list = g_task_propagate_pointer (G_TASK (result), NULL);
  g_idle_add (import_batch_cb, job);
}

static void
file_chosen_cb (GObject *dialog, GAsyncResult *result, gpointer job)
{
  g_autoptr (GError) error = NULL;
  GFile *file = gtk_file_dialog_open_finish (GTK_FILE_DIALOG (dialog), result, &error);

  if (begin (job, file, error))
    run_in_thread (job, read_in_thread, read_cb);
}

static void
folder_chosen_cb (GObject *dialog, GAsyncResult *result, gpointer job)
{
  g_autoptr (GError) error = NULL;
  GFile *folder = gtk_file_dialog_select_folder_finish (GTK_FILE_DIALOG (dialog), result, &error);

  if (begin (job, folder, error))
    run_in_thread (job, read_in_thread, read_cb);
}

/* It starts in the usual data folder, which is hidden and so hard to find. In a Flatpak, ours is another. */
static GtkFileDialog *
import_dialog_new (void)
{
  g_autoptr (GFile) folder = g_file_new_build_filename (g_get_home_dir (), ".local", "share", NULL);

  return g_object_new (GTK_TYPE_FILE_DIALOG, "title", _ ("Import from GNOME Mines or GNOME 2048"),
                       "accept-label", _ ("_Import"), "initial-folder", folder, NULL);
}

void
tn_ask_to_import_file (GtkWidget *parent, TnStore *store, TnChangedFunc changed)
{
  g_autoptr (GtkFileDialog) dialog = import_dialog_new ();
  Job *job = job_new (parent, store, changed);

  gtk_file_dialog_open (dialog, job->window, NULL, file_chosen_cb, job);
}

void
tn_ask_to_import_folder (GtkWidget *parent, TnStore *store, TnChangedFunc changed)
{
  g_autoptr (GtkFileDialog) dialog = import_dialog_new ();
  Job *job = job_new (parent, store, changed);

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

  if (g_task_propagate_boolean (G_TASK (result), &error))
    tn_alert (job->window, _ ("Export Finished"), body, NULL);
  else
    tn_alert_about_file (job->window, _ ("Could Not Export"), job->file, error);
  job_free (job);
}

static void
history_read_cb (GObject *store, GAsyncResult *result, gpointer data)
{
  Job *job = data;
  g_autoptr (GError) error = NULL;

  job->history = tn_store_read_history_finish (result, &error);
  if (job->history != NULL)
    run_in_thread (job, write_in_thread, written_cb);
  else
    finish (job, _ ("Could Not Export"), error->message, NULL);
}

static void
destination_chosen_cb (GObject *dialog, GAsyncResult *result, gpointer data)
{
  Job *job = data;
  g_autoptr (GError) error = NULL;
  GFile *file = gtk_file_dialog_save_finish (GTK_FILE_DIALOG (dialog), result, &error);

  if (begin (job, file, error))
    tn_store_read_history (job->store, NULL, history_read_cb, job);
}

void
tn_ask_to_export (GtkWidget *parent, TnStore *store)
{
  g_autoptr (GtkFileDialog) dialog = gtk_file_dialog_new ();
  Job *job = job_new (parent, store, NULL);

  gtk_file_dialog_set_title (dialog, _ ("Export to CSV"));
  gtk_file_dialog_set_accept_label (dialog, _ ("_Export"));
  /* Translators: a file's name. Keep the ".csv". */
  gtk_file_dialog_set_initial_name (dialog, _ ("Tilenook History.csv"));
  gtk_file_dialog_save (dialog, job->window, NULL, destination_chosen_cb, job);
}
