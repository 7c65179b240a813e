/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A table keeps only two layers in every six. No game can step over both, so a look-up solves the few moves
 * from its position up to them. The same solving serves a position that the table never met. */

#include "2048/exact/tn-exact-table.h"

#include <stdlib.h>
#include <string.h>

#include "2048/exact/tn-exact-solver.h"

#define LAYER_PERIOD 6
#define N_KEPT_LAYERS 2

#define MAX_TABLE_BOARDS 16000000
#define MAX_LOOK_UP_BOARDS 200000

/* The stored form is a GVariant of the version, the game, the start's chance and the layers, followed by its
 * MD5 in hexadecimal. Raise the version with any change to the keys or the layers. */
#define VERSION 1
#define STORED_TYPE "(u(iii)daa(uu))"
#define CHECKSUM_LENGTH 32

typedef struct {
  guint32 key;
  float chance;
} Entry;

struct TnExactTable {
  TnExactGame game;
  TnExactRules rules;
  double start_chance;
  GPtrArray *layers; /* Of GBytes, each with its entries in the order of their keys. */
};

/* Eight cells tell a board from the others in its layer, since the sum gives the ninth. On 3×3, two cells of
 * the third row go in the unused fourth column. */
static guint32
get_key (TnBitboard board)
{
  return (guint32) (board | (board >> 32 & 0xf) << 12 | (board >> 36 & 0xf) << 28);
}

static int
compare_entries (const void *first, const void *second)
{
  const Entry *a = first;
  const Entry *b = second;

  return (a->key > b->key) - (a->key < b->key);
}

static void
keep_cb (gpointer data, guint layer, const TnBitboard *boards, const double *chances, guint n_boards)
{
  TnExactTable *self = data;
  guint n_entries = layer % LAYER_PERIOD < N_KEPT_LAYERS ? n_boards : 0;
  Entry *entries = g_new (Entry, n_entries);

  for (guint i = 0; i < n_entries; i++)
    entries[i] = (Entry) { get_key (boards[i]), (float) chances[i] };
  if (n_entries > 0)
    qsort (entries, n_entries, sizeof *entries, compare_entries);

  /* The last layer comes first. */
  while (self->layers->len <= layer)
    g_ptr_array_add (self->layers, g_bytes_new (NULL, 0));

  g_bytes_unref (self->layers->pdata[layer]);
  self->layers->pdata[layer] = g_bytes_new_take (entries, n_entries * sizeof *entries);
}

static gboolean
recall_cb (gpointer data, guint layer, TnBitboard board, double *chance)
{
  const TnExactTable *self = data;
  gsize size = 0;
  const Entry *entries =
      layer < self->layers->len ? g_bytes_get_data (self->layers->pdata[layer], &size) : NULL;
  const Entry wanted = { .key = get_key (board) };
  const Entry *entry = NULL;

  if (size > 0)
    entry = bsearch (&wanted, entries, size / sizeof *entries, sizeof *entries, compare_entries);
  if (entry != NULL)
    *chance = entry->chance;

  return entry != NULL;
}

static gboolean
solve_moves (const TnExactProblem *problem, const Tn2048Grid *grid, TnExactChances *chances)
{
  TnBitboard results[TN_N_DIRECTIONS];
  TnBitboard position;

  if (!tn_exact_rules_read_grid (problem->rules, grid, &position))
    return FALSE;

  for (TnDirection direction = TN_DIRECTION_UP; direction < TN_N_DIRECTIONS; direction++)
    results[direction] = tn_exact_rules_slide (problem->rules, position, direction);

  if (!tn_exact_solve (problem, results, TN_N_DIRECTIONS, chances->moves))
    return FALSE;

  chances->best = TN_N_DIRECTIONS;
  chances->chance = 0;
  for (TnDirection direction = TN_DIRECTION_UP; direction < TN_N_DIRECTIONS; direction++) {
    if (results[direction] == TN_EXACT_NO_MOVE) {
      chances->moves[direction] = TN_EXACT_ILLEGAL;
    } else if (chances->best == TN_N_DIRECTIONS || chances->moves[direction] > chances->chance ||
               results[direction] == TN_EXACT_WON) {
      /* A move that wins now comes before one that is just as sure to win later. */
      chances->best = direction;
      chances->chance = chances->moves[direction];
    }
  }

  return TRUE;
}

