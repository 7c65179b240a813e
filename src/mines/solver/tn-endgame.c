/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Lists every layout that fits, and plays out each order of guesses against them all. A position is the set
 * of layouts that it leaves, and its value is how many of them the best play wins. The search is branch
 * and bound, with a memo of positions. */

#include <math.h>

#include "core/tn-random.h"
#include "mines/solver/tn-dilemma.h"

#define MOST_CELLS 64
#define MOST_LAYOUTS 2000

/* In layouts looked at. */
#define MOST_WORK 1500000
#define WORK_OF_A_CALL 8

#define MINE 0
#define N_SHOWN 10
#define MEMO_SIZE (1 << 14)

typedef struct {
  guint64 cells;
  int n_mines;
} Rule;

/* What each cell would show: MINE, or one more than its undecided mines around. */
typedef struct {
  guint8 shows[MOST_CELLS];
  guint64 hash;
} Layout;

/* The layouts that are still possible. */
typedef struct {
  const Layout **layouts;
  int n_layouts;
  guint64 hash;
} Position;

/* What each cell shows over a position's layouts. */
typedef struct {
  guint16 n_safe[MOST_CELLS];
  guint8 highest[MOST_CELLS];
  guint8 lowest_negated[MOST_CELLS]; /* Negating a byte reverses the order of all but 0, which is MINE. */
} Survey;

typedef struct {
  guint64 hash;
  int n_wins;
  gboolean is_exact;
} Memo;

typedef struct {
  int n_cells;
  guint64 neighbours[MOST_CELLS];
  GArray *rules;
  GArray *layouts;
  gint64 work;
  Memo memo[MEMO_SIZE];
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
  endgame->work += 1 + endgame->rules->len / 8;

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
    Layout layout = { .hash = tn_random_next (&random) };

    for (int i = 0; i < endgame->n_cells; i++)
      layout.shows[i] =
          mines & get_bit (i) ? MINE : 1 + __builtin_popcountll (mines & endgame->neighbours[i]);
    g_array_append_val (endgame->layouts, layout);
    return;
  }

  if (endgame->work <= MOST_WORK && can_keep_rules (endgame, cell, mines))
    list_layouts (endgame, cell + 1, mines);
  if (endgame->work <= MOST_WORK && can_keep_rules (endgame, cell, mines | get_bit (cell)))
    list_layouts (endgame, cell + 1, mines | get_bit (cell));
}

/* The compiler takes many cells at once here, but not once this is inlined in a loop over layouts. */
G_NO_INLINE static void
add_to_survey (Survey *restrict survey, const Layout *restrict layout)
{
  for (int cell = 0; cell < MOST_CELLS; cell++) {
    guint8 shown = layout->shows[cell];
    guint8 negated = -shown;

    survey->n_safe[cell] += shown != MINE;
    survey->highest[cell] = MAX (survey->highest[cell], shown);
    survey->lowest_negated[cell] = MAX (survey->lowest_negated[cell], negated);
  }
}

/* The cells that could show more than one number. */
static guint64
find_telling (const Survey *survey, guint64 cells)
{
  guint64 telling = 0;

  for (; cells != 0; cells &= cells - 1) {
    int cell = __builtin_ctzll (cells);

    telling |= (guint64) (survey->highest[cell] != (guint8) -survey->lowest_negated[cell]) << cell;
  }

  return telling;
}

static int
find_safest (guint64 cells, const guint16 n_safe[MOST_CELLS])
{
  int safest = __builtin_ctzll (cells);

  for (; cells != 0; cells &= cells - 1)
    if (n_safe[__builtin_ctzll (cells)] > n_safe[safest])
      safest = __builtin_ctzll (cells);

  return safest;
}

/* Sorts the layouts by what a cell shows. */
static void
split (const Position *position, int cell, const Layout **sorted, Position outcomes[N_SHOWN])
{
  int sizes[N_SHOWN] = { 0 };

  for (int i = 0; i < position->n_layouts; i++)
    sizes[position->layouts[i]->shows[cell]]++;
  for (int shown = 0; shown < N_SHOWN; sorted += sizes[shown++])
    outcomes[shown] = (Position) { sorted };

  for (int i = 0; i < position->n_layouts; i++) {
    const Layout *layout = position->layouts[i];
    Position *outcome = &outcomes[layout->shows[cell]];

    outcome->layouts[outcome->n_layouts++] = layout;
    outcome->hash ^= layout->hash;
  }
}

