/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "learn/tn-drill.h"
#include "ui/page/tn-frame.h"

/* A drill's own sentences. */
typedef struct {
  char *markup; /* NULL if the plain text is also what is shown. */
  char *speech; /* Plain text for screen readers, or NULL while there are no sentences. */
} TnDrillText;

/* A frame whose board shows a drill, and passes the player's moves to it. Each game has a subclass. */
#define TN_TYPE_DRILL_FRAME (tn_drill_frame_get_type ())
G_DECLARE_DERIVABLE_TYPE (TnDrillFrame, tn_drill_frame, TN, DRILL_FRAME, TnFrame)

struct _TnDrillFrameClass {
  TnFrameClass parent_class;

  /* Puts the drill's game on the board. */
  void (*start) (TnDrillFrame *self, TnDrill *drill);

  /* Draws what the drill is now saying, and returns its text. */
  TnDrillText (*show) (TnDrillFrame *self, TnDrill *drill);
};

/* Call it for each new drill, and after each of its changes. */
TnDrillText tn_drill_frame_show (TnDrillFrame *self, TnDrill *drill);

/* The drill that was last shown. */
TnDrill *tn_drill_frame_get_drill (TnDrillFrame *self);

void tn_drill_text_clear (TnDrillText *text);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TnDrillText, tn_drill_text_clear)
