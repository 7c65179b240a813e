/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/tn-database.h"

/* Guards the database: it locks the folder, repairs damage, tries again after a fault, and says what is
 * wrong.
 *
 * Property: problem, a sentence for the player, or NULL.
 * Signals: recovered, when writing may work again; replaced, when a repair may have dropped games.
 */
#define TN_TYPE_SUPERVISOR (tn_supervisor_get_type ())
G_DECLARE_FINAL_TYPE (TnSupervisor, tn_supervisor, TN, SUPERVISOR, GObject)

TnSupervisor *tn_supervisor_new (const char *folder);

/* The file that other threads may open to read, or NULL if there is none. */
const char *tn_supervisor_get_path (TnSupervisor *self);

/* Each is NULL while that can't be done. */
TnDatabase *tn_supervisor_get_reader (TnSupervisor *self);
TnDatabase *tn_supervisor_get_writer (TnSupervisor *self);

/* FALSE if this process will never write, so that there is no point in waiting. */
gboolean tn_supervisor_can_recover (TnSupervisor *self);

/* Deals with a TN_DATABASE_ERROR. Returns TRUE if it has been put right, and is worth trying again now. */
gboolean tn_supervisor_handle_error (TnSupervisor *self, const GError *error);

/* Call after a write has worked. */
void tn_supervisor_note_success (TnSupervisor *self);

/* Tries now what would be tried in a few seconds. */
void tn_supervisor_retry (TnSupervisor *self);

const char *tn_supervisor_get_problem (TnSupervisor *self);

/* Tells the player of something that does not stop the saving. */
void tn_supervisor_tell (TnSupervisor *self, const char *sentence);
