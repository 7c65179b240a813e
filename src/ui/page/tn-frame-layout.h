/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/widgets/tn-board.h"

/* The parts of a frame. Only the board is required. */
typedef enum {
  TN_SLOT_BOARD,
  TN_SLOT_SELECTOR,
  TN_SLOT_COUNTERS,
  TN_SLOT_AIDS,    /* The first tools: those that help. */
  TN_SLOT_TOOLS,   /* The rest. */
  TN_SLOT_TOUCH,   /* Shown in a narrow window, or where there is a touch screen. */
  TN_SLOT_FOOTER,  /* At the foot in every size of window, in a frame that has no tools. */
  TN_SLOT_MESSAGE, /* Under the board, or beside it in a short, wide window. */
  TN_SLOT_CARD, /* Where a message would go if it fits there, and otherwise over the board, by its valign. */
  TN_N_SLOTS,
} TnSlot;

/* Gives the board all the room that the bars leave, less some for a message, and lines the bars up with its
 * edges. The board moves only for a message that needs more, and then smoothly. */
#define TN_TYPE_FRAME_LAYOUT (tn_frame_layout_get_type ())
G_DECLARE_FINAL_TYPE (TnFrameLayout, tn_frame_layout, TN, FRAME_LAYOUT, GtkLayoutManager)

void tn_frame_layout_set_child (TnFrameLayout *self, TnSlot slot, GtkWidget *child);
GtkWidget *tn_frame_layout_get_child (TnFrameLayout *self, TnSlot slot);

/* Gives the board back the room that earlier messages took, even if another follows them at once. */
void tn_frame_layout_reset (TnFrameLayout *self);

/* The board slot's child, or the board inside it. */
TnBoard *tn_frame_layout_get_board (TnFrameLayout *self);
