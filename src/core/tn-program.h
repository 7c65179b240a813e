/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What both programs do first: take the user's locale, and find the translations and the settings schema.
 * TEXTDOMAINDIR and GSETTINGS_SCHEMA_DIR point a program that is not installed at its build folder's. */
void tn_program_set_up (void);
