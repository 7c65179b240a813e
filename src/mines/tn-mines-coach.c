/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mines/tn-mines-coach.h"

typedef enum {
  TOPIC_HINT,
  TOPIC_ODDS,
  TOPIC_VERDICT,
  N_TOPICS
} Topic;

/* A worker's own copy of all that it needs. */
typedef struct {
  Topic topic;
  TnMinesPosition *position;
  TnMinesRecord *record;
  GArray *fatal_flags; /* For the hint that follows a take-back. */
  int near;
  int start;
} Question;

struct _TnMinesCoach {
  GObject parent_instance;

  TnMinesGame *game;
  gboolean wants_odds;
  int n_open_in_odds;
  GCancellable *pending[N_TOPICS];
  gpointer answers[N_TOPICS];
};

G_DEFINE_FINAL_TYPE (TnMinesCoach, tn_mines_coach, G_TYPE_OBJECT)

static guint changed_signals[N_TOPICS];
static guint advising_signal;

static const GDestroyNotify free_answer[N_TOPICS] = {
  [TOPIC_HINT] = (GDestroyNotify) tn_mines_hint_free,
  [TOPIC_ODDS] = (GDestroyNotify) tn_mines_odds_free,
  [TOPIC_VERDICT] = (GDestroyNotify) tn_mines_verdict_free,
};

static void
free_question (gpointer data)
{
  Question *question = data;

  g_clear_pointer (&question->position, tn_mines_position_free);
  g_clear_pointer (&question->record, tn_mines_record_free);
  g_clear_pointer (&question->fatal_flags, g_array_unref);
  g_free (question);
}

static gpointer
find_answer (const Question *question, GCancellable *cancellable)
{
  g_autoptr (TnMinesOdds) odds = NULL;

  if (question->topic == TOPIC_VERDICT)
    return tn_mines_judge_loss (question->record, cancellable);

  odds = tn_mines_solve (question->position, NULL);
  if (odds == NULL || question->topic == TOPIC_ODDS)
    return g_steal_pointer (&odds);

  if (question->fatal_flags != NULL)
    return tn_mines_explain_fatal_flags (question->position, odds, question->fatal_flags, cancellable);

  return tn_mines_find_hint (question->position, odds, question->near, question->start, cancellable);
}

/* One at a time, so that quick moves on a huge board can't pile up solvers and their memory. */
static void
answer_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  static GMutex turn;
  const Question *question = data;
  gpointer answer = NULL;

  g_mutex_lock (&turn);
  if (!g_cancellable_is_cancelled (cancellable))
    answer = find_answer (question, cancellable);
  g_mutex_unlock (&turn);

  g_task_return_pointer (task, answer, answer != NULL ? free_answer[question->topic] : NULL);
}

static void
answered_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  GTask *task = G_TASK (result);
  Topic topic = ((const Question *) g_task_get_task_data (task))->topic;
  TnMinesCoach *self = data;

  /* The position has changed, or the coach has gone. */
  if (g_cancellable_is_cancelled (g_task_get_cancellable (task)))
    return;

  self->answers[topic] = g_task_propagate_pointer (task, NULL);
  g_clear_object (&self->pending[topic]);
  g_signal_emit (self, changed_signals[topic], 0);
}

/* Returns whether there was anything to drop. */
static gboolean
drop (TnMinesCoach *self, Topic topic)
{
  gboolean had_any = self->pending[topic] != NULL || self->answers[topic] != NULL;

  g_cancellable_cancel (self->pending[topic]);
  g_clear_object (&self->pending[topic]);
  if (self->answers[topic] != NULL)
    free_answer[topic](g_steal_pointer (&self->answers[topic]));
  return had_any;
}

static void
forget (TnMinesCoach *self, Topic topic)
{
  if (drop (self, topic))
    g_signal_emit (self, changed_signals[topic], 0);
}

