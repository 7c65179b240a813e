/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mines/tn-mines-pace.h"

#include "mines/tn-mines-figures.h"

/* A stall lasts at least this long, and this many times the player's median. */
#define SHORTEST_STALL_MS 1000
#define STALL_FACTOR 3

static void
count_solved (TnMinesPace *pace, const TnMinesRecord *record)
{
  int n_cells = tn_mines_setup_count_cells (&record->setup);
  g_autoptr (TnMinefield) field = tn_minefield_new (&record->setup);
  g_autoptr (GArray) changes = g_array_new (FALSE, FALSE, sizeof (TnCellChange));
  g_autofree int *units = g_new (int, n_cells);
  g_autofree int *n_covered = g_new0 (int, n_cells);

  tn_minefield_lay (field, record->mines);
  pace->bbbv = tn_minefield_number_units (field, units);
  for (int cell = 0; cell < n_cells; cell++)
    if (units[cell] != TN_NO_UNIT)
      n_covered[units[cell]]++;

  for (guint i = 0; i < record->moves->len; i++) {
    const TnMinesMove *move = &g_array_index (record->moves, TnMinesMove, i);

    pace->solved[i + 1] = pace->solved[i];
    tn_minefield_play (field, move->action, move->cell, g_array_set_size (changes, 0));
    for (guint j = 0; j < changes->len; j++) {
      int cell = g_array_index (changes, TnCellChange, j).cell;

      if (units[cell] != TN_NO_UNIT && tn_face_is_open (field->faces[cell]))
        pace->solved[i + 1] += --n_covered[units[cell]] == 0;
    }
  }
}

static int
compare_lengths (gconstpointer first, gconstpointer second)
{
  const TnStall *a = first;
  const TnStall *b = second;

  return (a->length_ms < b->length_ms) - (a->length_ms > b->length_ms);
}

/* Lists every stretch from one gain of 3BV to the next, or to the end, and keeps the few that stand out. */
static void
find_stalls (TnMinesPace *pace, const GArray *moves)
{
  const TnMinesMove *move = (const TnMinesMove *) moves->data;
  guint start = 0;
  guint n_kept = 0;
  gint64 shortest_ms;

  for (guint end = 1; end <= moves->len; end++) {
    if (pace->solved[end] == pace->solved[end - 1] && end < moves->len)
      continue;
    if (start > 0) {
      TnStall stretch = { start, end - start, move[end - 1].time_ms - move[start - 1].time_ms };

      g_array_append_val (pace->stalls, stretch);
    }
    start = end;
  }
  if (pace->stalls->len == 0)
    return;

  g_array_sort (pace->stalls, compare_lengths);
  shortest_ms = STALL_FACTOR * g_array_index (pace->stalls, TnStall, pace->stalls->len / 2).length_ms;
  while (n_kept < MIN (pace->stalls->len, TN_MAX_STALLS) &&
         g_array_index (pace->stalls, TnStall, n_kept).length_ms >= MAX (shortest_ms, SHORTEST_STALL_MS))
    n_kept++;
  g_array_set_size (pace->stalls, n_kept);
}

TnMinesPace *
tn_mines_pace_new (const TnMinesRecord *record)
{
  TnMinesPace *pace = g_new (TnMinesPace, 1);

  pace->solved = g_new0 (int, record->moves->len + 1);
  pace->stalls = g_array_new (FALSE, FALSE, sizeof (TnStall));
  count_solved (pace, record);
  find_stalls (pace, record->moves);
  return pace;
}

void
tn_mines_pace_free (TnMinesPace *pace)
{
  g_free (pace->solved);
  g_array_unref (pace->stalls);
  g_free (pace);
}
