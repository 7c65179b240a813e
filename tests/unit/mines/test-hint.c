/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/mines/tn-tatham-id.h"
#include "mines/explain/tn-mines-hint.h"
#include "mines/tn-mines-generator.h"
#include "support/tn-test-position.h"
#include "support/tn-test-reference.h"
#include "support/tn-test.h"

/* Seeks a layout that fits all that a hint cites and yet denies it. It shares no code with the solver. */
typedef struct {
  const TnMinesPosition *position;
  const TnMinesHint *hint;
  guint spared;      /* The index of a number to ignore. */
  gint8 layout[128]; /* -1 while undecided. */
} Search;

static gboolean
can_fit (const Search *search, const int *cells, int n_cells, int n_mines, int *undecided)
{
  int fewest = 0;
  int most = 0;

  for (int i = 0; i < n_cells; i++) {
    fewest += search->layout[cells[i]] == 1;
    most += search->layout[cells[i]] != 0;
    if (search->layout[cells[i]] < 0 && undecided != NULL && *undecided == TN_NO_CELL)
      *undecided = cells[i];
  }

  return fewest <= n_mines && n_mines <= most;
}

static gboolean
find_layout (Search *search)
{
  const TnMinesSetup *setup = &search->position->setup;
  int next = TN_NO_CELL;
  gboolean found = FALSE;
  int cells[128];

  for (guint i = 0; i < search->hint->numbers->len; i++) {
    int number = g_array_index (search->hint->numbers, int, i);

    if (i != search->spared && !can_fit (search, cells, tn_mines_setup_get_neighbours (setup, number, cells),
                                         search->position->faces[number], &next))
      return FALSE;
  }

  for (int cell = 0; cell < tn_mines_setup_count_cells (setup); cell++)
    cells[cell] = cell;
  if (search->hint->proof == TN_PROOF_MINE_COUNT &&
      !can_fit (search, cells, tn_mines_setup_count_cells (setup), setup->n_mines, NULL))
    return FALSE;
  if (next == TN_NO_CELL)
    return TRUE;

  for (gint8 value = 0; value <= 1 && !found; value++) {
    search->layout[next] = value;
    found = find_layout (search);
  }
  search->layout[next] = -1;
  return found;
}

static gboolean
is_proven (const TnMinesPosition *position, const TnMinesHint *hint, int cell, guint spared)
{
  Search search = { position, hint, spared };

  for (int other = 0; other < tn_mines_setup_count_cells (&position->setup); other++)
    search.layout[other] = tn_face_is_open (position->faces[other]) ? 0 : -1;
  for (guint i = 0; i < hint->mines->len; i++)
    search.layout[g_array_index (hint->mines, int, i)] = 1;

  g_assert_cmpint (search.layout[cell], ==, -1);
  search.layout[cell] = (gint8) (hint->kind != TN_HINT_MINE);
  return !find_layout (&search);
}

static void
assert_sound (const TnMinesPosition *position, const TnMinesOdds *odds, const TnMinesHint *hint)
{
  g_assert_cmpint (g_utf8_strlen (hint->sentence, -1), <, 120);
  for (guint i = 0; i < hint->mines->len; i++)
    g_assert_cmpfloat (odds->chances[g_array_index (hint->mines, int, i)], ==, 1);

  for (guint i = 0; i < hint->cells->len; i++) {
    g_assert_cmpfloat (odds->chances[g_array_index (hint->cells, int, i)], ==, hint->kind == TN_HINT_MINE);
    g_assert_true (is_proven (position, hint, g_array_index (hint->cells, int, i), G_MAXUINT));
  }

  for (guint i = 0; i < hint->numbers->len; i++)
    g_assert_false (is_proven (position, hint, hint->cell, i));
  if (hint->proof == TN_PROOF_CHAIN)
    g_assert_cmpuint (hint->numbers->len, >, 2);
}

