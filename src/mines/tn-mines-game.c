/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mines/tn-mines-game.h"

#include "core/tn-clock.h"
#include "mines/no-guess/tn-no-guess-task.h"
#include "mines/tn-mines-generator.h"

struct _TnMinesGame {
  TnGame parent_instance;

  TnMinesRecord *record;
  TnMinefield *field;
  TnClock clock;

  /* Set only while dealing. */
  GCancellable *search;
  GArray *waiting_moves; /* of TnMinesMove */
};

G_DEFINE_FINAL_TYPE (TnMinesGame, tn_mines_game, TN_TYPE_GAME)

enum {
  PROP_STATE = 1,
  PROP_MINES_LEFT,
  PROP_PAUSED,
  PROP_DEALING,
  N_PROPS
};

static GParamSpec *props[N_PROPS];
static guint deal_failed_signal;

static TnStanding *
tn_mines_game_get_standing (TnGame *game)
{
  return &TN_MINES_GAME (game)->record->standing;
}

static guint
tn_mines_game_count_played (TnGame *game)
{
  return TN_MINES_GAME (game)->record->moves->len;
}

static gboolean
tn_mines_game_has_begun (TnGame *game)
{
  return TN_MINES_GAME (game)->field->state != TN_MINES_READY;
}

static gboolean
tn_mines_game_is_over (TnGame *game)
{
  return tn_minefield_is_over (TN_MINES_GAME (game)->field);
}

