/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Where a shortcut works. */
typedef enum {
  TN_SCOPE_MINES = 1 << 0,
  TN_SCOPE_2048 = 1 << 1,
  TN_SCOPE_REPLAY = 1 << 2,
  TN_SCOPE_APP = 1 << 3,   /* In every view. */
  TN_SCOPE_LEARN = 1 << 4, /* Ahead of a game's own keys, in a view that has the action. */
} TnScope;

typedef enum {
  TN_SHORTCUT_REPEATS = 1 << 0,  /* Holding the key acts again and again. */
  TN_SHORTCUT_BY_PLACE = 1 << 1, /* The key in that place on a US keyboard, whatever it types. */
  TN_SHORTCUT_ALWAYS = 1 << 2,   /* It works in menus and dialogs too. */
} TnShortcutFlags;

typedef struct {
  TnScope scope;
  const char *title;  /* Untranslated. A row with none adds its keys to the title above it. */
  const char *keys;   /* As for gtk_accelerator_parse(), with spaces between alternatives. */
  const char *action; /* As for g_action_parse_detailed_name(). NULL for a key that GTK handles. */
  TnShortcutFlags flags;
} TnShortcut;

/* Every key of the app, ending in a row of zeros. A key goes to the first row whose action is enabled. */
extern const TnShortcut tn_shortcuts[];
