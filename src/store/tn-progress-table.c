/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/tn-progress-table.h"

struct _TnProgressTable {
  GObject parent_instance;

  TnSupervisor *supervisor;
  GHashTable *values;  /* Key → GVariant */
  GHashTable *unsaved; /* The keys that were set or removed. */
  gboolean is_loaded;
};

G_DEFINE_FINAL_TYPE (TnProgressTable, tn_progress_table, G_TYPE_OBJECT)

/* Takes the value. The file is little-endian on any machine. */
static GVariant *
swap_if_needed (GVariant *value)
{
  g_autoptr (GVariant) given = g_variant_ref_sink (value);

  return G_BYTE_ORDER == G_LITTLE_ENDIAN ? g_variant_get_normal_form (given) : g_variant_byteswap (given);
}

/* What was changed while the file could not be read is newer than what it holds. */
static void
add_row (TnProgressTable *self, const char *key, GBytes *bytes)
{
  g_autoptr (GVariant) box = swap_if_needed (g_variant_new_from_bytes (G_VARIANT_TYPE_VARIANT, bytes, FALSE));

  if (!g_hash_table_contains (self->unsaved, key))
    g_hash_table_insert (self->values, g_strdup (key), g_variant_get_variant (box));
}

static gboolean
read_rows (TnProgressTable *self, TnDatabase *database, GError **error)
{
  sqlite3_stmt *statement = tn_database_prepare (
      database, "SELECT key, value FROM progress WHERE typeof (key) = 'text'", NULL, 0, error);
  int result;

  if (statement == NULL)
    return FALSE;

  while ((result = sqlite3_step (statement)) == SQLITE_ROW) {
    gconstpointer bytes = sqlite3_column_blob (statement, 1);
    g_autoptr (GBytes) value = g_bytes_new (bytes, sqlite3_column_bytes (statement, 1));

    add_row (self, (const char *) sqlite3_column_text (statement, 0), value);
  }

  return tn_database_finish (database, statement, result, error);
}

static gboolean
run_with_key (TnDatabase *database, const char *sql, const char *key, GBytes *value, GError **error)
{
  sqlite3_stmt *statement = tn_database_prepare (database, sql, NULL, 0, error);

  if (statement == NULL)
    return FALSE;

  sqlite3_bind_text (statement, 1, key, -1, SQLITE_TRANSIENT);
  if (value != NULL)
    sqlite3_bind_blob64 (statement, 2, g_bytes_get_data (value, NULL), g_bytes_get_size (value),
                         SQLITE_TRANSIENT);
  return tn_database_finish (database, statement, sqlite3_step (statement), error);
}

static void
load (TnProgressTable *self)
{
  TnDatabase *database = tn_supervisor_get_reader (self->supervisor);
  g_autoptr (GError) error = NULL;

  if (self->is_loaded || database == NULL)
    return;

  self->is_loaded = read_rows (self, database, &error);
  if (g_error_matches (error, TN_DATABASE_ERROR, TN_DATABASE_ERROR_DAMAGED) &&
      tn_supervisor_get_writer (self->supervisor) != NULL &&
      tn_supervisor_handle_error (self->supervisor, error))
    load (self);
}

static gboolean
write_changes (TnProgressTable *self, TnDatabase *database, GError **error)
{
  GHashTableIter iter;
  gpointer key;

  g_hash_table_iter_init (&iter, self->unsaved);
  while (g_hash_table_iter_next (&iter, &key, NULL)) {
    GVariant *value = g_hash_table_lookup (self->values, key);
    g_autoptr (GVariant) box = value != NULL ? swap_if_needed (g_variant_new_variant (value)) : NULL;
    g_autoptr (GBytes) bytes = box != NULL ? g_variant_get_data_as_bytes (box) : NULL;

    if (!run_with_key (database,
                       bytes != NULL ? "REPLACE INTO progress VALUES (?1, ?2)"
                                     : "DELETE FROM progress WHERE key = ?1",
                       key, bytes, error))
      return FALSE;
  }

  return TRUE;
}

