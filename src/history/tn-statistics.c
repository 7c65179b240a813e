/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "history/tn-statistics.h"

#include <math.h>

#include "mines/tn-mines-figures.h"

gint64
tn_summary_get_result (const TnSummary *summary)
{
  return summary->group.type == TN_GAME_MINES ? summary->time_ms : MAX (summary->score, summary->best_score);
}

int
tn_summary_get_top_exponent (const TnSummary *summary)
{
  return MAX (summary->top_exponent, summary->best_exponent);
}

double
tn_summary_measure (const TnSummary *summary, TnMeasure measure)
{
  if (summary->group.type != TN_GAME_MINES || summary->outcome != TN_OUTCOME_WON)
    return NAN;
  if (measure == TN_MEASURE_TIME)
    return (double) summary->time_ms;
  if (summary->bbbv == 0)
    return NAN;
  if (measure == TN_MEASURE_EFFICIENCY)
    return tn_mines_get_efficiency (summary->bbbv, summary->n_moves);

  return summary->time_ms > 0 ? tn_mines_get_speed (summary->bbbv, summary->time_ms) : NAN;
}

gboolean
tn_summary_has_unaided_part (const TnSummary *summary)
{
  return summary->group.category == TN_CATEGORY_ASSISTED && summary->group.origin == TN_ORIGIN_DEALT &&
         summary->counted && summary->best_score > 0;
}

static TnGroup
get_own_group (const TnSummary *summary)
{
  TnGroup group = summary->group;

  group.category = TN_CATEGORY_OWN;
  return group;
}

/* The game as it counts among the player's own. A win that needed help is neither a win nor a loss there. */
static TnSummary *
copy_unaided_part (const TnSummary *game)
{
  TnSummary *part = g_memdup2 (game, sizeof *game);

  part->group = get_own_group (game);
  part->score = game->best_score;
  part->top_exponent = game->best_exponent;
  if (game->best_exponent >= tn_group_get_goal_exponent (&game->group)) {
    part->outcome = TN_OUTCOME_WON;
  } else if (game->outcome == TN_OUTCOME_WON) {
    part->outcome = TN_OUTCOME_UNDECIDED;
    part->over = TRUE;
  }

  return part;
}

gboolean
tn_summary_is_without_undo (const TnSummary *summary)
{
  return summary->group.type == TN_GAME_2048 && summary->n_moves > 0 && !summary->undone;
}

gboolean
tn_summary_is_abandoned (const TnSummary *summary)
{
  return summary->outcome == TN_OUTCOME_UNDECIDED && !summary->current && !summary->over &&
         summary->group.origin != TN_ORIGIN_DAILY;
}

static gint64
get_order (const TnGroup *group)
{
  const int fields[] = { (int) group->category * TN_N_ORIGINS + (int) group->origin,
                         group->width * group->height, group->width, group->n_mines };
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

static void
add_group (GArray *groups, GHashTable *seen, const TnGroup *group)
{
  if (g_hash_table_contains (seen, group))
    return;

  g_hash_table_add (seen, g_memdup2 (group, sizeof *group));
  g_array_append_vals (groups, group, 1);
}

GArray *
tn_history_list_groups (const TnHistory *history, TnGameType type)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (hash_group, (GEqualFunc) tn_group_equal, g_free, NULL);
  GArray *groups = g_array_new (FALSE, FALSE, sizeof (TnGroup));

  for (guint i = 0; i < history->games->len; i++) {
    TnSummary *game = &g_array_index (history->games, TnSummary, i);
    TnGroup own = get_own_group (game);

    if (game->group.type != type)
      continue;

    add_group (groups, seen, &game->group);
    if (tn_summary_has_unaided_part (game))
      add_group (groups, seen, &own);
  }

  g_array_sort (groups, compare_groups);
  return groups;
}

static gboolean
is_decided (const TnSummary *game)
{
  return game->outcome != TN_OUTCOME_UNDECIDED || game->over || tn_summary_is_abandoned (game);
}

static void
count_milestones (TnStatistics *statistics, const TnSummary *game)
{
  gboolean stops_at_help = game->group.category == TN_CATEGORY_OWN && game->first_help != TN_NO_HELP;
  const char *text = game->milestones;
  Tn2048Milestone milestone;
  int exponent;

  while (tn_milestones_read_next (&text, &exponent, &milestone))
    if (!stops_at_help || (exponent <= game->best_exponent && milestone.n_moves <= (guint) game->first_help))
      tn_2048_milestone_improve (&statistics->milestones.tiles[exponent], &milestone);
}

