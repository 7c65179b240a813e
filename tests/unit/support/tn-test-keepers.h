/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "support/tn-test-store.h"

/* A fixture: an app in a new folder, and the game that each keeper's latest ::game-changed gave as replaced.
 */
typedef struct {
  TnTestFolder *folder;
  TnTestApp *app;
  TnMinesGame *replaced_mines;
  Tn2048Game *replaced_2048;
} TnTestKeepers;

void tn_test_add_with_keepers (const char *path, void (*test) (TnTestKeepers *fixture, gconstpointer data));

/* Not even the settings object is carried over. */
void tn_test_keepers_restart (TnTestKeepers *fixture);
