/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "2048/tn-2048-record.h"
#include "mines/tn-mines-record.h"

#define TN_MAX_PLAYER_LENGTH 100

/* What a file holds: a board or a replay of one of the two games. */
typedef struct {
  TnMinesRecord *mines; /* Exactly one of the records is set. */
  Tn2048Record *tiles;
  char *player;     /* Plain UTF-8 on one line, or NULL. */
  gint64 played_at; /* In Unix seconds, or 0 if that is not known. */
  char *warning;    /* A sentence, if the file states another result than its moves give. */
} TnGameFile;

/* Each copies its arguments. */
TnGameFile *tn_game_file_new_mines (const TnMinesRecord *record, const char *player);
TnGameFile *tn_game_file_new_2048 (const Tn2048Record *record, const char *player);
TnGameFile *tn_game_file_copy (const TnGameFile *self);
void tn_game_file_free (TnGameFile *self);

/* It was played with help, as practice, or in another program's cheat mode. */
gboolean tn_game_file_is_assisted (const TnGameFile *self);

/* A replay is watched, and a board is played. */
gboolean tn_game_file_is_replay (const TnGameFile *self);

/* Reads any format. The record has been checked by the rules, and is marked `from_file`. `name` may be NULL.
 * Errors name the cause and the place, and leave it to the caller to say which file. */
TnGameFile *tn_game_file_parse (GBytes *bytes, const char *name, GError **error);

/* The same for text from the clipboard, whatever a message or a web page has put around it. */
TnGameFile *tn_game_file_parse_pasted (const char *text, GError **error);

/* A web address is read as a link that holds a board, and is never fetched. */
TnGameFile *tn_game_file_load (GFile *file, GCancellable *cancellable, GError **error);

/* Whether the name's extension is that of a format that can be read. */
gboolean tn_game_file_knows_name (const char *name);

/* Writes the format that the name's extension stands for. A failure leaves an existing file as it was. */
GBytes *tn_game_file_print (const TnGameFile *self, const char *name, GError **error);
gboolean tn_game_file_save (const TnGameFile *self, GFile *file, GCancellable *cancellable, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TnGameFile, tn_game_file_free)
