/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#define TN_EXIT_USAGE 2

typedef struct {
  const char *game; /* NULL if not given. It lives as long as the dictionary. */
  const char *file; /* The same. A path or a URI. */
  gboolean has_seed;
  guint64 seed;
  gboolean version;
} TnLaunchOptions;

void tn_launch_options_register (GApplication *application);
gboolean tn_launch_options_read (TnLaunchOptions *options, GVariantDict *dict, GError **error);

/* FILE, which must have been given, as seen from the folder of the launch. */
GFile *tn_launch_options_get_file (const TnLaunchOptions *options, GApplicationCommandLine *command_line);

gboolean tn_is_game_name (const char *name);