static void
tn_mines_game_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  TnMinesGame *self = TN_MINES_GAME (object);

  switch (id) {
  case PROP_STATE:
    g_value_set_int (value, (int) self->field->state);
    break;
  case PROP_MINES_LEFT:
    g_value_set_int (value, tn_minefield_count_mines_left (self->field));
    break;
  case PROP_PAUSED:
    g_value_set_boolean (value, tn_mines_game_get_paused (self));
    break;
  case PROP_DEALING:
    g_value_set_boolean (value, tn_mines_game_is_dealing (self));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
tn_mines_game_finalize (GObject *object)
{
  TnMinesGame *self = TN_MINES_GAME (object);

  g_cancellable_cancel (self->search);
  g_clear_object (&self->search);
  g_clear_pointer (&self->waiting_moves, g_array_unref);
  tn_mines_record_free (self->record);
  tn_minefield_free (self->field);

  G_OBJECT_CLASS (tn_mines_game_parent_class)->finalize (object);
}

static void
tn_mines_game_class_init (TnMinesGameClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  TnGameClass *game_class = TN_GAME_CLASS (klass);
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = tn_mines_game_get_property;
  object_class->finalize = tn_mines_game_finalize;

  game_class->type = TN_GAME_MINES;
  game_class->get_standing = tn_mines_game_get_standing;
  game_class->count_played = tn_mines_game_count_played;
  game_class->has_begun = tn_mines_game_has_begun;
  game_class->is_over = tn_mines_game_is_over;

  props[PROP_STATE] =
      g_param_spec_int ("state", NULL, NULL, TN_MINES_READY, TN_MINES_LOST, TN_MINES_READY, flags);
  props[PROP_MINES_LEFT] = g_param_spec_int ("mines-left", NULL, NULL, G_MININT, G_MAXINT, 0, flags);
  props[PROP_PAUSED] = g_param_spec_boolean ("paused", NULL, NULL, FALSE, flags);
  props[PROP_DEALING] = g_param_spec_boolean ("dealing", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);

  deal_failed_signal = g_signal_new ("deal-failed", TN_TYPE_MINES_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                     NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
tn_mines_game_init (TnMinesGame *self)
{
}

TnMinesGame *
tn_mines_game_new (const TnMinesSetup *setup, guint64 seed)
{
  g_return_val_if_fail (tn_mines_setup_check (setup, NULL), NULL);

  return tn_mines_game_new_from_record (tn_mines_record_new (setup, seed), NULL);
}

TnMinesGame *
tn_mines_game_new_from_record (TnMinesRecord *record, GError **error)
{
  TnMinefield *field = tn_mines_record_replay (record, error);
  TnMinesGame *self;
  gint64 time_ms;

  if (field == NULL) {
    tn_mines_record_free (record);
    return NULL;
  }

  self = g_object_new (TN_TYPE_MINES_GAME, NULL);
  self->record = record;
  self->field = field;
  time_ms = tn_mines_record_get_time (record);
  tn_clock_stop_at (&self->clock,
                    field->state == TN_MINES_PLAYING ? MAX (time_ms, record->paused_at_ms) : time_ms);
  return self;
}

TnMinesGame *
tn_mines_game_new_taken_back (TnMinesGame *lost)
{
  TnMinesRecord *record;

  g_return_val_if_fail (lost->field->state == TN_MINES_LOST, NULL);

  record = tn_mines_record_branch (lost->record, lost->record->moves->len - 1);
  record->standing = lost->record->standing;
  record->took_back = TRUE;
  record->paused_at_ms = tn_mines_record_get_time (lost->record);
  return tn_mines_game_new_from_record (record, NULL);
}

static void
lay_mines (TnMinesGame *self, guint8 *mines)
{
  self->record->mines = mines;
  tn_minefield_lay (self->field, mines);
}

static void
dealt_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (TnMinesGame) self = NULL;
  g_autoptr (GArray) moves = NULL;
  guint8 *mines = tn_no_guess_generate_finish (result, &error);

  /* The search does not keep the game alive, so it may be gone. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  self = g_object_ref (data);
  moves = g_steal_pointer (&self->waiting_moves);
  g_clear_object (&self->search);
  if (mines != NULL)
    lay_mines (self, mines);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_DEALING]);

  if (mines == NULL) {
    g_signal_emit (self, deal_failed_signal, 0, error->message);
    return;
  }

  for (guint i = 0; i < moves->len; i++)
    tn_mines_game_play (self, g_array_index (moves, TnMinesMove, i).action,
                        g_array_index (moves, TnMinesMove, i).cell);
}

static void
start_dealing (TnMinesGame *self, TnMinesMove first)
{
  self->search = g_cancellable_new ();
  self->waiting_moves = g_array_new (FALSE, FALSE, sizeof (TnMinesMove));
  g_array_append_val (self->waiting_moves, first);
  tn_no_guess_generate_async (&self->record->setup, first.cell, self->record->seed, self->search, dealt_cb,
                              self);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_DEALING]);
}

/* Returns whether the mines are laid. If not, the search has failed or goes on in a thread. */
static gboolean
deal (TnMinesGame *self, TnMinesMove first)
{
  const TnMinesSetup *setup = &self->record->setup;
  TnRandom random = tn_random_from_seed (self->record->seed);
  g_autoptr (GError) error = NULL;
  guint8 *mines = setup->kind == TN_BOARD_NO_GUESS
                      ? tn_no_guess_generate (setup, first.cell, &random, TN_NO_GUESS_MOMENT, NULL, &error)
                      : tn_mines_generate (setup, first.cell, &random);

  if (mines != NULL)
    lay_mines (self, mines);
  else if (error != NULL && g_error_matches (error, TN_NO_GUESS_ERROR, TN_NO_GUESS_ERROR_IMPOSSIBLE))
    g_signal_emit (self, deal_failed_signal, 0, error->message);
  else
    start_dealing (self, first);

  return mines != NULL;
}

gboolean
tn_mines_game_is_dealing (TnMinesGame *self)
{
  return self->search != NULL;
}

void
tn_mines_game_cancel_dealing (TnMinesGame *self)
{
  g_return_if_fail (TN_IS_MINES_GAME (self));

  if (!tn_mines_game_is_dealing (self))
    return;

  g_cancellable_cancel (self->search);
  g_clear_object (&self->search);
  g_clear_pointer (&self->waiting_moves, g_array_unref);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_DEALING]);
}

void
tn_mines_game_play (TnMinesGame *self, TnMinesAction action, int cell)
{
  g_autoptr (GArray) changes = NULL;
  TnMinesStep step = { .move = { .cell = cell, .action = action } };
  TnMinefield before;

  g_return_if_fail (TN_IS_MINES_GAME (self));
  g_return_if_fail (cell >= 0 && cell < tn_mines_setup_count_cells (&self->field->setup));

  if (tn_minefield_is_over (self->field) || tn_mines_game_get_paused (self))
    return;

  if (tn_mines_game_is_dealing (self)) {
    g_array_append_val (self->waiting_moves, step.move);
    return;
  }

  if (self->record->mines == NULL && action == TN_MINES_REVEAL &&
      tn_face_can_be_revealed (self->field->faces[cell]) && !deal (self, step.move))
    return;

  before = *self->field;
  changes = g_array_new (FALSE, FALSE, sizeof (TnCellChange));
  step.move.time_ms = tn_clock_get_ms (&self->clock);
  g_array_append_val (self->record->moves, step.move);
  tn_minefield_play (self->field, action, cell, changes);

  if (self->field->state == TN_MINES_PLAYING)
    tn_clock_start (&self->clock);
  else
    tn_clock_stop_at (&self->clock, step.move.time_ms);

  if (self->field->n_flags != before.n_flags)
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_MINES_LEFT]);
  if (self->field->state != before.state)
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_STATE]);

  step.changes = (const TnCellChange *) changes->data;
  step.n_changes = changes->len;
  tn_game_emit_moved (TN_GAME (self), &step);
}

const TnMinefield *
tn_mines_game_get_field (TnMinesGame *self)
{
  return self->field;
}

const TnMinesRecord *
tn_mines_game_get_record (TnMinesGame *self)
{
  return self->record;
}

TnMinesState
tn_mines_game_get_state (TnMinesGame *self)
{
  return self->field->state;
}

gint64
tn_mines_game_get_time (TnMinesGame *self)
{
  return tn_clock_get_ms (&self->clock);
}

gboolean
tn_mines_game_is_timing (TnMinesGame *self)
{
  return self->clock.running;
}

void
tn_mines_game_set_paused (TnMinesGame *self, gboolean paused)
{
  g_return_if_fail (TN_IS_MINES_GAME (self));

  if (paused)
    tn_mines_game_cancel_dealing (self);

  if (self->field->state != TN_MINES_PLAYING || tn_mines_game_get_paused (self) == !!paused)
    return;

  if (paused)
    tn_clock_stop_at (&self->clock, tn_clock_get_ms (&self->clock));
  else
    tn_clock_start (&self->clock);

  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_PAUSED]);
}

gboolean
tn_mines_game_get_paused (TnMinesGame *self)
{
  return self->field->state == TN_MINES_PLAYING && !self->clock.running;
}