/* `fatal_flags` may be NULL. */
static void
ask (TnMinesCoach *self, Topic topic, int near, GArray *fatal_flags)
{
  const TnMinefield *field = tn_mines_game_get_field (self->game);
  const TnMinesRecord *record = tn_mines_game_get_record (self->game);
  Question *question = g_new (Question, 1);
  g_autoptr (GTask) task = NULL;

  *question = (Question) { .topic = topic, .near = near, .start = record->start };
  if (fatal_flags != NULL)
    question->fatal_flags = g_array_ref (fatal_flags);
  if (topic == TOPIC_VERDICT)
    question->record = tn_mines_record_copy (record);
  else
    question->position = tn_mines_position_new (&field->setup, field->faces);

  drop (self, topic);
  self->pending[topic] = g_cancellable_new ();
  task = g_task_new (NULL, self->pending[topic], answered_cb, self);
  g_task_set_task_data (task, question, free_question);
  g_task_run_in_thread (task, answer_in_thread);
  g_signal_emit (self, changed_signals[topic], 0);
}

static void
renew_odds (TnMinesCoach *self)
{
  const TnMinefield *field = tn_mines_game_get_field (self->game);

  self->n_open_in_odds = field->n_open;
  if (self->wants_odds && field->state == TN_MINES_PLAYING) {
    g_signal_emit (self, advising_signal, 0);
    ask (self, TOPIC_ODDS, TN_NO_CELL, NULL);
  } else {
    drop (self, TOPIC_ODDS);
    g_signal_emit (self, changed_signals[TOPIC_ODDS], 0);
  }
}

static void
follow_position (TnMinesCoach *self)
{
  const TnMinefield *field = tn_mines_game_get_field (self->game);

  forget (self, TOPIC_HINT);

  /* Marks mean nothing to the solver, so they leave the odds standing. */
  if (tn_minefield_is_over (field))
    tn_mines_coach_set_wants_odds (self, FALSE);
  else if (self->wants_odds && field->n_open != self->n_open_in_odds)
    renew_odds (self);

  if (field->state == TN_MINES_LOST)
    ask (self, TOPIC_VERDICT, TN_NO_CELL, NULL);
}

static void
drop_hint_if_useless (TnMinesCoach *self)
{
  if (!tn_mines_coach_can_help (self))
    forget (self, TOPIC_HINT);
}

static void
tn_mines_coach_finalize (GObject *object)
{
  TnMinesCoach *self = TN_MINES_COACH (object);

  for (Topic topic = 0; topic < N_TOPICS; topic++)
    drop (self, topic);
  g_clear_object (&self->game);

  G_OBJECT_CLASS (tn_mines_coach_parent_class)->finalize (object);
}

