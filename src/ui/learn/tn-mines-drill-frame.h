/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/learn/tn-drill-frame.h"

#define TN_TYPE_MINES_DRILL_FRAME (tn_mines_drill_frame_get_type ())
G_DECLARE_FINAL_TYPE (TnMinesDrillFrame, tn_mines_drill_frame, TN, MINES_DRILL_FRAME, TnDrillFrame)
