/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "history/tn-game-list.h"

#include <math.h>

typedef struct {
  double key; /* The highest is listed first. */
  TnSummary *game;
} Entry;

static gboolean
passes (const TnSummary *game, TnFilters filters)
{
  return (!(filters & TN_FILTER_WINS) || game->outcome == TN_OUTCOME_WON) &&
         (!(filters & TN_FILTER_NO_FLAGS) || game->no_flags) &&
         (!(filters & TN_FILTER_NO_UNDO) || tn_summary_is_without_undo (game));
}

static double
get_sort_key (const TnSummary *game, TnOrder order)
{
  double result = (double) tn_summary_get_result (game);

  switch (order) {
  case TN_ORDER_SPEED:
    return tn_summary_measure (game, TN_MEASURE_SPEED);
  case TN_ORDER_EFFICIENCY:
    return tn_summary_measure (game, TN_MEASURE_EFFICIENCY);
  case TN_ORDER_TOP_TILE:
    return tn_summary_get_top_exponent (game);
  default:
    return game->group.type == TN_GAME_MINES ? -tn_summary_measure (game, TN_MEASURE_TIME) : result;
  }
}

static int
compare_keys (gconstpointer first, gconstpointer second)
{
  const Entry *a = first;
  const Entry *b = second;

  return (a->key < b->key) - (a->key > b->key);
}

/* GLib's sort is stable. */
static void
sort_by_key (GPtrArray *list, TnOrder order)
{
  g_autoptr (GArray) entries = g_array_sized_new (FALSE, FALSE, sizeof (Entry), list->len);

  for (guint i = 0; i < list->len; i++) {
    /* fmax() turns a missing figure, which is NAN, into the lowest key. */
    Entry entry = { fmax (get_sort_key (list->pdata[i], order), -INFINITY), list->pdata[i] };

    g_array_append_val (entries, entry);
  }

  g_array_sort (entries, compare_keys);
  for (guint i = 0; i < list->len; i++)
    list->pdata[i] = g_array_index (entries, Entry, i).game;
}

GPtrArray *
tn_list_games (const GPtrArray *games, TnOrder order, TnFilters filters)
{
  GPtrArray *list = g_ptr_array_new ();

  for (guint i = 0; i < games->len; i++) {
    TnSummary *game = games->pdata[order == TN_ORDER_OLDEST ? i : games->len - 1 - i];

    if (passes (game, filters))
      g_ptr_array_add (list, game);
  }

  if (order != TN_ORDER_NEWEST && order != TN_ORDER_OLDEST)
    sort_by_key (list, order);
  return list;
}
