/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/app/tn-share.h"

#include <glib/gi18n.h>
#include <string.h>

#include "2048/tn-2048-text.h"
#include "core/tn-file.h"
#include "formats/mines/tn-tatham-id.h"
#include "formats/tn-game-file.h"
#include "ui/app/tn-file-filters.h"
#include "ui/widgets/tn-alerts.h"

#define OWN_EXTENSION ".tilenook"

typedef struct {
  GtkWindow *window; /* Weak. */
  TnGameFile *game;
  GFile *file;
} Saving;

static void
saving_free (Saving *saving)
{
  g_clear_weak_pointer (&saving->window);
  tn_game_file_free (saving->game);
  g_clear_object (&saving->file);
  g_free (saving);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Saving, saving_free)

static void
save (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Saving *saving = data;
  GError *error = NULL;
  g_autofree char *name = tn_file_get_display_name (saving->file);
  /* A sandbox may write only the name that was chosen, so a missing extension can't be added. */
  g_autoptr (GBytes) bytes =
      tn_game_file_print (saving->game, strchr (name, '.') != NULL ? name : OWN_EXTENSION, &error);

  if (bytes != NULL && tn_file_save (saving->file, bytes, cancellable, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
saved_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Saving) saving = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *name = tn_file_get_display_name (saving->file);
  /* Translators: a file's name. */
  g_autofree char *text = g_strdup_printf (_ ("Saved as “%s”"), name);

  if (!g_task_propagate_boolean (G_TASK (result), &error))
    tn_alert_about_file (saving->window, _ ("Could Not Save"), saving->file, error);
  else if (saving->window != NULL && gtk_widget_get_visible (GTK_WIDGET (saving->window)))
    tn_window_show_news (TN_WINDOW (saving->window), text);

  g_application_release (g_application_get_default ());
}

static void
chosen_cb (GObject *dialog, GAsyncResult *result, gpointer data)
{
  Saving *saving = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GTask) task = NULL;

  saving->file = gtk_file_dialog_save_finish (GTK_FILE_DIALOG (dialog), result, &error);
  if (saving->file == NULL) {
    tn_alert_unless_dismissed (saving->window, error);
    saving_free (saving);
    return;
  }

  /* Closing the window must not leave the work half done. */
  g_application_hold (g_application_get_default ());
  task = g_task_new (NULL, NULL, saved_cb, saving);
  g_task_set_task_data (task, saving, NULL);
  g_task_run_in_thread (task, save);
}

static char *
suggest_name (const TnGameFile *game)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  /* Some file systems refuse a colon. */
  g_autofree char *when = g_date_time_format (now, "%F %H-%M-%S");

  if (game->mines == NULL)
    return g_strdup_printf ("2048 %s" OWN_EXTENSION, when);

  return g_strdup_printf ("%s %dx%d %s" OWN_EXTENSION, _ ("Minesweeper"), game->mines->setup.width,
                          game->mines->setup.height, when);
}

static void
save_as (TnWindow *window)
{
  TnGameFile *game = tn_window_hand_out (window);
  g_autofree char *name = suggest_name (game);
  g_autoptr (GListModel) filters = tn_file_filters_for_saving (game->mines != NULL);
  g_autoptr (GtkFileDialog) dialog = g_object_new (GTK_TYPE_FILE_DIALOG, "title", _ ("Save Game"),
                                                   "initial-name", name, "filters", filters, NULL);
  Saving *saving = g_new0 (Saving, 1);

  saving->game = game;
  g_set_weak_pointer (&saving->window, GTK_WINDOW (window));
  gtk_file_dialog_save (dialog, saving->window, NULL, chosen_cb, saving);
}

static void
copy_position (TnWindow *window, const Tn2048Record *record)
{
  Tn2048Position position = record->start;
  g_autofree char *rows = NULL;

  tn_2048_record_play (record, 0, tn_window_count_shown_moves (window), &position);
  rows = tn_2048_grid_to_rows (&position.grid);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)), rows);
  tn_window_show_news (window, _ ("Board copied"));
}

static void
copy_board (TnWindow *window)
{
  g_autoptr (TnGameFile) game = tn_window_hand_out (window);
  g_autoptr (GString) id = g_string_new (NULL);

  if (game->mines == NULL) {
    copy_position (window, game->tiles);
  } else if (game->mines->mines == NULL) {
    tn_window_show_news (window, _ ("No mines to copy until a cell is opened"));
  } else {
    tn_tatham_id_print (game->mines, id);
    gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)), id->str);
    tn_window_show_news (window, _ ("Board copied"));
  }
}

void
tn_share_save_as (TnWindow *window)
{
  tn_window_confirm_hand_out (window, save_as);
}

void
tn_share_copy_board (TnWindow *window)
{
  tn_window_confirm_hand_out (window, copy_board);
}
