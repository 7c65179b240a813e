/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "2048/explain/tn-2048-facts.h"

/* Smaller tiles come and go too fast for their order to matter. */
#define LEAST_CHAIN_EXPONENT 6

/* Every tile that can follow a slide. */
typedef struct {
  int n_empty;
  int length;
  Tn2048Spawn items[2 * TN_2048_MAX_CELLS];
} Spawns;

static void
list_spawns (const Tn2048Grid *slid, Spawns *spawns)
{
  spawns->length = 0;
  for (int cell = 0; cell < tn_2048_grid_count_cells (slid); cell++)
    for (int exponent = 1; exponent <= 2 && slid->cells[cell] == 0; exponent++)
      spawns->items[spawns->length++] = (Tn2048Spawn) { cell, exponent };

  spawns->n_empty = spawns->length / 2;
}

static double
get_chance (const Spawns *spawns, int index)
{
  return tn_2048_get_spawn_chance (spawns->items[index].exponent) / spawns->n_empty;
}

static Tn2048Grid
add_tile (Tn2048Grid slid, Tn2048Spawn spawn)
{
  slid.cells[spawn.cell] = spawn.exponent;
  return slid;
}

static int
count_edges (const Tn2048Grid *grid, int cell)
{
  return (cell / grid->size % (grid->size - 1) == 0) + (cell % grid->size % (grid->size - 1) == 0);
}

static double get_risk_of_slide (const Tn2048Grid *slid, int n_tiles, double enough);

/* The least chance that the game is over now or after one of the next `n_tiles`, and the move that has it. */
static double
get_risk (const Tn2048Grid *grid, int n_tiles, TnDirection *safest)
{
  double least = 1;

  *safest = TN_N_DIRECTIONS;
  if (n_tiles == 0)
    return tn_2048_grid_can_move (grid) ? 0 : 1;

  for (TnDirection direction = TN_DIRECTION_UP; direction < TN_N_DIRECTIONS && least > 0; direction++) {
    Tn2048Grid slid = *grid;
    Tn2048Slide slide;
    double risk;

    if (!tn_2048_grid_slide (&slid, direction, &slide))
      continue;

    risk = get_risk_of_slide (&slid, n_tiles, least);
    if (risk < least || *safest == TN_N_DIRECTIONS) {
      least = risk;
      *safest = direction;
    }
  }

  return least;
}

/* It stops adding up once the risk is over `enough`. */
static double
get_risk_of_slide (const Tn2048Grid *slid, int n_tiles, double enough)
{
  TnDirection safest;
  double risk = 0;
  Spawns spawns;

  list_spawns (slid, &spawns);
  if (spawns.n_empty > n_tiles)
    return 0;

  for (int i = 0; i < spawns.length && risk <= enough; i++) {
    Tn2048Grid next = add_tile (*slid, spawns.items[i]);

    risk += get_chance (&spawns, i) * get_risk (&next, n_tiles - 1, &safest);
  }

  /* Rounding must not make a certain end look uncertain. */
  return risk > 1 - 1e-9 ? 1 : risk;
}

/* A bit for each legal move, or 0 if one of them keeps the largest tile's corner. */
static guint
find_forced_moves (const Tn2048Facts *facts, const Tn2048Grid *grid)
{
  guint moves = 0;

  for (TnDirection direction = TN_DIRECTION_UP; direction < TN_N_DIRECTIONS; direction++) {
    Tn2048Grid slid = *grid;
    Tn2048Slide slide;

    if (!tn_2048_grid_slide (&slid, direction, &slide))
      continue;
    if (slid.cells[facts->top_cell] >= facts->top)
      return 0;

    moves |= 1U << direction;
  }

  return moves;
}

