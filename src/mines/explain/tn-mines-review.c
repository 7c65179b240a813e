/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mines/explain/tn-mines-review.h"

#include <float.h>
#include <glib/gi18n.h>

#include "mines/explain/tn-certainties.h"
#include "mines/tn-mines-timeline.h"

/* One proof can cite most of a huge board. Past this many citations, a review cuts long ones short. */
#define MOST_CITATIONS (1 << 20)
#define SHORT_CITATION 64

typedef struct {
  TnMinesReview *review;
  const TnMinesPosition *position;
  TnCertainties *certainties;
  int start;
  guint n_citations;
  GCancellable *cancellable;
} Reviewer;

static void
clear_risk (gpointer risk)
{
  tn_mines_verdict_free (((TnMinesRisk *) risk)->verdict);
}

void
tn_mines_review_free (TnMinesReview *review)
{
  g_array_unref (review->risks);
  g_free (review);
}

/* The stage is all that a review shows, so the rest of a proof need not be kept. */
static void
shorten (Reviewer *self, TnMinesVerdict *verdict)
{
  TnMinesHint *hint = tn_mines_hint_new (verdict->hint->kind, verdict->hint->cell);
  GArray **roles = &verdict->stage->roles;

  hint->idea = verdict->hint->idea;
  hint->chance = verdict->hint->chance;
  tn_mines_hint_free (verdict->hint);
  verdict->hint = hint;

  if (self->n_citations > MOST_CITATIONS && (*roles)->len > SHORT_CITATION) {
    g_autoptr (GArray) all = *roles;

    *roles = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (TnCellRole)), all->data, SHORT_CITATION);
  }
  self->n_citations += (*roles)->len;
}

/* Takes the verdict. */
static void
add_risk (Reviewer *self, guint move, TnMinesVerdict *verdict, gboolean survived)
{
  TnMinesRisk risk = { move, verdict->cell, verdict };

  shorten (self, verdict);
  g_array_append_val (self->review->risks, risk);

  /* The product must not underflow to 0, since the player did survive. */
  if (survived)
    self->review->luck = MAX (self->review->luck * verdict->survival, DBL_MIN);
}

static gboolean
is_plainly_safe (Reviewer *self, const TnMinesReveal *reveal)
{
  for (int i = 0; i < reveal->n_cells; i++)
    if (reveal->cells[i] != self->start && !tn_certainties_prove_safe (self->certainties, reveal->cells[i]))
      return FALSE;

  return TRUE;
}

static TnVerdictKind
judge_in_full (Reviewer *self, guint move, const TnMinesReveal *reveal)
{
  g_autoptr (TnMinesOdds) odds = tn_mines_solve (self->position, NULL);
  g_autoptr (TnMinesVerdict) verdict =
      tn_mines_judge_reveal (self->position, odds, reveal, self->start, self->cancellable);
  TnVerdictKind kind = verdict != NULL ? verdict->kind : TN_VERDICT_SAFE;

  tn_certainties_learn (self->certainties, odds);
  if (kind != TN_VERDICT_SAFE) {
    self->review->approximate |= odds->approximate;
    add_risk (self, move, g_steal_pointer (&verdict), reveal->n_mines == 0);
  }

  return kind;
}

TnMinesReview *
tn_mines_review (const TnMinesRecord *record, guint *n_done, GCancellable *cancellable)
{
  g_autoptr (TnMinesReview) review = g_new0 (TnMinesReview, 1);
  g_autoptr (TnMinesTimeline) timeline = tn_mines_timeline_new (record);
  g_autoptr (TnMinesPosition) position = tn_mines_position_new (&record->setup, NULL);
  g_autoptr (TnCertainties) certainties = tn_certainties_new (position);
  const TnMinefield *field = tn_mines_timeline_get_field (timeline);
  Reviewer self = { review, position, certainties, record->start, .cancellable = cancellable };

  review->luck = 1;
  review->risks = g_array_new (FALSE, FALSE, sizeof (TnMinesRisk));
  g_array_set_clear_func (review->risks, clear_risk);

  for (guint move = 0; move < record->moves->len && !g_cancellable_is_cancelled (cancellable); move++) {
    TnMinesStep step = tn_mines_timeline_step (timeline);
    TnMinesReveal reveal = tn_mines_reveal_from_step (field, &step);

    if (reveal.n_cells > 0)
      review->counts[is_plainly_safe (&self, &reveal) ? TN_VERDICT_SAFE
                                                      : judge_in_full (&self, move, &reveal)]++;

    for (guint i = 0; i < step.n_changes; i++)
      position->faces[step.changes[i].cell] = field->faces[step.changes[i].cell];
    if (n_done != NULL)
      g_atomic_int_set (n_done, move + 1);
  }

  return g_cancellable_is_cancelled (cancellable) ? NULL : g_steal_pointer (&review);
}

static char *
word_guesses (guint n_forced, guint n_needless)
{
  if (n_needless == 0)
    /* Translators: a guess is forced when no cell is sure to be safe. */
    return g_strdup_printf (ngettext ("%'u guess was forced.", "%'u guesses were forced.", n_forced),
                            n_forced);
  if (n_forced == 0)
    /* Translators: a guess is needless when another cell is sure to be safe. */
    return g_strdup_printf (ngettext ("%'u guess was needless.", "%'u guesses were needless.", n_needless),
                            n_needless);

  return g_strdup_printf (
      /* Translators: the plural follows the first number. The second, all the guesses, is at least 2. */
      ngettext ("%'u of the %'u guesses was needless.", "%'u of the %'u guesses were needless.", n_needless),
      n_needless, n_forced + n_needless);
}

static char *
word_luck (const TnMinesReview *review)
{
  g_autofree char *chance = tn_mines_word_chance (review->luck);

  if (review->luck == 1)
    return g_strdup (_ ("No luck was needed before the last move."));
  if (review->approximate)
    /* Translators: %s is a chance, such as 25% or <1%. */
    return g_strdup_printf (_ ("The estimated chance of surviving that far was %s."), chance);

  /* Translators: %s is a chance, such as 25% or <1%. */
  return g_strdup_printf (_ ("The chance of surviving that far was %s."), chance);
}

char *
tn_mines_word_review (const TnMinesReview *review)
{
  guint n_forced = review->counts[TN_VERDICT_FORCED_GUESS];
  guint n_needless = review->counts[TN_VERDICT_NEEDLESS_GUESS];
  g_autoptr (GPtrArray) sentences = g_ptr_array_new_null_terminated (3, g_free, TRUE);

  if (review->risks->len == 0 && review->counts[TN_VERDICT_SAFE] == 0)
    return g_strdup (_ ("No cell was revealed."));
  if (review->risks->len == 0)
    /* Translators: a reveal is a move that uncovers a cell. */
    return g_strdup (_ ("Every reveal was proven safe, so no luck was needed."));

  if (n_forced + n_needless > 0)
    g_ptr_array_add (sentences, word_guesses (n_forced, n_needless));
  g_ptr_array_add (sentences, word_luck (review));
  if (review->counts[TN_VERDICT_PROVABLE_MINE] > 0)
    /* Translators: the numbers on the board proved that the cell was a mine. */
    g_ptr_array_add (sentences, g_strdup (_ ("The game ended on a provable mine.")));

  return g_strjoinv (" ", (char **) sentences->pdata);
}
