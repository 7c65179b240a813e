/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A glance at every move picks the suspects, and a deep search of a fixed number of them decides. Both count
 * their work, so a game always gets the same review. */

#include "2048/explain/tn-2048-review.h"

#include "2048/tn-2048-timeline.h"

#define MOST_SUSPECTS 12

/* For progress only. */
#define GLANCES_PER_SUSPECT 40

/* A chance that is missed once tends to be missed for several moves running. That is one mistake. */
#define NEIGHBOURHOOD 8

/* With an outlook below this, the game was as good as lost whatever the move. */
#define HOPELESS 0.25

typedef struct {
  const Tn2048Record *record;
  Tn2048Timeline *timeline;
  Tn2048Advisor *advisor;
  float *losses; /* For each move, at a glance. 0 once it is no longer a suspect. */
  guint *n_done;
  guint64 n_glances;
  GCancellable *cancellable;
} Reviewer;

/* How much of a sound position the move threw away, or 0 if it was no mistake. */
static double
get_loss (const Tn2048Mistake *mistake)
{
  const Tn2048Advice *advice = &mistake->advice;

  if (advice->moves[mistake->played].grade >= TN_GRADE_CLOSE || advice->outlook < HOPELESS)
    return 0;

  return advice->moves[mistake->played].cost * advice->outlook;
}

static void
report_progress (Reviewer *self, guint n_glances)
{
  guint64 n_moves = self->record->n_played;

  self->n_glances += n_glances;
  if (self->n_done != NULL)
    g_atomic_int_set (self->n_done,
                      self->n_glances * n_moves / (n_moves + (guint64) MOST_SUSPECTS * GLANCES_PER_SUSPECT));
}

/* Returns FALSE if it was cancelled. */
static gboolean
examine (Reviewer *self, guint move, TnEffort effort, Tn2048Mistake *mistake)
{
  mistake->move = move;
  mistake->played = tn_2048_record_get_move (self->record, move)->direction;
  tn_2048_timeline_seek (self->timeline, move);
  return tn_2048_advise (self->advisor, &tn_2048_timeline_get_position (self->timeline)->grid, effort,
                         self->cancellable, &mistake->advice);
}

static void
glance_at_moves (Reviewer *self)
{
  Tn2048Mistake mistake;

  for (guint move = 0; move < self->record->n_played && examine (self, move, TN_EFFORT_GLANCE, &mistake);
       move++) {
    self->losses[move] = (float) get_loss (&mistake);
    report_progress (self, 1);
  }
}

static gboolean
take_suspect (Reviewer *self, guint *suspect)
{
  float greatest = 0;

  for (guint move = 0; move < self->record->n_played; move++) {
    if (self->losses[move] > greatest) {
      greatest = self->losses[move];
      *suspect = move;
    }
  }

  if (greatest > 0)
    self->losses[*suspect] = 0;
  return greatest > 0;
}

static void
excuse_neighbours (Reviewer *self, guint mistake)
{
  guint end = MIN (mistake + NEIGHBOURHOOD + 1, self->record->n_played);

  for (guint move = mistake - MIN (mistake, NEIGHBOURHOOD); move < end; move++)
    self->losses[move] = 0;
}

static void
try_suspects (Reviewer *self, GArray *mistakes)
{
  Tn2048Mistake mistake;
  guint move = 0;

  for (int i = 0; i < MOST_SUSPECTS; i++) {
    if (take_suspect (self, &move) && examine (self, move, TN_EFFORT_DEEP, &mistake) &&
        get_loss (&mistake) > 0) {
      g_array_append_val (mistakes, mistake);
      excuse_neighbours (self, move);
    }
    report_progress (self, GLANCES_PER_SUSPECT);
  }
}

static int
compare_losses (gconstpointer a, gconstpointer b)
{
  return (get_loss (a) < get_loss (b)) - (get_loss (a) > get_loss (b));
}

static int
compare_moves (gconstpointer a, gconstpointer b)
{
  const Tn2048Mistake *first = a;
  const Tn2048Mistake *second = b;

  return (first->move > second->move) - (first->move < second->move);
}

GArray *
tn_2048_review (const Tn2048Record *record, guint *n_done, GCancellable *cancellable)
{
  g_autoptr (GArray) mistakes = g_array_new (FALSE, FALSE, sizeof (Tn2048Mistake));
  g_autoptr (Tn2048Timeline) timeline = tn_2048_timeline_new (record);
  g_autoptr (Tn2048Advisor) advisor = tn_2048_advisor_new ();
  g_autofree float *losses = g_new0 (float, record->n_played);
  Reviewer self = { record, timeline, advisor, losses, .cancellable = cancellable };

  self.n_done = n_done;
  glance_at_moves (&self);
  if (!g_cancellable_is_cancelled (cancellable))
    try_suspects (&self, mistakes);

  g_array_sort (mistakes, compare_losses);
  g_array_set_size (mistakes, MIN (mistakes->len, TN_2048_MOST_MISTAKES));
  g_array_sort (mistakes, compare_moves);
  return g_cancellable_is_cancelled (cancellable) ? NULL : g_steal_pointer (&mistakes);
}
