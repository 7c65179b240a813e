/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/tn-supervisor.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#include "core/tn-error.h"
#include "store/tn-repair.h"

#define RETRY_SECONDS 2

/* Failed ones count too. A disk that spoils each new file would otherwise fill up with them. */
#define MOST_REPAIRS 3

/* A file this small is repaired in a frame or two, so its games can be resumed straight away. */
#define LARGEST_QUICK_REPAIR (1 << 20)

#define PROGRESS_INTERVAL_MS 100

typedef enum {
  SAVING,
  WAITING, /* For a fault to pass. */
  BUSY,    /* With a job in a thread. */
  GIVEN_UP,
} State;

typedef struct {
  TnJobFunc work;
  TnJobDoneFunc done;
  gpointer data;
  int percent;
  guint progress_source;
} Job;

typedef struct {
  GSourceOnceFunc func;
  gpointer data;
} Deferred;

struct _TnSupervisor {
  GObject parent_instance;

  char *folder;
  char *path;
  int lock;
  TnDatabase *database;
  gboolean is_writable;
  gboolean is_damaged;
  State state;
  int n_repairs;
  guint retry_source;
  char *fault;
  char *notice;
  Job job;
  TnRepairReport repair;
  GQueue deferred;
};

G_DEFINE_FINAL_TYPE (TnSupervisor, tn_supervisor, G_TYPE_OBJECT)

static GParamSpec *problem_property;
static guint recovered_signal;
static guint replaced_signal;

