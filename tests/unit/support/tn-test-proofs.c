/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/tn-test-proofs.h"

#include <string.h>

#include "mines/explain/tn-proof.h"

#define MOST_CELLS 480
#define UNKNOWN (-1)

/* For each cell: 1 for a mine, 0 for a safe or open cell, or UNKNOWN. */
typedef struct {
  const TnMinesPosition *position;
  int n_cells;
  int cells[MOST_CELLS];
} Board;

static int
get_cell (const GArray *cells, guint index)
{
  return g_array_index (cells, int, index);
}

static int
get_source (const GArray *clues, guint index)
{
  return g_array_index (clues, TnClue, index).source;
}

static int
count_around (const Board *board, int number, int contents)
{
  int neighbours[8];
  int count = 0;

  for (int i = tn_mines_setup_get_neighbours (&board->position->setup, number, neighbours); i-- > 0;)
    count += board->cells[neighbours[i]] == contents;

  return count;
}

static int
count_all (const Board *board, int contents)
{
  int count = 0;

  for (int cell = 0; cell < board->n_cells; cell++)
    count += board->cells[cell] == contents;

  return count;
}

static Board
read_board (const TnMinesPosition *position)
{
  Board board = { position, tn_mines_setup_count_cells (&position->setup) };

  g_assert_cmpint (board.n_cells, <=, MOST_CELLS);
  for (int cell = 0; cell < board.n_cells; cell++)
    board.cells[cell] = tn_face_is_open (position->faces[cell]) ? 0 : UNKNOWN;

  return board;
}

static void
take_off (Board *board, const Board *proven, const GArray *cells, int contents)
{
  for (guint i = 0; i < cells->len; i++) {
    g_assert_cmpint (proven->cells[get_cell (cells, i)], ==, contents);
    board->cells[get_cell (cells, i)] = contents;
  }
}

/* Returns the sum of their values. */
static int
add_clues (const Board *board, const GArray *clues, int sign, int *weights)
{
  int total = 0;

  for (guint i = 0; i < clues->len; i++) {
    int number = get_source (clues, i);
    int neighbours[8];

    g_assert_true (tn_face_is_open (board->position->faces[number]));
    total += sign * (board->position->faces[number] - count_around (board, number, 1));
    for (int j = tn_mines_setup_get_neighbours (&board->position->setup, number, neighbours); j-- > 0;)
      weights[neighbours[j]] += sign;
  }

  return total;
}

static void
check_sum (const Board *board, const TnProof *proof)
{
  int weights[MOST_CELLS] = { 0 };
  int total = add_clues (board, proof->plus, 1, weights) + add_clues (board, proof->minus, -1, weights) +
              proof->counter * (board->position->setup.n_mines - count_all (board, 1));

  g_assert_cmpuint (proof->plus->len + proof->minus->len + ABS (proof->counter), <=, 9);
  g_assert_cmpint (proof->idea == TN_IDEA_COUNT, ==, proof->counter != 0);

  for (int cell = 0; cell < board->n_cells; cell++) {
    int weight = board->cells[cell] == UNKNOWN ? weights[cell] + proof->counter : 0;

    total -= MAX (weight, 0);
    g_assert_cmpint (tn_cells_contain (proof->mines, cell), ==, weight > 0);
    g_assert_cmpint (tn_cells_contain (proof->safe, cell), ==, weight < 0);
  }

  g_assert_cmpint (total, ==, 0);
}

/* The mines that a number still needs. */
static int
get_need (const Board *board, int number)
{
  return board->position->faces[number] - count_around (board, number, 1);
}

static void
fill_around (Board *board, int number, int contents, int most)
{
  int neighbours[8];

  for (int i = tn_mines_setup_get_neighbours (&board->position->setup, number, neighbours); i-- > 0;)
    if (board->cells[neighbours[i]] == UNKNOWN && most-- > 0)
      board->cells[neighbours[i]] = contents;
}

