/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "learn/tn-learner.h"
#include "play/tn-mines-session.h"
#include "ui/page/tn-page.h"

#define TN_TYPE_MINES_PAGE (tn_mines_page_get_type ())
G_DECLARE_FINAL_TYPE (TnMinesPage, tn_mines_page, TN, MINES_PAGE, TnPage)

GtkWidget *tn_mines_page_new (TnMinesSession *session, TnLearner *learner);
