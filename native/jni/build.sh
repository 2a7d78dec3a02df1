#!/bin/sh
# Compiles the C files of this folder into mpi-select's own library, once for each processor. Maven passes its Java home,
# its os.arch, the folder to write to, and the property native.code:
#   optional   a processor without a compiler gets no library, and a message says so
#   required   a missing compiler fails the build
#   none       nothing is compiled
# The library takes only dlsym from the C library, so it loads with any glibc. One compiler always gives the same bytes.
set -eu
java_home=$1 host=$2 folder=$3 wish=$4
sources=${0%/*}

rm -f "$folder"/libmpi-select-*.so
case $wish in
optional | required) ;;
none) exit 0 ;;
*)
    echo "mpi-select: -Dnative.code is '$wish'. Set it to optional, required or none." >&2
    exit 1
    ;;
esac

# Prints the gcc for this processor: Debian's or Fedora's name, then conda-forge's, then the machine's own.
find_compiler() {
    command -v "$machine-linux-gnu-gcc" || command -v "$machine-conda-linux-gnu-gcc" ||
        { [ "$architecture" = "$host" ] && command -v gcc; }
}

go_without() {
    if [ "$wish" = required ]; then
        echo "mpi-select: the native code for $machine is required and cannot be built, since $1." \
            "scripts/package installs what is missing." >&2
        exit 1
    fi
    echo "mpi-select: these jars get no native code for $machine, since $1." \
        "They will work there, but copy large arrays, and before Java 22 make slower calls." >&2
}

case $host in
amd64 | aarch64) architectures="amd64 aarch64" ;;
*) architectures="amd64 aarch64 $host" ;;
esac

for architecture in $architectures; do
    case $architecture in
    amd64) machine=x86_64 ;;
    *) machine=$architecture ;;
    esac
    # This header is the same for every 64-bit processor.
    if [ ! -e "$java_home/include/linux/jni_md.h" ]; then
        go_without "$java_home is not a JDK for Linux"
    elif compiler=$(find_compiler); then
        "$compiler" -O2 -Wall -Wextra -Wno-unused-parameter -Werror -fPIC -ffreestanding -fno-stack-protector -fno-ident \
            -nostdinc -isystem "$("$compiler" -print-file-name=include)" \
            -I"$sources/include" -I"$java_home/include" -I"$java_home/include/linux" \
            -shared -nostdlib -s -Wl,-z,now,-z,noexecstack,--build-id=none \
            "$sources"/*.c -o "$folder/libmpi-select-$architecture.so"
    else
        go_without "$machine-linux-gnu-gcc is not on PATH"
    fi
done
