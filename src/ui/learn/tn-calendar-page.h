/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "play/tn-session.h"

/* A month of dailies, with the chosen day's result and a way to play it. Playing activates learn.daily. */
AdwNavigationPage *tn_calendar_page_new (TnSession *session);
