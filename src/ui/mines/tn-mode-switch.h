/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "mines/tn-mines-mouse.h"

/* Chooses whether a tap reveals or flags. */
#define TN_TYPE_MODE_SWITCH (tn_mode_switch_get_type ())
G_DECLARE_FINAL_TYPE (TnModeSwitch, tn_mode_switch, TN, MODE_SWITCH, AdwBin)

/* The mouse whose flag mode it sets, which must outlive it. */
void tn_mode_switch_set_mouse (TnModeSwitch *self, TnMinesMouse *mouse);

/* Goes back to revealing. */
void tn_mode_switch_reset (TnModeSwitch *self);
