/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mines/no-guess/tn-no-guess.h"

#include <glib/gi18n.h>
#include <string.h>

#include "mines/no-guess/tn-no-guess-repair.h"

/* A custom board is drawn at random for this long, if it is small, and then repaired. */
#define DRAWING_WORK 100000
#define MOST_CELLS_DRAWN 1024

/* A repair that drags on starts afresh, with twice the time. */
#define REPAIR_WORK_FOR_EACH_CELL 4000

/* Layouts times cells, up to which trying them all takes a fraction of a second. */
#define MOST_CELLS_LISTED 2e6

typedef struct {
  TnLogic *logic;
  TnRandom *random;
  GCancellable *cancellable;
  gint64 effort;
  TnGrade grade;
  int *places; /* The spots that can hold a mine, with those that do first. */
  int n_places;
  gboolean is_impossible;
} Search;

G_DEFINE_QUARK (tn - no - guess - error - quark, tn_no_guess_error)

static gboolean
can_go_on (const Search *search)
{
  return search->logic->work <= search->effort && !g_cancellable_is_cancelled (search->cancellable);
}

static void
draw_layout (Search *search)
{
  TnLogic *logic = search->logic;

  memset (logic->mines, 0, logic->n_spots);
  for (int i = 0; i < logic->setup.n_mines; i++) {
    int drawn = i + tn_random_below (search->random, search->n_places - i);
    int spot = search->places[drawn];

    search->places[drawn] = search->places[i];
    search->places[i] = spot;
    logic->mines[spot] = 1;
  }

  logic->work += 1 + logic->setup.n_mines / 4;
}

/* Whether the three spots in a line across `middle` will never show a number. */
static inline gboolean
is_blind (const TnLogic *logic, int middle, int across)
{
  for (int spot = middle - across; spot <= middle + across; spot += across)
    if (!logic->mines[spot] && logic->untouched[spot].state != TN_SPOT_OUTSIDE)
      return FALSE;

  return TRUE;
}

/* Whether a mine could step aside with no number changing. No logic finishes such a board, and this is far
 * cheaper than playing it to find out. */
static gboolean
has_coin_toss (const Search *search)
{
  const TnLogic *logic = search->logic;
  const int steps[] = { 1, logic->stride, -1, -logic->stride };

  for (int i = 0; i < logic->setup.n_mines; i++) {
    for (int way = 0; way < 4; way++) {
      int mine = search->places[i];
      int aside = mine + steps[way];
      int across = steps[(way + 1) % 2];

      if (is_blind (logic, mine - steps[way], across) && !logic->mines[aside] &&
          tn_logic_can_hold_mine (logic, aside) && is_blind (logic, aside + steps[way], across))
        return TRUE;
    }
  }

  return FALSE;
}

static gboolean
is_finished_simply (TnLogic *logic, gboolean uses_pairs)
{
  logic->uses_pairs = uses_pairs;
  tn_logic_restart (logic);
  return tn_logic_play_simply (logic);
}

/* Whether the layout needs no guess, and is of the grade that is sought. */
static gboolean
qualifies (const Search *search)
{
  TnLogic *logic = search->logic;

  switch (search->grade) {
  case TN_GRADE_EASY:
    return is_finished_simply (logic, FALSE);
  case TN_GRADE_MEDIUM:
    return is_finished_simply (logic, TRUE) && !is_finished_simply (logic, FALSE);
  case TN_GRADE_HARD:
    return !is_finished_simply (logic, TRUE) && tn_logic_play_fully (logic);
  default:
    tn_logic_restart (logic);
    return tn_logic_play_fully (logic);
  }
}

/* Rejection sampling, so every board that qualifies is as likely as any other. */
static gboolean
draw_until (Search *search, gint64 work_limit)
{
  while (search->logic->work < work_limit && can_go_on (search)) {
    draw_layout (search);
    if (!has_coin_toss (search) && qualifies (search))
      return TRUE;
  }

  return FALSE;
}

static gboolean
has_few_layouts (const Search *search)
{
  const TnMinesSetup *setup = &search->logic->setup;
  int n_chosen = MIN (setup->n_mines, search->n_places - setup->n_mines);
  double size = tn_mines_setup_count_cells (setup);

  for (int i = 0; i < n_chosen && size <= MOST_CELLS_LISTED; i++)
    size *= (double) (search->n_places - i) / (i + 1);

  return size <= MOST_CELLS_LISTED;
}

/* Moves the first mine that has room on by one place, and those before it back to the beginning. */
static gboolean
go_to_next_layout (Search *search)
{
  guint8 *mines = search->logic->mines;
  int n_passed = 0;

  for (int i = 0; i + 1 < search->n_places; i++) {
    if (!mines[search->places[i]])
      continue;

    mines[search->places[i]] = 0;
    if (!mines[search->places[i + 1]]) {
      mines[search->places[i + 1]] = 1;
      return TRUE;
    }
    mines[search->places[n_passed++]] = 1;
  }

  return FALSE;
}

