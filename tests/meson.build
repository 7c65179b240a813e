subdir('unit')
subdir('fuzz')
subdir('bench')

# The tests in desktop/ need a display server and more, so build-aux/test runs them.
executable('layout-probe', 'desktop/layout-probe.c', dependencies: ui_dep)

validations = {
  'schema': ['glib-compile-schemas', ['--strict', '--dry-run', schema_dir]],
  'desktop-file': ['desktop-file-validate', [desktop_file]],
  'metainfo': ['appstreamcli', [metainfo]],
}

foreach name, validation : validations
  validator = find_program(validation[0], required: false)
  if validator.found() and name == 'metainfo'
    test(name, find_program('validate-metainfo'), args: [validator.full_path(), validation[1]], suite: 'data')
  elif validator.found()
    test(name, validator, args: validation[1], suite: 'data')
  else
    # To meson, status 77 is a skip.
    test(name, find_program('sh'), args: ['-c', 'echo "$0 is missing"; exit 77', validation[0]], suite: 'data')
  endif
endforeach
