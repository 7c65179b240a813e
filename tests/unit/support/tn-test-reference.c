/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/tn-test-reference.h"

#include <string.h>

char *
tn_test_get_reference_path (const char *name)
{
  const char *folder = g_getenv ("TILENOOK_TEST_DATA");

  if (folder != NULL && *folder != '\0')
    return g_build_filename (folder, name, NULL);

  g_test_skip ("TILENOOK_TEST_DATA is not set");
  return NULL;
}

char *
tn_test_read_reference (const char *name)
{
  g_autofree char *path = tn_test_get_reference_path (name);
  g_autoptr (GError) error = NULL;
  char *text = NULL;

  if (path != NULL)
    g_file_get_contents (path, &text, NULL, &error);

  g_assert_no_error (error);
  return text;
}

GPtrArray *
tn_test_read_reference_table (const char *name)
{
  g_autofree char *text = tn_test_read_reference (name);
  GPtrArray *rows;
  char *rest = NULL;

  if (text == NULL)
    return NULL;

  rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  for (char *line = strtok_r (text, "\r\n", &rest); line != NULL; line = strtok_r (NULL, "\r\n", &rest))
    g_ptr_array_add (rows, g_strsplit (line, "\t", -1));

  g_assert_cmpuint (rows->len, >, 1);
  return rows;
}
