/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mines/explain/tn-proof.h"

static const char *const idea_names[TN_N_IDEAS] = {
  "all-mines", "all-safe", "1-1", "1-2", "1-2-1", "1-2-2-1", "overlap", "sum", "count", "chain", "guess",
};

TnProof *
tn_proof_new (TnIdea idea)
{
  TnProof *proof = g_new (TnProof, 1);

  *proof = (TnProof) {
    .idea = idea,
    .plus = g_array_new (FALSE, FALSE, sizeof (TnClue)),
    .minus = g_array_new (FALSE, FALSE, sizeof (TnClue)),
    .known = tn_cells_new (),
    .cleared = tn_cells_new (),
    .shaded = tn_cells_new (),
    .safe = tn_cells_new (),
    .mines = tn_cells_new (),
    .trial = g_array_new (FALSE, FALSE, sizeof (TnTrialStep)),
  };
  return proof;
}

void
tn_proof_free (TnProof *proof)
{
  g_array_unref (proof->plus);
  g_array_unref (proof->minus);
  g_array_unref (proof->known);
  g_array_unref (proof->cleared);
  g_array_unref (proof->shaded);
  g_array_unref (proof->safe);
  g_array_unref (proof->mines);
  g_array_unref (proof->trial);
  g_clear_pointer (&proof->sequel, tn_proof_free);
  g_free (proof);
}

gboolean
tn_proof_settles (const TnProof *proof, int cell)
{
  return tn_cells_contain (proof->safe, cell) || tn_cells_contain (proof->mines, cell) ||
         (proof->sequel != NULL && tn_proof_settles (proof->sequel, cell));
}

const char *
tn_idea_to_string (TnIdea idea)
{
  return idea_names[idea];
}

gboolean
tn_idea_from_string (const char *name, TnIdea *idea)
{
  for (TnIdea candidate = 0; candidate < TN_N_IDEAS; candidate++) {
    if (g_str_equal (name, idea_names[candidate])) {
      *idea = candidate;
      return TRUE;
    }
  }

  return FALSE;
}

TnIdea
tn_proofs_get_idea (const GPtrArray *proofs)
{
  TnIdea hardest = TN_IDEA_ALL_MINES;

  for (guint i = 0; i < proofs->len; i++)
    hardest = MAX (hardest, ((const TnProof *) proofs->pdata[i])->idea);

  return hardest;
}

gboolean
tn_cells_contain (const GArray *cells, int cell)
{
  for (guint i = 0; i < cells->len; i++)
    if (g_array_index (cells, int, i) == cell)
      return TRUE;

  return FALSE;
}

gboolean
tn_clue_contains (const TnClue *clue, int cell)
{
  for (int i = 0; i < clue->n_cells; i++)
    if (clue->cells[i] == cell)
      return TRUE;

  return FALSE;
}

int
tn_clues_count_containing (const GArray *clues, int cell)
{
  int count = 0;

  for (guint i = 0; i < clues->len; i++)
    count += tn_clue_contains (&g_array_index (clues, TnClue, i), cell);

  return count;
}