static void
find_forcing (const Tn2048Facts *facts, const Spawns *spawns, Tn2048MoveFacts *move)
{
  guint all_moves = 0;

  for (int i = 0; i < spawns->length; i++) {
    Tn2048Grid next = add_tile (move->slid, spawns->items[i]);
    guint moves = find_forced_moves (facts, &next);

    move->chances[TN_FACT_FORCED] += moves != 0 ? get_chance (spawns, i) : 0;
    all_moves |= moves;
  }

  for (TnDirection direction = TN_DIRECTION_UP; direction < TN_N_DIRECTIONS; direction++)
    if (all_moves == 1U << direction)
      move->forced_move = direction;
}

static void
find_lock (const Tn2048Facts *facts, Tn2048MoveFacts *move)
{
  gboolean starts_at_corner = (facts->home_row & (tn_2048_cell_bit (facts->top_cell) - 1)) == 0;
  gboolean is_in_order = TRUE;
  int previous = -1;

  for (int cell = 0; cell < tn_2048_grid_count_cells (&move->slid); cell++) {
    int tile = move->slid.cells[cell];

    if ((facts->home_row & tn_2048_cell_bit (cell)) == 0)
      continue;

    is_in_order &= previous < 0 || (starts_at_corner ? tile < previous : tile > previous);
    move->opens_row |= tile == 0;
    previous = tile;
  }

  move->chances[TN_FACT_LOCKS_ROW] = is_in_order && !move->opens_row;
}

static void
follow_top_tile (const Tn2048Facts *facts, Tn2048MoveFacts *move)
{
  int to = facts->top_cell;
  Spawns spawns;

  for (int i = 0; i < move->slide.n_paths; i++)
    if (move->slide.paths[i].from == facts->top_cell)
      to = move->slide.paths[i].to;

  list_spawns (&move->slid, &spawns);
  move->chances[TN_FACT_OFF_EDGE] = count_edges (&facts->grid, to) == 0;

  if (count_edges (&facts->grid, facts->top_cell) < 2) {
    move->chances[TN_FACT_REACHES_CORNER] = count_edges (&facts->grid, to) == 2;
  } else if (move->slid.cells[facts->top_cell] < facts->top) {
    move->chances[TN_FACT_LEAVES_CORNER] = 1;
    move->chances[TN_FACT_CORNER_TAKEN] = move->slid.cells[facts->top_cell] == 0 ? 1.0 / spawns.n_empty : 0;
  } else {
    find_forcing (facts, &spawns, move);
    find_lock (facts, move);
  }
}

/* Whether this move, or one of those that it starts, can reach the goal whatever appears. */
static gboolean
is_merge_sure (Tn2048Grid grid, TnDirection direction, Tn2048Goal goal)
{
  gboolean is_sure = --goal.n_moves > 0;
  Tn2048Slide slide;
  Spawns spawns;

  if (!tn_2048_grid_slide (&grid, direction, &slide))
    return FALSE;

  for (int i = 0; i < slide.n_paths; i++)
    if (slide.paths[i].merged && slide.paths[i].exponent + 1 == goal.tile &&
        (goal.cell < 0 || slide.paths[i].to == goal.cell))
      return TRUE;

  if (is_sure)
    list_spawns (&grid, &spawns);
  for (int i = 0; is_sure && i < spawns.length; i++) {
    is_sure = FALSE;
    for (TnDirection next = TN_DIRECTION_UP; next < TN_N_DIRECTIONS && !is_sure; next++)
      is_sure = is_merge_sure (add_tile (grid, spawns.items[i]), next, goal);
  }

  return is_sure;
}

static gboolean
find_merge (Tn2048Facts *facts, TnDirection direction, Tn2048Goal goal)
{
  Tn2048MoveFacts *move = &facts->moves[direction];
  Tn2048Goal sooner = { goal.tile, goal.cell, 1 };
  gboolean is_sure;

  while (sooner.n_moves <= goal.n_moves && !is_merge_sure (facts->grid, direction, sooner))
    sooner.n_moves++;

  is_sure = sooner.n_moves <= goal.n_moves;
  move->chances[TN_FACT_BIG_MERGE] = is_sure;
  move->merged_tile = is_sure ? goal.tile : 0;
  move->moves_to_merge = is_sure ? sooner.n_moves : 0;
  return is_sure;
}

