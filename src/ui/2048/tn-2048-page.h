/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "learn/tn-learner.h"
#include "play/tn-2048-session.h"
#include "ui/page/tn-page.h"

#define TN_TYPE_2048_PAGE (tn_2048_page_get_type ())
G_DECLARE_FINAL_TYPE (Tn2048Page, tn_2048_page, TN, 2048_PAGE, TnPage)

GtkWidget *tn_2048_page_new (Tn2048Session *session, TnLearner *learner);
