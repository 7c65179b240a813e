/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#define TN_EXIT_USAGE 2

typedef struct {
  const char *game; /* NULL if not given. It lives as long as the dictionary. */
  gboolean has_seed;
  guint64 seed;
  gboolean version;
} TnLaunchOptions;

void tn_launch_options_register (GApplication *application);
gboolean tn_launch_options_read (TnLaunchOptions *options, GVariantDict *dict, GError **error);

gboolean tn_is_game_name (const char *name);
