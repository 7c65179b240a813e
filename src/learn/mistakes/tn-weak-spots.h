/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "learn/tn-lesson.h"

typedef enum {
  TN_TREND_UNKNOWN, /* There are too few games to compare. */
  TN_TREND_BETTER,
  TN_TREND_SAME, /* Any change could be chance. */
  TN_TREND_WORSE,
} TnTrend;

/* An idea that the player misses, over their recent games. */
typedef struct {
  const TnLesson *lesson;
  guint n_misses; /* The games in which it was missed. */
  guint n_games;
  TnTrend trend; /* Against the games before those. */
} TnWeakSpot;

/* The ideas that were missed in one game. */
typedef struct {
  const char *board;         /* Trends compare only games with the same one, and none whose board is "". */
  const char *const *missed; /* The ids of lessons. */
} TnGameMisses;

/* The TnWeakSpots, worst first, from the newest games first. It is empty until there are enough. */
GArray *tn_weak_spots_find (TnGameType type, const TnGameMisses *games, guint n_games);
