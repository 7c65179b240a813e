/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>
#include <string.h>

#include "2048/tn-2048-text.h"
#include "cli/tn-cli.h"
#include "core/tn-error.h"

static gboolean
answer_line (char *line, GString *answer, GError **error)
{
  /* The last space, since a board may have spaces after its commas. */
  char *space = strrchr (line, ' ');
  TnDirection direction;
  Tn2048Slide slide;
  Tn2048Grid grid;
  gboolean was_over;
  gboolean moved;

  if (space == NULL)
    return tn_fail (error, _ ("Expected a board, a space and a direction"));

  *space = '\0';
  if (!tn_direction_from_string (space + 1, &direction))
    /* Translators: “up”, “down”, “left” and “right” are typed as they are. */
    return tn_fail (error, _ ("The direction is “%s”, but must be up, down, left or right"), space + 1);
  if (!tn_2048_grid_parse (&grid, line, error))
    return FALSE;

  was_over = !tn_2048_grid_can_move (&grid);
  moved = tn_2048_grid_slide (&grid, direction, &slide);

  tn_2048_grid_print (&grid, answer);
  g_string_append_printf (answer, " %" G_GINT64_FORMAT " %d %d\n", slide.gained, moved, was_over);
  return TRUE;
}

static gboolean
run (char **operands, GError **error)
{
  return tn_cli_answer_lines (answer_line, error);
}

const TnCommand tn_command_2048_move = {
  .name = "2048 move",
  /* Translators: the fields of a line. GAINED is points; MOVED and OVER (game over) are 0 or 1. */
  .summary = N_ ("Answer each input line “BOARD DIRECTION” with “BOARD GAINED MOVED OVER”"),
  .run = run,
};
