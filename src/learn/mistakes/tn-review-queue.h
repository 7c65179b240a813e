/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "learn/mistakes/tn-mistakes.h"
#include "store/tn-supervisor.h"

/* The review of one finished game. It works on a copy, so the game itself is never touched. */
typedef struct {
  TnSummary summary;
  gint64 number; /* Higher for a later game. */
  char *name;    /* As tn_review_name_game() gives it. It stays NULL if the game could not be read. */
  gboolean is_judged;
  TnMistakes mistakes;
} TnReview;

/* A game keeps its name whatever is played or undone in it. */
char *tn_review_name_game (TnGame *game);

/* Reviews games one at a time, in a thread. It has no timer, and costs nothing while it is empty. */
typedef struct TnReviewQueue TnReviewQueue;
typedef void (*TnReviewedFunc) (const TnReview *review, gpointer data);

TnReviewQueue *tn_review_queue_new (TnSupervisor *supervisor, TnReviewedFunc func, gpointer data);

/* It doesn't wait for the thread. */
void tn_review_queue_free (TnReviewQueue *self);

/* A game that has just ended goes before all others, as its result is on show. */
void tn_review_queue_add_game (TnReviewQueue *self, TnGame *game, gint64 id, gint64 number);
void tn_review_queue_add_stored (TnReviewQueue *self, const TnSummary *summary, gint64 number);

void tn_review_queue_cancel (TnReviewQueue *self, TnGameType type);
gboolean tn_review_queue_is_empty (TnReviewQueue *self);
