/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "2048/explain/tn-2048-ending.h"

#include "2048/exact/tn-exact-cache.h"

/* The mutex is held for a whole review, so a second thread waits for the first one's answer. */
static GMutex mutex;
static Tn2048Review *last_review;
static const TnExactTable *last_table;

static gboolean
is_review_of (const Tn2048Review *review, const Tn2048Record *record)
{
  Tn2048Position position = record->start;

  if (review == NULL || review->n_moves != record->n_played)
    return FALSE;

  for (guint i = 0; i < review->n_moves; i++) {
    if (!tn_2048_grid_equal (&review->moves[i].grid, &position.grid) ||
        review->moves[i].played != tn_2048_record_get_move (record, i)->direction)
      return FALSE;
    tn_2048_record_play (record, i, i + 1, &position);
  }

  return TRUE;
}

static Tn2048Review *
copy_review (const Tn2048Review *review)
{
  Tn2048Review *copy = g_memdup2 (review, sizeof *review);

  copy->moves = g_memdup2 (review->moves, review->n_moves * sizeof *review->moves);
  g_array_ref (copy->marks);
  return copy;
}

Tn2048Review *
tn_2048_review_ending (const Tn2048Record *record, GCancellable *cancellable)
{
  const TnExactTable *table = tn_exact_3x3_covers (&record->start.grid) ? tn_exact_3x3_wait_briefly () : NULL;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);

  if (table != last_table || !is_review_of (last_review, record)) {
    g_clear_pointer (&last_review, tn_2048_review_free);
    last_review = tn_2048_review (record, table, NULL, cancellable);
    last_table = table;
  }

  return last_review != NULL ? copy_review (last_review) : NULL;
}
