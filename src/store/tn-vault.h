/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/tn-database.h"

/* Guards the database: it locks the folder, repairs damage, tries again after a fault, and says what is
 * wrong.
 *
 * Property: problem, a sentence for the player, or NULL.
 * Signals: recovered, when writing may work again; replaced, when a repair may have dropped games.
 */
#define TN_TYPE_VAULT (tn_vault_get_type ())
G_DECLARE_FINAL_TYPE (TnVault, tn_vault, TN, VAULT, GObject)

TnVault *tn_vault_new (const char *folder);

/* The file that other threads may open to read, or NULL if there is none. */
const char *tn_vault_get_path (TnVault *self);

/* Each is NULL while that can't be done. */
TnDatabase *tn_vault_get_reader (TnVault *self);
TnDatabase *tn_vault_get_writer (TnVault *self);

/* FALSE if this process will never write, so that there is no point in waiting. */
gboolean tn_vault_can_recover (TnVault *self);

/* Deals with a TN_DATABASE_ERROR. Returns TRUE if it has been put right, and is worth trying again now. */
gboolean tn_vault_handle_error (TnVault *self, const GError *error);

/* Call after a write has worked. */
void tn_vault_note_success (TnVault *self);

/* Tries now what would be tried in a few seconds. */
void tn_vault_retry (TnVault *self);

const char *tn_vault_get_problem (TnVault *self);

/* Tells the player of something that does not stop the saving. */
void tn_vault_tell (TnVault *self, const char *sentence);
