store_deps = [files_dep, mines_dep, tiles_dep, sqlite_dep]

store_lib = static_library('store',
  files(
    'tn-2048-codec.c',
    'tn-2048-keeper.c',
    'tn-codec.c',
    'tn-csv.c',
    'tn-database-games.c',
    'tn-database.c',
    'tn-games.c',
    'tn-gnome-folder.c',
    'tn-gnome-import.c',
    'tn-gnome-saved.c',
    'tn-history-reader.c',
    'tn-import-list.c',
    'tn-mines-codec.c',
    'tn-mines-keeper.c',
    'tn-salvage.c',
    'tn-saver.c',
    'tn-settings.c',
    'tn-statistics.c',
    'tn-store.c',
    'tn-summary.c',
    'tn-vault.c',
  ),
  include_directories: src_include,
  dependencies: store_deps,
)

store_dep = declare_dependency(link_with: store_lib, include_directories: src_include, dependencies: store_deps)
