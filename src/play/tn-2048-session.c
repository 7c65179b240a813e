/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "play/tn-2048-session.h"

#include "play/tn-fair-play.h"
#include "play/tn-settings.h"

/* In a Flatpak each write to GSettings rewrites and syncs a file, which is too slow for every move. */
#define WRITE_DELAY_MS 1000

/* 256. Smaller tiles come too soon to be announced. */
#define LEAST_NOTABLE_EXPONENT 8

/* What is held for one size. */
typedef struct {
  Tn2048Game *game;        /* NULL until it is needed. */
  Tn2048Game *best_setter; /* The game that set the written best, as another can tie it. */
  gint64 beaten_score;
} Slot;

struct _Tn2048Session {
  TnSession parent_instance;

  Slot slots[TN_2048_MAX_SIZE + 1];
  int size;
  Tn2048Coach *coach;
  gint64 written_best;
  guint write_source;
  gboolean made_first_ever;
};

G_DEFINE_FINAL_TYPE (Tn2048Session, tn_2048_session, TN_TYPE_SESSION)

static GSettings *
get_settings (Tn2048Session *self)
{
  return tn_session_get_settings (TN_SESSION (self));
}

/* The game of that size, which may be only in the store yet, or NULL. */
static Tn2048Game *
find_game (Tn2048Session *self, int size)
{
  Slot *slot = &self->slots[size];

  if (slot->game == NULL)
    slot->game = tn_store_load_current (tn_session_get_store (TN_SESSION (self)), TN_GAME_2048, size);
  return slot->game;
}

static gint64
get_peak (Tn2048Session *self)
{
  Tn2048Game *game = self->slots[self->size].game;

  return game != NULL && tn_session_keeps_bests (TN_SESSION (self))
             ? tn_2048_game_get_record (game)->best_score
             : 0;
}

static void
write_best (Tn2048Session *self)
{
  Slot *slot = &self->slots[self->size];

  g_clear_handle_id (&self->write_source, g_source_remove);
  if (get_peak (self) <= self->written_best)
    return;

  if (g_set_object (&slot->best_setter, slot->game))
    slot->beaten_score = self->written_best;
  self->written_best = get_peak (self);
  tn_settings_set_best_score (get_settings (self), self->size, self->written_best);
}

static void
write_delay_over_cb (gpointer data)
{
  Tn2048Session *self = data;

  self->write_source = 0;
  write_best (self);
}

static gboolean
note_top_tile (Tn2048Session *self)
{
  Tn2048Game *game = tn_2048_session_get_game (self);
  int top = tn_2048_grid_get_top_exponent (tn_2048_game_get_grid (game));

  if (top < LEAST_NOTABLE_EXPONENT || !tn_game_sets_bests (TN_GAME (game)) ||
      top <= g_settings_get_int (get_settings (self), "tiles-top-exponent"))
    return FALSE;

  return g_settings_set_int (get_settings (self), "tiles-top-exponent", top);
}

static void
moved_cb (Tn2048Session *self)
{
  self->made_first_ever = note_top_tile (self);
  g_clear_handle_id (&self->write_source, g_source_remove);
  if (tn_2048_game_get_state (tn_2048_session_get_game (self)) != TN_2048_PLAYING)
    write_best (self);
  else if (get_peak (self) > self->written_best)
    self->write_source = g_timeout_add_once (WRITE_DELAY_MS, write_delay_over_cb, self);
}

static void
read_best (Tn2048Session *self)
{
  self->written_best = tn_settings_get_best_score (get_settings (self), self->size);
}

static void
advising_cb (TnSession *session)
{
  tn_request_charge (TN_REQUEST_ADVICE, tn_session_get_game (session));
}

static TnGame *
tn_2048_session_deal (TnSession *session, guint64 seed)
{
  return TN_GAME (tn_2048_game_new (tn_settings_get_2048_size (tn_session_get_settings (session)), seed));
}

/* Practice that was only given its moves is not worth offering back. */
static gboolean
has_own_moves (Tn2048Game *game)
{
  return game != NULL && tn_2048_game_get_record (game)->moves->len > tn_2048_game_get_record (game)->n_given;
}

static void
put_on_show (Tn2048Session *self, Tn2048Game *game, Tn2048Game *replaced)
{
  TnSession *session = TN_SESSION (self);

  if (tn_session_get_game (session) != NULL)
    g_signal_handlers_disconnect_by_data (tn_session_get_game (session), self);

  if (replaced != NULL)
    tn_2048_game_count_attempt (game, replaced);

  /* The coach must hear of a move before the page does, so that the player's own has ended autoplay. */
  tn_2048_coach_set_game (self->coach, game);
  g_signal_connect_object (game, "moved", G_CALLBACK (moved_cb), self, G_CONNECT_SWAPPED);
  tn_session_set_game (session, TN_GAME (game), has_own_moves (replaced) ? TN_GAME (replaced) : NULL);
  note_top_tile (self);
  self->made_first_ever = FALSE;
}

