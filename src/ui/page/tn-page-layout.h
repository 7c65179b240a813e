/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/widgets/tn-board.h"

/* Below this, a page keeps its bars as low as it can. */
#define TN_PAGE_SHORT_HEIGHT 400

/* The parts of a game's page. The last four are optional. */
typedef enum {
  TN_SLOT_BOARD,
  TN_SLOT_SELECTOR,
  TN_SLOT_BADGE,
  TN_SLOT_COUNTERS,
  TN_SLOT_CONTROLS,
  TN_SLOT_TOUCH,   /* Shown in a narrow window, or where there is a touch screen. */
  TN_SLOT_MESSAGE, /* Lies beside the board, and leaves it in view. */
  TN_SLOT_NOTE,    /* Lies where it hides least of the board, and leaves the lower controls in reach. */
  TN_SLOT_CARD,    /* Lies over the board. */
  TN_N_SLOTS,
} TnSlot;

/* Gives the board all the room that the bars leave, and lines the bars up with its edges.
 * Nothing that comes and goes during a game moves the board. */
void tn_page_layout_allocate (GtkWidget *const slots[TN_N_SLOTS], TnBoard *board, int width, int height);
