/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "learn/mines/tn-small-game.h"

#include "mines/tn-mines-generator.h"

#define BIT(cell) (G_GUINT64_CONSTANT (1) << (cell))

static int
count (guint64 cells)
{
  return __builtin_popcountll (cells);
}

/* Removes the first cell of a set that is not empty, and returns it. */
static int
take (guint64 *cells)
{
  int cell = __builtin_ctzll (*cells);

  *cells &= *cells - 1;
  return cell;
}

static guint64
get_unknown (const TnSmallGame *self, int number)
{
  return self->around[number] & ~(self->open | self->flags);
}

static int
count_needed (const TnSmallGame *self, int number)
{
  return count (get_unknown (self, number) & self->mines);
}

static gboolean
is_won (const TnSmallGame *self)
{
  return (self->open | self->mines) == self->all;
}

/* The numbers that touch an unknown cell. */
static guint64
list_clues (const TnSmallGame *self)
{
  guint64 clues = 0;

  for (guint64 unknown = self->all & ~(self->open | self->flags); unknown != 0;)
    clues |= self->around[take (&unknown)];

  return clues & self->open;
}

void
tn_small_game_init (TnSmallGame *self, const TnMinesSetup *setup)
{
  g_return_if_fail (tn_mines_setup_count_cells (setup) <= TN_SMALL_GAME_MOST_CELLS);

  *self = (TnSmallGame) { *setup };
  for (int cell = 0; cell < tn_mines_setup_count_cells (setup); cell++) {
    int neighbours[8];

    self->all |= BIT (cell);
    for (int i = tn_mines_setup_get_neighbours (setup, cell, neighbours); i-- > 0;)
      self->around[cell] |= BIT (neighbours[i]);
  }
}

static void
open_cells (TnSmallGame *self, guint64 cells)
{
  while (cells != 0) {
    int cell = take (&cells);

    self->open |= BIT (cell);
    if ((self->around[cell] & self->mines) == 0)
      cells |= self->around[cell] & ~self->open;
  }
}

void
tn_small_game_restart (TnSmallGame *self, TnRandom *random)
{
  int n_cells = tn_mines_setup_count_cells (&self->setup);
  int start = tn_random_below (random, n_cells);
  g_autofree guint8 *mines = tn_mines_generate (&self->setup, start, random);

  self->mines = self->open = self->flags = 0;
  for (int cell = 0; cell < n_cells; cell++)
    self->mines |= (guint64) mines[cell] << cell;
  open_cells (self, BIT (start));
}

void
tn_small_game_flag (TnSmallGame *self)
{
  for (guint64 clues = list_clues (self); clues != 0;) {
    guint64 unknown = get_unknown (self, take (&clues));

    if ((unknown & ~self->mines) == 0)
      self->flags |= unknown;
  }
}

/* The cells of the numbers that have all their flags. */
static guint64
list_safe (const TnSmallGame *self)
{
  guint64 safe = 0;

  for (guint64 clues = list_clues (self); clues != 0;) {
    guint64 unknown = get_unknown (self, take (&clues));

    if ((unknown & self->mines) == 0)
      safe |= unknown;
  }

  return safe;
}

int
tn_small_game_count_plain_cells (const TnSmallGame *self)
{
  TnSmallGame flagged = *self;

  tn_small_game_flag (&flagged);
  return count (flagged.flags | list_safe (&flagged));
}

gboolean
tn_small_game_play_singles (TnSmallGame *self)
{
  guint64 safe;

  do {
    tn_small_game_flag (self);
    safe = list_safe (self);
    open_cells (self, safe);
  } while (safe != 0);

  return is_won (self);
}

gboolean
tn_small_game_would_win (const TnSmallGame *self, const double *chances)
{
  TnSmallGame opened = *self;

  for (int cell = 0; cell < tn_mines_setup_count_cells (&self->setup); cell++)
    if (chances[cell] == 0)
      open_cells (&opened, BIT (cell));

  return is_won (&opened);
}

