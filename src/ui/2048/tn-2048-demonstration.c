/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/2048/tn-2048-demonstration.h"

#define MOVE_MS 900
#define OUTCOME_MS 1800
#define REWIND_MS 160

struct Tn2048Demonstration {
  Tn2048Line line;
  Tn2048Position positions[TN_2048_DEAD_END_MOVES + 1];
  Tn2048Slide slides[TN_2048_DEAD_END_MOVES];
  int n_steps; /* Forwards, and then backwards. */
  guint source;
  TnDemonstrationFunc stepped;
  gpointer data;
};

static int
count_moves_on_show (Tn2048Demonstration *self)
{
  return MIN (self->n_steps, 2 * self->line.n_moves - self->n_steps);
}

static void
step_cb (gpointer data)
{
  Tn2048Demonstration *self = data;
  gboolean is_forwards = self->n_steps < self->line.n_moves;
  int move = count_moves_on_show (self) - !is_forwards;
  guint wait_ms = is_forwards ? MOVE_MS : REWIND_MS;

  self->source = 0;
  if (move < 0) {
    self->stepped (self->data, NULL);
    return;
  }

  self->n_steps++;
  self->source =
      g_timeout_add_once (self->n_steps == self->line.n_moves ? OUTCOME_MS : wait_ms, step_cb, self);
  self->stepped (self->data, &(Tn2048Step) { is_forwards ? TN_2048_STEP_MOVE : TN_2048_STEP_UNDO,
                                             self->line.moves[move], self->slides[move] });
}

Tn2048Demonstration *
tn_2048_demonstration_new (const Tn2048Grid *grid,
                           const Tn2048Line *line,
                           TnDemonstrationFunc stepped,
                           gpointer data)
{
  Tn2048Demonstration *self = g_new (Tn2048Demonstration, 1);

  *self = (Tn2048Demonstration) { *line, { { *grid } }, .stepped = stepped, .data = data };
  for (int i = 0; i < line->n_moves; i++) {
    self->positions[i + 1] = self->positions[i];
    tn_2048_position_play (&self->positions[i + 1], &line->moves[i], &self->slides[i]);
  }

  self->source = g_timeout_add_once (0, step_cb, self);
  return self;
}

void
tn_2048_demonstration_free (Tn2048Demonstration *self)
{
  g_clear_handle_id (&self->source, g_source_remove);
  g_free (self);
}

const Tn2048Grid *
tn_2048_demonstration_get_grid (Tn2048Demonstration *self)
{
  return &self->positions[count_moves_on_show (self)].grid;
}
