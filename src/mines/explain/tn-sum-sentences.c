/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The added numbers are circled on the board, and the subtracted ones are boxed. One number alone on its side
 * of a sum is named by its digit, and several are named by their shape. */

#include "mines/explain/tn-sum-sentences.h"

#include <glib/gi18n.h>

/* The numbers on one side of a sum. */
typedef struct {
  gboolean is_circled;
  guint n_numbers;
  int n_needed;
  int n_found;       /* The mines taken off. */
  gboolean overlaps; /* Two of the numbers share a cell. */
  TnNumberName first;
} Side;

typedef struct {
  TnHintStage *stage;
  const TnProof *proof;
  Side plus;
  Side minus;
  guint n_safe;
  guint n_mines;
} Speaker;

static Side
read_side (const TnMinesPosition *position, const GArray *clues, gboolean is_circled)
{
  Side side = { is_circled, clues->len };

  for (guint i = 0; i < clues->len; i++) {
    const TnClue *clue = &g_array_index (clues, TnClue, i);

    if (i == 0)
      side.first = tn_hint_stage_name (position, clue->source);
    side.n_needed += clue->n_mines;
    side.n_found += position->faces[clue->source] - clue->n_mines;
    for (int j = 0; j < clue->n_cells; j++)
      side.overlaps |= tn_clues_count_containing (clues, clue->cells[j]) > 1;
  }

  return side;
}

static void
say_group_need (TnHintStage *stage, const Side *side)
{
  int n = side->n_needed;

  if (side->is_circled && side->n_found > 0)
    tn_hint_stage_say (stage,
                       ngettext ("The circled numbers still need %d mine in all.",
                                 "The circled numbers still need %d mines in all.", n),
                       n);
  else if (side->is_circled)
    tn_hint_stage_say (
        stage,
        ngettext ("The circled numbers need %d mine in all.", "The circled numbers need %d mines in all.", n),
        n);
  else if (side->n_found > 0)
    /* Translators: a boxed number has a square drawn around it. */
    tn_hint_stage_say (stage,
                       ngettext ("The boxed numbers still need %d mine in all.",
                                 "The boxed numbers still need %d mines in all.", n),
                       n);
  else
    tn_hint_stage_say (
        stage,
        ngettext ("The boxed numbers need %d mine in all.", "The boxed numbers need %d mines in all.", n), n);
}

static void
say_need (TnHintStage *stage, const Side *side)
{
  int n = side->n_needed;

  if (side->n_numbers > 1)
    say_group_need (stage, side);
  else if (side->n_found > 0 && n == 1)
    /* Translators: in hints, %s is a number on the board, such as 3, unless a comment says otherwise. */
    tn_hint_stage_say (stage,
                       ngettext ("The %s has one mine already and needs one more.",
                                 "The %s has %d mines already and needs one more.", side->n_found),
                       side->first.text, side->n_found);
  else if (side->n_found > 0)
    tn_hint_stage_say (stage,
                       ngettext ("The %s has %d mine already and needs %d more.",
                                 "The %s has %d mines already and needs %d more.", side->n_found),
                       side->first.text, side->n_found, n);
  else
    tn_hint_stage_say (stage, ngettext ("The %s needs one mine.", "The %s needs %d mines.", n),
                       side->first.text, n);
}

static void
say_allowance (TnHintStage *stage, const Side *side)
{
  int n = side->n_needed;

  if (side->n_numbers > 1 && side->n_found > 0)
    tn_hint_stage_say (stage,
                       ngettext ("Together the boxed numbers allow only %d more mine in the shaded cells.",
                                 "Together the boxed numbers allow only %d more mines in the shaded cells.",
                                 n),
                       n);
  else if (side->n_numbers > 1)
    tn_hint_stage_say (stage,
                       ngettext ("Together the boxed numbers allow only %d mine in the shaded cells.",
                                 "Together the boxed numbers allow only %d mines in the shaded cells.", n),
                       n);
  else if (side->n_found > 0 && n == 1)
    tn_hint_stage_say (
        stage,
        ngettext ("The %s has one mine already, so it allows only one more in the shaded cells.",
                  "The %s has %d mines already, so it allows only one more in the shaded cells.",
                  side->n_found),
        side->first.text, side->n_found);
  else if (side->n_found > 0)
    tn_hint_stage_say (
        stage,
        ngettext ("The %s has %d mine already, so it allows only %d more in the shaded cells.",
                  "The %s has %d mines already, so it allows only %d more in the shaded cells.",
                  side->n_found),
        side->first.text, side->n_found, n);
  else
    tn_hint_stage_say (stage,
                       ngettext ("The %s allows only one mine in the shaded cells.",
                                 "The %s allows only %d mines in the shaded cells.", n),
                       side->first.text, n);
}

