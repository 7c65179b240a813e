/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <string.h>

#include "mines/explain/tn-prover.h"
#include "mines/tn-mines-generator.h"
#include "support/tn-test-position.h"
#include "support/tn-test-proofs.h"

/* In a shape, # is unknown, M is proven a mine and o safe, and a digit is what a number still needs. A dot is
 * a cell that has no part in it. */
typedef struct {
  TnIdea idea;
  const char *picture;
} Shape;

static const Shape shapes[] = {
  { TN_IDEA_1_1, "##o 11." },
  { TN_IDEA_1_2, "##M 12." },
  { TN_IDEA_1_2, "o##M .12." },
  { TN_IDEA_1_2_1, "oMoMo .121." },
  { TN_IDEA_1_2_1, "MoM 121" },
  { TN_IDEA_1_2_2_1, "ooMMoo .1221." },
  { TN_IDEA_1_2_2_1, "oMMo 1221" },
  { TN_IDEA_OVERLAP, "ooo #1# .1." },
  { TN_IDEA_SUM, "o##M# .13#. ..1#. ...o." },
};

/* A shape on a board of its own, in one of eight orientations. Its dots are known mines, so it is reduced. */
typedef struct {
  TnMinesPosition *position;
  char letters[36];
  double chances[36];
} Layout;

static void
turn (const char *picture, int orientation, Layout *layout)
{
  int width = (int) strcspn (picture, " ");
  int height = (int) (strlen (picture) + 1) / (width + 1);
  gboolean is_transposed = orientation & 4;
  TnMinesSetup setup = { is_transposed ? height : width, is_transposed ? width : height };

  layout->position = tn_mines_position_new (&setup, NULL);
  for (int i = 0; i < width * height; i++) {
    int x = orientation & 1 ? width - 1 - i % width : i % width;
    int y = orientation & 2 ? height - 1 - i / width : i / width;

    layout->letters[is_transposed ? x * height + y : y * width + x] = picture[i + i / width];
  }
}

/* The odds are written out, as a dot that is open would be a number that gives more away. */
static void
fill (Layout *layout)
{
  TnMinesSetup *setup = &layout->position->setup;

  setup->n_mines = 100;
  for (int cell = 0; cell < tn_mines_setup_count_cells (setup); cell++) {
    char letter = layout->letters[cell];
    int neighbours[8];

    layout->chances[cell] = letter == '#' ? 0.5 : letter != 'o';
    if (letter == '.')
      layout->position->faces[cell] = TN_FACE_FLAG;
    if (!g_ascii_isdigit (letter))
      continue;

    layout->chances[cell] = TN_CHANCE_OPEN;
    layout->position->faces[cell] = letter - '0';
    for (int i = tn_mines_setup_get_neighbours (setup, cell, neighbours); i-- > 0;)
      layout->position->faces[cell] += layout->letters[neighbours[i]] == '.';
  }
}

static void
assert_named (const Shape *shape, int orientation)
{
  Layout layout = { 0 };
  TnMinesOdds odds = { layout.chances };

  turn (shape->picture, orientation, &layout);
  fill (&layout);

  for (int cell = 0; cell < tn_mines_setup_count_cells (&layout.position->setup); cell++) {
    if (layout.letters[cell] == 'o' || layout.letters[cell] == 'M') {
      g_autoptr (GPtrArray) proofs = tn_prove_cell (layout.position, &odds, cell, NULL);

      g_assert_cmpuint (proofs->len, ==, 1);
      g_assert_cmpstr (tn_idea_to_string (tn_proofs_get_idea (proofs)), ==, tn_idea_to_string (shape->idea));
      tn_test_check_proofs (layout.position, &odds, proofs, cell);
    }
  }

  tn_mines_position_free (layout.position);
}

static void
test_names_shapes_in_every_orientation (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (shapes); i++)
    for (int orientation = 0; orientation < 8; orientation++)
      assert_named (&shapes[i], orientation);
}

static void
assert_simplest (const char *picture, int n_mines, const char *name)
{
  g_autoptr (TnMinesPosition) position = tn_test_position (picture, n_mines);
  g_autoptr (TnMinesOdds) odds = tn_mines_solve (position, NULL);
  int cell;
  g_autoptr (GPtrArray) proofs = tn_prove_any_safe (position, odds, TN_NO_CELL, &cell, NULL);
  TnIdea idea;

  g_assert_true (tn_idea_from_string (name, &idea));
  g_assert_cmpstr (tn_idea_to_string (tn_proofs_get_idea (proofs)), ==, tn_idea_to_string (idea));
  tn_test_check_proofs (position, odds, proofs, cell);
}

static void
test_rows_outrank_their_parts (void)
{
  assert_simplest ("##### 11211", 2, "1-2-1");
  assert_simplest ("###### 012210", 2, "all-safe");
  assert_simplest ("#### 1221", 2, "1-2-2-1");
}

/* Cells are opened at random, which leaves far harder positions than play does. */
static TnMinesPosition *
scatter (const TnMinesSetup *setup, TnRandom *random)
{
  g_autofree guint8 *mines = tn_mines_generate (setup, 0, random);
  g_autoptr (TnMinefield) field = tn_minefield_new (setup);
  TnMinesPosition *position = tn_mines_position_new (setup, NULL);

  tn_minefield_lay (field, mines);
  for (int cell = 0; cell < tn_mines_setup_count_cells (setup); cell++)
    if (!mines[cell] && field->contents[cell] > 0 && tn_random_below (random, 5) < 2)
      position->faces[cell] = field->contents[cell];

  return position;
}

static void
test_arithmetic_holds (void)
{
  TnMinesSetup setup = { 6, 5, 8, TN_BOARD_CLASSIC };
  TnRandom random = tn_random_from_seed (1);
  int counts[TN_N_IDEAS] = { 0 };

  for (int i = 0; i < 3000; i++) {
    g_autoptr (TnMinesPosition) position = scatter (&setup, &random);
    g_autoptr (TnMinesOdds) odds = tn_mines_solve (position, NULL);
    g_autoptr (GPtrArray) proofs = NULL;
    int cell;

    if (odds->n_safe == 0)
      continue;

    proofs = tn_prove_any_safe (position, odds, i % 2 ? TN_NO_CELL : i % 30, &cell, NULL);
    g_assert_cmpfloat (odds->chances[cell], ==, 0);
    tn_test_check_proofs (position, odds, proofs, cell);
    counts[tn_proofs_get_idea (proofs)]++;
  }

  g_assert_cmpint (counts[TN_IDEA_SUM], >, 20);
  g_assert_cmpint (counts[TN_IDEA_COUNT], >, 20);
  g_assert_cmpint (counts[TN_IDEA_CHAIN], >, 20);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/proofs/names-shapes-in-every-orientation", test_names_shapes_in_every_orientation);
  g_test_add_func ("/proofs/rows-outrank-their-parts", test_rows_outrank_their_parts);
  g_test_add_func ("/proofs/arithmetic-holds", test_arithmetic_holds);
  return g_test_run ();
}
