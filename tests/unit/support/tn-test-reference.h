/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Other programs' files, in the folder that $TILENOOK_TEST_DATA names. Without it, each of these marks the
 * test as skipped and returns NULL. */

char *tn_test_get_reference_path (const char *name);
char *tn_test_read_reference (const char *name);

/* The rows of a file of tab-separated values, each as a GStrv. Row 0 is the heading, and others follow. */
GPtrArray *tn_test_read_reference_table (const char *name);
