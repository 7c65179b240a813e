/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "2048/tn-2048-checkpoints.h"

#define MOVES_PER_CHECKPOINT 64

struct Tn2048Checkpoints {
  GArray *positions; /* of Tn2048Position: 0, MOVES_PER_CHECKPOINT and so on */
};

Tn2048Checkpoints *
tn_2048_checkpoints_new (void)
{
  Tn2048Checkpoints *self = g_new (Tn2048Checkpoints, 1);

  self->positions = g_array_new (FALSE, FALSE, sizeof (Tn2048Position));
  return self;
}

void
tn_2048_checkpoints_free (Tn2048Checkpoints *self)
{
  g_array_unref (self->positions);
  g_free (self);
}

void
tn_2048_checkpoints_offer (Tn2048Checkpoints *self, guint n, const Tn2048Position *position)
{
  if (n % MOVES_PER_CHECKPOINT != 0)
    return;

  g_array_set_size (self->positions, n / MOVES_PER_CHECKPOINT);
  g_array_append_vals (self->positions, position, 1);
}

Tn2048Position
tn_2048_checkpoints_find (const Tn2048Checkpoints *self, const Tn2048Record *record, guint n)
{
  Tn2048Position position = g_array_index (self->positions, Tn2048Position, n / MOVES_PER_CHECKPOINT);

  tn_2048_record_play (record, n - n % MOVES_PER_CHECKPOINT, n, &position);
  return position;
}
