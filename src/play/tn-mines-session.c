/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "play/tn-mines-session.h"

#include "play/tn-fair-play.h"
#include "play/tn-settings.h"

struct _TnMinesSession {
  TnSession parent_instance;

  TnMinesSetup chosen_setup;
  TnMinesCoach *coach; /* NULL until it is needed. */
  gboolean paused_for_dialog;
  gboolean has_new_best;
  gint64 beaten_ms;
};

G_DEFINE_FINAL_TYPE (TnMinesSession, tn_mines_session, TN_TYPE_SESSION)

static GSettings *
get_settings (TnMinesSession *self)
{
  return tn_session_get_settings (TN_SESSION (self));
}

static const TnMinesSetup *
get_setup (TnMinesSession *self)
{
  return &tn_mines_game_get_record (tn_mines_session_get_game (self))->setup;
}

static void
record_best (TnMinesSession *self)
{
  TnMinesGame *game = tn_mines_session_get_game (self);
  gint64 time_ms = tn_mines_game_get_time (game);

  if (tn_mines_game_get_state (game) != TN_MINES_WON || !tn_game_sets_bests (TN_GAME (game)) ||
      !tn_session_keeps_bests (TN_SESSION (self)))
    return;

  self->beaten_ms = tn_mines_session_get_best_time (self);
  self->has_new_best = self->beaten_ms == TN_NO_BEST || time_ms < self->beaten_ms;
  if (self->has_new_best)
    tn_settings_set_best_time (get_settings (self), get_setup (self), time_ms);
}

static void
set_game (TnMinesSession *self, TnMinesGame *game)
{
  TnSession *session = TN_SESSION (self);
  TnMinesGame *shown = tn_mines_session_get_game (self);

  if (shown != NULL) {
    g_signal_handlers_disconnect_by_data (shown, self);
    tn_mines_game_set_paused (shown, TRUE);
  }

  self->has_new_best = FALSE;
  self->paused_for_dialog = FALSE;
  g_signal_connect_object (game, "notify::state", G_CALLBACK (record_best), self, G_CONNECT_SWAPPED);
  if (self->coach != NULL)
    tn_mines_coach_set_game (self->coach, game);
  tn_session_set_game (session, TN_GAME (game),
                       tn_game_get_standing (TN_GAME (game))->is_side_game
                           ? tn_session_get_side_game (session)
                           : tn_session_get_main_game (session));
}

static void
deal_unless_on_show (TnMinesSession *self)
{
  TnMinesGame *main_game = TN_MINES_GAME (tn_session_get_main_game (TN_SESSION (self)));

  if (tn_mines_setup_equal (&self->chosen_setup, &tn_mines_game_get_record (main_game)->setup))
    tn_session_leave_side_game (TN_SESSION (self));
  else
    tn_session_deal (TN_SESSION (self), NULL);
}

static void
follow_settings (TnMinesSession *self)
{
  TnMinesSetup setup = tn_settings_get_mines_setup (get_settings (self));

  if (!tn_mines_setup_equal (&setup, &self->chosen_setup)) {
    self->chosen_setup = setup;
    deal_unless_on_show (self);
  }
  tn_settings_remember_ordinary_kind (get_settings (self));
}

static TnGame *
tn_mines_session_deal (TnSession *session, guint64 seed)
{
  return TN_GAME (tn_mines_game_new (&TN_MINES_SESSION (session)->chosen_setup, seed));
}

static void
tn_mines_session_restore (TnSession *session, TnGame *game)
{
  TnMinesSession *self = TN_MINES_SESSION (session);

  set_game (self, TN_MINES_GAME (game));
  if (!tn_game_get_standing (game)->from_file && !tn_game_get_standing (game)->is_side_game &&
      !tn_mines_setup_equal (get_setup (self), &self->chosen_setup))
    tn_settings_set_mines_setup (get_settings (self), get_setup (self), FALSE);
}

static void
tn_mines_session_resume (TnSession *session)
{
  tn_mines_game_set_paused (TN_MINES_GAME (tn_session_get_game (session)), FALSE);
}

