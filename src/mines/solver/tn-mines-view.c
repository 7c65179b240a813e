/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mines/solver/tn-mines-view.h"

#include <string.h>

TnMinesView *
tn_mines_view_new (const TnMinesSetup *setup, const guint8 *faces)
{
  int n_cells = tn_mines_setup_count_cells (setup);
  TnMinesView *view = g_new (TnMinesView, 1);

  view->setup = *setup;
  view->faces =
      faces != NULL ? g_memdup2 (faces, n_cells) : memset (g_malloc (n_cells), TN_FACE_COVERED, n_cells);
  return view;
}

void
tn_mines_view_free (TnMinesView *view)
{
  g_free (view->faces);
  g_free (view);
}

gboolean
tn_mines_view_is_untouched (const TnMinesView *view)
{
  for (int cell = 0; cell < tn_mines_setup_count_cells (&view->setup); cell++)
    if (tn_face_is_open (view->faces[cell]))
      return FALSE;

  return TRUE;
}
