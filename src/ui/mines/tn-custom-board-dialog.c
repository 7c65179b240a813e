/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/mines/tn-custom-board-dialog.h"

#include <glib/gi18n.h>

#include "play/tn-settings.h"

struct _TnCustomBoardDialog {
  AdwDialog parent_instance;

  TnMinesSession *session;

  /* Not AdwSpinRows, which libadwaita 1.7 leaves out of the accessible tree. */
  GtkSpinButton *width_button;
  GtkSpinButton *height_button;
  GtkSpinButton *mines_button;
  AdwActionRow *mines_row;
};

G_DEFINE_FINAL_TYPE (TnCustomBoardDialog, tn_custom_board_dialog, ADW_TYPE_DIALOG)

static TnMinesSetup
get_setup (TnCustomBoardDialog *self, int n_mines)
{
  return tn_mines_setup_custom (
      gtk_spin_button_get_value_as_int (self->width_button),
      gtk_spin_button_get_value_as_int (self->height_button), n_mines,
      tn_settings_get_mines_setup (tn_session_get_settings (TN_SESSION (self->session))).kind);
}

static void
values_changed_cb (TnCustomBoardDialog *self)
{
  TnMinesSetup setup = get_setup (self, gtk_spin_button_get_value_as_int (self->mines_button));
  g_autofree char *share = g_strdup_printf (_ ("%.0f%% of the cells"),
                                            100.0 * setup.n_mines / tn_mines_setup_count_cells (&setup));

  gtk_spin_button_set_range (self->mines_button, 1, get_setup (self, G_MAXINT).n_mines);
  adw_action_row_set_subtitle (self->mines_row, share);
}

static void
start_cb (TnCustomBoardDialog *self)
{
  TnMinesSetup setup;

  /* Takes in what has been typed but not yet entered. */
  gtk_spin_button_update (self->width_button);
  gtk_spin_button_update (self->height_button);
  gtk_spin_button_update (self->mines_button);

  setup = get_setup (self, gtk_spin_button_get_value_as_int (self->mines_button));
  tn_mines_session_start_custom (self->session, &setup);
  adw_dialog_close (ADW_DIALOG (self));
}

static void
tn_custom_board_dialog_finalize (GObject *object)
{
  g_clear_object (&TN_CUSTOM_BOARD_DIALOG (object)->session);

  G_OBJECT_CLASS (tn_custom_board_dialog_parent_class)->finalize (object);
}

static void
tn_custom_board_dialog_class_init (TnCustomBoardDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tn_custom_board_dialog_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, "/tilenook/mines/tn-custom-board-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, TnCustomBoardDialog, width_button);
  gtk_widget_class_bind_template_child (widget_class, TnCustomBoardDialog, height_button);
  gtk_widget_class_bind_template_child (widget_class, TnCustomBoardDialog, mines_button);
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
set_up_button (GtkSpinButton *button, int least, int most, int value)
{
  gtk_spin_button_configure (button, gtk_adjustment_new (value, least, most, 1, 10, 0), 1, 0);
}

AdwDialog *
tn_custom_board_dialog_new (TnMinesSession *session)
{
  TnCustomBoardDialog *self = g_object_new (TN_TYPE_CUSTOM_BOARD_DIALOG, NULL);
  TnMinesSetup setup = tn_settings_get_custom_setup (tn_session_get_settings (TN_SESSION (session)));
  GtkSpinButton *buttons[] = { self->width_button, self->height_button, self->mines_button };

  self->session = g_object_ref (session);
  set_up_button (self->width_button, TN_MINES_MIN_CUSTOM_SIDE, TN_MINES_MAX_SIDE, setup.width);
  set_up_button (self->height_button, TN_MINES_MIN_CUSTOM_SIDE, TN_MINES_MAX_SIDE, setup.height);
  set_up_button (self->mines_button, 1, setup.n_mines, setup.n_mines);
  values_changed_cb (self);

  for (gsize i = 0; i < G_N_ELEMENTS (buttons); i++) {
    g_signal_connect_object (buttons[i], "value-changed", G_CALLBACK (values_changed_cb), self,
                             G_CONNECT_SWAPPED);

    /* With activates-default, a value that was just typed would need Enter twice. */
    g_signal_connect_object (gtk_editable_get_delegate (GTK_EDITABLE (buttons[i])), "activate",
                             G_CALLBACK (start_cb), self, G_CONNECT_SWAPPED);
  }

  return ADW_DIALOG (self);
}
