/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Each is a new list of GtkFileFilter, with the default first. */
GListModel *tn_file_filters_for_opening (void);
GListModel *tn_file_filters_for_saving (gboolean with_rawvf);
