/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mines/explain/tn-guess-stages.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/tn-chance.h"

char *
tn_mines_word_chance (double chance)
{
  if (chance > 0 && chance < 0.01)
    /* Translators: a chance of less than one percent. */
    /* xgettext:no-c-format */
    return g_strdup (_ ("<1%"));
  if (chance > 0.99 && chance < 1)
    /* Translators: a chance of more than 99 percent. */
    /* xgettext:no-c-format */
    return g_strdup (_ (">99%"));

  /* Translators: a percentage, such as 25%. */
  return g_strdup_printf (_ ("%d%%"), tn_chance_to_percent (chance));
}

double
tn_mines_find_least_chance (const TnMinesPosition *position, const TnMinesOdds *odds)
{
  double least = 1;

  for (int cell = 0; cell < tn_mines_setup_count_cells (&position->setup); cell++)
    if (odds->chances[cell] >= 0)
      least = MIN (least, odds->chances[cell]);

  return least;
}

static int
find_partner (const TnMinesPosition *position, const TnMinesOdds *odds, int cell)
{
  const TnMinesSetup *setup = &position->setup;
  g_autoptr (TnMinesOdds) supposed = tn_mines_solve_supposing (position, &cell, 1);
  int partner = TN_NO_CELL;

  for (int other = 0; supposed != NULL && other < tn_mines_setup_count_cells (setup); other++)
    if (supposed->chances[other] == 1 && fabs (odds->chances[other] - 0.5) < TN_SAME_CHANCE &&
        (partner == TN_NO_CELL || tn_mines_setup_get_distance (setup, cell, other) <
                                      tn_mines_setup_get_distance (setup, cell, partner)))
      partner = other;

  return partner;
}

TnGuess
tn_guess_choose (const TnMinesPosition *position, const TnMinesOdds *odds)
{
  TnGuess guess = { .least_chance = tn_mines_find_least_chance (position, odds),
                    .approximate = odds->approximate };

  guess.cell = tn_mines_choose_move_with_reason (position, odds, &guess.reason);
  guess.chance = guess.cell != TN_NO_CELL ? odds->chances[guess.cell] : 1;
  guess.partner = guess.reason == TN_CHOSEN_AS_COIN_TOSS && fabs (guess.chance - 0.5) < TN_SAME_CHANCE
                      ? find_partner (position, odds, guess.cell)
                      : TN_NO_CELL;
  return guess;
}

gboolean
tn_guess_is_fifty_fifty (const TnGuess *guess)
{
  return guess->partner != TN_NO_CELL;
}

void
tn_guess_show_kind (const TnGuess *guess, TnHintStage *stage)
{
  if (guess->approximate)
    tn_hint_stage_say (stage, _ ("No safe cell was found, so you may have to guess."));
  else if (tn_guess_is_fifty_fifty (guess))
    tn_hint_stage_say (stage,
                       _ ("No cell is sure to be safe. Look for a 50/50 that nothing can ever settle."));
  else
    tn_hint_stage_say (stage,
                       _ ("No cell is sure to be safe, so you have to guess. Which cell is the best bet?"));
}

static void
say_why_best (const TnGuess *guess, const char *chance, TnHintStage *stage)
{
  g_autofree char *least = tn_mines_word_chance (guess->least_chance);

  /* Translators: %s is a chance, such as 25% or <1%. */
  tn_hint_stage_say (stage, _ ("The best guess is the marked cell, where the chance of a mine is %s."),
                     chance);

  if (guess->chance <= guess->least_chance + TN_SAME_CHANCE)
    tn_hint_stage_say (stage, _ ("No cell is safer."));
  else if (guess->reason == TN_CHOSEN_AS_COIN_TOSS)
    tn_hint_stage_say (stage, _ ("No number can ever tell it from a cell nearby, so waiting won’t help."));
  else if (g_str_equal (chance, least))
    tn_hint_stage_say (stage, _ ("That is about as safe as any cell."));
  else if (guess->reason == TN_CHOSEN_BY_ENDGAME)
    /* Translators: %s is a chance, such as 25% or <1%. */
    tn_hint_stage_say (
        stage, _ ("The safest cell has %s, but this one wins more often when the game is played to its end."),
        least);
  else if (guess->reason == TN_CHOSEN_BY_FORESIGHT)
    /* Translators: %s is a chance, such as 25% or <1%. */
    tn_hint_stage_say (stage, _ ("The safest cell has %s, but this one may spare you a 50/50 later."), least);
  else
    /* Translators: %s is a chance, such as 25% or <1%. */
    tn_hint_stage_say (
        stage, _ ("The safest cell has %s, but this one is likely to leave you a better next move."), least);
}

