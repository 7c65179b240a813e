/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mines/tn-mines-setup.h"

#include <glib/gi18n.h>

#include "core/tn-error.h"

static const TnMinesSetup levels[] = {
  [TN_DIFFICULTY_BEGINNER] = { 9, 9, 10 },
  [TN_DIFFICULTY_INTERMEDIATE] = { 16, 16, 40 },
  [TN_DIFFICULTY_EXPERT] = { 30, 16, 99 },
};

static const char *const kind_names[TN_N_BOARD_KINDS] = {
  [TN_BOARD_CLASSIC] = "classic",
  [TN_BOARD_OPENING] = "opening",
  [TN_BOARD_NO_GUESS] = "no-guess",
};

TnMinesSetup
tn_mines_setup_for_difficulty (TnDifficulty difficulty, TnBoardKind kind)
{
  TnMinesSetup setup;

  g_return_val_if_fail (difficulty < TN_DIFFICULTY_CUSTOM, levels[0]);

  setup = levels[difficulty];
  setup.kind = kind;
  return setup;
}

TnMinesSetup
tn_mines_setup_custom (int width, int height, int n_mines, TnBoardKind kind)
{
  TnMinesSetup setup = { .kind = kind };

  setup.width = CLAMP (width, TN_MINES_MIN_CUSTOM_SIDE, TN_MINES_MAX_SIDE);
  setup.height = CLAMP (height, TN_MINES_MIN_CUSTOM_SIDE, TN_MINES_MAX_SIDE);
  setup.n_mines = CLAMP (n_mines, 1, tn_mines_setup_count_cells (&setup) - 1);
  return setup;
}

TnDifficulty
tn_mines_setup_get_difficulty (const TnMinesSetup *setup)
{
  for (TnDifficulty difficulty = TN_DIFFICULTY_BEGINNER; difficulty < TN_DIFFICULTY_CUSTOM; difficulty++) {
    TnMinesSetup level = tn_mines_setup_for_difficulty (difficulty, setup->kind);

    if (tn_mines_setup_equal (setup, &level))
      return difficulty;
  }

  return TN_DIFFICULTY_CUSTOM;
}

gboolean
tn_mines_setup_equal (const TnMinesSetup *a, const TnMinesSetup *b)
{
  return a->width == b->width && a->height == b->height && a->n_mines == b->n_mines && a->kind == b->kind;
}

gboolean
tn_mines_setup_check (const TnMinesSetup *setup, GError **error)
{
  if (MIN (setup->width, setup->height) < 1 || MAX (setup->width, setup->height) > TN_MINES_MAX_SIDE)
    /* Translators: a width and a height, then the shortest and the longest side allowed. */
    return tn_fail (error, _ ("The board is %d × %d, but its sides must be from %d to %d"), setup->width,
                    setup->height, 1, TN_MINES_MAX_SIDE);

  if (setup->n_mines < 0 || setup->n_mines >= tn_mines_setup_count_cells (setup))
    return tn_fail (error, _ ("The number of mines is %'d, but on this board it must be from 0 to %'d"),
                    setup->n_mines, tn_mines_setup_count_cells (setup) - 1);

  if ((guint) setup->kind >= TN_N_BOARD_KINDS)
    return tn_fail (error, _ ("The kind of board is unknown"));

  return TRUE;
}

const char *
tn_board_kind_to_string (TnBoardKind kind)
{
  g_return_val_if_fail (kind < TN_N_BOARD_KINDS, NULL);

  return kind_names[kind];
}

gboolean
tn_board_kind_from_string (const char *name, TnBoardKind *kind)
{
  for (TnBoardKind candidate = TN_BOARD_CLASSIC; candidate < TN_N_BOARD_KINDS; candidate++) {
    if (g_ascii_strcasecmp (name, kind_names[candidate]) == 0) {
      *kind = candidate;
      return TRUE;
    }
  }

  return FALSE;
}
