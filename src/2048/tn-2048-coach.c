/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "2048/tn-2048-coach.h"

#include "2048/exact/tn-exact-cache.h"

/* With the search, this makes about four moves a second. */
#define WATCHABLE_REST_MS 235

typedef enum {
  HINT_NONE,
  HINT_SOUGHT,
  HINT_FOUND,
} HintState;

/* A search borrows the advisor, so the coach can go away without waiting for it. */
typedef struct {
  Tn2048Coach *coach; /* NULL once it has gone. Only the main thread uses this. */
  Tn2048Advisor *advisor;
  GCancellable *cancellable;
  Tn2048Grid grid;
  TnEffort effort;
  gboolean is_hint;
  gboolean awaits_table;
  int home;
  Tn2048Explanation result; /* For autoplay, only its advice. */
} Search;

struct _Tn2048Coach {
  GObject parent_instance;

  Tn2048Game *game;
  Tn2048Advisor *advisor;
  Search *search;

  HintState hint_state;
  Tn2048Explanation hint;
  gboolean keeps_hints_on;
  Tn2048Home home;
  gboolean knows_home;             /* It is worked out for a game's first hint, and followed from then on. */
  GCancellable *table_cancellable; /* NULL until a hint has needed the exact table. */

  TnAutoplay autoplay;
  guint rest_source;
  gboolean is_moving;
};

G_DEFINE_FINAL_TYPE (Tn2048Coach, tn_2048_coach, G_TYPE_OBJECT)

static guint advising_signal;
static guint hint_changed_signal;
static guint autoplay_changed_signal;

static void search_if_needed (Tn2048Coach *self);

static void
search_free (Search *search)
{
  g_clear_pointer (&search->advisor, tn_2048_advisor_free);
  g_object_unref (search->cancellable);
  g_free (search);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Search, search_free)

static void
search_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Search *search = data;
  const TnExactTable *table = search->awaits_table ? tn_exact_3x3_wait_briefly () : tn_exact_3x3_peek ();
  Tn2048Advice advice;

  if (search->advisor == NULL)
    search->advisor = tn_2048_advisor_new ();
  if (!search->is_hint || !tn_2048_advise_exactly (table, &search->grid, &advice))
    tn_2048_advise (search->advisor, &search->grid, search->effort, cancellable, &advice);

  search->result.advice = advice;
  if (search->is_hint && !g_cancellable_is_cancelled (cancellable))
    tn_2048_explain (&search->grid, search->home, &advice, TN_N_DIRECTIONS, &search->result);
  g_task_return_boolean (task, TRUE);
}

static void
cancel_work (Tn2048Coach *self)
{
  g_clear_handle_id (&self->rest_source, g_source_remove);
  if (self->search != NULL)
    g_cancellable_cancel (self->search->cancellable);
}

static void
set_hint_state (Tn2048Coach *self, HintState state)
{
  self->hint_state = state;
  g_signal_emit (self, hint_changed_signal, 0);
}

static void
rested_cb (gpointer data)
{
  Tn2048Coach *self = data;

  self->rest_source = 0;
  search_if_needed (self);
}

static void
play (Tn2048Coach *self, TnDirection direction)
{
  g_autoptr (Tn2048Game) game = g_object_ref (self->game);

  self->is_moving = TRUE;
  tn_2048_game_move (game, direction);
  self->is_moving = FALSE;
  tn_2048_game_keep_going (game);

  if (!tn_2048_coach_can_help (self))
    tn_2048_coach_set_autoplay (self, TN_AUTOPLAY_OFF);
  else if (self->autoplay == TN_AUTOPLAY_WATCHABLE)
    self->rest_source = g_timeout_add_once (WATCHABLE_REST_MS, rested_cb, self);
}

static void
use_result (Tn2048Coach *self, const Tn2048Explanation *result)
{
  if (self->autoplay != TN_AUTOPLAY_OFF) {
    play (self, result->advice.best);
  } else {
    self->hint = *result;
    set_hint_state (self, HINT_FOUND);
  }
}

