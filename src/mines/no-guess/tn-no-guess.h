/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "core/tn-random.h"
#include "mines/tn-mines-setup.h"

/* Effort is counted and not timed, so that a seed gives the same outcome on any machine. */
#define TN_NO_GUESS_MOMENT 150000      /* A few milliseconds' worth. */
#define TN_NO_GUESS_PATIENCE 150000000 /* A few seconds' worth. */

#define TN_NO_GUESS_ERROR (tn_no_guess_error_quark ())

typedef enum {
  TN_NO_GUESS_ERROR_IMPOSSIBLE,
  TN_NO_GUESS_ERROR_NOT_FOUND,
} TnNoGuessError;

GQuark tn_no_guess_error_quark (void);

/* The hardest reasoning that a board needs. */
typedef enum {
  TN_GRADE_ANY,
  TN_GRADE_EASY,   /* Single clues finish it, the mine counter among them. */
  TN_GRADE_MEDIUM, /* It also needs two numbers together, and no more. */
  TN_GRADE_HARD,   /* It needs more. */
} TnGrade;

/* Reads "easy", "medium" or "hard". */
gboolean tn_grade_from_string (const char *name, TnGrade *grade);

/* Lays out mines so that `start` is an opening from which logic alone finishes the board. The standard levels
 * are uniform among such boards. The effort decides only when to give up, never which board is found.
 * Returns a byte for each cell, 1 for a mine, or NULL with an error. Free it with g_free(). */
guint8 *tn_no_guess_generate (const TnMinesSetup *setup,
                              int start,
                              TnRandom *random,
                              gint64 effort,
                              GCancellable *cancellable,
                              GError **error);

/* The same for a board of exactly one grade. */
guint8 *tn_no_guess_generate_graded (const TnMinesSetup *setup,
                                     int start,
                                     TnGrade grade,
                                     TnRandom *random,
                                     gint64 effort,
                                     GCancellable *cancellable,
                                     GError **error);

/* Fewer mines to try when no board was found: at most about as dense as Expert. It may be 0. */
static inline int
tn_no_guess_suggest_mines (const TnMinesSetup *setup)
{
  return MIN (setup->n_mines * 3 / 4, tn_mines_setup_count_cells (setup) / 5);
}
