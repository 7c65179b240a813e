/* SPDX-License-Identifier: GPL-3.0-or-later */

/* libFuzzer's entry points, which build-aux/fuzz sets up through the environment:
 *
 *   TILENOOK_FUZZ_READER   Which reader. Without it, the names are listed.
 *   TILENOOK_FUZZ_CORPUS   The folder that gains its seeds.
 *   TILENOOK_FUZZ_SECONDS  When to stop. It is CPU time, so that a busy machine fuzzes as much as an idle
 * one.
 */

#include <locale.h>
#include <signal.h>
#include <stdint.h>
#include <stdlib.h>
#include <time.h>

#include "tn-fuzz-readers.h"

int LLVMFuzzerInitialize (int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

static const TnFuzzReader *reader;
static gint64 cpu_seconds = G_MAXINT64;

static void
write_seeds (const char *folder)
{
  g_autoptr (GPtrArray) seeds = reader->make_seeds (reader);

  for (guint i = 0; i < seeds->len; i++) {
    g_autofree char *path = g_strdup_printf ("%s/seed-%u", folder, i);
    g_autoptr (GError) error = NULL;
    gsize size;
    const char *data = g_bytes_get_data (seeds->pdata[i], &size);

    if (!g_file_set_contents (path, data, (gssize) size, &error))
      g_error ("%s", error->message);
  }
}

/* GLib's fatal messages trap, and libFuzzer keeps the input only after an abort. */
static void
trapped_cb (int number)
{
  abort ();
}

int
LLVMFuzzerInitialize (int *argc, char ***argv)
{
  const char *name = g_getenv ("TILENOOK_FUZZ_READER");
  const char *corpus = g_getenv ("TILENOOK_FUZZ_CORPUS");
  const char *seconds = g_getenv ("TILENOOK_FUZZ_SECONDS");

  (void) setlocale (LC_ALL, "C.UTF-8");
  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  (void) signal (SIGTRAP, trapped_cb);

  for (reader = tn_fuzz_readers; reader->name != NULL && g_strcmp0 (reader->name, name) != 0; reader++)
    if (name == NULL)
      g_print ("%s\n", reader->name);

  if (reader->name == NULL)
    exit (name == NULL ? EXIT_SUCCESS : EXIT_FAILURE);

  if (corpus != NULL)
    write_seeds (corpus);
  if (seconds != NULL)
    cpu_seconds = g_ascii_strtoll (seconds, NULL, 10);

  return 0;
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);

  reader->read (reader, bytes);

  /* libFuzzer takes this as a request to print its figures and stop. */
  if (clock () / CLOCKS_PER_SEC >= cpu_seconds)
    (void) raise (SIGUSR1);

  return 0;
}
