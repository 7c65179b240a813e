/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A puzzle has to fit a phone, so a piece is cut from a larger minefield and becomes one of its own. That
 * changes the numbers along the cut, so a piece is taken only if its simplest proof uses none of them. */

#include "learn/mines/tn-mines-drill.h"
#include "learn/mines/tn-mines-lessons.h"
#include "learn/mistakes/tn-mistakes.h"
#include "mines/explain/tn-mines-review.h"
#include "mines/explain/tn-prover.h"
#include "mines/tn-mines-timeline.h"

/* The cells in reading order, the width, and the cell near which the answer is explained. */
#define FORMAT "(sii)"
#define OPEN '.'
#define SAFE '#'
#define MINE '*'
#define FLAG 'F'

#define LONGEST_SIDE 12

/* These bound the work on one game. */
#define MOST_RISKS_TRIED 6
#define MOST_PIECES_PROVED 60

/* The sides of a piece, in the order in which they are tried. */
static const int sides[] = { 9, 8, 10, 7, 6, LONGEST_SIDE, 5 };

typedef struct {
  TnMinesPosition *position;
  guint8 *mines;
  TnMinesOdds *odds; /* NULL until it is solved. */
} Board;

typedef struct {
  int x;
  int y;
  int width;
  int height;
} Piece;

/* The search for the piece that best shows one mistake. */
typedef struct {
  const Board *whole;
  int focus;
  TnIdea idea;
  int n_proved;
  TnPuzzle *best;
  GCancellable *cancellable;
} Search;

