/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/tn-supervisor.h"

/* What the player has learnt, as a few hundred values under keys such as "mines/lesson/1-1". They are read
 * together when one is first asked for. What can't be written waits until the supervisor recovers. */
#define TN_TYPE_PROGRESS_TABLE (tn_progress_table_get_type ())
G_DECLARE_FINAL_TYPE (TnProgressTable, tn_progress_table, TN, PROGRESS_TABLE, GObject)

TnProgressTable *tn_progress_table_new (TnSupervisor *supervisor);

/* NULL unless the key has a value of that type. It lasts until the next change. A damaged file can put
 * anything of the type in it. */
GVariant *tn_progress_table_get (TnProgressTable *self, const char *key, const char *type);

/* Copies of the keys that start with a prefix, in no order. */
GStrv tn_progress_table_list (TnProgressTable *self, const char *prefix);

/* Sinks a floating value. NULL removes the key. Saving writes all the changes in one transaction. */
void tn_progress_table_set (TnProgressTable *self, const char *key, GVariant *value);
void tn_progress_table_save (TnProgressTable *self);

/* Removes every key that starts with a prefix or, if that can't be written now, none. */
gboolean tn_progress_table_clear (TnProgressTable *self, const char *prefix, GError **error);
