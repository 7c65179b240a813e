/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "2048/tn-2048-game.h"

#include <glib/gi18n.h>

#include "2048/tn-2048-checkpoints.h"
#include "core/tn-clock.h"
#include "core/tn-error.h"

/* A game can lie open for weeks. Time away from it is not time played. */
#define LONGEST_COUNTED_WAIT_MS 60000

struct _Tn2048Game {
  TnGame parent_instance;

  Tn2048Record *record;
  Tn2048Position position;
  Tn2048State state;
  Tn2048Checkpoints *checkpoints;
  TnClock since_last_step;
};

G_DEFINE_FINAL_TYPE (Tn2048Game, tn_2048_game, TN_TYPE_GAME)

enum {
  PROP_STATE = 1,
  PROP_SCORE,
  N_PROPS
};

static GParamSpec *props[N_PROPS];
static guint refused_signal;

static TnStanding *
tn_2048_game_get_standing (TnGame *game)
{
  return &TN_2048_GAME (game)->record->standing;
}

static guint
tn_2048_game_count_played (TnGame *game)
{
  return TN_2048_GAME (game)->record->n_played;
}

static gboolean
tn_2048_game_has_begun (TnGame *game)
{
  return TN_2048_GAME (game)->record->moves->len > 0;
}

static gboolean
tn_2048_game_is_over (TnGame *game)
{
  return !tn_2048_grid_can_move (&TN_2048_GAME (game)->position.grid);
}