void
tn_2048_facts_set_goal (Tn2048Facts *facts, Tn2048Goal goal)
{
  facts->goal = goal;
  for (TnDirection direction = TN_DIRECTION_UP; direction < TN_N_DIRECTIONS; direction++)
    find_merge (facts, direction, goal);
}

guint64
tn_2048_find_neighbours (const Tn2048Grid *grid, const int exponents[2])
{
  int n_cells = tn_2048_grid_count_cells (grid);

  for (int cell = 0; cell < n_cells; cell++) {
    int x = cell % grid->size;
    const int others[] = { x > 0 ? cell - 1 : -1, x + 1 < grid->size ? cell + 1 : -1, cell - grid->size,
                           cell + grid->size };

    for (gsize i = 0; i < G_N_ELEMENTS (others) && grid->cells[cell] == exponents[0]; i++)
      if (others[i] >= 0 && others[i] < n_cells && grid->cells[others[i]] == exponents[1])
        return tn_2048_cell_bit (cell) | tn_2048_cell_bit (others[i]);
  }

  return 0;
}

static void
find_split (Tn2048MoveFacts *move)
{
  int *pair = move->split_tiles;

  for (int exponent = tn_2048_grid_get_top_exponent (&move->slid); exponent >= LEAST_CHAIN_EXPONENT;
       exponent--) {
    for (int cell = 0; cell < tn_2048_grid_count_cells (&move->slid); cell++) {
      if (move->slid.cells[cell] != exponent)
        continue;

      pair[0] = pair[1];
      pair[1] = exponent;
      if (pair[0] != 0 && tn_2048_find_neighbours (&move->slid, pair) == 0) {
        move->chances[TN_FACT_SPLITS_CHAIN] = 1;
        return;
      }
    }
  }

  pair[0] = pair[1] = 0;
}

static int
find_top_cell (const Tn2048Grid *grid, int top)
{
  int found = -1;

  for (int cell = 0; cell < tn_2048_grid_count_cells (grid); cell++) {
    if (grid->cells[cell] == top && found >= 0)
      return -1;
    if (grid->cells[cell] == top)
      found = cell;
  }

  return found;
}

static guint64
find_home_row (const Tn2048Grid *grid, int corner)
{
  gint64 row_lead = 0;
  guint64 row = 0;
  guint64 column = 0;

  for (int i = 0; i < grid->size; i++) {
    int in_row = corner - corner % grid->size + i;
    int in_column = corner % grid->size + i * grid->size;

    row |= tn_2048_cell_bit (in_row);
    column |= tn_2048_cell_bit (in_column);
    row_lead += tn_2048_tile_value (grid->cells[in_row]) - tn_2048_tile_value (grid->cells[in_column]);
  }

  return row_lead >= 0 ? row : column;
}

void
tn_2048_find_near_facts (const Tn2048Grid *grid, Tn2048Facts *facts)
{
  *facts = (Tn2048Facts) { *grid, tn_2048_grid_get_top_exponent (grid) };
  facts->top_cell = find_top_cell (grid, facts->top);
  if (facts->top_cell >= 0 && count_edges (grid, facts->top_cell) == 2)
    facts->home_row = find_home_row (grid, facts->top_cell);

  for (TnDirection direction = TN_DIRECTION_UP; direction < TN_N_DIRECTIONS; direction++) {
    Tn2048MoveFacts *move = &facts->moves[direction];

    move->slid = *grid;
    move->forced_move = TN_N_DIRECTIONS;
    move->is_legal = tn_2048_grid_slide (&move->slid, direction, &move->slide);
    if (!move->is_legal)
      continue;

    move->chances[TN_FACT_DEATH] = get_risk_of_slide (&move->slid, 1, 1);
    if (facts->top_cell >= 0)
      follow_top_tile (facts, move);
    find_split (move);
  }
}

