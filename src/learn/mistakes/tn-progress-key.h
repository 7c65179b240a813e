/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/tn-store.h"

/* A key of TnProgressTable, such as "mines/lesson/1-1". With "" for the name, it is the prefix of them all.
 */
static inline char *
tn_progress_key_new (TnGameType type, const char *folder, const char *name)
{
  return g_strconcat (type == TN_GAME_MINES ? "mines/" : "2048/", folder, name, NULL);
}
