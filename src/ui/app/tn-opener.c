/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/app/tn-opener.h"

#include <glib/gi18n.h>

#include "core/tn-file.h"
#include "formats/tn-game-file.h"
#include "ui/app/tn-drop-target.h"
#include "ui/app/tn-file-filters.h"
#include "ui/widgets/tn-alerts.h"
#include "ui/widgets/tn-announce.h"

#define SLOW_MS 300

struct _TnOpener {
  GObject parent_instance;

  GtkWindow *window; /* NULL once it has closed. */
  GtkOverlay *overlay;
  GCancellable *request; /* Of the latest file or paste, while it is being read. */
  GtkWidget *progress;
  guint slow_source;
};

G_DEFINE_FINAL_TYPE (TnOpener, tn_opener, G_TYPE_OBJECT)

static void
end_request (TnOpener *self)
{
  g_cancellable_cancel (self->request);
  g_clear_object (&self->request);
  g_clear_handle_id (&self->slow_source, g_source_remove);
  if (self->progress != NULL)
    gtk_overlay_remove_overlay (self->overlay, g_steal_pointer (&self->progress));
}

static void
show_progress (gpointer data)
{
  TnOpener *self = data;
  GtkWidget *cancel = g_object_new (GTK_TYPE_BUTTON, "label", _ ("_Cancel"), "use-underline", TRUE,
                                    "focus-on-click", FALSE, NULL);
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER,
                              "css-classes", (const char *[]) { "osd", "toolbar", NULL }, NULL);

  gtk_box_append (box, g_object_new (ADW_TYPE_SPINNER, "margin-start", 6, NULL));
  gtk_box_append (box, gtk_label_new (_ ("Opening…")));
  gtk_box_append (box, cancel);
  g_signal_connect_swapped (cancel, "clicked", G_CALLBACK (end_request), self);

  self->slow_source = 0;
  self->progress = GTK_WIDGET (box);
  gtk_overlay_add_overlay (self->overlay, self->progress);
  tn_announce (GTK_WIDGET (self->window), _ ("Opening…"));
}

static void
begin_request (TnOpener *self)
{
  end_request (self);
  self->request = g_cancellable_new ();
  self->slow_source = g_timeout_add_once (SLOW_MS, show_progress, self);
}

/* The task holds no reference to the opener, which may be gone if the result is G_IO_ERROR_CANCELLED. */
static void
read_in_thread (
    TnOpener *self, GTaskThreadFunc work, gpointer input, GDestroyNotify free_input, GAsyncReadyCallback done)
{
  g_autoptr (GTask) task = g_task_new (NULL, self->request, done, self);

  g_task_set_task_data (task, input, free_input);
  g_task_run_in_thread (task, work);
}

static void
return_game (GTask *task, TnGameFile *game, GError *error)
{
  if (game != NULL)
    g_task_return_pointer (task, game, (GDestroyNotify) tn_game_file_free);
  else
    g_task_return_error (task, error);
}

static void
close_dialogs (AdwApplicationWindow *window)
{
  g_autoptr (GListModel) dialogs = adw_application_window_get_dialogs (window);

  for (guint i = g_list_model_get_n_items (dialogs); i > 0; i--) {
    g_autoptr (AdwDialog) dialog = g_list_model_get_item (dialogs, i - 1);

    if (dialog != NULL)
      adw_dialog_force_close (dialog);
  }
}

static void
show_game (TnOpener *self, const TnGameFile *game, const char *title)
{
  close_dialogs (ADW_APPLICATION_WINDOW (self->window));
  tn_window_open (TN_WINDOW (self->window), game, title);
}

/* Files */

static void
load (GTask *task, gpointer source, gpointer file, GCancellable *cancellable)
{
  GError *error = NULL;
  TnGameFile *game = tn_game_file_load (file, cancellable, &error);

  return_game (task, game, error);
}

static void
loaded_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  TnOpener *self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (TnGameFile) game = g_task_propagate_pointer (G_TASK (result), &error);
  GFile *file = g_task_get_task_data (G_TASK (result));
  g_autofree char *name = tn_file_get_display_name (file);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  end_request (self);
  if (game != NULL)
    show_game (self, game, name);
  else
    tn_alert_about_file (self->window, _ ("Could Not Open"), file, error);
}

