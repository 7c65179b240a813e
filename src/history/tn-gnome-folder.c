/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/tn-file.h"
#include "history/tn-gnome-import.h"

/* Enough for ~/snap/gnome-mines/current/.local/share/gnome-mines/scores. */
#define MAX_DEPTH 8

/* Only these are entered, so that choosing the home folder does not search all of it. */
#define GAME_FOLDER "mines|2048|twentyfortyeight|^scores"
#define FOLDER_ON_THE_WAY "^(\\.local|share|\\.var|app|data|snap|current)$"

#define ATTRIBUTES                                                                                           \
  G_FILE_ATTRIBUTE_STANDARD_NAME "," G_FILE_ATTRIBUTE_STANDARD_TYPE "," G_FILE_ATTRIBUTE_TIME_MODIFIED       \
                                 "," G_FILE_ATTRIBUTE_ID_FILE

typedef struct {
  TnImportList *list;
  GHashTable *visited; /* File IDs: a link may lead to where we have been. */
  GQueue folders;      /* of GFile, still to be read. */
} Walk;

static gboolean
matches (const char *pattern, const char *name)
{
  return g_regex_match_simple (pattern, name, G_REGEX_CASELESS, G_REGEX_MATCH_DEFAULT);
}

static GFileType
get_type (GFileInfo *info)
{
  return g_file_info_get_attribute_uint32 (info, G_FILE_ATTRIBUTE_STANDARD_TYPE);
}

static void
skip (Walk *walk, GFile *file, const GError *error)
{
  g_autofree char *name = tn_file_get_display_name (file);

  tn_import_list_skip (walk->list, name, 0, error->message);
}

static void
read_file (Walk *walk, GFile *file, GFileInfo *info)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = tn_file_load (file, NULL, &error);
  g_autofree char *name = tn_file_get_display_name (file);

  if (bytes == NULL)
    skip (walk, file, error);
  else
    tn_gnome_import_parse (walk->list, name, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                           (gint64) g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_TIME_MODIFIED));
}

static void
visit (Walk *walk, GFile *file, GFileInfo *info)
{
  const char *id = g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ID_FILE);

  if (get_type (info) != G_FILE_TYPE_DIRECTORY)
    read_file (walk, file, info);
  else if (id == NULL || g_hash_table_add (walk->visited, g_strdup (id)))
    g_queue_push_tail (&walk->folders, g_object_ref (file));
}

static gboolean
is_wanted (GFileInfo *info, gboolean in_game_folder)
{
  g_autofree char *name = g_filename_display_name (g_file_info_get_name (info));

  if (get_type (info) == G_FILE_TYPE_DIRECTORY)
    return matches (GAME_FOLDER, name) || matches (FOLDER_ON_THE_WAY, name);

  /* A pipe would be waited on for ever. */
  return get_type (info) != G_FILE_TYPE_SPECIAL && name[0] != '.' &&
         (in_game_folder || tn_gnome_import_knows_name (name));
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (g_file_info_get_name ((GFileInfo *) a), g_file_info_get_name ((GFileInfo *) b));
}

static void
read_folder (Walk *walk, GFile *folder)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFileEnumerator) children =
      g_file_enumerate_children (folder, ATTRIBUTES, G_FILE_QUERY_INFO_NONE, NULL, &error);
  g_autoptr (GPtrArray) wanted = g_ptr_array_new_with_free_func (g_object_unref);
  g_autofree char *name = tn_file_get_display_name (folder);
  gboolean is_game_folder = matches (GAME_FOLDER, name);
  GFileInfo *info = NULL;

  while (children != NULL && g_file_enumerator_iterate (children, &info, NULL, NULL, &error) && info != NULL)
    if (is_wanted (info, is_game_folder))
      g_ptr_array_add (wanted, g_object_ref (info));

  if (error != NULL)
    skip (walk, folder, error);

  g_ptr_array_sort_values (wanted, compare_names);
  for (guint i = 0; i < wanted->len; i++) {
    g_autoptr (GFile) child = g_file_get_child (folder, g_file_info_get_name (wanted->pdata[i]));

    visit (walk, child, wanted->pdata[i]);
  }
}

TnImportList *
tn_gnome_import_read (GFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFileInfo) info = g_file_query_info (file, ATTRIBUTES, G_FILE_QUERY_INFO_NONE, NULL, &error);
  g_autoptr (GHashTable) visited = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Walk walk = { tn_import_list_new (), visited, G_QUEUE_INIT };

  if (info == NULL)
    skip (&walk, file, error);
  else
    visit (&walk, file, info);

  for (int depth = 0; depth <= MAX_DEPTH; depth++)
    for (guint n_left = walk.folders.length; n_left > 0; n_left--) {
      g_autoptr (GFile) folder = g_queue_pop_head (&walk.folders);

      read_folder (&walk, folder);
    }

  g_queue_clear_full (&walk.folders, g_object_unref);
  return walk.list;
}
