/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Rejection sampling: small random games are played, and each time that single numbers run out, the position
 * is tried as a drill. The drills of single numbers are the positions after a first click. */

#include "learn/mines/tn-mines-dealer.h"

#include "learn/mines/tn-small-game.h"
#include "mines/explain/tn-guess-stages.h"
#include "mines/explain/tn-prover.h"
#include "mines/explain/tn-sum-search.h"

/* After this many games the search goes on from a fixed seed, which the tests show to need fewer. */
#define MOST_GAMES 10000

/* Smaller openings are few, and would come up again and again. */
#define LEAST_CELLS_OPEN 10

/* A drill's sum has no more numbers than this. */
#define MOST_NUMBERS 3

/* By how much the safest guesses must beat all the others, and how many may be tied. */
#define CLEAR_GAP 0.1
#define MOST_BEST_GUESSES 8

/* With more unknown cells than this, a guess is too much to work out. */
#define MOST_CELLS_GUESSED 16

/* A position that is being tried. */
typedef struct {
  TnMinesRecipe recipe;
  TnMinesPosition *position;
  TnMinesOdds *odds;
  TnMinesTask task;
} Candidate;

static void
clear_candidate (Candidate *self)
{
  g_clear_pointer (&self->position, tn_mines_position_free);
  g_clear_pointer (&self->odds, tn_mines_odds_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Candidate, clear_candidate)

gboolean
tn_idea_has_drills (TnIdea idea)
{
  return idea != TN_IDEA_CHAIN;
}

/* Whether it is for the first lesson, which comes before flags. */
static gboolean
is_for_first_lesson (TnMinesRecipe recipe)
{
  return recipe.idea == TN_IDEA_ALL_SAFE &&
         (recipe.form == TN_FORM_PLAIN || recipe.form == TN_FORM_WHOLE_BOARD);
}

static TnMinesSetup
choose_setup (TnMinesRecipe recipe)
{
  if (is_for_first_lesson (recipe))
    return (TnMinesSetup) { 6, 6, 4, TN_BOARD_OPENING };
  if (recipe.idea <= TN_IDEA_ALL_SAFE)
    return (TnMinesSetup) { 6, 6, 7, TN_BOARD_OPENING };

  return (TnMinesSetup) { 7, 7, recipe.idea == TN_IDEA_GUESS ? 11 : 9, TN_BOARD_OPENING };
}

static gboolean
touches_a_one (const TnMinesPosition *position, int cell)
{
  int neighbours[8];

  for (int i = tn_mines_setup_get_neighbours (&position->setup, cell, neighbours); i-- > 0;)
    if (position->faces[neighbours[i]] == 1)
      return TRUE;

  return FALSE;
}

/* Takes away a flag that only a number with other flags can put back. */
static gboolean
hide_a_flag (Candidate *self)
{
  self->task = TN_MINES_TASK_FLAG;
  for (int cell = 0; cell < tn_mines_setup_count_cells (&self->position->setup); cell++) {
    if (self->position->faces[cell] == TN_FACE_FLAG && !touches_a_one (self->position, cell)) {
      self->position->faces[cell] = TN_FACE_COVERED;
      return TRUE;
    }
  }

  return FALSE;
}

static gboolean
turns_a_corner (const TnMinesSetup *setup, const TnProof *proof)
{
  const GArray *lone = proof->plus->len == 1 ? proof->plus : proof->minus;
  const GArray *pair = proof->plus->len == 1 ? proof->minus : proof->plus;
  int corner = g_array_index (lone, TnClue, 0).source;
  int a = ABS (g_array_index (pair, TnClue, 0).source - corner);
  int b = ABS (g_array_index (pair, TnClue, 1).source - corner);

  return MIN (a, b) == 1 && MAX (a, b) == setup->width;
}

static gboolean
has_form (const Candidate *self, const TnProof *proof)
{
  switch (self->recipe.form) {
  case TN_FORM_PLAIN:
    return proof->known->len == 0;
  case TN_FORM_REDUCED:
    return proof->known->len > 0;
  case TN_FORM_CHORD:
    return proof->safe->len > 1;
  case TN_FORM_HOLE:
    return proof->shaded->len == 2 && proof->safe->len == 3 && proof->mines->len == 0;
  case TN_FORM_TRIANGLE:
    return proof->shaded->len == 3;
  case TN_FORM_CORNER:
    return turns_a_corner (&self->position->setup, proof);
  case TN_FORM_NONE_TO_SPARE:
    return proof->plus->len > 0 && proof->minus->len == 0 && proof->mines->len == 0;
  default:
    return TRUE;
  }
}

/* Whether the idea of an earlier lesson settles a cell. The parts of a 1-2-1 or a 1-2-2-1 don't count. */
static gboolean
has_easier_step (const Candidate *self, const TnProof *proof)
{
  g_autoptr (TnKnowledge) knowledge = tn_knowledge_new (self->position, self->odds, TN_NO_CELL);
  g_autoptr (TnSumSearch) search = tn_sum_search_new (knowledge);
  TnSumLimits limits = { proof->counter != 0 ? TN_MOST_CLUES_IN_SUM : 2, TN_WITHOUT_COUNTER,
                         proof->idea - 1 };
  TnSum sum;

  for (int cell = 0; cell < tn_mines_setup_count_cells (&self->position->setup); cell++)
    if (tn_knowledge_is_unknown (knowledge, cell) &&
        (self->odds->chances[cell] == 0 || self->odds->chances[cell] == 1) &&
        (proof->sequel == NULL || !tn_proof_settles (proof, cell)) &&
        tn_sum_search_find (search, cell, limits, &sum))
      return TRUE;

  return FALSE;
}

/* The first step is the drill. If it finds only mines, a single number must then find a safe cell. */
static gboolean
suits_proof (Candidate *self)
{
  int cell;
  g_autoptr (GPtrArray) proofs = tn_prove_any_safe (self->position, self->odds, TN_NO_CELL, &cell, NULL);
  const TnProof *first = proofs->pdata[0];
  const TnProof *last = tn_proofs_get_last (proofs);

  if (proofs->len > 2 || (last != first && last->idea != TN_IDEA_ALL_SAFE))
    return FALSE;

  /* With no flags, a safe cell takes two steps. Both are by a 1. */
  if (is_for_first_lesson (self->recipe)) {
    self->task = self->recipe.form == TN_FORM_WHOLE_BOARD ? TN_MINES_TASK_WIN : TN_MINES_TASK_OPEN;
    return first->idea == TN_IDEA_ALL_MINES && first->mines->len == 1 && last->known->len == 1;
  }

  if (self->recipe.form == TN_FORM_CHORD)
    self->task = TN_MINES_TASK_CHORD;
  else
    self->task = last == first ? TN_MINES_TASK_OPEN : TN_MINES_TASK_FLAG;

  return first->idea == self->recipe.idea &&
         first->plus->len + first->minus->len <= MOST_NUMBERS + (first->sequel != NULL) &&
         has_form (self, first) && (first->idea <= TN_IDEA_1_1 || !has_easier_step (self, first));
}

static int
count_chances (const Candidate *self, double from, double to)
{
  int n = 0;

  for (int cell = 0; cell < tn_mines_setup_count_cells (&self->position->setup); cell++)
    n += self->odds->chances[cell] > from - TN_SAME_CHANCE && self->odds->chances[cell] < to + TN_SAME_CHANCE;

  return n;
}

/* The right cells stand out from the rest, and the hint agrees with them. */
static gboolean
suits_guess (Candidate *self)
{
  double least = tn_mines_find_least_chance (self->position, self->odds);
  int n_best = count_chances (self, least, least);
  int n_unknown = count_chances (self, 0, 0.99);
  TnGuess guess;

  if (self->recipe.form == TN_FORM_FIFTY_FIFTY) {
    self->task = TN_MINES_TASK_FIFTY_FIFTY;
    if (count_chances (self, 0.5, 0.5) != 2 || count_chances (self, 0, 0.45) == 0)
      return FALSE;
  } else {
    self->task = TN_MINES_TASK_GUESS;
    if (n_best > MOST_BEST_GUESSES || n_best != count_chances (self, least, least + CLEAR_GAP) ||
        n_best == n_unknown || n_unknown > MOST_CELLS_GUESSED)
      return FALSE;
  }

  guess = tn_guess_choose (self->position, self->odds);
  if (self->task == TN_MINES_TASK_FIFTY_FIFTY)
    return tn_guess_is_fifty_fifty (&guess);

  return guess.reason != TN_CHOSEN_AS_COIN_TOSS && guess.chance <= least + TN_SAME_CHANCE;
}

static gboolean
suits (Candidate *self, const TnSmallGame *game)
{
  if ((self->odds->n_safe == 0) != (self->recipe.idea == TN_IDEA_GUESS))
    return FALSE;

  /* The animation of a win would cover the answer, and a whole game should take more than one step. */
  if (tn_small_game_would_win (game, self->odds->chances))
    return FALSE;

  /* In the first lessons, no click may be answered with an idea from a later one. Before a guess, no mine is
   * left to flag. */
  if ((self->recipe.idea <= TN_IDEA_ALL_SAFE || self->recipe.idea == TN_IDEA_GUESS) &&
      self->odds->n_safe + count_chances (self, 1, 1) != tn_small_game_count_plain_cells (game))
    return FALSE;

  if (self->recipe.idea == TN_IDEA_GUESS)
    return suits_guess (self);
  if (self->recipe.idea == TN_IDEA_ALL_MINES && self->recipe.form == TN_FORM_REDUCED)
    return hide_a_flag (self);

  return suits_proof (self);
}

/* NULL if the game's position does not suit the recipe. */
static TnDrill *
try_position (const TnSmallGame *game, TnMinesRecipe recipe)
{
  g_auto (Candidate) candidate = { recipe, tn_small_game_get_position (game) };
  guint8 mines[TN_SMALL_GAME_MOST_CELLS];

  candidate.odds = tn_mines_solve (candidate.position, NULL);
  if (!suits (&candidate, game))
    return NULL;

  tn_small_game_get_mines (game, mines);
  return tn_mines_drill_new (candidate.position, mines, candidate.task);
}

/* A quick filter, so that the prover sees few positions. A 1-2-1 or a 1-2-2-1 outranks its parts. */
static gboolean
is_promising (const TnSmallGame *game, TnMinesRecipe recipe)
{
  TnPairs pairs;

  if (__builtin_popcountll (game->open) < LEAST_CELLS_OPEN)
    return FALSE;
  if (recipe.idea == TN_IDEA_1_2_1 || recipe.idea == TN_IDEA_1_2_2_1)
    return tn_small_game_has_row (game, recipe.idea == TN_IDEA_1_2_1 ? "121" : "1221");
  if (recipe.form == TN_FORM_FIFTY_FIFTY)
    return tn_small_game_has_coin_toss (game);
  if (recipe.idea <= TN_IDEA_1_2 &&
      (tn_small_game_has_row (game, "121") || tn_small_game_has_row (game, "1221")))
    return FALSE;

  pairs = tn_small_game_find_pairs (game);
  if (recipe.idea == TN_IDEA_1_1)
    return pairs.has_1_1;

  return !pairs.has_1_1 && pairs.has_1_2 == (recipe.idea == TN_IDEA_1_2) &&
         pairs.has_any == (recipe.idea <= TN_IDEA_OVERLAP);
}

static TnDrill *
try_first_click (TnSmallGame *game, TnMinesRecipe recipe)
{
  TnSmallGame finished = *game;

  if (!tn_small_game_play_singles (&finished))
    return NULL;

  if (!is_for_first_lesson (recipe) && (recipe.idea == TN_IDEA_ALL_SAFE || recipe.form == TN_FORM_REDUCED))
    tn_small_game_flag (game);
  return try_position (game, recipe);
}

static TnDrill *
try_whole_game (TnSmallGame *game, TnMinesRecipe recipe, TnRandom *random)
{
  while (!tn_small_game_play_singles (game)) {
    TnDrill *drill = is_promising (game, recipe) ? try_position (game, recipe) : NULL;

    if (drill != NULL || !tn_small_game_open_any (game, random))
      return drill;
  }

  return NULL;
}

static TnDrill *
search (TnMinesRecipe recipe, TnRandom *random)
{
  TnMinesSetup setup = choose_setup (recipe);
  TnDrill *drill = NULL;
  TnSmallGame game;

  tn_small_game_init (&game, &setup);
  for (int i = 0; i < MOST_GAMES && drill == NULL; i++) {
    tn_small_game_restart (&game, random);
    drill = recipe.idea <= TN_IDEA_ALL_SAFE ? try_first_click (&game, recipe)
                                            : try_whole_game (&game, recipe, random);
  }

  return drill;
}

TnDrill *
tn_mines_deal_drill (TnMinesRecipe recipe, TnRandom *random)
{
  TnRandom last_resort = tn_random_from_seed (0);
  TnDrill *drill;

  g_return_val_if_fail (tn_idea_has_drills (recipe.idea), NULL);

  drill = search (recipe, random);
  return drill != NULL ? drill : search (recipe, &last_resort);
}