static void
tn_2048_game_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  Tn2048Game *self = TN_2048_GAME (object);

  switch (id) {
  case PROP_STATE:
    g_value_set_int (value, (int) self->state);
    break;
  case PROP_SCORE:
    g_value_set_int64 (value, self->position.score);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
tn_2048_game_finalize (GObject *object)
{
  Tn2048Game *self = TN_2048_GAME (object);

  tn_2048_record_free (self->record);
  tn_2048_checkpoints_free (self->checkpoints);

  G_OBJECT_CLASS (tn_2048_game_parent_class)->finalize (object);
}

static void
tn_2048_game_class_init (Tn2048GameClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  TnGameClass *game_class = TN_GAME_CLASS (klass);
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = tn_2048_game_get_property;
  object_class->finalize = tn_2048_game_finalize;

  game_class->type = TN_GAME_2048;
  game_class->get_standing = tn_2048_game_get_standing;
  game_class->count_played = tn_2048_game_count_played;
  game_class->has_begun = tn_2048_game_has_begun;
  game_class->is_over = tn_2048_game_is_over;

  props[PROP_STATE] =
      g_param_spec_int ("state", NULL, NULL, TN_2048_PLAYING, TN_2048_OVER, TN_2048_PLAYING, flags);
  props[PROP_SCORE] = g_param_spec_int64 ("score", NULL, NULL, 0, G_MAXINT64, 0, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);

  refused_signal = g_signal_new ("refused", TN_TYPE_2048_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
tn_2048_game_init (Tn2048Game *self)
{
  self->checkpoints = tn_2048_checkpoints_new ();
}

static Tn2048State
get_state_after_win (Tn2048Game *self)
{
  return tn_2048_grid_can_move (&self->position.grid) ? TN_2048_PLAYING : TN_2048_OVER;
}

static gboolean
replay_record (Tn2048Game *self, GError **error)
{
  Tn2048Record *record = self->record;
  Tn2048Position position = record->start;
  Tn2048Slide slide;

  if (!tn_2048_position_check (&position, error))
    return FALSE;
  if (MAX (record->n_played, record->n_given) > record->moves->len)
    /* Translators: “Move” is a noun, and %u is its number in the game. */
    return tn_fail (error, _ ("Move %u is missing"), record->moves->len + 1);

  self->position = position;
  for (guint i = 0; i < record->moves->len; i++) {
    const Tn2048Move *move = tn_2048_record_get_move (record, i);

    tn_2048_checkpoints_offer (self->checkpoints, i, &position);
    if ((i > 0 && move->time_ms < tn_2048_record_get_move (record, i - 1)->time_ms) ||
        !tn_2048_position_play (&position, move, &slide))
      /* Translators: “Move” is a noun, and %u is its number in the game. */
      return tn_fail (error, _ ("Move %u is impossible"), i + 1);
    if (i + 1 == record->n_played)
      self->position = position;
  }

  record->won |= tn_2048_position_has_goal (&position);
  if (record->moves->len > 0)
    record->time_ms =
        MAX (record->time_ms, tn_2048_record_get_move (record, record->moves->len - 1)->time_ms);
  self->state = get_state_after_win (self);
  record->lost |= self->state == TN_2048_OVER;
  return TRUE;
}

Tn2048Game *
tn_2048_game_new (int size, guint64 seed)
{
  Tn2048Position start = { 0 };

  g_return_val_if_fail (size >= TN_2048_MIN_SIZE && size <= TN_2048_MAX_SIZE, NULL);

  start.grid = tn_2048_grid_new_game (size, seed);
  return tn_2048_game_new_from_record (tn_2048_record_new (&start, seed), NULL);
}

Tn2048Game *
tn_2048_game_new_from_record (Tn2048Record *record, GError **error)
{
  g_autoptr (Tn2048Game) self = g_object_new (TN_TYPE_2048_GAME, NULL);

  self->record = record;
  return replay_record (self, error) ? g_steal_pointer (&self) : NULL;
}

static void
set_state (Tn2048Game *self, Tn2048State state)
{
  if (self->state == state)
    return;

  self->state = state;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_STATE]);
}

static void
count_time (Tn2048Game *self)
{
  self->record->time_ms = tn_2048_game_get_time (self);
  tn_clock_stop_at (&self->since_last_step, 0);
}

static void
raise_peaks (Tn2048Game *self)
{
  Tn2048Record *record = self->record;

  if (!tn_standing_is_own (&record->standing))
    return;

  record->best_score = MAX (record->best_score, self->position.score);
  record->best_exponent = MAX (record->best_exponent, tn_2048_grid_get_top_exponent (&self->position.grid));
  if (!record->undone)
    record->best_without_undo = record->best_score;
}

static void
finish_step (Tn2048Game *self, const Tn2048Step *step)
{
  Tn2048Record *record = self->record;
  gboolean just_won = !record->won && tn_2048_position_has_goal (&self->position);

  record->won |= just_won;
  record->lost |= !tn_2048_grid_can_move (&self->position.grid);
  record->undone |= step->kind == TN_2048_STEP_UNDO;
  if (!tn_game_is_over (TN_GAME (self)))
    tn_clock_start (&self->since_last_step);
  raise_peaks (self);

  set_state (self, just_won ? TN_2048_WON : get_state_after_win (self));
  if (step->slide.gained != 0)
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_SCORE]);
  tn_game_emit_moved (TN_GAME (self), step);
}

gboolean
tn_2048_game_move (Tn2048Game *self, TnDirection direction)
{
  Tn2048Step step = { .kind = TN_2048_STEP_MOVE, .move.direction = direction };
  Tn2048Record *record;
  Tn2048Grid slid;

  g_return_val_if_fail (TN_IS_2048_GAME (self), FALSE);
  g_return_val_if_fail (direction < TN_N_DIRECTIONS, FALSE);

  record = self->record;
  slid = self->position.grid;
  if (!tn_2048_grid_slide (&slid, direction, &step.slide)) {
    g_signal_emit (self, refused_signal, 0, direction);
    return FALSE;
  }

  count_time (self);
  step.move.time_ms = record->time_ms;
  step.move.spawn = tn_2048_grid_pick_spawn (&slid, record->seed, record->n_played);

  /* Undoing into the given moves and playing on makes that the position to practise. */
  if (record->n_played < record->n_given) {
    record->n_given = record->n_played;
    record->n_retries = 0;
  }

  tn_2048_checkpoints_offer (self->checkpoints, record->n_played, &self->position);
  g_array_set_size (record->moves, record->n_played++);
  g_array_append_val (record->moves, step.move);
  tn_2048_position_play (&self->position, &step.move, &step.slide);
  finish_step (self, &step);
  return TRUE;
}

