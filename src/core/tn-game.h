/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

#include "core/tn-day.h"

#define TN_NO_HELP (-1)

/* The values of both enums are stored. */
typedef enum {
  TN_GAME_MINES,
  TN_GAME_2048,
  TN_N_GAME_TYPES,
} TnGameType;

typedef enum {
  TN_ORIGIN_DEALT,    /* At random. */
  TN_ORIGIN_PRACTICE, /* A chosen seed, a retry, Play From Here, a file or a lesson. */
  TN_ORIGIN_DAILY,    /* The first attempt at a day's board. */
  TN_N_ORIGINS,
} TnOrigin;

/* The facts that decide what a game counts for. Each record holds them, and undo takes none back. */
typedef struct {
  TnOrigin origin;
  int first_help; /* How many moves had been played when help first came, or TN_NO_HELP. */
  gboolean from_file;
  gboolean is_side_game; /* It is played beside the main game, and never takes its place. */
  TnDay day;             /* Of a daily, and of any practice on its board. Otherwise TN_NO_DAY. */
} TnStanding;

/* Dealt at random, and played without help. */
static inline gboolean
tn_standing_is_own (const TnStanding *standing)
{
  return standing->origin == TN_ORIGIN_DEALT && standing->first_help == TN_NO_HELP;
}

/* The standing of new practice on the board of another game. */
static inline TnStanding
tn_standing_for_practice (const TnStanding *source)
{
  return (TnStanding) { TN_ORIGIN_PRACTICE, TN_NO_HELP, source->from_file, source->is_side_game,
                        source->day };
}

/* What the models of both games have in common.
 *
 * Signals: moved (the game's own type of step), once its properties are up to date;
 * standing-changed, when what the game counts for changes between moves.
 */
#define TN_TYPE_GAME (tn_game_get_type ())
G_DECLARE_DERIVABLE_TYPE (TnGame, tn_game, TN, GAME, GObject)

struct _TnGameClass {
  GObjectClass parent_class;

  TnGameType type;

  TnStanding *(*get_standing) (TnGame *self);
  guint (*count_played) (TnGame *self);
  gboolean (*has_begun) (TnGame *self);
  gboolean (*is_over) (TnGame *self);
};

TnGameType tn_game_get_game_type (TnGame *self);
const TnStanding *tn_game_get_standing (TnGame *self);
guint tn_game_count_played (TnGame *self);

/* Whether it is on a day's board, as the first attempt or as practice. */
gboolean tn_game_is_daily (TnGame *self);

/* A minefield begins with its first open cell, whatever marks it carries, and 2048 with its first move. */
gboolean tn_game_has_begun (TnGame *self);
gboolean tn_game_is_over (TnGame *self);
gboolean tn_game_is_in_progress (TnGame *self);

/* The date of the last move in Unix seconds, or 0. The store sets it on a game that it reads. */
gint64 tn_game_get_played_at (TnGame *self);
void tn_game_set_played_at (TnGame *self, gint64 played_at);

/* These only note a fact. What counts as help is for play/tn-fair-play.h to say. */
void tn_game_set_origin (TnGame *self, TnOrigin origin);
void tn_game_mark_assisted (TnGame *self);

/* For the subclasses. */
void tn_game_emit_moved (TnGame *self, gconstpointer step);
void tn_game_emit_standing_changed (TnGame *self);
