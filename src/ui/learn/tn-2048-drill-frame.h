/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/learn/tn-drill-frame.h"

#define TN_TYPE_2048_DRILL_FRAME (tn_2048_drill_frame_get_type ())
G_DECLARE_FINAL_TYPE (Tn2048DrillFrame, tn_2048_drill_frame, TN, 2048_DRILL_FRAME, TnDrillFrame)
