/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mines/tn-mines-record.h"

/* Reads a game ID of Simon Tatham's Mines, plain or masked, such as 9x9:4,4,m00b7d48a3e0231c419200.
 * The record has no moves, and has a `start` if the ID names one. */
TnMinesRecord *tn_tatham_id_parse (const char *id, GError **error);

/* Appends the plain form, with a first cell and no newline. The record's mines must be laid. */
void tn_tatham_id_print (const TnMinesRecord *record, GString *text);
