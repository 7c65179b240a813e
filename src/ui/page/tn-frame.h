/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/widgets/tn-board.h"
#include "ui/widgets/tn-message-area.h"

/* What surrounds a board, in a game or a review. A template fills the slots of tn-frame-layout.h, with
 * children of type board, selector, counters, aids, tools, touch, footer, message and card. It is a view, as
 * tn-focus.h means it, whose card takes the focus in place of the board while it is shown. */
#define TN_TYPE_FRAME (tn_frame_get_type ())
G_DECLARE_DERIVABLE_TYPE (TnFrame, tn_frame, TN, FRAME, GtkWidget)

struct _TnFrameClass {
  GtkWidgetClass parent_class;
};

TnBoard *tn_frame_get_board (TnFrame *self);
TnMessageArea *tn_frame_get_message_area (TnFrame *self);
