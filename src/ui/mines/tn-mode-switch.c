/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/mines/tn-mode-switch.h"

#include "ui/widgets/tn-focus.h"

struct _TnModeSwitch {
  AdwBin parent_instance;

  TnMinesMouse *mouse;
  AdwToggleGroup *toggles;
};

G_DEFINE_FINAL_TYPE (TnModeSwitch, tn_mode_switch, ADW_TYPE_BIN)

static void
mode_changed_cb (TnModeSwitch *self)
{
  if (self->mouse != NULL)
    self->mouse->flag_mode = g_strcmp0 (adw_toggle_group_get_active_name (self->toggles), "flag") == 0;
}

/* A switch that has gone from view must not leave clicks marking. */
static void
tn_mode_switch_unmap (GtkWidget *widget)
{
  tn_mode_switch_reset (TN_MODE_SWITCH (widget));

  GTK_WIDGET_CLASS (tn_mode_switch_parent_class)->unmap (widget);
}

static void
tn_mode_switch_dispose (GObject *object)
{
  TN_MODE_SWITCH (object)->mouse = NULL;

  G_OBJECT_CLASS (tn_mode_switch_parent_class)->dispose (object);
}

static void
tn_mode_switch_class_init (TnModeSwitchClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tn_mode_switch_dispose;
  widget_class->unmap = tn_mode_switch_unmap;

  gtk_widget_class_set_template_from_resource (widget_class, "/tilenook/mines/tn-mode-switch.ui");
  gtk_widget_class_bind_template_child (widget_class, TnModeSwitch, toggles);
  gtk_widget_class_bind_template_callback (widget_class, mode_changed_cb);
}

static void
tn_mode_switch_init (TnModeSwitch *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  tn_keep_focus_on_click (GTK_WIDGET (self->toggles));
}

void
tn_mode_switch_set_mouse (TnModeSwitch *self, TnMinesMouse *mouse)
{
  self->mouse = mouse;
}

void
tn_mode_switch_reset (TnModeSwitch *self)
{
  adw_toggle_group_set_active_name (self->toggles, "reveal");
}
