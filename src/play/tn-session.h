/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/tn-store.h"

/* How well the player can see a session's page. */
typedef enum {
  TN_PAGE_IN_VIEW,
  TN_PAGE_BEHIND_ALERT, /* A short question, such as whether to take help. The board can still be read. */
  TN_PAGE_BEHIND_DIALOG,
  TN_PAGE_OUT_OF_VIEW,
} TnPageVisibility;

/* One of the two games as the player has it. A session holds the game on show, has the store save it, follows
 * the preferences and records bests. It knows nothing of GTK, and outlives any window.
 *
 * Signals: game-changed; replaced-changed.
 */
#define TN_TYPE_SESSION (tn_session_get_type ())
G_DECLARE_DERIVABLE_TYPE (TnSession, tn_session, TN, SESSION, GObject)

struct _TnSessionClass {
  GObjectClass parent_class;

  TnGameType type;

  /* A game on the board that the preferences choose. */
  TnGame *(*deal) (TnSession *self, guint64 seed);
  /* Puts any game on show with tn_session_set_game(), and chooses its board in the preferences unless
   * it is a side game. */
  void (*restore) (TnSession *self, TnGame *game);
  /* Optional. Takes up play in a game that has just been restored. */
  void (*resume) (TnSession *self);
  /* The history and the bests have been cleared, and no game in memory may bring them back. */
  void (*forget_results) (TnSession *self);
  void (*set_visibility) (TnSession *self, TnPageVisibility visibility);
};

GSettings *tn_session_get_settings (TnSession *self);
TnStore *tn_session_get_store (TnSession *self);
TnGame *tn_session_get_game (TnSession *self);

static inline TnGameType
tn_session_get_game_type (TnSession *self)
{
  return TN_SESSION_GET_CLASS (self)->type;
}

static inline TnCalendar *
tn_session_get_calendar (TnSession *self)
{
  return tn_store_get_calendar (tn_session_get_store (self));
}

/* The statistics that the main game belongs to. */
TnGroup tn_session_get_group (TnSession *self);

/* With a seed, the game is practice. Without one, a side game gives way to a game in progress that waits for
 * it. */
void tn_session_new_game (TnSession *self, const guint64 *seed);

/* A game from the history, as a new reference. */
TnGame *tn_session_load (TnSession *self, gint64 id, GError **error);

/* Each puts a game on show. A minefield that is under way comes paused if restored, and running if played. */
void tn_session_restore (TnSession *self, TnGame *game);
void tn_session_play (TnSession *self, TnGame *game);

/* A side game, such as a daily, is shown and saved beside the main game, which waits as it was. */
TnGame *tn_session_get_main_game (TnSession *self);

/* The side game that is on show, and the last that was. Either may be NULL. */
TnGame *tn_session_get_side_game (TnSession *self);
TnGame *tn_session_get_last_side_game (TnSession *self);

/* Shows the main game again, if a side game is on show. */
void tn_session_leave_side_game (TnSession *self);

/* The last game that another replaced while it was in progress, until it is forgotten or back. Or NULL. */
TnGame *tn_session_get_replaced (TnSession *self);
void tn_session_forget_replaced (TnSession *self);

/* Pauses and resumes, and stops what should not go on unseen. */
void tn_session_set_visibility (TnSession *self, TnPageVisibility visibility);

/* Forgets the finished games and the bests, in the background. If it fails, nothing is forgotten. */
void tn_session_clear (TnSession *self, GAsyncReadyCallback callback, gpointer data);
gboolean tn_session_clear_finish (GAsyncResult *result, GError **error);

/* For the subclasses. `replaced` is the game whose place this one takes, or NULL. */
gpointer tn_session_new (GType type, GSettings *settings, TnStore *store);
void tn_session_set_game (TnSession *self, TnGame *game, TnGame *replaced);

/* A new main game, whatever is on show. */
void tn_session_deal (TnSession *self, const guint64 *seed);

/* Calls `start`, which shows the main game, and then shows the side game that the last run left on show. */
void tn_session_start (TnSession *self, void (*start) (gpointer self));

/* FALSE in a process that saves no games, whose bests the statistics would contradict. */
gboolean tn_session_keeps_bests (TnSession *self);