static void
set_fault (TnSupervisor *self, const char *fault)
{
  if (g_set_str (&self->fault, fault))
    g_object_notify_by_pspec (G_OBJECT (self), problem_property);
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
retry_later (TnSupervisor *self, const GError *error)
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
give_up_upgrading (TnSupervisor *self, const GError *error)
{
  /* Translators: %s is the database library's reason, in English. */
  g_autofree char *reason = g_strdup_printf (
      _ ("The saved games could not be upgraded and were left as they are, so games are not saved: %s"),
      error->message);

  give_up (self, reason);
}

static void
open_database (TnSupervisor *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (TnDatabase) copy = NULL;

  /* A copy in memory is slow to make, and the file has not changed since. */
  if (self->database != NULL && tn_database_is_copy (self->database))
    copy = g_steal_pointer (&self->database);

  close_database (self);
  if (lock_folder (self, &error) && self->state != GIVEN_UP)
    self->database = tn_database_open (self->path, TN_DATABASE_WRITE, &error);
  self->is_writable = self->database != NULL;

  if (error != NULL && error->code == TN_DATABASE_ERROR_REFUSED)
    give_up_upgrading (self, error);
  else if (error != NULL)
    tn_supervisor_handle_error (self, error);

  if (self->database == NULL && !self->is_damaged &&
      !g_error_matches (error, TN_DATABASE_ERROR, TN_DATABASE_ERROR_NEWER))
    self->database =
        copy != NULL ? g_steal_pointer (&copy) : tn_database_open (self->path, TN_DATABASE_READ, NULL);
}

static gboolean
show_progress_cb (gpointer data)
{
  TnSupervisor *self = data;

  if (self->is_damaged) {
    /* Translators: %d%% is how much is done. */
    g_autofree char *text =
        g_strdup_printf (_ ("Repairing the saved games… %d%%"), g_atomic_int_get (&self->job.percent));

    set_fault (self, text);
  }

  return G_SOURCE_CONTINUE;
}

static void
work_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  TnSupervisor *self = data;
  GError *error = NULL;

  if (self->job.work (self->path, self->job.data, &self->job.percent, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
job_done_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (TnSupervisor) self = data;
  g_autoptr (GError) error = NULL;

  g_task_propagate_boolean (G_TASK (result), &error);
  g_clear_handle_id (&self->job.progress_source, g_source_remove);
  self->state = SAVING;
  self->job.done (self->job.data, error);
  if (self->state == SAVING)
    g_signal_emit (self, recovered_signal, 0);

  while (self->state != BUSY && self->deferred.length > 0) {
    g_autofree Deferred *deferred = g_queue_pop_head (&self->deferred);

    deferred->func (deferred->data);
  }
}

static void
report_repair (TnSupervisor *self)
{
  g_autofree char *old_path = g_steal_pointer (&self->repair.old_path);
  g_autofree char *home = g_strconcat (g_get_home_dir (), "/", NULL);
  g_autofree char *short_path = g_str_has_prefix (old_path, home)
                                    ? g_strconcat ("~/", old_path + strlen (home), NULL)
                                    : g_strdup (old_path);
  g_autofree char *place = g_filename_display_name (short_path);
  int n_games = (int) self->repair.n_games;
  g_autofree char *notice = g_strdup_printf (
      /* Translators: %s is the path of a file. */
      ngettext ("The saved games were damaged. %'d game was recovered, and the old file is now %s",
                "The saved games were damaged. %'d games were recovered, and the old file is now %s",
                n_games),
      n_games, place);

  tn_supervisor_tell (self, notice);
}

static gboolean
repair_in_any_thread (const char *path, gpointer data, int *percent, GError **error)
{
  return tn_repair (path, percent, &TN_SUPERVISOR (data)->repair, error);
}

static void
repaired_cb (gpointer data, const GError *error)
{
  TnSupervisor *self = data;

  if (error != NULL) {
    retry_later (self, error);
    return;
  }

  report_repair (self);
  self->is_damaged = FALSE;
  self->state = SAVING;
  set_fault (self, NULL);
  open_database (self);
  g_signal_emit (self, replaced_signal, 0);
}

static gboolean
repair (TnSupervisor *self)
{
  g_autoptr (GError) error = NULL;
  GStatBuf file = { 0 };

  if (!self->is_damaged) {
    g_clear_pointer (&self->database, tn_database_abandon);
    self->database = tn_repair_open_meanwhile (self->path);
    self->is_writable = FALSE;
    self->is_damaged = TRUE;
  }

  if (self->n_repairs == MOST_REPAIRS) {
    give_up (self, _ ("The file of saved games can’t be repaired, so games are not saved"));
    return FALSE;
  }

  if (!tn_repair_can_start (self->path, &error)) {
    retry_later (self, error);
    return FALSE;
  }

  self->n_repairs++;
  if (g_stat (self->path, &file) == 0 && file.st_size > LARGEST_QUICK_REPAIR) {
    tn_supervisor_start_job (self, repair_in_any_thread, repaired_cb, self);
    return TRUE;
  }

  tn_repair (self->path, &self->job.percent, &self->repair, &error);
  repaired_cb (self, error);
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

  tn_supervisor_close (self);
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

  problem_property =
      g_param_spec_string ("problem", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, problem_property);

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
  GStatBuf file;

  self->folder = g_canonicalize_filename (folder, NULL);
  self->path = g_build_filename (self->folder, "games.db", NULL);

  /* SQLite takes an empty file for a new database. */
  if (g_stat (self->path, &file) == 0 && file.st_size == 0)
    tn_supervisor_tell (self, _ ("The file of saved games was found empty, so the history starts afresh"));

  open_database (self);
  return self;
}

void
tn_supervisor_close (TnSupervisor *self)
{
  self->state = GIVEN_UP;
  g_clear_handle_id (&self->retry_source, g_source_remove);
  close_database (self);
  g_clear_fd (&self->lock, NULL);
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

TnDatabase *
tn_supervisor_demand_writer (TnSupervisor *self, GError **error)
{
  tn_supervisor_retry (self);
  if (tn_supervisor_get_writer (self) == NULL)
    tn_supervisor_fail_as_unavailable (self, error);

  return tn_supervisor_get_writer (self);
}

void
tn_supervisor_fail_as_unavailable (TnSupervisor *self, GError **error)
{
  const char *problem = tn_supervisor_get_problem (self);

  tn_fail (error, "%s", problem != NULL ? problem : _ ("The saved games can’t be reached"));
}

gboolean
tn_supervisor_can_recover (TnSupervisor *self)
{
  return self->state != GIVEN_UP;
}

gboolean
tn_supervisor_handle_error (TnSupervisor *self, const GError *error)
{
  if (self->state == GIVEN_UP || self->state == BUSY)
    return self->state == BUSY;

  if (error->code == TN_DATABASE_ERROR_DAMAGED || self->is_damaged)
    return repair (self);

  if (error->code == TN_DATABASE_ERROR_NEWER) {
    give_up (self, error->message);
    return FALSE;
  }

  /* Only a full disk is sure to pass with no need to open the file again. */
  self->is_writable &= error->code == TN_DATABASE_ERROR_FULL;
  retry_later (self, error);
  return FALSE;
}

gboolean
tn_supervisor_recover_now (TnSupervisor *self, const GError *error)
{
  return error->domain == TN_DATABASE_ERROR && tn_supervisor_handle_error (self, error) &&
         tn_supervisor_get_writer (self) != NULL;
}

void
tn_supervisor_start_job (TnSupervisor *self, TnJobFunc work, TnJobDoneFunc done, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, job_done_cb, g_object_ref (self));

  g_clear_handle_id (&self->retry_source, g_source_remove);
  self->state = BUSY;
  self->job = (Job) { work, done, data, 0, g_timeout_add (PROGRESS_INTERVAL_MS, show_progress_cb, self) };
  show_progress_cb (self);
  g_task_set_task_data (task, self, NULL);
  g_task_run_in_thread (task, work_in_thread);
}

double
tn_supervisor_get_progress (TnSupervisor *self)
{
  return self->state == BUSY ? g_atomic_int_get (&self->job.percent) / 100.0 : 0;
}

void
tn_supervisor_defer (TnSupervisor *self, GSourceOnceFunc func, gpointer data)
{
  if (self->state == BUSY)
    g_queue_push_tail (&self->deferred, g_memdup2 (&(Deferred) { func, data }, sizeof (Deferred)));
  else
    func (data);
}

void
tn_supervisor_wait (TnSupervisor *self)
{
  while (self->state == BUSY)
    g_main_context_iteration (NULL, TRUE);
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
  if (self->is_damaged)
    repair (self);
  else if (!self->is_writable)
    open_database (self);

  /* One write can work and the next fail, and the fault must not seem to go and come back. */
  g_object_freeze_notify (G_OBJECT (self));
  if (self->state == SAVING)
    g_signal_emit (self, recovered_signal, 0);
  g_object_thaw_notify (G_OBJECT (self));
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
    g_object_notify_by_pspec (G_OBJECT (self), problem_property);
}
