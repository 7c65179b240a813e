/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/page/tn-frame.h"
#include "ui/page/tn-visibility.h"

/* The frame of a game that is being played. */
#define TN_TYPE_PAGE (tn_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (TnPage, tn_page, TN, PAGE, TnFrame)

struct _TnPageClass {
  TnFrameClass parent_class;
};

/* For a subclass's constructor. The page tells the session whether it can be seen, and offers what it
 * replaces. */
void tn_page_set_session (TnPage *self, TnSession *session);
TnSession *tn_page_get_session (TnPage *self);
TnVisibility *tn_page_get_visibility (TnPage *self);