static void
searched_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Search) search = data;
  g_autoptr (Tn2048Coach) self = NULL;

  if (search->coach == NULL)
    return;

  self = g_object_ref (search->coach);
  self->advisor = g_steal_pointer (&search->advisor);
  self->search = NULL;

  /* This fails for a search that was cancelled, even after it had finished. */
  if (g_task_propagate_boolean (G_TASK (result), NULL))
    use_result (self, &search->result);
  search_if_needed (self);
}

static void
prepare_hint (Tn2048Coach *self, Search *search)
{
  if (!self->knows_home)
    self->home = tn_2048_home_from_record (tn_2048_game_get_record (self->game));
  self->knows_home = TRUE;

  search->is_hint = TRUE;
  search->home = self->home.cell;

  /* Only the first hint waits, in case the table is cached. While it is being made, the search serves. */
  search->awaits_table = self->table_cancellable == NULL && tn_exact_3x3_covers (&search->grid);
  if (search->awaits_table) {
    self->table_cancellable = g_cancellable_new ();
    tn_exact_3x3_get_async (self->table_cancellable, NULL, NULL);
  }
}

static void
search_if_needed (Tn2048Coach *self)
{
  gboolean is_wanted = self->hint_state == HINT_SOUGHT || self->autoplay != TN_AUTOPLAY_OFF;
  g_autoptr (GTask) task = NULL;
  const Tn2048Grid *grid;

  if (!is_wanted || self->search != NULL || self->rest_source != 0)
    return;

  grid = tn_2048_game_get_grid (self->game);
  self->search = g_new (Search, 1);
  *self->search = (Search) {
    .coach = self,
    .advisor = g_steal_pointer (&self->advisor),
    .cancellable = g_cancellable_new (),
    .grid = *grid,
    .effort = self->autoplay == TN_AUTOPLAY_FLAT_OUT ? TN_EFFORT_QUICK : tn_2048_get_hint_effort (grid),
  };
  if (self->autoplay == TN_AUTOPLAY_OFF)
    prepare_hint (self, self->search);

  task = g_task_new (NULL, self->search->cancellable, searched_cb, self->search);
  g_task_set_task_data (task, self->search, NULL);

  /* However fast the answers come, input and drawing go first. */
  g_task_set_priority (task, G_PRIORITY_DEFAULT_IDLE);
  g_task_run_in_thread (task, search_in_thread);
}

static void
stop_helping (Tn2048Coach *self)
{
  tn_2048_coach_dismiss_hint (self);
  tn_2048_coach_set_autoplay (self, TN_AUTOPLAY_OFF);
}

static void
moved_cb (Tn2048Coach *self)
{
  if (self->knows_home)
    tn_2048_home_follow (&self->home, tn_2048_game_get_grid (self->game));

  if (self->keeps_hints_on) {
    /* No hint is shown over a win or a loss. */
    cancel_work (self);
    set_hint_state (self, tn_2048_game_get_state (self->game) == TN_2048_PLAYING ? HINT_SOUGHT : HINT_NONE);
    search_if_needed (self);
  } else if (!self->is_moving) {
    stop_helping (self);
  }
}

static void
tn_2048_coach_finalize (GObject *object)
{
  Tn2048Coach *self = TN_2048_COACH (object);

  cancel_work (self);
  if (self->search != NULL)
    self->search->coach = NULL;
  g_cancellable_cancel (self->table_cancellable);
  g_clear_object (&self->table_cancellable);
  g_clear_pointer (&self->advisor, tn_2048_advisor_free);
  g_clear_object (&self->game);

  G_OBJECT_CLASS (tn_2048_coach_parent_class)->finalize (object);
}