gboolean
tn_small_game_open_any (TnSmallGame *self, TnRandom *random)
{
  guint64 safe = 0;

  for (guint64 clues = list_clues (self); clues != 0;)
    safe |= get_unknown (self, take (&clues)) & ~self->mines;
  if (safe == 0)
    return FALSE;

  for (int n_passed = tn_random_below (random, count (safe)); n_passed > 0; n_passed--)
    take (&safe);
  open_cells (self, BIT (take (&safe)));
  return TRUE;
}

static gboolean
is_domino (const TnSmallGame *self, guint64 cells)
{
  int first = __builtin_ctzll (cells);
  guint64 second = cells & self->around[first];

  return (second | BIT (first)) == cells &&
         (second >> first == BIT (1) || second >> first == BIT (self->setup.width));
}

/* The sum rule holds just when the added number's own cells are all mines, and the other's are all safe. */
TnPairs
tn_small_game_find_pairs (const TnSmallGame *self)
{
  guint64 clues = list_clues (self);
  TnPairs pairs = { 0 };

  for (guint64 all_added = clues; all_added != 0;) {
    int added = take (&all_added);
    guint64 plus = get_unknown (self, added);

    for (guint64 all_subtracted = clues; all_subtracted != 0;) {
      int subtracted = take (&all_subtracted);
      guint64 minus = get_unknown (self, subtracted);

      if (plus == minus || (plus & minus) == 0 || ((plus ^ minus) & self->mines) != (plus & ~minus))
        continue;

      pairs.has_any = TRUE;
      if (count_needed (self, subtracted) == 1 && is_domino (self, BIT (added) | BIT (subtracted)) &&
          is_domino (self, plus & minus)) {
        pairs.has_1_1 |= count_needed (self, added) == 1;
        pairs.has_1_2 |= count_needed (self, added) == 2;
      }
    }
  }

  return pairs;
}

static gboolean
starts_row (const TnSmallGame *self, int cell, int step, const char *digits)
{
  while ((self->open & BIT (cell)) != 0 && count_needed (self, cell) == *digits++ - '0') {
    if (*digits == '\0')
      return TRUE;
    if ((self->around[cell] >> cell & BIT (step)) == 0)
      break;
    cell += step;
  }

  return FALSE;
}

gboolean
tn_small_game_has_row (const TnSmallGame *self, const char *digits)
{
  for (guint64 clues = list_clues (self); clues != 0;) {
    int cell = take (&clues);

    if (starts_row (self, cell, 1, digits) || starts_row (self, cell, self->setup.width, digits))
      return TRUE;
  }

  return FALSE;
}

gboolean
tn_small_game_has_coin_toss (const TnSmallGame *self)
{
  for (guint64 clues = list_clues (self); clues != 0;) {
    guint64 pair = get_unknown (self, take (&clues));
    guint64 rest = pair;
    guint64 around_first = self->around[take (&rest)];

    if (count (pair) == 2 && ((around_first ^ self->around[take (&rest)]) & ~(pair | self->flags)) == 0)
      return TRUE;
  }

  return FALSE;
}

TnMinesPosition *
tn_small_game_get_position (const TnSmallGame *self)
{
  TnMinesPosition *position = tn_mines_position_new (&self->setup, NULL);

  for (guint64 flags = self->flags; flags != 0;)
    position->faces[take (&flags)] = TN_FACE_FLAG;
  for (guint64 open = self->open; open != 0;) {
    int cell = take (&open);

    position->faces[cell] = (guint8) count (self->around[cell] & self->mines);
  }

  return position;
}

void
tn_small_game_get_mines (const TnSmallGame *self, guint8 *mines)
{
  for (int cell = 0; cell < tn_mines_setup_count_cells (&self->setup); cell++)
    mines[cell] = (self->mines & BIT (cell)) != 0;
}
