i18n.gettext(meson.project_name(),
  preset: 'glib',
  args: [
    '--add-comments=Translators',
    '--add-location=file',
    '--copyright-holder=The Tilenook contributors',
    '--flag=tn_fail:2:c-format',
  ],
)
