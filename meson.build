project(
  'protolens',
  'cpp',
  version: '0.1.0',
  license: 'Apache-2.0',
  meson_version: '>=1.0.0',
  default_options: ['cpp_std=c++20', 'warning_level=3'],
)

protolens_dep = declare_dependency(include_directories: 'include')
meson.override_dependency('protolens', protolens_dep)
