/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Lists every layout that fits, and plays out each order of guesses against them all. A position is the set
 * of layouts that it leaves, and its value is how many of them the best play wins. */

#include <math.h>

#include "core/tn-random.h"
#include "mines/solver/tn-dilemma.h"

#define MOST_CELLS 64
#define MOST_LAYOUTS 6000

/* In cells looked at. */
#define MOST_WORK 6000000

#define MINE 9
#define MEMO_SIZE (1 << 14)

typedef struct {
  guint64 cells;
  int n_mines;
} Rule;

/* What each cell would show: its undecided mines around, or MINE. */
typedef struct {
  guint8 shows[MOST_CELLS];
  guint64 mines;
  guint64 hash;
} Layout;

typedef struct {
  int n_cells;
  guint64 neighbours[MOST_CELLS];
  GArray *rules;
  GArray *layouts;
  gint64 work;
  struct {
    guint64 hash;
    int n_wins;
  } memo[MEMO_SIZE];
} Endgame;

static guint64
get_bit (int index)
{
  return G_GUINT64_CONSTANT (1) << index;
}

static guint64
get_mask (const TnDilemma *dilemma, const int *cells, int n_cells)
{
  guint64 mask = 0;

  for (guint i = 0; i < dilemma->cells->len; i++)
    for (int j = 0; j < n_cells; j++)
      if (cells[j] == g_array_index (dilemma->cells, int, i))
        mask |= get_bit ((int) i);

  return mask;
}

static void
read_rules (Endgame *endgame, const TnDilemma *dilemma)
{
  Rule count = { G_MAXUINT64 >> (MOST_CELLS - endgame->n_cells), dilemma->n_mines };

  g_array_append_val (endgame->rules, count);
  for (guint i = 0; i < dilemma->clues->len; i++) {
    const TnClue *clue = &g_array_index (dilemma->clues, TnClue, i);
    Rule rule = { get_mask (dilemma, clue->cells, clue->n_cells), clue->n_mines };

    g_array_append_val (endgame->rules, rule);
  }

  for (int i = 0; i < endgame->n_cells; i++) {
    int neighbours[8];
    int n_neighbours =
        tn_mines_setup_get_neighbours (dilemma->setup, g_array_index (dilemma->cells, int, i), neighbours);

    endgame->neighbours[i] = get_mask (dilemma, neighbours, n_neighbours);
  }
}

/* Whether the rules that a cell is in can still be kept, with it and the cells before it decided. */
static gboolean
can_keep_rules (Endgame *endgame, int cell, guint64 mines)
{
  endgame->work += endgame->rules->len;

  for (guint i = 0; i < endgame->rules->len; i++) {
    const Rule *rule = &g_array_index (endgame->rules, Rule, i);
    int wanted;

    if (!(rule->cells & get_bit (cell)))
      continue;

    wanted = rule->n_mines - __builtin_popcountll (rule->cells & mines);
    if (wanted < 0 || wanted > __builtin_popcountll (rule->cells >> cell >> 1))
      return FALSE;
  }

  return TRUE;
}

static void
list_layouts (Endgame *endgame, int cell, guint64 mines)
{
  if (cell == endgame->n_cells) {
    TnRandom random = tn_random_from_seed (endgame->layouts->len);
    Layout layout = { .mines = mines, .hash = tn_random_next (&random) };

    for (int i = 0; i < endgame->n_cells; i++)
      layout.shows[i] = mines & get_bit (i) ? MINE : __builtin_popcountll (mines & endgame->neighbours[i]);
    g_array_append_val (endgame->layouts, layout);
    return;
  }

  if (endgame->work <= MOST_WORK && can_keep_rules (endgame, cell, mines))
    list_layouts (endgame, cell + 1, mines);
  if (endgame->work <= MOST_WORK && can_keep_rules (endgame, cell, mines | get_bit (cell)))
    list_layouts (endgame, cell + 1, mines | get_bit (cell));
}

static int
count_wins (Endgame *endgame, const Layout *const *layouts, int n_layouts, guint64 cells, int *best_cell);