static void
tn_2048_session_restore (TnSession *session, TnGame *restored)
{
  Tn2048Session *self = TN_2048_SESSION (session);
  Tn2048Game *game = TN_2048_GAME (restored);
  int size = tn_2048_game_get_grid (game)->size;
  g_autoptr (Tn2048Game) replaced = NULL;

  write_best (self);
  if (tn_game_get_standing (restored)->is_side_game) {
    put_on_show (self, game, TN_2048_GAME (tn_session_get_side_game (session)));
    return;
  }

  replaced = find_game (self, size);
  self->size = size;
  self->slots[size].game = g_object_ref (game);
  read_best (self);
  /* A kill can come before a rising best is written. */
  write_best (self);
  put_on_show (self, game, replaced);

  if (tn_settings_get_2048_size (get_settings (self)) != size)
    g_settings_set_int (get_settings (self), "tiles-size", size);
}

static void
follow_size (gpointer data)
{
  Tn2048Session *self = data;
  int size = tn_settings_get_2048_size (get_settings (self));

  if (find_game (self, size) == NULL)
    tn_session_deal (TN_SESSION (self), NULL);
  else if (size != self->size)
    tn_session_restore (TN_SESSION (self), TN_GAME (find_game (self, size)));
}

static void
tn_2048_session_forget_results (TnSession *session)
{
  Tn2048Session *self = TN_2048_SESSION (session);

  for (int size = TN_2048_MIN_SIZE; size <= TN_2048_MAX_SIZE; size++) {
    Tn2048Game *game = find_game (self, size);

    g_clear_object (&self->slots[size].best_setter);
    if (game != NULL && tn_game_is_over (TN_GAME (game)))
      g_clear_object (&self->slots[size].game);
    else if (game != NULL)
      tn_2048_game_forget_peaks (game);
  }

  follow_size (self);
}

static void
tn_2048_session_set_visibility (TnSession *session, TnPageVisibility visibility)
{
  if (visibility == TN_PAGE_IN_VIEW)
    return;

  tn_2048_coach_set_autoplay (TN_2048_SESSION (session)->coach, TN_AUTOPLAY_OFF);
  write_best (TN_2048_SESSION (session));
}

static void
tn_2048_session_dispose (GObject *object)
{
  Tn2048Session *self = TN_2048_SESSION (object);

  write_best (self);
  g_clear_object (&self->coach);
  for (int size = TN_2048_MIN_SIZE; size <= TN_2048_MAX_SIZE; size++) {
    g_clear_object (&self->slots[size].game);
    g_clear_object (&self->slots[size].best_setter);
  }

  G_OBJECT_CLASS (tn_2048_session_parent_class)->dispose (object);
}

static void
tn_2048_session_class_init (Tn2048SessionClass *klass)
{
  TnSessionClass *session_class = TN_SESSION_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tn_2048_session_dispose;

  session_class->type = TN_GAME_2048;
  session_class->deal = tn_2048_session_deal;
  session_class->restore = tn_2048_session_restore;
  session_class->forget_results = tn_2048_session_forget_results;
  session_class->set_visibility = tn_2048_session_set_visibility;
}

static void
tn_2048_session_init (Tn2048Session *self)
{
  self->coach = tn_2048_coach_new ();
  g_signal_connect_object (self->coach, "advising", G_CALLBACK (advising_cb), self, G_CONNECT_SWAPPED);
}

static void
follow_strict_play (Tn2048Session *self)
{
  if (tn_request_is_offered (TN_REQUEST_ADVICE, get_settings (self)))
    return;

  tn_2048_coach_set_autoplay (self->coach, TN_AUTOPLAY_OFF);
  tn_2048_coach_dismiss_hint (self->coach);
}

Tn2048Session *
tn_2048_session_new (GSettings *settings, TnStore *store)
{
  Tn2048Session *self = tn_session_new (TN_TYPE_2048_SESSION, settings, store);

  g_signal_connect_object (settings, "changed::strict-play", G_CALLBACK (follow_strict_play), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::tiles-size", G_CALLBACK (follow_size), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::tiles-best-scores", G_CALLBACK (read_best), self,
                           G_CONNECT_SWAPPED);
  tn_session_start (TN_SESSION (self), follow_size);
  return self;
}

Tn2048Game *
tn_2048_session_get_game (Tn2048Session *self)
{
  return TN_2048_GAME (tn_session_get_game (TN_SESSION (self)));
}

Tn2048Coach *
tn_2048_session_get_coach (Tn2048Session *self)
{
  return self->coach;
}

void
tn_2048_session_choose_size (Tn2048Session *self, int size)
{
  if (size == self->size)
    tn_session_leave_side_game (TN_SESSION (self));
  else
    g_settings_set_int (get_settings (self), "tiles-size", size);
}

void
tn_2048_session_undo (Tn2048Session *self)
{
  tn_request_charge (TN_REQUEST_UNDO, tn_session_get_game (TN_SESSION (self)));
  tn_2048_game_undo (tn_2048_session_get_game (self));
}

gint64
tn_2048_session_get_best_score (Tn2048Session *self)
{
  return MAX (self->written_best, get_peak (self));
}

gboolean
tn_2048_session_has_new_best (Tn2048Session *self)
{
  if (get_peak (self) == self->written_best)
    return self->slots[self->size].best_setter == self->slots[self->size].game;

  return get_peak (self) > self->written_best;
}

gint64
tn_2048_session_get_beaten_score (Tn2048Session *self)
{
  const Slot *slot = &self->slots[self->size];

  return slot->best_setter == slot->game ? slot->beaten_score : self->written_best;
}

gboolean
tn_2048_session_made_first_ever (Tn2048Session *self)
{
  return self->made_first_ever;
}