/* The second tile of a new game appears as it would after a slide that left only the first. */
static gboolean
solve_new_game (const TnExactProblem *problem, double *chance)
{
  TnBitboard starts[2 * TN_EXACT_MAX_CELLS];
  double chances[2 * TN_EXACT_MAX_CELLS];
  int n_cells = problem->rules->width * problem->rules->height;
  int n_starts = 0;

  for (guint64 cells = problem->rules->cells; cells != 0; cells &= cells - 1) {
    starts[n_starts++] = cells & -cells;
    starts[n_starts++] = (cells & -cells) * 2;
  }

  if (!tn_exact_solve (problem, starts, n_starts, chances))
    return FALSE;

  *chance = 0;
  for (int i = 0; i < n_starts; i++)
    *chance += chances[i] * tn_2048_get_spawn_chance (1 + i % 2) / n_cells;

  return TRUE;
}

static TnExactTable *
new_empty_table (const TnExactGame *game)
{
  TnExactTable *self = g_new0 (TnExactTable, 1);

  self->game = *game;
  self->rules = tn_exact_rules_for_game (game);
  self->layers = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  return self;
}

TnExactTable *
tn_exact_table_new (const TnExactGame *game, const Tn2048Grid *start, GCancellable *cancellable)
{
  g_autoptr (TnExactTable) self = new_empty_table (game);
  TnExactProblem problem = { &self->rules, MAX_TABLE_BOARDS, cancellable, .keep = keep_cb, .data = self };
  TnExactChances chances;

  if (start != NULL ? !solve_moves (&problem, start, &chances) : !solve_new_game (&problem, &chances.chance))
    return NULL;

  self->start_chance = chances.chance;
  return g_steal_pointer (&self);
}

void
tn_exact_table_free (TnExactTable *self)
{
  g_ptr_array_unref (self->layers);
  g_free (self);
}

double
tn_exact_table_get_start_chance (const TnExactTable *self)
{
  return self->start_chance;
}

gboolean
tn_exact_table_look_up (const TnExactTable *self, const Tn2048Grid *grid, TnExactChances *chances)
{
  TnExactProblem problem = { &self->rules, MAX_LOOK_UP_BOARDS, .recall = recall_cb, .data = (gpointer) self };

  return solve_moves (&problem, grid, chances);
}

GBytes *
tn_exact_table_to_bytes (const TnExactTable *self)
{
  GVariantBuilder layers = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("aa(uu)"));
  g_autoptr (GVariant) stored = NULL;
  g_autofree char *checksum = NULL;
  guint8 *data;
  gsize size;

  for (guint i = 0; i < self->layers->len; i++)
    g_variant_builder_add_value (
        &layers, g_variant_new_from_bytes (G_VARIANT_TYPE ("a(uu)"), self->layers->pdata[i], TRUE));

  stored = g_variant_ref_sink (g_variant_new (STORED_TYPE, VERSION, self->game.size, self->game.n_locked_rows,
                                              self->game.goal_exponent, self->start_chance, &layers));
  size = g_variant_get_size (stored);
  data = g_malloc (size + CHECKSUM_LENGTH);
  g_variant_store (stored, data);
  checksum = g_compute_checksum_for_data (G_CHECKSUM_MD5, data, size);
  memcpy (data + size, checksum, CHECKSUM_LENGTH);
  return g_bytes_new_take (data, size + CHECKSUM_LENGTH);
}

static GVariant *
read_checked (GBytes *bytes)
{
  g_autoptr (GBytes) body = NULL;
  g_autofree char *checksum = NULL;
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  if (size <= CHECKSUM_LENGTH)
    return NULL;

  body = g_bytes_new_from_bytes (bytes, 0, size - CHECKSUM_LENGTH);
  checksum = g_compute_checksum_for_bytes (G_CHECKSUM_MD5, body);
  if (memcmp (checksum, data + size - CHECKSUM_LENGTH, CHECKSUM_LENGTH) != 0)
    return NULL;

  return g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE (STORED_TYPE), body, FALSE));
}

TnExactTable *
tn_exact_table_new_from_bytes (const TnExactGame *game, GBytes *bytes)
{
  g_autoptr (GVariant) stored = read_checked (bytes);
  g_autoptr (TnExactTable) self = new_empty_table (game);
  g_autoptr (GVariantIter) layers = NULL;
  TnExactGame stored_game;
  GVariant *layer;
  guint32 version;

  if (stored == NULL)
    return NULL;

  g_variant_get (stored, STORED_TYPE, &version, &stored_game.size, &stored_game.n_locked_rows,
                 &stored_game.goal_exponent, &self->start_chance, &layers);
  if (version != VERSION || memcmp (&stored_game, game, sizeof *game) != 0)
    return NULL;

  while (g_variant_iter_loop (layers, "@a(uu)", &layer))
    g_ptr_array_add (self->layers, g_variant_get_data_as_bytes (layer));

  return g_steal_pointer (&self);
}
