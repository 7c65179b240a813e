/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "2048/tn-2048-record.h"
#include "mines/tn-mines-record.h"

/* What a file holds: a board or a replay of one of the two games. */
typedef struct {
  TnMinesRecord *mines; /* Exactly one of the records is set. */
  Tn2048Record *tiles;
  char *player; /* Plain UTF-8 on one line, or NULL. */
} TnGameFile;

/* Each copies its arguments. */
TnGameFile *tn_game_file_new_mines (const TnMinesRecord *record, const char *player);
TnGameFile *tn_game_file_new_2048 (const Tn2048Record *record, const char *player);
TnGameFile *tn_game_file_copy (const TnGameFile *self);
void tn_game_file_free (TnGameFile *self);

/* A replay is watched, and a board is played. */
gboolean tn_game_file_is_replay (const TnGameFile *self);

/* Reads any format. The record has been checked by the rules, and is marked `from_file`. `name` may be NULL.
 * Errors name the cause and the place, and leave it to the caller to say which file. */
TnGameFile *tn_game_file_parse (GBytes *bytes, const char *name, GError **error);
TnGameFile *tn_game_file_load (GFile *file, GCancellable *cancellable, GError **error);

/* Writes the format that the name's extension stands for. A failure leaves an existing file as it was. */
GBytes *tn_game_file_print (const TnGameFile *self, const char *name, GError **error);
gboolean tn_game_file_save (const TnGameFile *self, GFile *file, GCancellable *cancellable, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TnGameFile, tn_game_file_free)
