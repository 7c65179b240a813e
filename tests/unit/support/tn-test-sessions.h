/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "support/tn-test-store.h"

/* A fixture: an app in a new folder, and the game that each session's latest change of game replaced.
 */
typedef struct {
  TnTestFolder *folder;
  TnTestApp *app;
  TnMinesGame *replaced_mines;
  Tn2048Game *replaced_2048;
} TnTestSessions;

void tn_test_add_with_sessions (const char *path, void (*test) (TnTestSessions *fixture, gconstpointer data));

/* Not even the settings object is carried over. */
void tn_test_sessions_restart (TnTestSessions *fixture);
