/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/tn-random.h"
#include "learn/tn-drill.h"

/* One idea: a sentence or two, a worked example, and some drills. */
typedef struct TnLesson TnLesson;

struct TnLesson {
  const char *id; /* It is stored, and no two lessons of either game share one. */
  TnGameType type;

  /* These two are for gettext. */
  const char *title;
  const char *introduction;

  guint n_drills; /* After the worked example. */

  /* A fresh drill. Number 0 is the worked example. */
  TnDrill *(*deal) (const TnLesson *lesson, guint number, TnRandom *random);
};

/* The lessons of a game in their order, and NULL after the last. */
const TnLesson *tn_lesson_get_nth (TnGameType type, guint index);

/* Each may return NULL. */
const TnLesson *tn_lesson_find (const char *id);
const TnLesson *tn_lesson_get_next (const TnLesson *lesson);