static int
count_wins (Endgame *endgame, const Position *position, guint64 cells, int to_beat, int *best_cell);

/* Each outcome counts as all won until it is searched, so the figure can only fall. */
static int
count_wins_after (Endgame *endgame, const Position *position, guint64 cells, int cell, int to_beat)
{
  g_autofree const Layout **sorted = g_new (const Layout *, position->n_layouts);
  Position outcomes[N_SHOWN];
  int n_wins;

  endgame->work += position->n_layouts + WORK_OF_A_CALL;
  split (position, cell, sorted, outcomes);
  n_wins = position->n_layouts - outcomes[MINE].n_layouts;

  for (int shown = MINE + 1; shown < N_SHOWN && n_wins > to_beat; shown++) {
    if (outcomes[shown].n_layouts > 1) {
      n_wins -= outcomes[shown].n_layouts;
      n_wins += count_wins (endgame, &outcomes[shown], cells, to_beat - n_wins, NULL);
    }
  }

  return n_wins;
}

/* The figure is exact if it is more than `to_beat`, and is otherwise only an upper bound. A cell that tells
 * nothing now never will, so only the telling ones are passed on. */
static int
count_wins (Endgame *endgame, const Position *position, guint64 cells, int to_beat, int *best_cell)
{
  Memo *memo = &endgame->memo[position->hash % MEMO_SIZE];
  Survey survey;
  const guint16 *n_safe = survey.n_safe;
  int best = 1;

  if (endgame->work > MOST_WORK)
    return position->n_layouts;
  if (memo->hash == position->hash && (memo->is_exact || memo->n_wins <= to_beat))
    return memo->n_wins;

  endgame->work += position->n_layouts + WORK_OF_A_CALL;
  survey = (Survey) { 0 };
  for (int i = 0; i < position->n_layouts; i++)
    add_to_survey (&survey, position->layouts[i]);
  cells = find_telling (&survey, cells);

  for (guint64 untried = cells; untried != 0;) {
    int cell = find_safest (untried, n_safe);
    int bar = MAX (best, to_beat);
    int n_wins = n_safe[cell] > bar ? count_wins_after (endgame, position, cells, cell, bar) : n_safe[cell];

    if (n_wins > best && best_cell != NULL)
      *best_cell = cell;
    best = MAX (best, n_wins);

    /* A safe cell is always right to open. */
    if (n_safe[cell] <= MAX (best, to_beat) || n_safe[cell] == position->n_layouts)
      break;
    untried &= ~get_bit (cell);
  }

  *memo = (Memo) { position->hash, best, best > to_beat || best == 1 };
  return best;
}

/* The search skips cells that tell nothing, but a hint must not pass over a safest cell that wins as often.
 */
static int
find_best (Endgame *endgame, const TnDilemma *dilemma, const Position *start)
{
  const int *cells = (const int *) dilemma->cells->data;
  guint64 all = G_MAXUINT64 >> (MOST_CELLS - endgame->n_cells);
  int best = TN_NO_CELL;
  int n_wins = count_wins (endgame, start, all, 0, &best);
  double least = 1;

  for (int i = 0; i < endgame->n_cells; i++)
    least = MIN (least, dilemma->chances[cells[i]]);
  if (best == TN_NO_CELL || dilemma->chances[cells[best]] < least + 1e-9)
    return best;

  for (int i = 0; i < endgame->n_cells; i++)
    if (dilemma->chances[cells[i]] < least + 1e-9 &&
        count_wins_after (endgame, start, all, i, n_wins - 1) == n_wins)
      return i;

  return best;
}

int
tn_dilemma_search_endgame (const TnDilemma *dilemma)
{
  g_autoptr (GArray) rules = g_array_new (FALSE, FALSE, sizeof (Rule));
  g_autoptr (GArray) layouts = g_array_new (FALSE, FALSE, sizeof (Layout));
  g_autofree const Layout **all = NULL;
  g_autofree Endgame *endgame = NULL;
  int best;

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
  best = find_best (endgame, dilemma, &(Position) { all, (int) layouts->len, 1 });

  return best != TN_NO_CELL && endgame->work <= MOST_WORK ? g_array_index (dilemma->cells, int, best)
                                                          : TN_NO_CELL;
}
