/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/mines/tn-mines-labels.h"

#include <glib/gi18n.h>

#include "ui/widgets/tn-format.h"

#define APPROXIMATE_BIT (1 << 7)
#define PERCENT_SHIFT 8

char *
tn_name_mines_setup (const TnMinesSetup *setup)
{
  switch (tn_mines_setup_get_difficulty (setup)) {
  case TN_DIFFICULTY_BEGINNER:
    return g_strdup (_ ("Beginner"));
  case TN_DIFFICULTY_INTERMEDIATE:
    return g_strdup (_ ("Intermediate"));
  case TN_DIFFICULTY_EXPERT:
    return g_strdup (_ ("Expert"));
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
tn_name_board_kind (TnBoardKind kind)
{
  if (kind == TN_BOARD_NO_GUESS)
    return _ ("No Guessing");

  if (kind == TN_BOARD_CLASSIC)
    return _ ("Classic");

  /* Translators: a kind of board, whose first click uncovers an area with no mines. */
  return _ ("Opening");
}

const char *
tn_describe_board_kind (TnBoardKind kind)
{
  if (kind == TN_BOARD_NO_GUESS)
    return _ ("Logic alone clears the board from the first cell");

  return kind == TN_BOARD_CLASSIC ? _ ("The first cell is safe")
                                  : _ ("The first cell and its neighbours are safe");
}

static char *
describe_face (int face)
{
  switch (face) {
  case TN_FACE_EMPTY:
    return g_strdup (_ ("Empty"));
  case TN_FACE_COVERED:
    /* Translators: a cell that has not been revealed. */
    return g_strdup (_ ("Covered"));
  case TN_FACE_FLAG:
    return g_strdup (_ ("Flagged"));
  case TN_FACE_QUESTION:
    return g_strdup (_ ("Question mark"));
  case TN_FACE_MINE:
  case TN_FACE_FATAL_MINE:
    /* Translators: what a cell shows; the explosive. */
    return g_strdup (_ ("Mine"));
  case TN_FACE_WRONG_FLAG:
    return g_strdup (_ ("Wrong flag"));
  default:
    return g_strdup_printf ("%d", face);
  }
}

int
tn_pack_cell_state (TnFace face, int percent, gboolean approximate)
{
  if (percent < 0)
    return (int) face;

  return (percent + 1) << PERCENT_SHIFT | (approximate && percent % 100 != 0 ? APPROXIMATE_BIT : 0) |
         (int) face;
}

char *
tn_describe_cell_face (int state)
{
  return describe_face (state % APPROXIMATE_BIT);
}

char *
tn_describe_cell_odds (int state)
{
  int percent = (state >> PERCENT_SHIFT) - 1;
  g_autofree char *chance = NULL;

  if (percent < 0)
    return NULL;

  chance = tn_format_percent (percent / 100.0);
  if (state & APPROXIMATE_BIT)
    /* Translators: for screen readers, after a cell's position. %s is a percentage. */
    return g_strdup_printf (_ ("about %s chance of a mine"), chance);

  /* Translators: for screen readers, after a cell's position. %s is a percentage. */
  return g_strdup_printf (_ ("%s chance of a mine"), chance);
}

char *
tn_describe_mines_game (TnMinesGame *game)
{
  const TnMinesRecord *record = tn_mines_game_get_record (game);
  g_autofree char *setup = tn_describe_mines_setup (&record->setup);

  if (record->moves->len == 0 && record->start != TN_NO_CELL)
    /* Translators: for screen readers. %s is a board, such as “9 × 9, 10 mines”. */
    return g_strdup_printf (_ ("New game: %s. The cursor is on a safe cell"), setup);

  if (record->moves->len == 0)
    /* Translators: for screen readers. %s is a board, such as “9 × 9, 10 mines”. */
    return g_strdup_printf (_ ("New game: %s"), setup);

  /* Translators: for screen readers. %s is a board, such as “9 × 9, 10 mines”. */
  return g_strdup_printf (_ ("Game resumed: %s"), setup);
}

static char *
describe_opening (const TnMinefield *field, const TnMinesStep *step, const TnMinesViewport *viewport)
{
  g_autofree char *face = NULL;
  TnPlace place;

  if (step->n_changes == 0)
    return g_strdup (_ ("Nothing opened"));
  if (step->n_changes > 1)
    return g_strdup_printf (ngettext ("Opened %u cell", "Opened %u cells", step->n_changes), step->n_changes);
  if (step->changes[0].cell == step->move.cell)
    return NULL;

  face = describe_face (field->faces[step->changes[0].cell]);
  place = tn_mines_viewport_get_place (viewport, step->changes[0].cell);
  /* Translators: spoken when a chord opens one cell. %s is what it shows, such as “2” or “Empty”. */
  return g_strdup_printf (_ ("Opened row %d, column %d: %s"), place.row + 1, place.column + 1, face);
}

char *
tn_describe_mines_step (const TnMinefield *field, const TnMinesStep *step, const TnMinesViewport *viewport)
{
  int mines_left = tn_minefield_count_mines_left (field);

  if (tn_minefield_is_over (field))
    return NULL;
  if (step->move.action <= TN_MINES_CHORD)
    return describe_opening (field, step, viewport);
  if (tn_face_is_open (field->faces[step->move.cell]))
    return g_strdup (_ ("Already open"));
  if (step->move.action != TN_MINES_FLAG)
    return NULL;

  if (mines_left < 0)
    return g_strdup_printf (ngettext ("%d flag too many", "%d flags too many", -mines_left), -mines_left);

  return g_strdup_printf (ngettext ("%d mine left", "%d mines left", mines_left), mines_left);
}

char *
tn_describe_watched_step (const TnMinefield *field, const TnMinesStep *step, const TnMinesViewport *viewport)
{
  TnPlace place = tn_mines_viewport_get_place (viewport, step->move.cell);
  g_autofree char *face = describe_face (field->faces[step->move.cell]);
  g_autofree char *effect = tn_describe_mines_step (field, step, viewport);
  g_autofree char *cell =
      g_strdup_printf (_ ("%s, row %d, column %d"), face, place.row + 1, place.column + 1);

  return g_strjoin ("\n", cell, effect, NULL);
}