void
tn_opener_open (TnOpener *self, GFile *file)
{
  g_return_if_fail (TN_IS_OPENER (self));

  begin_request (self);
  read_in_thread (self, load, g_object_ref (file), g_object_unref, loaded_cb);
}

static void
chosen_cb (GObject *dialog, GAsyncResult *result, gpointer data)
{
  g_autoptr (TnOpener) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = gtk_file_dialog_open_finish (GTK_FILE_DIALOG (dialog), result, &error);

  if (file != NULL && self->window != NULL)
    tn_opener_open (self, file);
  else
    tn_alert_unless_dismissed (self->window, error);
}

void
tn_opener_choose (TnOpener *self)
{
  g_autoptr (GListModel) filters = tn_file_filters_for_opening ();
  g_autoptr (GtkFileDialog) dialog =
      g_object_new (GTK_TYPE_FILE_DIALOG, "title", _ ("Open a Board or Replay"), "filters", filters, NULL);

  gtk_file_dialog_open (dialog, self->window, NULL, chosen_cb, g_object_ref (self));
}

static gboolean
open_files (TnOpener *self, const GValue *value)
{
  const GSList *files = g_value_get_boxed (value);

  if (files != NULL && files->next == NULL)
    tn_opener_open (self, files->data);
  else
    tn_alert (self->window, _ ("Could Not Open"), _ ("Only one file can be opened at a time"), NULL);
  return TRUE;
}

/* The clipboard */

static void
parse (GTask *task, gpointer source, gpointer text, GCancellable *cancellable)
{
  GError *error = NULL;
  TnGameFile *game = tn_game_file_parse_pasted (text, &error);

  return_game (task, game, error);
}

static void
refuse_paste (TnOpener *self, const char *reason)
{
  end_request (self);
  tn_alert (self->window, _ ("Could Not Paste a Board"), reason, NULL);
}

static void
parsed_cb (GObject *source, GAsyncResult *result, gpointer self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (TnGameFile) game = g_task_propagate_pointer (G_TASK (result), &error);

  if (game != NULL) {
    end_request (self);
    /* Translators: the title of a replay that came from the clipboard. */
    show_game (self, game, _ ("Pasted Replay"));
  } else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
    refuse_paste (self, error->message);
  }
}

static void
pasted_cb (GObject *clipboard, GAsyncResult *result, gpointer self)
{
  g_autoptr (GError) error = NULL;
  char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, &error);

  if (text != NULL)
    read_in_thread (self, parse, text, g_free, parsed_cb);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    refuse_paste (self, _ ("The clipboard holds no text"));
}

static void
pasted_files_cb (GObject *clipboard, GAsyncResult *result, gpointer self)
{
  g_autoptr (GError) error = NULL;
  const GValue *files = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, &error);

  if (files != NULL) {
    end_request (self);
    open_files (self, files);
  } else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
    refuse_paste (self, error->message);
  }
}

void
tn_opener_paste (TnOpener *self)
{
  GdkClipboard *clipboard;

  g_return_if_fail (TN_IS_OPENER (self));

  clipboard = gtk_widget_get_clipboard (GTK_WIDGET (self->window));
  begin_request (self);
  if (gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), GDK_TYPE_FILE_LIST))
    gdk_clipboard_read_value_async (clipboard, GDK_TYPE_FILE_LIST, G_PRIORITY_DEFAULT, self->request,
                                    pasted_files_cb, self);
  else
    gdk_clipboard_read_text_async (clipboard, self->request, pasted_cb, self);
}

/* A closed window may live on for a while, but is no longer realized. */
static void
window_closed_cb (TnOpener *self)
{
  end_request (self);
  self->window = NULL;
}

static void
tn_opener_class_init (TnOpenerClass *klass)
{
}

static void
tn_opener_init (TnOpener *self)
{
}

TnOpener *
tn_opener_attach (TnWindow *window)
{
  TnOpener *self = g_object_new (TN_TYPE_OPENER, NULL);
  GtkDropTarget *target = tn_drop_target_new (tn_window_get_overlay (window));

  self->window = GTK_WINDOW (window);
  self->overlay = tn_window_get_overlay (window);
  g_object_set_data_full (G_OBJECT (window), "opener", self, g_object_unref);
  g_signal_connect_swapped (window, "unrealize", G_CALLBACK (window_closed_cb), self);

  /* On the window, so that it takes a drop on a dialog too. */
  g_signal_connect_object (target, "drop", G_CALLBACK (open_files), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (target));
  return self;
}