static gboolean
try_every_layout (Search *search)
{
  draw_layout (search);

  while (can_go_on (search) && !search->is_impossible) {
    if (qualifies (search))
      return TRUE;
    search->is_impossible = !go_to_next_layout (search);
  }

  return FALSE;
}

static gboolean
repair_layout (Search *search, gint64 share)
{
  TnLogic *logic = search->logic;

  draw_layout (search);
  logic->uses_pairs = search->grade != TN_GRADE_EASY;
  return tn_no_guess_repair (logic, search->random, MIN (logic->work + share, search->effort),
                             search->cancellable) &&
         (search->grade == TN_GRADE_ANY || qualifies (search));
}

static gboolean
find_layout (Search *search)
{
  TnLogic *logic = search->logic;
  int n_cells = tn_mines_setup_count_cells (&logic->setup);

  if (tn_mines_setup_get_difficulty (&logic->setup) != TN_DIFFICULTY_CUSTOM)
    return draw_until (search, G_MAXINT64);

  /* A repair needs only simple logic, so it never gives a hard board. */
  if (search->grade == TN_GRADE_HARD && !has_few_layouts (search))
    return draw_until (search, G_MAXINT64);

  for (gint64 share = (gint64) n_cells * REPAIR_WORK_FOR_EACH_CELL; can_go_on (search);
       share = MIN (share, G_MAXINT64 / 4) * 2) {
    if (n_cells <= MOST_CELLS_DRAWN && draw_until (search, logic->work + DRAWING_WORK))
      return TRUE;
    if (has_few_layouts (search))
      return try_every_layout (search);
    if (!can_go_on (search))
      break;

    if (repair_layout (search, share))
      return TRUE;
  }

  return FALSE;
}

static guint8 *
copy_layout (const TnLogic *logic)
{
  int n_cells = tn_mines_setup_count_cells (&logic->setup);
  guint8 *mines = g_new (guint8, n_cells);

  for (int cell = 0; cell < n_cells; cell += logic->setup.width)
    memcpy (&mines[cell], &logic->mines[tn_logic_get_spot (logic, cell)], logic->setup.width);

  return mines;
}

gboolean
tn_grade_from_string (const char *name, TnGrade *grade)
{
  static const char *const names[] = { [TN_GRADE_EASY] = "easy", "medium", "hard" };

  for (TnGrade candidate = TN_GRADE_EASY; candidate <= TN_GRADE_HARD; candidate++) {
    if (g_str_equal (name, names[candidate])) {
      *grade = candidate;
      return TRUE;
    }
  }

  return FALSE;
}

static const char *
explain_failure (const Search *search)
{
  if (search->grade != TN_GRADE_ANY && search->is_impossible)
    /* Translators: a grade is how hard a board’s logic is: easy, medium or hard. */
    return _ ("No board of that grade has this size and this many mines.");
  if (search->grade != TN_GRADE_ANY)
    return _ ("A few seconds of searching found no board of that grade with this size and this many mines.");
  if (search->is_impossible)
    return _ ("No board with this many mines can be finished from that cell without guessing.");

  return _ ("A few seconds of searching found no board with this many mines that needs no guessing.");
}

guint8 *
tn_no_guess_generate_graded (const TnMinesSetup *setup,
                             int start,
                             TnGrade grade,
                             TnRandom *random,
                             gint64 effort,
                             GCancellable *cancellable,
                             GError **error)
{
  g_autoptr (TnLogic) logic = tn_logic_new (setup, start);
  g_autofree int *places = g_new0 (int, logic->n_spots);
  Search search = { logic, random, cancellable, effort, grade, places };

  for (int spot = 0; spot < logic->n_spots; spot++)
    if (tn_logic_can_hold_mine (logic, spot))
      places[search.n_places++] = spot;

  search.is_impossible = setup->n_mines > search.n_places;
  if (!search.is_impossible && find_layout (&search))
    return copy_layout (logic);

  if (search.is_impossible || !g_cancellable_set_error_if_cancelled (cancellable, error))
    g_set_error_literal (error, TN_NO_GUESS_ERROR,
                         search.is_impossible ? TN_NO_GUESS_ERROR_IMPOSSIBLE : TN_NO_GUESS_ERROR_NOT_FOUND,
                         explain_failure (&search));
  return NULL;
}

guint8 *
tn_no_guess_generate (const TnMinesSetup *setup,
                      int start,
                      TnRandom *random,
                      gint64 effort,
                      GCancellable *cancellable,
                      GError **error)
{
  return tn_no_guess_generate_graded (setup, start, TN_GRADE_ANY, random, effort, cancellable, error);
}
