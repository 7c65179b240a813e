datadir = get_option('datadir')
id_parts = app_id.split('.')
template_values = {
  'APP_ID': app_id,
  'APP_PATH': '/' + '/'.join(id_parts),
  'DEVELOPER_ID': app_id.replace('.' + id_parts[-1], ''),
}

schema = configure_file(
  input: 'app.gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: template_values,
  install_dir: datadir / 'glib-2.0' / 'schemas',
)

# For the tests, and for running from the build folder.
compile_schemas = find_program('glib-compile-schemas')
compiled_schema = custom_target(
  input: schema,
  output: 'gschemas.compiled',
  command: [compile_schemas, '--strict', '@OUTDIR@'],
  build_by_default: true,
)
schema_dir = meson.current_build_dir()

desktop_file = i18n.merge_file(
  type: 'desktop',
  input: configure_file(input: 'app.desktop.in.in', output: '@BASENAME@', configuration: template_values),
  output: app_id + '.desktop',
  po_dir: meson.project_source_root() / 'po',
  install: true,
  install_dir: datadir / 'applications',
)

metainfo = i18n.merge_file(
  input: configure_file(input: 'app.metainfo.xml.in.in', output: '@BASENAME@', configuration: template_values),
  output: app_id + '.metainfo.xml',
  po_dir: meson.project_source_root() / 'po',
  install: true,
  install_dir: datadir / 'metainfo',
)

mime_info = i18n.merge_file(
  input: 'app.mime.xml.in',
  output: app_id + '.xml',
  po_dir: meson.project_source_root() / 'po',
  install: true,
  install_dir: datadir / 'mime' / 'packages',
)

icon_dir = datadir / 'icons' / 'hicolor'
install_data('icons/app.svg', rename: app_id + '.svg', install_dir: icon_dir / 'scalable' / 'apps')
install_data('icons/app-symbolic.svg', rename: app_id + '-symbolic.svg', install_dir: icon_dir / 'symbolic' / 'apps')

# Desktops work without these three caches, so a missing tool is no reason to fail.
gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', 'gtk-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
