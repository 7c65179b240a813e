/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "2048/tn-2048-timeline.h"

#include "2048/tn-2048-checkpoints.h"

struct Tn2048Timeline {
  const Tn2048Record *record;
  Tn2048Checkpoints *checkpoints;
  Tn2048Position position;
  guint n_played;
};

Tn2048Timeline *
tn_2048_timeline_new (const Tn2048Record *record)
{
  Tn2048Timeline *self = g_new (Tn2048Timeline, 1);
  Tn2048Position position = record->start;

  *self = (Tn2048Timeline) { record, tn_2048_checkpoints_new (), position };
  tn_2048_checkpoints_offer (self->checkpoints, 0, &position);
  for (guint n = 1; n <= record->n_played; n++) {
    tn_2048_record_play (record, n - 1, n, &position);
    tn_2048_checkpoints_offer (self->checkpoints, n, &position);
  }

  return self;
}

void
tn_2048_timeline_free (Tn2048Timeline *self)
{
  tn_2048_checkpoints_free (self->checkpoints);
  g_free (self);
}

const Tn2048Position *
tn_2048_timeline_get_position (Tn2048Timeline *self)
{
  return &self->position;
}

void
tn_2048_timeline_seek (Tn2048Timeline *self, guint position)
{
  self->n_played = MIN (position, self->record->n_played);
  self->position = tn_2048_checkpoints_find (self->checkpoints, self->record, self->n_played);
}

Tn2048Step
tn_2048_timeline_step (Tn2048Timeline *self)
{
  Tn2048Step step = { .kind = TN_2048_STEP_MOVE };

  g_return_val_if_fail (self->n_played < self->record->n_played, step);

  step.move = *tn_2048_record_get_move (self->record, self->n_played++);
  tn_2048_position_play (&self->position, &step.move, &step.slide);
  return step;
}
