/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/tn-message-bar.h"

#include "ui/widgets/tn-announce.h"
#include "ui/widgets/tn-focus.h"

/* A shorter wait passes unmentioned. */
#define PATIENCE_MS 200

struct _TnMessageBar {
  AdwBin parent_instance;

  guint wait_source;

  GtkWidget *spinner;
  GtkLabel *label;
  GtkWidget *action_button;
  GtkWidget *cancel_button;
  GtkWidget *close_button;
};

G_DEFINE_FINAL_TYPE (TnMessageBar, tn_message_bar, ADW_TYPE_BIN)

static guint accepted_signal;
static guint dismissed_signal;

static void
accept_cb (TnMessageBar *self)
{
  g_signal_emit (self, accepted_signal, 0);
}

static void
dismiss (TnMessageBar *self)
{
  g_signal_emit (self, dismissed_signal, 0);
}

static void
show_parts (TnMessageBar *self, gboolean waiting, gboolean has_action)
{
  gtk_widget_set_visible (self->spinner, waiting);
  gtk_widget_set_visible (self->cancel_button, waiting);
  gtk_widget_set_visible (self->close_button, !waiting);
  gtk_widget_set_visible (self->action_button, has_action);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);

  /* Its place depends on what the board highlights. */
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
wait_grew_long_cb (gpointer data)
{
  TnMessageBar *self = data;

  self->wait_source = 0;
  show_parts (self, TRUE, FALSE);
  tn_announce (GTK_WIDGET (self), gtk_label_get_text (self->label));
}

static void
tn_message_bar_dispose (GObject *object)
{
  g_clear_handle_id (&TN_MESSAGE_BAR (object)->wait_source, g_source_remove);

  G_OBJECT_CLASS (tn_message_bar_parent_class)->dispose (object);
}

static void
tn_message_bar_class_init (TnMessageBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tn_message_bar_dispose;

  accepted_signal =
      g_signal_new ("accepted", TN_TYPE_MESSAGE_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  dismissed_signal =
      g_signal_new ("dismissed", TN_TYPE_MESSAGE_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, "/tilenook/widgets/tn-message-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, TnMessageBar, spinner);
  gtk_widget_class_bind_template_child (widget_class, TnMessageBar, label);
  gtk_widget_class_bind_template_child (widget_class, TnMessageBar, action_button);
  gtk_widget_class_bind_template_child (widget_class, TnMessageBar, cancel_button);
  gtk_widget_class_bind_template_child (widget_class, TnMessageBar, close_button);
  gtk_widget_class_bind_template_callback (widget_class, accept_cb);
  gtk_widget_class_bind_template_callback (widget_class, dismiss);
}

static gboolean
escape_cb (GtkWidget *page, GVariant *arguments, gpointer data)
{
  TnMessageBar *self = data;

  if (tn_is_menu_open (page) || (self->wait_source == 0 && !gtk_widget_get_visible (GTK_WIDGET (self))))
    return GDK_EVENT_PROPAGATE;

  dismiss (self);
  return GDK_EVENT_STOP;
}

/* A bar stays on its page for life. */
static void
parent_changed_cb (TnMessageBar *self)
{
  GtkWidget *page = gtk_widget_get_parent (GTK_WIDGET (self));
  GtkEventController *keys;

  if (page == NULL)
    return;

  keys = gtk_shortcut_controller_new ();
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (keys),
                                        gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                                                          gtk_callback_action_new (escape_cb, self, NULL)));
  gtk_widget_add_controller (page, keys);
}

static void
tn_message_bar_init (TnMessageBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (self, "notify::parent", G_CALLBACK (parent_changed_cb), NULL);
}

void
tn_message_bar_show (TnMessageBar *self, const char *text, const char *action)
{
  g_clear_handle_id (&self->wait_source, g_source_remove);
  gtk_label_set_text (self->label, text);
  if (action != NULL)
    gtk_button_set_label (GTK_BUTTON (self->action_button), action);
  show_parts (self, FALSE, action != NULL);
}

void
tn_message_bar_show_wait (TnMessageBar *self, const char *text)
{
  gboolean is_waiting = self->wait_source != 0 || gtk_widget_is_visible (self->spinner);

  gtk_label_set_text (self->label, text);
  if (is_waiting)
    return;

  tn_message_bar_hide (self);
  self->wait_source = g_timeout_add_once (PATIENCE_MS, wait_grew_long_cb, self);
}

void
tn_message_bar_hide (TnMessageBar *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkWidget *page = gtk_widget_get_parent (widget);

  g_clear_handle_id (&self->wait_source, g_source_remove);
  if (page != NULL && gtk_widget_get_focus_child (page) == widget)
    tn_focus_board (page);
  gtk_widget_set_visible (widget, FALSE);
}