static void
assert_explains_all (const TnMinesPosition *position, const TnMinesOdds *odds)
{
  for (int cell = 0; cell < tn_mines_setup_count_cells (&position->setup); cell++) {
    if (odds->chances[cell] == 0 || odds->chances[cell] == 1) {
      g_autoptr (TnMinesHint) hint = tn_mines_explain_cell (position, odds, cell, NULL);

      g_assert_cmpint (hint->cell, ==, cell);
      g_assert_true (is_proven (position, hint, cell, G_MAXUINT));
    }
  }
}

/* Does as each hint says, and counts them by their proof. A guess counts as TN_PROOF_NONE. */
static void
follow_hints (TnMinefield *field, int start, int *counts)
{
  TnMinesPosition position = { field->setup, field->faces };
  int near = start;

  tn_minefield_play (field, TN_MINES_REVEAL, start, NULL);
  for (int step = 0; !tn_minefield_is_over (field); step++) {
    g_autoptr (TnMinesOdds) odds = tn_mines_solve (&position, NULL);
    g_autoptr (TnMinesHint) hint = tn_mines_find_hint (&position, odds, near, start, NULL);

    g_assert_cmpint (hint->kind == TN_HINT_GUESS, ==, odds->n_safe == 0);
    if (hint->kind != TN_HINT_GUESS)
      assert_sound (&position, odds, hint);
    for (guint i = 0; i < hint->mines->len; i++)
      g_assert_cmpint (field->faces[g_array_index (hint->mines, int, i)], ==, TN_FACE_FLAG);
    if (step % 8 == 0)
      assert_explains_all (&position, odds);

    counts[hint->proof]++;
    near = hint->cell;
    g_assert_true (
        tn_minefield_play (field, hint->kind == TN_HINT_MINE ? TN_MINES_FLAG : TN_MINES_REVEAL, near, NULL));
  }
}

static void
test_cited_cells_prove_it (void)
{
  TnMinesSetup setup = { 7, 6, 10, TN_BOARD_OPENING };
  TnRandom random = tn_random_from_seed (1);
  int counts[TN_PROOF_MINE_COUNT + 1] = { 0 };

  for (int game = 0; game < 400; game++) {
    g_autofree guint8 *mines = tn_mines_generate (&setup, 17, &random);
    g_autoptr (TnMinefield) field = tn_minefield_new (&setup);

    tn_minefield_lay (field, mines);
    follow_hints (field, 17, counts);
  }

  for (gsize i = 0; i < G_N_ELEMENTS (counts); i++)
    g_assert_cmpint (counts[i], >, 20);
}

static void
assert_hint (const char *picture, int n_mines, int near, TnHintKind kind, TnProof proof, int cell)
{
  g_autoptr (TnMinesPosition) position = tn_test_position (picture, n_mines);
  g_autoptr (TnMinesOdds) odds = tn_mines_solve (position, NULL);
  g_autoptr (TnMinesHint) hint = tn_mines_find_hint (position, odds, near, TN_NO_CELL, NULL);

  g_assert_cmpint (hint->kind, ==, kind);
  g_assert_cmpint (hint->proof, ==, proof);
  if (proof == TN_PROOF_MINE_COUNT)
    g_assert_true (g_str_has_prefix (hint->sentence, "Count the mines") ||
                   g_str_has_prefix (hint->sentence, "Every mine"));
  g_assert_cmpint (hint->cell, ==, cell);
}

static void
test_easiest_first (void)
{
  assert_hint ("####### 11#####", 3, 2, TN_HINT_SAFE, TN_PROOF_TWO_NUMBERS, 2);
  assert_hint ("####### 11####0", 3, 2, TN_HINT_SAFE, TN_PROOF_ONE_NUMBER, 5);
  assert_hint ("#1###", 1, 0, TN_HINT_SAFE, TN_PROOF_MINE_COUNT, 3);
}