static void
say_rest_is_safe (const Speaker *self)
{
  if (self->minus.n_numbers > 1)
    /* Translators: “their” means the numbers of the sentence before. */
    tn_hint_stage_say (self->stage, "%s",
                       ngettext ("So their other covered cell is safe.",
                                 "So their other covered cells are safe.", self->n_safe));
  else
    /* Translators: “its” means the number of the sentence before. */
    tn_hint_stage_say (self->stage, "%s",
                       ngettext ("So its other covered cell is safe.", "So its other covered cells are safe.",
                                 self->n_safe));
}

static void
say_all_mines (const Speaker *self)
{
  guint n = self->n_mines;

  if (self->plus.n_found == 0 && self->proof->cleared->len == 0) {
    tn_hint_stage_say (self->stage,
                       ngettext ("This %s touches only one covered cell, so that cell is a mine.",
                                 "This %s touches only %u covered cells, so each of them is a mine.", n),
                       self->plus.first.text, n);
    return;
  }

  say_need (self->stage, &self->plus);
  /* Translators: “it” is the number of the sentence before. */
  tn_hint_stage_say (self->stage,
                     ngettext ("It has only one covered cell left, so that cell is a mine.",
                               "It has only %u covered cells left, so each of them is a mine.", n),
                     n);
}

static void
say_all_safe (const Speaker *self)
{
  int n = self->minus.n_found;

  if (n == 0)
    tn_hint_stage_say (self->stage, _ ("An empty cell touches no mines."));
  else
    tn_hint_stage_say (
        self->stage,
        ngettext ("This %s already touches its one mine.", "This %s already touches its %d mines.", n),
        self->minus.first.text, n);
  say_rest_is_safe (self);
}

/* Every cell of the added numbers is shaded, and they need as many mines as the subtracted ones. */
static void
say_subset (const Speaker *self)
{
  const Side *minus = &self->minus;

  say_need (self->stage, &self->plus);
  tn_hint_stage_say (self->stage, "%s",
                     ngettext ("The missing mine must be in the shaded cells.",
                               "The missing mines must be in the shaded cells.", self->plus.n_needed));

  if (minus->n_numbers > 1)
    tn_hint_stage_say (self->stage, _ ("That gives the boxed numbers all they need."));
  else if (minus->n_found > 0)
    tn_hint_stage_say (self->stage,
                       ngettext ("That gives the %s all it needs, as it has one mine already.",
                                 "That gives the %s all it needs, as it has %d mines already.",
                                 minus->n_found),
                       minus->first.text, minus->n_found);
  else
    tn_hint_stage_say (self->stage, _ ("That gives the %s all it needs."), minus->first.text);
  say_rest_is_safe (self);
}

/* The added numbers need more mines than the subtracted ones allow in the shaded cells. */
static void
say_surplus (const Speaker *self)
{
  guint n = self->n_mines;

  say_allowance (self->stage, &self->minus);
  say_need (self->stage, &self->plus);
  if (self->plus.n_numbers > 1)
    tn_hint_stage_say (
        self->stage,
        ngettext ("So their other covered cell is a mine.", "So their other %u covered cells are mines.", n),
        n);
  else
    tn_hint_stage_say (
        self->stage,
        ngettext ("So its other covered cell is a mine.", "So its other %u covered cells are mines.", n), n);

  if (self->n_safe == 0)
    return;

  if (self->minus.n_numbers > 1)
    tn_hint_stage_say (self->stage,
                       _ ("The rest lie in the shaded cells, and give the boxed numbers all they need."));
  else
    tn_hint_stage_say (self->stage,
                       ngettext ("The last mine is in the shaded cells, and gives the %s all it needs.",
                                 "The rest lie in the shaded cells, and give the %s all it needs.",
                                 self->minus.n_needed),
                       self->minus.first.text);
  say_rest_is_safe (self);
}

/* With a cell counted twice on one side, the sum is all that there is to say. */
static void
say_totals (const Speaker *self)
{
  say_need (self->stage, &self->plus);
  say_need (self->stage, &self->minus);
  tn_hint_stage_say (self->stage, _ ("A mine counts for every number that it touches."));

  if (self->n_mines == 0)
    /* Translators: a ticked cell has a check mark drawn on it. */
    tn_hint_stage_say (self->stage, "%s",
                       ngettext ("The totals work out only if the ticked cell is safe.",
                                 "The totals work out only if the ticked cells are safe.", self->n_safe));
  else
    tn_hint_stage_say (self->stage, "%s",
                       ngettext ("The totals work out only with a mine at the new flag.",
                                 "The totals work out only with mines at the new flags.", self->n_mines));
  if (self->n_mines > 0 && self->n_safe > 0)
    tn_hint_stage_say (self->stage, "%s",
                       ngettext ("That leaves no mine for the ticked cell.",
                                 "That leaves no mine for the ticked cells.", self->n_safe));
}

