all: any-cpu one-cpu

any-cpu: any-cpu.c
	$(CC) $(CFLAGS) -o $@ any-cpu.c $$(pkg-config --cflags --libs evc-db)

one-cpu: one-cpu.c
	$(CC) $(CFLAGS) -static -o $@ one-cpu.c $$(pkg-config --static --cflags --libs evc-db)
