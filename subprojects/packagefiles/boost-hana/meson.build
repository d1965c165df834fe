project('boost-hana', version: '1.91.0', license: 'BSL-1.0')

meson.override_dependency(
  'boost-hana',
  declare_dependency(
    include_directories: 'include',
    variables: {'includedir': meson.current_source_dir() / 'include'},
  ),
)
