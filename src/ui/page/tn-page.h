/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/tn-store.h"
#include "ui/widgets/tn-board.h"

/* A game's page. A subclass's template fills the slots of tn-page-layout.h, with children of type
 * selector, badge, counters, board, controls, touch, message, note and card. It is a view, as tn-focus.h
 * means it, whose card takes the focus in place of the board while it is shown. */
#define TN_TYPE_PAGE (tn_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (TnPage, tn_page, TN, PAGE, GtkWidget)

struct _TnPageClass {
  GtkWidgetClass parent_class;

  TnBoard *(*get_board) (TnPage *self);
  void (*new_game) (TnPage *self, const guint64 *seed);
  TnGame *(*get_game) (TnPage *self);
  gboolean (*clear) (TnPage *self, GError **error);

  /* A game that was replaced a moment ago goes straight on, and any other comes paused. */
  void (*restore) (TnPage *self, TnGame *game, gboolean goes_on);
};

void tn_page_new_game (TnPage *self, const guint64 *seed);

/* Call when a menu button in a page opens or closes. Left on it, the focus would make Space open it again. */
void tn_page_menu_toggled (GtkMenuButton *button);

/* Shows a toast that brings back a game that was just replaced. */
void tn_page_offer_restore (TnPage *self, TnGame *game);

/* Shows plain text in a toast. */
void tn_page_show_toast (TnPage *self, const char *text);
