/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/mines/tn-mines-result.h"

#include <glib/gi18n.h>

#include "ui/mines/tn-mines-figure-list.h"
#include "ui/page/tn-page.h"
#include "ui/widgets/tn-announce.h"
#include "ui/widgets/tn-format.h"

#define COMPACT_CHARS 12

struct _TnMinesResult {
  AdwBin parent_instance;

  gboolean won;
  gboolean compact;
  gboolean has_verdict;

  GtkLabel *title;
  GtkLabel *rank;
  GtkLabel *detail;
  GtkBox *figures;
  GtkWidget *take_back_button;
  GtkWidget *retry_button;
  GtkWidget *replay_button;
  GtkPopover *popover;
  GtkLabel *verdict;
  GtkLabel *story;
  GtkBox *all_figures;
  GtkWidget *listed_take_back_button;
};

G_DEFINE_FINAL_TYPE (TnMinesResult, tn_mines_result, ADW_TYPE_BIN)

static void
details_toggled_cb (TnMinesResult *self, GParamSpec *pspec, GtkMenuButton *button)
{
  tn_page_menu_toggled (button);
}

static void
tn_mines_result_class_init (TnMinesResultClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/tilenook/mines/tn-mines-result.ui");
  gtk_widget_class_bind_template_child (widget_class, TnMinesResult, title);
  gtk_widget_class_bind_template_child (widget_class, TnMinesResult, rank);
  gtk_widget_class_bind_template_child (widget_class, TnMinesResult, detail);
  gtk_widget_class_bind_template_child (widget_class, TnMinesResult, figures);
  gtk_widget_class_bind_template_child (widget_class, TnMinesResult, take_back_button);
  gtk_widget_class_bind_template_child (widget_class, TnMinesResult, retry_button);
  gtk_widget_class_bind_template_child (widget_class, TnMinesResult, replay_button);
  gtk_widget_class_bind_template_child (widget_class, TnMinesResult, popover);
  gtk_widget_class_bind_template_child (widget_class, TnMinesResult, story);
  gtk_widget_class_bind_template_child (widget_class, TnMinesResult, verdict);
  gtk_widget_class_bind_template_child (widget_class, TnMinesResult, all_figures);
  gtk_widget_class_bind_template_child (widget_class, TnMinesResult, listed_take_back_button);
  gtk_widget_class_bind_template_callback (widget_class, details_toggled_cb);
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

static char *
describe_rank (TnMinesSession *session)
{
  int rank;
  int n_wins;

  if (!tn_mines_session_get_rank (session, &rank, &n_wins))
    return g_strdup ("");
  if (n_wins == 1)
    return g_strdup (_ ("Your first win on this board"));

  /* Translators: a time's place among the player's wins on the same board. The plural follows the second
   * number. */
  return g_strdup_printf (ngettext ("No. %'d of your %'d win", "No. %'d of your %'d wins", n_wins), rank,
                          n_wins);
}

static void
show_outcome (TnMinesResult *self, const char *title, const char *style_class)
{
  gtk_label_set_text (self->title, title);
  gtk_widget_set_css_classes (GTK_WIDGET (self), (const char *[]) { "message", style_class, NULL });
}

static void
show_what_fits (TnMinesResult *self)
{
  gboolean shows_figures = self->won && !self->compact;

  gtk_widget_set_visible (GTK_WIDGET (self->rank), !self->compact && (self->won || self->has_verdict));
  gtk_widget_set_visible (GTK_WIDGET (self->verdict), self->has_verdict);
  gtk_widget_set_visible (GTK_WIDGET (self->figures), shows_figures);
  gtk_widget_set_visible (GTK_WIDGET (self->detail), !shows_figures);
  gtk_widget_set_visible (self->take_back_button, !self->won && !self->compact);
  gtk_widget_set_visible (self->retry_button, !self->won && !self->compact);
  gtk_widget_set_visible (self->replay_button, !self->compact);
  gtk_widget_set_visible (self->listed_take_back_button, !self->won);
}

void
tn_mines_result_update (TnMinesResult *self, TnMinesSession *session)
{
  TnMinesGame *game = tn_mines_session_get_game (session);
  gboolean is_over = tn_minefield_is_over (tn_mines_game_get_field (game));
  g_autofree char *detail = NULL;
  g_autofree char *rank = NULL;
  g_autofree char *announcement = NULL;

  gtk_popover_popdown (self->popover);
  gtk_widget_set_visible (GTK_WIDGET (self), is_over);
  if (!is_over)
    return;

  self->has_verdict = FALSE;
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->detail), NULL);
  self->won = tn_mines_game_get_state (game) == TN_MINES_WON;
  if (!self->won)
    show_outcome (self, _ ("You Hit a Mine"), "lost");
  else if (tn_mines_session_has_new_best (session))
    show_outcome (self, _ ("New Best Time!"), "record");
  else
    show_outcome (self, _ ("You Won"), "won");

  detail = describe_result (game);
  rank = describe_rank (session);
  gtk_label_set_text (self->detail, detail);
  gtk_label_set_text (self->rank, rank);
  gtk_label_set_text (self->story, *rank != '\0' ? rank : detail);
  tn_mines_figure_list_fill (self->figures, game);
  tn_mines_figure_list_fill (self->all_figures, game);
  show_what_fits (self);

  announcement =
      g_strjoin ("\n", gtk_label_get_text (self->title), detail, *rank != '\0' ? rank : NULL, NULL);
  tn_announce (GTK_WIDGET (self), announcement);
}

void
tn_mines_result_set_verdict (TnMinesResult *self, const char *sentence)
{
  /* The cells left move up beside the title. */
  gtk_label_set_text (self->rank, gtk_label_get_text (self->story));
  gtk_label_set_text (self->detail, sentence);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->detail), sentence);
  gtk_label_set_text (self->verdict, sentence);
  self->has_verdict = TRUE;
  show_what_fits (self);
}

void
tn_mines_result_set_compact (TnMinesResult *self, gboolean compact)
{
  self->compact = compact;

  /* With little room, the sentence gives way before the button does. */
  gtk_label_set_max_width_chars (self->detail, compact ? COMPACT_CHARS : -1);
  show_what_fits (self);
}

gboolean
tn_mines_result_set_lines (TnMinesResult *self, int n_lines)
{
  int n_before = gtk_label_get_lines (self->detail);

  gtk_label_set_lines (self->detail, n_lines);
  gtk_label_set_wrap (self->detail, n_lines > 1);
  return n_lines != n_before;
}
