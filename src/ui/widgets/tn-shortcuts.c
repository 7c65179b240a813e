/* SPDX-License-Identifier: GPL-3.0-or-later */

/* GtkShortcutController can't tell a held key from a new press, misses keys on layouts that lack their
 * characters, and reaches only the ancestors of the focus. So one controller reads the table instead. */

#include "ui/widgets/tn-shortcuts.h"

#include "ui/widgets/tn-board.h"
#include "ui/widgets/tn-focus.h"
#include "ui/widgets/tn-keys.h"

typedef struct {
  GtkWidget *window;
  GtkWidget *board; /* Of the view on show, or NULL. */
  TnScope scope;
  guint held_keycode;
  gboolean is_spent; /* The held key has done something that must not be repeated. */
} Keyboard;

static gboolean
matches (const TnShortcut *shortcut, GdkEvent *event, TnScope scope)
{
  return (shortcut->scope & scope) && shortcut->action != NULL &&
         tn_keys_match (event, shortcut->keys, shortcut->flags & TN_SHORTCUT_BY_PLACE);
}

/* FALSE if the action is missing or disabled. */
static gboolean
activate (GtkWidget *widget, const char *detailed_name)
{
  g_autoptr (GtkShortcutAction) action = NULL;
  g_autoptr (GVariant) target = NULL;
  g_autofree char *name = NULL;

  g_action_parse_detailed_name (detailed_name, &name, &target, NULL);
  action = gtk_named_action_new (name);
  return gtk_shortcut_action_activate (action, 0, widget, target);
}

/* Enter and Space press the focused button. Tab stops on only one of a row of tabs, so they need arrows. */
static gboolean
is_for_focus (GtkWidget *window, GdkEvent *event)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (window));

  if (focus == NULL || TN_IS_BOARD (focus) || GTK_IS_RANGE (focus))
    return FALSE;

  return tn_keys_match (event, "Return space", FALSE) ||
         (gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (focus)) == GTK_ACCESSIBLE_ROLE_TAB &&
          tn_keys_match (event, "Left Right", FALSE));
}

static gboolean
press (Keyboard *self, GdkEvent *event)
{
  gboolean is_repeat = gdk_key_event_get_keycode (event) == self->held_keycode;
  TnShortcutFlags needed = is_repeat ? TN_SHORTCUT_REPEATS : 0;

  if (is_repeat && self->is_spent)
    return GDK_EVENT_STOP;

  self->held_keycode = gdk_key_event_get_keycode (event);
  self->is_spent = FALSE;
  if (tn_is_behind_dialog (self->window) || tn_is_menu_open (self->window) ||
      is_for_focus (self->window, event))
    needed |= TN_SHORTCUT_ALWAYS;

  for (const TnShortcut *shortcut = tn_shortcuts; shortcut->keys != NULL; shortcut++) {
    if ((shortcut->flags & needed) == needed &&
        matches (shortcut, event, TN_SCOPE_APP | TN_SCOPE_LEARN | self->scope) &&
        activate (self->board != NULL ? self->board : self->window, shortcut->action)) {
      self->is_spent = !(shortcut->flags & TN_SHORTCUT_REPEATS);
      return GDK_EVENT_STOP;
    }
  }

  return GDK_EVENT_PROPAGATE;
}

/* A held key repeats its press with no release in between. */
static gboolean
event_cb (Keyboard *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_FOCUS_CHANGE ||
      (type == GDK_KEY_RELEASE && gdk_key_event_get_keycode (event) == self->held_keycode))
    self->held_keycode = 0;

  return type == GDK_KEY_PRESS && press (self, event);
}

/* A menu grabs the keyboard, and its keys never pass through the window, so each is listened to as well. */
static void
listen_to_focus (Keyboard *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self->window));
  GtkWidget *native = focus != NULL ? GTK_WIDGET (gtk_widget_get_native (focus)) : self->window;
  GtkEventController *controller;

  if (g_object_get_data (G_OBJECT (native), "keyboard") != NULL)
    return;

  controller = g_object_new (GTK_TYPE_EVENT_CONTROLLER_LEGACY, "propagation-phase", GTK_PHASE_CAPTURE,
                             "propagation-limit", GTK_LIMIT_NONE, NULL);
  g_signal_connect_swapped (controller, "event", G_CALLBACK (event_cb), self);
  gtk_widget_add_controller (native, controller);
  g_object_set_data_full (G_OBJECT (native), "keyboard", self, native == self->window ? g_free : NULL);
}

void
tn_shortcuts_attach (GtkWindow *window)
{
  Keyboard *self = g_new0 (Keyboard, 1);

  self->window = GTK_WIDGET (window);
  listen_to_focus (self);
  g_signal_connect_swapped (window, "notify::focus-widget", G_CALLBACK (listen_to_focus), self);

  /* Menus label their items with the application's accelerators. */
  for (const TnShortcut *shortcut = tn_shortcuts; shortcut->keys != NULL; shortcut++) {
    g_auto (GStrv) keys = g_strsplit (shortcut->keys, " ", -1);

    if (shortcut->action != NULL && g_str_has_prefix (shortcut->action, "app."))
      gtk_application_set_accels_for_action (gtk_window_get_application (window), shortcut->action,
                                             (const char *const *) keys);
  }
}

static void
view_shown_or_hidden_cb (GtkWidget *view, GtkWidget *board)
{
  Keyboard *self = g_object_get_data (G_OBJECT (gtk_widget_get_root (view)), "keyboard");

  if (gtk_widget_get_mapped (view)) {
    self->board = board;
    self->scope = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (board), "scope"));
  } else if (self->board == board) {
    self->board = NULL;
    self->scope = 0;
  }
}

void
tn_shortcuts_add_view (GtkWidget *view, GtkWidget *board, TnScope scope)
{
  g_object_set_data (G_OBJECT (board), "scope", GINT_TO_POINTER (scope));
  g_signal_connect (view, "map", G_CALLBACK (view_shown_or_hidden_cb), board);
  g_signal_connect (view, "unmap", G_CALLBACK (view_shown_or_hidden_cb), board);
}

TnScope
tn_shortcuts_get_scope (GtkWindow *window)
{
  Keyboard *self = g_object_get_data (G_OBJECT (window), "keyboard");

  return self->scope != 0 ? self->scope : TN_SCOPE_APP;
}

gboolean
tn_shortcuts_lead_to (GdkEvent *event, TnScope scope, const char *prefix)
{
  for (const TnShortcut *shortcut = tn_shortcuts; shortcut->keys != NULL; shortcut++)
    if (matches (shortcut, event, scope) && g_str_has_prefix (shortcut->action, prefix))
      return TRUE;

  return FALSE;
}
