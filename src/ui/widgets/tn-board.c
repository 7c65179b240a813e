/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/tn-board.h"

#include "ui/widgets/tn-drawing.h"
#include "ui/widgets/tn-theme.h"

typedef struct {
  TnAccessibleGrid *grid;
  TnPlace size;
  TnPlace cursor;
  gboolean cursor_shown;
  gboolean cursor_away;
  AdwAnimation *animation;
} TnBoardPrivate;

static void tn_board_accessible_init (GtkAccessibleInterface *iface);

G_DEFINE_ABSTRACT_TYPE_WITH_CODE (TnBoard,
                                  tn_board,
                                  GTK_TYPE_WIDGET,
                                  G_ADD_PRIVATE (TnBoard)
                                      G_IMPLEMENT_INTERFACE (GTK_TYPE_ACCESSIBLE, tn_board_accessible_init))

static GtkAccessible *
tn_board_get_first_accessible_child (GtkAccessible *accessible)
{
  TnBoardPrivate *priv = tn_board_get_instance_private (TN_BOARD (accessible));

  return tn_accessible_grid_get_first_row (priv->grid);
}

static void
tn_board_accessible_init (GtkAccessibleInterface *iface)
{
  iface->get_first_accessible_child = tn_board_get_first_accessible_child;
}

static void
update_cursor (TnBoard *self)
{
  TnBoardPrivate *priv = tn_board_get_instance_private (self);

  if (priv->grid != NULL)
    tn_accessible_grid_set_cursor (priv->grid, priv->cursor, !priv->cursor_away);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* Tabbing to the board shows the cursor. GTK's own visible focus won't do: it fades while a player thinks. */
static gboolean
tn_board_focus (GtkWidget *widget, GtkDirectionType direction)
{
  TnBoardPrivate *priv = tn_board_get_instance_private (TN_BOARD (widget));

  if (!gtk_widget_is_focus (widget)) {
    priv->cursor_shown = gtk_widget_get_mapped (widget);
    priv->cursor_away = FALSE;
  }

  return GTK_WIDGET_CLASS (tn_board_parent_class)->focus (widget, direction);
}

/* Cells are fitted to device pixels, and a fractional scale can change with no new allocation. */
static void
tn_board_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (tn_board_parent_class)->realize (widget);
  g_signal_connect_object (gtk_native_get_surface (gtk_widget_get_native (widget)), "notify::scale",
                           G_CALLBACK (gtk_widget_queue_allocate), widget, G_CONNECT_SWAPPED);
}

static void
move_cursor_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  TnPlace step;

  g_variant_get (parameter, "(ii)", &step.column, &step.row);
  tn_board_move_cursor (TN_BOARD (widget), step);
}

static void
animation_cb (double time_ms, gpointer data)
{
  gtk_widget_queue_draw (data);
}

static void
tn_board_dispose (GObject *object)
{
  TnBoardPrivate *priv = tn_board_get_instance_private (TN_BOARD (object));

  g_clear_object (&priv->animation);
  g_clear_pointer (&priv->grid, tn_accessible_grid_free);

  G_OBJECT_CLASS (tn_board_parent_class)->dispose (object);
}

static void
tn_board_class_init (TnBoardClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tn_board_dispose;
  GTK_WIDGET_CLASS (klass)->realize = tn_board_realize;
  GTK_WIDGET_CLASS (klass)->focus = tn_board_focus;

  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "board.move-cursor", "(ii)", move_cursor_action);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "board");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GRID);
}