static void
tn_mines_session_forget_results (TnSession *session)
{
  if (tn_game_is_over (tn_session_get_game (session)))
    tn_session_deal (session, NULL);
}

static void
tn_mines_session_set_visibility (TnSession *session, TnPageVisibility visibility)
{
  TnMinesSession *self = TN_MINES_SESSION (session);
  TnMinesGame *game = tn_mines_session_get_game (self);

  switch (visibility) {
  case TN_PAGE_IN_VIEW:
    if (self->paused_for_dialog)
      tn_mines_game_set_paused (game, FALSE);
    self->paused_for_dialog = FALSE;
    break;
  case TN_PAGE_BEHIND_ALERT:
    tn_mines_game_cancel_dealing (game);
    break;
  default:
    self->paused_for_dialog =
        visibility == TN_PAGE_BEHIND_DIALOG && (self->paused_for_dialog || tn_mines_game_is_timing (game));
    tn_mines_game_set_paused (game, TRUE);
  }
}

static void
tn_mines_session_dispose (GObject *object)
{
  /* The store saves the time at a pause. */
  tn_session_set_visibility (TN_SESSION (object), TN_PAGE_OUT_OF_VIEW);
  g_clear_object (&TN_MINES_SESSION (object)->coach);

  G_OBJECT_CLASS (tn_mines_session_parent_class)->dispose (object);
}

static void
tn_mines_session_class_init (TnMinesSessionClass *klass)
{
  TnSessionClass *session_class = TN_SESSION_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tn_mines_session_dispose;

  session_class->type = TN_GAME_MINES;
  session_class->deal = tn_mines_session_deal;
  session_class->restore = tn_mines_session_restore;
  session_class->resume = tn_mines_session_resume;
  session_class->forget_results = tn_mines_session_forget_results;
  session_class->set_visibility = tn_mines_session_set_visibility;
}

static void
tn_mines_session_init (TnMinesSession *self)
{
}

static void
follow_strict_play (TnMinesSession *self)
{
  if (self->coach == NULL || tn_request_is_offered (TN_REQUEST_ADVICE, get_settings (self)))
    return;

  tn_mines_coach_set_wants_odds (self->coach, FALSE);
  tn_mines_coach_dismiss_hint (self->coach);
}

static void
start (gpointer data)
{
  TnMinesSession *self = data;
  GSettings *settings = get_settings (self);
  g_autoptr (TnMinesGame) saved = tn_store_load_current (tn_session_get_store (data), TN_GAME_MINES, 0);

  self->chosen_setup = tn_settings_get_mines_setup (settings);
  if (saved == NULL) {
    tn_session_deal (TN_SESSION (self), NULL);
  } else {
    set_game (self, saved);
    if (!tn_game_get_standing (TN_GAME (saved))->from_file)
      self->chosen_setup = *get_setup (self);
    /* A kill can come between saving a win and writing its time. */
    record_best (self);
  }

  g_signal_connect_object (settings, "changed", G_CALLBACK (follow_settings), self, G_CONNECT_SWAPPED);
  follow_settings (self);
}

TnMinesSession *
tn_mines_session_new (GSettings *settings, TnStore *store)
{
  TnMinesSession *self = tn_session_new (TN_TYPE_MINES_SESSION, settings, store);

  g_signal_connect_object (settings, "changed::strict-play", G_CALLBACK (follow_strict_play), self,
                           G_CONNECT_SWAPPED);
  tn_session_start (TN_SESSION (self), start);
  return self;
}

TnMinesGame *
tn_mines_session_get_game (TnMinesSession *self)
{
  return TN_MINES_GAME (tn_session_get_game (TN_SESSION (self)));
}

static void
advising_cb (TnSession *session)
{
  tn_request_charge (TN_REQUEST_ADVICE, tn_session_get_game (session));
}