gboolean
tn_2048_game_undo (Tn2048Game *self)
{
  Tn2048Step step = { .kind = TN_2048_STEP_UNDO };
  Tn2048Position undone;

  g_return_val_if_fail (TN_IS_2048_GAME (self), FALSE);

  if (!tn_2048_game_can_undo (self))
    return FALSE;

  count_time (self);
  step.move = *tn_2048_record_get_move (self->record, --self->record->n_played);
  undone = self->position =
      tn_2048_checkpoints_find (self->checkpoints, self->record, self->record->n_played);
  tn_2048_position_play (&undone, &step.move, &step.slide);
  finish_step (self, &step);
  return TRUE;
}

gboolean
tn_2048_game_redo (Tn2048Game *self)
{
  Tn2048Step step = { .kind = TN_2048_STEP_REDO };

  g_return_val_if_fail (TN_IS_2048_GAME (self), FALSE);

  if (!tn_2048_game_can_redo (self))
    return FALSE;

  count_time (self);
  step.move = *tn_2048_record_get_move (self->record, self->record->n_played++);
  tn_2048_position_play (&self->position, &step.move, &step.slide);
  finish_step (self, &step);
  return TRUE;
}

gboolean
tn_2048_game_can_undo (Tn2048Game *self)
{
  return self->record->n_played > 0;
}

gboolean
tn_2048_game_can_redo (Tn2048Game *self)
{
  return self->record->n_played < self->record->moves->len;
}

gint64
tn_2048_game_get_time (Tn2048Game *self)
{
  gint64 waited_ms = tn_clock_get_ms (&self->since_last_step);

  return self->record->time_ms + MIN (waited_ms, LONGEST_COUNTED_WAIT_MS);
}

gboolean
tn_2048_game_is_timing (Tn2048Game *self)
{
  return self->since_last_step.running && tn_clock_get_ms (&self->since_last_step) < LONGEST_COUNTED_WAIT_MS;
}

void
tn_2048_game_keep_going (Tn2048Game *self)
{
  g_return_if_fail (TN_IS_2048_GAME (self));

  set_state (self, get_state_after_win (self));
}

const Tn2048Grid *
tn_2048_game_get_grid (Tn2048Game *self)
{
  return &self->position.grid;
}

const Tn2048Record *
tn_2048_game_get_record (Tn2048Game *self)
{
  return self->record;
}

gint64
tn_2048_game_get_score (Tn2048Game *self)
{
  return self->position.score;
}

Tn2048State
tn_2048_game_get_state (Tn2048Game *self)
{
  return self->state;
}

void
tn_2048_game_note_advice (Tn2048Game *self, guint move)
{
  if (move < self->record->n_advised)
    return;

  self->record->n_advised = move + 1;
  tn_game_emit_standing_changed (TN_GAME (self));
}

void
tn_2048_game_count_attempt (Tn2048Game *self, Tn2048Game *previous)
{
  Tn2048Record *record = self->record;

  if (self == previous || record->moves->len > record->n_given ||
      !tn_2048_record_practises_same (record, previous->record))
    return;

  record->n_retries = previous->record->n_retries + 1;
  tn_game_emit_standing_changed (TN_GAME (self));
}

void
tn_2048_game_forget_peaks (Tn2048Game *self)
{
  Tn2048Record *record = self->record;

  record->best_score = record->best_without_undo = record->best_exponent = 0;
  record->won = tn_2048_position_has_goal (&self->position);
  record->lost = self->state == TN_2048_OVER;
  raise_peaks (self);
  tn_game_emit_standing_changed (TN_GAME (self));
}
