/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/statistics/tn-tile-bars.h"

#include <glib/gi18n.h>

#include "ui/2048/tn-2048-labels.h"
#include "ui/2048/tn-2048-palette.h"
#include "ui/statistics/tn-boxed-list.h"
#include "ui/statistics/tn-statistics-labels.h"
#include "ui/widgets/tn-drawing.h"

#define BAR_HEIGHT 14
#define BAR_RADIUS 4

#define TN_TYPE_TILE_BAR (tn_tile_bar_get_type ())
G_DECLARE_FINAL_TYPE (TnTileBar, tn_tile_bar, TN, TILE_BAR, GtkWidget)

struct _TnTileBar {
  GtkWidget parent_instance;

  int exponent;
  float share;
};

G_DEFINE_FINAL_TYPE (TnTileBar, tn_tile_bar, GTK_TYPE_WIDGET)

static void
tn_tile_bar_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TnTileBar *self = TN_TILE_BAR (widget);
  TnTheme theme = tn_theme_get ();
  float width = (float) gtk_widget_get_width (widget);
  float length = MAX (width * self->share, BAR_RADIUS);
  float start = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL ? width - length : 0;
  graphene_rect_t bar = GRAPHENE_RECT_INIT (start, 0, length, BAR_HEIGHT);
  GdkRGBA outline;

  gtk_widget_get_color (widget, &outline);
  outline.alpha *= theme.high_contrast ? 1 : 0.15f;
  tn_snapshot_fill_rounded (snapshot, &bar, BAR_RADIUS,
                            tn_rgba (tn_2048_palette_get_tile (self->exponent, theme.dark).face, 1));
  tn_snapshot_outline_rounded (snapshot, &bar, BAR_RADIUS, 1, outline);
}

static void
tn_tile_bar_class_init (TnTileBarClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = tn_tile_bar_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
tn_tile_bar_init (TnTileBar *self)
{
  tn_theme_watch (GTK_WIDGET (self));
}

static GtkWidget *
create_label (const char *text, GtkSizeGroup *column)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 1.0, NULL);

  gtk_widget_add_css_class (label, "numeric");
  gtk_size_group_add_widget (column, label);
  return label;
}

static void
add_row (
    GtkWidget *list, const TnStatistics *statistics, int exponent, GtkSizeGroup *tiles, GtkSizeGroup *shares)
{
  int n_games = statistics->n_reaching[exponent];
  g_autofree char *tile = tn_describe_tile (exponent);
  g_autofree char *share = tn_format_share (n_games, statistics->n_played);
  g_autofree char *text = g_strdup_printf (
      /* Translators: for screen readers: a tile, a number of games, and their percentage. */
      ngettext ("%s reached in %'d game, %s", "%s reached in %'d games, %s", n_games), tile, n_games, share);
  GtkBox *box;
  GtkWidget *row = tn_boxed_list_add_row (list, 12, &box);
  TnTileBar *bar = g_object_new (TN_TYPE_TILE_BAR, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER,
                                 "height-request", BAR_HEIGHT, NULL);

  bar->exponent = exponent;
  bar->share = (float) n_games / (float) statistics->n_played;
  gtk_box_append (box, create_label (tile, tiles));
  gtk_box_append (box, GTK_WIDGET (bar));
  gtk_box_append (box, create_label (share, shares));
  gtk_widget_set_tooltip_text (row, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
}

GtkWidget *
tn_tile_bars_new (const TnStatistics *statistics)
{
  g_autoptr (GtkSizeGroup) tiles = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  g_autoptr (GtkSizeGroup) shares = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  GtkWidget *list = tn_boxed_list_new ();

  for (int exponent = TN_2048_MAX_EXPONENT; exponent > 0; exponent--) {
    if (statistics->n_reaching[exponent] > 0)
      add_row (list, statistics, exponent, tiles, shares);
    if (statistics->n_reaching[exponent] == statistics->n_played)
      break;
  }

  return list;
}
