/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/mines/tn-mines-words.h"

#include <glib/gi18n.h>

#include "ui/tn-format.h"

char *
tn_name_mines_setup (const TnMinesSetup *setup)
{
  switch (tn_mines_setup_get_difficulty (setup)) {
  case TN_DIFFICULTY_BEGINNER:
    return g_strdup (_("Beginner"));
  case TN_DIFFICULTY_INTERMEDIATE:
    return g_strdup (_("Intermediate"));
  case TN_DIFFICULTY_EXPERT:
    return g_strdup (_("Expert"));
  default:
    return tn_format_size (setup->width, setup->height);
  }
}

char *
tn_describe_mines_setup (const TnMinesSetup *setup)
{
  g_autofree char *size = tn_format_size (setup->width, setup->height);

  /* Translators: %s is the size of a board, such as “30 × 16”. */
  return g_strdup_printf (ngettext ("%s, %'d mine", "%s, %'d mines", setup->n_mines), size, setup->n_mines);
}

const char *
tn_describe_board_kind (TnBoardKind kind)
{
  return kind == TN_BOARD_CLASSIC ? _("The first cell is safe")
                                  : _("The first cell and its neighbours are safe");
}

char *
tn_describe_face (int face)
{
  switch (face) {
  case TN_FACE_EMPTY:
    return g_strdup (_("Empty"));
  case TN_FACE_COVERED:
    return g_strdup (_("Covered"));
  case TN_FACE_FLAG:
    return g_strdup (_("Flagged"));
  case TN_FACE_QUESTION:
    return g_strdup (_("Question mark"));
  case TN_FACE_MINE:
  case TN_FACE_FATAL_MINE:
    return g_strdup (_("Mine"));
  case TN_FACE_WRONG_FLAG:
    return g_strdup (_("Wrong flag"));
  default:
    return g_strdup_printf ("%d", face);
  }
}

char *
tn_describe_mines_step (const TnMinefield *field, const TnMinesStep *step)
{
  int mines_left = tn_minefield_count_mines_left (field);

  if (tn_minefield_is_over (field))
    return NULL;

  if (step->move.action <= TN_MINES_CHORD && step->n_changes == 0)
    return g_strdup (_("Nothing opened"));
  if (step->move.action <= TN_MINES_CHORD)
    return g_strdup_printf (ngettext ("Opened %u cell", "Opened %u cells", step->n_changes), step->n_changes);
  if (step->n_changes == 0)
    return NULL;

  return g_strdup_printf (ngettext ("%d mine left", "%d mines left", ABS (mines_left)), mines_left);
}