static void
tn_2048_coach_class_init (Tn2048CoachClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tn_2048_coach_finalize;

  advising_signal =
      g_signal_new ("advising", TN_TYPE_2048_COACH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  hint_changed_signal = g_signal_new ("hint-changed", TN_TYPE_2048_COACH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                      NULL, G_TYPE_NONE, 0);
  autoplay_changed_signal = g_signal_new ("autoplay-changed", TN_TYPE_2048_COACH, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 0);
}

static void
tn_2048_coach_init (Tn2048Coach *self)
{
}

Tn2048Coach *
tn_2048_coach_new (void)
{
  return g_object_new (TN_TYPE_2048_COACH, NULL);
}

void
tn_2048_coach_set_game (Tn2048Coach *self, Tn2048Game *game)
{
  g_return_if_fail (TN_IS_2048_COACH (self));
  g_return_if_fail (TN_IS_2048_GAME (game));

  if (self->game != NULL)
    g_signal_handlers_disconnect_by_data (self->game, self);

  g_set_object (&self->game, game);
  self->knows_home = FALSE;
  g_signal_connect_object (game, "moved", G_CALLBACK (moved_cb), self, G_CONNECT_SWAPPED);
  stop_helping (self);
}

gboolean
tn_2048_coach_can_help (Tn2048Coach *self)
{
  return self->game != NULL && tn_2048_grid_can_move (tn_2048_game_get_grid (self->game));
}

void
tn_2048_coach_ask_hint (Tn2048Coach *self)
{
  g_return_if_fail (TN_IS_2048_COACH (self));

  if (!tn_2048_coach_can_help (self))
    return;

  tn_2048_coach_set_autoplay (self, TN_AUTOPLAY_OFF);
  g_signal_emit (self, advising_signal, 0);
  tn_2048_game_keep_going (self->game);

  /* Asking again repeats the answer. */
  set_hint_state (self, self->hint_state == HINT_FOUND ? HINT_FOUND : HINT_SOUGHT);
  search_if_needed (self);
}

void
tn_2048_coach_dismiss_hint (Tn2048Coach *self)
{
  g_return_if_fail (TN_IS_2048_COACH (self));

  self->keeps_hints_on = FALSE;
  if (self->hint_state == HINT_NONE)
    return;

  cancel_work (self);
  set_hint_state (self, HINT_NONE);
}

void
tn_2048_coach_follow_hint (Tn2048Coach *self)
{
  g_return_if_fail (TN_IS_2048_COACH (self));

  if (self->hint_state == HINT_FOUND)
    tn_2048_game_move (self->game, self->hint.advice.best);
}

gboolean
tn_2048_coach_is_seeking_hint (Tn2048Coach *self)
{
  return self->hint_state == HINT_SOUGHT;
}

void
tn_2048_coach_keep_hints_on (Tn2048Coach *self)
{
  g_return_if_fail (TN_IS_2048_COACH (self));

  if (self->hint_state != HINT_FOUND)
    return;

  self->keeps_hints_on = TRUE;
  set_hint_state (self, HINT_FOUND);
}

gboolean
tn_2048_coach_keeps_hints_on (Tn2048Coach *self)
{
  return self->keeps_hints_on;
}

const Tn2048Explanation *
tn_2048_coach_get_hint (Tn2048Coach *self)
{
  return self->hint_state == HINT_FOUND ? &self->hint : NULL;
}

void
tn_2048_coach_set_autoplay (Tn2048Coach *self, TnAutoplay autoplay)
{
  g_return_if_fail (TN_IS_2048_COACH (self));

  if (autoplay == self->autoplay || (autoplay != TN_AUTOPLAY_OFF && !tn_2048_coach_can_help (self)))
    return;

  tn_2048_coach_dismiss_hint (self);
  cancel_work (self);
  if (autoplay != TN_AUTOPLAY_OFF)
    g_signal_emit (self, advising_signal, 0);

  self->autoplay = autoplay;
  g_signal_emit (self, autoplay_changed_signal, 0);
  search_if_needed (self);
}

TnAutoplay
tn_2048_coach_get_autoplay (Tn2048Coach *self)
{
  return self->autoplay;
}
