/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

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

/* Closes the file and unlocks the folder, for good. No job may be running. */
void tn_supervisor_close (TnSupervisor *self);

/* The file that other threads may open to read, or NULL if there is none. */
const char *tn_supervisor_get_path (TnSupervisor *self);

/* Each is NULL while that can't be done. */
TnDatabase *tn_supervisor_get_reader (TnSupervisor *self);
TnDatabase *tn_supervisor_get_writer (TnSupervisor *self);

/* For the writes that a player asks for, which fail with a message where a move would wait. */
TnDatabase *tn_supervisor_demand_writer (TnSupervisor *self, GError **error);
void tn_supervisor_fail_as_unavailable (TnSupervisor *self, GError **error);

/* FALSE if this process will never write, so that there is no point in waiting. */
gboolean tn_supervisor_can_recover (TnSupervisor *self);

/* Deals with a TN_DATABASE_ERROR. Returns TRUE if it has been put right or a repair is under way, so that it
 * is worth trying again. */
gboolean tn_supervisor_handle_error (TnSupervisor *self, const GError *error);

/* The same for a read that can't wait, and any error. Returns TRUE only if the repair is already done. */
gboolean tn_supervisor_recover_now (TnSupervisor *self, const GError *error);

/* Long work on the file, which runs in a thread. It sets `percent` atomically. */
typedef gboolean (*TnJobFunc) (const char *path, gpointer data, int *percent, GError **error);
typedef void (*TnJobDoneFunc) (gpointer data, const GError *error);

/* There is no writer until the job ends. `done` is called just before there is one again. */
void tn_supervisor_start_job (TnSupervisor *self, TnJobFunc work, TnJobDoneFunc done, gpointer data);

/* Of the running job, from 0 to 1. */
double tn_supervisor_get_progress (TnSupervisor *self);

/* Calls `func` as soon as no job or repair is running, which may be now. */
void tn_supervisor_defer (TnSupervisor *self, GSourceOnceFunc func, gpointer data);

/* Runs the main context until no job or repair is running. */
void tn_supervisor_wait (TnSupervisor *self);

/* Call after a write has worked. */
void tn_supervisor_note_success (TnSupervisor *self);

/* Tries now what would be tried in a few seconds. */
void tn_supervisor_retry (TnSupervisor *self);

const char *tn_supervisor_get_problem (TnSupervisor *self);

/* Tells the player of something that does not stop the saving. */
void tn_supervisor_tell (TnSupervisor *self, const char *sentence);
