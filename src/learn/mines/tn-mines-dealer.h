/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/tn-random.h"
#include "learn/mines/tn-mines-drill.h"
#include "mines/explain/tn-proof.h"

/* Narrows an idea to some of its positions. */
typedef enum {
  TN_FORM_ANY,
  TN_FORM_PLAIN,         /* No flag touches the numbers. With a single number, the board has none at all. */
  TN_FORM_REDUCED,       /* Flags must be taken off the numbers. */
  TN_FORM_WHOLE_BOARD,   /* Of all-safe: a small game, to be played to its end. */
  TN_FORM_CHORD,         /* Of all-safe: a number with all its flags, and several cells to open. */
  TN_FORM_HOLE,          /* Of overlap: a number inside a wall, behind which three cells are safe. */
  TN_FORM_TRIANGLE,      /* Of overlap: the numbers share three cells. */
  TN_FORM_CORNER,        /* Of sum: three numbers that turn a corner. */
  TN_FORM_NONE_TO_SPARE, /* Of count: some numbers need every mine that is left. */
  TN_FORM_FIFTY_FIFTY,   /* Of guess. */
} TnMinesForm;

typedef struct {
  TnIdea idea;
  TnMinesForm form;
} TnMinesRecipe;

/* Every idea has drills but TN_IDEA_CHAIN, which is for what no short reason shows. */
gboolean tn_idea_has_drills (TnIdea idea);

/* A position from a random game, whose simplest step is the recipe's. From 1-1 on, single numbers prove no
 * safe cell in it, and the mines that they prove are flagged. */
TnDrill *tn_mines_deal_drill (TnMinesRecipe recipe, TnRandom *random);
