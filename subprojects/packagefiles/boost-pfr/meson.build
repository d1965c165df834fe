project('boost-pfr', version: '1.91.0', license: 'BSL-1.0')

meson.override_dependency(
  'boost-pfr',
  declare_dependency(
    include_directories: 'include',
    variables: {'includedir': meson.current_source_dir() / 'include'},
  ),
)
