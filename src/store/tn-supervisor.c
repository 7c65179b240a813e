/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/tn-supervisor.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#include "store/tn-repair.h"

#define RETRY_SECONDS 2

/* A disk that spoils each new file would otherwise fill up with them. */
#define MOST_REPAIRS 3

typedef enum {
  SAVING,
  WAITING, /* For a fault to pass. */
  GIVEN_UP,
} State;

struct _TnSupervisor {
  GObject parent_instance;

  char *folder;
  char *path;
  int lock;
  TnDatabase *database;
  gboolean is_writable;
  State state;
  int n_repairs;
  guint retry_source;
  char *fault;
  char *notice;
};

G_DEFINE_FINAL_TYPE (TnSupervisor, tn_supervisor, G_TYPE_OBJECT)

static GParamSpec *problem_prop;
static guint recovered_signal;
static guint replaced_signal;

static void
set_fault (TnSupervisor *self, const char *fault)
{
  if (g_set_str (&self->fault, fault))
    g_object_notify_by_pspec (G_OBJECT (self), problem_prop);
}

static void
retry_cb (gpointer data)
{
  TnSupervisor *self = data;

  self->retry_source = 0;
  tn_supervisor_retry (self);
}

static void
give_up (TnSupervisor *self, const char *reason)
{
  self->state = GIVEN_UP;
  set_fault (self, reason);
}

static void
wait_out (TnSupervisor *self, const GError *error)
{
  /* Translators: %s is the system's reason, such as “No space left on device”. */
  g_autofree char *fault = g_strdup_printf (_ ("Games are not being saved for now: %s"), error->message);

  self->state = WAITING;
  if (self->retry_source == 0)
    self->retry_source = g_timeout_add_once (RETRY_SECONDS * 1000, retry_cb, self);
  set_fault (self, fault);
}

/* The lock is on the folder, which needs no writing and outlives a repair. It ends with the process. */
static gboolean
lock_folder (TnSupervisor *self, GError **error)
{
  if (self->lock >= 0)
    return TRUE;

  if (g_mkdir_with_parents (self->folder, 0700) == 0)
    self->lock = open (self->folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (self->lock < 0) {
    g_set_error_literal (error, TN_DATABASE_ERROR, TN_DATABASE_ERROR_FAILED, g_strerror (errno));
    return FALSE;
  }

  if (flock (self->lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    give_up (self, _ ("Another Tilenook is running, so games here are not saved"));
  return TRUE;
}

static void
close_database (TnSupervisor *self)
{
  g_clear_pointer (&self->database, tn_database_close);
  self->is_writable = FALSE;
}

static void
open_database (TnSupervisor *self)
{
  g_autoptr (GError) error = NULL;

  close_database (self);
  if (lock_folder (self, &error) && self->state != GIVEN_UP)
    self->database = tn_database_open (self->path, TN_DATABASE_WRITE, &error);
  self->is_writable = self->database != NULL;

  if (error != NULL)
    tn_supervisor_handle_error (self, error);
  if (self->database == NULL && !g_error_matches (error, TN_DATABASE_ERROR, TN_DATABASE_ERROR_NEWER))
    self->database = tn_database_open (self->path, TN_DATABASE_READ, NULL);
}

static gboolean
repair (TnSupervisor *self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *aside = NULL;
  g_autofree char *notice = NULL;

  g_clear_pointer (&self->database, tn_database_abandon);
  self->is_writable = FALSE;
  if (self->n_repairs == MOST_REPAIRS) {
    give_up (self, _ ("The file of saved games keeps getting damaged, so games are not saved"));
    return FALSE;
  }

  aside = tn_repair (self->path, &error);
  if (aside == NULL) {
    wait_out (self, error);
    return FALSE;
  }

  notice = g_strdup_printf (
      /* Translators: %s is the name of a file. */
      _ ("The saved games were damaged; what could be read was kept, and the old file is now %s"), aside);
  tn_supervisor_tell (self, notice);
  self->n_repairs++;
  self->state = SAVING;
  open_database (self);
  g_signal_emit (self, replaced_signal, 0);
  return self->is_writable;
}

static void
tn_supervisor_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, tn_supervisor_get_problem (TN_SUPERVISOR (object)));
}

static void
tn_supervisor_finalize (GObject *object)
{
  TnSupervisor *self = TN_SUPERVISOR (object);

  g_clear_handle_id (&self->retry_source, g_source_remove);
  close_database (self);
  g_clear_fd (&self->lock, NULL);
  g_free (self->folder);
  g_free (self->path);
  g_free (self->fault);
  g_free (self->notice);

  G_OBJECT_CLASS (tn_supervisor_parent_class)->finalize (object);
}

static void
tn_supervisor_class_init (TnSupervisorClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = tn_supervisor_get_property;
  object_class->finalize = tn_supervisor_finalize;

  problem_prop = g_param_spec_string ("problem", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, problem_prop);

  recovered_signal =
      g_signal_new ("recovered", TN_TYPE_SUPERVISOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  replaced_signal =
      g_signal_new ("replaced", TN_TYPE_SUPERVISOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
tn_supervisor_init (TnSupervisor *self)
{
  self->lock = -1;
}

TnSupervisor *
tn_supervisor_new (const char *folder)
{
  TnSupervisor *self = g_object_new (TN_TYPE_SUPERVISOR, NULL);

  self->folder = g_canonicalize_filename (folder, NULL);
  self->path = g_build_filename (self->folder, "games.db", NULL);
  open_database (self);
  return self;
}

const char *
tn_supervisor_get_path (TnSupervisor *self)
{
  return self->database != NULL ? self->path : NULL;
}

TnDatabase *
tn_supervisor_get_reader (TnSupervisor *self)
{
  return self->database;
}

TnDatabase *
tn_supervisor_get_writer (TnSupervisor *self)
{
  return self->state == SAVING && self->is_writable ? self->database : NULL;
}

gboolean
tn_supervisor_can_recover (TnSupervisor *self)
{
  return self->state != GIVEN_UP;
}

gboolean
tn_supervisor_handle_error (TnSupervisor *self, const GError *error)
{
  if (self->state == GIVEN_UP)
    return FALSE;

  if (error->code == TN_DATABASE_ERROR_DAMAGED)
    return repair (self);

  if (error->code == TN_DATABASE_ERROR_NEWER) {
    give_up (self, _ ("The saved games are from a newer Tilenook, so games here are not saved"));
    return FALSE;
  }

  /* Only a full disk is sure to pass with no need to open the file again. */
  self->is_writable &= error->code == TN_DATABASE_ERROR_FULL;
  wait_out (self, error);
  return FALSE;
}

void
tn_supervisor_note_success (TnSupervisor *self)
{
  set_fault (self, NULL);
}

void
tn_supervisor_retry (TnSupervisor *self)
{
  if (self->state != WAITING)
    return;

  g_clear_handle_id (&self->retry_source, g_source_remove);
  self->state = SAVING;
  if (!self->is_writable)
    open_database (self);
  if (self->state == SAVING)
    g_signal_emit (self, recovered_signal, 0);
}

const char *
tn_supervisor_get_problem (TnSupervisor *self)
{
  return self->fault != NULL ? self->fault : self->notice;
}

void
tn_supervisor_tell (TnSupervisor *self, const char *sentence)
{
  if (g_set_str (&self->notice, sentence))
    g_object_notify_by_pspec (G_OBJECT (self), problem_prop);
}
