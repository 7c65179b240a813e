/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "play/tn-session.h"
#include "ui/page/tn-frame.h"

/* For as long as the frame lasts, offers in its message area any game that the session has replaced. */
void tn_restore_offer_attach (TnFrame *frame, TnSession *session);
