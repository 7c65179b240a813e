/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/tn-digits.h"

struct _TnDigits {
  GtkWidget parent_instance;

  char *text;
};

G_DEFINE_FINAL_TYPE (TnDigits, tn_digits, GTK_TYPE_WIDGET)

static PangoLayout *
create_layout (GtkWidget *widget, int *width, int *height)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (widget, TN_DIGITS (widget)->text);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, pango_attr_font_features_new ("tnum"));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_get_pixel_size (layout, width, height);
  return layout;
}

static void
tn_digits_measure (GtkWidget *widget,
                   GtkOrientation orientation,
                   int for_size,
                   int *minimum,
                   int *natural,
                   int *minimum_baseline,
                   int *natural_baseline)
{
  int width;
  int height;

  g_object_unref (create_layout (widget, &width, &height));
  *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? width : height;
  *minimum = orientation == GTK_ORIENTATION_HORIZONTAL ? 0 : height;
}

/* Text that does not fit shrinks, as a figure is no use with digits missing. */
static void
tn_digits_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  int width;
  int height;
  g_autoptr (PangoLayout) layout = create_layout (widget, &width, &height);
  int room = MAX (gtk_widget_get_width (widget), 1);
  float scale = (float) room / (float) MAX (width, room);
  int margin = MAX (room - width, 0) / 2;
  GdkRGBA colour;

  gtk_widget_get_color (widget, &colour);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT ((float) margin, (1 - scale) * (float) height / 2));
  gtk_snapshot_scale (snapshot, scale, scale);
  gtk_snapshot_append_layout (snapshot, layout, &colour);
}

static void
tn_digits_finalize (GObject *object)
{
  g_free (TN_DIGITS (object)->text);

  G_OBJECT_CLASS (tn_digits_parent_class)->finalize (object);
}

static void
tn_digits_class_init (TnDigitsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tn_digits_finalize;
  widget_class->measure = tn_digits_measure;
  widget_class->snapshot = tn_digits_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
tn_digits_init (TnDigits *self)
{
  self->text = g_strdup ("");
}

gboolean
tn_digits_set_text (TnDigits *self, const char *text)
{
  if (g_str_equal (text, self->text))
    return FALSE;

  if (strlen (text) != strlen (self->text))
    gtk_widget_queue_resize (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
  return g_set_str (&self->text, text);
}
