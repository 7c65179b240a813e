cli_deps = [learn_dep, gio_unix_dep]

cli_lib = static_library('cli',
  files(
    'tn-cli-2048-analyze.c',
    'tn-cli-2048-move.c',
    'tn-cli-daily.c',
    'tn-cli-files.c',
    'tn-cli-mines-analyze.c',
    'tn-cli-mines-drill.c',
    'tn-cli-mines-generate.c',
    'tn-cli.c',
    'tn-line-reader.c',
  ),
  include_directories: src_include,
  dependencies: cli_deps,
)

cli_dep = declare_dependency(link_with: cli_lib, include_directories: src_include, dependencies: cli_deps)
