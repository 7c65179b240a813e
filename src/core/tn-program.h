/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* What both programs do first: take the user's locale, and find the translations. */
void tn_program_set_up (void);

/* A path relative to the running program's folder, made absolute. An absolute one is left as it is. */
char *tn_program_resolve (const char *path);
