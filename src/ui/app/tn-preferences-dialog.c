/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/app/tn-preferences-dialog.h"

#include <glib/gi18n.h>

#include "2048/tn-2048-grid.h"
#include "play/tn-settings.h"
#include "ui/app/tn-application.h"
#include "ui/mines/tn-custom-board-dialog.h"
#include "ui/mines/tn-mines-labels.h"

struct _TnPreferencesDialog {
  AdwPreferencesDialog parent_instance;

  GSettings *settings;
  AdwComboRow *difficulty_row;
  AdwActionRow *custom_row;
  AdwComboRow *kind_row;
  AdwComboRow *size_row;
};

G_DEFINE_FINAL_TYPE (TnPreferencesDialog, tn_preferences_dialog, ADW_TYPE_PREFERENCES_DIALOG)

/* Each is also the id of its switch in the template. */
static const char *const switch_keys[] = {
  "mines-question-marks", "mines-left-click-chords", "mines-flag-neighbours",
  "mines-dim-numbers",    "tiles-show-clock",        "hide-clock",
  "strict-play",
};

static void
show_settings (TnPreferencesDialog *self)
{
  TnMinesSetup chosen = tn_settings_get_mines_setup (self->settings);
  TnMinesSetup custom = tn_settings_get_custom_setup (self->settings);
  g_autofree char *chosen_text = tn_describe_mines_setup (&chosen);
  g_autofree char *custom_text = tn_describe_mines_setup (&custom);

  adw_combo_row_set_selected (self->difficulty_row, g_settings_get_enum (self->settings, "mines-difficulty"));
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->difficulty_row), chosen_text);
  adw_action_row_set_subtitle (self->custom_row, custom_text);
  adw_combo_row_set_selected (self->kind_row, chosen.kind);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->kind_row), tn_describe_board_kind (chosen.kind));
  adw_combo_row_set_selected (self->size_row, tn_settings_get_2048_size (self->settings) - TN_2048_MIN_SIZE);
}

static void
store_choice (TnPreferencesDialog *self, const char *key, AdwComboRow *row)
{
  int choice = (int) adw_combo_row_get_selected (row);

  if (choice != g_settings_get_enum (self->settings, key))
    g_settings_set_enum (self->settings, key, choice);
}

static void
difficulty_chosen_cb (TnPreferencesDialog *self)
{
  store_choice (self, "mines-difficulty", self->difficulty_row);
}

static void
kind_chosen_cb (TnPreferencesDialog *self)
{
  store_choice (self, "mines-board-kind", self->kind_row);
}

static void
size_chosen_cb (TnPreferencesDialog *self)
{
  int size = TN_2048_MIN_SIZE + (int) adw_combo_row_get_selected (self->size_row);

  if (size != tn_settings_get_2048_size (self->settings))
    g_settings_set_int (self->settings, "tiles-size", size);
}

static void
custom_activated_cb (TnPreferencesDialog *self)
{
  TnSession *session = tn_application_get_session (tn_application_get_default (), TN_GAME_MINES);

  adw_dialog_present (tn_custom_board_dialog_new (TN_MINES_SESSION (session)), GTK_WIDGET (self));
}

static void
tn_preferences_dialog_finalize (GObject *object)
{
  g_clear_object (&TN_PREFERENCES_DIALOG (object)->settings);

  G_OBJECT_CLASS (tn_preferences_dialog_parent_class)->finalize (object);
}

static void
tn_preferences_dialog_class_init (TnPreferencesDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tn_preferences_dialog_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, "/tilenook/app/tn-preferences-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, TnPreferencesDialog, difficulty_row);
  gtk_widget_class_bind_template_child (widget_class, TnPreferencesDialog, custom_row);
  gtk_widget_class_bind_template_child (widget_class, TnPreferencesDialog, kind_row);
  gtk_widget_class_bind_template_child (widget_class, TnPreferencesDialog, size_row);
  for (gsize i = 0; i < G_N_ELEMENTS (switch_keys); i++)
    gtk_widget_class_bind_template_child_full (widget_class, switch_keys[i], FALSE, 0);
  gtk_widget_class_bind_template_callback (widget_class, custom_activated_cb);
}

static void
set_up_choice_cb (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *label = gtk_label_new (NULL);
  GtkExpression *choice = gtk_property_expression_new (GTK_TYPE_LIST_ITEM, NULL, "item");

  gtk_expression_bind (gtk_property_expression_new (GTK_TYPE_STRING_OBJECT, choice, "string"), label, "label",
                       item);
  gtk_list_item_set_child (item, label);
}

/* A row would rather cut its choice short than wrap its subtitle. The list keeps the row's own look. */
static void
show_choice_in_full (AdwComboRow *row)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (set_up_choice_cb), NULL);
  adw_combo_row_set_list_factory (row, adw_combo_row_get_factory (row));
  adw_combo_row_set_factory (row, factory);
}

static void
tn_preferences_dialog_init (TnPreferencesDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  show_choice_in_full (self->difficulty_row);
  show_choice_in_full (self->kind_row);
  show_choice_in_full (self->size_row);
}

AdwDialog *
tn_preferences_dialog_new (GSettings *settings)
{
  TnPreferencesDialog *self = g_object_new (TN_TYPE_PREFERENCES_DIALOG, NULL);

  self->settings = g_object_ref (settings);
  g_signal_connect_object (settings, "changed", G_CALLBACK (show_settings), self, G_CONNECT_SWAPPED);
  show_settings (self);

  g_signal_connect_swapped (self->difficulty_row, "notify::selected", G_CALLBACK (difficulty_chosen_cb),
                            self);
  g_signal_connect_swapped (self->kind_row, "notify::selected", G_CALLBACK (kind_chosen_cb), self);
  g_signal_connect_swapped (self->size_row, "notify::selected", G_CALLBACK (size_chosen_cb), self);
  for (gsize i = 0; i < G_N_ELEMENTS (switch_keys); i++)
    g_settings_bind (
        settings, switch_keys[i],
        gtk_widget_get_template_child (GTK_WIDGET (self), TN_TYPE_PREFERENCES_DIALOG, switch_keys[i]),
        "active", G_SETTINGS_BIND_DEFAULT);
  return ADW_DIALOG (self);
}