static gboolean
has_layout (const Board *board, const TnProof *proof)
{
  int n_left = board->position->setup.n_mines - count_all (board, 1);
  int unfinished = TN_NO_CELL;

  for (guint i = 0; i < proof->plus->len; i++) {
    int number = get_source (proof->plus, i);

    if (get_need (board, number) < 0 || get_need (board, number) > count_around (board, number, UNKNOWN))
      return FALSE;
    if (count_around (board, number, UNKNOWN) > 0)
      unfinished = number;
  }

  if (unfinished == TN_NO_CELL)
    return proof->counter == 0 || (n_left >= 0 && n_left <= count_all (board, UNKNOWN));

  for (int contents = 0; contents <= 1; contents++) {
    Board next = *board;

    fill_around (&next, unfinished, contents, 1);
    if (has_layout (&next, proof))
      return TRUE;
  }

  return FALSE;
}

static void
check_trial_step (Board *board, const TnProof *proof, const TnTrialStep *step)
{
  int need = get_need (board, step->clue.source);
  int n_unknown = count_around (board, step->clue.source, UNKNOWN);
  const gboolean holds[] = {
    [TN_TRIAL_ALL_SAFE] = need == 0,
    [TN_TRIAL_ALL_MINES] = need == n_unknown,
    [TN_TRIAL_TOO_MANY] = need<0, [TN_TRIAL_TOO_FEW] = need> n_unknown,
    [TN_TRIAL_NO_LAYOUT] = !has_layout (board, proof),
  };

  g_assert_true (holds[step->outcome]);
  if (step->outcome <= TN_TRIAL_ALL_MINES)
    fill_around (board, step->clue.source, step->outcome == TN_TRIAL_ALL_MINES, 8);
}

static void
check_trial (Board *board, const TnProof *proof)
{
  g_assert_cmpuint (proof->safe->len + proof->mines->len, ==, 1);
  board->cells[get_cell (proof->safe->len > 0 ? proof->safe : proof->mines, 0)] = proof->safe->len > 0;

  for (guint i = 0; i < proof->trial->len; i++)
    check_trial_step (board, proof, &g_array_index (proof->trial, TnTrialStep, i));
  g_assert_cmpint (g_array_index (proof->trial, TnTrialStep, proof->trial->len - 1).outcome, >,
                   TN_TRIAL_ALL_MINES);
}

static void
check_proof (Board *proven, const TnProof *proof)
{
  Board board = read_board (proven->position);

  take_off (&board, proven, proof->known, 1);
  take_off (&board, proven, proof->cleared, 0);
  if (proof->idea == TN_IDEA_CHAIN)
    check_trial (&board, proof);
  else
    check_sum (&board, proof);

  for (guint i = 0; i < proof->mines->len; i++)
    proven->cells[get_cell (proof->mines, i)] = 1;
  for (guint i = 0; i < proof->safe->len; i++)
    proven->cells[get_cell (proof->safe, i)] = 0;
}

void
tn_test_check_proofs (const TnMinesPosition *position,
                      const TnMinesOdds *odds,
                      const GPtrArray *proofs,
                      int cell)
{
  Board proven = read_board (position);

  for (int flag = 0; flag < proven.n_cells; flag++)
    if (position->faces[flag] == TN_FACE_FLAG && odds->chances[flag] == 1 && flag != cell)
      proven.cells[flag] = 1;

  for (guint i = 0; i < proofs->len; i++) {
    g_assert_cmpint (proven.cells[cell], ==, UNKNOWN);
    for (const TnProof *part = proofs->pdata[i]; part != NULL; part = part->sequel)
      check_proof (&proven, part);
  }

  g_assert_cmpint (proven.cells[cell], ==, (int) odds->chances[cell]);
}

/* What a reader could count on the board, as a stage shows it. */
typedef struct {
  const TnMinesPosition *position;
  const TnMinesOdds *odds;
  const TnHintStage *stage;
  int number; /* The one that was mentioned last. */
} Reader;

static int
count_roles (const Reader *reader, TnRoles roles, int around)
{
  const TnMinesSetup *setup = &reader->position->setup;
  int count = 0;

  for (int cell = 0; cell < tn_mines_setup_count_cells (setup); cell++)
    count += (around == TN_NO_CELL || tn_mines_setup_get_distance (setup, around, cell) == 1) &&
             (tn_hint_stage_get_roles (reader->stage, cell) & roles);

  return count;
}

static int
read_need (const Reader *reader, int number)
{
  return reader->position->faces[number] - count_roles (reader, TN_ROLE_KNOWN_MINE, number);
}

