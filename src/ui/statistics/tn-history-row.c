/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/statistics/tn-history-row.h"

#include <glib/gi18n.h>
#include <math.h>

#include "play/tn-fair-play.h"
#include "ui/statistics/tn-history-model.h"
#include "ui/statistics/tn-statistics-labels.h"
#include "ui/widgets/tn-format.h"

struct _TnHistoryRow {
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *details;
  GtkWidget *resume_button;
  GtkWidget *replay_button;
};

G_DEFINE_FINAL_TYPE (TnHistoryRow, tn_history_row, GTK_TYPE_BOX)

static void
tn_history_row_class_init (TnHistoryRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/tilenook/statistics/tn-history-row.ui");
  gtk_widget_class_bind_template_child (widget_class, TnHistoryRow, title);
  gtk_widget_class_bind_template_child (widget_class, TnHistoryRow, details);
  gtk_widget_class_bind_template_child (widget_class, TnHistoryRow, resume_button);
  gtk_widget_class_bind_template_child (widget_class, TnHistoryRow, replay_button);
}

static void
tn_history_row_init (TnHistoryRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
add_measure (GString *line, const TnSummary *game, TnMeasure measure)
{
  double value = tn_summary_measure (game, measure);
  g_autofree char *text = tn_format_measure (measure, value);

  if (isnan (value))
    return;

  if (measure == TN_MEASURE_SPEED)
    /* Translators: %s is a speed, such as 1.52. */
    tn_take_fact (line, g_strdup_printf (_ ("%s 3BV/s"), text));
  else
    /* Translators: %s is a percentage. */
    tn_take_fact (line, g_strdup_printf (_ ("%s efficiency"), text));
}

static void
add_moves (GString *line, const TnSummary *game)
{
  g_autofree char *moves = tn_format_number (game->n_moves);

  tn_take_fact (line, g_strdup_printf (ngettext ("%s move", "%s moves", game->n_moves), moves));
}

static void
add_mines_figures (GString *line, const TnSummary *game)
{
  if (game->outcome == TN_OUTCOME_WON) {
    /* Translators: 3BV is the least number of clicks that clears a board. */
    tn_take_fact (line, g_strdup_printf (_ ("3BV %'d"), game->bbbv));
    add_measure (line, game, TN_MEASURE_SPEED);
    add_measure (line, game, TN_MEASURE_EFFICIENCY);
    return;
  }

  /* In a game that can go on, it would give away something of the board. */
  if (game->over)
    /* Translators: 3BV is the least number of clicks that clears a board. This is how much of it was done. */
    tn_take_fact (line, g_strdup_printf (_ ("3BV %'d of %'d"), game->bbbv_solved, game->bbbv));
  add_moves (line, game);
  if (game->loss == TN_LOSS_AVOIDABLE)
    /* Translators: marks a loss at which a safe move was there. */
    tn_take_fact (line, g_strdup (_ ("Avoidable")));
}

static void
add_2048_figures (GString *line, const TnSummary *game)
{
  g_autofree char *tile = g_strdup_printf ("%" G_GINT64_FORMAT, tn_2048_tile_value (game->top_exponent));

  tn_take_fact (line, g_strdup_printf (_ ("Top tile %s"), tile));
  tn_take_fact (line, tn_format_time (game->time_ms));
  add_moves (line, game);
}

static char *
describe_details (const TnSummary *game)
{
  GString *line = g_string_new_take (tn_format_date_and_time (game->played_at));

  if (game->player != NULL && game->player[0] != '\0')
    tn_take_fact (line, tn_format_foreign_text (game->player));

  if (game->n_moves > 0 && game->group.type == TN_GAME_MINES)
    add_mines_figures (line, game);
  else if (game->n_moves > 0 || game->has_record)
    add_2048_figures (line, game);

  if (tn_name_play_style (game) != NULL)
    tn_take_fact (line, g_strdup (tn_name_play_style (game)));
  if (game->first_help > 0)
    tn_take_fact (line,
                  g_strdup_printf (ngettext ("Help after %'d move", "Help after %'d moves", game->first_help),
                                   game->first_help));
  if (!game->counted)
    /* Translators: a game that is in the history but not in the statistics. */
    tn_take_fact (line, g_strdup (_ ("Not counted")));

  return g_string_free_and_steal (line);
}

static void
offer (GtkWidget *button, gboolean is_offered, const char *action, gint64 id)
{
  gtk_widget_set_visible (button, is_offered);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "x", id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
}

static void
setup_cb (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (TN_TYPE_HISTORY_ROW, NULL));
}

static void
bind_cb (GtkListItemFactory *factory, GtkListItem *item)
{
  TnHistoryRow *self = TN_HISTORY_ROW (gtk_list_item_get_child (item));
  const TnSummary *game = tn_history_item_get_game (gtk_list_item_get_item (item));
  g_autoptr (GString) title = g_string_new (tn_name_outcome (game));
  g_autofree char *details = describe_details (game);

  tn_take_fact (title, tn_format_result (&game->group, tn_summary_get_result (game)));
  gtk_label_set_text (self->title, title->str);
  gtk_label_set_text (self->details, details);
  gtk_list_item_set_accessible_label (item, title->str);
  gtk_list_item_set_accessible_description (item, details);
  gtk_list_item_set_activatable (item, game->has_record);

  offer (self->resume_button, tn_summary_can_be_resumed (game), "statistics.resume", game->id);
  offer (self->replay_button, game->has_record, "statistics.replay", game->id);
}

GtkListItemFactory *
tn_history_row_factory_new (void)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (setup_cb), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_cb), NULL);
  return factory;
}
