/* `evc import`: turns a vendor's JSON event files into descriptions. */
#ifndef EVC_IMPORT_IMPORT_H
#define EVC_IMPORT_IMPORT_H

/* Runs `import [OPTION]... SOURCE... -o DIR`, from argv[0] on. Returns the exit status. */
int import_main(int argc, char **argv);

#endif
