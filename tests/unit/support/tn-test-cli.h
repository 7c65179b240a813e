/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

typedef struct {
  int status;
  char *out; /* NULL when standard output went elsewhere. */
  char *err;
} TnTestRun;

/* Starts tilenook-cli, with its arguments split as a shell would. Its standard streams are pipes,
 * except that output goes to `output_fd`, which this takes, unless that is -1. */
GSubprocess *tn_test_cli_start (const char *arguments, int output_fd);

/* Sends the input, if any, and waits for the process to exit. Takes the process. */
TnTestRun tn_test_cli_finish (GSubprocess *process, const char *input);

TnTestRun tn_test_cli_run (const char *arguments, const char *input);

/* Checks that a run succeeds in silence, with exactly that output. */
void tn_test_assert_answers (const char *arguments, const char *input, const char *expected);

/* Checks for that exit status, and a single line on standard error that mentions `words`. */
void tn_test_assert_failed (const TnTestRun *run, int status, const char *words);

void tn_test_run_clear (TnTestRun *run);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TnTestRun, tn_test_run_clear)
