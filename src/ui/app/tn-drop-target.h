/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* Takes a GdkFileList, and shows a hint in the overlay while one is held over it. */
GtkDropTarget *tn_drop_target_new (GtkOverlay *overlay);
