project('tilenook', 'c',
  version: '1.1.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.1',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'io.github.tilenook.Tilenook'

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

# As system headers, the libraries' macros are not held against the code that uses them.
glib_dep = dependency('glib-2.0', version: '>= 2.80', include_type: 'system')
gio_dep = dependency('gio-2.0', version: '>= 2.80', include_type: 'system')
gio_unix_dep = dependency('gio-unix-2.0', include_type: 'system')
gtk_dep = dependency('gtk4', version: '>= 4.18', include_type: 'system')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.7', include_type: 'system')
sqlite_dep = dependency('sqlite3', version: '>= 3.40', include_type: 'system')
math_dep = cc.find_library('m', required: false)

add_project_arguments(
  cc.get_supported_arguments(
    '-Wformat=2',
    '-Wimplicit-fallthrough',
    '-Wmissing-prototypes',
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
  ),
  '-DG_LOG_DOMAIN="Tilenook"',
  language: 'c',
)

subdir('data')
subdir('src')
subdir('po')
subdir('tests')

meson.add_devenv({'GSETTINGS_SCHEMA_DIR': schema_dir, 'TEXTDOMAINDIR': meson.project_build_root() / 'po'})
