/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Only proven moves are played, so every flag on the board is right, and a chord that works is safe. */

#include "learn/mines/tn-mines-drill.h"

#include <glib/gi18n.h>

#include "learn/mines/tn-mines-drill-stages.h"
#include "mines/explain/tn-guess-stages.h"

struct _TnMinesDrill {
  TnDrill parent_instance;

  TnMinesTask task;
  int near;
  gboolean teaches_controls;
  TnMinesGame *game;

  /* The board as it was when a cell was last opened, with the flags that the drill began with. */
  TnMinesPosition *position;
  TnMinesOdds *odds;

  GPtrArray *answer; /* of TnHintStage. It is NULL until it is asked for. */
  guint n_shown;
  TnHintStage *reply; /* To the last move, if that bounced or solved the drill. */
};

G_DEFINE_FINAL_TYPE (TnMinesDrill, tn_mines_drill, TN_TYPE_DRILL)

static TnGame *
tn_mines_drill_get_game (TnDrill *drill)
{
  return TN_GAME (TN_MINES_DRILL (drill)->game);
}

static const char *
tn_mines_drill_get_task (TnDrill *drill)
{
  TnMinesDrill *self = TN_MINES_DRILL (drill);

  switch (self->task) {
  case TN_MINES_TASK_OPEN:
    return self->teaches_controls ? _ ("Reveal a safe cell with a click, a tap or Enter.")
                                  : _ ("Reveal a safe cell.");
  case TN_MINES_TASK_FLAG:
    /* Translators: F is a key. */
    return self->teaches_controls ? _ ("Flag a mine with a right click, a long press or the F key.")
                                  : _ ("Flag a mine.");
  case TN_MINES_TASK_CHORD:
    return _ ("Click, tap or press Enter on a number that has all its flags.");
  case TN_MINES_TASK_WIN:
    return _ ("Reveal every safe cell to win.");
  case TN_MINES_TASK_FIFTY_FIFTY:
    return _ ("Find the true 50/50, and pick either of its cells.");
  default:
    return _ ("You have to guess. Pick a cell that is least likely to be a mine.");
  }
}

static gboolean
tn_mines_drill_can_explain (TnDrill *drill)
{
  TnMinesDrill *self = TN_MINES_DRILL (drill);

  return self->answer == NULL || self->n_shown < self->answer->len;
}

static void
tn_mines_drill_explain (TnDrill *drill)
{
  TnMinesDrill *self = TN_MINES_DRILL (drill);

  if (self->answer == NULL)
    self->answer = tn_mines_task_list_stages (self->task, self->position, self->odds, self->near);
  self->n_shown++;
}

static void
tn_mines_drill_finalize (GObject *object)
{
  TnMinesDrill *self = TN_MINES_DRILL (object);

  g_clear_object (&self->game);
  g_clear_pointer (&self->position, tn_mines_position_free);
  g_clear_pointer (&self->odds, tn_mines_odds_free);
  g_clear_pointer (&self->answer, g_ptr_array_unref);
  g_clear_pointer (&self->reply, tn_hint_stage_free);

  G_OBJECT_CLASS (tn_mines_drill_parent_class)->finalize (object);
}

static void
tn_mines_drill_class_init (TnMinesDrillClass *klass)
{
  TnDrillClass *drill_class = TN_DRILL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tn_mines_drill_finalize;

  drill_class->get_game = tn_mines_drill_get_game;
  drill_class->get_task = tn_mines_drill_get_task;
  drill_class->can_explain = tn_mines_drill_can_explain;
  drill_class->explain = tn_mines_drill_explain;
}

static void
tn_mines_drill_init (TnMinesDrill *self)
{
  self->near = TN_NO_CELL;
}

static void
add_move (TnMinesRecord *record, TnMinesAction action, int cell)
{
  TnMinesMove move = { .cell = cell, .action = action };

  g_array_append_val (record->moves, move);
}

/* In a real game a flag may have stopped a flood, so each safe cell is flagged while the others are opened.
 */
