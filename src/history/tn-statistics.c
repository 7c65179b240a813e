/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "history/tn-statistics.h"

gint64
tn_summary_get_result (const TnSummary *summary)
{
  return summary->group.type == TN_GAME_MINES ? summary->time_ms : MAX (summary->score, summary->best_score);
}

gboolean
tn_summary_is_abandoned (const TnSummary *summary)
{
  return summary->outcome == TN_OUTCOME_UNDECIDED && !summary->current && !summary->over;
}

static gint64
get_order (const TnGroup *group)
{
  const int fields[] = { group->category, group->width * group->height, group->width, group->n_mines };
  gint64 order = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    order = order << 16 | fields[i];

  return order << 4 | group->kind;
}

static guint
hash_group (gconstpointer group)
{
  gint64 order = get_order (group);

  return g_int64_hash (&order);
}

static int
compare_groups (gconstpointer a, gconstpointer b)
{
  return (get_order (a) > get_order (b)) - (get_order (a) < get_order (b));
}

GArray *
tn_history_list_groups (const TnHistory *history, TnGameType type)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (hash_group, (GEqualFunc) tn_group_equal);
  GArray *groups = g_array_new (FALSE, FALSE, sizeof (TnGroup));

  for (guint i = 0; i < history->games->len; i++) {
    TnGroup *group = &g_array_index (history->games, TnSummary, i).group;

    if (group->type == type && g_hash_table_add (seen, group))
      g_array_append_vals (groups, group, 1);
  }

  g_array_sort (groups, compare_groups);
  return groups;
}

/* A game in progress neither lengthens a streak nor ends it. */
static void
count_game (TnStatistics *statistics, TnSummary *game)
{
  gboolean won = game->outcome == TN_OUTCOME_WON;

  statistics->n_played++;
  statistics->n_won += won;
  statistics->n_abandoned += tn_summary_is_abandoned (game);
  if (game->outcome != TN_OUTCOME_UNDECIDED || !game->current)
    statistics->current_streak = won ? statistics->current_streak + 1 : 0;
  statistics->longest_streak = MAX (statistics->longest_streak, statistics->current_streak);
  statistics->best_without_undo = MAX (statistics->best_without_undo, game->best_without_undo);

  for (int exponent = 1; exponent <= game->top_exponent; exponent++)
    statistics->n_reaching[exponent]++;

  if (won || game->group.type == TN_GAME_2048)
    g_ptr_array_add (statistics->results, game);
}

typedef struct {
  gint64 cost; /* The lower the better. */
  TnSummary *game;
} Ranked;

static int
compare_costs (gconstpointer first, gconstpointer second)
{
  const Ranked *a = first;
  const Ranked *b = second;

  return (a->cost > b->cost) - (a->cost < b->cost);
}

static void
rank_results (TnStatistics *statistics)
{
  guint n = statistics->results->len;
  g_autoptr (GArray) ranking = g_array_sized_new (FALSE, FALSE, sizeof (Ranked), n);
  int sign = statistics->group.type == TN_GAME_MINES ? 1 : -1;
  const Ranked *ranked;

  if (n == 0)
    return;

  for (guint i = 0; i < n; i++) {
    Ranked entry = { sign * tn_summary_get_result (statistics->results->pdata[i]),
                     statistics->results->pdata[i] };

    g_array_append_val (ranking, entry);
  }
  g_array_sort (ranking, compare_costs);

  ranked = (const Ranked *) ranking->data;
  statistics->median = sign * (ranked[(n - 1) / 2].cost + ranked[n / 2].cost) / 2;
  for (guint i = 0; i < MIN (n, TN_N_BEST); i++)
    g_ptr_array_add (statistics->best, ranked[i].game);
}

TnStatistics *
tn_statistics_new (const TnHistory *history, const TnGroup *group)
{
  TnStatistics *statistics = g_new (TnStatistics, 1);

  *statistics = (TnStatistics) { *group, g_ptr_array_new (), g_ptr_array_new (), g_ptr_array_new () };
  for (guint i = 0; i < history->games->len; i++) {
    TnSummary *game = &g_array_index (history->games, TnSummary, i);

    if (!tn_group_equal (&game->group, group))
      continue;

    g_ptr_array_add (statistics->games, game);
    if (game->counted)
      count_game (statistics, game);
  }

  rank_results (statistics);
  return statistics;
}

void
tn_statistics_free (TnStatistics *statistics)
{
  g_ptr_array_unref (statistics->games);
  g_ptr_array_unref (statistics->results);
  g_ptr_array_unref (statistics->best);
  g_free (statistics);
}
