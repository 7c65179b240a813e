/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/tn-game.h"

/* What has just happened in a drill, and so what it is saying. */
typedef enum {
  TN_DRILL_ASKING,     /* It waits for a move, and only the task is shown. */
  TN_DRILL_EXPLAINING, /* A stage of the answer is shown. */
  TN_DRILL_BOUNCED,    /* A wrong move was not played, and the reason is shown. */
  TN_DRILL_SOLVED,
} TnDrillState;

/* A position with one thing to find, in a lesson or from the player's own mistakes. Its game is practice that
 * no session holds and nothing saves. Moves go through the subclass, which plays only the right ones.
 *
 * Signals: changed, whenever it has something else to say.
 */
#define TN_TYPE_DRILL (tn_drill_get_type ())
G_DECLARE_DERIVABLE_TYPE (TnDrill, tn_drill, TN, DRILL, GObject)

struct _TnDrillClass {
  GObjectClass parent_class;

  TnGame *(*get_game) (TnDrill *self);
  const char *(*get_task) (TnDrill *self);
  gboolean (*can_explain) (TnDrill *self);
  void (*explain) (TnDrill *self);
};

TnGame *tn_drill_get_game (TnDrill *self);
TnDrillState tn_drill_get_state (TnDrill *self);

/* What to do now, in one translated sentence. It gives no answer away. */
const char *tn_drill_get_task (TnDrill *self);

/* Shows the next stage of the answer, while there is one. The player still makes the move. */
gboolean tn_drill_can_explain (TnDrill *self);
void tn_drill_explain (TnDrill *self);

/* Whether a move has bounced, or the player has had the answer explained. */
gboolean tn_drill_was_missed (TnDrill *self);

/* For the subclasses. It emits changed even if the state is the same. */
void tn_drill_set_state (TnDrill *self, TnDrillState state);