static void
say_row (const Speaker *self)
{
  if (self->proof->idea == TN_IDEA_1_2_1) {
    say_need (self->stage, &self->plus);
    tn_hint_stage_say (
        self->stage,
        _ ("Two mines side by side would be too many for one of the boxed numbers, so they lie apart."));
  } else {
    if (self->proof->known->len > 0)
      tn_hint_stage_say (self->stage, _ ("Leave out the mines already found."));
    tn_hint_stage_say (self->stage,
                       _ ("Each circled number needs 2 mines, but the boxed number beside it allows only one "
                          "in the cells they share. So both middle cells are mines."));
  }

  tn_hint_stage_say (self->stage, _ ("That gives the boxed numbers all they need."));
  say_rest_is_safe (self);
}

/* The counter is subtracted: the added numbers use up every mine, even when they share as many as they can.
 */
static void
say_count_used_up (const Speaker *self)
{
  int n = self->minus.n_needed;

  say_need (self->stage, &self->plus);
  if (self->minus.n_numbers > 0)
    /* Translators: “they” are the circled numbers. */
    tn_hint_stage_say (self->stage,
                       ngettext ("Around the boxes they can share only %d mine.",
                                 "Around the boxes they can share only %d mines.", n),
                       n);

  if (self->n_mines > 0)
    /* Translators: “they” are the circled numbers. */
    tn_hint_stage_say (self->stage, "%s",
                       ngettext ("To have enough, they must share a mine at the new flag.",
                                 "To have enough, they must share mines at the new flags.", self->n_mines));
  if (self->n_safe > 0)
    tn_hint_stage_say (self->stage, "%s",
                       ngettext ("That uses up every mine, so the ticked cell is safe.",
                                 "That uses up every mine, so the ticked cells are safe.", self->n_safe));
}

/* The counter is added: the numbers can't take all the mines, or only just can. */
static void
say_count_left_over (const Speaker *self)
{
  guint n = self->n_mines;

  if (self->minus.n_numbers == 0) {
    tn_hint_stage_say (self->stage,
                       ngettext ("Only one covered cell is left, so it is a mine.",
                                 "Only %u covered cells are left, so each of them is a mine.", n),
                       n);
    return;
  }

  say_allowance (self->stage, &self->minus);
  if (n > 0)
    tn_hint_stage_say (self->stage,
                       ngettext ("So the cell outside the shading is a mine.",
                                 "So the %u cells outside the shading are mines.", n),
                       n);
  if (self->n_safe > 0)
    tn_hint_stage_say (
        self->stage, "%s",
        ngettext (
            "If two of the numbers shared a mine, too few would fit. So the cell that they share is safe.",
            "If two of the numbers shared a mine, too few would fit. So the cells that they share are safe.",
            self->n_safe));
}

static void
say_count (const Speaker *self)
{
  int n_left = self->proof->n_mines_left;

  if (n_left == 0) {
    tn_hint_stage_say (self->stage,
                       _ ("Every mine has been found, so all the other covered cells are safe."));
    return;
  }

  tn_hint_stage_say (self->stage, ngettext ("One mine is left.", "%'d mines are left.", n_left), n_left);
  if (self->proof->counter < 0)
    say_count_used_up (self);
  else if (self->plus.n_numbers > 0)
    say_totals (self);
  else
    say_count_left_over (self);
}

void
tn_say_sum (TnHintStage *stage, const TnMinesPosition *position, const TnProof *proof)
{
  Speaker self = { stage,
                   proof,
                   read_side (position, proof->plus, TRUE),
                   read_side (position, proof->minus, FALSE),
                   proof->safe->len,
                   proof->mines->len };

  if (proof->sequel != NULL)
    self.n_safe += proof->sequel->safe->len;

  if (proof->idea == TN_IDEA_ALL_MINES)
    say_all_mines (&self);
  else if (proof->idea == TN_IDEA_ALL_SAFE)
    say_all_safe (&self);
  else if (proof->sequel != NULL)
    say_row (&self);
  else if (proof->counter != 0)
    say_count (&self);
  else if (self.plus.overlaps || self.minus.overlaps)
    say_totals (&self);
  else if (self.n_mines == 0)
    say_subset (&self);
  else
    say_surplus (&self);
}