void
tn_guess_show_why (const TnGuess *guess, const TnMinesPosition *position, TnHintStage *stage)
{
  g_autofree char *chance = tn_mines_word_chance (guess->chance);

  tn_hint_stage_highlight (stage, guess->cell, TN_ROLE_GUESS);
  if (tn_guess_is_fifty_fifty (guess))
    tn_hint_stage_highlight (stage, guess->partner, TN_ROLE_SHADED);

  if (guess->approximate)
    /* Translators: %s is a chance, such as 25% or <1%. */
    tn_hint_stage_say (stage, _ ("Try the marked cell, where the estimated chance of a mine is %s."), chance);
  else if (tn_guess_is_fifty_fifty (guess))
    tn_hint_stage_say (stage, _ ("The marked cell and the shaded one are a true 50/50. Nothing that you open "
                                 "elsewhere can settle it, so take it now."));
  else
    say_why_best (guess, chance, stage);

  if (position->faces[guess->cell] == TN_FACE_FLAG)
    tn_hint_stage_say (stage, _ ("Your flag there is not proven."));
}

/* A layout that is chosen a cell at a time, each as its likelier contents given those before. */
typedef struct {
  const TnMinesPosition *position;
  double *chances; /* 0 or 1 for the cells that are proven or chosen. */
  TnLayoutCounter *counter;
  GArray *clues;
} Layout;

static gboolean
choose_mine (Layout *layout, int cell)
{
  int n_mines = layout->position->setup.n_mines;
  int n_undecided = 0;

  for (int other = 0; other < tn_mines_setup_count_cells (&layout->position->setup); other++) {
    n_mines -= layout->chances[other] == 1;
    n_undecided += layout->chances[other] > 0 && layout->chances[other] < 1;
  }

  tn_mines_list_clues (layout->position, layout->chances, g_array_set_size (layout->clues, 0));
  tn_layout_counter_run (layout->counter, (const TnClue *) layout->clues->data, (int) layout->clues->len,
                         n_undecided, n_mines);
  return tn_layout_counter_get_chance (layout->counter, cell) > 0.5;
}

static void
fill_around (Layout *layout, int number, TnHintStage *stage)
{
  int cells[8];
  int n_cells = tn_mines_setup_get_neighbours (&layout->position->setup, number, cells);

  tn_hint_stage_highlight (stage, number, TN_ROLE_CIRCLED);
  for (int i = 0; i < n_cells; i++) {
    double *chance = &layout->chances[cells[i]];

    if (*chance == TN_CHANCE_OPEN || tn_hint_stage_get_roles (stage, cells[i]) != 0)
      continue;

    if (*chance == 1) {
      tn_hint_stage_highlight (stage, cells[i], TN_ROLE_KNOWN_MINE);
    } else if (*chance > 0) {
      *chance = choose_mine (layout, cells[i]);
      tn_hint_stage_highlight (stage, cells[i], *chance == 1 ? TN_ROLE_SUPPOSED_MINE : TN_ROLE_SUPPOSED_SAFE);
    }
  }
}

void
tn_guess_show_doubt (
    const TnMinesPosition *position, const TnMinesOdds *odds, int cell, gboolean as_mine, TnHintStage *stage)
{
  int n_cells = tn_mines_setup_count_cells (&position->setup);
  g_autofree double *chances = g_memdup2 (odds->chances, n_cells * sizeof (double));
  g_autoptr (TnLayoutCounter) counter = tn_layout_counter_new (n_cells);
  g_autoptr (GArray) clues = g_array_new (FALSE, FALSE, sizeof (TnClue));
  Layout layout = { position, chances, counter, clues };
  int neighbours[8];
  int n_neighbours = tn_mines_setup_get_neighbours (&position->setup, cell, neighbours);
  gboolean touches_a_number = FALSE;

  chances[cell] = as_mine;
  tn_hint_stage_highlight (stage, cell, as_mine ? TN_ROLE_SUPPOSED_MINE : TN_ROLE_SUPPOSED_SAFE);
  for (int i = 0; i < n_neighbours; i++) {
    if (tn_face_is_open (position->faces[neighbours[i]])) {
      touches_a_number = TRUE;
      fill_around (&layout, neighbours[i], stage);
    }
  }

  tn_hint_stage_say (stage, "%s",
                     as_mine ? _ ("That cell could be a mine.") : _ ("That cell could be safe."));
  tn_hint_stage_say (stage, "%s",
                     touches_a_number ? _ ("The numbers would all fit with the mines placed as shown.")
                                      : _ ("No number touches it."));
}
