cli_dep = declare_dependency(dependencies: [mines_dep, tiles_dep])
