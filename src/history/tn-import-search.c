/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "history/tn-import-search.h"

#include <glib/gi18n.h>

#include "core/tn-file.h"
#include "formats/tn-game-file.h"
#include "history/tn-gnome-import.h"

/* Enough for ~/snap/gnome-mines/current/.local/share/gnome-mines/scores. */
#define MAX_DEPTH 8

/* Scores are looked for only in these. */
#define GAME_FOLDER "mines|2048|twentyfortyeight|^scores"
#define PARENT_OF_GAME_FOLDER "^(\\.local|share|\\.var|app|data|snap|current)$"

/* Choosing one of these, or the home folder, must not search every program's files for replays. */
#define SHARED_FOLDER "^(\\.local|share|\\.var|app|snap)$"

#define ATTRIBUTES                                                                                           \
  G_FILE_ATTRIBUTE_STANDARD_NAME "," G_FILE_ATTRIBUTE_STANDARD_TYPE "," G_FILE_ATTRIBUTE_TIME_MODIFIED       \
                                 "," G_FILE_ATTRIBUTE_ID_FILE

typedef struct {
  TnImportList *list;
  GHashTable *visited;        /* File IDs, since links can make a cycle. */
  GQueue folders;             /* of GFile, still to be read. */
  GHashTable *replay_folders; /* Those of them that are entered only for replays. */
  gboolean seeks_replays_everywhere;
  GCancellable *cancellable;
} Walk;

typedef enum {
  UNWANTED,
  SCORES, /* Or a folder that may lead to some. */
  REPLAY, /* Or any other folder. */
} Kind;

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

  if (!g_cancellable_is_cancelled (walk->cancellable))
    tn_import_list_skip (walk->list, name, 0, error->message);
}

static void
read_file (Walk *walk, GFile *file, GFileInfo *info)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = tn_file_load (file, walk->cancellable, &error);
  g_autofree char *name = tn_file_get_display_name (file);

  if (bytes == NULL)
    skip (walk, file, error);
  else
    tn_gnome_import_parse (walk->list, name, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                           (gint64) g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_TIME_MODIFIED));
}

static void
visit (Walk *walk, GFile *file, GFileInfo *info, Kind kind)
{
  const char *id = g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ID_FILE);

  if (get_type (info) != G_FILE_TYPE_DIRECTORY) {
    if (kind == SCORES)
      read_file (walk, file, info);
    else
      g_ptr_array_add (walk->list->replays, g_file_get_uri (file));
  } else if (id == NULL || g_hash_table_add (walk->visited, g_strdup (id))) {
    g_queue_push_tail (&walk->folders, g_object_ref (file));
    if (kind == REPLAY)
      g_hash_table_add (walk->replay_folders, file);
  }
}

/* Some programs save replays as .txt, but a score file that was copied may have become one too. */
static gboolean
is_replay_name (const char *name)
{
  return matches ("\\.txt$", name) ? !tn_gnome_import_knows_name (name) : tn_game_file_knows_name (name);
}

static Kind
classify (const Walk *walk, GFileInfo *info, gboolean seeks_scores, gboolean in_game_folder)
{
  g_autofree char *name = g_filename_display_name (g_file_info_get_name (info));

  if (get_type (info) == G_FILE_TYPE_DIRECTORY) {
    if (seeks_scores && (matches (GAME_FOLDER, name) || matches (PARENT_OF_GAME_FOLDER, name)))
      return SCORES;
    return walk->seeks_replays_everywhere && name[0] != '.' ? REPLAY : UNWANTED;
  }

  if (name[0] == '.' || get_type (info) == G_FILE_TYPE_SPECIAL)
    return UNWANTED;
  if (is_replay_name (name) && (walk->seeks_replays_everywhere || !matches ("\\.txt$", name)))
    return REPLAY;
  return seeks_scores && (in_game_folder || tn_gnome_import_knows_name (name)) ? SCORES : UNWANTED;
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (g_file_info_get_name ((GFileInfo *) a), g_file_info_get_name ((GFileInfo *) b));
}

static GPtrArray *
list_folder (Walk *walk, GFile *folder)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFileEnumerator) children =
      g_file_enumerate_children (folder, ATTRIBUTES, G_FILE_QUERY_INFO_NONE, walk->cancellable, &error);
  GPtrArray *infos = g_ptr_array_new_with_free_func (g_object_unref);
  GFileInfo *info = NULL;

  while (children != NULL && g_file_enumerator_iterate (children, &info, NULL, walk->cancellable, &error) &&
         info != NULL)
    g_ptr_array_add (infos, g_object_ref (info));

  if (error != NULL)
    skip (walk, folder, error);

  g_ptr_array_sort_values (infos, compare_names);
  return infos;
}

static gboolean
is_plain_file (GFileInfo *info)
{
  return get_type (info) != G_FILE_TYPE_DIRECTORY && g_file_info_get_name (info)[0] != '.';
}

/* Other files are reported as skipped only in a folder that holds replays. */
static void
read_folder (Walk *walk, GFile *folder)
{
  g_autoptr (GPtrArray) infos = list_folder (walk, folder);
  g_autoptr (GPtrArray) others = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *name = tn_file_get_display_name (folder);
  gboolean seeks_scores = !g_hash_table_remove (walk->replay_folders, folder);
  gboolean is_game_folder = matches (GAME_FOLDER, name);
  guint n_replays = walk->list->replays->len;

  for (guint i = 0; i < infos->len && !g_cancellable_is_cancelled (walk->cancellable); i++) {
    g_autoptr (GFile) child = g_file_get_child (folder, g_file_info_get_name (infos->pdata[i]));
    Kind kind = classify (walk, infos->pdata[i], seeks_scores, is_game_folder);

    if (kind != UNWANTED)
      visit (walk, child, infos->pdata[i], kind);
    else if (is_plain_file (infos->pdata[i]))
      g_ptr_array_add (others, tn_file_get_display_name (child));
  }

  for (guint i = 0; i < others->len && walk->seeks_replays_everywhere && walk->list->replays->len > n_replays;
       i++)
    tn_import_list_skip (walk->list, others->pdata[i], 0,
                         _ ("This is not a kind of replay that Tilenook reads"));
}

TnImportList *
tn_import_search (GFile *file, GCancellable *cancellable)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, ATTRIBUTES, G_FILE_QUERY_INFO_NONE, cancellable, &error);
  g_autoptr (GHashTable) visited = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) replay_folders = g_hash_table_new (NULL, NULL);
  g_autoptr (GFile) home = g_file_new_for_path (g_get_home_dir ());
  g_autofree char *name = tn_file_get_display_name (file);
  Walk walk = { tn_import_list_new (),
                visited,
                G_QUEUE_INIT,
                replay_folders,
                !g_file_equal (file, home) && !matches (SHARED_FOLDER, name),
                cancellable };

  if (info == NULL)
    skip (&walk, file, error);
  else
    visit (&walk, file, info, is_plain_file (info) && is_replay_name (name) ? REPLAY : SCORES);

  for (int depth = 0; depth <= MAX_DEPTH; depth++)
    for (guint n_left = walk.folders.length; n_left > 0; n_left--) {
      g_autoptr (GFile) folder = g_queue_pop_head (&walk.folders);

      read_folder (&walk, folder);
    }

  g_queue_clear_full (&walk.folders, g_object_unref);
  return walk.list;
}
