/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/tn-test-position.h"

#include <string.h>

TnMinesPosition *
tn_test_position (const char *picture, int n_mines)
{
  int width = (int) strcspn (picture, " ");
  TnMinesSetup setup = { width, (int) (strlen (picture) + 1) / (width + 1), n_mines, TN_BOARD_CLASSIC };
  TnMinesPosition *position = tn_mines_position_new (&setup, NULL);

  for (int cell = 0; cell < tn_mines_setup_count_cells (&setup); cell++) {
    char letter = picture[cell + cell / width];

    if (letter != '#')
      position->faces[cell] = letter == 'F' ? TN_FACE_FLAG : letter - '0';
  }

  return position;
}
