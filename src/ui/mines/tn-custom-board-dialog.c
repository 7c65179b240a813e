/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/mines/tn-custom-board-dialog.h"

#include <glib/gi18n.h>

#include "store/tn-settings.h"

struct _TnCustomBoardDialog {
  AdwDialog parent_instance;

  GSettings *settings;
  AdwSpinRow *width_row;
  AdwSpinRow *height_row;
  AdwSpinRow *mines_row;
};

G_DEFINE_FINAL_TYPE (TnCustomBoardDialog, tn_custom_board_dialog, ADW_TYPE_DIALOG)

static TnMinesSetup
get_setup (TnCustomBoardDialog *self, int n_mines)
{
  return tn_mines_setup_custom ((int) adw_spin_row_get_value (self->width_row),
                                (int) adw_spin_row_get_value (self->height_row), n_mines,
                                tn_settings_get_mines_setup (self->settings).kind);
}

static void
values_changed_cb (TnCustomBoardDialog *self)
{
  TnMinesSetup setup = get_setup (self, (int) adw_spin_row_get_value (self->mines_row));
  g_autofree char *share =
      g_strdup_printf (_("%.0f%% of the cells"), 100.0 * setup.n_mines / tn_mines_setup_count_cells (&setup));

  adw_spin_row_set_range (self->mines_row, 1, get_setup (self, G_MAXINT).n_mines);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->mines_row), share);
}

static void
start_cb (TnCustomBoardDialog *self)
{
  TnMinesSetup setup;

  /* Takes in what has been typed but not yet entered. */
  adw_spin_row_update (self->width_row);
  adw_spin_row_update (self->height_row);
  adw_spin_row_update (self->mines_row);

  setup = get_setup (self, (int) adw_spin_row_get_value (self->mines_row));
  tn_settings_set_mines_setup (self->settings, &setup, TRUE);
  adw_dialog_close (ADW_DIALOG (self));
}

static void
tn_custom_board_dialog_finalize (GObject *object)
{
  g_clear_object (&TN_CUSTOM_BOARD_DIALOG (object)->settings);

  G_OBJECT_CLASS (tn_custom_board_dialog_parent_class)->finalize (object);
}

static void
tn_custom_board_dialog_class_init (TnCustomBoardDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tn_custom_board_dialog_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, "/tilenook/mines/tn-custom-board-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, TnCustomBoardDialog, width_row);
  gtk_widget_class_bind_template_child (widget_class, TnCustomBoardDialog, height_row);
  gtk_widget_class_bind_template_child (widget_class, TnCustomBoardDialog, mines_row);
  gtk_widget_class_bind_template_callback (widget_class, start_cb);
  gtk_widget_class_bind_template_callback (widget_class, adw_dialog_close);
}

static void
tn_custom_board_dialog_init (TnCustomBoardDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
set_up_row (AdwSpinRow *row, int least, int most, int value)
{
  adw_spin_row_configure (row, gtk_adjustment_new (value, least, most, 1, 10, 0), 1, 0);
}

AdwDialog *
tn_custom_board_dialog_new (GSettings *settings)
{
  TnCustomBoardDialog *self = g_object_new (TN_TYPE_CUSTOM_BOARD_DIALOG, NULL);
  TnMinesSetup setup = tn_settings_get_custom_setup (settings);
  AdwSpinRow *rows[] = { self->width_row, self->height_row, self->mines_row };

  self->settings = g_object_ref (settings);
  set_up_row (self->width_row, TN_MINES_MIN_CUSTOM_SIDE, TN_MINES_MAX_SIDE, setup.width);
  set_up_row (self->height_row, TN_MINES_MIN_CUSTOM_SIDE, TN_MINES_MAX_SIDE, setup.height);
  set_up_row (self->mines_row, 1, setup.n_mines, setup.n_mines);
  values_changed_cb (self);

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    GtkEditable *spin_button = gtk_editable_get_delegate (GTK_EDITABLE (rows[i]));

    gtk_spin_button_set_activates_default (GTK_SPIN_BUTTON (spin_button), TRUE);
    g_signal_connect_object (rows[i], "notify::value", G_CALLBACK (values_changed_cb), self,
                             G_CONNECT_SWAPPED);
  }

  return ADW_DIALOG (self);
}
