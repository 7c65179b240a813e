/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "learn/tn-learner.h"
#include "play/tn-session.h"

/* One game's lessons, mistakes and daily board. Its rows activate win.lesson and win.mistakes. It emits
 * ::play when it has put a daily on the game's page. */
#define TN_TYPE_LEARN_DIALOG (tn_learn_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TnLearnDialog, tn_learn_dialog, TN, LEARN_DIALOG, AdwDialog)

AdwDialog *tn_learn_dialog_new (TnSession *session, TnLearner *learner);