static void
tn_board_init (TnBoard *self)
{
  TnBoardPrivate *priv = tn_board_get_instance_private (self);
  GtkWidget *widget = GTK_WIDGET (self);

  priv->animation =
      adw_timed_animation_new (widget, 0, 0, 0, adw_callback_animation_target_new (animation_cb, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (priv->animation), ADW_LINEAR);

  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_direction (widget, GTK_TEXT_DIR_LTR);
  tn_theme_watch (widget);
  g_signal_connect (self, "notify::has-focus", G_CALLBACK (update_cursor), NULL);
}

graphene_size_t
tn_board_get_size_in (TnBoard *self, int width, int height)
{
  return TN_BOARD_GET_CLASS (self)->get_size_in (self, width, height);
}

void
tn_board_set_grid (TnBoard *self, int columns, int rows, TnPlace cursor)
{
  TnBoardPrivate *priv = tn_board_get_instance_private (self);

  if (columns != priv->size.column || rows != priv->size.row) {
    g_clear_pointer (&priv->grid, tn_accessible_grid_free);
    priv->size = (TnPlace) { columns, rows };
    priv->grid = tn_accessible_grid_new (GTK_WIDGET (self), &TN_BOARD_GET_CLASS (self)->cells, columns, rows);
    gtk_accessible_update_relation (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_RELATION_COL_COUNT, columns,
                                    GTK_ACCESSIBLE_RELATION_ROW_COUNT, rows, -1);
  }

  adw_animation_reset (priv->animation);
  tn_board_refresh_cells (self);
  tn_board_set_cursor (self, cursor, priv->cursor_shown);
}

void
tn_board_refresh_cells (TnBoard *self)
{
  TnBoardPrivate *priv = tn_board_get_instance_private (self);

  tn_accessible_grid_refresh (priv->grid);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

TnPlace
tn_board_get_cursor (TnBoard *self)
{
  TnBoardPrivate *priv = tn_board_get_instance_private (self);

  return priv->cursor;
}

gboolean
tn_board_shows_cursor (TnBoard *self)
{
  TnBoardPrivate *priv = tn_board_get_instance_private (self);

  return priv->cursor_shown;
}

void
tn_board_set_cursor (TnBoard *self, TnPlace place, gboolean by_keyboard)
{
  TnBoardPrivate *priv = tn_board_get_instance_private (self);

  priv->cursor.column = CLAMP (place.column, 0, priv->size.column - 1);
  priv->cursor.row = CLAMP (place.row, 0, priv->size.row - 1);
  priv->cursor_shown = by_keyboard;
  priv->cursor_away = FALSE;
  update_cursor (self);
}

gboolean
tn_board_move_cursor (TnBoard *self, TnPlace step)
{
  TnPlace cursor = tn_board_get_cursor (self);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return FALSE;

  tn_board_set_cursor (self, (TnPlace) { cursor.column + step.column, cursor.row + step.row }, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (TN_BOARD_GET_CLASS (self)->scroll_to_cursor != NULL)
    TN_BOARD_GET_CLASS (self)->scroll_to_cursor (self);
  return TRUE;
}

void
tn_board_put_cursor_away (TnBoard *self)
{
  TnBoardPrivate *priv = tn_board_get_instance_private (self);

  if (priv->cursor_away)
    return;

  priv->cursor_shown = FALSE;
  priv->cursor_away = TRUE;
  update_cursor (self);
  if (gtk_widget_has_focus (GTK_WIDGET (self)))
    gtk_accessible_update_platform_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PLATFORM_STATE_FOCUSED);
}

void
tn_board_snapshot_cursor (TnBoard *self, GtkSnapshot *snapshot, float radius)
{
  TnBoardPrivate *priv = tn_board_get_instance_private (self);
  GtkWidget *widget = GTK_WIDGET (self);
  graphene_rect_t bounds;
  GdkRGBA colour;
  int width;

  if (!gtk_widget_has_focus (widget) || !priv->cursor_shown)
    return;

  bounds = TN_BOARD_GET_CLASS (self)->cells.get_bounds (widget, priv->cursor);
  width = CLAMP ((int) bounds.size.width / 12, 2, 4);
  gtk_widget_get_color (widget, &colour);
  tn_snapshot_outline_rounded (snapshot, &bounds, radius, (float) width, colour);
}

void
tn_board_animate (TnBoard *self, guint duration_ms)
{
  TnBoardPrivate *priv = tn_board_get_instance_private (self);

  adw_animation_reset (priv->animation);
  if (duration_ms == 0 || !tn_theme_allows_motion (GTK_WIDGET (self)))
    return;

  adw_timed_animation_set_value_to (ADW_TIMED_ANIMATION (priv->animation), duration_ms);
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (priv->animation), duration_ms);
  adw_animation_play (priv->animation);
}

gboolean
tn_board_get_animation_time (TnBoard *self, double *time_ms)
{
  TnBoardPrivate *priv = tn_board_get_instance_private (self);

  *time_ms = adw_animation_get_value (priv->animation);
  return adw_animation_get_state (priv->animation) == ADW_ANIMATION_PLAYING;
}
