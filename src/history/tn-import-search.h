/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "history/tn-import-list.h"

/* Looks at a file, or in and below a folder. It reads what is from GNOME Mines and GNOME 2048, and lists the
 * replays. It blocks, and can run in any thread. */
TnImportList *tn_import_search (GFile *file, GCancellable *cancellable);