static TnMinesGame *
set_up_game (const TnMinesPosition *position, const TnMinesOdds *odds, const guint8 *mines)
{
  int n_cells = tn_mines_setup_count_cells (&position->setup);
  TnMinesRecord *record = tn_mines_record_new (&position->setup, 0);
  TnMinesGame *game;

  record->mines = g_memdup2 (mines, n_cells);
  record->standing.origin = TN_ORIGIN_PRACTICE;

  for (int cell = 0; cell < n_cells; cell++)
    if (odds->chances[cell] == 0 || position->faces[cell] == TN_FACE_FLAG)
      add_move (record, TN_MINES_FLAG, cell);
  for (int cell = 0; cell < n_cells; cell++)
    if (tn_face_is_open (position->faces[cell]))
      add_move (record, TN_MINES_REVEAL, cell);
  for (int cell = 0; cell < n_cells; cell++)
    if (odds->chances[cell] == 0)
      add_move (record, TN_MINES_UNMARK, cell);

  game = tn_mines_game_new_from_record (record, NULL);
  tn_mines_game_set_paused (game, FALSE);
  return game;
}

TnDrill *
tn_mines_drill_new (const TnMinesPosition *position, const guint8 *mines, TnMinesTask task)
{
  TnMinesDrill *self = g_object_new (TN_TYPE_MINES_DRILL, NULL);
  guint8 *faces;

  self->task = task;
  self->position = tn_mines_position_new (&position->setup, position->faces);
  self->odds = tn_mines_solve (position, NULL);

  faces = self->position->faces;
  for (int cell = 0; cell < tn_mines_setup_count_cells (&position->setup); cell++)
    if (!tn_face_is_open (faces[cell]) && (faces[cell] != TN_FACE_FLAG || self->odds->chances[cell] != 1))
      faces[cell] = TN_FACE_COVERED;

  self->game = set_up_game (self->position, self->odds, mines);
  return TN_DRILL (self);
}

TnDrill *
tn_mines_drill_new_at (const TnMinesPosition *position, const guint8 *mines, int near)
{
  TnDrill *drill = tn_mines_drill_new (position, mines, TN_MINES_TASK_OPEN);

  TN_MINES_DRILL (drill)->near = near;
  return drill;
}

void
tn_mines_drill_teach_controls (TnMinesDrill *self)
{
  self->teaches_controls = TRUE;
}

const TnHintStage *
tn_mines_drill_get_stage (TnMinesDrill *self)
{
  switch (tn_drill_get_state (TN_DRILL (self))) {
  case TN_DRILL_ASKING:
    return NULL;
  case TN_DRILL_EXPLAINING:
    return self->answer->pdata[self->n_shown - 1];
  default:
    return self->reply;
  }
}

/* Takes the stage. */
static void
reply (TnMinesDrill *self, TnDrillState state, TnHintStage *stage)
{
  g_autoptr (TnHintStage) previous = g_steal_pointer (&self->reply);

  /* The stage that this hides can be asked for again. */
  if (state == TN_DRILL_BOUNCED && tn_drill_get_state (TN_DRILL (self)) == TN_DRILL_EXPLAINING)
    self->n_shown--;

  self->reply = stage;
  tn_drill_set_state (TN_DRILL (self), state);
}

static TnHintStage *
show_cell (TnMinesDrill *self, int cell, gboolean was_flagged)
{
  return tn_mines_drill_stage_for_cell (self->position, self->odds, cell, was_flagged);
}

/* Starts afresh from the board as it is now. */
static void
update_position (TnMinesDrill *self)
{
  const TnMinefield *field = tn_mines_game_get_field (self->game);

  for (int cell = 0; cell < tn_mines_setup_count_cells (&field->setup); cell++)
    if (tn_face_is_open (field->faces[cell]) || field->faces[cell] == TN_FACE_FLAG)
      self->position->faces[cell] = field->faces[cell];

  tn_mines_odds_free (self->odds);
  self->odds = tn_mines_solve (self->position, NULL);
  self->n_shown = 0;
  g_clear_pointer (&self->answer, g_ptr_array_unref);
}

