config = configuration_data()
config.set_quoted('TN_APP_ID', app_id)
config.set_quoted('TN_VERSION', meson.project_version())
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('SCHEMADIR', get_option('prefix') / get_option('datadir') / 'glib-2.0' / 'schemas')
configure_file(output: 'config.h', configuration: config)

src_include = include_directories('.')

# A folder includes only those before it.
subdir('core')
subdir('mines')
subdir('2048')
subdir('formats')
subdir('store')
subdir('history')
subdir('play')
subdir('learn')
subdir('cli')
subdir('ui')

tilenook = executable('tilenook', 'ui/app/main.c', dependencies: ui_dep, install: true)
tilenook_cli = executable('tilenook-cli', 'cli/main.c', dependencies: cli_dep, install: true)
