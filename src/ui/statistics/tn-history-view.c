/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/statistics/tn-history-view.h"

#include <glib/gi18n.h>

#include "history/tn-game-list.h"
#include "play/tn-fair-play.h"
#include "ui/statistics/tn-history-model.h"
#include "ui/statistics/tn-history-row.h"

struct _TnHistoryView {
  GtkBox parent_instance;

  const TnStatistics *statistics;
  GSimpleActionGroup *actions;
  guint growing; /* A tick callback. */
  gboolean has_been_drawn;
  const char *order_names[TN_N_ORDERS]; /* NULL for those that the game does not have. */

  GtkLabel *count;
  GtkMenuButton *menu_button;
  GtkListView *list;
};

G_DEFINE_FINAL_TYPE (TnHistoryView, tn_history_view, GTK_TYPE_BOX)

static const GActionEntry entries[] = {
  { "order", NULL, "i", "0" },
  { "wins", NULL, NULL, "false" },
  { "no-flags", NULL, NULL, "false" },
  { "no-undo", NULL, NULL, "false" },
};

static TnFilters
get_filter (TnHistoryView *self, const char *action, TnFilters filter)
{
  g_autoptr (GVariant) state = g_action_group_get_action_state (G_ACTION_GROUP (self->actions), action);

  return g_variant_get_boolean (state) ? filter : 0;
}

static char *
describe_count (guint n_shown, guint n_games)
{
  if (n_shown == n_games)
    return g_strdup_printf (ngettext ("%'u game", "%'u games", n_games), n_games);

  return g_strdup_printf (ngettext ("%'u of %'u game", "%'u of %'u games", n_games), n_shown, n_games);
}

static gboolean
grow_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer model)
{
  TnHistoryView *self = TN_HISTORY_VIEW (widget);

  /* The first tick comes before the first rows are drawn. */
  if (self->has_been_drawn && !tn_history_model_grow (model))
    self->growing = 0;
  self->has_been_drawn = TRUE;
  return self->growing != 0;
}

static void
fill (TnHistoryView *self)
{
  g_autoptr (GVariant) state = g_action_group_get_action_state (G_ACTION_GROUP (self->actions), "order");
  TnOrder order = CLAMP (g_variant_get_int32 (state), 0, TN_N_ORDERS - 1);
  TnFilters filters = get_filter (self, "wins", TN_FILTER_WINS) |
                      get_filter (self, "no-flags", TN_FILTER_NO_FLAGS) |
                      get_filter (self, "no-undo", TN_FILTER_NO_UNDO);
  g_autoptr (GPtrArray) games = tn_list_games (self->statistics->games, order, filters);
  g_autoptr (GtkNoSelection) model = gtk_no_selection_new (tn_history_model_new (games));
  g_autofree char *count = describe_count (games->len, self->statistics->games->len);

  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (model));
  self->has_been_drawn = FALSE;
  self->growing =
      gtk_widget_add_tick_callback (GTK_WIDGET (self), grow_cb, gtk_no_selection_get_model (model), NULL);
  gtk_label_set_text (self->count, count);
  if (self->order_names[order] != NULL)
    gtk_menu_button_set_label (self->menu_button, self->order_names[order]);
}

/* The list makes its rows as soon as it has a model, so it gets one only when it is looked at. */
static void
fill_if_seen (TnHistoryView *self)
{
  if (self->statistics != NULL && gtk_widget_get_mapped (GTK_WIDGET (self)) &&
      gtk_list_view_get_model (self->list) == NULL)
    fill (self);
}

static void
choice_changed_cb (TnHistoryView *self)
{
  tn_history_view_set_statistics (self, self->statistics);
}

static void
row_activated_cb (TnHistoryView *self, guint position)
{
  g_autoptr (TnHistoryItem) item =
      g_list_model_get_item (G_LIST_MODEL (gtk_list_view_get_model (self->list)), position);
  const TnSummary *game = tn_history_item_get_game (item);

  if (game->has_record)
    gtk_widget_activate_action (GTK_WIDGET (self),
                                tn_summary_can_be_resumed (game) ? "statistics.resume" : "statistics.replay",
                                "x", game->id);
}

static void
tn_history_view_finalize (GObject *object)
{
  g_object_unref (TN_HISTORY_VIEW (object)->actions);

  G_OBJECT_CLASS (tn_history_view_parent_class)->finalize (object);
}

static void
tn_history_view_class_init (TnHistoryViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tn_history_view_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, "/tilenook/statistics/tn-history-view.ui");
  gtk_widget_class_bind_template_child (widget_class, TnHistoryView, count);
  gtk_widget_class_bind_template_child (widget_class, TnHistoryView, menu_button);
  gtk_widget_class_bind_template_child (widget_class, TnHistoryView, list);
  gtk_widget_class_bind_template_callback (widget_class, fill_if_seen);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
}

static void
tn_history_view_init (TnHistoryView *self)
{
  g_autoptr (GtkListItemFactory) rows = tn_history_row_factory_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_view_set_factory (self->list, rows);

  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries), NULL);
  g_signal_connect_object (self->actions, "action-state-changed", G_CALLBACK (choice_changed_cb), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "history", G_ACTION_GROUP (self->actions));
}

void
tn_history_view_set_game_type (TnHistoryView *self, TnGameType type)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) orders = g_menu_new ();
  g_autoptr (GMenu) filters = g_menu_new ();
  const char **names = self->order_names;

  names[TN_ORDER_NEWEST] = _ ("Newest First");
  names[TN_ORDER_OLDEST] = _ ("Oldest First");
  g_menu_append (filters, _ ("Wins Only"), "history.wins");
  if (type == TN_GAME_MINES) {
    names[TN_ORDER_RESULT] = _ ("By Time");
    names[TN_ORDER_SPEED] = _ ("By 3BV/s");
    names[TN_ORDER_EFFICIENCY] = _ ("By Efficiency");
    g_menu_append (filters, _ ("Without Flags"), "history.no-flags");
  } else {
    names[TN_ORDER_RESULT] = _ ("By Score");
    names[TN_ORDER_TOP_TILE] = _ ("By Top Tile");
    g_menu_append (filters, _ ("Without Undo"), "history.no-undo");
  }

  for (int order = 0; order < TN_N_ORDERS; order++) {
    g_autofree char *action = g_strdup_printf ("history.order(%d)", order);

    if (names[order] != NULL)
      g_menu_append (orders, names[order], action);
  }

  g_menu_append_section (menu, NULL, G_MENU_MODEL (orders));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (filters));
  gtk_menu_button_set_menu_model (self->menu_button, G_MENU_MODEL (menu));
}

void
tn_history_view_set_statistics (TnHistoryView *self, const TnStatistics *statistics)
{
  if (self->growing != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->growing);
  self->growing = 0;
  self->statistics = statistics;
  gtk_list_view_set_model (self->list, NULL);
  fill_if_seen (self);
}