static int
read_total_need (const Reader *reader, TnRoles shape)
{
  int total = 0;

  for (int cell = 0; cell < tn_mines_setup_count_cells (&reader->position->setup); cell++)
    if (tn_hint_stage_get_roles (reader->stage, cell) & shape)
      total += read_need (reader, cell);

  return total;
}

static int
read_mines_left (const Reader *reader)
{
  int n_left = reader->position->setup.n_mines;

  for (int cell = 0; cell < tn_mines_setup_count_cells (&reader->position->setup); cell++) {
    TnRoles roles = tn_hint_stage_get_roles (reader->stage, cell);

    n_left -= (roles & TN_ROLE_KNOWN_MINE) || (reader->position->faces[cell] == TN_FACE_FLAG &&
                                               reader->odds->chances[cell] == 1 && roles == 0);
  }

  return n_left;
}

static gboolean
follows (const char *text, const char *word, const char *before)
{
  return (gsize) (word - text) >= strlen (before) && g_str_has_prefix (word - strlen (before), before);
}

/* The count that belongs at `word`, going by the words around it. */
static int
expect_count (const Reader *reader, const char *word, const char *after)
{
  const char *text = reader->stage->text->str;

  if (follows (text, word, "Look at these "))
    return count_roles (reader, TN_ROLES_OF_NUMBERS, TN_NO_CELL);
  if (follows (text, word, "circled numbers need ") || follows (text, word, "circled numbers still need "))
    return read_total_need (reader, TN_ROLE_CIRCLED);
  if (follows (text, word, "boxed numbers need ") || follows (text, word, "boxed numbers still need ") ||
      follows (text, word, "can share only ") || follows (text, word, "boxed numbers allow only "))
    return read_total_need (reader, TN_ROLE_BOXED);
  if (follows (text, word, "Each circled number needs "))
    return read_total_need (reader, TN_ROLE_CIRCLED) / 2;
  if (follows (text, word, "beside it allows only "))
    return read_total_need (reader, TN_ROLE_BOXED) / 2;
  if (g_str_has_prefix (after, " mines are left") || g_str_has_prefix (after, " mine is left"))
    return read_mines_left (reader);
  if (follows (text, word, "its last "))
    return count_roles (reader, TN_ROLE_BY_CIRCLED, reader->number);
  if (g_str_has_prefix (after, " covered cell") || g_str_has_prefix (after, " cells outside"))
    return count_roles (reader, TN_ROLE_MINE, TN_NO_CELL);
  if (follows (text, word, " has ") || follows (text, word, "already touches its "))
    return count_roles (reader, TN_ROLE_KNOWN_MINE, reader->number);

  g_assert_true (follows (text, word, " needs ") || follows (text, word, " allows only "));
  return read_need (reader, reader->number);
}

static gboolean
read_mention (Reader *reader, const char *word)
{
  const TnHintStage *stage = reader->stage;

  for (guint i = 0; i < stage->mentions->len; i++) {
    const TnMention *mention = &g_array_index (stage->mentions, TnMention, i);

    if (stage->text->str + mention->offset == word) {
      reader->number = mention->cell;
      g_assert_cmpint (*word - '0', ==, reader->position->faces[mention->cell]);
      g_assert_true (tn_hint_stage_get_roles (stage, mention->cell) & TN_ROLES_OF_NUMBERS);
      return TRUE;
    }
  }

  return FALSE;
}

void
tn_test_check_sentences (const TnMinesPosition *position, const TnMinesOdds *odds, const TnHintStage *stage)
{
  static GRegex *counts;
  Reader reader = { position, odds, stage, TN_NO_CELL };
  g_autoptr (GMatchInfo) match = NULL;

  /* The name of a pattern is not a count. */
  if (counts == NULL)
    counts = g_regex_new ("(?<![-\\d])\\d+(?![-\\d])|\\b[Oo]ne(?= mine| more| covered| in the)", 0, 0, NULL);

  for (g_regex_match (counts, stage->text->str, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL)) {
    const char *word;
    int start;
    int end;

    g_match_info_fetch_pos (match, 0, &start, &end);
    word = stage->text->str + start;
    if (!read_mention (&reader, word) && (g_ascii_isdigit (*word) ? g_ascii_strtoll (word, NULL, 10) : 1) !=
                                             expect_count (&reader, word, stage->text->str + end))
      g_error ("The board does not bear out the count at byte %d of: %s", start, stage->text->str);
  }
}
