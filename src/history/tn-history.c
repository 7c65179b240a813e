/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "history/tn-history.h"

TnHistory *
tn_history_new (void)
{
  TnHistory *history = g_atomic_rc_box_new (TnHistory);

  *history = (TnHistory) { g_array_new (FALSE, FALSE, sizeof (TnSummary)), g_string_chunk_new (4096) };
  return history;
}

TnHistory *
tn_history_ref (TnHistory *history)
{
  return g_atomic_rc_box_acquire (history);
}

static void
clear_history (gpointer data)
{
  TnHistory *history = data;

  g_array_unref (history->games);
  g_string_chunk_free (history->texts);
}

void
tn_history_unref (TnHistory *history)
{
  g_atomic_rc_box_release_full (history, clear_history);
}

void
tn_history_set (TnHistory *history, TnSummary *place, const TnSummary *summary)
{
  *place = *summary;
  if (summary->player != NULL)
    place->player = g_string_chunk_insert_const (history->texts, summary->player);
  if (summary->milestones != NULL)
    place->milestones = g_string_chunk_insert (history->texts, summary->milestones);
}

void
tn_history_add (TnHistory *history, const TnSummary *summary)
{
  TnSummary copy;

  tn_history_set (history, &copy, summary);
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
  const TnSummary *games = (const TnSummary *) history->games->data;

  /* Most histories are in order already, and sorting one takes a second copy of it. */
  for (guint i = 1; i < history->games->len; i++)
    if (games[i].played_at < games[i - 1].played_at) {
      g_array_sort (history->games, compare_dates);
      return;
    }
}
