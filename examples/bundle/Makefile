registers: main.c pmu.c
	$(CC) $(CFLAGS) -o $@ main.c pmu.c

# Commit pmu.c and pmu.h, and nobody else needs evc.
pmu.c:
	evc --bundle pmu -o . "$$(pkg-config --variable=dbdir evc)/power5p.yaml"
