/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mines/tn-mines-timeline.h"

#include <string.h>

#define LEAST_MOVES_PER_CHECKPOINT 256

/* On the largest board this is 129 checkpoints, so a seek replays under 1% of the game. */
#define MOST_CHECKPOINT_BYTES (8 << 20)

struct TnMinesTimeline {
  const TnMinesRecord *record;
  TnMinefield *field;
  guint n_played;
  GArray *changes;        /* of TnCellChange, from the latest move */
  GPtrArray *checkpoints; /* of TnMinefield, at positions 0, `spacing` and so on */
  guint spacing;
};

/* All that moves change. A checkpoint has no mines of its own. */
static void
copy_progress (TnMinefield *to, const TnMinefield *from)
{
  TnMinefield copy = *from;

  copy.faces = memcpy (to->faces, from->faces, tn_mines_setup_count_cells (&from->setup));
  copy.contents = to->contents;
  *to = copy;
}

static void
keep_checkpoint (TnMinesTimeline *self)
{
  TnMinefield *checkpoint = tn_minefield_new (&self->record->setup);

  copy_progress (checkpoint, self->field);
  g_ptr_array_add (self->checkpoints, checkpoint);
}

TnMinesTimeline *
tn_mines_timeline_new (const TnMinesRecord *record)
{
  TnMinesTimeline *self = g_new0 (TnMinesTimeline, 1);
  guint checkpoint_bytes = sizeof (TnMinefield) + tn_mines_setup_count_cells (&record->setup);
  guint most_checkpoints = MOST_CHECKPOINT_BYTES / checkpoint_bytes;

  self->record = record;
  self->field = tn_minefield_new (&record->setup);
  self->changes = g_array_new (FALSE, FALSE, sizeof (TnCellChange));
  self->checkpoints = g_ptr_array_new_with_free_func ((GDestroyNotify) tn_minefield_free);
  self->spacing = MAX (record->moves->len / most_checkpoints + 1, LEAST_MOVES_PER_CHECKPOINT);
  if (record->mines != NULL)
    tn_minefield_lay (self->field, record->mines);

  keep_checkpoint (self);
  while (self->n_played < record->moves->len) {
    tn_mines_timeline_step (self);
    if (self->n_played % self->spacing == 0)
      keep_checkpoint (self);
  }

  tn_mines_timeline_seek (self, 0);
  return self;
}

void
tn_mines_timeline_free (TnMinesTimeline *self)
{
  tn_minefield_free (self->field);
  g_array_unref (self->changes);
  g_ptr_array_unref (self->checkpoints);
  g_free (self);
}

const TnMinefield *
tn_mines_timeline_get_field (TnMinesTimeline *self)
{
  return self->field;
}

void
tn_mines_timeline_seek (TnMinesTimeline *self, guint position)
{
  guint wanted = MIN (position, self->record->moves->len);
  guint checkpoint = wanted / self->spacing;

  if (wanted < self->n_played || checkpoint > self->n_played / self->spacing) {
    copy_progress (self->field, g_ptr_array_index (self->checkpoints, checkpoint));
    self->n_played = checkpoint * self->spacing;
  }

  while (self->n_played < wanted)
    tn_mines_timeline_step (self);
}

TnMinesStep
tn_mines_timeline_step (TnMinesTimeline *self)
{
  TnMinesStep step = { 0 };

  g_return_val_if_fail (self->n_played < self->record->moves->len, step);

  step.move = g_array_index (self->record->moves, TnMinesMove, self->n_played++);
  g_array_set_size (self->changes, 0);
  tn_minefield_play (self->field, step.move.action, step.move.cell, self->changes);
  step.changes = (const TnCellChange *) self->changes->data;
  step.n_changes = self->changes->len;
  return step;
}
