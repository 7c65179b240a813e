/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/replay/tn-pace-bar.h"

#include <glib/gi18n.h>

#include "mines/solver/tn-mines-solver.h"
#include "mines/tn-mines-figures.h"
#include "mines/tn-mines-pace.h"
#include "ui/widgets/tn-counter.h"
#include "ui/widgets/tn-focus.h"
#include "ui/widgets/tn-format.h"

#define NO_ODDS (-1)

struct _TnPaceBar {
  AdwBin parent_instance;

  const TnMinesRecord *record;
  TnMinesBoard *board;
  TnMinesPace *pace;
  TnMinesOdds *odds;
  int n_open_in_odds; /* A game only ever opens cells, so their number tells its positions apart. */
  gboolean is_solving;

  TnCounter *solved_counter;
  TnCounter *speed_counter;
  TnCounter *clicks_counter;
  TnCounter *common_odds_counter;
  GtkToggleButton *odds_button;
  GtkMenuButton *stalls_button;
};

G_DEFINE_FINAL_TYPE (TnPaceBar, tn_pace_bar, ADW_TYPE_BIN)

static void follow_odds (TnPaceBar *self);

/* Takes the odds. */
static void
show_odds (TnPaceBar *self, TnMinesOdds *odds)
{
  g_autoptr (TnMinesOdds) previous = self->odds;
  int common;

  self->odds = odds;
  tn_mines_board_set_odds (self->board, odds);
  common = tn_mines_board_get_common_odds (self->board);
  tn_counter_take_value (self->common_odds_counter,
                         common < 0 ? g_strdup ("–") : tn_format_percent (common / 100.0));
}

/* The number of open cells in the position whose odds should be on the board. */
static int
find_wanted_odds (TnPaceBar *self)
{
  const TnMinefield *field = tn_mines_board_get_field (self->board);

  return gtk_toggle_button_get_active (self->odds_button) && field->state == TN_MINES_PLAYING ? field->n_open
                                                                                              : NO_ODDS;
}

static void
solve_in_thread (GTask *task, gpointer source, gpointer position, GCancellable *cancellable)
{
  TnMinesOdds *odds = tn_mines_solve (position, NULL);

  g_task_return_pointer (task, odds, odds != NULL ? (GDestroyNotify) tn_mines_odds_free : NULL);
}

static void
solved_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (TnPaceBar) self = data;
  g_autoptr (TnMinesOdds) odds = g_task_propagate_pointer (G_TASK (result), NULL);

  self->is_solving = FALSE;
  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;

  if (self->n_open_in_odds == find_wanted_odds (self)) {
    show_odds (self, g_steal_pointer (&odds));
  } else {
    self->n_open_in_odds = NO_ODDS;
    follow_odds (self);
  }
}

/* One solve at a time, so that a fast replay can't pile them up. */
static void
follow_odds (TnPaceBar *self)
{
  const TnMinefield *field = tn_mines_board_get_field (self->board);
  g_autoptr (GTask) task = NULL;

  if (self->is_solving || self->n_open_in_odds == find_wanted_odds (self))
    return;

  if (self->odds != NULL)
    show_odds (self, NULL);
  self->n_open_in_odds = find_wanted_odds (self);
  if (self->n_open_in_odds == NO_ODDS)
    return;

  self->is_solving = TRUE;
  task = g_task_new (NULL, NULL, solved_cb, g_object_ref (self));
  g_task_set_task_data (task, tn_mines_position_new (&field->setup, field->faces),
                        (GDestroyNotify) tn_mines_position_free);
  g_task_run_in_thread (task, solve_in_thread);
}

/* The odds go off with the bar, since it holds their only switch. */
static void
hidden_cb (TnPaceBar *self)
{
  gtk_toggle_button_set_active (self->odds_button, FALSE);
}

static void
menu_toggled_cb (TnPaceBar *self)
{
  if (!gtk_menu_button_get_active (self->stalls_button))
    tn_focus_after_menu (GTK_WIDGET (self->board));
}

static void
list_stalls (TnPaceBar *self)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  for (guint i = 0; i < self->pace->stalls->len; i++) {
    const TnStall *stall = &g_array_index (self->pace->stalls, TnStall, i);
    g_autofree char *when =
        tn_format_time (g_array_index (self->record->moves, TnMinesMove, stall->position - 1).time_ms);
    /* Translators: a stretch of a game without progress. %.1f is its length in seconds, and %s when it began.
     */
    g_autofree char *label = g_strdup_printf (
        ngettext ("%.1f s at %s, with %'u click", "%.1f s at %s, with %'u clicks", stall->n_clicks),
        (double) stall->length_ms / 1000, when, stall->n_clicks);
    g_autofree char *action = g_strdup_printf ("replay.go-to(uint32 %u)", stall->position);

    g_menu_append (menu, label, action);
  }

  gtk_menu_button_set_menu_model (self->stalls_button, G_MENU_MODEL (menu));
  gtk_widget_set_visible (GTK_WIDGET (self->stalls_button), self->pace->stalls->len > 0);
}

static void
tn_pace_bar_finalize (GObject *object)
{
  TnPaceBar *self = TN_PACE_BAR (object);

  g_clear_pointer (&self->pace, tn_mines_pace_free);
  g_clear_pointer (&self->odds, tn_mines_odds_free);

  G_OBJECT_CLASS (tn_pace_bar_parent_class)->finalize (object);
}

static void
tn_pace_bar_class_init (TnPaceBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tn_pace_bar_finalize;

  g_type_ensure (TN_TYPE_COUNTER);
  gtk_widget_class_set_template_from_resource (widget_class, "/tilenook/replay/tn-pace-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, TnPaceBar, solved_counter);
  gtk_widget_class_bind_template_child (widget_class, TnPaceBar, speed_counter);
  gtk_widget_class_bind_template_child (widget_class, TnPaceBar, clicks_counter);
  gtk_widget_class_bind_template_child (widget_class, TnPaceBar, common_odds_counter);
  gtk_widget_class_bind_template_child (widget_class, TnPaceBar, odds_button);
  gtk_widget_class_bind_template_child (widget_class, TnPaceBar, stalls_button);
  gtk_widget_class_bind_template_callback (widget_class, follow_odds);
  gtk_widget_class_bind_template_callback (widget_class, menu_toggled_cb);
}

static void
tn_pace_bar_init (TnPaceBar *self)
{
  self->n_open_in_odds = NO_ODDS;
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (self, "hide", G_CALLBACK (hidden_cb), NULL);
}

TnPaceBar *
tn_pace_bar_new (const TnMinesRecord *record, TnMinesBoard *board)
{
  TnPaceBar *self = g_object_new (TN_TYPE_PACE_BAR, NULL);

  self->record = record;
  self->board = board;
  self->pace = tn_mines_pace_new (record);
  list_stalls (self);
  show_odds (self, NULL);
  return self;
}

void
tn_pace_bar_show (TnPaceBar *self, guint position)
{
  int solved = self->pace->solved[position];
  gint64 time_ms = position > 0 ? g_array_index (self->record->moves, TnMinesMove, position - 1).time_ms : 0;

  tn_counter_take_value (self->solved_counter, g_strdup_printf ("%'d/%'d", solved, self->pace->bbbv));
  tn_counter_take_value (self->speed_counter,
                         time_ms > 0 ? g_strdup_printf ("%.2f", tn_mines_get_speed (solved, time_ms))
                                     : g_strdup ("–"));
  tn_counter_take_value (self->clicks_counter, tn_format_number (position));
  follow_odds (self);
}
