# What `meson install` installs. No file names the prefix, so it can be moved.
fs = import('fs')
datadir = get_option('datadir')
includedir = get_option('includedir')

install_subdir(meson.project_source_root() / 'include/protolens', install_dir: includedir)
install_data(meson.project_source_root() / 'LICENSE', install_dir: datadir / 'licenses/protolens')

# The way to the headers from a folder in datadir. Meson 1.0 has no fs.relative_to.
if fs.is_absolute(datadir) or fs.is_absolute(includedir)
  datadir = get_option('prefix') / datadir
  includedir = get_option('prefix') / includedir
endif
way_up = '..'
foreach folder : datadir.strip('/').split('/')
  way_up = way_up / '..'
endforeach

foreach file, folder : {
  'protolens.pc': 'pkgconfig',
  'protolens-config.cmake': 'protolens',
  'protolens-config-version.cmake': 'protolens',
}
  configure_file(
    input: file + '.in',
    output: file,
    configuration: {
      'VERSION': meson.project_version(),
      'RELATIVE_INCLUDEDIR': way_up / includedir.strip('/'),
    },
    install_dir: datadir / folder,
  )
endforeach