/* Gives up, with too low a figure, once it can't beat `best`. */
static int
count_wins_after (
    Endgame *endgame, const Layout *const *layouts, int n_layouts, guint64 cells, int cell, int best)
{
  g_autofree const Layout **sorted = g_new (const Layout *, n_layouts);
  int ends[MINE + 2] = { 0 };
  int n_wins = 0;

  for (int i = 0; i < n_layouts; i++)
    ends[layouts[i]->shows[cell] + 1]++;
  for (int number = 1; number <= MINE; number++)
    ends[number] += ends[number - 1];
  for (int i = 0; i < n_layouts; i++)
    sorted[ends[layouts[i]->shows[cell]]++] = layouts[i];

  for (int number = 0, first = 0; number < MINE && n_wins + ends[MINE - 1] - first > best;
       first = ends[number++])
    n_wins += count_wins (endgame, sorted + first, ends[number] - first, cells & ~get_bit (cell), NULL);

  return n_wins;
}

/* Counts the layouts in which each cell is safe. Returns the cells that could show more than one number. */
static guint64
survey (const Layout *const *layouts, int n_layouts, guint64 cells, int n_safe[MOST_CELLS])
{
  guint64 telling = 0;

  for (; cells != 0; cells &= cells - 1) {
    int cell = __builtin_ctzll (cells);
    guint numbers = 0;
    int n_mines = 0;

    for (int i = 0; i < n_layouts; i++) {
      numbers |= 1U << layouts[i]->shows[cell];
      n_mines += layouts[i]->shows[cell] == MINE;
    }

    numbers &= ~(1U << MINE);
    n_safe[cell] = n_layouts - n_mines;
    if (numbers & (numbers - 1))
      telling |= get_bit (cell);
  }

  return telling;
}

static int
find_safest (guint64 cells, const int n_safe[MOST_CELLS])
{
  int safest = __builtin_ctzll (cells);

  for (; cells != 0; cells &= cells - 1)
    if (n_safe[__builtin_ctzll (cells)] > n_safe[safest])
      safest = __builtin_ctzll (cells);

  return safest;
}

/* A cell that tells nothing now never will, so only the telling ones are passed on. */
static int
count_wins (Endgame *endgame, const Layout *const *layouts, int n_layouts, guint64 cells, int *best_cell)
{
  int n_safe[MOST_CELLS] = { 0 };
  guint64 hash = 0;
  int best = 1;

  if (n_layouts <= 1 || endgame->work > MOST_WORK)
    return n_layouts;

  for (int i = 0; i < n_layouts; i++)
    hash ^= layouts[i]->hash;
  if (endgame->memo[hash % MEMO_SIZE].hash == hash)
    return endgame->memo[hash % MEMO_SIZE].n_wins;

  endgame->work += (gint64) (n_layouts + 4) * __builtin_popcountll (cells);
  cells = survey (layouts, n_layouts, cells, n_safe);

  for (guint64 untried = cells; untried != 0;) {
    int cell = find_safest (untried, n_safe);
    int n_wins = n_safe[cell] > best ? count_wins_after (endgame, layouts, n_layouts, cells, cell, best) : 0;

    if (n_wins > best && best_cell != NULL)
      *best_cell = cell;
    best = MAX (best, n_wins);

    /* A safe cell is always right to open. */
    if (n_safe[cell] <= best || n_safe[cell] == n_layouts)
      break;
    untried &= ~get_bit (cell);
  }

  endgame->memo[hash % MEMO_SIZE].hash = hash;
  endgame->memo[hash % MEMO_SIZE].n_wins = best;
  return best;
}

int
tn_dilemma_search_endgame (const TnDilemma *dilemma)
{
  g_autoptr (GArray) rules = g_array_new (FALSE, FALSE, sizeof (Rule));
  g_autoptr (GArray) layouts = g_array_new (FALSE, FALSE, sizeof (Layout));
  g_autofree const Layout **all = NULL;
  g_autofree Endgame *endgame = NULL;
  int best = TN_NO_CELL;

  if (dilemma->cells->len > MOST_CELLS || dilemma->log_count > log (MOST_LAYOUTS))
    return TN_NO_CELL;

  endgame = g_new0 (Endgame, 1);
  endgame->n_cells = (int) dilemma->cells->len;
  endgame->rules = rules;
  endgame->layouts = layouts;
  read_rules (endgame, dilemma);
  list_layouts (endgame, 0, 0);

  all = g_new (const Layout *, layouts->len);
  for (guint i = 0; i < layouts->len; i++)
    all[i] = &g_array_index (layouts, Layout, i);
  count_wins (endgame, all, (int) layouts->len, g_array_index (rules, Rule, 0).cells, &best);

  return best != TN_NO_CELL && endgame->work <= MOST_WORK ? g_array_index (dilemma->cells, int, best)
                                                          : TN_NO_CELL;
}
