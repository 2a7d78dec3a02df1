# shellcheck shell=bash disable=SC2154 # bench-compare sets the variables.
# The sections of bench-compare that time messages by their size.

bench() {
    "$mpi_select" bench "${installs[@]/#/--install=}" --launches "$launches" --warm-up 3s --timeout 5m --json "$@"
}

bench_with_rivals() {
    local spec binding=()
    for spec in "${installs[@]}"; do
        [[ $(field "$spec" vendor) != intel ]] || binding=(--intel-binding)
    done
    bench --operations latency,all-reduce --sizes "$sizes" "${binding[@]}" "$@"
}

measure_ffm() {
    bench_with_rivals --backend ffm --bare-calls
}

measure_jni() {
    bench_with_rivals --java "$(java_of 17)" --java "$(java_of 21)" --backend jni --memory off-heap,array --bare-calls
}

measure_jna() {
    bench_with_rivals --java "$(java_of 17)" --backend jna --memory off-heap
}

# Requests are objects. In a large young generation each would touch a new page, as it does only early in a long job.
measure_exchanges() {
    bench --operations send-receive,nonblocking --sizes 8,1K --memory off-heap,array --jvm-option=-Xmn16m --bare-calls
}

measure_worker() {
    bench --operations latency,all-reduce --sizes 8,1K --memory off-heap,array --worker-thread --bare-calls
}

measure_threads() {
    bench --operations latency --sizes 8 --memory off-heap --thread-level single,multiple
}

# Puts conda-forge's mpi4py in a folder where it finds the given library, and not the one that came with it.
rehome_mpi4py() {
    local library=$1 abi=$2 folder=$3 version soname=libmpi.so.12
    [[ $abi != openmpi ]] || soname=libmpi.so.40
    version=$("$python" -c 'import sys; print(*sys.version_info[:2], sep=".")')
    conda_install "mpi4py/$abi-$version" 'mpi4py>=4' "$abi" "python=$version" ||
        fail "mpi4py for $abi cannot be installed. It needs micromamba, mamba or conda."
    mkdir -p "$folder/python/site-packages"
    cp -r "$tools/mpi4py/$abi-$version/lib/python$version/site-packages/mpi4py" "$folder/python/site-packages"
    ln -s "$library" "$folder/$soname"
}

measure_mpi4py() {
    local spec library name folder launch
    for spec in "${installs[@]}"; do
        library=$(field "$spec" library)
        name=$(field "$spec" name)
        folder=$(mktemp -d -p "$work")
        rehome_mpi4py "$library" "$(field "$spec" abi)" "$folder"
        for ((launch = 1; launch <= launches; launch++)); do
            say "mpi4py on $name, launch $launch of $launches"
            "$mpi_select" run -n 2 --mpi "$spec" --timeout 5m -x "PYTHONPATH=$folder/python/site-packages" -- \
                "$python" "$root/scripts/bench/mpi4py_rank.py" "$name" "$library" "$work/bench_loop.so" "$sizes" </dev/null
        done
    done
}