static void
tn_mines_coach_class_init (TnMinesCoachClass *klass)
{
  static const char *const names[N_TOPICS] = { "hint-changed", "odds-changed", "verdict-changed" };

  G_OBJECT_CLASS (klass)->finalize = tn_mines_coach_finalize;

  for (Topic topic = 0; topic < N_TOPICS; topic++)
    changed_signals[topic] = g_signal_new (names[topic], TN_TYPE_MINES_COACH, G_SIGNAL_RUN_LAST, 0, NULL,
                                           NULL, NULL, G_TYPE_NONE, 0);
  advising_signal =
      g_signal_new ("advising", TN_TYPE_MINES_COACH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
tn_mines_coach_init (TnMinesCoach *self)
{
}

TnMinesCoach *
tn_mines_coach_new (void)
{
  return g_object_new (TN_TYPE_MINES_COACH, NULL);
}

/* The wrong flags around the chord that lost one game, if the next takes that chord back. */
static GArray *
list_fatal_flags (TnMinesGame *lost, TnMinesGame *next)
{
  const TnMinesRecord *record = tn_mines_game_get_record (next);
  const TnMinesRecord *lost_record = tn_mines_game_get_record (lost);
  const TnMinefield *field = tn_mines_game_get_field (lost);
  GArray *flags = tn_cells_new ();
  const TnMinesMove *fatal;
  int cells[8];

  if (field->state != TN_MINES_LOST || !record->took_back || record->seed != lost_record->seed ||
      !tn_mines_setup_equal (&record->setup, &field->setup) ||
      record->moves->len + 1 != lost_record->moves->len)
    return flags;

  fatal = &g_array_index (lost_record->moves, TnMinesMove, record->moves->len);
  if (fatal->action != TN_MINES_REVEAL)
    g_array_append_vals (flags, cells, tn_minefield_list_wrong_flags (field, fatal->cell, cells));
  return flags;
}

void
tn_mines_coach_set_game (TnMinesCoach *self, TnMinesGame *game)
{
  g_autoptr (GArray) fatal_flags = NULL;

  g_return_if_fail (TN_IS_MINES_COACH (self));
  g_return_if_fail (TN_IS_MINES_GAME (game));

  if (self->game != NULL) {
    fatal_flags = list_fatal_flags (self->game, game);
    g_signal_handlers_disconnect_by_data (self->game, self);
  }
  g_set_object (&self->game, game);
  g_signal_connect_object (game, "moved", G_CALLBACK (follow_position), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "notify", G_CALLBACK (drop_hint_if_useless), self, G_CONNECT_SWAPPED);

  /* All go before anyone hears of it, as they may be about a board of another size. */
  self->wants_odds = FALSE;
  for (Topic topic = 0; topic < N_TOPICS; topic++)
    drop (self, topic);
  for (Topic topic = 0; topic < N_TOPICS; topic++)
    g_signal_emit (self, changed_signals[topic], 0);
  follow_position (self);

  if (fatal_flags != NULL && fatal_flags->len > 0)
    ask (self, TOPIC_HINT, TN_NO_CELL, fatal_flags);
}

gboolean
tn_mines_coach_can_help (TnMinesCoach *self)
{
  return !tn_minefield_is_over (tn_mines_game_get_field (self->game)) &&
         !tn_mines_game_get_paused (self->game) && !tn_mines_game_is_dealing (self->game);
}

void
tn_mines_coach_ask_hint (TnMinesCoach *self, int near)
{
  if (!tn_mines_coach_can_help (self))
    return;

  g_signal_emit (self, advising_signal, 0);
  ask (self, TOPIC_HINT, near, NULL);
}

void
tn_mines_coach_dismiss_hint (TnMinesCoach *self)
{
  forget (self, TOPIC_HINT);
}

gboolean
tn_mines_coach_is_seeking_hint (TnMinesCoach *self)
{
  return self->pending[TOPIC_HINT] != NULL;
}

const TnMinesHint *
tn_mines_coach_get_hint (TnMinesCoach *self)
{
  return self->answers[TOPIC_HINT];
}

static void
act_on_cell (TnMinesGame *game, TnHintKind kind, int cell)
{
  const guint8 *face = &tn_mines_game_get_field (game)->faces[cell];

  if (kind != TN_HINT_MINE && *face == TN_FACE_FLAG)
    tn_mines_game_play (game, TN_MINES_UNMARK, cell);
  if (kind != TN_HINT_WRONG_FLAG && tn_face_can_be_revealed (*face))
    tn_mines_game_play (game, kind == TN_HINT_MINE ? TN_MINES_FLAG : TN_MINES_REVEAL, cell);
}

void
tn_mines_coach_follow_hint (TnMinesCoach *self)
{
  g_autoptr (TnMinesHint) hint = g_steal_pointer (&self->answers[TOPIC_HINT]);

  if (hint == NULL)
    return;

  g_signal_emit (self, changed_signals[TOPIC_HINT], 0);
  for (guint i = 0; i < hint->flags->len; i++)
    act_on_cell (self->game, TN_HINT_MINE, g_array_index (hint->flags, int, i));
  for (guint i = 0; i < hint->cells->len; i++)
    act_on_cell (self->game, hint->kind, g_array_index (hint->cells, int, i));
}

void
tn_mines_coach_set_wants_odds (TnMinesCoach *self, gboolean wanted)
{
  if (self->wants_odds == !!wanted || (wanted && !tn_mines_coach_can_help (self)))
    return;

  self->wants_odds = !!wanted;

  renew_odds (self);
}

gboolean
tn_mines_coach_get_wants_odds (TnMinesCoach *self)
{
  return self->wants_odds;
}

const TnMinesOdds *
tn_mines_coach_get_odds (TnMinesCoach *self)
{
  return self->answers[TOPIC_ODDS];
}

const TnMinesVerdict *
tn_mines_coach_get_verdict (TnMinesCoach *self)
{
  return self->answers[TOPIC_VERDICT];
}