static void
test_nearest (void)
{
  assert_hint ("0#####0", 1, 2, TN_HINT_SAFE, TN_PROOF_ONE_NUMBER, 1);
  assert_hint ("0#####0", 1, 4, TN_HINT_SAFE, TN_PROOF_ONE_NUMBER, 5);
}

static void
test_shows_only_the_mine_that_leads_on (void)
{
  assert_hint ("1#1####1", 3, 7, TN_HINT_MINE, TN_PROOF_ONE_NUMBER, 1);
  assert_hint ("1F1####1", 3, 7, TN_HINT_SAFE, TN_PROOF_ONE_NUMBER, 3);
}

static void
test_flags (void)
{
  assert_hint ("0####F1#1", 2, 0, TN_HINT_WRONG_FLAG, TN_PROOF_ONE_NUMBER, 5);

  /* A flag that nothing proves is not leant on. */
  assert_hint ("F1####0", 2, 0, TN_HINT_SAFE, TN_PROOF_ONE_NUMBER, 5);
}

static void
test_guess_is_never_certain (void)
{
  g_autofree char *covered = g_strnfill (250, '#');
  g_autofree char *picture = g_strconcat ("#1", covered, NULL);
  g_autoptr (TnMinesPosition) position = tn_test_position (picture, 2);
  g_autoptr (TnMinesOdds) odds = tn_mines_solve (position, NULL);
  g_autoptr (TnMinesHint) hint = tn_mines_find_hint (position, odds, 0, TN_NO_CELL, NULL);

  g_assert_cmpint (hint->kind, ==, TN_HINT_GUESS);
  tn_test_assert_contains (hint->sentence, "<1%");
}

static void
test_start_end_and_cancel (void)
{
  g_autoptr (TnMinesPosition) fresh = tn_test_position ("### ###", 2);
  g_autoptr (TnMinesPosition) done = tn_test_position ("1#", 1);
  g_autoptr (TnMinesOdds) fresh_odds = tn_mines_solve (fresh, NULL);
  g_autoptr (TnMinesOdds) done_odds = tn_mines_solve (done, NULL);
  g_autoptr (TnMinesHint) hint = tn_mines_find_hint (fresh, fresh_odds, 0, 4, NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_assert_cmpint (hint->kind, ==, TN_HINT_START);
  g_assert_cmpint (hint->cell, ==, 4);
  g_assert_null (tn_mines_find_hint (done, done_odds, 0, TN_NO_CELL, NULL));
  g_cancellable_cancel (cancellable);
  g_assert_null (tn_mines_find_hint (fresh, fresh_odds, 0, 4, cancellable));
}

static void
test_finishes_a_hard_board (void)
{
  g_autofree char *id = tn_test_read_reference ("replays/9x9-35-a.sgt");
  int counts[TN_PROOF_MINE_COUNT + 1] = { 0 };
  g_autoptr (TnMinesRecord) record = NULL;
  g_autoptr (TnMinefield) field = NULL;

  if (id == NULL)
    return;

  record = tn_tatham_id_parse (id, NULL);
  g_assert_cmpint (record->setup.n_mines, ==, 35);
  field = tn_mines_record_replay (record, NULL);
  follow_hints (field, record->start, counts);
  g_assert_cmpint (field->state, ==, TN_MINES_WON);
  g_assert_cmpint (counts[TN_PROOF_NONE], ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/hint/easiest-first", test_easiest_first);
  g_test_add_func ("/hint/nearest", test_nearest);
  g_test_add_func ("/hint/shows-only-the-mine-that-leads-on", test_shows_only_the_mine_that_leads_on);
  g_test_add_func ("/hint/flags", test_flags);
  g_test_add_func ("/hint/guess-is-never-certain", test_guess_is_never_certain);
  g_test_add_func ("/hint/start-end-and-cancel", test_start_end_and_cancel);
  g_test_add_func ("/hint/finishes-a-hard-board", test_finishes_a_hard_board);
  g_test_add_func ("/hint/cited-cells-prove-it", test_cited_cells_prove_it);
  return g_test_run ();
}