/* Plays a move that opens only proven cells. */
static void
play_opening (TnMinesDrill *self, TnMinesAction action, int cell)
{
  gboolean is_chord = action != TN_MINES_REVEAL;
  g_autoptr (TnHintStage) why = is_chord ? tn_mines_drill_stage_for_chord (self->position, self->odds, cell)
                                         : show_cell (self, cell, FALSE);

  tn_mines_game_play (self->game, action, cell);

  if (tn_game_is_over (TN_GAME (self->game))) {
    if (self->task == TN_MINES_TASK_WIN) {
      tn_hint_stage_free (why);
      why = tn_hint_stage_new ();
    }
    tn_hint_stage_say (why, _ ("Every safe cell is open, so the game is won."));
  } else if (self->task != TN_MINES_TASK_OPEN && (self->task != TN_MINES_TASK_CHORD || !is_chord)) {
    update_position (self);
    if (tn_mines_task_can_be_done (self->task, self->position, self->odds)) {
      tn_drill_set_state (TN_DRILL (self), TN_DRILL_ASKING);
      return;
    }
  }

  reply (self, TN_DRILL_SOLVED, g_steal_pointer (&why));
}

static void
play_guess (TnMinesDrill *self, int cell)
{
  double chance = self->odds->chances[cell];
  gboolean is_right =
      self->task == TN_MINES_TASK_FIFTY_FIFTY
          ? G_APPROX_VALUE (chance, 0.5, TN_SAME_CHANCE)
          : chance <= tn_mines_find_least_chance (self->position, self->odds) + TN_SAME_CHANCE;

  reply (self, is_right ? TN_DRILL_SOLVED : TN_DRILL_BOUNCED,
         tn_mines_drill_stage_for_guess (self->task, self->position, self->odds, cell, is_right));
}

static void
play_reveal (TnMinesDrill *self, int cell)
{
  double chance = self->odds->chances[cell];

  if (chance == 0)
    play_opening (self, TN_MINES_REVEAL, cell);
  else if (chance < 1 && (self->task == TN_MINES_TASK_FIFTY_FIFTY || self->task == TN_MINES_TASK_GUESS))
    play_guess (self, cell);
  else
    reply (self, TN_DRILL_BOUNCED, show_cell (self, cell, FALSE));
}

/* A plain click on a number is how a newcomer points at it, so it bounces only where a chord is the task. */
static void
play_chord (TnMinesDrill *self, TnMinesAction action, int cell)
{
  const TnMinefield *field = tn_mines_game_get_field (self->game);
  TnSurroundings around = tn_minefield_look_around (field, cell);

  if (around.n_unflagged == 0)
    return;

  if (around.n_flags == field->faces[cell])
    play_opening (self, action, cell);
  else if (action == TN_MINES_CHORD || self->task == TN_MINES_TASK_CHORD)
    reply (self, TN_DRILL_BOUNCED, tn_mines_drill_stage_for_early_chord (self->position, field, cell));
}

/* A mark that changes nothing about the answer leaves its explanation on show. */
static void
play_mark (TnMinesDrill *self, TnMinesAction action, int cell)
{
  if (action == TN_MINES_FLAG && self->odds->chances[cell] != 1) {
    reply (self, TN_DRILL_BOUNCED, show_cell (self, cell, TRUE));
    return;
  }

  tn_mines_game_play (self->game, action, cell);
  if (action == TN_MINES_FLAG && self->task == TN_MINES_TASK_FLAG &&
      self->position->faces[cell] != TN_FACE_FLAG)
    reply (self, TN_DRILL_SOLVED, show_cell (self, cell, TRUE));
  else if (tn_drill_get_state (TN_DRILL (self)) == TN_DRILL_BOUNCED)
    tn_drill_set_state (TN_DRILL (self), TN_DRILL_ASKING);
}

void
tn_mines_drill_play (TnMinesDrill *self, TnMinesAction action, int cell)
{
  TnFace face;

  g_return_if_fail (TN_IS_MINES_DRILL (self));
  g_return_if_fail (cell >= 0 && cell < tn_mines_setup_count_cells (&self->position->setup));

  if (tn_drill_get_state (TN_DRILL (self)) == TN_DRILL_SOLVED)
    return;

  face = tn_mines_game_get_field (self->game)->faces[cell];
  if (action == TN_MINES_REVEAL) {
    if (tn_face_can_be_revealed (face))
      play_reveal (self, cell);
  } else if (action == TN_MINES_LEFT_CHORD || action == TN_MINES_CHORD) {
    if (tn_face_is_open (face))
      play_chord (self, action, cell);
  } else if (!tn_face_is_open (face)) {
    play_mark (self, action, cell);
  }
}
