/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mines/explain/tn-hint-stage.h"
#include "mines/solver/tn-mines-guess.h"

/* Chances that differ by less than this differ only by rounding. */
#define TN_SAME_CHANCE 1e-9

/* The best move in a position that has no safe cell. */
typedef struct {
  int cell; /* TN_NO_CELL if only mines are left. */
  TnChoiceReason reason;
  double chance;
  double least_chance; /* That of the safest cell. */
  int partner;         /* In a true 50/50, the nearest cell that is a mine if this one is safe. */
  gboolean approximate;
} TnGuess;

TnGuess tn_guess_choose (const TnMinesPosition *position, const TnMinesOdds *odds);

/* Whether it is one of two even choices that nothing can ever settle. */
gboolean tn_guess_is_fifty_fifty (const TnGuess *guess);

/* These add to a stage. The first says what kind of guess it is, and the second which cell, and why. */
void tn_guess_show_kind (const TnGuess *guess, TnHintStage *stage);
void tn_guess_show_why (const TnGuess *guess, const TnMinesPosition *position, TnHintStage *stage);

/* Shows that a cell which the odds leave in doubt could be a mine, or could be safe, by a layout around it in
 * which it is. */
void tn_guess_show_doubt (
    const TnMinesPosition *position, const TnMinesOdds *odds, int cell, gboolean as_mine, TnHintStage *stage);

double tn_mines_find_least_chance (const TnMinesPosition *position, const TnMinesOdds *odds);

/* A translated percentage that is 0 or 100 only for a certainty. Free it with g_free(). */
char *tn_mines_word_chance (double chance);