void
tn_2048_find_facts (const Tn2048Grid *grid, Tn2048Facts *facts)
{
  tn_2048_find_near_facts (grid, facts);
  for (TnDirection direction = TN_DIRECTION_UP; direction < TN_N_DIRECTIONS; direction++) {
    Tn2048MoveFacts *move = &facts->moves[direction];

    if (!move->is_legal)
      continue;

    move->chances[TN_FACT_DEAD_END] = get_risk_of_slide (&move->slid, TN_2048_DEAD_END_MOVES, 1);
    if (!find_merge (facts, direction, (Tn2048Goal) { facts->top + 1, -1, TN_2048_MERGE_MOVES }))
      find_merge (facts, direction, (Tn2048Goal) { facts->top, -1, TN_2048_MERGE_MOVES });
  }
}

const char *
tn_2048_fact_to_string (Tn2048FactKind kind)
{
  static const char *const names[TN_N_FACTS] = {
    [TN_FACT_DEATH] = "death",
    [TN_FACT_DEAD_END] = "dead-end",
    [TN_FACT_REACHES_CORNER] = "reaches-corner",
    [TN_FACT_LEAVES_CORNER] = "leaves-corner",
    [TN_FACT_CORNER_TAKEN] = "corner-taken",
    [TN_FACT_FORCED] = "forced",
    [TN_FACT_BIG_MERGE] = "big-merge",
    [TN_FACT_SPLITS_CHAIN] = "splits-chain",
    [TN_FACT_OFF_EDGE] = "off-edge",
    [TN_FACT_LOCKS_ROW] = "locks-row",
  };

  return kind < TN_N_FACTS ? names[kind] : "none";
}

/* The likeliest of the tiles that do most harm of this kind, or failing that one in the largest tile's place.
 * `reply` is the move that then follows, if the harm is still to come. */
static Tn2048Spawn
find_worst_tile (const Tn2048Facts *facts,
                 const Tn2048Grid *slid,
                 Tn2048FactKind kind,
                 int n_later_tiles,
                 TnDirection *reply)
{
  Tn2048Spawn worst = { 0 };
  double most_harm = -1;
  Spawns spawns;

  list_spawns (slid, &spawns);
  for (int i = 0; i < spawns.length; i++) {
    Tn2048Grid next = add_tile (*slid, spawns.items[i]);
    guint forced_moves = kind == TN_FACT_FORCED ? find_forced_moves (facts, &next) : 0;
    TnDirection move = forced_moves != 0 ? g_bit_nth_lsf (forced_moves, -1) : TN_N_DIRECTIONS;
    double harm = forced_moves != 0 || spawns.items[i].cell == facts->top_cell;

    if (kind == TN_FACT_DEATH || kind == TN_FACT_DEAD_END)
      harm = get_risk (&next, n_later_tiles, &move);

    harm *= get_chance (&spawns, i);
    if (harm > most_harm) {
      most_harm = harm;
      worst = spawns.items[i];
      *reply = move;
    }
  }

  return worst;
}

Tn2048Line
tn_2048_demonstrate (const Tn2048Facts *facts, TnDirection direction, Tn2048FactKind kind)
{
  int most_moves = kind == TN_FACT_DEAD_END ? TN_2048_DEAD_END_MOVES : kind == TN_FACT_FORCED ? 2 : 1;
  Tn2048Grid grid = facts->grid;
  Tn2048Line line = { 0 };
  Tn2048Slide slide;

  while (direction != TN_N_DIRECTIONS && line.n_moves < most_moves) {
    Tn2048Move *move = &line.moves[line.n_moves++];

    move->direction = direction;
    tn_2048_grid_slide (&grid, direction, &slide);
    move->spawn = find_worst_tile (facts, &grid, kind, most_moves - line.n_moves, &direction);
    grid = add_tile (grid, move->spawn);

    /* Once the forced move has been made, what is left to show is the lost corner. */
    if (kind == TN_FACT_FORCED)
      kind = TN_FACT_LEAVES_CORNER;
  }

  return line;
}
