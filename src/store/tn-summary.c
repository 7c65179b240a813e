/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/tn-summary.h"

#include "2048/tn-2048-grid.h"
#include "mines/tn-mines-setup.h"

/* The last second that GDateTime can show in any time zone. */
#define LATEST_DATE G_GINT64_CONSTANT (253402128000)

gboolean
tn_group_equal (const TnGroup *a, const TnGroup *b)
{
  return a->type == b->type && a->width == b->width && a->height == b->height && a->n_mines == b->n_mines &&
         a->kind == b->kind && a->category == b->category;
}

int
tn_group_get_slot (const TnGroup *group)
{
  return group->type == TN_GAME_MINES ? 0 : group->width;
}

static gboolean
is_group_sane (const TnGroup *group)
{
  TnMinesSetup setup = { group->width, group->height, group->n_mines, group->kind };

  if ((guint) group->category >= TN_N_CATEGORIES)
    return FALSE;
  if (group->type == TN_GAME_MINES)
    return tn_mines_setup_check (&setup, NULL);

  return group->type == TN_GAME_2048 && group->width == group->height && group->width >= TN_2048_MIN_SIZE &&
         group->width <= TN_2048_MAX_SIZE && group->n_mines == 0 && group->kind == 0;
}

gboolean
tn_summary_is_sane (const TnSummary *summary)
{
  const gint64 figures[] = { summary->time_ms,          summary->n_moves, summary->bbbv,
                             summary->bbbv_solved,      summary->score,   summary->best_score,
                             summary->best_without_undo };

  for (gsize i = 0; i < G_N_ELEMENTS (figures); i++)
    if (figures[i] < 0 || figures[i] > G_MAXINT64 / 2)
      return FALSE;

  return is_group_sane (&summary->group) && (guint) summary->outcome < TN_N_OUTCOMES &&
         summary->played_at >= 0 && summary->played_at <= LATEST_DATE &&
         (guint) summary->top_exponent <= TN_2048_MAX_EXPONENT &&
         (summary->player == NULL || g_utf8_validate (summary->player, -1, NULL));
}

TnHistory *
tn_history_new (void)
{
  TnHistory *history = g_new (TnHistory, 1);

  *history = (TnHistory) { g_array_new (FALSE, FALSE, sizeof (TnSummary)), g_string_chunk_new (256) };
  return history;
}

void
tn_history_free (TnHistory *history)
{
  g_array_unref (history->games);
  g_string_chunk_free (history->names);
  g_free (history);
}

void
tn_history_add (TnHistory *history, const TnSummary *summary)
{
  TnSummary copy = *summary;

  if (copy.player != NULL)
    copy.player = g_string_chunk_insert_const (history->names, copy.player);
  g_array_append_val (history->games, copy);
}

static int
compare_dates (gconstpointer first, gconstpointer second)
{
  const TnSummary *a = first;
  const TnSummary *b = second;

  return (a->played_at > b->played_at) - (a->played_at < b->played_at);
}

void
tn_history_sort (TnHistory *history)
{
  g_array_sort (history->games, compare_dates);
}
