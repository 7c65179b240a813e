schema = configure_file(
  input: 'app.gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: {'APP_ID': app_id, 'APP_PATH': '/' + app_id.replace('.', '/')},
  install_dir: get_option('datadir') / 'glib-2.0' / 'schemas',
)

# For the tests, and for running from the build folder.
compiled_schema = custom_target(
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '@OUTDIR@'],
  build_by_default: true,
)
schema_dir = meson.current_build_dir()
