/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds the 50/50s that may lie ahead. Each is a block of cells: a pair with one mine, or a square of four
 * with mines on one diagonal. It can never be settled if all the cells that could tell its two layouts apart,
 * its witnesses, are mines. A guess at the block or at a witness then either loses a game that was half lost
 * already, or does away with the 50/50. */

#include <math.h>

#include "mines/solver/tn-dilemma.h"

/* A block that needs more of its witnesses to be mines is too unlikely to matter. */
#define MOST_UNDECIDED_WITNESSES 2
#define MOST_WORK 200000

typedef struct {
  int x;
  int y;
  int width;
  int height;
} Block;

typedef struct {
  const TnDilemma *dilemma;
  const guint8 *is_wanted;
  double *coin_tosses;
  GArray *clues; /* These begin with the dilemma's own. */
  int work;
} Foresight;

/* Makes a clue that the undecided witnesses are all mines. They lie beyond the ends of a side of two, and all
 * along a side of one. Returns FALSE if that is impossible or unlikely. */
static gboolean
suppose_witnesses (const TnDilemma *dilemma, const Block *block, TnClue *clue)
{
  const TnMinesSetup *setup = dilemma->setup;

  for (int y = block->y - 1; y <= block->y + block->height; y += block->height == 2 ? 3 : 1) {
    for (int x = block->x - 1; x <= block->x + block->width; x += block->width == 2 ? 3 : 1) {
      int cell = y * setup->width + x;

      if (x < 0 || x >= setup->width || y < 0 || y >= setup->height || dilemma->chances[cell] == 1)
        continue;
      if (dilemma->chances[cell] <= 0 || clue->n_cells == MOST_UNDECIDED_WITNESSES)
        return FALSE;

      clue->cells[clue->n_cells++] = cell;
      clue->n_mines++;
    }
  }

  return TRUE;
}

/* Lists clues that put one mine in each row or column of two. Returns how many, or 0 if a cell is decided. */
static int
suppose_block (const TnDilemma *dilemma, const Block *block, TnClue clues[4])
{
  int width = dilemma->setup->width;
  int first = block->y * width + block->x;
  int n_clues = 0;

  for (int row = 0; row < block->height && block->width == 2; row++)
    clues[n_clues++] = (TnClue) { first, 1, 2, { first + row * width, first + row * width + 1 } };
  for (int column = 0; column < block->width && block->height == 2; column++)
    clues[n_clues++] = (TnClue) { first, 1, 2, { first + column, first + column + width } };

  for (int i = 0; i < n_clues; i++)
    if (!tn_chance_is_undecided (dilemma->chances[clues[i].cells[1]]))
      return 0;

  return n_clues;
}

static double
get_chance (Foresight *self, const TnClue *lines, int n_lines, const TnClue *witnesses)
{
  const TnDilemma *dilemma = self->dilemma;
  TnCountResult result;

  g_array_append_vals (g_array_set_size (self->clues, dilemma->clues->len), lines, n_lines);
  g_array_append_vals (self->clues, witnesses, 1);
  result = tn_layout_counter_run (dilemma->counter, (const TnClue *) self->clues->data,
                                  (int) self->clues->len, (int) dilemma->cells->len, dilemma->n_mines);
  self->work += tn_layout_counter_get_work (dilemma->counter);

  return result == TN_COUNT_EXACT
             ? exp (tn_layout_counter_get_log_count (dilemma->counter) - dilemma->log_count)
             : 0;
}

static void
foresee_block (Foresight *self, const Block *block)
{
  const TnMinesSetup *setup = self->dilemma->setup;
  TnClue witnesses = { 0 };
  TnClue lines[4];
  TnClue credited;
  gboolean is_wanted = FALSE;
  int n_lines;
  double chance;

  if (block->x + block->width > setup->width || block->y + block->height > setup->height ||
      !suppose_witnesses (self->dilemma, block, &witnesses))
    return;

  credited = witnesses;
  for (int y = block->y; y < block->y + block->height; y++)
    for (int x = block->x; x < block->x + block->width; x++)
      credited.cells[credited.n_cells++] = y * setup->width + x;
  for (int i = 0; i < credited.n_cells; i++)
    is_wanted |= self->is_wanted[credited.cells[i]];

  n_lines = is_wanted ? suppose_block (self->dilemma, block, lines) : 0;
  chance = n_lines > 0 ? get_chance (self, lines, n_lines, &witnesses) : 0;
  for (int i = 0; i < credited.n_cells; i++)
    self->coin_tosses[credited.cells[i]] += chance;
}

double *
tn_dilemma_foresee_coin_tosses (const TnDilemma *dilemma, const guint8 *is_wanted)
{
  g_autoptr (GArray) clues = g_array_copy (dilemma->clues);
  Foresight self = { dilemma, is_wanted, g_new0 (double, tn_mines_setup_count_cells (dilemma->setup)),
                     clues };

  for (guint i = 0; i < dilemma->cells->len && self.work < MOST_WORK; i++) {
    int x = g_array_index (dilemma->cells, int, i) % dilemma->setup->width;
    int y = g_array_index (dilemma->cells, int, i) / dilemma->setup->width;

    foresee_block (&self, &(Block) { x, y, 2, 1 });
    foresee_block (&self, &(Block) { x, y, 1, 2 });
    foresee_block (&self, &(Block) { x, y, 2, 2 });
  }

  return self.coin_tosses;
}
