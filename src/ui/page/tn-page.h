/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/page/tn-visibility.h"
#include "ui/widgets/tn-board.h"

/* A game's page. A subclass's template fills the slots of tn-page-layout.h, with children of type
 * selector, badge, counters, board, controls, touch, message, note and card. It is a view, as tn-focus.h
 * means it, whose card takes the focus in place of the board while it is shown. */
#define TN_TYPE_PAGE (tn_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (TnPage, tn_page, TN, PAGE, GtkWidget)

struct _TnPageClass {
  GtkWidgetClass parent_class;

  TnBoard *(*get_board) (TnPage *self);
};

/* For a subclass's constructor. The page tells the session whether it can be seen, and offers what it
 * replaces. */
void tn_page_set_session (TnPage *self, TnSession *session);
TnSession *tn_page_get_session (TnPage *self);
TnVisibility *tn_page_get_visibility (TnPage *self);

/* Shows the game's badge in a label, or hides the label if it has none. */
void tn_page_show_badge (TnPage *self, GtkWidget *label);

/* Call when a menu button in a page opens or closes. Left on it, the focus would make Space open it again. */
void tn_page_menu_toggled (GtkMenuButton *button);

/* Shows plain text in a toast. */
void tn_page_show_toast (TnPage *self, const char *text);
