# shellcheck shell=sh
# The manual's commands, as they behave once evc is installed on a Sapphire Rapids with two memory
# channels. Its kernel accepts every event, and counts nothing.
unset MAKEFLAGS MAKELEVEL MFLAGS
export LC_ALL=C SYSFS_PATH="$SCRATCH/sys" PERF_CPUID=GenuineIntel-6-8F-8
export ASAN_OPTIONS="${ASAN_OPTIONS:-}:verify_asan_link_order=0"
[ ! -e "$SCRATCH/kernel.so" ] || export LD_PRELOAD="$SCRATCH/kernel.so"

evc() {
    case $1 in
    import) "$BUILD_DIR/evc/evc" "$@" ;;
    *) "$BUILD_DIR/evc/evc" --no-installed-db -I "$SOURCE_DIR/db" "$@" ;;
    esac
}

evq() {
    "$BUILD_DIR/evq/evq" -I "$SOURCE_DIR/db" "$@"
}

cc() {
    eval "command ${CC:-cc} ${LINK_FLAGS:-}" '"$@"'
}

# Usage: put FOLDER FILE=TEXT...
put() {
    folder=$SYSFS_PATH/$1
    shift
    for file; do
        mkdir -p "$(dirname "$folder/${file%%=*}")"
        echo "${file#*=}" >"$folder/${file%%=*}"
    done
}

make_machine() {
    sources=bus/event_source/devices
    put devices/system/cpu online=0-3
    put $sources/software type=1
    put $sources/power type=20 cpumask=0,2 format/event=config:0-7
    put $sources/cpu type=4 caps/max_precise=3 format/event=config:0-7 format/umask=config:8-15 \
        events/slots=event=0x00,umask=0x4 events/topdown-retiring=event=0x00,umask=0x80 \
        events/topdown-bad-spec=event=0x00,umask=0x81 events/topdown-fe-bound=event=0x00,umask=0x82 \
        events/topdown-be-bound=event=0x00,umask=0x83
    for box in 0 1; do
        put $sources/uncore_imc_$box type=$((15 + box)) cpumask=0,2 format/event=config:0-7 \
            format/umask=config:8-15,32-55 events/cas_count_read=event=0x05,umask=0xcf \
            events/cas_count_read.scale=6.103515625e-5 events/cas_count_read.unit=MiB
    done
    ${CC:-cc} -D_GNU_SOURCE -shared -fPIC -o "$SCRATCH/kernel.so" "$SOURCE_DIR/tests/export/mock-kernel.c"
}

# A function may not have a dash in its name, so pkg-config is a program.
PATH=$PWD/bin:$PATH

# What the examples take for granted: programs to measure, and the flags of the library.
make_surroundings() {
    echo 'all: ; @:' >Makefile
    mkdir bin
    printf '#!/bin/sh\n' | tee server >benchmark
    printf '#!/bin/sh\necho "%s"\n' "-I$SOURCE_DIR/runtime/include -I$BUILD_DIR/generated/include \
        $BUILD_DIR/generated/.libs/libtables.a $BUILD_DIR/runtime/.libs/libruntime.a" >bin/pkg-config
    chmod +x server benchmark bin/pkg-config
}
