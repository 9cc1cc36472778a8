project('acme', 'c', meson_version: '>= 0.58')

runtime = dependency('evc', version: '>= 1.0')
evc = find_program(dependency('evc', native: true).get_variable('evc'))

pmus = custom_target('pmus',
  input: ['acme_n1.yaml', runtime.get_variable('dbdir') / 'software.yaml'],
  output: ['acme_n1.c', 'acme_n1.h', 'software.c', 'software.h', 'evc-db.c'],
  depfile: 'pmus.d',
  command: [evc, '-o', '@OUTDIR@', '--depfile', '@DEPFILE@', '--dep-target', '@OUTPUT0@', '@INPUT@'])

executable('main', 'main.c', pmus, dependencies: runtime)
