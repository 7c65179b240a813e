/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/mines/tn-mines-result.h"

#include <glib/gi18n.h>

#include "ui/tn-announce.h"
#include "ui/tn-format.h"

struct _TnMinesResult {
  AdwBin parent_instance;

  GtkLabel *title;
  GtkLabel *detail;
};

G_DEFINE_FINAL_TYPE (TnMinesResult, tn_mines_result, ADW_TYPE_BIN)

static void
tn_mines_result_class_init (TnMinesResultClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/tilenook/mines/tn-mines-result.ui");
  gtk_widget_class_bind_template_child (widget_class, TnMinesResult, title);
  gtk_widget_class_bind_template_child (widget_class, TnMinesResult, detail);
}

static void
tn_mines_result_init (TnMinesResult *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static char *
describe_result (TnMinesGame *game)
{
  const TnMinefield *field = tn_mines_game_get_field (game);
  int n_left = tn_mines_setup_count_cells (&field->setup) - field->setup.n_mines - field->n_open;
  g_autofree char *time = tn_format_exact_time (tn_mines_game_get_time (game));

  if (field->state == TN_MINES_WON)
    /* Translators: %s is a time, such as “0:47.31”. */
    return g_strdup_printf (_ ("Cleared in %s"), time);

  return g_strdup_printf (ngettext ("%'d safe cell was left", "%'d safe cells were left", n_left), n_left);
}

static void
show_outcome (TnMinesResult *self, const char *title, const char *style_class)
{
  gtk_label_set_text (self->title, title);
  gtk_widget_set_css_classes (GTK_WIDGET (self), (const char *[]) { "message", style_class, NULL });
}

void
tn_mines_result_update (TnMinesResult *self, TnMinesKeeper *keeper)
{
  TnMinesGame *game = tn_mines_keeper_get_game (keeper);
  gboolean is_over = tn_minefield_is_over (tn_mines_game_get_field (game));
  g_autofree char *detail = NULL;
  g_autofree char *announcement = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), is_over);
  if (!is_over)
    return;

  if (tn_mines_game_get_state (game) == TN_MINES_LOST)
    show_outcome (self, _ ("You Hit a Mine"), "lost");
  else if (tn_mines_keeper_has_new_best (keeper))
    show_outcome (self, _ ("New Best Time!"), "record");
  else
    show_outcome (self, _ ("You Won"), "won");

  detail = describe_result (game);
  gtk_label_set_text (self->detail, detail);
  announcement = g_strjoin ("\n", gtk_label_get_text (self->title), detail, NULL);
  tn_announce (GTK_WIDGET (self), announcement);
}