void
tn_progress_table_save (TnProgressTable *self)
{
  TnDatabase *database = tn_supervisor_get_writer (self->supervisor);
  g_autoptr (GError) error = NULL;

  if (database == NULL || g_hash_table_size (self->unsaved) == 0)
    return;

  /* A repair ends in ::replaced, which comes back here. */
  if (tn_database_begin (database, &error) &&
      tn_database_end (database, write_changes (self, database, &error), &error))
    g_hash_table_remove_all (self->unsaved);
  else
    tn_supervisor_handle_error (self->supervisor, error);
}

static void
mark_unsaved (gpointer key, gpointer value, gpointer data)
{
  g_hash_table_add (TN_PROGRESS_TABLE (data)->unsaved, g_strdup (key));
}

/* Memory may hold rows that the repair could not read. */
static void
replaced_cb (TnProgressTable *self)
{
  g_hash_table_foreach (self->values, mark_unsaved, self);
  tn_progress_table_save (self);
}

static void
tn_progress_table_finalize (GObject *object)
{
  TnProgressTable *self = TN_PROGRESS_TABLE (object);

  g_object_unref (self->supervisor);
  g_hash_table_unref (self->values);
  g_hash_table_unref (self->unsaved);

  G_OBJECT_CLASS (tn_progress_table_parent_class)->finalize (object);
}

static void
tn_progress_table_class_init (TnProgressTableClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tn_progress_table_finalize;
}

static void
tn_progress_table_init (TnProgressTable *self)
{
  self->values = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_variant_unref);
  self->unsaved = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

TnProgressTable *
tn_progress_table_new (TnSupervisor *supervisor)
{
  TnProgressTable *self = g_object_new (TN_TYPE_PROGRESS_TABLE, NULL);

  self->supervisor = g_object_ref (supervisor);
  g_signal_connect_object (supervisor, "recovered", G_CALLBACK (tn_progress_table_save), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (supervisor, "replaced", G_CALLBACK (replaced_cb), self, G_CONNECT_SWAPPED);
  return self;
}

GVariant *
tn_progress_table_get (TnProgressTable *self, const char *key, const char *type)
{
  GVariant *value;

  load (self);
  value = g_hash_table_lookup (self->values, key);
  return value != NULL && g_variant_is_of_type (value, G_VARIANT_TYPE (type)) ? value : NULL;
}

GStrv
tn_progress_table_list (TnProgressTable *self, const char *prefix)
{
  g_autoptr (GStrvBuilder) keys = g_strv_builder_new ();
  GHashTableIter iter;
  gpointer key;

  load (self);
  g_hash_table_iter_init (&iter, self->values);
  while (g_hash_table_iter_next (&iter, &key, NULL))
    if (g_str_has_prefix (key, prefix))
      g_strv_builder_add (keys, key);

  return g_strv_builder_end (keys);
}

void
tn_progress_table_set (TnProgressTable *self, const char *key, GVariant *value)
{
  g_hash_table_add (self->unsaved, g_strdup (key));
  if (value != NULL)
    g_hash_table_insert (self->values, g_strdup (key), g_variant_ref_sink (value));
  else
    g_hash_table_remove (self->values, key);
}

static gboolean
has_prefix (gpointer key, gpointer value, gpointer prefix)
{
  return g_str_has_prefix (key, prefix);
}

gboolean
tn_progress_table_clear (TnProgressTable *self, const char *prefix, GError **error)
{
  TnDatabase *database;

  load (self);
  database = tn_supervisor_demand_writer (self->supervisor, error);
  if (database == NULL ||
      !run_with_key (database, "DELETE FROM progress WHERE instr (key, ?1) = 1", prefix, NULL, error))
    return FALSE;

  g_hash_table_foreach_remove (self->values, has_prefix, (gpointer) prefix);
  return TRUE;
}