static void
board_clear (Board *board)
{
  g_clear_pointer (&board->position, tn_mines_position_free);
  g_clear_pointer (&board->mines, g_free);
  g_clear_pointer (&board->odds, tn_mines_odds_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Board, board_clear)

static gboolean
is_mine (char cell)
{
  return cell == MINE || cell == FLAG;
}

/* Returns FALSE if no game could show it, as an empty cell opens its neighbours. */
static gboolean
board_init (Board *board, const char *cells, int width)
{
  TnMinesSetup setup = { width, (int) strlen (cells) / width };
  int n_cells = tn_mines_setup_count_cells (&setup);

  board->position = tn_mines_position_new (&setup, NULL);
  board->mines = g_malloc (n_cells);
  for (int cell = 0; cell < n_cells; cell++) {
    int neighbours[8];
    int n_neighbours = tn_mines_setup_get_neighbours (&setup, cell, neighbours);
    int n_mines = 0;
    int n_open = 0;

    for (int i = 0; i < n_neighbours; i++) {
      n_mines += is_mine (cells[neighbours[i]]);
      n_open += cells[neighbours[i]] == OPEN;
    }
    if (cells[cell] == OPEN && n_mines == 0 && n_open < n_neighbours)
      return FALSE;

    board->mines[cell] = is_mine (cells[cell]);
    board->position->setup.n_mines += board->mines[cell];
    if (cells[cell] == OPEN || cells[cell] == FLAG)
      board->position->faces[cell] = cells[cell] == OPEN ? n_mines : TN_FACE_FLAG;
  }

  return TRUE;
}

static gboolean
board_has_answer (Board *board)
{
  board->odds = tn_mines_solve (board->position, NULL);
  return board->odds != NULL && board->odds->n_safe > 0 && !tn_mines_position_is_untouched (board->position);
}

static gboolean
is_sound (GVariant *value)
{
  g_auto (Board) board = { 0 };
  g_autofree char *cells = NULL;
  int width;
  int near;
  int n_cells;

  g_variant_get (value, FORMAT, &cells, &width, &near);
  n_cells = (int) strspn (cells, (const char[]) { OPEN, SAFE, MINE, FLAG, '\0' });
  return cells[n_cells] == '\0' && width > 0 && width <= LONGEST_SIDE && n_cells % width == 0 &&
         n_cells / width <= LONGEST_SIDE && near >= 0 && near < n_cells &&
         board_init (&board, cells, width) && board_has_answer (&board);
}

static TnDrill *
make_drill (GVariant *value, TnSymmetry symmetry)
{
  g_auto (Board) board = { 0 };
  g_autofree char *cells = NULL;
  g_autofree char *turned = NULL;
  int width;
  int height;
  int near;

  g_variant_get (value, FORMAT, &cells, &width, &near);
  height = (int) strlen (cells) / width;
  turned = g_strdup (cells);
  tn_symmetry_move_cells (symmetry, width, height, cells, turned);

  board_init (&board, turned, symmetry & TN_SYMMETRY_TRANSPOSE ? height : width);
  return tn_mines_drill_new_at (board.position, board.mines,
                                tn_symmetry_move_cell (symmetry, width, height, near));
}

static int
get_whole_cell (const Search *self, const Piece *piece, int cell)
{
  return (piece->y + cell / piece->width) * self->whole->position->setup.width + piece->x +
         cell % piece->width;
}

/* A flag stays only if it can be proven, so none misleads or gives anything away. */
static char *
copy_cells (const Search *self, const Piece *piece)
{
  const Board *whole = self->whole;
  char *cells = g_strnfill ((gsize) piece->width * piece->height, SAFE);

  for (int i = 0; cells[i] != '\0'; i++) {
    int cell = get_whole_cell (self, piece, i);

    if (tn_face_is_open (whole->position->faces[cell]))
      cells[i] = OPEN;
    else if (whole->mines[cell])
      cells[i] =
          whole->position->faces[cell] == TN_FACE_FLAG && whole->odds->chances[cell] == 1 ? FLAG : MINE;
  }

  return cells;
}

static void
drop_unproven_flags (Board *board, char *cells)
{
  for (int cell = 0; cells[cell] != '\0'; cell++) {
    if (cells[cell] == FLAG && board->odds->chances[cell] < 1) {
      cells[cell] = MINE;
      board->position->faces[cell] = TN_FACE_COVERED;
    }
  }
}

/* Whether no clue has lost a covered neighbour to the cut. */
static gboolean
are_intact (const Search *self, const Piece *piece, const GArray *clues)
{
  const TnMinesPosition *whole = self->whole->position;

  for (guint i = 0; i < clues->len; i++) {
    int neighbours[8];
    int cell = get_whole_cell (self, piece, g_array_index (clues, TnClue, i).source);
    int n_neighbours = tn_mines_setup_get_neighbours (&whole->setup, cell, neighbours);

    for (int j = 0; j < n_neighbours; j++)
      if (!tn_face_is_open (whole->faces[neighbours[j]]) &&
          ((guint) (neighbours[j] % whole->setup.width - piece->x) >= (guint) piece->width ||
           (guint) (neighbours[j] / whole->setup.width - piece->y) >= (guint) piece->height))
        return FALSE;
  }

  return TRUE;
}

/* Whether the player could have used the same proof in their game. */
static gboolean
is_faithful (const Search *self, const Piece *piece, const GPtrArray *proofs, int answer)
{
  gboolean is_whole =
      piece->width * piece->height == tn_mines_setup_count_cells (&self->whole->position->setup);

  for (guint i = 0; i < proofs->len; i++)
    for (const TnProof *proof = proofs->pdata[i]; proof != NULL; proof = proof->sequel)
      if (!are_intact (self, piece, proof->plus) || !are_intact (self, piece, proof->minus) ||
          (proof->counter != 0 && self->idea != TN_IDEA_COUNT && !is_whole))
        return FALSE;

  return self->whole->odds->chances[get_whole_cell (self, piece, answer)] == 0;
}

static gboolean
is_done (const Search *self)
{
  return self->n_proved == MOST_PIECES_PROVED ||
         (self->best != NULL && self->best->lesson == tn_mines_lesson_for_idea (self->idea));
}

/* A puzzle is named by the proof that solves it. One that needs the idea that was missed is the best. */
static void
try_piece (Search *self, const Piece *piece)
{
  int width = self->whole->position->setup.width;
  int near = (self->focus / width - piece->y) * piece->width + self->focus % width - piece->x;
  g_autofree char *cells = copy_cells (self, piece);
  g_autoptr (GPtrArray) proofs = NULL;
  g_auto (Board) board = { 0 };
  const TnLesson *lesson;
  int answer;

  if (!board_init (&board, cells, piece->width) || !board_has_answer (&board))
    return;

  self->n_proved++;
  drop_unproven_flags (&board, cells);
  proofs = tn_prove_any_safe (board.position, board.odds, near, &answer, self->cancellable);
  if (proofs == NULL || !is_faithful (self, piece, proofs, answer))
    return;

  lesson = tn_mines_lesson_for_idea (tn_proofs_get_idea (proofs));
  if (lesson != NULL && (self->best == NULL || lesson == tn_mines_lesson_for_idea (self->idea))) {
    g_clear_pointer (&self->best, tn_puzzle_free);
    self->best = tn_puzzle_new (lesson, g_variant_new (FORMAT, cells, piece->width, near));
  }
}

/* Those that are `distance` cells from being centred on the focus, as far as the board allows. */
static void
try_ring (Search *self, int side, int distance)
{
  const TnMinesSetup *setup = &self->whole->position->setup;
  int width = MIN (side, setup->width);
  int height = MIN (side, setup->height);
  int focus_x = self->focus % setup->width;
  int focus_y = self->focus / setup->width;
  int centred_x = CLAMP (focus_x - width / 2, 0, setup->width - width);
  int centred_y = CLAMP (focus_y - height / 2, 0, setup->height - height);

  for (int y = MAX (focus_y - height + 1, 0); y <= MIN (focus_y, setup->height - height); y++)
    for (int x = MAX (focus_x - width + 1, 0); x <= MIN (focus_x, setup->width - width); x++)
      if (MAX (ABS (x - centred_x), ABS (y - centred_y)) == distance && !is_done (self))
        try_piece (self, &(Piece) { x, y, width, height });
}

/* NULL if no piece will do. */
static TnPuzzle *
cut_puzzle (const Board *whole, const TnMinesHint *missed, GCancellable *cancellable)
{
  const TnMinesSetup *setup = &whole->position->setup;
  Search self = { whole, missed->cell, missed->idea, .cancellable = cancellable };

  /* A board that fits is shown as the player saw it. */
  if (setup->width <= sides[0] && setup->height <= sides[0]) {
    try_piece (&self, &(Piece) { 0, 0, setup->width, setup->height });
    return self.best;
  }

  for (int distance = 0; distance < LONGEST_SIDE / 2; distance++)
    for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
      try_ring (&self, sides[i], distance);

  return self.best;
}

static void
add_puzzle (TnMistakes *mistakes,
            TnMinesTimeline *timeline,
            const TnMinesRecord *record,
            const TnMinesRisk *risk,
            GCancellable *cancellable)
{
  g_auto (Board) whole = { 0 };
  TnPuzzle *puzzle;

  tn_mines_timeline_seek (timeline, risk->move);
  whole.position = tn_mines_position_new (&record->setup, tn_mines_timeline_get_field (timeline)->faces);
  whole.mines = g_memdup2 (record->mines, tn_mines_setup_count_cells (&record->setup));
  puzzle = board_has_answer (&whole) ? cut_puzzle (&whole, risk->verdict->hint, cancellable) : NULL;
  if (puzzle != NULL)
    tn_mistakes_add_puzzle (mistakes, puzzle);
}

/* The move that lost the game comes first, and then the likeliest to have lost it. */
static int
compare_risks (gconstpointer a, gconstpointer b, gpointer mines)
{
  const TnMinesRisk *risks[] = { a, b };
  double harms[2];

  for (int i = 0; i < 2; i++)
    harms[i] = ((const guint8 *) mines)[risks[i]->cell] + 1 - risks[i]->verdict->survival;

  return (harms[0] < harms[1]) - (harms[0] > harms[1]);
}

static gboolean
find (TnGame *game, TnMistakes *mistakes, GCancellable *cancellable)
{
  const TnMinesRecord *record = tn_mines_game_get_record (TN_MINES_GAME (game));
  g_autoptr (TnMinesReview) review = tn_mines_review (record, NULL, cancellable);
  g_autoptr (TnMinesTimeline) timeline = tn_mines_timeline_new (record);
  int n_tried = 0;

  if (review == NULL)
    return FALSE;

  g_array_sort_with_data (review->risks, compare_risks, record->mines);
  for (guint i = 0; i < review->risks->len; i++) {
    const TnMinesRisk *risk = &g_array_index (review->risks, TnMinesRisk, i);

    /* To pass over a ready-made board's marked cell is to miss no idea. */
    if (risk->verdict->kind < TN_VERDICT_NEEDLESS_GUESS || risk->verdict->hint->kind == TN_HINT_START)
      continue;

    tn_mistakes_add_lesson (mistakes, tn_mines_lesson_for_idea (risk->verdict->hint->idea));
    if (mistakes->puzzles->len < TN_PUZZLES_A_GAME && n_tried++ < MOST_RISKS_TRIED)
      add_puzzle (mistakes, timeline, record, risk, cancellable);
  }

  return TRUE;
}

const TnMistakeKind tn_mines_mistakes = { FORMAT, find, is_sound, make_drill };