/* A game in progress neither lengthens a streak nor ends it. */
static void
count_game (TnStatistics *statistics, TnSummary *game)
{
  gboolean won = game->outcome == TN_OUTCOME_WON;

  statistics->n_played++;
  statistics->n_won += won;
  statistics->n_abandoned += tn_summary_is_abandoned (game);
  if (is_decided (game))
    statistics->current_streak = won ? statistics->current_streak + 1 : 0;
  statistics->longest_streak = MAX (statistics->longest_streak, statistics->current_streak);
  statistics->best_without_undo = MAX (statistics->best_without_undo, game->best_without_undo);

  for (int exponent = 1; exponent <= tn_summary_get_top_exponent (game); exponent++)
    statistics->n_reaching[exponent]++;
  statistics->top_exponent = MAX (statistics->top_exponent, tn_summary_get_top_exponent (game));
  count_milestones (statistics, game);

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

static TnMeasured
measure_wins (const GPtrArray *wins, TnMeasure measure)
{
  double (*better) (double, double) = measure == TN_MEASURE_TIME ? fmin : fmax;
  TnMeasured measured = { NAN, NAN, NAN };
  double sum = 0;
  int n_recent = 0;

  for (guint i = wins->len; i > 0; i--) {
    const TnSummary *win = wins->pdata[i - 1];
    double value = tn_summary_measure (win, measure);

    /* Both functions pass over a NAN. */
    measured.best = better (measured.best, value);
    if (win->no_flags)
      measured.best_without_flags = better (measured.best_without_flags, value);
    if (!isnan (value) && n_recent < TN_N_RECENT_WINS) {
      sum += value;
      measured.recent = sum / ++n_recent;
    }
  }

  return measured;
}

static void
add_to_share (TnShare *share, gboolean is_part)
{
  share->part += is_part;
  share->whole++;
}

static void
count_recent_games (TnStatistics *statistics)
{
  gboolean avoidable[2 * TN_N_RECENT_LOSSES]; /* The latest first. */
  int n_losses = 0;
  int n_recent;

  for (guint i = statistics->games->len; i > 0; i--) {
    const TnSummary *game = statistics->games->pdata[i - 1];

    if (game->counted && is_decided (game) && statistics->recent_wins.whole < TN_N_RECENT_GAMES)
      add_to_share (&statistics->recent_wins, game->outcome == TN_OUTCOME_WON);
    if (game->counted && game->loss != TN_LOSS_UNKNOWN && n_losses < 2 * TN_N_RECENT_LOSSES)
      avoidable[n_losses++] = game->loss == TN_LOSS_AVOIDABLE;
  }

  n_recent = n_losses >= 2 * TN_FEWEST_TREND_LOSSES ? n_losses / 2 : n_losses;
  for (int i = 0; i < MIN (n_losses, 2 * n_recent); i++)
    add_to_share (i < n_recent ? &statistics->avoidable_losses : &statistics->earlier_avoidable_losses,
                  avoidable[i]);
}

TnStatistics *
tn_statistics_new (const TnHistory *history, const TnGroup *group)
{
  TnStatistics *statistics = g_new (TnStatistics, 1);

  *statistics = (TnStatistics) { *group, g_ptr_array_new (), g_ptr_array_new (), g_ptr_array_new (),
                                 g_ptr_array_new_with_free_func (g_free) };
  for (guint i = 0; i < history->games->len; i++) {
    TnSummary *game = &g_array_index (history->games, TnSummary, i);
    TnGroup own = get_own_group (game);

    if (tn_summary_has_unaided_part (game) && tn_group_equal (&own, group)) {
      game = copy_unaided_part (game);
      g_ptr_array_add (statistics->unaided, game);
    } else if (!tn_group_equal (&game->group, group)) {
      continue;
    }

    g_ptr_array_add (statistics->games, game);
    if (game->counted)
      count_game (statistics, game);
  }

  rank_results (statistics);
  count_recent_games (statistics);
  for (int measure = 0; measure < TN_N_MEASURES; measure++)
    statistics->measures[measure] = measure_wins (statistics->results, measure);
  return statistics;
}

void
tn_statistics_free (TnStatistics *statistics)
{
  g_ptr_array_unref (statistics->games);
  g_ptr_array_unref (statistics->results);
  g_ptr_array_unref (statistics->best);
  g_ptr_array_unref (statistics->unaided);
  g_free (statistics);
}
