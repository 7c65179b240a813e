/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "learn/tn-learner.h"
#include "ui/page/tn-page.h"

/* The first time that a newcomer sees a game's page, offers its first lesson until they play. */
void tn_offer_first_lesson (TnPage *page, TnLearner *learner);
