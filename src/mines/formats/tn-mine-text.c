/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mines/formats/tn-mine-text.h"

void
tn_mine_text_print_board (const TnMinesSetup *setup, const guint8 *mines, GString *text)
{
  g_string_append_printf (text, "%dx%dx%d\n", setup->width, setup->height, setup->n_mines);

  for (int cell = 0; cell < tn_mines_setup_count_cells (setup); cell++) {
    g_string_append_c (text, mines[cell] ? 'M' : 'H');
    if ((cell + 1) % setup->width == 0)
      g_string_append_c (text, '\n');
  }
}
