codes: main.c
	$(CC) $(CFLAGS) -o $@ main.c $$(pkg-config --cflags evc-db)
