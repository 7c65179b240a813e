/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/2048/tn-splits-popover.h"

#include <glib/gi18n.h>

#include "2048/tn-2048-text.h"
#include "ui/widgets/tn-format.h"

struct _TnSplitsPopover {
  GtkPopover parent_instance;

  TnStore *store;
  Tn2048Game *game;
  const char *action;
  GCancellable *reading;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (TnSplitsPopover, tn_splits_popover, GTK_TYPE_POPOVER)

static const char *
get_sign (gint64 difference)
{
  return difference < 0 ? "−" : "+";
}

static char *
describe_gap (const TnSplit *split)
{
  gint64 later_seconds = split->made.time_ms / 1000 - split->best.time_ms / 1000;
  gint64 more_moves = (gint64) split->made.n_moves - split->best.n_moves;
  g_autofree char *time = tn_format_time (1000 * ABS (later_seconds));
  guint n_moves = ABS (more_moves);

  if (split->best.n_moves == 0)
    /* Translators: no other game has made this tile. */
    return g_strdup (_ ("No best to compare with yet"));

  /* Translators: as in “+0:12 and −8 moves against your best”. The first and third %s are the signs. */
  return g_strdup_printf (
      ngettext ("%s%s and %s%'u move against your best", "%s%s and %s%'u moves against your best", n_moves),
      get_sign (later_seconds), time, get_sign (more_moves), n_moves);
}

static void
add_row (TnSplitsPopover *self, const char *title, const char *subtitle, guint n_moves)
{
  GtkWidget *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title, "subtitle", subtitle, NULL);

  if (self->action != NULL && n_moves > 0) {
    gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
    gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "u", n_moves);
    gtk_actionable_set_action_name (GTK_ACTIONABLE (row), self->action);
    g_signal_connect_swapped (row, "activated", G_CALLBACK (gtk_popover_popdown), self);
  }
  gtk_list_box_append (self->list, row);
}

static void
add_split (TnSplitsPopover *self, const TnSplit *split)
{
  TnTileText tile = tn_2048_tile_to_text (split->exponent);
  g_autofree char *time = tn_format_time (split->made.time_ms);
  /* Translators: a tile, the time at which it was first made, and the number of that move. */
  g_autofree char *title = g_strdup_printf (_ ("%s at %s, move %'u"), tile.text, time, split->made.n_moves);
  g_autofree char *gap = describe_gap (split);

  add_row (self, title, gap, split->made.n_moves);
}

static void
found_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) splits = tn_store_find_splits_finish (result, &error);
  TnSplitsPopover *self = data;

  /* The popover may be gone. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  gtk_list_box_remove_all (self->list);
  if (splits == NULL) {
    add_row (self, error->message, "", 0);
    return;
  }

  for (guint i = splits->len; i > 0; i--)
    add_split (self, &g_array_index (splits, TnSplit, i - 1));
  if (splits->len == 0)
    add_row (self, _ ("No Milestones Yet"), _ ("Each new tile from 128 up is one"), 0);
  gtk_widget_child_focus (GTK_WIDGET (self->list), GTK_DIR_TAB_FORWARD);
}

static void
stop_reading (TnSplitsPopover *self)
{
  g_cancellable_cancel (self->reading);
  g_clear_object (&self->reading);
}

static void
shown_cb (TnSplitsPopover *self)
{
  stop_reading (self);
  self->reading = g_cancellable_new ();
  tn_store_find_splits (self->store, self->game, self->reading, found_cb, self);
}

static void
tn_splits_popover_dispose (GObject *object)
{
  TnSplitsPopover *self = TN_SPLITS_POPOVER (object);

  stop_reading (self);
  g_clear_object (&self->game);
  g_clear_object (&self->store);

  G_OBJECT_CLASS (tn_splits_popover_parent_class)->dispose (object);
}

static void
tn_splits_popover_class_init (TnSplitsPopoverClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tn_splits_popover_dispose;
}

static void
tn_splits_popover_init (TnSplitsPopover *self)
{
  self->list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "css-classes",
                             (const char *[]) { "navigation-sidebar", NULL }, NULL);
  gtk_popover_set_child (GTK_POPOVER (self),
                         g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->list, "hscrollbar-policy",
                                       GTK_POLICY_NEVER, "propagate-natural-height", TRUE, "width-request",
                                       300, NULL));
  g_signal_connect (self, "show", G_CALLBACK (shown_cb), NULL);
}

TnSplitsPopover *
tn_splits_popover_new (TnStore *store, const char *action)
{
  TnSplitsPopover *self = g_object_new (TN_TYPE_SPLITS_POPOVER, NULL);

  self->store = g_object_ref (store);
  self->action = action;
  return self;
}

void
tn_splits_popover_set_game (TnSplitsPopover *self, Tn2048Game *game)
{
  g_set_object (&self->game, game);
}
