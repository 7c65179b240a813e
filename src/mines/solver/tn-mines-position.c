/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mines/solver/tn-mines-position.h"

#include <string.h>

TnMinesPosition *
tn_mines_position_new (const TnMinesSetup *setup, const guint8 *faces)
{
  int n_cells = tn_mines_setup_count_cells (setup);
  TnMinesPosition *position = g_new (TnMinesPosition, 1);

  position->setup = *setup;
  position->faces =
      faces != NULL ? g_memdup2 (faces, n_cells) : memset (g_malloc (n_cells), TN_FACE_COVERED, n_cells);
  return position;
}

void
tn_mines_position_free (TnMinesPosition *position)
{
  g_free (position->faces);
  g_free (position);
}

gboolean
tn_mines_position_is_untouched (const TnMinesPosition *position)
{
  for (int cell = 0; cell < tn_mines_setup_count_cells (&position->setup); cell++)
    if (tn_face_is_open (position->faces[cell]))
      return FALSE;

  return TRUE;
}
