CROSS_COMPILE ?= aarch64-linux-gnu-

EVC_FILES := $(shell pkg-config --variable=dbdir evc)/neoverse_n1.yaml
EVC_FLAGS = --bundle pmu --no-descriptions
include $(shell pkg-config --variable=makefile evc)

# With the MMU off, every access must be aligned. Nothing turns the vector unit on.
FLAGS = -Os -Wall -Wextra -ffreestanding -fno-pic -fno-stack-protector -mstrict-align \
	-mgeneral-regs-only -nostdlib -static -Wl,--build-id=none

count.elf: start.S main.c machine.h link.ld $(EVC_OUTPUTS)
	$(CROSS_COMPILE)gcc $(FLAGS) -I$(EVC_DIR) -T link.ld -o $@ start.S main.c $(EVC_SOURCES)

# With -icount shift=0, QEMU counts instructions exactly and takes one cycle for each.
run: count.elf
	qemu-system-aarch64 -M virt -cpu neoverse-n1 -icount shift=0 -nic none -display none \
	  -monitor none -serial stdio -kernel count.elf

clean:
	rm -rf count.elf $(EVC_DIR)

.PHONY: run clean
