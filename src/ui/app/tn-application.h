/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "learn/tn-learner.h"

/* Owns the settings, the store, the sessions and the learner, so that closing a window cuts nothing short. */
#define TN_TYPE_APPLICATION (tn_application_get_type ())
G_DECLARE_FINAL_TYPE (TnApplication, tn_application, TN, APPLICATION, AdwApplication)

TnApplication *tn_application_new (void);
TnApplication *tn_application_get_default (void);

/* Each is made when it is first needed. */
TnStore *tn_application_get_store (TnApplication *self);
TnLearner *tn_application_get_learner (TnApplication *self);
TnSession *tn_application_get_session (TnApplication *self, TnGameType type);