TnMinesCoach *
tn_mines_session_get_coach (TnMinesSession *self)
{
  if (self->coach == NULL) {
    self->coach = tn_mines_coach_new ();
    g_signal_connect_object (self->coach, "advising", G_CALLBACK (advising_cb), self, G_CONNECT_SWAPPED);
    tn_mines_coach_set_game (self->coach, tn_mines_session_get_game (self));
  }
  return self->coach;
}

void
tn_mines_session_choose_difficulty (TnMinesSession *self, const char *name)
{
  g_settings_set_string (get_settings (self), "mines-difficulty", name);
  deal_unless_on_show (self);
}

void
tn_mines_session_start_custom (TnMinesSession *self, const TnMinesSetup *setup)
{
  /* Chosen here first, so that the change of settings deals no game of its own. */
  self->chosen_setup = *setup;
  tn_settings_set_mines_setup (get_settings (self), setup, TRUE);
  tn_session_deal (TN_SESSION (self), NULL);
}

/* A slip of the first click must not cost the one attempt that counts, and no flag may block the start. */
static void
begin_daily (TnMinesGame *game, TnMinesAction action, int cell)
{
  int start_cell = tn_mines_game_get_record (game)->start;

  if (action == TN_MINES_REVEAL)
    tn_mines_game_play (game, action, start_cell);
  else if (cell != start_cell)
    tn_mines_game_play (game, action, cell);
}

void
tn_mines_session_play (TnMinesSession *self, TnMinesAction action, int cell)
{
  TnMinesGame *game = tn_mines_session_get_game (self);
  const TnMinefield *field = tn_mines_game_get_field (game);
  TnSurroundings around = tn_minefield_look_around (field, cell);
  gboolean is_click = action == TN_MINES_REVEAL || action == TN_MINES_LEFT_CHORD || action == TN_MINES_CHORD;

  if (tn_game_is_daily (TN_GAME (game)) && !tn_game_has_begun (TN_GAME (game))) {
    begin_daily (game, action, cell);
  } else if (is_click && tn_face_is_open (field->faces[cell]) && around.n_unflagged > 0 &&
             around.n_flags + around.n_unflagged == field->faces[cell] &&
             g_settings_get_boolean (get_settings (self), "mines-flag-neighbours")) {
    for (int i = 0; i < around.n_unflagged; i++)
      tn_mines_game_play (game, TN_MINES_FLAG, around.unflagged[i]);
  } else {
    tn_mines_game_play (game, action, cell);
  }
}

void
tn_mines_session_retry (TnMinesSession *self)
{
  g_autoptr (TnGameFile) board = tn_game_hand_out (tn_session_get_game (TN_SESSION (self)));
  g_autoptr (TnGame) game = tn_game_new_from_file (board, 0);

  set_game (self, TN_MINES_GAME (game));
}

void
tn_mines_session_take_back (TnMinesSession *self)
{
  g_autoptr (TnMinesGame) game = NULL;

  /* A question about it can outlast the loss. */
  if (tn_mines_game_get_state (tn_mines_session_get_game (self)) != TN_MINES_LOST)
    return;

  game = tn_mines_game_new_taken_back (tn_mines_session_get_game (self));
  /* The loss was the first attempt. */
  if (tn_game_is_daily (TN_GAME (game)))
    tn_game_set_origin (TN_GAME (game), TN_ORIGIN_PRACTICE);
  tn_request_charge (TN_REQUEST_TAKE_BACK, TN_GAME (game));
  tn_mines_game_set_paused (game, FALSE);
  set_game (self, game);
}

gboolean
tn_mines_session_get_rank (TnMinesSession *self, int *rank, int *n_wins)
{
  return tn_store_rank (tn_session_get_store (TN_SESSION (self)), tn_mines_session_get_game (self), rank,
                        n_wins);
}

gint64
tn_mines_session_get_best_time (TnMinesSession *self)
{
  return tn_settings_get_best_time (get_settings (self), get_setup (self));
}

gboolean
tn_mines_session_has_new_best (TnMinesSession *self)
{
  return self->has_new_best;
}

gint64
tn_mines_session_get_beaten_time (TnMinesSession *self)
{
  return self->beaten_ms;
}
